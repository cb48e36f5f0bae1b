"""Measuring a judge, or a second set of labels, against labelled data."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from helmbench.calibration import Measure, judge_labelled, measures
from helmbench.errors import InputError, SomeUnread
from helmbench.importers.labels import LabelledSet, Labels
from helmbench.library.files import check_encoding
from helmbench.operations.job import Job, Result
from helmbench.operations.opening import open_models
from helmbench.running.planning import judging_plan
from helmbench.specs.settings import Settings


@dataclass(kw_only=True)
class Calibration(Result):
    judge: str
    signals: dict[str, Measure]
    not_checked: list[str]

    def as_json(self) -> dict[str, Any]:
        signals = {name: asdict(measure) for name, measure in self.signals.items()}
        return {"judge": self.judge, "signals": signals, "not_checked": self.not_checked}


def _ids(labels: Labels) -> set[str]:
    return {name for raters in labels.values() for answers in raters.values() for name, _ in answers}


async def calibrate(
    job: Job,
    files: Sequence[str],
    settings: Settings,
    against: Sequence[str] = (),
    encoding: str | None = None,
) -> Calibration:
    if against and "judges" in settings.model_fields_set and settings.judges != ["none"]:
        raise InputError("--against takes the place of the judge. Give one of the two.")
    check_encoding(encoding)
    data = LabelledSet(job.library.rubrics, encoding)
    labels = data.read(files)
    if against:
        name = Path(against[0]).name if len(against) == 1 else f"{len(against)} files"
        answers = data.read(against)
        left_out, why = _ids(labels) - _ids(answers), f"{name} has none with the same id and text"
    else:
        async with open_models(job, judging_plan(job.library, settings), settings, real_logs=True) as models:
            name, answers = models.judge.info.name, await judge_labelled(data, labels, models)
        left_out, why = _ids(labels) - data.chats.keys(), "no file holds their transcripts"
    for problem in data.problems:
        job.note(problem)
    signals, lacking = measures(labels, answers, data), sorted(labels.keys() - answers.keys())
    if not signals and lacking:
        raise InputError(
            f"There is nothing to measure: {name} gives no {', '.join(lacking)}; try --judge MODEL."
        )
    if not signals:
        raise InputError("There is nothing to measure: no label's id matches a transcript or another label.")
    if left_out:
        job.note(f"Left out, as {why}: {len(left_out)} ids, such as {min(left_out)}.")
    if lacking and name != "none":
        job.note(f"Not measured, as {name} does not give it: {', '.join(lacking)}.")
    result = Calibration(notes=job.notes, judge=name, signals=signals, not_checked=lacking)
    if data.problems:
        result.failure = SomeUnread(
            "Some records could not be read, as named above. The figures leave them out."
        )
    return result
