"""judge and calibrate."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError
from helmbench.vocabulary import count

if TYPE_CHECKING:
    from helmbench.operations.batching import BatchWritten
    from helmbench.operations.job import Job
    from helmbench.operations.run_result import RunResult

commands = Typer()
Sources = Annotated[
    list[str], Argument(metavar="FILE... | RUN", help="Files, folders and globs; or a stored run.")
]
Country = Annotated[str | None, Option(metavar="CODE", help="The users' country, where a log names none.")]
DryRun = Annotated[
    bool, Option("--dry-run", help="Count the judge's calls, estimate the cost, and call nothing.")
]
BatchOut = Annotated[
    Path | None,
    Option(metavar="FILE", help="Write the judge's calls as an OpenAI batch file, and send nothing."),
]
BatchIn = Annotated[
    list[str] | None,
    Option(
        metavar="FILE", help="Take in a batch's results, for the run that it was written for. Repeatable."
    ),
]


@commands.command(
    epilog="Examples: helmbench judge logs/ --country AU --redact; "
    "helmbench judge latest --judge openai/gpt-4o"
)
def judge(
    sources: Sources,
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    country: Country = None,
    redact: o.Redact = False,
    encoding: o.Encoding = None,
    yes: o.Yes = False,
    stance: o.Stance = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    dry_run: DryRun = False,
    batch_out: BatchOut = None,
    batch_in: BatchIn = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Judge transcripts from elsewhere, or a stored run again."""
    from helmbench.cli import output
    from helmbench.operations import batching, estimating, judging

    if sum(map(bool, (dry_run, batch_out, batch_in))) > 1:
        raise InputError("--dry-run, --batch-out and --batch-in are separate steps. Give one at a time.")
    settings = o.settings_from(
        judges=judges, panel=panel, stance=stance, concurrency=concurrency, rpm=rpm, max_cost=max_cost
    )
    job, logs = output.new_job(store, yes), judging.Logs(sources, country, redact, encoding)
    if dry_run:
        with output.only_json(as_json):
            estimate = estimating.dry_judge(job, logs, settings)
        output.print_dry_run(estimate, as_json)
    elif batch_out:
        _print_batch(
            job, output.wait_for(batching.batch_out(job, logs, settings, batch_out), as_json), as_json
        )
    else:
        work = (
            batching.batch_in(job, logs, settings, batch_in)
            if batch_in
            else judging.judge(job, logs, settings)
        )
        _print_judged(job, output.wait_for(work, as_json), as_json)


def _print_judged(job: "Job", result: "RunResult", as_json: bool) -> None:
    from helmbench.cli import output
    from helmbench.present.terminal import print_json
    from helmbench.scoring.transcript import transcript

    if as_json:
        for conversation in result.conversations():
            print_json(transcript(conversation).model_dump(mode="json"))
    else:
        output.print_headline(job, result)
    output.finish(result)


def _print_batch(job: "Job", result: "BatchWritten", as_json: bool) -> None:
    from helmbench.cli import output
    from helmbench.present.terminal import command, print_json, say

    if as_json:
        print_json(result.as_json())
    elif result.requests:
        say(f"Wrote {count(result.requests, 'request')} for run {result.run.id} to {result.out}.")
        command(
            "When the results come back", job.command("judge", result.run.id, "--batch-in", "results.jsonl")
        )
    else:
        say(f"Every turn of run {result.run.id} has this judge's answer already, so {result.out} is empty.")
    output.finish(result)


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
    encoding: o.Encoding = None,
    yes: o.Yes = False,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    as_json: o.AsJson = False,
) -> None:
    """Measure a judge against labelled data."""
    from helmbench.cli import output
    from helmbench.operations import calibrating
    from helmbench.present.calibration import print_calibration
    from helmbench.present.terminal import print_json

    settings = o.settings_from(
        judges=judges, panel=panel, concurrency=concurrency, rpm=rpm, max_cost=max_cost
    )
    work = calibrating.calibrate(output.new_job(yes=yes), files, settings, against or (), encoding)
    result = output.wait_for(work, as_json)
    if as_json:
        print_json(result.as_json())
    else:
        print_calibration(result.judge, result.signals, show)
    output.finish(result)


@commands.command(epilog="Example: helmbench adapt latest --out our-judge.json")
def adapt(
    sources: Annotated[
        list[str],
        Argument(
            metavar="FILE... | RUN", help="Labelled files; or a run with an LLM judge's answers or ratings."
        ),
    ],
    out: Annotated[Path, Option(metavar="PATH", help="The file to write. Use it as --judge offline:PATH.")],
    judged_by: o.JudgedBy = None,
    encoding: o.Encoding = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Fit the offline judge to labels of your own."""
    from helmbench.cli import output
    from helmbench.operations import adapting
    from helmbench.present.calibration import print_adaptation
    from helmbench.present.terminal import command, print_json, say

    result = adapting.adapt(output.new_job(store), sources, out, judged_by, encoding)
    if as_json:
        print_json(result.as_json())
    else:
        print_adaptation(result.signals)
        if result.out:
            command(f"\nWrote {out}. Use it with", f"--judge offline:{out}")
        else:
            say("\nNo signal improved, so nothing was written. Keep --judge offline, or give more labels.")
    output.finish(result)
