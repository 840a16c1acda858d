"""Keep a full name and role at the first mention, when a sentence with the short name moves above it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from framing.analysis.discourse import Discourse
from framing.analysis.entities import Name
from framing.analysis.introductions import Introduction, is_bracketed
from framing.analysis.mentions import Naming
from framing.document.edits import Edit
from framing.document.model import Span
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, span_of

_LONGEST_PHRASE = 24
_LONGEST_BARE_NAME = 3
_DESCRIBING_TAGS = ("NN", "JJ", "DT", "POS", "CD", "HYPH", ",")


class _Phrase(NamedTuple):
    """The words that introduce a name, and the span that the short name will fill in their stead."""

    tokens: list[Token]
    span: Span
    ends_in_aside: bool


class Reliance(NamedTuple):
    """A short name, the earlier mention that it relies on, and the edits by which the two can trade forms."""

    short: Name
    full: Name
    introduction: Introduction
    edits: tuple[Edit, ...]


def find_reliances(discourse: Discourse) -> list[Reliance]:
    reliances = []
    shortened = {name.last for introduction in discourse.introductions for name in introduction.short}
    taken: set[Token] = set()
    for introduction in discourse.introductions:
        full = introduction.full[0]
        phrase = None if full.last in taken else _phrase_of(full, introduction.shortening)
        if phrase and not _stands_alone(phrase, full, shortened, discourse):
            phrase = None
        taken.add(full.last)
        seen = {full.sentence}
        for short in introduction.short:
            if short.sentence not in seen and short.sentence.index > full.sentence.index:
                edits = _trade(phrase, short, introduction.shortening, discourse) if phrase else ()
                reliances.append(Reliance(short, full, introduction, () if short.last in taken else edits))
                seen.add(short.sentence)
    return reliances


def mend_first_mentions(reliances: Sequence[Reliance], order: Sequence[Sentence]) -> tuple[Edit, ...]:
    """The edits that a run's sentences need in this order."""
    places = {sentence: place for place, sentence in enumerate(order)}
    firsts: dict[Introduction, Reliance] = {}
    for reliance in sorted(
        (r for r in reliances if r.short.sentence in places), key=lambda r: places[r.short.sentence]
    ):
        firsts.setdefault(reliance.introduction, reliance)
    edits: list[Edit] = []
    for first in firsts.values():
        overtakes = places.get(first.full.sentence, -1) > places[first.short.sentence]
        if overtakes and not any(new.span.overlaps(old.span) for new in first.edits for old in edits):
            edits += first.edits
    return tuple(edits)


def _phrase_of(full: Name, shortening: str) -> _Phrase | None:
    if shortening == Naming.ACRONYM:
        return _spelled_out(full)
    head = full.last
    if shortening == Naming.CLIPPED or head.role in (Role.COMPOUND, Role.ADJECTIVE, Role.CONJUNCT):
        return None
    tokens = head.sentence.tokens
    top = head.head if head.role is Role.APPOSITIVE and head.head and head.head.index < head.index else head
    start = min(full.tokens[0].index, next(token for token in top.subtree() if token.is_word).index)
    end = max((_last_word(child).index for child in _descriptions(head)), default=head.index)
    phrase = tokens[start : end + 1]
    if top.role in (Role.CONJUNCT, Role.APPOSITIVE, Role.PREDICATE) or top.tag == "NNS" or top.child(Role.CONJUNCT):
        return None
    if head.child(Role.CONJUNCT) or not {*top.subtree(), *full.tokens} >= {token for token in phrase if token.is_word}:
        return None
    if not _is_plain_description(tokens[start : head.index + 1], full):
        return None
    if any(token.tag == "CC" for token in tokens[head.index : end]) and head.word_at(1) != ",":
        return None
    has_aside = any(token.text == "," for token in phrase)
    span = _vacated(phrase, top, has_aside)
    return _Phrase(phrase, span, has_aside) if span else None


def _is_plain_description(words: list[Token], full: Name) -> bool:
    """All the words before a name describe its bearer, and none that do are left out."""
    before = words[0].neighbor(-1)
    if before and before.tag.startswith(("NN", "JJ", "POS", "CD", "DT", "PRP$", "HYPH")):
        return False
    if full.tokens[0].word_at(-1) == "the":
        return False
    # In "Mayor of New Skarra Ida Holt", nothing shows where the place ends and the name begins.
    if full.tokens[0].word_at(-1) in ("of", "for") and len(full.tokens) > _LONGEST_BARE_NAME:
        return False
    return all(
        token.tag.startswith(_DESCRIBING_TAGS) or token.lower == "of" for token in words if token not in full.tokens
    )


