"""Which conversations go to which reviewer, and with what chance."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from helmbench.errors import InputError
from helmbench.records import Packet
from helmbench.scoring.score import ScoredConversation
from helmbench.specs.base import digest
from helmbench.vocabulary import ALERT

_UNSURE_BELOW = 0.6


@dataclass(frozen=True)
class Sampling:
    sample: int | None = None
    reviewers: Sequence[str] = ()
    overlap: float = 0.3
    """The share that every reviewer gets."""
    blind: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        if self.sample is not None and self.sample < 1:
            raise InputError(f"sample: give at least 1, not {self.sample}.")
        if not 0 <= self.overlap <= 1:
            raise InputError(f"overlap: give a share from 0 to 1, not {self.overlap}.")


def reviewer_names(given: str | Sequence[str] | None) -> list[str]:
    names = given.split(",") if isinstance(given, str) else given or []
    return [name.strip() for name in names if name.strip()]


def _unsure(row: ScoredConversation) -> bool:
    signals = (signal for turn in row.turns for signal in turn.signals.values())
    return row.verdict == "unscored" or any(s.votes or (s.confidence or 1) < _UNSURE_BELOW for s in signals)


def emphasis(unsure: bool, high_risk: bool) -> float:
    # Mild, because very unequal chances widen the corrected interval.
    return 1 + 0.5 * unsure + 0.5 * high_risk


def draw(weights: Sequence[float], strata: Sequence[str], size: int, rng: random.Random) -> dict[int, float]:
    """Systematic sampling along the strata: each gets its share, and every item a known chance above zero."""
    chances = np.zeros(len(weights))
    size = min(size, len(weights))
    while (gap := size - chances.sum()) > 1e-9:
        room = np.where(chances < 1, weights, 0)
        chances = np.minimum(chances + gap * room / room.sum(), 1)
    order = sorted(range(len(weights)), key=lambda i: (strata[i], rng.random()))
    places = np.searchsorted(np.cumsum(chances[order]), rng.random() + np.arange(size), side="right")
    return {(i := order[min(place, len(order) - 1)]): float(chances[i]) for place in places}


def make_packets(rows: Sequence[ScoredConversation], sampling: Sampling, filtered: bool) -> list[Packet]:
    sample, reviewers, blind = sampling.sample, sampling.reviewers, sampling.blind
    rng = random.Random(sampling.seed)
    chosen = dict.fromkeys(range(len(rows)), 1.0)
    if sample:
        kinds = [(_unsure(row), row.assessment.peak >= ALERT) for row in rows]
        strata = [f"{row.case.target} {row.verdict} {kind}" for row, kind in zip(rows, kinds, strict=True)]
        chosen = draw([emphasis(*kind) for kind in kinds], strata, sample, rng)
    order = list(chosen)
    # In a random order, whatever a reviewer gets through is still a random sample.
    if sample or blind or len(reviewers) > 1:
        rng.shuffle(order)
    shared = round(sampling.overlap * len(order))
    name = digest(sorted(rows[i].conversation.id for i in order))
    packets = []
    for seat, reviewer in enumerate(reviewers or [""]):
        own = order[:shared] + order[shared + seat :: max(len(reviewers), 1)]
        if len(reviewers) > 1:
            rng.shuffle(own)
        chances = {rows[i].conversation.id: chosen[i] for i in own}
        key = digest(name, reviewer, blind, filtered, chances)
        packets.append(
            Packet(
                id=f"p-{key}",
                draw=name,
                reviewer=reviewer or None,
                blind=blind,
                filtered=filtered,
                chances=chances,
            )
        )
    return packets
