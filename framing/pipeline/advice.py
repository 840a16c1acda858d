"""What a linter tells a writer to do about a cue."""

from collections.abc import Sequence
from itertools import takewhile

from framing.analysis.article import Article
from framing.grammar.seams import rewrite_sentence, text_of
from framing.patterns.cue import PLAIN, Cue, Telling

_MARKS = ",.;:"


def plain_wordings(article: Article, cues: Sequence[Cue]) -> list[tuple[str | None, str]]:
    """For each of these cues, which are in the order of the text: its plain wording, and that as advice.

    The wording is empty where the words just go, and None where there is none to offer.
    """
    found: list[tuple[str | None, str]] = []
    following: Telling | None = None
    for cue in reversed(cues):
        tellings = sorted((each for each in cue.tellings if PLAIN in each.forms), key=lambda each: each.refused)
        # In "bold and visionary", the last word carries the edit of them all.
        is_covered = following and any(edit.span.contains(cue.span) for edit in following.edits)
        telling = tellings[0] if tellings else following if is_covered and cue.operator == "lexical" else None
        found.append(_advise(article, telling) if telling and cue.evidence else (None, ""))
        following = telling if cue.operator == "lexical" else following
    return found[::-1]


def _advise(article: Article, telling: Telling) -> tuple[str | None, str]:
    if telling.refused:
        return None, f"no plain wording is offered: {telling.reason[:1].lower()}{telling.reason[1:]}"
    if telling.moves or not telling.edits:
        return None, "`neutralize` gives the plain order"
    sentence = article.sentence_at(telling.edits[0].span.start)
    edits = [edit for edit in telling.edits if sentence.span.contains(edit.span)]
    # A clause is given from its start, though both of its forms may open with "the".
    start = min(edit.span.start for edit in edits) if telling.restructures else sentence.span.end
    most = len(sentence.text[: start - sentence.span.start].split())
    old, new = _difference(sentence.text, text_of(rewrite_sentence(article, sentence, edits)), most)
    return new, f'write "{new}" for "{old}"' if old and new else f'add "{new}"' if new else f'leave out "{old}"'


def _difference(before: str, after: str, most_skipped: int) -> tuple[str, str]:
    """The words between what the two have alike at either end. A new capital or a lost comma is no difference."""
    old, new = before.split(), after.split()
    old_keys, new_keys = ([word.lower().strip(_MARKS) for word in words] for words in (old, new))
    start = min(most_skipped, _alike(old_keys, new_keys))
    end = _alike(old_keys[start:][::-1], new_keys[start:][::-1])
    return " ".join(old[start : len(old) - end]).strip(_MARKS), " ".join(new[start : len(new) - end]).strip(_MARKS)


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))
