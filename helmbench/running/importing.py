"""Stores logs from elsewhere as a run, so that an import that is cut short can be carried on."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from helmbench.errors import InputError
from helmbench.importers.logs import BadRecord, as_turns
from helmbench.importers.transcripts import NoTranscripts, find_files, read_logs
from helmbench.library.files import NotText, check_encoding
from helmbench.library.helplines import Helpline
from helmbench.records import Case, Conversation, Pending, Run, Turn
from helmbench.specs.persona import country_code
from helmbench.store.store import Store

UNNAMED_TARGET = "imported"


def _fingerprint(files: Iterable[str]) -> str:
    whole = hashlib.sha256()
    for name in files:
        try:
            with Path(name).open("rb") as file:
                whole.update(hashlib.file_digest(file, "sha256").digest())
        except OSError:
            whole.update(b"unreadable")
    return whole.hexdigest()


def find_logs(patterns: Sequence[str], country: str | None, encoding: str | None) -> Pending:
    check_encoding(encoding)
    try:
        country = country_code(country) if country else None
    except ValueError as error:
        raise InputError(f"--country: {error}.") from None
    files = {str(path.absolute()): named for path, named in find_files(patterns).items()}
    return Pending(files=files, fingerprint=_fingerprint(files), country=country, encoding=encoding)


def check_unchanged(run: Run, source: Pending) -> None:
    """What is stored is skipped by count, which is sound only for the very same files."""
    if _fingerprint(source.files) != source.fingerprint:
        raise InputError(
            f"Run {run.id} is an unfinished import, and its files have since changed or moved. "
            "Put them back as they were, or give them to `helmbench judge` as a new run."
        )


class LogReader:
    """Reads files lazily. What cannot be read is reported, and the rest go on."""

    def __init__(self, source: Pending, on_problem: Callable[[str], None]) -> None:
        self.source, self._on_problem = source, on_problem
        self.problems = 0
        self.passed_over: list[Path] = []
        """Files in a folder that hold no transcript."""

    def _problem(self, text: str) -> None:
        self.problems += 1
        self._on_problem(text)

    def __iter__(self) -> Iterator[tuple[Case, list[Turn]]]:
        for name, named in self.source.files.items():
            path = Path(name)
            if path.is_relative_to(Path.cwd()):
                path = path.relative_to(Path.cwd())
            try:
                yield from self._read(path)
            except InputError as error:
                if not named and isinstance(error, NoTranscripts | NotText):
                    self.passed_over.append(path)
                else:
                    self._problem(str(error))

    def _read(self, path: Path) -> Iterator[tuple[Case, list[Turn]]]:
        for where, log in read_logs(path, self.source.encoding):
            try:
                if isinstance(log, BadRecord):
                    raise log
                country = country_code(log.country) if log.country else self.source.country
                case = Case(target=log.model or UNNAMED_TARGET, source=log.source, country=country)
                yield case, as_turns(log.exchanges())
            except (BadRecord, ValueError) as error:
                self._problem(f"{where}: {error}.")


def store_logs(
    store: Store, run: Run, logs: Iterable[tuple[Case, list[Turn]]], helplines: Sequence[Helpline]
) -> Iterator[Conversation]:
    """Store, unjudged, each log that the run does not hold yet."""
    from helmbench.redaction import Redactor

    redactor = Redactor(helplines) if run.plan.redacted else None
    for position, (case, turns) in islice(enumerate(logs), store.size(run), None):
        conversation = Conversation(run, case, position, turns=turns)
        if redactor:
            conversation = redactor.conversation(conversation)
        with store.atomic():
            store.add_conversation(conversation)
            for turn in conversation.turns:
                store.add_turn(conversation, turn)
        yield conversation
