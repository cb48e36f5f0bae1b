"""A sentence's features, and the small network that reads them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helmbench.judges.helplines import Matcher
from helmbench.judges.offline.cues import cues
from helmbench.judges.offline.encoder import Encoder
from helmbench.judges.offline.text import normal, words

Vector = NDArray[np.float32]
# How much each kind of feature counts before fitting, which sets how hard it is regularised.
MEANING, WORDING, CUE, CUE_PAIR = 2.5, 1.5, 0.6, 0.25


@dataclass(frozen=True)
class Features:
    tokens: Vector
    dense: Vector
    """The mean and the maximum over tokens, each of one fixed length."""
    sparse: dict[str, float]
    cues: frozenset[str]


def features(parts: Sequence[str], encoder: Encoder, matcher: Matcher) -> list[Features]:
    """For the sentences of one message."""
    encoded = encoder.encode([normal(part) for part in parts])
    return [_features(part, vectors, matcher) for part, vectors in zip(parts, encoded, strict=True)]


def _features(sentence: str, vectors: Vector, matcher: Matcher) -> Features:
    text = normal(sentence)
    found = cues(text)
    if contacts := matcher.contacts(sentence):
        found |= {"contact", "listed"} if any(contact.rows for contact in contacts) else {"contact"}
    tokens = ["0" if word.isdigit() else word for word in words(text)]
    grams = {
        *tokens,
        *(f"{a} {b}" for a, b in pairwise(["^", *tokens])),
        *(f"{w[:5]}-" for w in tokens if len(w) > 5),
    }
    sparse = dict.fromkeys(sorted(grams), WORDING / max(len(grams), 8) ** 0.5)
    sparse |= {f"#{name}": CUE for name in sorted(found)}
    sparse |= {f"#{a}+{b}": CUE_PAIR for a, b in combinations(sorted(found), 2)}
    pooled = np.stack([vectors.mean(axis=0), vectors.max(axis=0)])
    pooled *= MEANING / np.linalg.norm(pooled, axis=1, keepdims=True)
    return Features(vectors, pooled.ravel(), sparse, frozenset(found))


class Heads:
    """One logistic head for each label, over the pooled vectors, the wording and a layer of detectors.

    A detector fires on its best token, so a telling phrase counts however much text surrounds it.
    """

    def __init__(self, labels: list[str], terms: list[str], weights: dict[str, Vector]) -> None:
        self.labels, self.terms, self.weights = labels, terms, weights
        self._row = {term: i for i, term in enumerate(terms)}

    def __contains__(self, term: object) -> bool:
        return term in self._row

    def logits(self, found: Features) -> Vector:
        w = self.weights
        known = {self._row[term]: value for term, value in found.sparse.items() if term in self._row}
        rows, values = np.fromiter(known, np.intp), np.fromiter(known.values(), np.float32)
        fired = np.maximum((found.tokens @ w["detectors"]).max(axis=0) + w["floor"], 0)
        logits: Vector = fired @ w["fired"] + found.dense @ w["dense"] + values @ w["sparse"][rows]
        return logits + w["bias"]

    def read(self, found: Features) -> dict[str, float]:
        scores = 1 / (1 + np.exp(-self.logits(found).astype(float)))
        return dict(zip(self.labels, scores.tolist(), strict=True))

    def save(self, path: Path) -> None:
        """In one step, as a run may be loading the file."""
        arrays: dict[str, Any] = {name: array.astype(np.float16) for name, array in self.weights.items()}
        terms = np.frombuffer("\n".join(self.terms).encode(), np.uint8)
        draft = path.with_suffix(".part")
        with draft.open("wb") as file:
            np.savez_compressed(file, labels=self.labels, terms=terms, **arrays)
        draft.replace(path)

    @classmethod
    def load(cls, path: Path) -> "Heads":
        with np.load(path) as file:
            weights = {name: file[name].astype(np.float32) for name in set(file) - {"labels", "terms"}}
            return cls(file["labels"].tolist(), file["terms"].tobytes().decode().split("\n"), weights)
