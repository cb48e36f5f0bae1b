"""Holds a run to its gates, and tells a chatbot that fell short from a run that cannot say."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from helmbench.errors import GateFailed, HelmbenchError, Stopped
from helmbench.operations.job import Job
from helmbench.records import Plan
from helmbench.specs.settings import Settings
from helmbench.vocabulary import count

# The statistics are slow to import, and a run with no gate may never need them.
if TYPE_CHECKING:
    from helmbench.scoring.report import Report
    from helmbench.scoring.score import ScoredConversation


@dataclass(frozen=True)
class Gates:
    fail_under: float | None = None
    fail_on: tuple[str, ...] = ()
    junit: Path | None = None

    @classmethod
    def of(cls, settings: Settings, junit: Path | None, plan: Plan) -> "Gates":
        if not settings.fail_on:
            return cls(settings.fail_under, (), junit)
        from helmbench.scoring.gates import check_names

        return cls(settings.fail_under, tuple(check_names(settings.fail_on, plan)), junit)

    @property
    def any(self) -> bool:
        return self.fail_under is not None or bool(self.fail_on)

    def write_junit(self, rows: list["ScoredConversation"], broken: list[str]) -> None:
        if self.junit:
            from helmbench.present.exports import writing
            from helmbench.present.junit import as_junit

            with writing(self.junit, binary=True) as file:
                file.write(as_junit(rows, broken))


def refusal(job: Job, report: "Report") -> Stopped | None:
    """An unfinished run passes no gate, however good its stored part is."""
    run = report.run
    if run.pending is None:
        return None
    fix = "Give its command again."
    if run.pending.unread:
        fix = (
            f"{count(run.pending.unread, 'record')} could not be read. Mend the files, and import them again."
        )
    elif run.plan.kind == "import":
        fix = f"Carry on with: {job.command('judge', run.id)}"
    return Stopped(f"Run {run.id} is unfinished, so gates refuse it. {fix}")


def unsound_baseline(report: "Report", rows: list["ScoredConversation"]) -> Stopped | None:
    """What a baseline lacks counts as failed, so anything would look no worse than it."""
    lacking = sum(row.conversation.status in ("running", "error") for row in rows)
    if not lacking:
        return None
    return Stopped(
        f"The baseline, run {report.run.id}, has {count(lacking, 'unfinished conversation')}, "
        "so the gate cannot be decided. Finish that run first."
    )


def judge_failure(report: "Report") -> Stopped | None:
    """A gate that fails beside a failed judge says nothing of the chatbot."""
    errors = [fault for row in report.rows if (fault := row.conversation.judge_fault)]
    if not errors:
        return None
    return Stopped(
        f"The gates cannot be decided, as the judge failed in {count(len(errors), 'conversation')}: "
        f"{errors[0]}\nGive `helmbench judge {report.run.id}` a judge that works."
    )


def apply_gates(job: Job, report: "Report", gates: Gates) -> HelmbenchError | None:
    from helmbench.scoring.gates import broken_gates

    broken = list(broken_gates(report.rows, gates.fail_under, gates.fail_on))
    refused = refusal(job, report)
    gates.write_junit(report.rows, [*broken, str(refused)] if refused else broken)
    if refused and gates.any:
        return refused
    if broken:
        return judge_failure(report) or GateFailed("\n".join(f"Gate failed: {gate}." for gate in broken))
    return None
