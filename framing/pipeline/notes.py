"""What a user should be told beside a result."""

from collections.abc import Sequence

from framing.analysis.article import Article
from framing.patterns.cue import Cue, Request
from framing.pipeline.choose import Choice


def notes_on_target(request: Request) -> list[str]:
    if request.target or request.command in ("voice", "neutralize"):
        return []
    return ["no clear main actor; name one with --target"]


def notes_on_result(
    article: Article, request: Request, operators: Sequence[str], cues: Sequence[Cue], applied: Sequence[Choice]
) -> list[str]:
    notes = []
    loaded = any(cue.marked and cue.operator == "lexical" for cue in cues)
    if request.command == "invert" and "lexical" in operators and not loaded:
        notes.append("no loaded wording to turn; `frame --direction favorable|unfavorable` adds some")
    if request.command == "frame":
        for operator in operators:
            asked = int(article.book.settings[f"frame.{operator}"][request.strength])
            made = sum(choice.cue.operator == operator for choice in applied)
            if made < asked:
                notes.append(f"the article offers {made} of the {asked} {operator} edits that this strength asks for")
    return notes
