"""Words that rely on another passage, wherever it stands: short names, "the X", "also", and reactions."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.discourse import Discourse, Reading, stem_of
from framing.analysis.introductions import SHORTENINGS
from framing.analysis.ties import TieKind
from framing.document.model import Span
from framing.operators.order.layout import Run
from framing.parse.tree import Role, Token, span_of

KINDS = (*(f"early_{way}" for way in SHORTENINGS), "the_before_a", "the_before_told", "early_also", "early_reaction")
# A word in more sentences than this is the article's topic, and belongs to no one fact.
_RARE = 3
_Found = Iterator[tuple[str, list[Token], list[Token]]]


class Dependence(NamedTuple):
    """The words at `span`, in `passage`, need one of the `sources` above them."""

    kind: str
    span: Span
    passage: int
    sources: list[int]


def find_uses(run: Run, discourse: Discourse) -> list[Dependence]:
    owners = {sentence: index for index, passage in enumerate(run.passages) for sentence in passage}
    readings = [discourse.readings[sentence] for sentence in owners]
    uses = {}
    for kind, tokens, sources in (*_names(discourse), *_things(readings, discourse), *_additions(readings)):
        if (passage := owners.get(tokens[0].sentence)) is not None:
            places = sorted({owners[token.sentence] for token in sources if token.sentence in owners})
            if places and passage not in places:
                uses[kind, passage, *places] = Dependence(kind, span_of(tokens), passage, places)
    return list(uses.values())


def _names(discourse: Discourse) -> _Found:
    for introduction in discourse.introductions:
        sources = [name.last for name in introduction.full]
        yield from ((f"early_{introduction.shortening}", name.tokens, sources) for name in introduction.short)


def _things(readings: list[Reading], discourse: Discourse) -> _Found:
    new: dict[str, list[Token]] = defaultdict(list)
    told: dict[str, list[Token]] = defaultdict(list)
    for reading in readings:
        for noun in (noun for noun in reading.new if noun.tag == "NN"):
            new[noun.lemma].append(noun)
        for stem, token in reading.stems.items():
            told[stem] += [] if token in reading.known else [token]
    for reading in readings:
        for noun in (token for token in reading.sentence.tokens if token.tag in ("NN", "NNS")):
            others = [token for token in told[stem_of(noun)] if token.sentence is not noun.sentence]
            if noun in reading.known:
                yield "the_before_told", _with_article(noun), others
            if noun.tag == "NN" and noun.role is not Role.COMPOUND and any(c.lower == "the" for c in noun.children):
                yield "the_before_a", _with_article(noun), new[noun.lemma]
            if reading.speaker and discourse.spread[stem_of(noun)] <= _RARE:
                yield "early_reaction", [noun], [t for t in others if not discourse.readings[t.sentence].speaker]


def _additions(readings: list[Reading]) -> _Found:
    """ "Holt also said" needs an earlier sentence about Holt."""
    subjects: dict[str, list[Token]] = defaultdict(list)
    adding = []
    for reading in readings:
        if reading.subject and reading.subject.is_noun:
            if any(tie.kind is TieKind.ADDITION and tie.firm for tie in reading.ties):
                adding.append(reading.subject)
            else:
                subjects[reading.subject.lemma].append(reading.subject)
    yield from (("early_also", [subject], subjects[subject.lemma]) for subject in adding)


def _with_article(noun: Token) -> list[Token]:
    return [*(child for child in noun.children if child.lower == "the" and child.index < noun.index), noun]
