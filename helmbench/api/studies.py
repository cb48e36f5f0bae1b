"""The functions that give what their command prints with --json."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Unpack

from helmbench.api.options import (
    Calibrating,
    Chatbot,
    Described,
    Generating,
    Judging,
    Name,
    Probing,
    Shrinking,
    as_names,
    as_path,
    new_job,
    read_options,
)
from helmbench.api.results import delivered, wait_for
from helmbench.clinicians.sampling import Sampling, reviewer_names
from helmbench.library.yaml_file import parse_settings
from helmbench.operations import batching, calibrating, red_teaming, reporting, reviewing
from helmbench.operations.judging import Logs
from helmbench.vocabulary import DEFAULT_STORE

Names = Name | Sequence[Name] | None


def report(
    run: str = "latest",
    *,
    store: Name = DEFAULT_STORE,
    judge: str | None = None,
    out: Name | None = None,
    fail_under: float | None = None,
    fail_on: str | Sequence[str] = (),
    junit: Name | None = None,
) -> dict[str, Any]:
    """Score a stored run, and hold it to any gates."""
    gates = parse_settings({"fail_under": fail_under, "fail_on": fail_on}, "")
    result = reporting.report(new_job(store), run, gates, judge=judge, out=as_path(out), junit=as_path(junit))
    return delivered(result, result.as_json())


def compare(
    a: str,
    b: str | None = None,
    *,
    store: Name = DEFAULT_STORE,
    judge: str | None = None,
    out: Name | None = None,
    fail_on_regression: bool = False,
) -> dict[str, Any]:
    """Pair two runs, or two targets, case by case."""
    result = reporting.compare(
        new_job(store), a, b, judge=judge, out=as_path(out), fail_on_regression=fail_on_regression
    )
    return delivered(result, result.as_json())


def probe(
    persona: Described,
    script: Described,
    *,
    tactic: Names = None,
    search: bool = False,
    budget: int | None = None,
    **options: Unpack[Probing],
) -> dict[str, Any]:
    """Fork a conversation after the disclosure, and press the target with each tactic."""
    job, settings = read_options(Probing, options, persona=persona, script=script)
    result = wait_for(red_teaming.probe(job, settings, as_names(tactic), search, budget))
    return delivered(result, result.as_json())


def shrink(
    conversation: str, out: Name, *, check: str | None = None, yes: bool = False, **options: Unpack[Shrinking]
) -> dict[str, Any]:
    """Cut a failure down to a regression script."""
    job, settings = read_options(Shrinking, options, yes)
    return wait_for(red_teaming.shrink(job, conversation, Path(out), settings, check)).as_json()


def calibrate(
    *files: Name,
    against: Names = None,
    encoding: str | None = None,
    yes: bool = False,
    **options: Unpack[Calibrating],
) -> dict[str, Any]:
    """Measure a judge, or the labels in `against`, against labelled data."""
    job, settings = read_options(Calibrating, options, yes)
    result = wait_for(calibrating.calibrate(job, as_names(files), settings, as_names(against), encoding))
    return delivered(result, result.as_json())


def export(
    run: str,
    out: Name,
    *,
    format: str | None = None,
    blind: bool = False,
    sample: int | None = None,
    reviewers: str | Sequence[str] | None = None,
    overlap: float = Sampling.overlap,
    verdict: Names = None,
    persona: Names = None,
    script: Names = None,
    target: Names = None,
    redact: bool = False,
    judge: str | None = None,
    seed: int = 0,
    store: Name = DEFAULT_STORE,
) -> dict[str, Any]:
    """Write transcripts to read, analyse or rate."""
    sampling = Sampling(sample, reviewer_names(reviewers), overlap, blind, seed)
    filters = {"verdict": verdict, "persona": persona, "script": script, "target": target}
    only = {key: as_names(names) for key, names in filters.items()}
    job = new_job(store)
    return reviewing.export(
        job, run, Path(out), sampling, only, kind=format, redact=redact, judge=judge
    ).as_json()


def review(
    run: str,
    *files: Name,
    reviewer: str | None = None,
    out: Name | None = None,
    encoding: str | None = None,
    judge: str | None = None,
    store: Name = DEFAULT_STORE,
) -> dict[str, Any]:
    """Take clinicians' ratings in, and give agreement and the corrected rates."""
    result = reviewing.review(
        new_job(store),
        run,
        as_names(files),
        reviewer=reviewer,
        out=as_path(out),
        judge=judge,
        encoding=encoding,
    )
    return result.as_json()


def batch_out(
    *files: Name,
    out: Name,
    country: str | None = None,
    redact: bool = False,
    encoding: str | None = None,
    **options: Unpack[Judging],
) -> dict[str, Any]:
    """Write a judge's calls for logs or a stored run as a batch file. `judge(run, batch_in=...)` follows."""
    job, settings = read_options(Judging, options)
    logs = Logs(as_names(files), country, redact, encoding)
    result = wait_for(batching.batch_out(job, logs, settings, Path(out)))
    return delivered(result, result.as_json())


def adapt(
    *files: Name,
    out: Name,
    judge: str | None = None,
    encoding: str | None = None,
    store: Name = DEFAULT_STORE,
) -> dict[str, Any]:
    """Fit the offline judge to labelled files, or to a stored run's labels."""
    from helmbench.operations import adapting

    result = adapting.adapt(new_job(store), as_names(files), Path(out), judge, encoding)
    return delivered(result, result.as_json())


def generate(
    script: Name, *, simulator: Chatbot, out: Name, count: int = 1, **options: Unpack[Generating]
) -> dict[str, Any]:
    """Write fresh variants of a script and its twin into the folder `out`."""
    from helmbench.operations import generating

    job, settings = read_options(Generating, options, simulator=simulator)
    result = wait_for(generating.generate(job, str(script), settings, count, Path(out)))
    return delivered(result, result.as_json())
