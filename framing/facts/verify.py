"""`verify`: whether a rewrite, whoever made it, kept the facts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from framing.analysis.article import Article
from framing.facts.alignment import align
from framing.facts.compare import compare
from framing.facts.context import Concordance, Context
from framing.facts.details import check_trades_between
from framing.facts.findings import Excerpt, Finding
from framing.facts.headlines import check_dropped, check_headline, headlines_of
from framing.facts.pairing import Side, cite
from framing.facts.terms import CONTENT, Line
from framing.facts.vocabulary import vocabulary_of
from framing.version import RESULT_FORMAT


@dataclass(frozen=True)
class Verdict:
    # Those that fail come first, each part in the order of the text.
    findings: list[Finding]
    signature: str

    @property
    def preserved(self) -> bool:
        return not any(finding.fails for finding in self.findings)

    def to_dict(self) -> dict[str, Any]:
        return {
            "format_version": RESULT_FORMAT,
            "preserved": self.preserved,
            "findings": [finding.to_dict() for finding in self.findings],
            "signature": self.signature,
        }


def verify_rewrite(original: Article, rewrite: Article, signature: str) -> Verdict:
    before, after = Concordance(original), Concordance(rewrite)
    findings, judged = _headlines(before, after)
    pairings = []
    rest = [[line for line in text.lines if line not in judged] for text in (before, after)]
    for old, new in align(rest[0], rest[1], vocabulary_of(original.book)):
        if old and new:
            pairings.append(compare(Side(old, Context(before)), Side(new, Context(after))))
        else:
            findings += _whole_sentences(old, new)
    check_trades_between(pairings)
    findings += (finding for pairing in pairings for finding in pairing.findings)
    return Verdict(
        sorted(dict.fromkeys(findings), key=lambda finding: (not finding.fails, _position(finding))), signature
    )


def _headlines(before: Concordance, after: Concordance) -> tuple[list[Finding], set[Line]]:
    """The findings on a headline that is new or gone, and the lines that need no more checking."""
    old, new = headlines_of(before), headlines_of(after)
    if not before.lines or not after.lines or len(old) == len(before.lines) or not (old or new):
        return [], set()
    first = _block_at(after.lines, 0)
    if not new and not first[-1].text.rstrip("\"”’'").endswith("."):
        new = first
    # What is a headline in one text may pass for a paragraph in the other.
    reworded = _compared(old or _block_at(before.lines, 0), new or first, before, after)
    if _passes(reworded):
        return [], set()
    findings = _unsupported(new, before, after) if new else []
    if findings and reworded:
        return [], set()
    below, repeat = _block_at(after.lines, len(new)), _block_at(before.lines, len(old))
    if old and (not _passes(_compared(old, below, before, after)) or _passes(_compared(repeat, below, before, after))):
        return findings + [found for line in old for found in check_dropped(line, after)], {*old, *new}
    return findings, set(new)


def _unsupported(headline: Sequence[Line], before: Concordance, after: Concordance) -> list[Finding]:
    """It may also be cut from the rewrite's own body, which is checked apart."""
    start, end = headline[0].place.block.span
    text, body = after.article.text[start:end], [line for line in after.lines if line not in headline]
    findings = check_headline(text, start, before, before.lines)
    return findings if findings and check_headline(text, start, after, body) else []


def _block_at(lines: Sequence[Line], index: int) -> list[Line]:
    return list(takewhile(lambda line: line.place.block is lines[index].place.block, lines[index:]))


def _compared(old: list[Line], new: list[Line], before: Concordance, after: Concordance) -> list[Finding] | None:
    if not new or not _are_alike(old, new):
        return None
    sides = (Side([line.unpaired() for line in lines], Context(text)) for lines, text in ((old, before), (new, after)))
    return compare(next(sides), next(sides)).findings


def _are_alike(old: Sequence[Line], new: Sequence[Line]) -> bool:
    mine, theirs = ({term.key for line in lines for term in line.terms if term.sort in CONTENT} for lines in (old, new))
    return 2 * len(mine & theirs) >= max(len(mine), len(theirs))


def _passes(findings: list[Finding] | None) -> bool:
    return findings is not None and not any(finding.fails for finding in findings)


def _whole_sentences(lost: Sequence[Line], added: Sequence[Line]) -> Iterator[Finding]:
    for line in lost:
        message = f"the sentence {cite(line.text)} was dropped"
        yield Finding("sentence", "lost", True, message, Excerpt(line.text, *line.span), None)
    for line in added:
        message = f"the sentence {cite(line.text)} was added"
        yield Finding("sentence", "added", True, message, None, Excerpt(line.text, *line.span))


def _position(finding: Finding) -> int:
    excerpt = finding.original or finding.rewrite
    return excerpt.start if excerpt else 0
