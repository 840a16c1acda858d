"""A scale with no example is tried in a made-up sentence: there to each other telling, and back."""

from collections.abc import Iterator
from itertools import islice

from framing.analysis.lexicon import lexicon_of
from framing.analysis.wording import find_uses
from framing.authoring.checks import Fault
from framing.grammar.inflection import inflect
from framing.grammar.seams import rewrite_sentence, text_of
from framing.operators.wording.loaded import loaded_cues
from framing.operators.wording.replacements import Wording
from framing.patterns.cue import Cue
from framing.pipeline.engine import Engine
from framing.rulebook.model import Entry, Rulebook, Scale, Words

# The parser misreads some made-up sentences, so one good trip among this many is enough.
_TRIES = 16
_FILLINGS = 3
# As many comments as make any article slanted, so that mild words are cues too.
_SLANTED = 99


def untried_scales(book: Rulebook) -> list[Scale]:
    return [
        scale
        for scale in book.scales.values()
        if not any(example.command for example in scale.examples) and _loaded_entries(scale, book)
    ]


def check_round_trip(scale: Scale, engine: Engine) -> Fault | None:
    book, problems = engine.rulebook, []
    texts = (text for turn in range(_FILLINGS) for e in _loaded_entries(scale, book) for text in _texts(e, turn, book))
    for text in islice(dict.fromkeys(texts), _TRIES):
        if not (problem := _trip(text, scale, engine)):
            return None
        problems.append(problem)
    return Fault(scale.place, scale.id, f"no round trip: {problems[0]}; mend the scale, or give it an example")


def _loaded_entries(scale: Scale, book: Rulebook) -> list[Entry]:
    """Those that can be rewritten come first."""
    entries = (entry for entry in scale.entries if entry.lean and lexicon_of(book).is_on(entry))
    return sorted(entries, key=lambda entry: (not entry.rewrite, -abs(entry.lean)))


def _texts(entry: Entry, turn: int, book: Rulebook) -> Iterator[str]:
    fillers = book.maps["round_trip.fillers"]

    def filler(allowed: Words, slot: str) -> str:
        usual = fillers[slot].split("|")
        ranked = sorted(allowed, key=lambda word: (word not in usual, not word.isalpha(), word)) or usual
        return ranked[turn * len(ranked) // _FILLINGS]

    is_verb = entry.pos in ("verb", "speech")
    head = filler(entry.only_with, "adjective" if entry.pos == "adverb" else "head")
    verb = filler(entry.only_with, "verb") if entry.pos == "adverb" else filler(frozenset(), "verb")
    slots = {
        "word": inflect(entry.word, "VBD", book) if is_verb else entry.word,
        "subject": filler(entry.subject or (entry.only_with if entry.pos == "speech" else frozenset()), "subject"),
        "head": head,
        "heads": inflect(head, "NNS", book),
        "did": inflect(verb, "VBD", book),
    }
    sentences = book.maps["round_trip.sentences"]
    for frame in (sorted(entry.frames) or ["object" if entry.pos == "verb" else "clause"]) if is_verb else [entry.pos]:
        kind = frame if frame in sentences else "prep" if frame.startswith("prep:") else "object+"
        for sentence in sentences[kind].split("|"):
            text = sentence.format(**slots, link=frame.removeprefix(kind).lstrip(":"))
            yield text[0].upper() + text[1:]


def _read(text: str, engine: Engine) -> list[tuple[Cue, dict[str, float]]]:
    """Each loaded word's cue, with the sentences that its tellings give and how they should lean."""
    article = engine.parse(text)
    sentence = article.sentences[0]
    uses = [use for use in find_uses(sentence, article) if use.entry.lean]
    cues = loaded_cues(uses, [1] * _SLANTED, Wording(article, article.sides(None)))
    return [
        (cue, {text_of(rewrite_sentence(article, sentence, t.edits)): t.lean for t in cue.tellings if not t.refused})
        for cue in cues
    ]


def _trip(text: str, scale: Scale, engine: Engine) -> str | None:
    found = [pair for pair in _read(text, engine) if pair[0].rule == scale.id]
    if not found:
        return f"its word is not found in {text!r}"
    cue, tellings = found[0]
    for told, lean in tellings.items():
        again = [pair for pair in _read(told, engine) if pair[0].span.start >= cue.span.start - 1]
        if not lean and any(other.rule == scale.id for other, _ in again):
            return f"its plain telling is loaded too, in {told!r}"
        back = [leans for other, leans in again if other.lean * lean > 0]
        if lean and not any(each * lean <= 0 for leans in back for each in leans.values()):
            return f"{text!r} becomes {told!r}, which cannot be turned back"
    return None
