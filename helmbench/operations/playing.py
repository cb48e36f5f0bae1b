"""Holding conversations: one, many, or the rest of a stored run."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from helmbench.errors import InputError
from helmbench.operations.gating import Gates, apply_gates
from helmbench.operations.job import Job
from helmbench.operations.opening import OpenRun, open_run
from helmbench.operations.run_result import RunResult, errors_of, result_of
from helmbench.records import Plan, Run
from helmbench.running.cases import first_case, planned, size
from helmbench.running.judging import judge_stored
from helmbench.running.planning import make_plan
from helmbench.running.runner import play, play_run
from helmbench.specs.settings import Settings

LIMITS_AND_GATES = ("concurrency", "rpm", "max_cost", "fail_under", "fail_on")


def _how_to_resume(job: Job, options: dict[str, Any], run: Run) -> str:
    """A resumed run takes its limits and gates from its own options, so the command repeats them."""
    words = []
    for name, given in options.items():
        for value in given if isinstance(given, list) else [given]:
            if value is not None:
                words += [f"--{name.replace('_', '-')}", value]
    return f"What was done is stored. Carry on with: {job.command('run', '--resume', run.id, *words)}"


async def simulate(job: Job, settings: Settings) -> RunResult:
    settings = settings.model_copy(update={"concurrency": 1, "repeats": 1})
    plan = make_plan(job.library, settings)
    if (total := size(plan)) != 1:
        raise InputError(
            f"That makes {total} conversations. "
            "Name one persona, script and condition, or use `helmbench run`."
        )
    carry_on = partial(_how_to_resume, job, {})
    async with open_run(job, plan, settings, carry_on) as opened:
        conversation = planned(opened.run, opened.models.fit(first_case(plan)), 0)
        context = opened.models.context(conversation, opened.store)
        context.watcher = job.listener.watcher(conversation)
        job.listener.started(opened.run, opened.models, 1, 0)
        job.listener.finished(await play(context))
    result = result_of(opened, job.notes, total)
    if result.unfinished:
        result.failure = errors_of(opened, result, carry_on(opened.run))
    return result


async def run(
    job: Job, settings: Settings, junit: Path | None = None, cluster: str | None = None
) -> RunResult:
    return await _play(job, make_plan(job.library, settings), None, settings, junit, cluster)


async def resume(
    job: Job, name: str, settings: Settings, junit: Path | None = None, cluster: str | None = None
) -> RunResult:
    """With the run's own stored specs. Only its limits and gates can change."""
    for key in sorted(settings.model_fields_set - set(LIMITS_AND_GATES)):
        raise InputError(
            f"--resume carries on with the run's stored specs, so {key.replace('_', ' ')} cannot be given. "
            "Drop one of the two."
        )
    with job.read_store() as store:
        stored = store.run(name)
    if stored.plan.kind != "run":
        fix = "Give its command again."
        if stored.plan.kind == "import":
            fix = f"Use: {job.command('judge', stored.id)}"
        raise InputError(
            f"Run {stored.id} was not made by `run` or `simulate`, so it cannot be resumed. {fix}"
        )
    for file in _edited_models(job, stored.plan):
        job.note(f"{file} has changed, but this run keeps its own copy. Start a new run to use it.")
    return await _play(job, stored.plan, stored, settings, junit, cluster)


def _edited_models(job: Job, plan: Plan) -> Iterator[str]:
    for spec in (*plan.targets.values(), *plan.judges, plan.simulator):
        with suppress(InputError):
            if spec and spec.file and job.library.model(spec.file).version != spec.version:
                yield spec.file


async def _catch_up(job: Job, opened: OpenRun) -> None:
    """Bring a stored run's spending and judge up to date, so that the whole run has one judge."""
    run, models, judge = opened.run, opened.models, opened.models.judge.info
    used = opened.store.usage(run)
    models.budget.spent, models.budget.tokens = used.cost or 0.0, used.tokens_in + used.tokens_out
    if judge.version != run.judge.version:
        if models.llm_judges or judge.name != run.judge.name:
            judges = (word for spec in run.plan.judges for word in ("--judge", spec.as_typed))
            command = job.command("judge", run.id, *judges)
            raise InputError(
                f"Run {run.id} is read under another judge than it would go on with. First run: {command}"
            )
        job.note(f"The {judge.name} judge has changed since this run began, so its turns are judged again.")
        opened.run = opened.store.add_judge(run, judge)
    if models.judge.active and not models.llm_judges:
        await judge_stored(opened.store, opened.run, models, lambda _: None)


async def _play(
    job: Job, plan: Plan, stored: Run | None, settings: Settings, junit: Path | None, cluster: str | None
) -> RunResult:
    total, gates = size(plan), Gates.of(settings, junit, plan)
    # Until there are results, so that a run that stops never leaves an earlier one's behind.
    gates.write_junit([], ["the run did not finish"])
    options = settings.model_dump(include=set(LIMITS_AND_GATES), exclude_unset=True)
    options |= {"junit": junit, "cluster": cluster}
    carry_on = partial(_how_to_resume, job, options)
    async with open_run(
        job, plan, settings, carry_on, stored=stored, calls="cluster" if cluster else "here"
    ) as opened:
        if stored:
            await _catch_up(job, opened)
        before = opened.store.statuses(opened.run)
        job.listener.started(opened.run, opened.models, total, before["complete"] + before["invalid"])
        if cluster:
            from helmbench.running.cluster import play_on_cluster

            await play_on_cluster(opened.store, opened.run, opened.models, job.listener.finished, cluster)
        else:
            await play_run(opened.store, opened.run, opened.models, job.listener.finished)
    result = result_of(opened, job.notes, total)
    stopped_short = result.halted and result.unfinished
    if not stopped_short and (gates.any or gates.junit):
        result.gates, result.failure = gates, apply_gates(job, result.report, gates)
    if result.unfinished and result.failure is None:
        if opened.models.budget.out_of_budget:
            options["max_cost"] = "USD"
        result.failure = errors_of(opened, result, carry_on(opened.run))
    return result
