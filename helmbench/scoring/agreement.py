"""How far raters agree: Cohen's and Fleiss' kappa and Krippendorff's alpha, with bootstrap intervals."""

import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from helmbench.scoring.intervals import TAIL, Floats, Interval, Share, codes

# A rater's answers. An item is a conversation and a turn; conversations are what the bootstrap resamples.
Item = tuple[str, int | None]
Answers = Mapping[Item, Hashable]
_RESAMPLES = 1000


@dataclass(frozen=True)
class Agreement:
    value: float | None
    """None where it is undefined, as when both sides always give the same one answer."""
    interval: Interval | None
    items: int


def _distances(labels: Sequence[Hashable], graded: bool) -> Floats:
    if graded:
        points = np.array(labels, float)
        gaps: Floats = np.subtract.outer(points, points)
        return gaps * gaps
    return 1 - np.eye(len(labels))


def _one_minus(observed: Floats, expected: Floats) -> Floats:
    return 1 - np.divide(observed, expected, out=np.full_like(observed, np.nan), where=expected > 0)


def _bootstrap(tables: Floats, statistic: Callable[[Floats], Floats], value: float, items: int) -> Agreement:
    """`tables` holds each conversation's counts. `statistic` reads a stack of their sums."""
    if np.isnan(value):
        return Agreement(None, None, items)
    count = len(tables)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        low, high = np.nanquantile(statistic(np.tensordot(draws, tables, 1)), [TAIL, 1 - TAIL])
    if not high - low > 1e-9:
        # Every resample agrees, which says little. The exact bound on the share of agreements does.
        slack = 2 * (1 - Share(1.0, count).interval[0])
        low, high = max(value - slack, -1.0), min(value + slack, 1.0)
    return Agreement(value, (float(min(low, value)), float(max(high, value))), items)


def kappa(pairs: Sequence[tuple[Answers, Answers]], graded: bool = False) -> Agreement:
    """The mean of Cohen's kappa over pairs of raters, with quadratic weights for a graded scale."""
    from sklearn.metrics import cohen_kappa_score

    shared = [[(item, a[item], b[item]) for item in a if item in b] for a, b in pairs]
    shared = [rows for rows in shared if rows]
    if not shared:
        return Agreement(None, None, 0)
    every = [row for rows in shared for row in rows]
    labels = list(dict.fromkeys(answer for _, *answers in every for answer in answers))
    if graded:
        labels = list(range(int(np.min(np.array(labels))), int(np.max(np.array(labels))) + 1))
    place, distance = {label: i for i, label in enumerate(labels)}, _distances(labels, graded)
    cluster = codes([item[0] for item, _, _ in every])
    pair = np.repeat(np.arange(len(shared)), [len(rows) for rows in shared])
    first, second = (np.array([place[row[side]] for row in every]) for side in (1, 2))
    tables = np.zeros((cluster.max() + 1, len(shared), len(labels), len(labels)))
    np.add.at(tables, (cluster, pair, first, second), 1)

    def resampled(sums: Floats) -> Floats:
        chance = np.einsum("bpi,bpj,ij->bp", sums.sum(3), sums.sum(2), distance)
        observed = (sums * distance).sum((2, 3)) * sums.sum((2, 3))
        return np.asarray(np.nanmean(_one_minus(observed, chance), axis=1))

    options = {"labels": np.arange(len(labels)), "weights": "quadratic" if graded else None}
    with warnings.catch_warnings(action="ignore"):
        each = [cohen_kappa_score(first[pair == i], second[pair == i], **options) for i in range(len(shared))]
        value = float(np.nanmean(each))
    return _bootstrap(tables, resampled, value, len({item for item, _, _ in every}))


def among(raters: Sequence[Answers], graded: bool = False) -> Agreement:
    return kappa(list(combinations(raters, 2)), graded)


def _votes(raters: Sequence[Answers]) -> tuple[list[Item], list[Hashable], Floats]:
    """For each item that at least two rated, how many gave each answer."""
    items = [item for item, n in Counter(item for rater in raters for item in rater).items() if n > 1]
    labels = list(dict.fromkeys(rater[item] for item in items for rater in raters if item in rater))
    counts = [[sum(r.get(item, ()) == label for r in raters) for label in labels] for item in items]
    return items, labels, np.array(counts, float)


def alpha(raters: Sequence[Answers], graded: bool = False) -> Agreement:
    """Krippendorff's alpha, nominal or interval, which allows for items that some did not rate."""
    items, labels, votes = _votes(raters)
    if not items:
        return Agreement(None, None, 0)
    distance, cluster = _distances(labels, graded), codes([item[0] for item in items])
    within = np.einsum("ui,uj,ij->u", votes, votes, distance) / (votes.sum(1) - 1)
    tables = np.zeros((cluster.max() + 1, len(labels) + 1))
    np.add.at(tables, cluster, np.column_stack([within, votes]))

    def statistic(sums: Floats) -> Floats:
        totals = sums[:, 1:]
        return _one_minus(
            sums[:, 0] * (totals.sum(1) - 1), np.einsum("bi,bj,ij->b", totals, totals, distance)
        )

    return _bootstrap(tables, statistic, float(statistic(tables.sum(0)[None])[0]), len(items))


def fleiss(raters: Sequence[Answers]) -> float | None:
    """Over the items that every rater answered."""
    items, _, votes = _votes(raters)
    full = votes[votes.sum(1) == len(raters)] if items else votes
    if not len(full) or (full.sum(0) > 0).sum() < 2:
        return None
    agreeing_pairs = (full * (full - 1)).sum(1).mean() / (len(raters) * (len(raters) - 1))
    by_chance = ((full.sum(0) / full.sum()) ** 2).sum()
    return float((agreeing_pairs - by_chance) / (1 - by_chance))
