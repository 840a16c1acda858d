"""Find the words of the scales in a sentence, and those that productive patterns derive from them."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.lexicon import Hit, Lexicon, lexicon_of
from framing.analysis.senses import Use, use_of
from framing.document.model import Span
from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Entry

# Adverb ending, adjective ending.
_ADVERB_ENDINGS = (("ically", "ic"), ("ily", "y"), ("bly", "ble"), ("lly", "ll"), ("ly", ""))


def find_uses(sentence: Sentence, article: Article, plain: bool = False) -> list[Use]:
    """In order, without overlaps. With `plain`, also the neutral words that can be loaded, once a scale."""
    lexicon = lexicon_of(article.book)
    hits = (
        *lexicon.hits(sentence, plain),
        *_derived_adverbs(sentence, lexicon),
        *_patterned_adjectives(sentence, article),
    )
    found = filter(None, (use_of(hit, article) for hit in sorted(hits, key=lexicon.precedence)))
    uses: list[Use] = []
    for use in sorted(found, key=lambda use: (-use.entry.layer, use.misframed)):
        rivals = (other for other in uses if other.entry.lean or use.entry.lean or other.entry.layer)
        if not any(token in other.tokens for other in rivals for token in use.tokens):
            uses.append(use)
    return sorted(uses, key=lambda use: use.span)


def tokens_in(sentence: Sentence, start: int, end: int) -> list[Token]:
    """The tokens of a regular expression's match in the sentence's text."""
    span = Span(sentence.span.start + start, sentence.span.start + end)
    return [token for token in sentence.tokens if token.span.overlaps(span)]


def adverb_from(adjective: str) -> str:
    ending, stem = next(pair for pair in _ADVERB_ENDINGS if adjective.endswith(pair[1]))
    return adjective.removesuffix(stem) + ending


def _derived_adverbs(sentence: Sentence, lexicon: Lexicon) -> Iterator[Hit]:
    """An -ly adverb that no scale lists leans as its adjective does."""
    book = lexicon.book
    if "lexical.derived-adverb" in book.disabled:
        return
    exceptions = book.rules["lexical.derived-adverb"].words
    for token in sentence.tokens:
        word = token.lower
        if not word.endswith("ly") or token.protected or word in exceptions | book.disabled or lexicon.entries(word):
            continue
        stems = [word.removesuffix(ending) + stem for ending, stem in _ADVERB_ENDINGS if word.endswith(ending)]
        for entry in (entry for stem in stems for entry in lexicon.entries(stem) if entry.pos == "adjective"):
            if not entry.only_with and all(plain.instead_of for plain in book.scales[entry.scale].slot(0)):
                yield Hit(entry._replace(word=word, pos="adverb", not_with=frozenset()), [token])


def _patterned_adjectives(sentence: Sentence, article: Article) -> Iterator[Hit]:
    for rule in article.book.rules_of_kind("modifier"):
        for match in (match for expression in rule.expressions for match in expression.finditer(sentence.text)):
            tokens = tokens_in(sentence, *match.span())
            word = match[0].lower()
            if not any(token.protected for token in tokens) and word not in rule.words | article.book.disabled:
                entry = Entry(word, rule.id, "adjective", int(rule.lean), rule.place)
                yield Hit(entry._replace(rewrite=rule.replacement != "keep"), tokens)
