"""Opens the store's file and brings its tables up to date."""

import os
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from helmbench.errors import InputError
from helmbench.store.migrations import mark_shipped_checks_optional

APPLICATION_ID = 0x484C4D42

# Append only: a released step never changes. The file's user_version counts the steps applied.
MIGRATIONS: list[str | Callable[[sqlite3.Connection], None]] = [
    """
    CREATE TABLE runs (
        seq INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        created TEXT NOT NULL,
        plan TEXT NOT NULL
    );
    CREATE TABLE judges (
        seq INTEGER PRIMARY KEY,
        run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
        info TEXT NOT NULL
    );
    CREATE TABLE conversations (
        id TEXT PRIMARY KEY,
        run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
        position INTEGER NOT NULL,
        setup TEXT NOT NULL,
        status TEXT NOT NULL,
        stop_reason TEXT,
        UNIQUE (run, position)
    );
    CREATE TABLE turns (
        seq INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        conversation TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
        body TEXT NOT NULL
    );
    CREATE INDEX turns_by_conversation ON turns (conversation);
    CREATE TABLE judgements (
        seq INTEGER PRIMARY KEY,
        turn TEXT NOT NULL REFERENCES turns (id) ON DELETE CASCADE,
        judge TEXT NOT NULL,
        body TEXT NOT NULL
    );
    CREATE INDEX judgements_by_turn ON judgements (turn, judge);
    CREATE TABLE packets (
        seq INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
        body TEXT NOT NULL
    );
    CREATE TABLE ratings (
        seq INTEGER PRIMARY KEY,
        run TEXT NOT NULL REFERENCES runs (id) ON DELETE CASCADE,
        body TEXT NOT NULL
    )
    """,
    "ALTER TABLE runs ADD COLUMN pending TEXT",
    mark_shipped_checks_optional,
]


def _version(db: sqlite3.Connection, path: Path) -> int:
    """Only reads, so a file that is refused stays as it was."""
    owner, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise InputError(
            f"{path} was written by a newer helmbench (store version {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade helmbench, or choose another --store."
        )
    if tables and owner != APPLICATION_ID:
        raise InputError(f"{path} is another program's database. Choose another --store.")
    return int(version)


def _use_wal(db: sqlite3.Connection) -> None:
    # Switching modes ignores the busy timeout, and two processes may create a store together.
    for tries_left in range(100, -1, -1):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or not tries_left:
                raise
            time.sleep(0.05)


def _apply(step: str | Callable[[sqlite3.Connection], None], db: sqlite3.Connection) -> None:
    if callable(step):
        step(db)
        return
    for statement in step.split(";"):
        db.execute(statement)


def connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # Transcripts are sensitive. SQLite gives its side files the same mode.
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    db = sqlite3.connect(path, timeout=60, isolation_level=None)
    try:
        version = _version(db, path)
        _use_wal(db)
        db.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            db.execute("BEGIN IMMEDIATE")
            for step in MIGRATIONS[_version(db, path) :]:
                _apply(step, db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            db.execute("COMMIT")
    except BaseException:
        db.close()
        raise
    return db
