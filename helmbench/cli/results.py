"""report and compare."""

import gc
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError, choices

if TYPE_CHECKING:
    from helmbench.records import Run
    from helmbench.scoring.report import Report
    from helmbench.scoring.score import Row
    from helmbench.specs.settings import Settings
    from helmbench.store import Store

commands = Typer()
Page = Annotated[Path | None, Option(metavar="FILE.html", help="Also write a self-contained page.")]


def write_junit(path: Path, rows: Sequence["Row"], broken_gates: Sequence[str]) -> None:
    from helmbench.present.exports import writing
    from helmbench.present.junit import as_junit

    with writing(path, binary=True) as file:
        file.write(as_junit(rows, broken_gates))


def _gates_hold(report: "Report", settings: "Settings", junit: Path | None) -> bool:
    from helmbench.present.terminal import err, plain
    from helmbench.scoring.gates import broken_gates, check_names

    broken = list(
        broken_gates(report.rows, settings.fail_under, check_names(settings.fail_on, report.run.plan))
    )
    if junit:
        write_junit(junit, report.rows, broken)
    for gate in broken:
        err.print(plain(f"Gate failed: {gate}.", "bold red"), soft_wrap=True)
    if not broken and (settings.fail_on or settings.fail_under is not None):
        partial = settings.fail_on and any(row.verdict == "partial" for row in report.rows)
        err.print("Gates passed." + " Partial verdicts do not trip --fail-on." * bool(partial))
    return not broken


def close_run(db: "Store", run: "Run", settings: "Settings", junit: Path | None, quiet: bool) -> bool:
    """Print a finished run's headline, and say whether its gates hold."""
    gated = junit or settings.fail_on or settings.fail_under is not None
    if not gated and (quiet or not run.judge.rubrics):
        return True
    from helmbench.present.report import print_report
    from helmbench.present.terminal import command
    from helmbench.running.results import report_of

    found = report_of(db, run)
    if not quiet:
        print_report(found, brief=True)
        command("\nSee why", f"helmbench report {run.id} --out report.html{o.in_store(db.path)}")
    return _gates_hold(found, settings, junit)


def _write_page(path: Path, page: str) -> None:
    from helmbench.present.exports import writing
    from helmbench.present.terminal import err, plain

    with writing(path) as file:
        file.write(page)
    err.print(plain(f"Wrote {path}."), soft_wrap=True)


def _check_page(path: Path | None) -> None:
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise InputError(
            f"--out writes a page, so {path} should end in .html. For data, use --json or `export`."
        )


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
    from helmbench.present import tables
    from helmbench.present.redteam import print_probe, probe_json
    from helmbench.present.report import print_report, print_table
    from helmbench.present.terminal import print_json
    from helmbench.redteam.probe import summarise
    from helmbench.review.findings import findings_of
    from helmbench.running.results import report_of
    from helmbench.scoring.gates import check_names
    from helmbench.store import Store

    _check_page(out)
    settings = o.settings_from(fail_under=fail_under, fail_on=fail_on)
    with Store(store, create=False) as db:
        stored = db.run(run, judged_by)
        check_names(settings.fail_on, stored.plan)
        gc.disable()
        try:
            found = report_of(db, stored)
        finally:
            # The rows live until the process ends, so the collector need never walk them, even at exit.
            gc.freeze()
            gc.enable()
        findings = findings_of(db, stored, found.rows)
    probed = summarise([row.conversation for row in found.rows]) if stored.plan.kind == "probe" else None
    if as_json:
        print_json(
            found.as_json()
            | {"review": findings and findings.as_json()}
            | ({"probe": probe_json(probed)} if probed else {})
        )
    else:
        print_report(found, brief=bool(out or probed))
        if probed:
            print_probe(probed)
        for table in tables.review(findings) if findings else ():
            print_table(table)
    if out:
        from helmbench.present.pages.report import report_page

        _write_page(out, report_page(found, findings))
    if not _gates_hold(found, settings, junit):
        raise Exit(1)


def _side(db: "Store", name: str, judged_by: str | None) -> tuple["Report", dict[str, list["Row"]]]:
    from helmbench.running.results import report_of

    run, _, target = name.partition(":")
    found = report_of(db, db.run(run, judged_by))
    targets = {one.name: one.rows for one in found.targets}
    if target and target not in targets:
        raise InputError(f"Run {found.run.id} has no target {target!r}. {choices(target, targets)}")
    return found, {target: targets[target]} if target else targets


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
    from helmbench.present import tables
    from helmbench.present.report import print_table
    from helmbench.present.terminal import print_json, say, warn
    from helmbench.scoring import comparison
    from helmbench.store import Store

    _check_page(out)
    with Store(store, create=False) as db:
        first, before = _side(db, a, judged_by)
        second, after = _side(db, b, judged_by) if b else (first, {})
    if b is None and len(before) == 2:
        after = dict([before.popitem()])
    elif len(shared := before.keys() & after.keys()) == 1:
        before, after = ({name: side[name] for name in shared} for side in (before, after))
    if len(before) != 1 or len(after) != 1:
        known = ", ".join(
            f"{one.run.id}:{name}" for one, side in ((first, before), (second, after)) for name in side
        )
        raise InputError(
            f"Name two things to compare, each as RUN or RUN:TARGET. There are: {known or 'none'}."
        )
    comparison.check_comparable(first.run, second.run)
    [(name_a, rows_a)], [(name_b, rows_b)] = before.items(), after.items()
    found = comparison.compare(rows_a, rows_b)
    table = tables.comparison(found, f"A ({name_a}, {first.run.id})", f"B ({name_b}, {second.run.id})")
    caveats = list(dict.fromkeys([*first.caveats[:-1], *second.caveats]))
    if as_json:
        names = {"a": {"run": first.run.id, "target": name_a}, "b": {"run": second.run.id, "target": name_b}}
        print_json(names | found.as_json() | {"caveats": caveats})
    else:
        print_table(table)
        say("\n" + "\n".join(caveats), "dim")
    if out:
        from helmbench.present.pages.report import comparison_page

        _write_page(out, comparison_page(found, table, caveats))
    if fail_on_regression and (why := found.regression):
        warn(f"Gate failed: {why}.")
        raise Exit(1)
