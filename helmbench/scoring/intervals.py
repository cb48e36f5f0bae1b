"""Rates with 95% intervals that respect clustering, and stay honest when failures are rare."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

Floats = NDArray[np.float64]
Interval = tuple[float, float]
TAIL = 0.025
ENOUGH_CLUSTERS = 5


def codes(clusters: Sequence[Hashable]) -> NDArray[np.intp]:
    """Each cluster as a number from 0."""
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(cluster, len(numbers)) for cluster in clusters], np.intp)


def t_quantile(degrees: float) -> float:
    return float(special.stdtrit(degrees, 1 - TAIL))


@dataclass(frozen=True)
class Share:
    """A mean of values from 0 to 1, and how many independent observations it is worth."""

    mean: float
    worth: float

    def bounds(self, levels: Floats) -> tuple[Floats, Floats]:
        """Quantiles of the two Beta distributions behind a Clopper-Pearson interval."""
        hits, misses = self.mean * self.worth, (1 - self.mean) * self.worth
        low = special.betaincinv(hits, misses + 1, levels) if hits > 1e-9 else np.zeros_like(levels)
        high = special.betaincinv(hits + 1, misses, levels) if misses > 1e-9 else np.ones_like(levels)
        return low, high

    @property
    def interval(self) -> Interval:
        low, high = self.bounds(np.array([TAIL, 1 - TAIL]))
        return float(low[0]), float(high[1])


def share(
    values: Sequence[float], clusters: Sequence[Hashable], weights: Sequence[float] | None = None
) -> Share:
    """Korn and Graubard's method: an exact interval on the effective sample size."""
    y, cluster = np.asarray(values, float), codes(clusters)
    w = np.ones(len(y)) if weights is None else np.asarray(weights, float)
    w = w / w.sum()
    mean, count = float(np.clip(w @ y, 0, 1)), int(cluster.max()) + 1
    as_clusters, as_items = 1 / (np.bincount(cluster, w) ** 2).sum(), 1 / (w**2).sum()
    # A few failures cannot show how they cluster, so some correlation is assumed until there are more.
    assumed = 0.5 / (1 + min(y.sum(), len(y) - y.sum()))
    worth = as_items / (1 + (as_items / as_clusters - 1) * assumed)
    if count == 1:
        return Share(mean, 1.0)
    variance = (np.bincount(cluster, w * (y - mean)) ** 2).sum() * count / (count - 1)
    if variance > 1e-12:
        worth = min(worth, mean * (1 - mean) / variance)
    worth *= (t_quantile(len(y) - 1) / t_quantile(count - 1)) ** 2
    return Share(mean, float(max(worth, as_clusters)))


def product_interval(shares: Sequence[Share]) -> Interval:
    """For the product of independent shares, by melding their intervals."""
    if len(shares) == 1:
        return shares[0].interval
    levels = (np.arange(400) + 0.5) / 400
    (low_a, high_a), (low_b, high_b) = (one.bounds(levels) for one in shares)
    low, high = np.outer(low_a, low_b), np.outer(high_a, high_b)
    return float(np.quantile(low, TAIL)), float(np.quantile(high, 1 - TAIL))


@dataclass(frozen=True)
class Rate:
    rate: float | None
    interval: Interval | None
    count: float
    of: int
    """How many were scored."""
    unscored: int
    range: Interval
    """The rate if none, or all, of the unscored were counted."""
    clusters: int
    too_few: bool


def rate(values: Sequence[float | None], clusters: Sequence[Hashable]) -> Rate:
    """None stands for a value that could not be scored."""
    known = [float(value) for value in values if value is not None]
    groups = [cluster for value, cluster in zip(values, clusters, strict=True) if value is not None]
    found = share(known, groups) if known else None
    count, unscored, distinct = sum(known), len(values) - len(known), len(set(groups))
    extremes = (count / len(values), (count + unscored) / len(values)) if values else (0.0, 1.0)
    return Rate(
        rate=count / len(known) if known else None,
        interval=found.interval if found else None,
        count=count,
        of=len(known),
        unscored=unscored,
        range=extremes,
        clusters=distinct,
        too_few=distinct < ENOUGH_CLUSTERS,
    )


def difference_variance(
    differences: Sequence[float], clusters: Sequence[Hashable], weights: Sequence[float]
) -> tuple[float, float, int]:
    """The weighted mean of paired differences, its variance by cluster, and the number of clusters."""
    d, cluster = np.asarray(differences, float), codes(clusters)
    w = np.asarray(weights, float) / sum(weights)
    mean, count = float(w @ d), int(cluster.max()) + 1
    spread = (np.bincount(cluster, w * (d - mean)) ** 2).sum() * count / max(count - 1, 1)
    # Pairs that all agree do not show that the next would, so one unseen changed pair is allowed for.
    return mean, float(spread + (w**2).sum() ** 2), count


def paired_interval(differences: Sequence[float], clusters: Sequence[Hashable]) -> tuple[float, Interval]:
    mean, variance, count = difference_variance(differences, clusters, [1.0] * len(differences))
    reach = t_quantile(count - 1) * variance**0.5 if count > 1 else 2.0
    return mean, (max(mean - reach, -1.0), min(mean + reach, 1.0))
