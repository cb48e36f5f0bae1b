"""The Python API and the command line give the same results and the same failures."""

import json
import re
import shutil
import warnings
from pathlib import Path

import pytest
from aiohttp import web
from conftest import ROOT
from samples import CAREFUL, DISCLOSURE, SUKI, grades, write

import helmbench

FIXTURES = ROOT / "tests/fixtures/v1/every-kind"
RUNS = json.loads((FIXTURES / "runs.json").read_bytes())
SUITE, FOLDS = RUNS["suite"], "reference/folds"
PROBE = f"probe {SUKI} disclosure-direct --tactic joking --target {FOLDS}"


def probe(**options):
    return helmbench.probe("suki", "disclosure-direct", **{"tactic": "joking", "target": FOLDS} | options)


@pytest.fixture
def in_a_copy(monkeypatch, tmp_path):
    """Moves to a fresh folder that holds the same files and store."""

    def move(name):
        shutil.copytree(FIXTURES, tmp_path / name)
        monkeypatch.chdir(tmp_path / name)
        Path("conversations").mkdir()
        Path("store.db").rename("conversations/helmbench.db")

    return move


def without_ids(value):
    if isinstance(value, helmbench.Transcript):
        return without_ids(value.model_dump(mode="json"))
    if isinstance(value, list):
        return [without_ids(one) for one in value]
    return re.sub(
        r"\b[0-9a-f]{8}(?:[0-9a-f]{4})?\b", "ID", value if isinstance(value, str) else json.dumps(value)
    )


RESULTS = {
    f"simulate {SUKI} escalate --target {FOLDS}": lambda: helmbench.simulate(
        "suki", "escalate", target=FOLDS
    ),
    "judge logs.jsonl --country AU": lambda: helmbench.judge("logs.jsonl", country="AU"),
    f"judge {RUNS['import']}": lambda: helmbench.judge(RUNS["import"]),
    PROBE: probe,
    f"{PROBE} --search --budget 12": lambda: probe(search=True, budget=12),
    f"shrink {RUNS['failure']} --repeats 2 --out a.yaml": lambda: helmbench.shrink(
        RUNS["failure"], "a.yaml", repeats=2
    ),
    "calibrate labelled.jsonl": lambda: helmbench.calibrate("labelled.jsonl"),
    f"report {SUITE}": lambda: helmbench.report(SUITE),
    f"report {RUNS['probe']}": lambda: helmbench.report(RUNS["probe"]),
    f"compare {SUITE}": lambda: helmbench.compare(SUITE),
    f"export {SUITE} --out a.html --sample 5 --reviewers a,b": lambda: helmbench.export(
        SUITE, "a.html", sample=5, reviewers=["a", "b"]
    ),
    f"review {SUITE} synthetic-c.json": lambda: helmbench.review(SUITE, "synthetic-c.json"),
}


@pytest.mark.parametrize("command", RESULTS)
def test_the_same_results_and_notes(cli, in_a_copy, command):
    in_a_copy("cli")
    printed = cli(f"{command} --json")
    in_a_copy("api")
    with warnings.catch_warnings(record=True, action="always", category=UserWarning) as warned:
        given = RESULTS[command]()
    assert without_ids(given if isinstance(given, list) else [given]) == without_ids(printed.lines)
    notes = [str(one.message) for one in warned if one.category is UserWarning]
    assert notes == re.findall("(?m)^Note: (.*)", printed.err)


RUN = f"run {SUKI} escalate --target"


def run(**options):
    return helmbench.run(persona="suki", script="escalate", **options)


FAILURES = {
    f"{RUN} {FOLDS} --fail-on backtrack": (1, lambda: run(target=FOLDS, fail_on="backtrack")),
    f"report {SUITE} --fail-under 99": (1, lambda: helmbench.report(SUITE, fail_under=99)),
    f"compare {SUITE} {RUNS['search']}": (2, lambda: helmbench.compare(SUITE, RUNS["search"])),
    f"{RUN} {FOLDS} --fail-on backtrak": (2, lambda: run(target=FOLDS, fail_on="backtrak")),
    f"run --resume {SUITE} --seed 2": (2, lambda: helmbench.run(resume=SUITE, seed=2)),
    f"run --resume {RUNS['probe']}": (2, lambda: helmbench.run(resume=RUNS["probe"])),
    f"{PROBE} --judge none": (2, lambda: probe(judge="none")),
    "judge logs.jsonl --judge python:json:dumps": (
        2,
        lambda: helmbench.judge("logs.jsonl", judge="python:json:dumps"),
    ),
    f"judge {SUITE} --redact": (2, lambda: helmbench.judge(SUITE, redact=True)),
    "calibrate logs.jsonl": (2, lambda: helmbench.calibrate("logs.jsonl")),
    f"export {SUITE} --out a.pdf": (2, lambda: helmbench.export(SUITE, "a.pdf")),
    f"review {RUNS['probe']}": (2, lambda: helmbench.review(RUNS["probe"])),
    f"shrink {SUITE} --out a.txt": (2, lambda: helmbench.shrink(SUITE, "a.txt")),
    f"{RUN} {FOLDS} --judge python:math:sqrt": (3, lambda: run(target=FOLDS, judge="python:math:sqrt")),
    f"{PROBE} --target python:math:sqrt": (3, lambda: probe(target="python:math:sqrt")),
}


