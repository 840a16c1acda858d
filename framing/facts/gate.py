"""The fact check on each group of edits."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from framing.analysis.article import Article
from framing.document.edits import Retitle
from framing.document.model import Span
from framing.facts.compare import Trial, compare
from framing.facts.context import Concordance, Context
from framing.facts.findings import Finding
from framing.facts.headlines import check_dropped, check_headline, headlines_of
from framing.facts.pairing import Side
from framing.facts.terms import read_line
from framing.parse.reader import Reader
from framing.parse.tree import Sentence

# The groups of one article come in several calls.
_concordance = lru_cache(maxsize=1)(Concordance)


def check_trials(trials: Sequence[Trial], article: Article, reader: Reader) -> list[str | None]:
    """For each trial, the first fact that it breaks, in plain words, or None."""
    texts = list(dict.fromkeys(text for trial in trials if trial.restructures for text in trial.rewrites))
    parsed = dict(zip(texts, reader.read_sentences(texts), strict=True)) if texts else {}

    faults = (_faults(trial, parsed if trial.restructures else {}, article) for trial in trials)
    return [next((finding.message for finding in found), None) for found in faults]


def headline_fault(title: Retitle, article: Article) -> str | None:
    """Why this headline cannot stand in for the article's own, or None."""
    text = _concordance(article)
    faults = check_headline(title.text, 0, text, text.lines)
    if not faults and not title.keeps_old and holds_own_fact(article, title.span, title.text):
        return "the old headline has a fact that the body lacks"
    return next((finding.message for finding in faults), None)


def holds_own_fact(article: Article, headline: Span, new: str = "", or_word: bool = False) -> bool:
    """Whether a fact would go with the headline if the `new` one took its place; or even a word that the body lacks."""
    text, kept = _concordance(article), [read_line(new, article, article.sentences[0])]
    lines = (line for line in headlines_of(text) if headline.contains(line.span))
    return any(finding.fails or or_word for line in lines for finding in check_dropped(line, text, kept))


def _faults(trial: Trial, parsed: Mapping[str, Sentence], article: Article) -> Iterator[Finding]:
    places = zip(trial.rewrites, trial.sentences, strict=True)
    after = [read_line(parsed.get(text, text), article, place) for text, place in places]
    old, new = Context(_concordance(article)), Context(_concordance(article), trial.sentences, after)
    for line in after:
        sides = Side([read_line(line.place, article)], old), Side([line], new)
        findings = compare(*sides, trial).findings
        yield from (finding for finding in findings if finding.fails)