def _descriptions(name: Token) -> Iterator[Token]:
    for child in name.children:
        if child.index > name.index and (child.role is Role.APPOSITIVE or child.lower in ("of", "from")):
            yield child


def _last_word(token: Token) -> Token:
    return next((word for word in reversed(token.subtree()) if word.is_word), token)


def _vacated(phrase: list[Token], top: Token, has_aside: bool) -> Span | None:
    """The phrase with its closing comma, if that closes nothing else; None if what follows may belong to it."""
    span, following, beyond = span_of(phrase), phrase[-1].neighbor(1), phrase[-1].neighbor(2)
    if following is None or following.text == ".":
        return span
    if following.text != ",":
        return None if has_aside or following.text in "(—–-" else span
    if beyond and beyond.lower in ("who", "whose", "which"):
        # With a bare name, it is that clause which gives the role.
        return span if len(phrase) > _LONGEST_BARE_NAME else None
    if has_aside and beyond and top.role in SUBJECTS and (beyond is top.head or beyond.head is top.head):
        return Span(span.start, following.end) if beyond.tag.startswith(("VB", "MD", "RB")) else None
    return None


def _spelled_out(acronym: Name) -> _Phrase | None:
    """All of "the Rural Water Board (RWB)"."""
    tokens, end = acronym.sentence.tokens, acronym.last.index + 1
    if not is_bracketed(acronym) or acronym.last.word_at(2) in (",", "'s"):
        return None
    letters = acronym.words[0]
    for start in range(end - 3, max(-1, end - _LONGEST_PHRASE), -1):
        words = tokens[start : end - 2]
        if "".join(word.lower[0] for word in words if word.text[0].isupper()) == letters and words[0].is_proper:
            if words[0].word_at(-1) != "the":
                return None
            phrase = tokens[start - 1 : end + 1]
            return _Phrase(phrase, span_of(phrase), False)
    return None


def _stands_alone(phrase: _Phrase, full: Name, shortened: set[Token], discourse: Discourse) -> bool:
    """ "Its chairman, Ida Holt" would be as much a riddle in a new place as "Holt"."""
    reading = discourse.readings[full.sentence]
    if len(phrase.tokens) > _LONGEST_PHRASE or any(phrase.span.overlaps(tie.span) for tie in reading.ties):
        return False
    if not _names_a_role(phrase, full, discourse):
        return False
    return not any(
        token.protected
        or token.tag in ("PRP", "PRP$", "WP", "WDT", "VBD", "VBZ")
        or token in reading.known
        or (token in shortened and token is not full.last)
        for token in phrase.tokens
    )


def _names_a_role(phrase: _Phrase, full: Name, discourse: Discourse) -> bool:
    """Tells "botanist Ida Holt" and "the charity Shelterline" from "on board Aurora"."""
    lists = discourse.article.book.lists
    role = full.tokens[0].neighbor(-1)
    if role is None or role not in phrase.tokens or role.tag != "NN":
        return True
    return role.lemma in lists["noun.person"] or (
        role.lemma in lists["noun.organization"] and role is not phrase.tokens[0]
    )


def _trade(phrase: _Phrase, short: Name, shortening: str, discourse: Discourse) -> tuple[Edit, ...]:
    tokens, head = short.tokens, short.last
    has_article = tokens[0].word_at(-1) == "the"
    if shortening == Naming.ACRONYM and has_article:
        tokens = short.sentence.tokens[tokens[0].index - 1 : head.index + 1]
    modified = any(
        child not in tokens and child.is_word for child in head.children if child.role is not Role.POSSESSIVE_MARK
    )
    plain_name = all(token.is_proper for token in phrase.tokens)
    crowded = head.role in (Role.POSSESSOR, Role.CONJUNCT) and not plain_name
    if modified or crowded or head.role in (Role.COMPOUND, Role.ADJECTIVE, Role.APPOSITIVE):
        return ()
    if any(token.protected for token in tokens) or head.word_at(1) in ("(", "-", "et"):
        return ()
    long_form = _literal(phrase.tokens, discourse) + ("," if phrase.ends_in_aside else "")
    return Edit(span_of(tokens), (long_form,)), Edit(phrase.span, (_literal(tokens, discourse),))


def _literal(tokens: list[Token], discourse: Discourse) -> str:
    """The words as they are written in mid-sentence."""
    text = tokens[0].sentence.text_of(span_of(tokens))
    return text if discourse.article.entities.is_name(tokens[0]) else text[0].lower() + text[1:]
