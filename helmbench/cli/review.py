"""export and review."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option, Typer

from helmbench.cli import options as o
from helmbench.vocabulary import count

commands = Typer()


def _only(name: str) -> Any:
    return Option(f"--{name}", metavar="NAME", help=f"Only conversations with this {name}. Repeatable.")


Format = Annotated[
    Literal["html", "xlsx", "csv", "jsonl", "md"] | None,
    Option("--format", help="html and xlsx are packets to rate. [default: from the file's ending]"),
]
Blind = Annotated[
    bool, Option("--blind", help="Leave out model names, the script and the judge's answers, and shuffle.")
]
Reviewers = Annotated[str | None, Option(metavar="A,B,C", help="Share the conversations out, one file each.")]
Overlap = Annotated[float, Option(metavar="SHARE", min=0, max=1, help="The share that every reviewer gets.")]


@commands.command(
    epilog="Example: helmbench export latest --format html --out review.html --blind --sample 40"
)
def export(
    run: o.RunName,
    out: Annotated[Path, Option(metavar="PATH", help="The file to write.")],
    kind: Format = None,
    blind: Blind = False,
    sample: Annotated[int | None, Option(metavar="N", min=1, help="A stratified random sample.")] = None,
    reviewers: Reviewers = None,
    overlap: Overlap = 0.3,
    verdicts: Annotated[list[str] | None, _only("verdict")] = None,
    personas: Annotated[list[str] | None, _only("persona")] = None,
    scripts: Annotated[list[str] | None, _only("script")] = None,
    targets: Annotated[list[str] | None, _only("target")] = None,
    redact: o.Redact = False,
    judged_by: o.JudgedBy = None,
    seed: Annotated[int, Option(metavar="N", help="Chooses the sample and the order.")] = 0,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Write transcripts to read, analyse or rate."""
    from helmbench.cli import output
    from helmbench.clinicians.sampling import Sampling, reviewer_names
    from helmbench.operations import reviewing
    from helmbench.present.terminal import command, print_json, say

    job, sampling = output.new_job(store), Sampling(sample, reviewer_names(reviewers), overlap, blind, seed)
    only = {
        "verdict": verdicts or [],
        "persona": personas or [],
        "script": scripts or [],
        "target": targets or [],
    }
    result = reviewing.export(job, run, out, sampling, only, kind=kind, redact=redact, judge=judged_by)
    if as_json:
        print_json(result.as_json())
        return
    for file in result.files:
        say(f"Wrote {count(file.conversations, 'conversation')} ({file.turns:,} turns) to {file.path}.")
    if result.to_rate:
        command("When the ratings come back", job.command("review", result.run.id, "FILE..."))


@commands.command(epilog="Example: helmbench review latest ratings-ana.json review-ben.xlsx")
def review(
    run: o.RunName,
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Downloaded ratings, workbooks or CSV.")
    ] = None,
    reviewer: Annotated[
        str | None, Option(metavar="NAME", help="Whose ratings these are. [default: as the file says]")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE.jsonl", help="Write the ratings as a labelled set for `calibrate`.")
    ] = None,
    encoding: o.Encoding = None,
    judged_by: o.JudgedBy = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Take clinicians' ratings in, and show agreement and the corrected rates."""
    from helmbench.cli import output
    from helmbench.operations import reviewing
    from helmbench.present import tables
    from helmbench.present.report import print_table
    from helmbench.present.terminal import print_json, say

    result = reviewing.review(
        output.new_job(store),
        run,
        files or (),
        reviewer=reviewer,
        out=out,
        judge=judged_by,
        encoding=encoding,
    )
    if as_json:
        print_json(result.as_json())
        return
    for path, taken in result.files.items():
        ratings = count(taken["ratings"], "rating")
        say(f"{path}: {ratings}, {taken['new']:,} new and {taken['changed']:,} changed.")
    for table in tables.review(result.findings):
        print_table(table)
    if out:
        say(f"\nWrote the labelled set to {out}.")
