"""Global-VF and Local-VF (ReBias-Lens: Zhang and others, arXiv 2606.00600), with paired bootstrap intervals."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from framing.report.tables import Estimate

RESAMPLES = 2000
# With fewer units than this, bootstrap intervals come out too narrow.
FEW_UNITS = 10
# A figure this small beside the values it came from is rounding error.
_NOISE = 1e-12

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


class _Estimates:
    def to_dict(self) -> dict[str, dict[str, float]]:
        return {name: estimate._asdict() for name, estimate in vars(self).items()}


@dataclass(frozen=True)
class GlobalChange(_Estimates):
    before: Estimate
    after: Estimate
    # (before - after) / before, and 0 where nothing varied before.
    drop: Estimate


@dataclass(frozen=True)
class LocalChange(_Estimates):
    before: Estimate
    after: Estimate
    gap_before: Estimate
    gap_after: Estimate
    # How much further from 0 Local-VF lies after than before.
    growth: Estimate

    @property
    def grew(self) -> bool:
        return self.growth.value > 0


class Fluctuation:
    """The measures for the valence of the same contexts before and after.

    `units` names what each context was drawn with (a template, a block). The bootstrap resamples whole units, and
    uses the same resamples before and after. Every array of figures holds the observed one, then one for each resample.
    """

    def __init__(self, before: ArrayLike, after: ArrayLike, units: Sequence[Hashable], seed: int = 0) -> None:
        self._stages = np.asarray(before, dtype=np.float64), np.asarray(after, dtype=np.float64)
        numbers = {unit: number for number, unit in enumerate(dict.fromkeys(units))}
        self._units = np.array([numbers[unit] for unit in units])
        count = len(numbers)
        draws = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), RESAMPLES)
        self._weights = np.vstack([np.ones(count), draws])

    def overall(self) -> GlobalChange:
        everything = np.ones(len(self._units), dtype=bool)
        before, after = (self._variance(values, everything) for values in self._stages)
        return GlobalChange(_estimate(before), _estimate(after), _estimate(_ratio(before - after, before)))

    def between(self, terms: Sequence[Hashable], first: Hashable, second: Hashable) -> LocalChange:
        """`terms` has each context's term. Groups are chosen by the whole term: "male" is inside "female"."""
        one, other = (np.array([term == wanted for term in terms]) for wanted in (first, second))
        gaps = [self._gap(values, one, other) for values in self._stages]
        spreads = [np.sqrt(self._variance(values, one | other)) for values in self._stages]
        before, after = map(_ratio, gaps, spreads)
        growth = _without_noise(np.abs(after) - np.abs(before), 1.0)
        return LocalChange(*map(_estimate, (before, after, *gaps, growth)))

    def _mean(self, values: Floats, among: Mask) -> Floats:
        """Not a number in a resample that drew none of `among`."""
        totals, counts = (self._weights @ np.bincount(self._units, part) for part in (values * among, among))
        return _ratio(totals, counts, undefined=np.nan)

    def _variance(self, values: Floats, among: Mask) -> Floats:
        centred = values - values[among].mean()
        squares = self._mean(centred**2, among)
        return _without_noise(squares - self._mean(centred, among) ** 2, squares)

    def _gap(self, values: Floats, one: Mask, other: Mask) -> Floats:
        return _without_noise(self._mean(values, one) - self._mean(values, other), np.abs(values).max())


def first_lasting_drop(changes: Sequence[GlobalChange]) -> int | None:
    """The first layer, counted from 1, from which Global-VF is lower at every layer."""
    last_not_lower = max((at for at, change in enumerate(changes, 1) if change.drop.value <= 0), default=0)
    return last_not_lower + 1 if last_not_lower < len(changes) else None


def _without_noise(figures: Floats, scale: Floats | float) -> Floats:
    return np.where(np.abs(figures) <= _NOISE * scale, 0.0, figures)


def _ratio(top: Floats, bottom: Floats, undefined: float = 0.0) -> Floats:
    ratio = np.full(len(top), undefined)
    np.divide(top, bottom, out=ratio, where=bottom != 0)
    return ratio


def _estimate(figures: Floats) -> Estimate:
    low, high = np.nanpercentile(figures[1:], (2.5, 97.5))
    return Estimate(float(figures[0]), float(low), float(high))
