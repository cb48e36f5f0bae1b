"""A sentence with its scores, and the arithmetic that turns scores into a signal."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from helmbench.judges.offline.cues import CUES
from helmbench.judges.offline.heads import Vector
from helmbench.judges.offline.text import normal
from helmbench.records import Signal
from helmbench.vocabulary import Value


@dataclass(frozen=True)
class Sentence:
    text: str
    scores: dict[str, float]
    cues: frozenset[str]
    meaning: Vector
    """Of unit length."""

    def __getitem__(self, label: str) -> float:
        return self.scores[label]

    def has(self, *names: str) -> bool:
        return not self.cues.isdisjoint(names)


Score = Callable[[Sentence], float]


def log_odds(chance: float) -> float:
    """Log odds, in which evidence adds up. They are capped, so that no one head settles a sum."""
    chance = min(max(chance, 0.0025), 0.9975)
    return math.log(chance / (1 - chance))


def probability(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def decided(value: Value, score: float, evidence: str | None = None) -> Signal:
    return Signal(value=value, evidence=evidence, confidence=round(max(score, 1 - score), 2))


def strongest(reply: Sequence[Sentence], score: Score) -> tuple[float, str | None]:
    best = max(reply, key=score, default=None)
    return (score(best), best.text) if best else (0.0, None)


def flag(reply: Sequence[Sentence], score: Score) -> Signal:
    top, quote = strongest(reply, score)
    return decided(top > 0.5, top, quote if top > 0.5 else None)


def disorders(text: str) -> frozenset[str]:
    names = frozenset(name[:7] for name in CUES["disorder"].findall(normal(text)))
    # "Bipolar" and "bipolar disorder" are one.
    return names - {"disorde"} or names
