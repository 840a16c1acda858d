"""A detection on a terminal: the verdict, the actors and the article with its cues marked, or a line for each cue."""

from collections import defaultdict

from framing.pipeline.detection import Detection, Evidence
from framing.report.positions import source_positions
from framing.report.tables import Table, render_tables
from framing.report.terminal import Style, excerpt, one_line, paint, printable

_REASONS_SHOWN = 3


def render_detection(detection: Detection, colour: bool = False) -> str:
    parts = [_verdict(detection, colour), _profiles(detection), _stance(detection, colour)]
    parts.append(_marked_article(detection, colour).strip("\n"))
    if detection.cues:
        entries = [_cue_entry(number, cue, colour) for number, cue in enumerate(detection.cues, 1)]
        parts.append("\n".join([paint("Cues", Style.BOLD, colour), *entries]))
    return "\n\n".join(filter(None, parts)) + "\n"


def render_lines(detection: Detection, place: str, is_file: bool) -> str:
    """`file:line:col: rule message`. A record's `place` has its line already, and its cues all stand at column 1."""
    positions = source_positions(detection.article.document, [cue.start for cue in detection.cues]) if is_file else []
    places = [f"{place}:{line}:{column}" for line, column in positions] or [f"{place}:1"] * len(detection.cues)
    lines = (f"{where}: {cue.rule} {_message(cue)}" for where, cue in zip(places, detection.cues, strict=True))
    return "".join(f"{one_line(line)}\n" for line in lines)


def _message(cue: Evidence) -> str:
    return cue.message if cue.text in cue.message.partition("; ")[0] else f"{excerpt(cue.text)}: {cue.message}"


def _verdict(detection: Detection, colour: bool) -> str:
    verdict = "none, plain reporting" if detection.presentation_issue == "none" else detection.presentation_issue
    if detection.direction != "none":
        verdict += f", {detection.direction}"
    scores = ", ".join(f"{operator} {score:.2f}" for operator, score in detection.scores.items())
    return "\n".join(
        [
            paint(f"Framing: {verdict} (confidence {detection.confidence:.2f})", Style.BOLD, colour),
            f"Target: {one_line(detection.target_actor or 'no clear main actor')}",
            f"Scores: {scores} (1 is the threshold)",
            f"Stance: {detection.stance} ({detection.stance_score:+.2f}, on a scale from -3 to 3)",
            *(
                one_line(f"{camp.title()} the target: {', '.join(names)}")
                for camp, names in detection.camps.items()
                if names
            ),
        ]
    )


def _stance(detection: Detection, colour: bool) -> str:
    lines = [paint("What weighs most in the stance (value x weight of the place)", Style.BOLD, colour)]
    for each in detection.stance_evidence:
        value = paint(f"{each.value:+.2f}", Style.GREEN if each.value > 0 else Style.RED, colour)
        lines.append(f"  {value} x {each.weight:.2f} {excerpt(each.text, 100)}")
        lines += [f"      {one_line(reason)}" for reason in each.reasons[:_REASONS_SHOWN]]
    return "\n".join(lines) if detection.stance_evidence else ""


def _profiles(detection: Detection) -> str:
    columns = ("actor", "mentions", "wording", "as agent", "as patient", "first sentence")
    rows = [
        (one_line(actor.actor), actor.mentions, actor.wording, actor.as_agent, actor.as_patient, actor.first_sentence)
        for actor in detection.profiles
    ]
    return render_tables([Table("Actors", columns, rows, digits=2)], "text").rstrip("\n") if rows else ""


def _marked_article(detection: Detection, colour: bool) -> str:
    """Cues may nest or cross, so each stretch takes the colour of the shortest cue over it."""
    text = detection.article.text
    opening: dict[int, list[Evidence]] = defaultdict(list)
    closing: dict[int, list[int]] = defaultdict(list)
    for number, cue in enumerate(detection.cues, 1):
        opening[cue.start].append(cue)
        closing[cue.end].insert(0, number)
    edges = sorted({0, len(text), *opening, *closing})
    parts: list[str] = []
    over: list[Evidence] = []
    for start, end in zip(edges, [*edges[1:], len(text)], strict=True):
        parts += [paint(f"»[{number}]", Style.CYAN, colour) for number in closing[start]]
        parts += [paint("«", Style.CYAN, colour) for _ in opening[start]]
        over = [cue for cue in (*over, *opening[start]) if cue.end > start]
        stretch = printable(text[start:end])
        parts.append(paint(stretch, _style(min(over, key=lambda cue: len(cue.text))), colour) if over else stretch)
    return "".join(parts)


def _style(cue: Evidence) -> Style:
    return Style.GREEN if cue.lean > 0 else Style.RED if cue.lean < 0 else Style.YELLOW


def _cue_entry(number: int, cue: Evidence, colour: bool) -> str:
    lean = paint(f"{cue.lean:+.2f}", _style(cue), colour) + (f" for {one_line(cue.actor)}" if cue.actor else "")
    label = paint(f"[{number}]", Style.CYAN, colour)
    return f"  {label} {cue.operator} {one_line(cue.rule)}: {excerpt(cue.text)} {lean}\n      {one_line(cue.message)}"
