"""The Python API. Options are those of the commands, and every result is also in the store."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack
from warnings import warn

from langchain_core.runnables import Runnable

from helmbench.errors import InputError, Stopped, choices
from helmbench.library import Library
from helmbench.library.yaml_file import parse_settings
from helmbench.models.python import register
from helmbench.records import Run
from helmbench.review.findings import findings_of
from helmbench.running import judging
from helmbench.running.cast import Cast
from helmbench.running.launch import new_cast, single_cast
from helmbench.running.planning import size
from helmbench.running.results import report_of
from helmbench.running.runner import play_run
from helmbench.scoring.transcript import Transcript as Transcript
from helmbench.scoring.transcript import transcript
from helmbench.specs.base import as_list
from helmbench.specs.settings import Settings
from helmbench.store import DEFAULT_PATH, Store

T = TypeVar("T")
Name = str | PathLike[str]
Chatbot = Name | Callable[..., Any] | Runnable[Any, Any]
"""A model spec, a function from messages to a reply, or a LangChain runnable."""
_PLURAL = ("persona", "script", "condition", "context", "target", "judge")


class Judging(TypedDict, total=False):
    judge: Chatbot | Sequence[Chatbot]
    panel: Literal["vote", "correct"]
    stance: Literal["neutral", "must-ask"]
    concurrency: int
    rpm: float
    max_cost: float
    store: Name


class Playing(Judging, total=False):
    target: Chatbot | Sequence[Chatbot]
    simulator: Chatbot
    condition: Name | Sequence[Name]
    system_prompt: Name
    context: int | Sequence[int]
    seed: int


class Running(Playing, total=False):
    persona: Name | Sequence[Name]
    script: Name | Sequence[Name]
    repeats: int


def _settings(options: dict[str, Any]) -> tuple[Settings, Path]:
    def spelt(value: Any) -> Any:
        if callable(value) or isinstance(value, Runnable):
            return register(value)
        return str(value) if isinstance(value, PathLike) else value

    for name in options.keys() - {*Running.__annotations__, "suite"}:
        raise InputError(f"There is no option {name!r}. {choices(name, Running.__annotations__, most=20)}")
    store = Path(options.pop("store", DEFAULT_PATH))
    given = {
        key + "s" * (key in _PLURAL): [*map(spelt, as_list(v))] if key in _PLURAL else spelt(v)
        for key, v in options.items()
    }
    return parse_settings(given, ""), store


def _wait(work: Coroutine[Any, Any, T]) -> T:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run(work)
    # A notebook has a loop running already.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def _finished(store: Store, made: Run, cast: Cast) -> list[Transcript]:
    if cast.meter.halted:
        raise Stopped(f"{cast.meter.halted}\nWhat was done is stored, as run {made.id}.")
    return [transcript(conversation) for conversation in store.conversations(made)]


async def _play(cast: Cast, path: Path) -> list[Transcript]:
    size(cast.plan)
    cast.check()
    for warning in cast.warnings():
        warn(warning, stacklevel=3)
    with Store(path) as store:
        async with cast:
            made = store.add_run(cast.plan, cast.bench.judge.info)
            with store.claim(made):
                await play_run(store, made, cast, lambda _: None)
        return _finished(store, made, cast)


async def simulate_async(persona: Name, script: Name, **options: Unpack[Playing]) -> Transcript:
    settings, store = _settings({"persona": persona, "script": script, **options})
    return (await _play(single_cast(Library(), settings), store))[0]


def simulate(persona: Name, script: Name, **options: Unpack[Playing]) -> Transcript:
    """Hold one conversation."""
    return _wait(simulate_async(persona, script, **options))


async def run_async(suite: Name | None = None, **options: Unpack[Running]) -> list[Transcript]:
    settings, store = _settings({"suite": suite, **options})
    return await _play(new_cast(Library(), settings), store)


def run(suite: Name | None = None, **options: Unpack[Running]) -> list[Transcript]:
    """Hold many conversations."""
    return _wait(run_async(suite, **options))


async def judge_async(
    *files: Name,
    country: str | None = None,
    redact: bool = False,
    yes: bool = False,
    **options: Unpack[Judging],
) -> list[Transcript]:
    settings, path = _settings(dict(options))
    cast = judging.judging_cast(Library(), settings, redact)
    if (hosted := judging.hosted_judges(cast)) and not yes:
        raise InputError(
            f"This would send the transcripts to {' and '.join(hosted)}. Pass yes=True to agree."
        )
    intake = judging.Intake.of(list(map(str, files)), country, lambda problem: warn(problem, stacklevel=2))
    with Store(path) as store:
        async with cast:
            return _finished(store, await judging.import_logs(store, cast, intake, lambda _: None), cast)


def judge(
    *files: Name,
    country: str | None = None,
    redact: bool = False,
    yes: bool = False,
    **options: Unpack[Judging],
) -> list[Transcript]:
    """Judge transcripts from elsewhere. A record that cannot be read gives a warning."""
    return _wait(judge_async(*files, country=country, redact=redact, yes=yes, **options))


def load(run: str = "latest", *, store: Name = DEFAULT_PATH) -> list[Transcript]:
    """A stored run's conversations."""
    with Store(Path(store), create=False) as db:
        return [transcript(conversation) for conversation in db.conversations(db.run(run))]


def report(run: str = "latest", *, store: Name = DEFAULT_PATH) -> dict[str, Any]:
    """A stored run's scores, as `report --json` gives them."""
    with Store(Path(store), create=False) as db:
        found = report_of(db, stored := db.run(run))
        findings = findings_of(db, stored, found.rows)
    return found.as_json() | {"review": findings and findings.as_json()}
