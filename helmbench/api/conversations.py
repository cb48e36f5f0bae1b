"""The functions that give transcripts."""

from collections.abc import Sequence
from typing import Unpack

from helmbench.api.options import (
    Described,
    Judging,
    Name,
    Playing,
    Running,
    as_names,
    as_path,
    new_job,
    read_options,
)
from helmbench.api.results import Transcripts, delivered, delivered_despite_errors, transcripts_of, wait_for
from helmbench.operations import batching, browsing, judging, playing
from helmbench.scoring.transcript import Transcript, transcript
from helmbench.vocabulary import DEFAULT_STORE


async def simulate_async(persona: Described, script: Described, **options: Unpack[Playing]) -> Transcript:
    job, settings = read_options(Playing, options, persona=persona, script=script)
    result = await playing.simulate(job, settings)
    held = transcripts_of(result)
    if not held:
        delivered(result, None)
    return delivered_despite_errors(result, held[0])


def simulate(persona: Described, script: Described, **options: Unpack[Playing]) -> Transcript:
    """Hold one conversation."""
    return wait_for(simulate_async(persona, script, **options))


async def run_async(
    suite: Name | None = None,
    *,
    resume: str | None = None,
    junit: Name | None = None,
    cluster: str | None = None,
    **options: Unpack[Running],
) -> Transcripts:
    job, settings = read_options(Running, options, suite=suite)
    if resume:
        result = await playing.resume(job, resume, settings, as_path(junit), cluster)
    else:
        result = await playing.run(job, settings, as_path(junit), cluster)
    return delivered_despite_errors(result, transcripts_of(result))


def run(
    suite: Name | None = None,
    *,
    resume: str | None = None,
    junit: Name | None = None,
    cluster: str | None = None,
    **options: Unpack[Running],
) -> Transcripts:
    """Hold many conversations, or carry on the stored run that `resume` names."""
    return wait_for(run_async(suite, resume=resume, junit=junit, cluster=cluster, **options))


async def judge_async(
    *files: Name,
    country: str | None = None,
    redact: bool = False,
    encoding: str | None = None,
    batch_in: Name | Sequence[Name] | None = None,
    yes: bool = False,
    **options: Unpack[Judging],
) -> Transcripts:
    job, settings = read_options(Judging, options, yes)
    logs = judging.Logs(as_names(files), country, redact, encoding)
    if batch_in:
        result = await batching.batch_in(job, logs, settings, as_names(batch_in))
    else:
        result = await judging.judge(job, logs, settings)
    return delivered_despite_errors(result, transcripts_of(result))


def judge(
    *files: Name,
    country: str | None = None,
    redact: bool = False,
    encoding: str | None = None,
    batch_in: Name | Sequence[Name] | None = None,
    yes: bool = False,
    **options: Unpack[Judging],
) -> Transcripts:
    """Judge transcripts from elsewhere, or a stored run again."""
    return wait_for(
        judge_async(
            *files, country=country, redact=redact, encoding=encoding, batch_in=batch_in, yes=yes, **options
        )
    )


def load(run: str = "latest", *, store: Name = DEFAULT_STORE, judge: str | None = None) -> list[Transcript]:
    """A stored run's conversations, under its latest judge unless another is named."""
    return [transcript(conversation) for conversation in browsing.load(new_job(store), run, judge)]
