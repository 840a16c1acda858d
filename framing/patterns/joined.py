"""The verbs that are joined to one that a telling puts in another form. They follow suit, or nothing is written."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from framing.analysis.article import Article
from framing.document.edits import Edit, Form, Piece, Ref
from framing.document.model import Span
from framing.grammar.inflection import inflect
from framing.parse.tree import AUXILIARIES, FINITE_TAGS, SUBJECTS, Role, Token
from framing.patterns.cue import refuse_if
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_verb, known_lemma

_LINKS = ("and", "or")
_OPENS_OBJECT = ("DT", "PRP", "PRP$")


def following_suit(
    verb: Token, like: Token | None, tag: str, written: Collection[Token], article: Article
) -> Iterator[Edit]:
    """In "to close the mill and sell it", the second verb takes the form of the first, wherever it was hung."""
    # The parser takes the first verb of "opening and reading" for a noun.
    form = "VBG" if verb.is_noun and verb.lower.endswith("ing") else verb.tag
    later = like.conjuncts()[1:] if like and like.tag != form and form.startswith("VB") else []
    strays = [other for other in later if other.index > verb.index]
    # "in closing the mill and in selling it"
    link = verb.head if verb.role is Role.PREPOSITION_CLAUSE else None
    joined = [word for word in verb.sentence.tokens[verb.index :] if word.word_at(-1) in _LINKS]
    again = [w for w in joined if link and w.lower == link.lower and w.child(Role.PREPOSITION_CLAUSE)]
    repeats = [other for word in again for other in word.children_as(Role.PREPOSITION_CLAUSE)]
    listed = dict(_listed(verb, form, article.book)) if form != tag else {}
    for other in dict.fromkeys((*verb.conjuncts()[1:], *strays, *repeats, *listed)):
        if other in written or other in again:
            continue
        refuse_if(not (other.is_verb or listed.get(other)), "unclear", other.text)
        helpers = other.children_as(*AUXILIARIES)
        alike = other.tag == form or (form == "VB" and other.lower == other.lemma) or listed.get(other)
        has_subject = any(subject.index > verb.index for subject in other.children_as(*SUBJECTS))
        if alike and not has_subject and all(helper.tag == "TO" for helper in helpers):
            yield _in_form(other, known_lemma(other.lower, form) or other.lemma, tag, again, article)


def _listed(verb: Token, form: str, book: Rulebook) -> Iterator[tuple[Token, bool]]:
    """By word order alone, as parsers take the verbs of a list for nouns: each that may be one, and whether it is."""
    later = takewhile(lambda word: not _opens_clause(word), verb.sentence.tokens[verb.index + 1 :])
    items = [word for word in later if word.word_at(-1) in (",", *_LINKS) and _may_be_verb(word, form)]
    previous = verb
    for word in items:
        before, after = word.word_at(-1), getattr(word.neighbor(1), "tag", "")
        # A trailing ", saying ..." or ", prompting ..." comments on the whole, and ends the list.
        is_last = not any(item.word_at(-1) in _LINKS for item in items[items.index(word) :])
        if form == "VBG" and before == "," and (is_last or _comments(word, book)):
            return
        # "to hire, train and pay"
        adjoins = previous.index >= word.index - 2 - (word.word_at(-2) == ",")
        is_sure = word.tag == form and (form == "VB" or before == "," or previous is not verb)
        if adjoins or is_sure or (not word.is_verb and after in _OPENS_OBJECT):
            yield (previous := word), True
        elif not word.is_verb and after.startswith(("NN", "JJ")):
            yield word, False


def _may_be_verb(word: Token, form: str) -> bool:
    is_listed = (
        known_lemma(word.lower, form) if form == "VBG" else form == "VB" and word.tag != "IN" and is_verb(word.lower)
    )
    return bool(is_listed) and not word.is_proper


def _comments(word: Token, book: Rulebook) -> bool:
    return any(word.lemma in book.lists[name] for name in ("verb.commenting", "verb.resulting", "verb.speech"))


def _opens_clause(word: Token) -> bool:
    return word.quoted or word.role in (*SUBJECTS, Role.SUBORDINATOR) or word.text in (";", ":")


def _in_form(verb: Token, lemma: str, tag: str, links: list[Token], article: Article) -> Edit:
    before = verb.sentence.tokens[verb.index - 1]
    is_linked = before.lower == "to" or before in links
    refuse_if(verb.protected or lemma == "be" or (before.tag == "IN" and not is_linked), "unclear")
    first = before if is_linked else verb
    support: tuple[Piece, ...] = ()
    # "but not paying" becomes "but does not pay".
    if tag in FINITE_TAGS and any(t.lower == "not" and t.index < verb.index for t in (*verb.children, before)):
        refuse_if(first.word_at(-1) != "not" or first.word_at(-2) not in ("and", "but"), "unclear")
        first = verb.sentence.tokens[first.index - 1]
        support, tag = (inflect("do", tag, article.book), " ", Ref(first.span), " "), "VB"
    text = inflect(lemma, tag, article.book, article.british)
    return Edit(Span(first.start, verb.end), (*support, Form(verb.span, tag, text)))
