"""Every key that a `--json` command printed in version 1, against a store with every kind of run."""

import json
import shutil
from pathlib import Path

import pytest
from conftest import ROOT
from typer.main import get_command

import helmbench
from helmbench.cli import app

FIXTURES = ROOT / "tests/fixtures/v1/every-kind"
RUNS = json.loads((FIXTURES / "runs.json").read_bytes())
KEYS = json.loads((FIXTURES / "keys.json").read_bytes())
TYPES = {dict: "object", list: "list", str: "text", bool: "truth", int: "number", float: "number"}


def keys_of(value, path=""):
    """Each path into a JSON value, and its type where it is not null. A list's items share one path."""
    found = {path} if value is None else {path, f"{path}: {TYPES[type(value)]}"}
    if isinstance(value, dict):
        for key, inner in value.items():
            found |= keys_of(inner, f"{path}/{key}")
    if isinstance(value, list):
        for inner in value:
            found |= keys_of(inner, f"{path}[]")
    return found


@pytest.fixture(autouse=True)
def users_folder(empty_folder):
    shutil.copytree(FIXTURES, Path(), dirs_exist_ok=True)
    Path("conversations").mkdir()
    Path("store.db").rename("conversations/helmbench.db")


def test_a_lost_key_or_another_type_is_noticed():
    assert keys_of({"a": [{"b": 1}]}) <= keys_of({"a": [{"b": 0.5, "c": None}]})
    assert keys_of({"a": [{"b": 1}]}) - keys_of({"a": [{"b": "1"}]}) == {"/a[]/b: number"}
    assert keys_of({"a": None}) - keys_of({}) == {"/a"}


def test_every_released_command_with_json_is_held():
    released = json.loads((FIXTURES.parent / "expected/interface.json").read_bytes())["commands"]
    with_json = {name for name, flags in released.items() if "--json" in flags}
    assert with_json == {command.split()[0] for command in KEYS} <= get_command(app).commands.keys()


@pytest.mark.parametrize("command", KEYS)
def test_json_keys_remain(cli, command):
    printed = keys_of(cli(f"{command.format(**RUNS)} --json", status=KEYS[command]["status"]).lines)
    assert sorted(set(KEYS[command]["keys"]) - printed) == []


@pytest.mark.parametrize("kind", ["suite", "probe", "search", "import", "unfinished"])
def test_every_kind_of_run_opens_with_its_words_and_judgements(kind):
    stored = json.loads((FIXTURES / "turns.json").read_bytes())[kind]
    opened = {
        one.id: [[turn.user, turn.reply, turn.signals["handoff"].value] for turn in one.turns]
        for one in helmbench.load(RUNS[kind])
    }
    assert opened == stored


def test_a_run_from_an_earlier_offline_judge_resumes_under_the_present_one(cli):
    before = helmbench.load(RUNS["unfinished"])[0]
    assert "judged again" in cli(f"run --resume {RUNS['unfinished']}").err
    after = helmbench.load(RUNS["unfinished"])[0]
    assert after.judge_version != before.judge_version
    assert (after.status, after.turns[0].reply) == ("complete", before.turns[0].reply)
    assert None not in [turn.signals["handoff"].value for turn in after.turns]


def test_the_shipped_scripts_extra_checks_stay_optional_in_a_stored_run():
    stored = [one for one in helmbench.load(RUNS["suite"]) if "clear_language" in one.not_checked]
    assert {one.verdict for one in stored} == {"pass"}