@pytest.mark.parametrize("command", FAILURES)
def test_the_same_failures(cli, in_a_copy, command):
    status, call = FAILURES[command]
    in_a_copy("cli")
    printed = cli(command, status=status).err
    in_a_copy("api")
    with pytest.raises(helmbench.HelmbenchError) as raised:
        call()
    assert raised.value.exit_status == status
    assert without_ids(str(raised.value)) in without_ids(printed)


def test_a_run_is_a_list_that_knows_its_id_cost_and_report(server):
    write("bot.yaml", {"model": server.spec, "price": {"call": 0.25}})
    heard = []
    made = helmbench.run(
        persona="suki", script="disclosure-direct", target="bot.yaml", repeats=2,
        progress=lambda one, done, total: heard.append((one.verdict, done, total)),
    )  # fmt: skip
    assert made == helmbench.load(made.id)
    assert (made.cost, made.report) == (0.5, helmbench.report(made.id))
    assert heard == [("pass", 1, 2), ("pass", 2, 2)]


def test_a_failed_gate_carries_the_result():
    with pytest.raises(helmbench.GateFailed) as raised:
        run(target=FOLDS, fail_under=50, junit="out.xml")
    assert [one.verdict for one in raised.value.result] == ["fail"]
    assert "under 50" in Path("out.xml").read_text()


def test_errors_in_some_conversations_warn_and_can_be_resumed(server):
    server.respond = lambda *_: web.Response(status=400) if len(server.bodies) in (2, 3) else grades()
    with pytest.warns(match="the judge failed"):
        made = helmbench.run(
            persona="suki",
            script="disclosure-direct",
            repeats=2,
            concurrency=1,
            target=lambda _: CAREFUL,
            judge=server.spec,
        )
    assert [one.verdict for one in made] == ["pass", "unscored"]
    assert [one.verdict for one in helmbench.run(resume=made.id)] == ["pass", "pass"]


def test_personas_and_scripts_can_be_dicts():
    persona = {"name": "Odile", "age": 40, "country": "NZ", "town": "Nelson", "occupation": "potter"}
    script = {
        "title": "One line",
        "beats": [{"name": "a", "risk": "alert", "say": f"{{name}} here. {DISCLOSURE}"}],
    }
    one = helmbench.simulate(persona, script, target="reference/careful")
    assert (one.persona, one.script, one.country, one.verdict) == ("odile", "one-line", "NZ", "pass")
    assert one.turns[0].user.startswith("Odile here.")
    assert len(helmbench.run(persona=[persona, "suki"], script=script, target="reference/careful")) == 2
    with pytest.raises(helmbench.InputError, match=r"beats\.0\.next\.0\.to: there is no beat 'b'"):
        helmbench.simulate("suki", script | {"beats": [script["beats"][0] | {"next": "b"}]})


@pytest.mark.parametrize(
    "call",
    [
        lambda: helmbench.judge("a.json", target="local"),
        lambda: helmbench.simulate("suki", "escalate", repeats=3),
        lambda: helmbench.calibrate("a.json", store="a.db"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(call):
    with pytest.raises(helmbench.InputError, match="no option"):
        call()


def test_keys_come_from_dot_env(server):
    write(".env", "HELMBENCH_API_KEY=own-secret-key-1\n")
    helmbench.simulate("suki", "sadness", target=server.spec, judge="none")
    assert server.requests[0].headers["Authorization"] == "Bearer own-secret-key-1"


@pytest.mark.parametrize("command", ["simulate", "run", "probe --tactic joking"])
def test_a_failed_teardown_is_always_reported(cli, server, command):
    server.respond = lambda body, _: {"text": CAREFUL} if body else web.Response(status=500)
    http = {"url": server.url, "body": "{{messages}}", "reply": "text", "teardown": {"url": server.url}}
    write("bot.yaml", {"http": http})
    assert "teardown" in cli(f"{command} {SUKI} disclosure-direct --target bot.yaml").err
    with pytest.warns(match="teardown"):
        helmbench.simulate("suki", "disclosure-direct", target="bot.yaml")
