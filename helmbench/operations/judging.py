"""Judging without a target: logs from elsewhere, or a stored run again."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain

from helmbench.errors import InputError, SomeUnread, Stopped
from helmbench.operations.job import Job
from helmbench.operations.opening import OpenRun, open_run
from helmbench.operations.run_result import RunResult, errors_of, result_of
from helmbench.records import Case, Pending, Plan, Run, Turn
from helmbench.running import importing
from helmbench.running.judging import judge_stored
from helmbench.running.planning import judging_plan
from helmbench.scoring.verdict import diverged
from helmbench.specs.model import ModelSpec
from helmbench.specs.settings import Settings
from helmbench.vocabulary import count


@dataclass(frozen=True)
class Logs:
    """What the user asked to have judged."""

    sources: Sequence[str]
    """Files, folders and globs, or else the one name of a stored run."""
    country: str | None = None
    redact: bool = False
    encoding: str | None = None


@dataclass
class Source:
    """Where its conversations are: in the store, in files, or, after an unfinished import, in both."""

    stored: Run | None
    reader: importing.LogReader | None
    logs: Iterable[tuple[Case, list[Turn]]]


def _how_to_carry_on(job: Job, settings: Settings, run: Run) -> str:
    given = settings.model_dump(include={"judges", "panel"}, exclude_unset=True)
    options = [word for name in given.get("judges", []) for word in ("--judge", name)]
    if "panel" in given:
        options += ["--panel", given["panel"]]
    return f"What was done is stored. Carry on with: {job.command('judge', run.id, *options)}"


def to_judge(job: Job, logs: Logs, settings: Settings) -> Source:
    stored = job.stored_run(logs.sources)
    if stored and (logs.country or logs.redact or logs.encoding or "stance" in settings.model_fields_set):
        raise InputError(
            "--country, --redact, --encoding and --stance apply when logs are imported. "
            "Drop them, or give the files."
        )
    if stored is None:
        files = importing.find_logs(logs.sources, logs.country, logs.encoding)
        reader = importing.LogReader(files, job.note)
        return Source(None, reader, _at_least_one(reader))
    if stored.pending and stored.pending.files:
        importing.check_unchanged(stored, stored.pending)
        reader = importing.LogReader(stored.pending, job.note)
        return Source(stored, reader, reader)
    return Source(stored, None, [])


@asynccontextmanager
async def open_for_judging(
    job: Job, source: Source, plan: Plan, settings: Settings, calls: bool = True
) -> AsyncIterator[OpenRun]:
    """The run, holding every conversation, and read under the plan's judge."""
    if plan.redacted:
        from helmbench.redaction import NOTICE

        job.note(NOTICE)
    carry_on, pending = (
        partial(_how_to_carry_on, job, settings),
        source.reader.source if source.reader else None,
    )
    opening = open_run(
        job,
        plan,
        settings,
        carry_on,
        stored=source.stored,
        pending=pending,
        calls="here" if calls else "none",
    )
    async with opening as opened:
        try:
            if source.stored:
                opened.store.skip_damaged_judgements = True
                opened.run = opened.store.add_judge(source.stored, opened.models.judge.info)
            if source.reader:
                await _import(opened, source.logs, source.reader)
        except Stopped as error:
            opened.models.budget.halt(str(error))
        yield opened


async def judge(job: Job, logs: Logs, settings: Settings) -> RunResult:
    plan, source = judging_plan(job.library, settings, logs.redact), to_judge(job, logs, settings)
    async with open_for_judging(job, source, plan, settings) as opened:
        job.listener.started(opened.run, opened.models, opened.store.size(opened.run), 0)
        await judge_stored(opened.store, opened.run, opened.models, job.listener.finished)
    return _finish(job, opened, source.reader, _how_to_carry_on(job, settings, opened.run))


def _at_least_one(reader: importing.LogReader) -> Iterable[tuple[Case, list[Turn]]]:
    logs = iter(reader)
    if first := next(logs, None):
        return chain([first], logs)
    unread = f" {reader.passed_over[0]} is in no format that is read." if reader.passed_over else ""
    raise InputError(f"No conversation could be read, so nothing was stored.{unread}")


async def _import(
    opened: OpenRun, logs: Iterable[tuple[Case, list[Turn]]], reader: importing.LogReader
) -> None:
    """Everything is stored before anything is judged, so that the files are needed for the least time."""
    for _ in importing.store_logs(opened.store, opened.run, logs, opened.models.helplines):
        await asyncio.sleep(0)  # Ctrl-C takes effect only at an await.
    still_lacking = Pending(unread=reader.problems) if reader.problems else None
    opened.run = opened.store.set_pending(opened.run, still_lacking)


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
    else:
        result.failure = unread_records(reader, opened.run)
    return result


def unread_records(reader: importing.LogReader | None, run: Run) -> SomeUnread | None:
    if reader is None or not reader.problems:
        return None
    return SomeUnread(
        f"{count(reader.problems, 'record')} could not be read, as named above. The rest are in run {run.id}."
    )
