"""Find the words and idioms that are good or bad for somebody, each with its class."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from framing.parse.lookup import spellings
from framing.parse.tree import Role, Sentence, Token
from framing.rulebook.model import Rulebook, Words
from framing.rulebook.morphology import known_lemma

_PARTS_OF_SPEECH = ("verb", "noun", "quality", "word")
_LOADED_AS = {"verb": "verb", "speech": "verb", "noun": "noun", "adjective": "quality", "adverb": "quality"}
_ADVERB_ENDINGS = (("ically", "ic"), ("ily", "y"), ("bly", "ble"), ("lly", "ll"), ("ly", ""))
_WIDEST_GAP = 4


class Listing(NamedTuple):
    word: str
    pos: str
    # The name of its table of values.
    table: str
    # For a word of the scales, the neighbours that give it its loaded sense.
    only_with: Words = frozenset()


class Valenced(NamedTuple):
    listing: Listing
    head: Token
    tokens: list[Token]


@lru_cache(maxsize=8)
def _index(book: Rulebook) -> dict[str, list[tuple[list[str], Listing]]]:
    """By first word, the longest first. The words of the scales come after those of the classes."""
    tables = [(table, table.split(".")[1]) for table in book.settings if table.startswith("stance.")]
    listings = [
        Listing(w, pos, table) for table, pos in tables if pos in _PARTS_OF_SPEECH for w in sorted(book.lists[table])
    ]
    loaded = [
        (entry.word.lower(), _LOADED_AS[entry.pos], entry.lean > 0, entry.only_with)
        for scale in book.scales.values()
        for entry in scale.entries
        if entry.lean and entry.pos in _LOADED_AS and entry.optional in (None, *book.enabled)
    ]
    for each in book.insertions.values():
        loaded += [(w, "quality", w in each.favorable, each.heads) for w in (*each.favorable, *each.unfavorable)]
    for word, pos, good, only_with in loaded:
        listings.append(Listing(word, pos, f"stance.loaded.{'favorable' if good else 'unfavorable'}", only_with))
    index: dict[str, list[tuple[list[str], Listing]]] = defaultdict(list)
    british = book.maps["spelling.british"]
    for listing in listings:
        first, *rest = listing.word.replace("-", " ").split()
        for spelling in {first, british.get(first, first), first[:-3] + "ise" if first.endswith("ize") else first}:
            index[spelling] += [(rest, listing)] if listing.word not in book.disabled else []
    return {
        first: sorted(found, key=lambda pair: (".loaded." in pair[1].table, -len(pair[0])))
        for first, found in index.items()
    }


def valenced_at(token: Token, book: Rulebook) -> Valenced | None:
    """The word or idiom that starts here."""
    index, lists = _index(book), book.lists
    struck = token.child(Role.OBJECT, Role.PASSIVE_SUBJECT) if token.lemma in lists["stance.striking"] else None
    if struck and struck.lemma in lists["stance.defenseless"]:
        return Valenced(Listing("assault", "verb", "stance.verb.assault"), token, [token])
    names_group = token.lower in lists["group_terms"] and token.head and token.head.lemma in lists["noun.person"]
    for key, parts in () if names_group else [reading for reading in _readings(token) if reading[0] in index]:
        found = (
            Valenced(listing, next((t for t in tokens if t.head not in tokens and t.is_word), token), tokens)
            for rest, listing in index[key]
            if (not rest or rest[-1] in spellings(token.sentence))
            and (listing.pos in parts or listing.pos == "word" or (rest and listing.pos != "verb"))
            and (
                not listing.only_with or any(t and t.lemma in listing.only_with for t in (token.head, *token.children))
            )
            and (tokens := _spell_out(token, rest, listing.pos == "verb"))
        )
        if word := next(found, None):
            return word._replace(head=token) if word.listing.pos == "verb" else word
    return None


def find_valenced(sentence: Sentence, named: set[Token], book: Rulebook) -> list[Valenced]:
    found, taken = [], set(named)
    for token in sentence.tokens:
        is_suffix = token.is_verb and token.word_at(-1) == "-"  # "deep-pocketed"
        if token.is_word and token not in taken and not is_suffix and (word := valenced_at(token, book)):
            found.append(word)
            taken.update(word.tokens)
    return found


def _readings(token: Token) -> Sequence[tuple[str, tuple[str, ...]]]:
    """The spellings to look up, each with the parts of speech that it may have, the likeliest first."""
    word = token.lower
    if token.is_verb:
        as_quality = [(word, ("quality",))] if token.tag in ("VBN", "VBG") and not token.child(Role.OBJECT) else []
        as_verb = [(token.lemma, ("verb",))]
        return as_quality + as_verb if token.role in (Role.ADJECTIVE, Role.PREDICATE) else as_verb + as_quality
    if token.is_noun:
        singular = (known_lemma(word, "NNS") or word) if token.is_proper else token.lemma
        # The parser takes many a headline's verb for a noun. After a name, it is most likely the verb.
        verb = known_lemma(word, "VBZ") if token.sentence.in_headline else None
        readings = [(singular, ("noun", "quality")), (word, ("noun", "quality")), (verb or "", ("verb",))]
        return readings[::-1] if token.index == 1 or ((last := token.neighbor(-1)) and last.is_proper) else readings
    if token.tag.startswith("JJ"):
        return [(word, ("quality",)), (token.lemma, ("quality",)), (known_lemma(word, "VBN") or "", ("verb",))]
    stems = [word.removesuffix(ending) + stem for ending, stem in _ADVERB_ENDINGS if word.endswith(ending)]
    return [(word, ("quality",) if stems else ()), *((stem, ("quality",)) for stem in stems)]


def _spell_out(first: Token, rest: list[str], with_gaps: bool) -> list[Token] | None:
    """Only what hangs on a verb may stand apart from it: "called Holt to task", but not "called Holt and left"."""
    tokens = [first]
    for piece in rest:
        last = tokens[-1]
        later = [t for t in first.sentence.tokens[last.index + 1 : last.index + 1 + _WIDEST_GAP] if t.text != "-"]
        near = later[:1] + [t for t in later[1:] if with_gaps and t.head in tokens]
        if (token := next((t for t in near if piece in (t.lower, t.lemma)), None)) is None:
            return None
        tokens.append(token)
    return tokens
