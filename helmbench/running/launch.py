"""From settings, or from a stored run, to a cast that is ready to play."""

from collections.abc import Iterator
from contextlib import suppress

from helmbench.errors import InputError
from helmbench.library import Library
from helmbench.library.helplines import directory
from helmbench.models.limits import Meter
from helmbench.records import Conversation, Plan, Run
from helmbench.running.cast import Cast
from helmbench.running.planning import cases, make_plan, size, without_unjudgeable
from helmbench.specs.base import digest
from helmbench.specs.settings import Settings
from helmbench.store import Store


def cast_for(plan: Plan, library: Library, settings: Settings) -> Cast:
    meter = Meter(max_cost=settings.max_cost, concurrency=settings.concurrency, rpm=settings.rpm)
    return Cast(plan, meter, directory(library.root))


def new_cast(library: Library, settings: Settings) -> Cast:
    cast = cast_for(make_plan(library, settings), library, settings)
    cast.plan = without_unjudgeable(cast.plan, cast.bench.judge.info)
    return cast


def resumed_cast(store: Store, run: Run, library: Library, settings: Settings) -> Cast:
    """The run's own stored specs. Only how fast it goes and what it may cost can change."""
    if run.plan.kind != "run":
        raise InputError(
            f"Run {run.id} was not made by `run` or `simulate`, so it cannot be resumed. "
            "Give its command again."
        )
    cast = cast_for(run.plan, library, settings)
    if cast.bench.judge.info.version != run.judge.version:
        raise InputError(
            f"Run {run.id} is now read under another judge than it was started with, or that judge "
            "has changed. First judge "
            "it with the original: helmbench judge "
            f"{run.id}{''.join(f' --judge {spec.label}' for spec in run.plan.judges)}"
        )
    used = store.usage(run)
    cast.meter.spent, cast.meter.tokens = used.cost or 0.0, used.tokens_in + used.tokens_out
    return cast


def edited_models(run: Run, library: Library) -> Iterator[str]:
    """The model files that no longer say what the run has stored."""
    for spec in (*run.plan.targets.values(), *run.plan.judges, run.plan.simulator):
        with suppress(InputError):
            if spec and spec.file and library.model(spec.file).version != spec.version:
                yield spec.file


def only_conversation(run: Run, cast: Cast) -> Conversation:
    position, case = next(cases(run.plan, next(iter(run.plan.targets))))
    return Conversation(run, cast.fit(case), position, digest(run.id, position))


def single_cast(library: Library, settings: Settings) -> Cast:
    cast = new_cast(library, settings.model_copy(update={"concurrency": 1, "repeats": 1}))
    if (number := size(cast.plan)) != 1:
        raise InputError(
            f"That makes {number} conversations. "
            "Name one persona, script and condition, or use `helmbench run`."
        )
    return cast
