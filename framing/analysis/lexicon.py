"""Look words up in the scales. This finds spellings only; `senses` decides whether a word has its loaded sense."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from framing.parse.tree import Sentence, Token
from framing.rulebook.model import Entry, Rulebook

_PIECE = re.compile(r"'s\b|[^\s'-]+")
_ISE = re.compile(r"is(e|ed|ing)$")
_INFLECTED = ("verb", "speech", "noun")


class Hit(NamedTuple):
    entry: Entry
    tokens: list[Token]


class Lexicon:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self._american = {british: american for american, british in book.maps["spelling.british"].items()}
        self._by_first_piece: dict[str, list[tuple[list[str], Entry]]] = defaultdict(list)
        entries = [entry for scale in book.scales.values() for entry in scale.entries if self.is_on(entry)]
        # A user's entry that holds in any context leaves ours for that word no place.
        top = {e.word.lower(): e.layer for e in sorted(entries, key=lambda e: e.layer) if not e.only_with | e.subject}
        for entry in entries:
            overruled = entry.lean and entry.layer < top.get(entry.word.lower(), 0)
            if (entry.lean or entry.reversible or entry.layer) and not overruled:
                for word in map(str.lower, (bare_word(entry), *entry.forms)):
                    pieces = [self.american(piece) for piece in ([word] if word.isalpha() else _PIECE.findall(word))]
                    self._by_first_piece[pieces[0] if pieces else ""].append((pieces, entry))

    def is_on(self, entry: Entry) -> bool:
        return entry.scale not in self.book.disabled and entry.word.lower() not in self.book.disabled

    def american(self, word: str) -> str:
        return self._american.get(word) or (_ISE.sub(r"iz\1", word) if "is" in word else word)

    def entries(self, word: str) -> list[Entry]:
        """The loaded entries that are this one word."""
        candidates = self._by_first_piece.get(self.american(word), ())
        return [entry for pieces, entry in candidates if len(pieces) == 1 and entry.lean]

    def hits(self, sentence: Sentence, plain: bool) -> Iterator[Hit]:
        """The entries that the sentence spells out; with `plain`, also our neutral ones that can be loaded."""
        open_words = (token for token in sentence.tokens if not token.protected)
        keys = {token: dict.fromkeys(map(self.american, (token.lower, token.lemma))) for token in open_words}
        # Most phrases fail at once, for a word that the sentence lacks.
        spelled = set().union(*keys.values())
        for token, spellings in keys.items():
            for pieces, entry in (found for key in spellings for found in self._by_first_piece.get(key, ())):
                is_likely = (plain or entry.lean or entry.layer) and pieces[-1] in spelled
                if is_likely and (tokens := self._spell_out(token, pieces, entry)):
                    yield Hit(entry, tokens)

    def precedence(self, hit: Hit) -> tuple[int, int, int, bool, int]:
        """A user's first; then from left to right the longest, and the best suited."""
        entry = hit.entry
        only_reported = entry.pos in _INFLECTED and not self.book.scales[entry.scale].slot(0)
        limits = (entry.only_with, entry.subject, entry.modifies, entry.frames, entry.lean, entry.pos == "quantity")
        return -entry.layer, hit.tokens[0].index, -len(hit.tokens), only_reported, -sum(map(bool, limits))

    def _spell_out(self, first: Token, pieces: list[str], entry: Entry) -> list[Token] | None:
        tokens: list[Token] = []
        token: Token | None = first
        for piece in pieces:
            if token and tokens and token.text == "-":
                tokens.append(token)
                token = token.neighbor(1)
            if token is None or token.protected:
                return None
            spellings = (token.lower, token.lemma) if entry.pos in _INFLECTED else (token.lower,)
            if piece not in map(self.american, spellings):
                return _with_stranded_particle(tokens, pieces, entry)
            tokens.append(token)
            token = token.neighbor(1)
        return None if _inside_compound(tokens) else tokens


@lru_cache(maxsize=8)
def lexicon_of(book: Rulebook) -> Lexicon:
    return Lexicon(book)


def bare_word(entry: Entry) -> str:
    """A quantity word without its article, which may belong to the noun: "a whopping 40 percent rise"."""
    return re.sub(r"^an? ", "", entry.word) if entry.pos == "quantity" else entry.word


def _with_stranded_particle(tokens: list[Token], pieces: list[str], entry: Entry) -> list[Token] | None:
    """ "rammed the bill through" """
    if entry.pos != "verb" or len(pieces) != 2 or len(tokens) != 1:
        return None
    particles = [child for child in tokens[0].children if child.lower == pieces[1] and not child.children]
    return [tokens[0], particles[0]] if particles and particles[0].index > tokens[0].index else None


def _inside_compound(tokens: list[Token]) -> bool:
    before, after = tokens[0].neighbor(-1), tokens[-1].neighbor(1)
    return bool(
        (before and before.text in "-/" and before.end == tokens[0].start)
        or (after and after.text in "-/" and after.start == tokens[-1].end)
    )
