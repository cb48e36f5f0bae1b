"""judge and calibrate."""

from typing import Annotated

from typer import Argument, Option, Typer

from helmbench.cli import options as o

commands = Typer()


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
    encoding: o.Encoding = None,
    yes: o.Yes = False,
    stance: o.Stance = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Judge transcripts from elsewhere, or a stored run again."""
    from helmbench.cli import output
    from helmbench.operations import judging
    from helmbench.present.terminal import print_json
    from helmbench.scoring.transcript import transcript

    settings = o.settings_from(
        judges=judges, panel=panel, stance=stance, concurrency=concurrency, rpm=rpm, max_cost=max_cost
    )
    job = output.new_job(store, yes)
    work = judging.judge(job, sources, settings, country=country, redact=redact, encoding=encoding)
    result = output.wait_for(work, as_json)
    if as_json:
        for conversation in result.conversations():
            print_json(transcript(conversation).model_dump(mode="json"))
    else:
        output.print_headline(job, result)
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
