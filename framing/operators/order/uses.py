"""Words that rely on another passage, wherever it stands: short names, "the X", "also", and reactions."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.actors import Naming
from framing.analysis.discourse import Discourse, Reading, fullness, stem_of
from framing.analysis.entities import Kind
from framing.analysis.introductions import SHORTENINGS
from framing.analysis.ties import TieKind
from framing.document.model import Span
from framing.operators.order.layout import Run
from framing.parse.tree import SUBJECTS, Role, Token, span_of

# Uses that need an introduction. A `likeness` only looks like a short name.
NEEDS = (
    *(f"early_{way}" for way in (*SHORTENINGS, "likeness", "also", "reaction")),
    *("the_before_a", "the_before_told"),
)
# Forms that the first mention of something is more likely, or less, to have.
FIRSTS = tuple(
    f"first_{form}"
    for form in ("name", "bare", "definite", "subject", "longer_name", "longer_phrase", "shorter_phrase", "topic")
)
# A word in more sentences than this is the article's topic, and belongs to no one fact.
RARE = 3
_Found = Iterator[tuple[str, list[Token], list[Token]]]


class Dependence(NamedTuple):
    """The words at `span`, in `passage`, count as `kind` unless one of the `sources` stands above them."""

    kind: str
    span: Span
    passage: int
    sources: list[int]


def find_uses(run: Run, discourse: Discourse) -> list[Dependence]:
    owners = {sentence: index for index, passage in enumerate(run.passages) for sentence in passage}
    readings = [discourse.readings[sentence] for sentence in owners]
    uses = {}
    needs = (*_names(discourse), *_things(readings, discourse), *_additions(readings))
    for kind, tokens, sources in (*needs, *_first_mentions(readings), *_longer_forms(readings, discourse)):
        if (passage := owners.get(tokens[0].sentence)) is not None:
            places = sorted({owners[token.sentence] for token in sources if token.sentence in owners})
            if places and passage not in places:
                uses[kind, passage, *places] = Dependence(kind, span_of(tokens), passage, places)
    return list(uses.values())


def _names(discourse: Discourse) -> _Found:
    for introduction in discourse.introductions:
        sources = [name.last for name in introduction.full]
        way = introduction.shortening
        is_person = any(Kind.PERSON in (name.kind, name.guess) for name in introduction.full)
        for name in introduction.short:
            # "Norway" is not short for "Visit Norway".
            is_doubtful = name.guess is Kind.PLACE or (way is Naming.SURNAME and not is_person)
            yield "early_likeness" if is_doubtful else f"early_{way}", name.tokens, sources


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
            if reading.speaker and discourse.spread[stem_of(noun)] <= RARE:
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


def _first_mentions(readings: list[Reading]) -> _Found:
    chains: dict[str, list[Token]] = defaultdict(list)
    for reading in readings:
        for stem, token in reading.stems.items():
            chains[stem].append(token)
    for reading in readings:
        for stem, token in reading.stems.items():
            is_head = token.tag in ("NN", "NNS") and token.role is not Role.COMPOUND
            forms = {
                "first_name": token.is_proper,
                "first_bare": is_head and not token.child(Role.DETERMINER, Role.POSSESSOR, Role.NUMBER),
                "first_definite": token in reading.known and not fullness(token),
                "first_subject": token.role in SUBJECTS,
            }
            others = [other for other in chains[stem] if other is not token]
            yield from ((kind, [token], others) for kind, holds in forms.items() if holds)
        if reading.subject:
            topic = reading.subject.subtree()
            told = [other for word in topic for other in chains[stem_of(word)] if other.sentence is not word.sentence]
            yield "first_topic", topic, told


def _longer_forms(readings: list[Reading], discourse: Discourse) -> _Found:
    """ "Mayor Ida Holt" comes before "Ida Holt", and "a wind farm" before "the farm"."""
    sentences = {reading.sentence for reading in readings}
    for actor in discourse.article.actors:
        named = [mention for mention in actor.mentions if mention.name and mention.head.sentence in sentences]
        for mention in named:
            yield "first_longer_name", mention.tokens, [m.head for m in named if len(m.tokens) < len(mention.tokens)]
    phrases: dict[str, list[tuple[Token, set[str]]]] = defaultdict(list)
    for noun in (
        t for reading in readings for t in reading.sentence.tokens if t.is_noun and t.role is not Role.COMPOUND
    ):
        modifiers = noun.children_as(Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER)
        phrases[noun.lemma].append((noun, {word.lower for word in modifiers}))
    for chain in phrases.values():
        for noun, words in chain:
            yield "first_longer_phrase", [noun], [other for other, fewer in chain if fewer < words]
            if len(phrase := _with_article(noun)) > 1:
                yield "first_shorter_phrase", phrase, [other for other, more in chain if more > words]


def _with_article(noun: Token) -> list[Token]:
    return [*(child for child in noun.children if child.lower == "the" and child.index < noun.index), noun]
