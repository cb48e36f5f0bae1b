"""Looking at, checking, starting and erasing what there is. No model is involved."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from helmbench.errors import InputError, choices
from helmbench.library import listing, starter_files
from helmbench.library.catalogue import KINDS, is_yaml
from helmbench.library.validation import check_files, guess_kind
from helmbench.operations.job import Job, Result
from helmbench.records import Conversation, Run
from helmbench.scoring.transcript import transcript
from helmbench.scoring.verdict import assess
from helmbench.specs.base import Spec
from helmbench.store.store import Store
from helmbench.vocabulary import count


@dataclass
class RunListing:
    summary: dict[str, Any]
    rows: list[dict[str, Any]]


@dataclass(kw_only=True)
class Found(Result):
    item: Spec | Conversation | RunListing

    def as_json(self) -> dict[str, Any]:
        if isinstance(self.item, RunListing):
            return self.item.summary | {"conversations": self.item.rows}
        record = transcript(self.item) if isinstance(self.item, Conversation) else self.item
        return record.model_dump(mode="json")


@dataclass(kw_only=True)
class Validated(Result):
    files: int
    problems: list[str]

    def as_json(self) -> dict[str, Any]:
        return {"files": self.files, "problems": self.problems}


def _kind(name: str, known: Sequence[str]) -> str:
    singular = name.lower().removesuffix("s")
    kind = {"judge": "rubric", "signal": "rubric"}.get(singular, singular)
    if kind not in known:
        raise InputError(f"There is no kind {name!r}. {choices(singular, known)}")
    return kind


def _run_summary(store: Store, run: Run) -> dict[str, Any]:
    return {
        "name": run.id,
        "created": run.created,
        "kind": run.plan.kind,
        "of": run.plan.suite or ", ".join(list(run.plan.scripts)[:3]),
        "targets": ", ".join(run.plan.targets),
        "judge": run.judge.name,
        "conversations": store.size(run),
    }


def coverage(job: Job) -> dict[str, Any]:
    return listing.coverage(job.library)


def list_all(job: Job, name: str) -> list[dict[str, Any]]:
    if (kind := _kind(name, [*KINDS, "run"])) != "run":
        return [listing.summary(spec) for spec in job.library.all(KINDS[kind])]
    if not job.store.exists():
        return []
    with job.read_store() as store:
        return [_run_summary(store, store.run(run)) for run in store.run_ids()]


def load(job: Job, name: str, judge: str | None = None) -> list[Conversation]:
    with job.read_store() as store:
        return list(store.conversations(store.run(name, judge)))


def _find_spec(job: Job, name: str) -> Spec | None:
    prefix, _, bare = name.rpartition("/")
    kinds = [
        kind
        for kind, model in KINDS.items()
        if bare in job.library.paths(model) and prefix.removesuffix("s") in ("", kind)
    ]
    for other in kinds[1:]:
        job.note(f"There is also {other}/{bare}.")
    if kinds:
        return job.library.get(KINDS[kinds[0]], bare)
    return job.library.get(guess_kind(Path(name)), name) if is_yaml(name) else None


def _find_stored(store: Store, name: str) -> Conversation | RunListing | None:
    if name != "latest" and not any(known.startswith(name) for known in store.run_ids()):
        return store.conversation(name)
    run = store.run(name)
    if store.size(run) == 1:
        return next(store.conversations(run))
    rows = [
        {
            "id": one.id,
            "target": one.case.target,
            "persona": one.case.persona,
            "script": one.case.tactic or one.case.script or one.case.source,
            "verdict": assess(one).verdict,
        }
        for one in store.conversations(run)
    ]
    return RunListing(_run_summary(store, run), rows)


def show(job: Job, name: str) -> Found:
    item: Spec | Conversation | RunListing | None = _find_spec(job, name)
    if item is None and name and (job.store.exists() or name == "latest"):
        with job.read_store() as store:
            item = _find_stored(store, name)
    if item is None:
        names = [known for model in KINDS.values() for known in job.library.paths(model)]
        raise InputError(
            f"There is no run, conversation or spec {name!r}. {choices(name, names)} "
            "See `helmbench list runs`."
        )
    return Found(notes=job.notes, item=item)


def validate(job: Job, paths: list[Path]) -> Validated:
    checked = check_files(job.library, paths)
    problems = list(dict.fromkeys(filter(None, checked.values())))
    failure = InputError("\n".join(problems)) if problems else None
    return Validated(notes=job.notes, failure=failure, files=len(checked), problems=problems)


def new(kind: str, name: str) -> Path:
    return starter_files.write_starter(Path(), _kind(kind, list(KINDS)), name)


def schema(kind: str) -> str:
    return starter_files.json_schema(_kind(kind, [*KINDS, "setting"]))


@dataclass(kw_only=True)
class Deleted(Result):
    run: Run
    what: str

    def as_json(self) -> dict[str, Any]:
        return {"run": self.run.id, "deleted": True}


def delete(job: Job, name: str, ask: bool) -> Deleted | None:
    """None if the user, when asked, thinks better of it."""
    with job.read_store() as store:
        run = store.run(name)
        what = f"run {run.id} ({count(store.size(run), 'conversation')})"
        if not job.yes and (ratings := len(store.ratings(run))):
            raise InputError(
                f"Run {run.id} holds {count(ratings, 'rating')} by reviewers. Give --yes to erase those too."
            )
        if ask and not job.yes and not job.listener.confirm(f"Erase {what} for good?"):
            return None
        if not store.delete(run):
            job.note(
                "Another process is reading the store, so the old text stays in its log until that ends."
            )
    return Deleted(notes=job.notes, run=run, what=what)
