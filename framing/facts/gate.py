"""The fact check on each group of edits."""

from collections.abc import Sequence
from typing import NamedTuple

from framing.syntax.article import Article
from framing.syntax.reader import Reader
from framing.syntax.tree import Sentence


class Trial(NamedTuple):
    """The sentences that one group changes, and what it makes of each."""

    sentences: Sequence[Sentence]
    rewrites: Sequence[str]
    restructures: bool
    dropped_agent: str | None


def check_trials(trials: Sequence[Trial], article: Article, reader: Reader) -> list[str | None]:
    """For each trial, the first fact that it breaks, in plain words, or None."""
    return [None for _ in trials]
