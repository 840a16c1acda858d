"""The fact check on each group of edits."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from framing.analysis.article import Article
from framing.document.model import Span
from framing.facts.compare import compare
from framing.facts.context import Context, Index, index_of
from framing.facts.pairing import Side
from framing.facts.terms import read_line
from framing.facts.vocabulary import vocabulary_of
from framing.parse.reader import Reader
from framing.parse.tree import Sentence


class Trial(NamedTuple):
    """The sentences that one group changes, and what it makes of each."""

    sentences: Sequence[Sentence]
    rewrites: Sequence[str]
    restructures: bool
    dropped_agent: str | None
    loses: Sequence[Span] = ()
    writes: Sequence[str] = ()


def check_trials(trials: Sequence[Trial], article: Article, reader: Reader) -> list[str | None]:
    """For each trial, the first fact that it breaks, in plain words, or None."""
    texts = list(dict.fromkeys(text for trial in trials if trial.restructures for text in trial.rewrites))
    parsed = dict(zip(texts, reader.read_sentences(texts), strict=True)) if texts else {}

    @cache
    def index() -> Index:
        return index_of(read_line(sentence, vocabulary_of(article.book)) for sentence in article.sentences)

    return [
        _fault(
            trial, [parsed[text] for text in trial.rewrites] if trial.restructures else trial.rewrites, article, index
        )
        for trial in trials
    ]


def _fault(
    trial: Trial, rewrites: Sequence[Sentence | str], article: Article, index: Callable[[], Index]
) -> str | None:
    vocabulary = vocabulary_of(article.book)
    before = [read_line(sentence, vocabulary) for sentence in trial.sentences]
    after = [read_line(rewrite, vocabulary) for rewrite in rewrites]
    old = Side(before, Context(article, index))
    new = Side(after, Context(article, index, trial.sentences, after))
    findings = compare(old, new, vocabulary, trial.dropped_agent, trial.loses, trial.writes).findings
    # Which other words may go is for the rule that removes them to say.
    return next((finding.message for finding in findings if finding.fails and finding.kind != "detail"), None)
