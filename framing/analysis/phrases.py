"""A noun phrase as a stretch of words that can move. `patterns.extents` says where one truly ends."""

import unicodedata
from dataclasses import dataclass

from framing.analysis.dates import is_time
from framing.document.edits import Piece, Ref
from framing.document.model import Span
from framing.parse.tree import RELATIVE_TAGS, SUBJECTS, Role, Token, preposition_object, span_of
from framing.rulebook.model import Rulebook

_PAIRS = {"(": ")", "[": "]"}
_LOOSE_MARKS = frozenset((",", ".", ";", ":", "!", "?", "—", "―", "–", "-", "--", "..."))


@dataclass(frozen=True, eq=False)
class Phrase:
    head: Token
    # Unbroken, with its brackets and quotation marks closed, and no comma or stop at either end.
    tokens: list[Token]
    # False where the words leave open whether it ends here.
    sure: bool = True

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    @property
    def text(self) -> str:
        return self.head.sentence.text_of(self.span)

    @property
    def words(self) -> int:
        return len(self.text.split())

    @property
    def is_relative(self) -> bool:
        return self.head.tag in RELATIVE_TAGS

    @property
    def by(self) -> Token | None:
        """The "by" just before it."""
        return self.tokens[0].neighbor(-1) if self.tokens[0].word_at(-1) == "by" else None

    @property
    def needs_closing_comma(self) -> bool:
        """Whether it ends inside an aside that a comma opened: "Ida Holt, the mayor"."""
        last = self.tokens[-1]
        if last.role is Role.PARTY_TAG and last.text.startswith(","):
            return True
        for token in (last, *last.ancestors()):
            if token is self.head or token not in self.tokens:
                break
            first = next((word for word in token.subtree() if word.text != ","), token)
            in_list = token.role is Role.APPOSITIVE and token.head is not self.head and token.child(Role.CONJUNCT)
            if (
                token.role is not Role.CONJUNCT
                and not in_list
                and first.word_at(-1) == ","
                and first.index > self.head.index
            ):
                return True
        return False

    def as_subject(self, book: Rulebook) -> list[Piece]:
        return self._in_case(book.maps["pronoun.subject_case"])

    def as_object(self, book: Rulebook) -> list[Piece]:
        return self._in_case(book.maps["pronoun.object_case"])

    def _in_case(self, cases: dict[str, str]) -> list[Piece]:
        pieces: list[Piece] = []
        position = self.span.start
        member: Token | None = self.head
        while member:
            if member.lower in cases and member.tag in ("PRP", "PRP$", "WP") and member in self.tokens:
                pieces += [Ref(Span(position, member.start)), cases[member.lower]]
                position = member.end
            member = member.child(Role.CONJUNCT)
        pieces.append(Ref(Span(position, self.span.end)))
        return [piece for piece in pieces if not isinstance(piece, Ref) or piece.span.start < piece.span.end]


def phrase_of(head: Token) -> Phrase | None:
    """The head with all that hangs on it, or None if that is not one whole stretch of the sentence."""
    below = head.subtree()
    words = [token for token in below if token.role is not Role.PUNCTUATION or token is head]
    phrase = phrase_between(head, words[0].index, words[-1].index)
    inside = set(below)
    return phrase if phrase and all(token in inside or not token.is_word for token in phrase.tokens) else None


def phrase_between(head: Token, first: int, last: int) -> Phrase | None:
    """The tokens from index `first` to `last`, without loose marks at the ends and with the marks that close it."""
    tokens = head.sentence.tokens
    while last > first and tokens[last].text in _LOOSE_MARKS:
        last -= 1
    while first < last and (tokens[first].text in _LOOSE_MARKS or _is_bullet(tokens[first])):
        first += 1
    if first and _is_mark(tokens[first - 1]) and tokens[first - 1].end == tokens[first].start:
        first -= 1
    while last + 1 < len(tokens) and _closes(tokens[last + 1], tokens[first : last + 1]):
        last += 1
    stretch = tokens[first : last + 1]
    if not first <= head.index <= last or _unclosed(stretch) or _cuts_word(stretch):
        return None
    return Phrase(head, stretch)


def _is_bullet(token: Token) -> bool:
    is_sign = token.text[0] in "•·*" or unicodedata.category(token.text[0]) in ("So", "Sm", "Mn")
    following = token.neighbor(1)
    return is_sign and not token.is_word and not (following and following.tag == "CD" and following.start == token.end)


def _is_mark(token: Token) -> bool:
    return token.quoted and token.lower in ('"', "'")


def _closes(token: Token, before: list[Token]) -> bool:
    if _is_mark(token):
        return before[-1].quoted and token.start == before[-1].end
    return token.text in _PAIRS.values() and _unclosed(before)


def _unclosed(tokens: list[Token]) -> bool:
    texts = [token.text for token in tokens]
    return any(texts.count(opening) != texts.count(closing) for opening, closing in _PAIRS.items())


def _cuts_word(tokens: list[Token]) -> bool:
    """Whether an end lies inside a quotation or a hyphenated word."""
    first, last = tokens[0], tokens[-1]
    before, after = first.neighbor(-1), last.neighbor(1)
    if (first.quoted and not _is_mark(first)) or (last.quoted and not _is_mark(last)):
        return True
    if after and after.lower.startswith("'") and (after.is_verb or after.tag == "MD"):
        after = None
    return bool(
        (before and before.end == first.start and (before.is_word or before.text in "-/"))
        or (after and after.start == last.end and (after.is_word or after.text in "-/"))
    )


def object_case(words: str, book: Rulebook) -> str:
    return book.maps["pronoun.object_case"].get(words.lower(), words)


def verb_before(head: Token) -> Token | None:
    """The verb whose own phrases may follow this one."""
    if head.role in SUBJECTS and head.head and head.head.is_verb:
        return None
    verb = next((above for above in head.ancestors() if above.is_verb), None)
    return verb if verb and verb.index < head.index else None


def selects(word: Token, preposition: Token, kind: str, book: Rulebook) -> bool:
    """Whether the preposition belongs with this verb ("accuse of") or noun ("ban on")."""
    table = "verb.with" if kind == "verb" else "voice.noun_with"
    return word.lemma in book.lists.get(f"{table}.{preposition.lower}", ())


def is_outfit(link: Token, book: Rulebook) -> bool:
    """Whether an "in" after a person may say how they look, as in "in a red hat", and not where or when."""
    thing = preposition_object(link)
    if link.lower != "in" or thing is None or thing.child(Role.PREPOSITION) or is_time(thing, book):
        return False
    is_scene = thing.is_proper or thing.lemma in book.lists["phrase.scenes"]
    return not is_scene and f"in {link.word_at(1)}" not in book.lists["voice.adverbial_phrases"]
