import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import SUKI, played, script, write

from helmbench.importers.logs import as_turns
from helmbench.records import Conversation
from helmbench.store import schema
from helmbench.store.store import Store

DB = Path("conversations/helmbench.db")


@pytest.fixture
def stored(cli):
    script("one", "a sentence about a heron")
    return cli(f"simulate {SUKI} one --target reference/careful --judge none --json").json


def test_a_newer_store_is_refused_untouched(cli, stored):
    with closing(sqlite3.connect(DB)) as db:
        db.execute("PRAGMA user_version = 99")
    before = DB.read_bytes()
    assert "newer helmbench" in cli("show latest", status=2).err
    assert DB.read_bytes() == before


def test_a_migration_runs_once_and_keeps_the_runs(cli, stored, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE runs ADD COLUMN later TEXT"])
    assert cli("show latest --json").json == cli("show latest --json").json == stored
    with closing(sqlite3.connect(DB)) as db:
        assert db.execute("SELECT later FROM runs").fetchall() == [(None,)]


def test_other_files_are_neither_opened_nor_overwritten(cli, stored):
    assert (
        "not a helmbench store" in cli("show latest --store", write("notes.txt", "notes " * 99), status=2).err
    )
    assert "database" in cli(f"export latest --format md --out {DB}", status=2).err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_the_store_is_its_owners_alone(stored):
    assert DB.stat().st_mode & 0o077 == 0


def test_delete_really_erases(cli, stored):
    assert b"heron" in DB.read_bytes()
    cli(f"delete {stored['run'][:4]}")
    assert all(b"heron" not in path.read_bytes() for path in DB.parent.iterdir())


def test_any_text_comes_back_as_it_went_in():
    sample = played(("none", {}))
    with Store(Path("round.db")) as store:

        @given(st.lists(st.tuples(st.none() | st.text(), st.none() | st.text()), min_size=1, max_size=4))
        def round_trip(exchanges):
            run = store.add_run(sample.run.plan, sample.run.judge)
            conversation = Conversation(run, sample.case, turns=as_turns(exchanges))
            store.add_conversation(conversation)
            for turn in conversation.turns * 2:
                store.add_turn(conversation, turn)
            assert list(store.conversations(store.run(run.id))) == [conversation]

        round_trip()
