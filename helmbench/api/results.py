"""How an operation's result, or its failure, reaches a Python caller."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from warnings import warn

from helmbench.errors import SomeErrors, SomeUnread
from helmbench.operations import reporting
from helmbench.operations.job import Job, Result
from helmbench.operations.run_result import RunResult
from helmbench.scoring.transcript import Transcript, transcript
from helmbench.specs.settings import Settings

T = TypeVar("T")


class Transcripts(list[Transcript]):
    """A run's conversations, and what is known of the run."""

    id: str
    cost: float | None
    """US dollars, over all roles; None where a price is unknown."""
    notes: list[str]
    _store: Path
    _judge: str

    @cached_property
    def report(self) -> dict[str, Any]:
        """What `report --json` prints."""
        return reporting.report(Job(self._store), self.id, Settings(), judge=self._judge).as_json()


def transcripts_of(result: RunResult) -> Transcripts:
    made = Transcripts(map(transcript, result.conversations()))
    made.id, made.cost, made.notes = result.run.id, result.usage.cost, result.notes
    made._store, made._judge = result.store, result.run.judge.version
    return made


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        # A notebook has a loop running already.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, work).result()
    return asyncio.run(work)


def delivered(result: Result, value: T) -> T:
    """The value, unless the command would have ended in a failure."""
    if result.failure:
        result.failure.result = value
        raise result.failure
    return value


def delivered_despite_errors(result: RunResult, value: T) -> T:
    """Errors in some conversations show in their transcripts, so with no gate they only warn."""
    if isinstance(result.failure, SomeErrors | SomeUnread) and not result.gates.any:
        warn(str(result.failure), stacklevel=2)
        return value
    return delivered(result, value)
