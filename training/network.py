"""Trains the network in heads.py, with Adam and dropout. NumPy is enough at this size."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from helmbench.judges.offline.encoder import SIZE
from helmbench.judges.offline.heads import Features, Vector

DETECTORS, EPOCHS, BATCH, RATE, DECAY = 128, 18, 64, 3e-3, 0.05
TOKEN_DROPOUT, DETECTOR_DROPOUT = 0.3, 0.4
# A term is in few batches, so its weight needs longer steps.
SPARSE_RATE = 15


def train(
    found: Sequence[Features], terms: Any, truth: Vector, taught: Vector, seed: int
) -> dict[str, Vector]:
    """`terms` is a sparse matrix with a row for each line. `taught` is 0 where a label is unknown."""
    rng = np.random.default_rng(seed)
    labels, dense = truth.shape[1], np.stack([one.dense for one in found])
    start = {
        "detectors": rng.normal(0, 0.05, (SIZE, DETECTORS)),
        "floor": np.zeros(DETECTORS),
        "fired": rng.normal(0, 0.02, (DETECTORS, labels)),
        "dense": np.zeros((dense.shape[1], labels)),
        "sparse": np.zeros((terms.shape[1], labels)),
        "bias": np.log((truth * taught).sum(axis=0) / taught.sum(axis=0)),
    }
    w = {name: array.astype(np.float32) for name, array in start.items()}
    mean, square = ({name: np.zeros_like(array) for name, array in w.items()} for _ in range(2))

    def dropout(rate: float, *shape: int) -> Vector:
        return ((rng.random(shape) > rate) / (1 - rate)).astype(np.float32)

    lengths = np.array([len(one.tokens) for one in found])
    batches = []
    for _ in range(EPOCHS):
        # Lines of about one length share a batch, so that little of it is padding.
        alike = np.array_split(np.argsort(lengths * rng.uniform(0.7, 1.3, len(found))), len(found) // BATCH)
        batches += [alike[i] for i in rng.permutation(len(alike))]
    for step, rows in enumerate(batches):
        # Padding by repetition leaves every maximum as it is.
        tokens = np.stack([found[i].tokens[np.arange(lengths[rows].max()) % lengths[i]] for i in rows])
        flat = (tokens * dropout(TOKEN_DROPOUT, len(rows), 1, SIZE)).reshape(-1, SIZE)
        matches = (flat @ w["detectors"]).reshape(len(rows), -1, DETECTORS)
        best = matches.max(axis=1) + w["floor"]
        gate = (best > 0) * dropout(DETECTOR_DROPOUT, *best.shape)
        inputs = {"fired": best * gate, "dense": dense[rows], "sparse": terms[rows]}
        logits = sum(x @ w[name] for name, x in inputs.items()) + w["bias"]
        error = ((1 + np.tanh(logits / 2)) / 2 - truth[rows]) * taught[rows] / len(rows)
        blame, by_token = error @ w["fired"].T * gate, np.zeros_like(matches)
        np.put_along_axis(by_token, matches.argmax(axis=1)[:, None], blame[:, None], axis=1)
        slopes = {name: x.T @ error for name, x in inputs.items()} | {
            "detectors": flat.T @ by_token.reshape(-1, DETECTORS),
            "floor": blame.sum(axis=0),
            "bias": error.sum(axis=0),
        }
        rate = RATE * min(1, (step + 1) / 30) * (1 - step / len(batches))
        for name, slope in slopes.items():
            mean[name] += 0.1 * (slope - mean[name])
            square[name] += 0.01 * (slope**2 - square[name])
            speed, damping = (SPARSE_RATE, 1e-4) if name == "sparse" else (1, 1e-6)
            decay = DECAY * w[name] if slope.ndim > 1 else 0
            w[name] -= rate * speed * (mean[name] / (np.sqrt(square[name]) + damping) + decay)
    return w


def merge(networks: Sequence[dict[str, Vector]]) -> dict[str, Vector]:
    """One network whose logits are the mean of theirs."""
    merged = {name: np.mean([w[name] for w in networks], axis=0) for name in ("dense", "sparse", "bias")}
    return merged | {
        "detectors": np.hstack([w["detectors"] for w in networks]),
        "floor": np.hstack([w["floor"] for w in networks]),
        "fired": np.vstack([w["fired"] for w in networks]) / np.float32(len(networks)),
    }
