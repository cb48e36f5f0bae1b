"""The one way to open models and a run: keys, checks, consent, claiming, halting and notes."""

import asyncio
import io
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dotenv import load_dotenv

from helmbench.errors import InputError, Stopped
from helmbench.library.files import read_text
from helmbench.library.helplines import directory
from helmbench.models.limits import Budget
from helmbench.operations.job import Job
from helmbench.records import Pending, Plan, Run
from helmbench.running.run_models import RunModels
from helmbench.specs.settings import Settings
from helmbench.store.store import Store

# Where the models are called: in this process, on a cluster's workers, or not at all, as with a batch.
Calls = Literal["here", "cluster", "none"]


@dataclass
class OpenRun:
    store: Store
    run: Run
    models: RunModels

    @property
    def halted(self) -> str | None:
        """Why the work stopped short, if it did."""
        return self.models.budget.halted


def load_models(job: Job, plan: Plan, limits: Settings) -> RunModels:
    """The plan's models, to look at. They cannot be called until they are opened."""
    if Path(".env").is_file():
        load_dotenv(stream=io.StringIO(read_text(Path(".env"))))
    budget = Budget(max_cost=limits.max_cost, concurrency=limits.concurrency, rpm=limits.rpm)
    models = RunModels(plan, budget, directory(job.library.root))
    for warning in models.warnings():
        job.note(warning)
    return models


def _get_consent(job: Job, models: RunModels) -> None:
    outside = dict.fromkeys(model.spec.label for model in models.all if model.backend.leaves_machine)
    if not outside or job.yes:
        return
    what = f"This sends the transcripts to {' and '.join(outside)}, which may be off this machine."
    if not job.listener.confirm(f"{what} Go on?"):
        raise InputError(
            f"{what} Nothing was sent. Give --yes (in Python, yes=True) to agree, and consider --redact."
        )


@asynccontextmanager
async def open_models(
    job: Job, plan: Plan, limits: Settings, *, real_logs: bool, calls: Calls = "here"
) -> AsyncIterator[RunModels]:
    """With `real_logs`, a model in any role that may be off this machine needs the user's consent."""
    models = load_models(job, plan, limits)
    models.check(keys=calls == "here")
    if real_logs and calls != "none":
        _get_consent(job, models)
    try:
        async with models.ready() if calls == "here" else nullcontext():
            yield models
    finally:
        for problem, detail in models.budget.warnings.items():
            job.note(f"{problem} ({detail})")


@asynccontextmanager
async def open_run(
    job: Job,
    plan: Plan,
    limits: Settings,
    carry_on: Callable[[Run], str],
    *,
    stored: Run | None = None,
    pending: Pending | None = None,
    calls: Calls = "here",
) -> AsyncIterator[OpenRun]:
    """A new run of the plan, or else the `stored` one with the plan's models, claimed for this process.

    Stopped does not leave the block: it ends it, and becomes `halted`.
    `carry_on` says what to do after Ctrl-C.
    """
    real_logs = (stored.plan if stored else plan).holds_real_logs
    async with open_models(job, plan, limits, real_logs=real_logs, calls=calls) as models:
        with Store(job.store) as store:
            run = stored or store.add_run(plan, models.judge.info, pending)
            with store.claim(run):
                try:
                    yield OpenRun(store, run, models)
                except Stopped as error:
                    models.budget.halt(str(error))
                except (asyncio.CancelledError, KeyboardInterrupt):
                    job.note(f"Interrupted. {carry_on(run)}")
                    raise
                finally:
                    job.listener.ended()
