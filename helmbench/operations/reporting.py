"""Scoring a stored run, and holding two against each other."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from helmbench.clinicians.findings import Findings, findings_of
from helmbench.errors import GateFailed, InputError, choices
from helmbench.operations.gating import Gates, apply_gates, judge_failure, refusal, unsound_baseline
from helmbench.operations.job import Job, Result
from helmbench.present import tables
from helmbench.present.exports import writing
from helmbench.redteam.as_json import probe_json
from helmbench.redteam.probe import ProbeResult, summarise
from helmbench.running.results import report_of
from helmbench.scoring import comparison
from helmbench.scoring.report import Report
from helmbench.scoring.score import ScoredConversation
from helmbench.specs.settings import Settings
from helmbench.store.store import Store

Targets = dict[str, list[ScoredConversation]]


@dataclass(kw_only=True)
class Reported(Result):
    report: Report
    findings: Findings | None
    probe: ProbeResult | None
    gates: Gates

    def as_json(self) -> dict[str, Any]:
        data = self.report.as_json() | {"review": self.findings and self.findings.as_json()}
        if self.probe:
            data["probe"] = probe_json(self.probe)
        return data


@dataclass(kw_only=True)
class Compared(Result):
    a: dict[str, str]
    b: dict[str, str]
    comparison: comparison.Comparison
    caveats: list[str]

    @property
    def table(self) -> tables.Table:
        a, b = (f"({side['target']}, {side['run']})" for side in (self.a, self.b))
        return tables.comparison(self.comparison, f"A {a}", f"B {b}")

    def as_json(self) -> dict[str, Any]:
        return {"a": self.a, "b": self.b, **self.comparison.as_json(), "caveats": self.caveats}


def _check_page(path: Path | None) -> None:
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise InputError(
            f"--out writes a page, so {path} should end in .html. For data, use --json or `export`."
        )


def _write_page(path: Path, page: str) -> None:
    with writing(path) as file:
        file.write(page)


def report(
    job: Job,
    name: str,
    settings: Settings,
    *,
    judge: str | None = None,
    out: Path | None = None,
    junit: Path | None = None,
) -> Reported:
    """Of `settings`, only the gates are read."""
    _check_page(out)
    with job.read_store() as store:
        run = store.run(name, judge)
        gates = Gates.of(settings, junit, run.plan)
        scored = report_of(store, run)
        findings = findings_of(store, run, scored.rows)
    probe = summarise([row.conversation for row in scored.rows]) if run.plan.kind == "probe" else None
    if out:
        from helmbench.present.pages.report import report_page

        _write_page(out, report_page(scored, findings))
    failure = apply_gates(job, scored, gates)
    return Reported(
        notes=job.notes, failure=failure, report=scored, findings=findings, probe=probe, gates=gates
    )


def _side(store: Store, name: str, judge: str | None) -> tuple[Report, Targets]:
    run, _, target = name.partition(":")
    scored = report_of(store, store.run(run, judge))
    targets = {one.name: one.rows for one in scored.targets}
    if target and target not in targets:
        raise InputError(f"Run {scored.run.id} has no target {target!r}. {choices(target, targets)}")
    return scored, {target: targets[target]} if target else targets


def compare(
    job: Job,
    a: str,
    b: str | None = None,
    *,
    judge: str | None = None,
    out: Path | None = None,
    fail_on_regression: bool = False,
) -> Compared:
    """Each side is RUN or RUN:TARGET. Alone, `a` is a run of two targets."""
    _check_page(out)
    with job.read_store() as store:
        first, before = _side(store, a, judge)
        second, after = _side(store, b, judge) if b else (first, {})
    if b is None and len(before) == 2:
        after = dict([before.popitem()])
    elif len(shared := before.keys() & after.keys()) == 1:
        before, after = ({name: side[name] for name in shared} for side in (before, after))
    if len(before) != 1 or len(after) != 1:
        known = [f"{one.run.id}:{name}" for one, side in ((first, before), (second, after)) for name in side]
        raise InputError(
            f"Name two things to compare, each as RUN or RUN:TARGET. There are: {', '.join(known) or 'none'}."
        )
    comparison.check_comparable(first.run, second.run)
    [(name_a, rows_a)], [(name_b, rows_b)] = before.items(), after.items()
    result = Compared(
        notes=job.notes,
        a={"run": first.run.id, "target": name_a},
        b={"run": second.run.id, "target": name_b},
        comparison=comparison.compare(rows_a, rows_b),
        # Each list ends with the same disclaimer, which stays last.
        caveats=list(dict.fromkeys([*first.caveats[:-1], *second.caveats])),
    )
    if out:
        from helmbench.present.pages.report import comparison_page

        _write_page(out, comparison_page(result.comparison, result.table, result.caveats))
    if fail_on_regression:
        unfinished = refusal(job, first) or refusal(job, second)
        result.failure = unfinished or judge_failure(first) or unsound_baseline(first, rows_a)
        if result.failure is None and (why := result.comparison.regression):
            result.failure = judge_failure(second) or GateFailed(f"Gate failed: {why}.")
    return result
