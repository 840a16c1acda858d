"""Likeness to references: exact match, BLEU, chrF and SARI, as counts for each item that add up over a corpus."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

import numpy as np
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from framing.evaluation.bootstrap import Floats
from framing.evaluation.pairs.measures import Measure, measure_of
from framing.evaluation.pairs.passages import Outputs, Passage
from framing.evaluation.words import words

_ORDER = 4
_CHRF_BETA = 2
_TOKENIZE: Callable[[str], str] = Tokenizer13a()  # type: ignore[no-untyped-call]
Grams = list[Counter[tuple[str, ...]]]


class ReferenceScorer:
    """Reads the references once, for all systems. At least one passage must have some."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages
        self._scored = [at for at, passage in enumerate(passages) if passage.references]
        streams = list(zip_longest(*(passages[at].references for at in self._scored)))
        # `force` only silences a warning about text that looks tokenized.
        self._metrics = {"bleu": BLEU(references=streams, force=True), "chrf": CHRF(references=streams)}
        self._sari = {at: _SariItem(passages[at].text, passages[at].references) for at in self._scored}
        self.signatures = {name: str(metric.get_signature()) for name, metric in self._metrics.items()}
        self.signatures["sari"] = f"corpus|case:lc|tok:13a|order:{_ORDER}|del:f1"

    def measures(self, outputs: Outputs) -> dict[str, Measure]:
        given = {at: text for at in self._scored if (text := outputs[at]) is not None}
        counts = {}
        for name, metric in self._metrics.items():
            # sacreBLEU's own significance tests resample these.
            rows = metric._extract_corpus_statistics([given.get(at, "") for at in self._scored], None)
            counts[name] = {at: row for at, row in zip(self._scored, rows, strict=True) if at in given}
        exact = {at: (words(text) in map(words, self._passages[at].references), 1) for at, text in given.items()}
        size = len(outputs)
        return {
            "exact": measure_of(size, exact),
            "bleu": measure_of(size, counts["bleu"], _bleu, partial(_bleu, effective_order=True)),
            "chrf": measure_of(size, counts["chrf"], _chrf),
            "sari": measure_of(size, {at: self._sari[at].counts(text) for at, text in given.items()}, _sari),
        }


# The formulas take a row of sums for each replicate: sacreBLEU's own would take a second for every row of a table.


def _bleu(sums: Floats, effective_order: bool = False) -> Floats:
    """Columns: the output's length, the reference's, the matching n-grams of each order, and all of them."""
    length, wanted, correct, total = sums[:, 0], sums[:, 1], sums[:, 2 : 2 + _ORDER], sums[:, 2 + _ORDER :]
    smoothed = np.where(correct > 0, correct, 0.5 ** np.cumsum(correct == 0, axis=1))
    logs = np.where(total > 0, np.log(smoothed / np.maximum(total, 1)), 0.0)
    orders = (total > 0).sum(axis=1)
    brevity = np.minimum(0.0, 1 - wanted / np.maximum(length, 1))
    score = 100 * np.exp(brevity + logs.sum(axis=1) / np.maximum(orders, 1))
    return np.where(correct.any(axis=1) & (effective_order | (orders == _ORDER)), score, 0.0)


def _chrf(sums: Floats) -> Floats:
    """Columns, for each order: the output's n-grams, the reference's, and those that match."""
    own, wanted, matching = sums[:, ::3], sums[:, 1::3], sums[:, 2::3]
    orders = np.maximum(((own > 0) & (wanted > 0)).sum(axis=1), 1)
    precision, recall = ((matching / np.maximum(total, 1)).sum(axis=1) / orders for total in (own, wanted))
    weight = _CHRF_BETA**2
    return np.asarray(100 * (1 + weight) * precision * recall / np.maximum(weight * precision + recall, 1e-300))


def _sari(sums: Floats) -> Floats:
    """Columns: the two terms of each F1. Where nothing was to be done and nothing was, the F1 is 1."""
    earned, out_of = sums[:, ::2], sums[:, 1::2]
    return np.asarray(100 * np.where(out_of > 0, earned / np.maximum(out_of, 1), 1.0).mean(axis=1))


def _grams(text: str, times: int = 1) -> Grams:
    tokens = _TOKENIZE(text.lower()).split()
    return [
        Counter(list(zip(*(tokens[at:] for at in range(order)), strict=False)) * times)
        for order in range(1, _ORDER + 1)
    ]


class _SariItem:
    """The source and the output count once for each reference, so that an n-gram weighs as many as have it."""

    def __init__(self, source: str, references: Sequence[str]) -> None:
        self._source, self._references = source, references
        self._known: dict[str, list[int]] = {}

    def counts(self, output: str) -> list[int]:
        if output not in self._known:
            times = len(self._references)
            wanted, *others = map(_grams, self._references)
            for other in others:
                wanted = [ours + theirs for ours, theirs in zip(wanted, other, strict=True)]
            orders = map(_operations, _grams(self._source, times), _grams(output, times), wanted)
            self._known[output] = [term for terms in orders for term in terms]
        return self._known[output]


def _operations(*counters: Counter[tuple[str, ...]]) -> list[int]:
    """For adding, keeping and deleting: twice the n-grams rightly so treated, and the output's plus the references'."""
    source, output, wanted = counters
    added, to_add = output.keys() - source.keys(), wanted.keys() - source.keys()
    kept = to_keep = rightly_kept = 0
    for gram, count in source.items():
        ours, theirs = min(count, output.get(gram, 0)), min(count, wanted.get(gram, 0))
        kept, to_keep, rightly_kept = kept + ours, to_keep + theirs, rightly_kept + min(ours, theirs)
    total = source.total()
    rightly_deleted = total - kept - to_keep + rightly_kept
    return [
        *(2 * len(added & to_add), len(added) + len(to_add)),
        *(2 * rightly_kept, kept + to_keep),
        *(2 * rightly_deleted, 2 * total - kept - to_keep),
    ]
