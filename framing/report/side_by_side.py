"""A comparison, on a terminal and as the data of a page."""

from collections.abc import Iterator
from dataclasses import asdict

from framing.comparison.acts import ActTold
from framing.comparison.stories import Comparison, PlacedSentence, SharedFact, Story
from framing.document.model import Span
from framing.report.runs import Json, Marks, marked_runs
from framing.report.terminal import Style, one_line, paint

_CAMPS = {"target": " (the target)", "for": " (for the target)", "against": " (against the target)", None: ""}


def build_comparison_view(comparison: Comparison) -> Json:
    """Each aligned sentence also comes as runs, marked with the index of the act that they tell."""
    view = comparison.to_dict()
    for shown, fact in zip(view["aligned"], comparison.aligned, strict=True):
        shown["sentences"] = [{**asdict(sentence), "runs": _runs(sentence, fact)} for sentence in fact.sentences]
    return view


def _runs(sentence: PlacedSentence, fact: SharedFact) -> list[Json]:
    spans = {
        number: Span(told.start - sentence.start, told.end - sentence.start)
        for number, act in enumerate(fact.acts)
        for told in act
        if told.article == sentence.article
    }
    length = len(sentence.text)
    return [run._asdict() for run in marked_runs(sentence.text, Marks(spans, length), Span(0, length))]


def render_comparison(comparison: Comparison, colour: bool = False) -> str:
    def section(title: str, lines: list[str]) -> str:
        return "\n".join([paint(one_line(title), Style.BOLD, colour), *(f"  {one_line(line)}" for line in lines)])

    stories = comparison.articles
    parts = [section(f"Target: {comparison.target_actor or 'no main actor in common'}", [])]
    parts += [section(f"[{number}] {story.name}", list(_summary(story))) for number, story in enumerate(stories, 1)]
    parts.append(section(f"Facts in more than one story: {len(comparison.aligned)}", []))
    for fact in comparison.aligned:
        lines = [f"[{each.article + 1}] {_placed(each, stories[each.article])}" for each in fact.sentences]
        lines += ["    " + " | ".join(map(_told, act)) for act in fact.acts]
        parts.append("\n".join(f"  {one_line(line)}" for line in lines))
    for number, (story, own) in enumerate(zip(stories, comparison.only_in, strict=True), 1):
        parts.append(section(f"Only in [{number}] {story.name}: {len(own)}", [_placed(each, story) for each in own]))
    return "\n\n".join(parts) + "\n"


def _summary(story: Story) -> Iterator[str]:
    yield f"Stance: {story.stance} ({story.stance_score:+.2f}, on a scale from -3 to 3)"
    yield f"Headline: {story.headline or 'none'}"
    yield f"Lead: {story.lead or 'none'}"
    yield f"Heard, in {story.words} words:" if story.speakers else "Nobody is quoted."
    for speaker in story.speakers:
        who = (speaker.name or "speaker not identified") + _CAMPS[speaker.camp]
        yield f"  {who}: {speaker.quoted} quoted, {speaker.paraphrased} paraphrased"


def _placed(sentence: PlacedSentence, story: Story) -> str:
    return f"sentence {sentence.place} of {story.sentences}: {sentence.text}"


def _told(told: ActTold) -> str:
    lean = ", favorable" if told.lean > 0 else ", unfavorable" if told.lean < 0 else ""
    return f'[{told.article + 1}] "{told.word}" ({told.voice}{lean})'
