"""Cut a clause down to a headline by deleting constituents: Hedge Trimmer (Dorr, Zajic and Schwartz, 2003)."""

from enum import Enum, auto

from framing.analysis.article import Article
from framing.analysis.clauses import is_ruled_out
from framing.analysis.dates import is_time
from framing.analysis.phrases import selects
from framing.parse.tree import BREAKS, FINITE_TAGS, SUBJECTS, Role, Token, preposition_object

_ASIDES = (Role.APPOSITIVE, Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.PREPOSITION)
_COMPLETING = (Role.OBJECT, Role.PREDICATE, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.OBJECT_PREDICATE)


class _Fate(Enum):
    KEEP = auto()
    # It goes if the line is too long.
    SPARE = auto()
    DROP = auto()
    # The clause would say something else without it, and is no headline with it.
    FAIL = auto()


def trim(top: Token, room: int, article: Article, without: tuple[Token, ...] = ()) -> list[Token] | None:
    """The words of the clause or phrase that are left, or None if no true and whole cut fits into `room` words."""
    kept: set[Token] = set()
    spare: list[Token] = []
    waiting = [top]
    for word in waiting:
        kept.add(word)
        for child in word.children:
            fate = _Fate.DROP if child in without else _fate(child, word, top, article)
            if fate is _Fate.FAIL:
                return None
            waiting += [child] if fate is not _Fate.DROP else []
            spare += [child] if fate is _Fate.SPARE else []
    limit = min(room, article.book.settings["headline.words"]["ideal"])
    while count_words(kept) > limit:
        last = max(token.index for token in kept)
        ends = (set(child.subtree()) for child in spare if child in kept)
        smallest = min((end for end in ends if any(token.index == last for token in end)), key=len, default=None)
        if smallest is None or _cuts_quotation(kept - smallest):
            break
        if (
            count_words(kept) <= room
            and count_words(kept - smallest) < article.book.settings["headline.words"]["stump"]
        ):
            break
        kept -= smallest
        kept -= {token for token in kept if token.role is Role.CONJUNCTION and _is_last(token, kept)}
    tokens = sorted(kept, key=lambda token: token.index)
    is_whole = not _cuts_quotation(kept) and (not top.is_verb or _ends_well(tokens[-1], article))
    return tokens if is_whole and count_words(kept) <= room else None


def count_words(tokens: set[Token] | list[Token]) -> int:
    return sum(token.is_word and token.word_at(-1) != "-" and token.lower[0] != "'" for token in tokens)


def _is_last(token: Token, kept: set[Token]) -> bool:
    return all(other.index <= token.index for other in kept)


def _cuts_quotation(kept: set[Token]) -> bool:
    """Whether some words of one quotation are kept and others not."""
    for token in (token for token in kept if token.quoted and token.is_word):
        for step in (-1, 1):
            near = token.neighbor(step)
            while near and near.quoted and not near.is_word and near.lower not in ('"', "'"):
                near = near.neighbor(step)
            if near and near.quoted and near.is_word and near not in kept:
                return True
    return False


def _ends_well(last: Token, article: Article) -> bool:
    following = last.neighbor(1)
    dangles = last.tag in ("IN", "TO", "CC", "DT", "POS", "PRP$", "MD", "WDT", "WP", "WRB") and not last.quoted
    # "Lawyers were working": on what?
    is_stump = last.is_verb and following is not None and following.is_word and following.tag != "CC"
    if dangles or is_stump or last.lemma in article.book.lists["headline.weak_endings"]:
        return False
    return following is None or not (
        following.is_word
        and following.tag.startswith(("NN", "POS", "JJ", "VB", "MD", "CD"))
        and not is_time(following, article.book)
    )


