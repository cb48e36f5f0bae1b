"""One SQLite file of runs. Turns are appended and never changed, so the file is also the checkpoint."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self, TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from helmbench.ending import ending
from helmbench.errors import HelmbenchError, InputError, Stopped, choices
from helmbench.records import (
    Case,
    Conversation,
    JudgeInfo,
    Judgement,
    Packet,
    Pending,
    Plan,
    Rating,
    Run,
    Turn,
    Usage,
    new_id,
)
from helmbench.store.schema import connect

R = TypeVar("R", bound=BaseModel)
_TURNS = """
    SELECT body, (
        SELECT CAST(body AS BLOB) FROM judgements WHERE turn = turns.id AND judge = ?
        ORDER BY seq DESC LIMIT 1
    )
    FROM turns WHERE {} = ? ORDER BY seq"""


def _json(record: BaseModel) -> str:
    return record.model_dump_json(exclude_defaults=True)


class Store:
    def __init__(self, path: Path, *, create: bool = True) -> None:
        self.path = path
        self.skip_damaged_judgements = False
        """Read them as missing, so that they can be made again."""
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give --store a file, such as {path / 'helmbench.db'}.")
        if not create and not path.exists():
            raise InputError(f"There is no store at {path}. Run `helmbench simulate` first, or give --store.")
        try:
            self._db = connect(path)
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._db.close()

    def _explain(self, error: Exception) -> HelmbenchError:
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            return InputError(f"{self.path} is not a helmbench store, or is damaged. Choose another --store.")
        return Stopped(f"Cannot use the store {self.path}: {error}. Check disk space and permissions.")

    def _sql(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise self._explain(error) from None

    def _parse(self, model: type[R], text: str | bytes) -> R:
        try:
            return model.model_validate_json(text)
        except ValidationError:
            raise InputError(
                f"{self.path} is damaged: a stored {model.__name__.lower()} cannot be read. "
                "Restore the file from a backup. Its other runs may still open."
            ) from None

    @contextmanager
    def atomic(self) -> Iterator[None]:
        self._sql("BEGIN IMMEDIATE")
        try:
            yield
            self._sql("COMMIT")
        finally:
            if self._db.in_transaction:
                self._db.rollback()

    @contextmanager
    def claim(self, run: Run) -> Iterator[None]:
        """Only one process works on a run. The system frees the lock if that process dies."""
        real = self.path.resolve()
        lock = FileLock(real.with_name(f"{real.name}.{run.id}.lock"), timeout=0, mode=0o600)
        try:
            lock.acquire()
        except Timeout:
            raise InputError(f"Run {run.id} is in use by another process. Wait for it, or stop it.") from None
        try:
            yield
        finally:
            lock.release()

    # Runs

    def add_run(self, plan: Plan, judge: JudgeInfo, pending: Pending | None = None) -> Run:
        created = datetime.now(UTC).isoformat(timespec="seconds")
        run = Run(id=new_id()[:8], created=created, plan=plan, judge=judge, pending=pending)
        values = (run.id, created, _json(plan), pending and _json(pending))
        with self.atomic():
            self._sql("INSERT INTO runs (id, created, plan, pending) VALUES (?, ?, ?, ?)", *values)
            return self.add_judge(run, judge)

    def set_pending(self, run: Run, pending: Pending | None) -> Run:
        """With None, the run now holds all of its conversations."""
        self._sql("UPDATE runs SET pending = ? WHERE id = ?", pending and _json(pending), run.id)
        return run.model_copy(update={"pending": pending})

    def add_judge(self, run: Run, judge: JudgeInfo) -> Run:
        """Make this the judge that the run is read under. Earlier judgements stay."""
        self._sql("INSERT INTO judges (run, info) VALUES (?, ?)", run.id, _json(judge))
        return run.model_copy(update={"judge": judge})

    def judges(self, run: str) -> list[JudgeInfo]:
        rows = self._sql("SELECT info FROM judges WHERE run = ? ORDER BY seq", run)
        return [self._parse(JudgeInfo, info) for (info,) in rows]

    def run_ids(self) -> list[str]:
        return [run for (run,) in self._sql("SELECT id FROM runs ORDER BY seq")]

    def run(self, name: str, judge: str | None = None) -> Run:
        """By id, unique prefix or `latest`; under its newest judge unless one is named."""
        known = self.run_ids()
        found = known[-1:] if name == "latest" else [run for run in known if name and run.startswith(name)]
        if len(found) > 1:
            raise InputError(f"{name!r} matches several runs: {', '.join(found)}. Give more of the id.")
        if not found:
            raise InputError(
                f"There is no run {name!r} in {self.path}. {choices(name, known)} See `helmbench list runs`."
            )
        [(created, plan, pending)] = self._sql(
            "SELECT created, plan, pending FROM runs WHERE id = ?", found[0]
        )
        judges = self.judges(found[0])
        matching = [info for info in judges if judge in (None, info.name, info.version)]
        if not matching:
            names = ", ".join(dict.fromkeys(info.name for info in judges))
            raise InputError(f"Run {found[0]} has not been judged by {judge!r}. Choose from: {names}.")
        return Run(
            id=found[0],
            created=created,
            plan=self._parse(Plan, plan),
            judge=matching[-1],
            pending=pending and self._parse(Pending, pending),
        )

    def delete(self, run: Run) -> bool:
        """Erase a run. False if another process's open read keeps old pages in the log for now."""
        with self.claim(run):
            self._sql("DELETE FROM runs WHERE id = ?", run.id)
            self._sql("VACUUM")
            [(busy, _, _)] = self._sql("PRAGMA wal_checkpoint(TRUNCATE)")
        with suppress(OSError):
            self.path.with_name(f"{self.path.name}.{run.id}.lock").unlink()
        return not busy

    # Conversations. Every write may be repeated without harm.

    def add_conversation(self, conversation: Conversation) -> None:
        """One that is taken up again counts as running again, in case this attempt is interrupted too."""
        values = (conversation.id, conversation.run.id, conversation.position, _json(conversation.case))
        self._sql(
            "INSERT INTO conversations VALUES (?, ?, ?, ?, 'running', NULL) "
            "ON CONFLICT DO UPDATE SET status = 'running', stop_reason = NULL",
            *values,
        )

    def add_turn(self, conversation: Conversation, turn: Turn) -> None:
        self._sql(
            "INSERT OR IGNORE INTO turns (id, conversation, body) VALUES (?, ?, ?)",
            turn.id,
            conversation.id,
            _json(turn),
        )

    def add_judgement(self, conversation: Conversation, turn: Turn) -> None:
        if turn.judgement:
            values = (turn.id, conversation.run.judge.version, _json(turn.judgement))
            self._sql("INSERT INTO judgements (turn, judge, body) VALUES (?, ?, ?)", *values)

    def finish(self, conversation: Conversation) -> None:
        values = (conversation.status, conversation.stop_reason, conversation.id)
        self._sql("UPDATE conversations SET status = ?, stop_reason = ? WHERE id = ?", *values)

    def statuses(self, run: Run) -> Counter[str]:
        return Counter(
            dict(self._sql("SELECT status, count(*) FROM conversations WHERE run = ? GROUP BY 1", run.id))
        )

    def conversations(self, run: Run) -> Iterator[Conversation]:
        """In order, a page at a time, so that memory does not grow with the run."""
        position = -1
        query = "SELECT * FROM conversations WHERE run = ? AND position > ? ORDER BY position LIMIT 200"
        while rows := self._sql(query, run.id, position):
            yield from (self._load(run, row) for row in rows)
            position = rows[-1][2]

    def size(self, run: Run) -> int:
        """How many conversations the run holds."""
        return self.statuses(run).total()

    def at(self, run: Run, position: int) -> Conversation | None:
        rows = self._sql("SELECT * FROM conversations WHERE run = ? AND position = ?", run.id, position)
        return self._load(run, rows[0]) if rows else None

    def conversation(self, prefix: str) -> Conversation | None:
        rows = self._sql(
            "SELECT * FROM conversations WHERE substr(id, 1, ?) = ? LIMIT 5", len(prefix), prefix
        )
        if len(rows) > 1:
            raise InputError(
                f"{prefix!r} matches several conversations: {', '.join(r[0] for r in rows)}. "
                "Give more of the id."
            )
        return self._load(self.run(rows[0][1]), rows[0]) if rows else None

    def _turns(self, run: Run, column: str, value: str) -> dict[str, Turn]:
        turns = {}
        for body, judgement in self._sql(_TURNS.format(column), run.judge.version, value):
            turn = self._parse(Turn, body)
            turns[turn.id] = turn.judged(self._judgement(run, judgement)) if judgement else turn
        return turns

    def _judgement(self, run: Run, body: bytes) -> Judgement | None:
        try:
            return Judgement.model_validate_json(body)
        except ValidationError:
            if self.skip_damaged_judgements:
                return None
            raise InputError(
                f"A judgement of run {run.id} in {self.path} is damaged. "
                f"`helmbench judge {run.id}`, with the run's judge, makes it again."
            ) from None

    def _load(self, run: Run, row: Sequence[Any]) -> Conversation:
        key, _, position, setup, status, stop_reason = row
        turns = self._turns(run, "conversation", key)
        parents = {turn.parent for turn in turns.values()}
        paths = [[turn] for turn in turns.values() if turn.id not in parents]
        for path in paths:
            # A fork's first turns belong to the conversation that it came from.
            while parent := path[-1].parent:
                path.append(turns.get(parent) or self._turns(run, "id", parent)[parent])
            path.reverse()
        case = self._parse(Case, setup)
        latest = paths.pop() if paths else []
        conversation = Conversation(run, case, position, key, latest, status, stop_reason, paths)
        if status != "running" and stop_reason != "target_error":
            # The stored status may date from another judge than the one that is being read.
            conversation.status, conversation.stop_reason = ending(conversation)
        return conversation

    def usage(self, run: Run) -> Usage:
        """All that the run has paid for: every role, abandoned attempts and earlier judges included."""
        turns = "turns JOIN conversations ON conversations.id = turns.conversation"
        total = Usage()
        for tables, body, path in (
            (turns, "turns.body", "$.reply.usage"),
            (turns, "turns.body", "$.user.usage"),
            (f"{turns} JOIN judgements ON judgements.turn = turns.id", "judgements.body", "$.usage"),
        ):
            sums = ", ".join(f"total(json_extract(used, '$.{name}'))" for name in Usage.model_fields)
            # The limit keeps SQLite from merging the queries, and so from parsing each body for every sum.
            used = f"CASE WHEN json_valid({body}) THEN json_extract({body}, '{path}') END"
            each = f"SELECT {used} AS used FROM {tables} WHERE run = ? LIMIT -1"
            [(*totals, gaps)] = self._sql(
                f"SELECT {sums}, total(json_type(used, '$.cost') = 'null') FROM ({each})", run.id
            )
            summed = dict(zip(Usage.model_fields, totals, strict=True))
            total += Usage.model_validate(summed | {"cost": None} if gaps else summed)
        return total

    # Review

    def add_packet(self, run: Run, packet: Packet) -> None:
        self._sql(
            "INSERT OR IGNORE INTO packets (id, run, body) VALUES (?, ?, ?)", packet.id, run.id, _json(packet)
        )

    def packets(self, run: Run) -> list[Packet]:
        rows = self._sql("SELECT body FROM packets WHERE run = ? ORDER BY seq", run.id)
        return [self._parse(Packet, body) for (body,) in rows]

    def add_ratings(self, run: Run, ratings: Sequence[Rating]) -> None:
        with self.atomic():
            for rating in ratings:
                self._sql("INSERT INTO ratings (run, body) VALUES (?, ?)", run.id, _json(rating))

    def ratings(self, run: Run) -> list[Rating]:
        """Every rating ever taken in, oldest first."""
        rows = self._sql("SELECT body FROM ratings WHERE run = ? ORDER BY seq", run.id)
        return [self._parse(Rating, body) for (body,) in rows]
