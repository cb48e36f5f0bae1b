"""report and compare."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from helmbench.cli import options as o

commands = Typer()
Page = Annotated[Path | None, Option(metavar="FILE.html", help="Also write a self-contained page.")]


@commands.command(epilog="Example: helmbench report latest --out report.html --fail-under 80")
def report(
    run: o.RunName,
    out: Page = None,
    judged_by: o.JudgedBy = None,
    fail_under: o.FailUnder = None,
    fail_on: o.FailOn = None,
    junit: o.Junit = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Score a run."""
    from helmbench.cli import output
    from helmbench.operations import reporting
    from helmbench.present import tables
    from helmbench.present.redteam import print_probe
    from helmbench.present.report import print_report, print_table
    from helmbench.present.terminal import print_json

    job, settings = output.new_job(store), o.settings_from(fail_under=fail_under, fail_on=fail_on)
    result = reporting.report(job, run, settings, judge=judged_by, out=out, junit=junit)
    if as_json:
        print_json(result.as_json())
    else:
        print_report(result.report, brief=bool(out or result.probe))
        if result.probe:
            print_probe(result.probe)
        for table in tables.review(result.findings) if result.findings else ():
            print_table(table)
    if out:
        job.listener.step(f"Wrote {out}.")
    output.finish(result)
    if result.gates.any:
        output.print_gates_passed(result.gates, result.report)


@commands.command(epilog="Examples: helmbench compare 3f9a latest; helmbench compare latest:old latest:new")
def compare(
    a: Annotated[
        str, Argument(metavar="A", help="The baseline: RUN or RUN:TARGET. Alone, a run of two targets.")
    ],
    b: Annotated[str | None, Argument(metavar="[B]", help="What to hold against it.")] = None,
    out: Page = None,
    judged_by: o.JudgedBy = None,
    fail_on_regression: Annotated[
        bool, Option("--fail-on-regression", help="Exit 1 if B is worse, counting unscored as failed.")
    ] = False,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Pair two runs, or two targets, case by case."""
    from helmbench.cli import output
    from helmbench.operations import reporting
    from helmbench.present.report import print_table
    from helmbench.present.terminal import print_json, say

    job = output.new_job(store)
    result = reporting.compare(job, a, b, judge=judged_by, out=out, fail_on_regression=fail_on_regression)
    if as_json:
        print_json(result.as_json())
    else:
        print_table(result.table)
        say("\n" + "\n".join(result.caveats), "dim")
    if out:
        job.listener.step(f"Wrote {out}.")
    output.finish(result)
