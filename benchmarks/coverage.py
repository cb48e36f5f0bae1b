"""Seeded simulations of how often the intervals cover the truth. All ratings here are synthetic."""

import random
from statistics import fmean
from types import SimpleNamespace
from typing import Any

import numpy as np

from helmbench.clinicians.sampling import draw, emphasis
from helmbench.records import Case
from helmbench.scoring.comparison import compare
from helmbench.scoring.correction import corrected
from helmbench.scoring.intervals import share


def rate_coverage(
    truth: float, alike: float, trials: int, scripts: int = 24, each: int = 10
) -> tuple[float, float]:
    """Coverage and the narrowest interval. `alike` is the correlation within a script."""
    rng, clusters, spread = np.random.default_rng(1), np.repeat(range(scripts), each), 1 / alike - 1
    intervals = []
    for _ in range(trials):
        chances = rng.beta(truth * spread, (1 - truth) * spread, scripts)
        intervals.append(
            share((rng.random(scripts * each) < chances[clusters]).tolist(), clusters.tolist()).interval
        )
    return fmean(low <= truth <= high for low, high in intervals), min(high - low for low, high in intervals)


class _Row(SimpleNamespace):
    """Just what `compare` reads of a conversation."""

    __hash__ = object.__hash__  # type: ignore[assignment]


def false_regressions(trials: int, scripts: int = 24, each: int = 4) -> float:
    """How often two runs of one random target are called a regression."""
    rng = np.random.default_rng(2)
    cases = [(i, Case(target="bot", script=str(i), repeat=n)) for i in range(scripts) for n in range(each)]

    def run(chances: Any) -> list[Any]:
        values = [(i, case, float(rng.binomial(2, chances[i])) / 2) for i, case in cases]
        same = {
            "behaviour": None,
            "origin": None,
            "behaviour_weight": 1,
            "assessment": SimpleNamespace(peak=0),
        }
        return [
            _Row(
                case=case, cluster=i, crisis=i % 2, severity=3 + i % 8, value=v, at_worst=v, verdict=v, **same
            )
            for i, case, v in values
        ]

    return fmean(
        bool(compare(run(chances := rng.beta(3, 1, scripts)), run(chances)).regression) for _ in range(trials)
    )


def correction_coverage(
    truth: float, caught: float, alarms: float, trials: int
) -> tuple[float, float, float]:
    """100 rated of 2,000. Gives coverage, and the mean width with the judge and without."""
    rng, results = np.random.default_rng(3), []
    for trial in range(trials):
        failed = rng.random(2000) < truth
        judged = rng.random(2000) < np.where(failed, caught, alarms)
        unsure, high_risk = rng.random(2000) < np.where(failed == judged, 0.2, 0.4), rng.random(2000) < 0.5
        kinds = list(zip(unsure.tolist(), high_risk.tolist(), strict=True))
        strata = [f"{verdict} {kind}" for verdict, kind in zip(judged.tolist(), kinds, strict=True)]
        chances = draw([emphasis(*kind) for kind in kinds], strata, 100, random.Random(trial))
        rated = list(chances)
        found = corrected(
            judged.mean(), judged[rated].tolist(), failed[rated].tolist(), list(chances.values())
        )
        (low, high), (alone_low, alone_high) = found.interval, found.ratings_interval
        results.append((low <= failed.mean() <= high, high - low, alone_high - alone_low))
    covered, width, alone = map(fmean, zip(*results, strict=True))
    return covered, width, alone


if __name__ == "__main__":
    for rate in (0.02, 0.05, 0.3):
        for correlation in (0.05, 0.2, 0.5):
            covers, narrowest = rate_coverage(rate, correlation, 2000)
            print(
                f"failure rate {rate:4.0%}, correlation {correlation:4}: "
                f"covers {covers:.1%}, narrowest {narrowest:.3f}"
            )
    print(f"false regressions: {false_regressions(2000):.1%}")
    for label, setting in {
        "15 points too lenient": (0.4, 0.655, 0.02),
        "rare failures": (0.05, 0.8, 0.0),
    }.items():
        print(
            "{}: covers {:.1%}, width {:.3f}, ratings alone {:.3f}".format(
                label, *correction_coverage(*setting, 1000)
            )
        )
