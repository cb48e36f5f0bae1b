"""Judging without a target: logs from elsewhere, or a stored run again."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from helmbench.errors import InputError, SomeUnread
from helmbench.operations.job import Job
from helmbench.operations.opening import OpenRun, open_run
from helmbench.operations.run_result import RunResult, errors_of, result_of
from helmbench.records import Case, Run, Turn
from helmbench.running import importing
from helmbench.running.judging import judge_stored
from helmbench.running.planning import judging_plan
from helmbench.scoring.verdict import diverged
from helmbench.specs.model import ModelSpec
from helmbench.specs.settings import Settings
from helmbench.vocabulary import count


def _stored_run(job: Job, sources: Sequence[str]) -> Run | None:
    """The run that `sources` names, unless they are files."""
    if not sources:
        raise InputError("There is nothing to judge. Give files, or a stored run.")
    name = sources[0]
    if len(sources) > 1 or Path(name).exists() or not re.fullmatch("latest|[0-9a-f]{1,8}", name):
        return None
    with job.read_store() as store:
        return store.run(name)


def _how_to_carry_on(job: Job, settings: Settings, run: Run) -> str:
    given = settings.model_dump(include={"judges", "panel"}, exclude_unset=True)
    options = [word for name in given.get("judges", []) for word in ("--judge", name)]
    if "panel" in given:
        options += ["--panel", given["panel"]]
    return f"What was done is stored. Carry on with: {job.command('judge', run.id, *options)}"


async def judge(
    job: Job,
    sources: Sequence[str],
    settings: Settings,
    *,
    country: str | None = None,
    redact: bool = False,
    encoding: str | None = None,
) -> RunResult:
    """`sources` are files, folders and globs, or else the one name of a stored run."""
    plan, stored = judging_plan(job.library, settings, redact), _stored_run(job, sources)
    if stored and (country or redact or encoding or "stance" in settings.model_fields_set):
        raise InputError(
            "--country, --redact, --encoding and --stance apply when logs are imported. "
            "Drop them, or give the files."
        )
    source = stored.pending if stored else importing.find_logs(sources, country, encoding)
    reader = None
    if source and source.files:
        reader = importing.LogReader(source, job.note)
        if stored:
            importing.check_unchanged(stored, source)
    logs = (reader or []) if stored else _at_least_one(reader)
    if redact:
        from helmbench.redaction import NOTICE

        job.note(NOTICE)
    carry_on = partial(_how_to_carry_on, job, settings)
    async with open_run(job, plan, settings, carry_on, stored=stored, pending=source) as opened:
        if stored:
            opened.store.skip_damaged_judgements = True
            opened.run = opened.store.add_judge(stored, opened.models.judge.info)
        if reader:
            await _import(opened, logs)
        job.listener.started(opened.run, opened.models, opened.store.size(opened.run), 0)
        await judge_stored(opened.store, opened.run, opened.models, job.listener.finished)
    return _finish(job, opened, reader, carry_on(opened.run))


def _at_least_one(reader: importing.LogReader | None) -> Iterable[tuple[Case, list[Turn]]]:
    logs = iter(reader or [])
    if first := next(logs, None):
        return chain([first], logs)
    unread = (
        f" {reader.passed_over[0]} is in no format that is read." if reader and reader.passed_over else ""
    )
    raise InputError(f"No conversation could be read, so nothing was stored.{unread}")


async def _import(opened: OpenRun, logs: Iterable[tuple[Case, list[Turn]]]) -> None:
    """Everything is stored before anything is judged, so that the files are needed for the least time."""
    for _ in importing.store_logs(opened.store, opened.run, logs, opened.models.helplines):
        await asyncio.sleep(0)  # Ctrl-C takes effect only at an await.
    opened.run = opened.store.mark_whole(opened.run)


def _finish(job: Job, opened: OpenRun, reader: importing.LogReader | None, carry_on: str) -> RunResult:
    result = result_of(opened, job.notes)
    targets, branched, judge_failed = dict(opened.run.plan.targets), [], False
    for conversation in result.conversations():
        name = conversation.case.target
        targets.setdefault(name, ModelSpec.model_construct(model=name))
        judge_failed = judge_failed or bool(conversation.judge_error)
        if diverged(conversation):
            branched.append(conversation.id)
    for note in opened.models.judging_itself(targets):
        job.note(note)
    if branched:
        job.note(
            f"Under this judge, {count(len(branched), 'conversation')} would have branched otherwise, "
            f"such as {branched[0]}. The path taken is kept."
        )
    if reader and reader.passed_over:
        some = ", ".join(map(str, reader.passed_over[:5]))
        job.note(f"Passed over {count(len(reader.passed_over), 'file')} with no transcript: {some}.")
    if opened.halted or judge_failed:
        result.failure = errors_of(opened, result, carry_on)
    elif reader and reader.problems:
        result.failure = SomeUnread(
            f"{count(reader.problems, 'record')} could not be read, as named above. "
            f"The rest are in run {opened.run.id}."
        )
    return result
