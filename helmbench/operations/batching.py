"""Judging through a batch API, or on a machine with no network."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from helmbench.errors import InputError, SomeErrors, SomeUnread, Stopped
from helmbench.importers.transcripts import find_files
from helmbench.operations.job import Job, Result
from helmbench.operations.judging import Logs, open_for_judging, to_judge, unread_records
from helmbench.operations.opening import load_models
from helmbench.operations.run_result import RunResult, result_of
from helmbench.present.exports import writing
from helmbench.records import Run
from helmbench.running import batches
from helmbench.running.planning import judging_plan
from helmbench.specs.settings import Settings
from helmbench.vocabulary import count

_STILL_OPEN = {
    "missing": "had no result",
    "failed": "had an error or an unusable answer",
    "again": "must be asked again with more of their conversation",
}


@dataclass(kw_only=True)
class BatchWritten(Result):
    run: Run
    out: Path
    requests: int

    def as_json(self) -> dict[str, Any]:
        return {"run": self.run.id, "out": str(self.out), "requests": self.requests}


async def batch_out(job: Job, logs: Logs, settings: Settings, out: Path) -> BatchWritten:
    """Nothing is sent, so no key or consent is needed."""
    if settings.max_cost is not None:
        raise InputError("--max-cost cannot stop a batch. Drop it, and see the cost first with --dry-run.")
    plan = judging_plan(job.library, settings, logs.redact)
    # Before the run is touched.
    batches.batch_judge(load_models(Job(library=job.library), plan, settings))
    source, written = to_judge(job, logs, settings), 0
    with writing(out) as file:
        async with open_for_judging(job, source, plan, settings, calls=False) as opened:
            async for request in batches.requests(opened.store, opened.run, opened.models):
                file.write(json.dumps(request) + "\n")
                written += 1
        if opened.halted:
            raise Stopped(opened.halted)
    if written and opened.run.plan.holds_real_logs:
        job.note(f"{out} holds real transcripts. Whoever runs the batch can read them.")
    failure = unread_records(source.reader, opened.run)
    return BatchWritten(notes=job.notes, failure=failure, run=opened.run, out=out, requests=written)


async def batch_in(job: Job, logs: Logs, settings: Settings, files: Sequence[str]) -> RunResult:
    """The judge is the one that the batch was written for, so it need not be named again."""
    source = to_judge(job, logs, settings)
    if source.stored is None:
        raise InputError("--batch-in takes the run that --batch-out made, not its files. Give the run's id.")
    plan = judging_plan(job.library, settings)
    with job.read_store() as store:
        judges = store.judges(source.stored.id)
    if "judges" not in settings.model_fields_set:
        plan = plan.model_copy(
            update={"judges": tuple(info.model for info in judges if info.model)[-1:] or plan.judges}
        )
    if load_models(Job(library=job.library), plan, settings).judge.info.version not in [
        info.version for info in judges if info.model
    ]:
        raise InputError(
            f"No batch of run {source.stored.id} was written for this judge, or its rubrics have changed. "
            "Give the judge that --batch-out was given, in the same folder; or write the batch again."
        )
    problems: list[str] = []
    results = batches.read_results(list(find_files(files)), problems.append)
    for problem in problems[:10]:
        job.note(problem)
    async with open_for_judging(job, source, plan, settings, calls=False) as opened:
        counts = batches.take_in(opened.store, opened.run, opened.models, results)
    if opened.halted:
        raise Stopped(opened.halted)
    result = result_of(opened, job.notes)
    if unused := len(results) - (counts.total() - counts["missing"]):
        job.note(
            f"Not used: {count(unused, 'result')} for turns that have an answer already, or of another batch."
        )
    if still_open := [f"{counts[key]:,} {words}" for key, words in _STILL_OPEN.items() if counts[key]]:
        again = job.command(
            "judge", opened.run.id, "--judge", plan.judges[0].as_typed, "--batch-out", "rest.jsonl"
        )
        result.failure = SomeErrors(
            f"{count(counts['answered'], 'turn')} judged, but {', and '.join(still_open)}. "
            f"Those are unscored.\nAsk about them with: {again}"
        )
    elif problems:
        result.failure = SomeUnread(f"{count(len(problems), 'line')} could not be read, as named above.")
    return result
