"""The API's options, and how they become a Job and Settings."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypedDict
from warnings import warn

from langchain_core.runnables import Runnable

from helmbench.errors import InputError, choices
from helmbench.library.catalogue import Library
from helmbench.library.yaml_file import parse_settings
from helmbench.models.python import register
from helmbench.operations.job import Job, Listener
from helmbench.records import Conversation, Run
from helmbench.scoring.transcript import Transcript, transcript
from helmbench.specs.base import Spec, as_list
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.script import Script
from helmbench.specs.settings import Settings
from helmbench.vocabulary import DEFAULT_STORE, PanelMode

if TYPE_CHECKING:
    from helmbench.running.run_models import RunModels

Name = str | PathLike[str]
Described = Name | Mapping[str, Any]
"""A name, a path, or the keys that its file would hold."""
Chatbot = Name | Callable[..., Any] | Runnable[Any, Any]
"""A model spec, a function from messages to a reply, or a LangChain runnable."""
OnProgress = Callable[[Transcript, int, int | None], object]
"""Given each finished conversation, how many are done, and how many there are, if that is known."""

_LISTS = ("persona", "script", "condition", "context", "target", "judge")
_DESCRIBED: dict[str, type[Spec]] = {"persona": Persona, "script": Script, "condition": Condition}


class Limits(TypedDict, total=False):
    rpm: float
    max_cost: float


class Calibrating(Limits, total=False):
    judge: Chatbot | Sequence[Chatbot]
    panel: PanelMode
    concurrency: int


class _Stored(Calibrating, total=False):
    store: Name
    progress: OnProgress


class Judging(_Stored, total=False):
    stance: Literal["neutral", "must-ask"]


class _Setting(TypedDict, total=False):
    target: Chatbot | Sequence[Chatbot]
    simulator: Chatbot
    condition: Described | Sequence[Described]
    system_prompt: Name
    context: int | Sequence[int]
    seed: int


class Playing(Judging, _Setting, total=False):
    pass


class Running(Playing, total=False):
    persona: Described | Sequence[Described]
    script: Described | Sequence[Described]
    repeats: int
    fail_under: float
    fail_on: str | Sequence[str]


class Probing(_Stored, _Setting, total=False):
    repeats: int


class Generating(Limits, total=False):
    judge: Chatbot | Sequence[Chatbot]
    persona: Name | Sequence[Name]
    seed: int


class Shrinking(Limits, total=False):
    target: Chatbot
    judge: Chatbot | Sequence[Chatbot]
    persona: Described
    repeats: int
    store: Name


class _Caller(Listener):
    """Notes become warnings."""

    def __init__(self, progress: OnProgress | None) -> None:
        self._progress, self._done = progress, 0
        self._total: int | None = None

    def note(self, text: str) -> None:
        warn(text, stacklevel=2)

    def started(self, run: Run, models: "RunModels", total: int | None, done_before: int) -> None:
        self._total = total

    def finished(self, conversation: Conversation) -> None:
        self._done += 1
        if self._progress:
            self._progress(transcript(conversation), self._done, self._total)


def new_job(store: Name = DEFAULT_STORE, progress: OnProgress | None = None, yes: bool = False) -> Job:
    return Job(Path(store), _Caller(progress), yes)


def as_names(given: Name | Sequence[Name] | None) -> list[str]:
    return [] if given is None else [str(name) for name in as_list(given)]


def as_path(given: Name | None) -> Path | None:
    return None if given is None else Path(given)


def _as_typed(option: str, value: Any, library: Library) -> Any:
    """The text that would stand for a value on the command line."""
    if isinstance(value, Mapping) and option in _DESCRIBED:
        return library.add(_DESCRIBED[option], value)
    if callable(value) or isinstance(value, Runnable):
        return register(value)
    return str(value) if isinstance(value, PathLike) else value


def read_options(
    allowed: type, options: Mapping[str, Any], yes: bool = False, **arguments: Any
) -> tuple[Job, Settings]:
    """`allowed` is the function's TypedDict. `arguments` are settings that it takes by position."""
    known = allowed.__annotations__
    for name in options.keys() - known.keys():
        raise InputError(f"There is no option {name!r} here. {choices(name, known, most=20)}")
    given = {name: value for name, value in {**options, **arguments}.items() if value is not None}
    job = new_job(given.pop("store", DEFAULT_STORE), given.pop("progress", None), yes)
    settings = {}
    for name, value in given.items():
        if name in _LISTS:
            settings[f"{name}s"] = [_as_typed(name, one, job.library) for one in as_list(value)]
        else:
            settings[name] = _as_typed(name, value, job.library)
    return job, parse_settings(settings, "")
