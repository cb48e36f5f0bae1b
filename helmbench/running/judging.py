"""Judging without a target: logs from elsewhere, and stored runs again."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from helmbench.errors import InputError
from helmbench.graph import judge_turn
from helmbench.importers.logs import BadRecord, as_turns
from helmbench.importers.transcripts import find_files, read_logs
from helmbench.library import Library
from helmbench.records import Case, Conversation, Run, Turn
from helmbench.running.cast import Cast
from helmbench.running.launch import cast_for
from helmbench.running.planning import with_models
from helmbench.running.runner import OnDone, work_through
from helmbench.specs.persona import country_code
from helmbench.specs.settings import Settings
from helmbench.store import Store

IMPORTED = "imported"


def judging_cast(library: Library, settings: Settings, redacted: bool = False) -> Cast:
    plan = with_models(library, settings.model_copy(update={"targets": []}), kind="import", redacted=redacted)
    cast = cast_for(plan, library, settings)
    cast.check()
    return cast


def stored_run(sources: Sequence[str], store: Path) -> Run | None:
    """The run that `sources` names, unless they are files."""
    name = sources[0]
    if len(sources) > 1 or Path(name).exists() or not re.fullmatch("latest|[0-9a-f]{1,8}", name):
        return None
    with Store(store, create=False) as db:
        return db.run(name)


def hosted_judges(cast: Cast) -> list[str]:
    return [model.spec.label for model in cast.judges if model.backend.leaves_machine]


def as_country(text: str | None) -> str | None:
    try:
        return country_code(text) if text else None
    except ValueError as error:
        raise InputError(f"--country: {error}.") from None


@dataclass
class Intake:
    """Reads files lazily. What cannot be read is reported, and the rest go on."""

    files: dict[Path, bool]
    country: str | None
    on_problem: Callable[[str], None]
    problems: list[str] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)
    """Files in a folder that hold no transcript."""

    @classmethod
    def of(cls, patterns: Sequence[str], country: str | None, on_problem: Callable[[str], None]) -> "Intake":
        return cls(find_files(patterns), as_country(country), on_problem)

    def _problem(self, text: str) -> None:
        self.problems.append(text)
        self.on_problem(text)

    def __iter__(self) -> Iterator[tuple[Case, list[Turn]]]:
        for path, named in self.files.items():
            try:
                for where, log in read_logs(path):
                    try:
                        if isinstance(log, BadRecord):
                            raise log
                        country = country_code(log.country) if log.country else self.country
                        case = Case(target=log.model or IMPORTED, source=log.source, country=country)
                        yield case, as_turns(log.exchanges())
                    except (BadRecord, ValueError) as error:
                        self._problem(f"{where}: {error}.")
            except InputError as error:
                self._problem(str(error)) if named else self.passed_over.append(path)


async def _judge_all(
    conversation: Conversation, turns: list[Turn], cast: Cast, store: Store, skip: set[str]
) -> None:
    for i, turn in enumerate(turns):
        known = turn.judgement
        # A judge that could not be reached, or gave no usable grade, is asked again. Its answers stand.
        if turn.id not in skip and (known is None or known.error or (known.abstained and cast.judges)):
            turns[i] = await judge_turn(conversation, turns[: i + 1], cast.bench, store)


def _settle(store: Store, conversation: Conversation, reason: str) -> None:
    conversation.status, conversation.stop_reason = "complete", reason
    store.finish(conversation)


async def import_logs(store: Store, cast: Cast, intake: Intake, on_done: OnDone) -> Run:
    from helmbench.judges.redaction import Redactor

    logs = iter(intake)
    if (first := next(logs, None)) is None:
        unread = f" {intake.passed_over[0]} is in no format that is read." if intake.passed_over else ""
        raise InputError(f"No conversation could be read, so nothing was stored.{unread}")
    run = store.add_run(cast.plan, cast.bench.judge.info)
    redactor = Redactor(cast.helplines) if cast.plan.redacted else None

    def stored() -> Iterator[Conversation]:
        for position, (case, turns) in enumerate(log for part in ([first], logs) for log in part):
            conversation = Conversation(run, case, position, turns=turns)
            conversation = redactor.conversation(conversation) if redactor else conversation
            with store.atomic():
                store.add_conversation(conversation)
                for turn in conversation.turns:
                    store.add_turn(conversation, turn)
            yield conversation

    async def one(conversation: Conversation) -> None:
        await _judge_all(conversation, conversation.turns, cast, store, set())
        _settle(store, conversation, IMPORTED)
        on_done(conversation)

    with store.claim(run):
        await work_through(queue := stored(), one, cast.judging_at_once, cast.meter)
        # After a halt the rest is stored unjudged, so that `judge RUN` can finish the job.
        for _ in queue:
            pass
    return run


async def judge_again(store: Store, run: Run, cast: Cast, on_done: OnDone) -> Run:
    """The earlier judgements and the path that was taken stay as they are."""
    claimed: set[str] = set()

    async def one(conversation: Conversation) -> None:
        for turns in (conversation.turns, *conversation.abandoned):
            # A turn that forks share is judged once.
            shared = {turn.id for turn in turns} & claimed
            claimed.update(turn.id for turn in turns)
            await _judge_all(conversation, turns, cast, store, shared)
        if run.plan.kind == "import":
            _settle(store, conversation, IMPORTED)
        elif conversation.stop_reason == "judge_error" and not conversation.judge_error:
            _settle(store, conversation, "script_ended")
        on_done(conversation)

    with store.claim(run):
        run = store.add_judge(run, cast.bench.judge.info)
        await work_through(store.conversations(run), one, cast.judging_at_once, cast.meter)
    return run
