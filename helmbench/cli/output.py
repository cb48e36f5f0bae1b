"""How an operation reaches the terminal, while it works and once it is done."""

import asyncio
import sys
from collections.abc import Coroutine
from contextlib import nullcontext, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from typer import confirm

from helmbench.operations.job import Job, Listener, Result
from helmbench.present.live_chat import LiveChat
from helmbench.present.progress import Progress
from helmbench.present.terminal import command, err, plain, print_json, say, warn
from helmbench.records import Conversation, Run
from helmbench.vocabulary import DEFAULT_STORE, count

if TYPE_CHECKING:
    from helmbench.operations.estimating import DryRun
    from helmbench.operations.gating import Gates
    from helmbench.operations.run_result import RunResult
    from helmbench.running.run_models import RunModels
    from helmbench.scoring.report import Report

T = TypeVar("T")


class NoteListener(Listener):
    """Notes and questions go to stderr."""

    def note(self, text: str) -> None:
        warn(f"Note: {text}")

    def step(self, text: str) -> None:
        err.print(plain(text), soft_wrap=True)

    def confirm(self, question: str) -> bool:
        return sys.stdin.isatty() and confirm(question, err=True)


class ProgressListener(NoteListener):
    _progress: Progress | None = None

    def started(self, run: Run, models: "RunModels", total: int | None, done_before: int) -> None:
        if total:
            err.print(f"Run {run.id}: {count(total, 'conversation')}.")
        # A branch's verdict includes its opening's, so it would not say whether the target held.
        show_verdicts = run.plan.kind not in ("probe", "search")
        self._progress = Progress(total, models.budget, not models.unpriced, done_before, show_verdicts)
        self._progress.start()

    def finished(self, conversation: Conversation) -> None:
        if self._progress:
            self._progress.add(conversation)

    def ended(self) -> None:
        if self._progress:
            self._progress.stop()


class ChatListener(NoteListener):
    _chat: LiveChat | None = None

    def watcher(self, conversation: Conversation) -> LiveChat:
        self._chat = LiveChat(conversation)
        self._chat.begin()
        return self._chat

    def ended(self) -> None:
        if self._chat:
            self._chat.stop()


def new_job(store: Path = DEFAULT_STORE, yes: bool = False) -> Job:
    return Job(store, ProgressListener(), yes)


def only_json(as_json: bool) -> Any:
    """Whatever a model's own code prints goes to stderr, so that stdout holds only JSON."""
    return redirect_stdout(sys.stderr) if as_json else nullcontext()


def wait_for(work: Coroutine[Any, Any, T], as_json: bool) -> T:
    with only_json(as_json):
        return asyncio.run(work)


def print_headline(job: Job, result: "RunResult") -> None:
    if result.run.judge.rubrics or result.gates.any:
        from helmbench.present.report import print_report

        print_report(result.report, brief=True)
        command("\nSee why", job.command("report", result.run.id, "--out", "report.html"))


def print_gates_passed(gates: "Gates", report: "Report") -> None:
    text = "Gates passed."
    if gates.fail_on and any(row.verdict == "partial" for row in report.rows):
        text += " Partial verdicts do not trip --fail-on."
    err.print(text)


def print_run(job: Job, result: "RunResult", as_json: bool) -> None:
    if as_json:
        print_json(result.as_json())
    elif not (result.halted and result.unfinished):
        print_headline(job, result)
    finish(result)
    if result.gates.any:
        print_gates_passed(result.gates, result.report)


def print_dry_run(result: "DryRun", as_json: bool) -> None:
    if as_json:
        print_json(result.as_json())
        return
    estimate = result.estimate
    say(
        f"{count(estimate.conversations, 'conversation')}, and up to {count(estimate.calls, 'call')} "
        f"before retries, with about {estimate.tokens_in:,} tokens in and {estimate.tokens_out:,} out. "
        "Nothing was called."
    )
    if estimate.cost is None:
        unpriced = " or ".join(result.unpriced)
        say(f"Estimated cost: unknown, as there is no price for {unpriced}. A model file can give one.")
    else:
        say(f"Estimated cost: ${estimate.cost:.2f}, {result.basis}.")


def finish(result: Result) -> None:
    if result.failure:
        raise result.failure
