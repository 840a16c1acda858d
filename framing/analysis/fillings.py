"""What "the bill" means: the words that say which one, from where the article last described it."""

from typing import NamedTuple

from framing.analysis.article import Article
from framing.analysis.valence import valenced_at
from framing.parse.tree import Role, Token, span_of

_LINKS = (Role.PREPOSITION, Role.NOUN_CLAUSE, Role.RELATIVE_CLAUSE)


class Filling(NamedTuple):
    source: Token
    # "Holt's", which takes the place of "the".
    owner: list[Token]
    before: list[Token]
    after: list[Token]


def filling_of(noun: Token, article: Article) -> Filling | None:
    """None where it would take inference to say which is meant."""
    chain = [other for other in article.mentions.chain_of(noun) if other.start < noun.start and other.tag == noun.tag]
    has_rivals = sum(map(_is_introduced, chain)) > 1
    # With a "voice recorder" and a "data recorder", only the last sentence can say which is meant.
    kinds = {other.word_at(-1) for other in chain if other.child(Role.COMPOUND)}
    chain = [other for other in chain if len(kinds) < 2 or noun.sentence.index - other.sentence.index <= 1]
    limits, found = article.book.settings["salience.mends"], []
    for source in reversed(chain):
        if has_rivals and noun.sentence.index - source.sentence.index > limits["near"]:
            break
        if not source.quoted and source.word_at(1) != "-":
            before, after = _before(source, article), _after(source, article)
            found.append(Filling(source, _owner(source, article), before, after))
        if _is_introduced(source):
            break
    # A name says most.
    best = max(found, key=lambda each: (any(t.is_proper for t in _words(each)), len(_words(each))), default=None)
    return best if best and _words(best) else None


def _words(filling: Filling) -> list[Token]:
    return [*filling.owner, *filling.before, *filling.after]


def _is_introduced(noun: Token) -> bool:
    return any(child.lower in ("a", "an", "another") for child in noun.children)


def _owner(source: Token, article: Article) -> list[Token]:
    owner = source.child(Role.POSSESSOR)
    mention = article.mentions.mention_of(owner) if owner else None
    mark = mention.tokens[-1].neighbor(1) if mention and mention.name else None
    return [*mention.tokens, mark] if mention and mark and mark.tag == "POS" else []


def _before(source: Token, article: Article) -> list[Token]:
    """The words of kind just before it, up to any that judges, hedges or points elsewhere."""
    book, words = article.book, list[Token]()
    for child in reversed(source.children_as(Role.COMPOUND, Role.ADJECTIVE)):
        phrase = child.subtree()
        is_next = phrase[-1].index == (words[0] if words else source).index - 1
        # The "religious" of "religious freedom" is valenced only as part of its phrase.
        is_loaded = (found := valenced_at(child, book)) is not None and " " not in found.listing.word
        judges = child.role is Role.ADJECTIVE and (child.tag == "JJS" or is_loaded)
        is_hedge = child.lower in book.lists["fact.hedges"]
        if is_hedge or (is_next and child.word_at(-1) in ("and", "or")):
            return []
        # "A religious freedom law" is no "freedom law".
        if is_next and judges and words and words[0].tag == "NN":
            return []
        # The "84-page" of a report does not say which.
        if (
            not is_next
            or judges
            or any(word.tag == "CD" for word in phrase)
            or child.lower in book.lists["definite.pointing"]
        ):
            break
        words[:0] = phrase
    # What somebody calls a thing is their claim: "said it was a bribery scheme".
    is_claim = source.role in (Role.PREDICATE, Role.OBJECT_PREDICATE) or any(valenced_at(word, book) for word in words)
    is_safe = not (is_claim and article.reports.of(source)) or all(word.is_proper for word in words)
    return words if words and is_safe and stands_alone(words, article) else []


def _after(source: Token, article: Article) -> list[Token]:
    """The phrase just after it that says which it is, as far as it needs nothing else."""
    lists, most = article.book.lists, article.book.settings["salience.mends"]["filling"]
    link = next((c for c in source.children_as(*_LINKS) if c.subtree()[0].index == source.index + 1), None)
    if link is None or source.word_at(1) not in lists["definite.identifying"]:
        return []
    # In "the leak of the data to a paper", the parser may hang the paper on the data.
    if source.role is Role.PREPOSITION_OBJECT and link.role is Role.PREPOSITION and link.lower != "of":
        return []
    phrase = link.subtree()
    breaks = (at for at, token in enumerate(phrase) if not token.is_word and token.lower not in ("-", "$"))
    phrase = phrase[: next(breaks, len(phrase))]
    # "on Monday" is the verb's.
    is_dated = any(token.lower in lists["news.recent"] for token in phrase)
    is_whole = len(phrase) > 1 and phrase[-1].is_noun and not is_dated
    return phrase if is_whole and len(phrase) <= most and stands_alone(phrase, article) else []


def stands_alone(tokens: list[Token], article: Article) -> bool:
    """Whether the words could be copied to the top of the article."""
    reading = article.discourse.readings.get(tokens[0].sentence)
    if reading is None or any(tie.span.overlaps(span_of(tokens)) for tie in reading.ties):
        return False
    unknown = (token for token in tokens if token in reading.known and not token.child(Role.COMPOUND, Role.ADJECTIVE))
    return not any(unknown) and not any(t.protected or t.tag in ("PRP", "PRP$") or t.lower in "(—;" for t in tokens)