def _fate(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    lists, role = article.book.lists, child.role
    if role is Role.PUNCTUATION or not (
        child.is_word or child.children or child.tag in ("$", "POS", "CC") or child.text == "%"
    ):
        return _Fate.DROP
    if child.quoted and (head.quoted or role not in _ASIDES):
        return _Fate.KEEP
    first = next((word for word in child.subtree() if word.text not in BREAKS), child)
    set_off = first.word_at(-1) in BREAKS | {"(", "―"} or first.text == "("
    if any(word.lower in lists["headline.conditions"] for word in (first, *child.children_as(Role.SUBORDINATOR))):
        return _Fate.KEEP if child.index > head.index and not set_off else _Fate.FAIL
    if role is Role.DETERMINER:
        return (
            _Fate.DROP
            if child.lower in ("a", "an", "the") and head.lower not in lists["headline.keeps_article"]
            else _Fate.KEEP
        )
    if role in (Role.PARTY_TAG, Role.ASIDE) or (role is Role.SUBORDINATOR and head is top):
        return _Fate.DROP
    if role in (Role.CONJUNCT, Role.CONJUNCTION):
        return _fate_of_conjunct(child, head, top, article)
    if role in (Role.OTHER, Role.CLAUSAL_SUBJECT):
        return _Fate.FAIL
    if role is Role.ADVERB and (child.lower in lists["headline.idle_adverbs"] or (set_off and child.word_at(1) == ",")):
        return _Fate.KEEP if child.lower in lists["fact.hedges"] else _Fate.DROP
    if role is Role.COMPLEMENT_CLAUSE and child.index < head.index:
        return _Fate.FAIL
    if role not in (*_ASIDES, Role.ADVERBIAL_NOUN) or child.word_at(1) == "-" or child.word_at(-1) == "-":
        return _Fate.KEEP
    subject = head.child(*SUBJECTS)
    if set_off or (head.is_verb and subject and child.index < subject.index):
        return _Fate.FAIL if child.lower == "according" else _Fate.DROP
    return _fate_of_adjunct(child, head, top, article)


def _fate_of_conjunct(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    if child.index < head.index:
        return _Fate.DROP if head is top else _Fate.KEEP
    reported = article.reports.of(head) is not None
    if not head.is_verb:
        return _Fate.KEEP
    # What follows a speaker's "but" or "or" takes something back.
    if reported and any(link.lower != "and" for link in head.children_as(Role.CONJUNCTION)):
        return _Fate.FAIL
    is_clause = child.role is Role.CONJUNCTION or head is top or head.tag in FINITE_TAGS
    if is_clause and head is not top and head.tag not in FINITE_TAGS:
        return _Fate.KEEP
    return _Fate.DROP if is_clause and not is_ruled_out(child, article.book) else _Fate.KEEP


def _fate_of_adjunct(child: Token, head: Token, top: Token, article: Article) -> _Fate:
    book, lists = article.book, article.book.lists
    noun = preposition_object(child) if child.role is Role.PREPOSITION else child
    # Under a negation, whatever narrows the claim must stay.
    narrows = is_ruled_out(child, book) or any(
        word.tag in ("JJS", "RBS") or word.lower in lists["headline.narrowing"] for word in head.children
    )
    is_when = is_time(noun, book) and child.lower not in lists["headline.spans_of_time"]
    is_where_said = (
        noun is not None and noun.lemma in lists["headline.occasions"] and child.lower in lists["headline.at_occasions"]
    )
    if (is_when or is_where_said) and head is top and article.reports.of(head) is None:
        return _Fate.DROP
    if narrows or child.role is Role.APPOSITIVE or head.lemma in lists["headline.empty_nouns"]:
        return _Fate.KEEP
    if child.role is Role.PREPOSITION:
        is_first = not any(
            other.index < child.index
            for other in head.children_as(*_COMPLETING, Role.PREPOSITION)
            if other.index > head.index
        )
        completes = not head.is_noun and is_first and not is_when
        needed = (
            completes
            or child.lower in lists["headline.binding"]
            or selects(head, child, "verb" if head.is_verb else "noun", book)
        )
        return _Fate.KEEP if needed else _Fate.SPARE
    # "Calls to resign" and "the man who lied" are nothing without their clause, unless something else says which.
    is_specified = head.is_proper or bool(head.child(Role.COMPOUND, Role.POSSESSOR, Role.ADJECTIVE))
    is_content = head.is_noun and (not is_specified or head.lemma in lists["headline.needs_content"])
    return (
        _Fate.KEEP if is_content or (head.is_verb and not head.child(*_COMPLETING, Role.PREPOSITION)) else _Fate.SPARE
    )
