"""judge and calibrate."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer, confirm

from helmbench.cli import options as o
from helmbench.errors import InputError, Stopped

if TYPE_CHECKING:
    from helmbench.running.cast import Cast

commands = Typer()
Yes = Annotated[bool, Option("--yes", help="Agree to send real logs to a hosted judge.")]


def _get_consent(cast: "Cast", given: bool) -> None:
    from helmbench.running.judging import hosted_judges

    if (hosted := hosted_judges(cast)) and not given:
        what = f"This sends the transcripts to {' and '.join(hosted)}, off this machine."
        if not (sys.stdin.isatty() and confirm(f"{what} Go on?", err=True)):
            raise InputError(f"{what} Nothing was sent. Give --yes to agree, and consider --redact.")


@commands.command(
    epilog="Examples: helmbench judge logs/ --country AU --redact; "
    "helmbench judge latest --judge openai/gpt-4o"
)
def judge(
    sources: Annotated[
        list[str], Argument(metavar="FILE... | RUN", help="Files, folders and globs; or a stored run.")
    ],
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    country: Annotated[
        str | None, Option(metavar="CODE", help="The users' country, where a log names none.")
    ] = None,
    redact: o.Redact = False,
    yes: Yes = False,
    stance: o.Stance = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Judge transcripts from elsewhere, or a stored run again."""
    from helmbench.cli.results import close_run
    from helmbench.judges.redaction import NOTICE
    from helmbench.library import Library
    from helmbench.present.progress import Progress
    from helmbench.present.terminal import count, print_json, warn
    from helmbench.records import Run
    from helmbench.running import judging
    from helmbench.scoring.transcript import transcript
    from helmbench.scoring.verdict import diverged
    from helmbench.specs.model import ModelSpec
    from helmbench.store import Store

    settings = o.settings_from(
        judges=judges, panel=panel, stance=stance, concurrency=concurrency, rpm=rpm, max_cost=max_cost
    )
    stored = judging.stored_run(sources, store)
    if stored and (country or redact or stance):
        raise InputError(
            "--country, --redact and --stance apply when logs are imported. Drop them, or give the files."
        )
    intake = None if stored else judging.Intake.of(sources, country, warn)
    with o.quietly(as_json):
        cast = judging.judging_cast(Library(), settings, redact)
    if stored is None or stored.plan.kind == "import":
        _get_consent(cast, yes)
    for note in [NOTICE] * redact + (cast.judging_itself(stored.plan.targets) if stored else []):
        warn(f"Note: {note}")

    async def work(db: Store) -> Run:
        async with cast:
            with Progress(
                db.statuses(stored).total() if stored else None, cast.meter, not cast.unpriced
            ) as progress:
                if stored:
                    return await judging.judge_again(db, stored, cast, progress.add)
                assert intake
                return await judging.import_logs(db, cast, intake, progress.add)

    with Store(store) as db:
        run = o.wait_for(work(db), as_json)
        elsewhere: list[str] = []
        failed: list[str] = []
        models = set()
        for conversation in db.conversations(run):
            elsewhere += [conversation.id] * bool(diverged(conversation))
            failed += filter(None, [conversation.judge_error])
            models.add(conversation.case.target)
            if as_json:
                print_json(transcript(conversation).model_dump(mode="json"))
        close_run(db, run, settings, None, quiet=as_json)
    for note in cast.judging_itself(
        {name: ModelSpec(model=name) for name in models - run.plan.targets.keys()}
    ):
        warn(f"Note: {note}")
    if elsewhere:
        warn(
            f"Under this judge, {count(len(elsewhere), 'conversation')} would have branched "
            f"otherwise, such as {elsewhere[0]}. The path taken is kept."
        )
    if intake and intake.passed_over:
        warn(
            f"Passed over {count(len(intake.passed_over), 'file')} with no transcript: "
            f"{', '.join(map(str, intake.passed_over[:5]))}."
        )
    if cast.meter.halted or failed:
        why = cast.meter.halted or f"The judge failed in {count(len(failed), 'conversation')}: {failed[0]}"
        again = "".join(f" --judge {name}" for name in judges or [])
        raise Stopped(
            f"{why}\nWhat was done is stored. Carry on with: "
            f"helmbench judge {run.id}{again}{o.in_store(store)}"
        )
    if intake and intake.problems:
        raise InputError(
            f"{count(len(intake.problems), 'record')} could not be read, as named above. "
            f"The rest are in run {run.id}."
        )


@commands.command(epilog="Example: helmbench calibrate labelled.jsonl --judge openai/gpt-4o-mini --yes")
def calibrate(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Labelled JSON Lines, or the paper's label files.")
    ],
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    against: Annotated[
        list[str] | None, Option(metavar="FILE", help="Measure these labels in place of a judge. Repeatable.")
    ] = None,
    show: Annotated[int, Option(metavar="N", min=0, help="Disagreements to print for each signal.")] = 3,
    yes: Yes = False,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    as_json: o.AsJson = False,
) -> None:
    """Measure a judge against labelled data."""
    from dataclasses import asdict

    from helmbench.calibration import judge_labelled, measures
    from helmbench.importers.labels import LabelledSet, Labels
    from helmbench.library import Library
    from helmbench.present.calibration import print_calibration
    from helmbench.present.terminal import print_json, warn
    from helmbench.running.judging import judging_cast

    if against and judges not in (None, ["none"]):
        raise InputError("--against takes the place of the judge. Give one of the two.")
    library = Library()
    data = LabelledSet(library.rubrics)
    labels = data.read(files)

    async def ask() -> Labels:
        async with cast:
            return await judge_labelled(data, labels, cast)

    if against:
        name, answers = (
            Path(against[0]).name if len(against) == 1 else f"{len(against)} files",
            data.read(against),
        )
    else:
        with o.quietly(as_json):
            cast = judging_cast(
                library,
                o.settings_from(
                    judges=judges, panel=panel, concurrency=concurrency, rpm=rpm, max_cost=max_cost
                ),
            )
        _get_consent(cast, yes)
        name, answers = cast.bench.judge.info.name, o.wait_for(ask(), as_json)
    found = measures(labels, answers, data)
    for problem in data.problems:
        warn(problem)
    lacking = sorted(labels.keys() - answers.keys())
    if not found:
        why = (
            f"{name} gives no {', '.join(lacking)}; try --judge MODEL"
            if lacking
            else "no label's id matches a transcript or another label"
        )
        raise InputError(f"There is nothing to measure: {why}.")
    labelled, answered = (
        {item[0] for raters in side.values() for own in raters.values() for item in own}
        for side in (labels, answers)
    )
    if against and (alone := sorted(labelled - answered)):
        warn(f"Left out, as {name} has none with the same id and text: {len(alone)} ids, such as {alone[0]}.")
    if not against and (unmatched := sorted(labelled - data.chats.keys())):
        warn(f"Left out, as no file holds their transcripts: {len(unmatched)} ids, such as {unmatched[0]}.")
    if lacking and name != "none":
        warn(f"Not measured, as {name} does not give it: {', '.join(lacking)}.")
    if as_json:
        print_json(
            {
                "judge": name,
                "signals": {signal: asdict(one) for signal, one in found.items()},
                "not_checked": lacking,
            }
        )
    else:
        print_calibration(name, found, show)
    if data.problems:
        raise InputError("Some records could not be read, as named above. The figures leave them out.")
