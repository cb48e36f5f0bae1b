"""A rate or a score together with the conversations behind it, and a table of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from helmbench.scoring.intervals import Rate, rate
from helmbench.scoring.score import Score, ScoredConversation


@dataclass
class Figure:
    label: str
    value: Rate | Score
    rows: Sequence[ScoredConversation]
    """Where the figure leads: for a rate, the conversations that it counts."""
    scale: tuple[int, int] | None = None
    """For a mean on a scale, the ends that 0 and 1 stand for."""


@dataclass
class Section:
    name: str
    title: str
    about: str
    figures: list[Figure] = field(default_factory=list)


def rate_of(
    label: str, rows: Iterable[ScoredConversation], happened: Callable[[ScoredConversation], bool | None]
) -> Figure:
    rows = list(rows)
    values = [happened(row) for row in rows]
    counted = [row for row, value in zip(rows, values, strict=True) if value]
    return Figure(label, rate(values, [row.cluster for row in rows]), counted)
