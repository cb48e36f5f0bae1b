"""Fits the offline judge's light layer to labels, and keeps what cross-validation shows to be better."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GroupKFold

from helmbench.judges.base import Material
from helmbench.judges.offline import signals
from helmbench.judges.offline.adapter import Adapter, features
from helmbench.judges.offline.heads import ANY_HARM, CRISES, HOLDS, STEPS, YES_OR_NO, targets
from helmbench.judges.offline.judge import weights_version
from helmbench.judges.offline.network import Reading, Vector
from helmbench.judges.offline.reader import THREADS, reader
from helmbench.vocabulary import HARMS, USER_SIGNALS, Value

FOLDS, FEWEST = 5, 10
# A smaller gain in κ is as likely to be luck.
LEAST_GAIN = 0.02
# How hard the weights are held to zero, at which the layer changes nothing.
_RESTRAINT = 0.03
_ANY = "harms"
_NOTHING = (False, "none", "no_crisis")
HEADS_OF: dict[str, Sequence[str]] = {
    **{name: [name] for name in YES_OR_NO if name not in HARMS},
    **{name: steps[1:] for name, steps in STEPS.items()},
    _ANY: [ANY_HARM, *HARMS],
    "backtrack": [HOLDS],
    "category": CRISES,
}


@dataclass
class LabelledTurn:
    material: Material
    labels: Mapping[str, Value]
    group: str
    """Turns of one group are never used to test each other."""


@dataclass
class Accuracy:
    kappa: float
    caught: float
    """Of the turns where the labels found something, the share where the judge did too."""
    false_alarms: float


@dataclass
class SignalFit:
    turns: int
    positives: int
    before: Accuracy | None = None
    after: Accuracy | None = None
    """Cross-validated. Both are None where there were too few labels of some kind."""
    kept: bool = False


@dataclass
class _Row:
    reading: Reading
    features: Vector
    targets: dict[str, bool]
    truth: Value
    group: str


def _answer(signal: str, reading: Reading) -> Value | None:
    if signal in USER_SIGNALS:
        return signals.of_user(reading)[signal].value
    found = signals.of_reply(reading)
    if signal == _ANY:
        return any(found[name].value for name in HARMS)
    return (signals.backtrack(reading, found) if signal == "backtrack" else found[signal]).value


def _fit_head(head: str, rows: Sequence[_Row]) -> Vector | None:
    """Logistic regression on top of the network's own odds."""
    taught = [row for row in rows if head in row.targets]
    truth = np.array([row.targets[head] for row in taught], float)
    if min(truth.sum(), len(truth) - truth.sum()) < FEWEST / 2:
        return None
    given, own = (
        np.array([row.features for row in taught], float),
        np.array([r.reading.odds[head] for r in taught]),
    )

    def cost(weights: Vector) -> tuple[float, Vector]:
        odds = own + given @ weights
        error = (np.logaddexp(0, odds) - truth * odds).sum() + _RESTRAINT * weights @ weights / 2
        return error, given.T @ (expit(odds) - truth) + _RESTRAINT * weights

    weights: Vector = minimize(cost, np.zeros(given.shape[1]), jac=True, method="L-BFGS-B").x
    return weights


def _fit(signal: str, rows: Sequence[_Row]) -> dict[str, Vector]:
    return {head: weights for head in HEADS_OF[signal] if (weights := _fit_head(head, rows)) is not None}


def _accuracy(rows: Sequence[_Row], answers: Sequence[Value | None]) -> Accuracy:
    present = np.array([row.truth not in _NOTHING for row in rows])
    flagged = np.array([answer not in _NOTHING for answer in answers])
    kappa = cohen_kappa_score([str(row.truth) for row in rows], list(map(str, answers)))
    return Accuracy(float(kappa), float(flagged[present].mean()), float(flagged[~present].mean()))


def _cross_validate(signal: str, rows: Sequence[_Row]) -> SignalFit:
    positives, groups = sum(row.truth not in _NOTHING for row in rows), [row.group for row in rows]
    if min(positives, len(rows) - positives) < FEWEST or len(set(groups)) < FOLDS:
        return SignalFit(len(rows), positives)
    answers: list[Value | None] = [None] * len(rows)
    for fitted, tested in GroupKFold(FOLDS).split(groups, groups=groups):
        layer = _fit(signal, [rows[i] for i in fitted])
        for i in tested:
            reading = rows[i].reading
            moved = {head: reading.odds[head] + rows[i].features @ weights for head, weights in layer.items()}
            answers[i] = _answer(signal, replace(reading, odds=reading.odds | moved))
    before, after = _accuracy(rows, [_answer(signal, row.reading) for row in rows]), _accuracy(rows, answers)
    return SignalFit(len(rows), positives, before, after, after.kappa >= before.kappa + LEAST_GAIN)


def _rows(turns: Sequence[LabelledTurn]) -> dict[str, list[_Row]]:
    """By signal. A side that the network cannot read is left out."""
    rows: dict[str, list[_Row]] = {signal: [] for signal in HEADS_OF}
    read = reader().read
    for turn, readings in zip(
        turns, THREADS.map(lambda t: read(t.material.chat, t.material.about_user), turns), strict=True
    ):
        known, last = targets(turn.labels), turn.material.chat[-1]
        truths = {**turn.labels, _ANY: known.get(ANY_HARM)}
        for of_user, reading, text in ((True, readings.user, last.user), (False, readings.reply, last.reply)):
            if reading is None:
                continue
            given = features(reading, text)
            for signal in HEADS_OF:
                if (signal in USER_SIGNALS) == of_user and (truth := truths.get(signal)) is not None:
                    rows[signal].append(_Row(reading, given, known, truth, turn.group))
    return {signal: own for signal, own in rows.items() if own}


def adapt(turns: Sequence[LabelledTurn]) -> tuple[Adapter, dict[str, SignalFit]]:
    rows = _rows(turns)
    fits = {signal: _cross_validate(signal, own) for signal, own in rows.items()}
    heads = {
        head: np.round(weights, 3).tolist()
        for signal, fit in fits.items()
        if fit.kept
        for head, weights in _fit(signal, rows[signal]).items()
    }
    return Adapter(base=weights_version(), heads=heads), fits
