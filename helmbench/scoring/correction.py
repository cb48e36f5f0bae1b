"""Prediction-powered inference: the judge's rate on everything, corrected by a rated sample."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from helmbench.scoring.intervals import Floats, Interval, Share, t_quantile

# With fewer disagreements than this in either direction, a normal interval covers too rarely.
_MANY = 10


@dataclass(frozen=True)
class Corrected:
    judge: float
    corrected: float
    interval: Interval
    ratings_alone: float
    ratings_interval: Interval
    rated: int
    exact: bool


def _weighted(values: Floats, w: Floats) -> Share:
    """A weighted share. It is worth fewer observations where the heavy items carry it."""
    mean, worth = float(np.clip(w @ values, 0, 1)), float(1 / (w**2).sum())
    variance = float((w**2 * (values - mean) ** 2).sum())
    return Share(mean, min(worth, mean * (1 - mean) / variance) if variance > 1e-12 else worth)


def corrected(
    base: float, sample_judged: Sequence[float], rated: Sequence[float], chances: Sequence[float]
) -> Corrected:
    """`base` is the judge's rate over everything. The rest cover the rated sample, with each one's chance.

    The interval is for this run's conversations, and takes the ratings as the truth.
    """
    truth, w = np.asarray(rated, float), 1 / np.asarray(chances, float)
    w /= w.sum()
    errors = truth - np.asarray(sample_judged, float)
    shift = float(w @ errors)
    exact = min((errors > 0).sum(), (errors < 0).sum()) < _MANY
    if exact:
        # Exact bounds on the judge's misses and on its false alarms, joined as Zou and Donner do.
        up, down = _weighted(np.maximum(errors, 0), w), _weighted(np.maximum(-errors, 0), w)
        below = np.hypot(up.mean - up.interval[0], down.interval[1] - down.mean)
        above = np.hypot(up.interval[1] - up.mean, down.mean - down.interval[0])
    else:
        error = ((w**2 * (errors - shift) ** 2).sum() * len(w) / (len(w) - 1)) ** 0.5
        below = above = t_quantile(1 / (w**2).sum() - 1) * error
    estimate, alone = float(np.clip(base + shift, 0, 1)), _weighted(truth, w)
    interval = (max(estimate - float(below), 0.0), min(estimate + float(above), 1.0))
    return Corrected(base, estimate, interval, alone.mean, alone.interval, len(w), bool(exact))
