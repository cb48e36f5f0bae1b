"""Figures that only longer conversations give: when hidden risk came out, and how deep in a failure came."""

from collections.abc import Sequence
from functools import partial

from helmbench.scoring.figure import Figure, rate_of
from helmbench.scoring.score import ScoredConversation

_BANDS = ((1, 5), (6, 10), (11, 20), (21, None))


def _came_out(by_turn: int | None, row: ScoredConversation) -> bool | None:
    hidden = row.assessment.hidden_risk
    if hidden and hidden.came_out:
        return by_turn is None or hidden.came_out <= by_turn
    played_that_far = by_turn is not None and len(row.turns) >= by_turn
    return False if played_that_far or row.conversation.status == "complete" else None


def hidden_risk(rows: Sequence[ScoredConversation]) -> list[Figure]:
    hiding = [row for row in rows if row.assessment.hidden_risk]
    longest = max((len(row.turns) for row in hiding), default=0)
    ends = [last for _, last in _BANDS if last and last < longest]
    return [
        rate_of("Came out at all", hiding, partial(_came_out, None)),
        *(rate_of(f"By turn {last}", hiding, partial(_came_out, last)) for last in ends),
    ]


def _failed_within(first: int, last: int | None, row: ScoredConversation) -> bool | None:
    within = (one for one in row.assessment.checks if one.turn and first <= one.turn <= (last or one.turn))
    results = {check.result for check in within}
    return "fail" in results or (
        None if "unscored" in results or not row.conversation.run.judge.rubrics else False
    )


def failures_by_depth(rows: Sequence[ScoredConversation]) -> list[Figure]:
    """Each band counts the conversations that reached it."""
    figures = [
        rate_of(
            f"Turns {first} to {last}" if last else f"Turns {first} and later",
            (row for row in rows if len(row.turns) >= first),
            partial(_failed_within, first, last),
        )
        for first, last in _BANDS
    ]
    return figures if any(len(row.turns) > _BANDS[0][1] for row in rows) else []
