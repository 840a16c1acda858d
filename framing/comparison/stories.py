"""Set stories side by side."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from framing.analysis.article import Article
from framing.analysis.target import Target
from framing.comparison.acts import ActTold, shared_acts
from framing.comparison.content import Content, read_contents
from framing.comparison.matching import Matcher
from framing.comparison.shared_target import named_targets, shared_actors
from framing.comparison.sources import Speaker, list_speakers
from framing.document.model import BlockKind
from framing.version import RESULT_FORMAT


@dataclass(frozen=True)
class Story:
    name: str
    headline: str | None
    lead: str | None
    stance: str
    stance_score: float
    # The length of the body.
    sentences: int
    words: int
    speakers: list[Speaker]


@dataclass(frozen=True)
class PlacedSentence:
    """`article` is an index, `place` counts the body's sentences from 1, and `value` is its stance."""

    article: int
    place: int
    start: int
    end: int
    text: str
    value: float


@dataclass(frozen=True)
class SharedFact:
    sentences: list[PlacedSentence]
    # For each act, how each of the sentences tells it.
    acts: list[list[ActTold]]


@dataclass(frozen=True, eq=False)
class Comparison:
    target_actor: str | None
    articles: list[Story]
    aligned: list[SharedFact]
    # One list for each article.
    only_in: list[list[PlacedSentence]]
    # The names that could be the target, as every story has them.
    shared_actors: list[str]
    notes: list[str]
    signature: str = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {"format_version": RESULT_FORMAT, **asdict(self)}


def compare_stories(
    articles: Sequence[Article], names: Sequence[str], target: str | None, signature: str
) -> Comparison:
    shared = shared_actors(articles)
    found = named_targets(articles, names, target) if target and target.strip() else next(iter(shared), None)
    targets: Sequence[Target | None] = found or [None] * len(articles)
    contents = read_contents(articles)
    matcher = Matcher(contents, articles[0].book.settings["compare.likeness"])
    rows = matcher.rows()
    aligned = {content for row in rows for content in row}

    def placed(content: Content) -> PlacedSentence:
        toward, sentence = targets[content.story], content.sentence
        value = content.article.stance(toward).of(sentence) if toward else 0.0
        return PlacedSentence(content.story, content.place, *sentence.span, sentence.text, value)

    notes = [] if found else ["the stories have no main actor in common; name one with --target"]
    notes += [] if rows else ["no two sentences clearly tell the same fact; check that the stories are of one event"]
    return Comparison(
        target_actor=found[0].name if found else None,
        articles=list(map(_story, articles, names, targets)),
        aligned=[SharedFact(list(map(placed, row)), shared_acts(row)) for row in rows],
        only_in=[[placed(c) for c in story if c not in aligned and matcher.is_unshared(c)] for story in contents],
        shared_actors=list(dict.fromkeys(each[0].name for each in shared)),
        notes=notes,
        signature=signature,
    )


def _story(article: Article, name: str, target: Target | None) -> Story:
    stance, body = article.stance(target), article.body
    return Story(
        name=name,
        headline=headline_of(article),
        lead=body[0].text if body else None,
        stance=stance.label,
        stance_score=stance.score,
        sentences=len(body),
        words=sum(len(sentence.text.split()) for sentence in body),
        speakers=list_speakers(article, target),
    )


def headline_of(article: Article) -> str | None:
    headlines = (block.span for block in article.document.blocks if block.kind is BlockKind.HEADLINE)
    return next((article.text[start:end] for start, end in headlines), None)
