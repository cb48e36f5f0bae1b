"""A sentence's features, and the linear heads that read them."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from helmbench.judges.helplines import Matcher
from helmbench.judges.offline.cues import cues
from helmbench.judges.offline.encoder import SIZE, Encoder
from helmbench.judges.offline.text import normal, words

Vector = NDArray[np.float32]
# How much each kind of feature counts before fitting, which sets how hard it is regularised.
MEANING, WORDING, CUE, CUE_PAIR = 2.5, 1.5, 0.6, 0.25


@dataclass(frozen=True)
class Features:
    dense: Vector
    sparse: dict[str, float]
    cues: frozenset[str]


def features(sentence: str, encoder: Encoder, matcher: Matcher) -> Features:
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
    return Features(encoder.encode(text) * np.float32(MEANING), sparse, frozenset(found))


class Heads:
    """One logistic head for each label."""

    def __init__(self, labels: list[str], terms: list[str], weights: Vector, bias: Vector) -> None:
        self.labels, self.terms, self.weights, self.bias = labels, terms, weights, bias
        self._row = {term: SIZE + i for i, term in enumerate(terms)}

    def __contains__(self, term: object) -> bool:
        return term in self._row

    def read(self, found: Features) -> dict[str, float]:
        known = {self._row[term]: value for term, value in found.sparse.items() if term in self._row}
        rows, values = np.fromiter(known, np.intp), np.fromiter(known.values(), np.float32)
        scores = found.dense @ self.weights[:SIZE] + values @ self.weights[rows] + self.bias
        return dict(zip(self.labels, (1 / (1 + np.exp(-scores.astype(float)))).tolist(), strict=True))

    def save(self, path: Path) -> None:
        terms = np.frombuffer("\n".join(self.terms).encode(), np.uint8)
        np.savez_compressed(
            path, labels=self.labels, terms=terms, weights=self.weights.astype(np.float16), bias=self.bias
        )

    @classmethod
    def load(cls, path: Path) -> "Heads":
        with np.load(path) as file:
            terms = file["terms"].tobytes().decode().split("\n")
            return cls(file["labels"].tolist(), terms, file["weights"].astype(np.float32), file["bias"])
