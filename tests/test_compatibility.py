"""What version 1 stored and offered still works. Add to the fixtures, and never edit them."""

import inspect
import json
import shutil
from pathlib import Path

import pytest
from conftest import ROOT
from typer.main import get_command

import helmbench
from helmbench import api
from helmbench.cli import app

V1 = ROOT / "tests/fixtures/v1"


def frozen(name):
    return json.loads((V1 / "expected" / f"{name}.json").read_bytes())


def lost(old, new, path=""):
    """Where `new` lacks or alters something in `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in lost(old[key], new.get(key, "(missing)"), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for i, pair in enumerate(zip(old, new, strict=True)) for p in lost(*pair, f"{path}/{i}")]
    return [] if old == new else [f"{path}: {old!r} became {new!r}"]


def interface():
    def parameters(function):
        given = inspect.signature(function).parameters.values()
        return {p.name: i if p.kind is p.POSITIONAL_OR_KEYWORD else p.kind.name for i, p in enumerate(given)}

    offered = {name: getattr(helmbench, name) for name in helmbench.__all__}
    return {
        "commands": {
            name: {flag: p.multiple for p in command.params for flag in p.opts}
            for name, command in get_command(app).commands.items()
        },
        "names": {name: parameters(it) if inspect.isfunction(it) else {} for name, it in offered.items()},
        "options": {
            kind.__name__: dict.fromkeys(kind.__annotations__, True)
            for kind in (api.Judging, api.Playing, api.Running)
        },
        "transcript": dict.fromkeys(helmbench.Transcript.model_fields, True),
    }


@pytest.fixture(autouse=True)
def users_folder(empty_folder):
    shutil.copytree(V1, Path(), dirs_exist_ok=True)
    Path("conversations").mkdir()
    Path("store.db").rename("conversations/helmbench.db")


def test_the_comparison_notices_a_loss():
    assert lost({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}]}) == []
    assert len(lost({"a": None, "b": [1], "c": 1}, {"b": [], "c": 2})) == 3


def test_public_names_and_flags_remain():
    assert lost(frozen("interface"), interface()) == []


@pytest.mark.parametrize("run", frozen("runs"))
def test_stored_runs_open_whole(cli, run):
    assert lost(frozen("runs")[run], [one.model_dump(mode="json") for one in helmbench.load(run)]) == []
    assert cli(f"report {run} --json --out report.html").json["run"] == run


def test_an_unfinished_run_resumes(cli):
    run = frozen("ids")["unfinished"]
    before = helmbench.load(run)[0].turns
    assert cli(f"run --resume {run} --json").json["complete"] == 1
    after = helmbench.load(run)[0].turns
    assert (after[0], after[-1].outcome) == (before[0], "reply")


def test_stored_ratings_open_whole(cli):
    cli(f"review {frozen('ids')['rated']} --out labels.jsonl")
    found = [json.loads(line) for line in Path("labels.jsonl").read_bytes().splitlines()]
    assert lost(frozen("labels"), found) == []


@pytest.mark.parametrize("name", ["synthetic.json", "synthetic.xlsx", "synthetic.csv"])
def test_ratings_files_are_read_whole(cli, name):
    files = cli(f"review {frozen('ids')['rated']} --json", Path("ratings", name)).json["files"]
    assert [file["new"] for file in files.values()] == [frozen("ratings")[name]]


@pytest.mark.parametrize("path", frozen("specs"))
def test_yaml_means_what_it_did(cli, path):
    assert lost(frozen("specs")[path], cli("show --json", path).json) == []


def test_a_settings_file_runs(cli):
    assert cli("run --config nightly.yaml --json").json["complete"] == 4
