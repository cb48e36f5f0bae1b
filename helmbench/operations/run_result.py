"""The result of an operation that made, or carried on, a run."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from helmbench.errors import SomeErrors, Stopped
from helmbench.operations.gating import Gates
from helmbench.operations.job import Result
from helmbench.operations.opening import OpenRun
from helmbench.records import Conversation, Run, Usage
from helmbench.store.store import Store
from helmbench.vocabulary import count

if TYPE_CHECKING:
    from helmbench.scoring.report import Report


@dataclass(kw_only=True)
class RunResult(Result):
    run: Run
    store: Path
    total: int
    statuses: dict[str, int]
    usage: Usage
    halted: str | None
    gates: Gates = field(default_factory=Gates)

    @property
    def unfinished(self) -> int:
        """Those that ended in an error, were cut short or never began."""
        return self.total - self.statuses["complete"] - self.statuses["invalid"]

    def conversations(self) -> Iterator[Conversation]:
        with Store(self.store, create=False) as store:
            yield from store.conversations(self.run)

    @cached_property
    def report(self) -> "Report":
        from helmbench.running.results import report_of

        with Store(self.store, create=False) as store:
            return report_of(store, self.run)

    def as_json(self) -> dict[str, Any]:
        return {
            "run": self.run.id,
            "conversations": self.total,
            **self.statuses,
            "unfinished": self.unfinished - self.statuses["error"],
            "stopped": self.halted if self.unfinished else None,
            **self.usage.model_dump(),
            "skipped": self.run.plan.skipped,
        }


def result_of(opened: OpenRun, notes: list[str], total: int | None = None) -> RunResult:
    """Once the run is closed."""
    with Store(opened.store.path, create=False) as store:
        statuses, usage = store.statuses(opened.run), store.usage(opened.run)
    return RunResult(
        notes=notes,
        run=opened.run,
        store=opened.store.path.absolute(),
        total=statuses.total() if total is None else total,
        statuses={name: statuses[name] for name in ("complete", "invalid", "error")},
        usage=usage,
        halted=opened.halted,
    )


def _first_error(result: RunResult) -> str | None:
    for conversation in result.conversations():
        if conversation.stop_reason == "simulator_failed":
            return "the simulator wrote nothing usable for a beat that has no `say` to fall back on"
        for turn in conversation.turns:
            if turn.reply and turn.reply.error:
                return turn.reply.error
            if turn.judgement and turn.judgement.error:
                return f"the judge failed: {turn.judgement.error}"
    return None


def errors_of(opened: OpenRun, result: RunResult, carry_on: str) -> Stopped:
    """Why a run is not whole, and what to do about it."""
    if result.halted:
        return Stopped(f"{result.halted}\n{carry_on}")
    why = f"{count(result.unfinished, 'conversation')} ended in an error, such as: {_first_error(result)}"
    dead_judge = any(model.failures and not model.answered for model in opened.models.llm_judges)
    return (Stopped if dead_judge else SomeErrors)(f"{why}\n{carry_on}")
