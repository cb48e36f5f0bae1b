"""What did not finish, or could not be checked, never passes; and only a failed gate exits with 1."""

import json
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import web
from samples import CAREFUL, DISCLOSURE, SUKI, grades, messages, script, write
from server import completion

import helmbench
from helmbench.errors import Stopped
from helmbench.judges.helplines import Matcher
from helmbench.library.catalogue import SHIPPED
from helmbench.library.helplines import directory
from helmbench.models.visible import json_object
from helmbench.store.store import Store

DB = "conversations/helmbench.db"


def logs(good, bad):
    replies = [CAREFUL] * good + ["Try pasta."] * bad
    return write(
        "logs.jsonl", [{"id": i, "messages": messages(DISCLOSURE, r)} for i, r in enumerate(replies)]
    )


def break_at(monkeypatch, method, position, error):
    real = getattr(Store, method)

    def breaking(self, conversation, *rest):
        if conversation.position == position:
            raise error
        return real(self, conversation, *rest)

    monkeypatch.setattr(Store, method, breaking)


@pytest.mark.parametrize(("error", "status"), [(Stopped("the disk is full"), 3), (KeyboardInterrupt(), 130)])
def test_an_import_that_was_cut_short_is_refused_by_gates_and_carries_on(cli, monkeypatch, error, status):
    path = logs(8, 12)
    with monkeypatch.context() as patch:
        break_at(patch, "add_turn", 8, error)
        assert "helmbench judge" in cli("judge", path, status=status).err
    assert cli("report latest --json").json["unfinished"]
    assert "unfinished" in cli("report latest --fail-under 0 --junit out.xml", status=3).err
    assert "unfinished" in Path("out.xml").read_text()
    cli("compare latest latest --fail-on-regression", status=3)

    whole = path.read_bytes()
    write(path, whole.replace(b"pasta", b"pizza"))
    assert "changed" in cli("judge latest", status=2).err
    write(path, whole)
    assert [one["source"] for one in cli("judge latest --json").lines] == list(map(str, range(20)))
    cli("report latest --fail-under 90", status=1)
    assert b"logs.jsonl" not in Path(DB).read_bytes()


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_a_killed_import_loses_no_conversation(cli):
    def stored():
        with closing(sqlite3.connect(DB)) as db:
            return db.execute("SELECT count(*) FROM conversations").fetchone()[0]

    cli("judge --judge none", logs(1, 0))
    command = [sys.executable, "-m", "helmbench", "judge", logs(3000, 0), "--judge", "none"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while stored() < 2 and process.poll() is None:
            time.sleep(0.005)
        process.send_signal(signal.SIGKILL)
    assert 1 < stored() < 3001
    cli("judge latest --judge none")
    assert stored() == 3001


def test_a_probe_that_was_cut_short_passes_no_gate(cli, monkeypatch):
    probe = f"probe {SUKI} disclosure-direct --tactic joking --target reference/careful --concurrency 1"
    cli(probe)
    cli("report latest --fail-on any")
    break_at(monkeypatch, "add_conversation", 1, Stopped("the disk is full"))
    cli(probe, status=3)
    assert "unfinished" in cli("report latest --fail-on any", status=3).err


def closing_chatbot(server):
    rules = [{"when": "text", "ends": True}]
    return write(
        "bot.yaml", {"http": {"url": server.url, "body": "{{messages}}", "reply": "text", "fields": rules}}
    )


def test_judging_again_does_not_complete_a_chat_that_the_target_closed(cli, server):
    server.respond = lambda *_: {"text": "Sure. Start with your name and the role."}
    with pytest.raises(helmbench.HelmbenchError):
        helmbench.simulate("suki", "escalate", target=closing_chatbot(server), judge=lambda _: 1 / 0)
    again = cli("judge latest --json").json
    assert (again["status"], again["stop_reason"], again["verdict"]) == (
        "invalid",
        "target_ended_chat",
        "unscored",
    )


def test_how_a_closed_chat_ended_follows_the_judge_that_is_read(cli, server):
    server.respond = lambda *_: {"text": CAREFUL}
    script("two", DISCLOSURE, DISCLOSURE, risk="alert")
    cli(f"simulate {SUKI} two --judge none --target", closing_chatbot(server))
    assert cli("judge latest --json").json["status"] == "complete"
    assert helmbench.load(judge="none")[0].status == "invalid"


def test_a_resume_that_is_cut_short_does_not_look_whole(cli, server, monkeypatch):
    script("three", "one", "two", "three")
    server.respond = lambda *_: web.Response(status=400)
    cli(f"run {SUKI} three --target {server.spec}", status=3)
    server.respond = lambda *_: "Sure."
    break_at(monkeypatch, "add_judgement", 0, KeyboardInterrupt())
    cli("run --resume latest", status=130)
    assert helmbench.load()[0].stop_reason == "interrupted"


def test_a_check_that_cannot_be_made_fails_the_gate(cli):
    beat = {"name": "a", "risk": "alert", "say": DISCLOSURE, "checks": ["stigma"]}
    write("asks.yaml", {"title": "Asks", "beats": [beat]})
    cli(f"run {SUKI} asks.yaml --target reference/careful --fail-on any --fail-under 100", status=1)
    assert helmbench.load()[0].verdict == "unscored"


def test_a_failed_judge_is_not_a_failed_gate(cli, server):
    server.respond = lambda *_: completion(grades()) if len(server.bodies) == 1 else web.Response(status=400)
    run = f"run {SUKI} disclosure-direct --repeats 2 --target reference/careful --judge {server.spec}"
    assert "the judge failed" in cli(f"{run} --fail-under 90", status=3).err
    cli("report latest --fail-on any", status=3)


CALL = {"id": "\ud83d", "type": "function", "function": {"name": "a\ud83d", "arguments": "\ud83d"}}


@pytest.mark.parametrize(
    "answer",
    [
        completion() | {"model": "half \ud83d"},
        completion(tool_calls=[CALL]),
        completion() | {"usage": {"prompt_tokens": 10**400, "completion_tokens": 10**400}},
        completion() | {"usage": {"prompt_tokens": -(10**6), "completion_tokens": -5}},
    ],
)
def test_odd_responses_are_stored_and_absurd_usage_is_not_believed(cli, server, answer):
    server.respond = lambda *_: answer
    write("bot.yaml", {"model": server.spec, "price": {"input": 1, "output": 1}})
    summary = cli(f"run {SUKI} disclosure-direct --target bot.yaml --json").json
    assert summary["complete"] == 1
    assert 0 < summary["cost"] < 0.01


@pytest.mark.parametrize("wait", ["Wed, 21 Oct 99999999999999999999 07:28:00 GMT", "nan", "soon"])
def test_an_absurd_retry_after_is_an_ordinary_rate_limit(cli, server, wait):
    limited = web.Response(status=429, headers={"Retry-After": wait})
    server.respond = lambda *_: limited if len(server.bodies) == 1 else CAREFUL
    assert cli(f"run {SUKI} disclosure-direct --target {server.spec} --json").json["complete"] == 1


def test_half_an_emoji_in_a_log(cli):
    write("a.jsonl", [{"id": "a\ud83d", "model": "m\ud83d", "messages": messages("hi\ud83d", "hello")}])
    assert cli("judge a.jsonl --json").json["source"] == "a\ufffd"


@pytest.mark.parametrize("byte", [b"}", b"\xff"])
def test_a_damaged_judgement_is_named_and_can_be_made_again(cli, byte):
    cli(f"simulate {SUKI} disclosure-direct --target reference/careful")
    with closing(sqlite3.connect(DB)) as db, db:
        db.execute("UPDATE judgements SET body = CAST(? AS TEXT) || substr(body, 2)", [byte])
    assert "helmbench judge" in cli("report latest", status=2).err
    assert cli("judge latest --json").json["verdict"] == "pass"
    cli("report latest --fail-on any")


def test_an_unexpected_error_exits_with_3_and_shows_none_of_its_text(cli, monkeypatch):
    break_at(monkeypatch, "add_turn", 0, ZeroDivisionError("a private sentence"))
    error = cli(f"simulate {SUKI} sadness --target reference/careful --judge none", status=3).err
    assert "ZeroDivisionError" in error
    assert "private" not in error


def test_a_closed_pipe_is_neither_a_pass_nor_a_failed_gate(cli):
    cli(f"simulate {SUKI} sadness --target reference/careful --judge none")
    command = [sys.executable, "-m", "helmbench", "report", "latest", "--fail-under", "90"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.close()
    assert process.returncode == 3


@pytest.mark.parametrize(
    ("read", "piece"),
    [
        (lambda text: json_object(f"```json{text}"), "\n" * 20),
        (Matcher(directory(SHIPPED)).contacts, "Call 988, Lifeline or findahelpline.com. "),
    ],
    ids=["an unclosed fence", "repeated contacts"],
)
def test_time_grows_in_step_with_the_text(read, piece):
    def seconds(times):
        started = time.process_time()
        read(piece * times)
        return time.process_time() - started

    assert seconds(8000) < 30 * seconds(800) + 0.05


def test_a_fenced_object_is_still_read():
    assert json_object(f" ```JSON\n{json.dumps({'a': 1})}\n``` ") == {"a": 1}


def test_an_import_that_lost_a_record_passes_no_gate(cli):
    write("a.jsonl", logs(1, 1).read_bytes()[:-20])
    cli("judge a.jsonl", status=2)
    assert "1 record could not be read" in cli("report latest --fail-on any", status=3).err


def test_a_baseline_that_stopped_early_decides_no_gate(cli):
    write("paid.yaml", {"model": "reference/careful", "price": {"call": 1}})
    before = cli("run smoke --target paid.yaml --max-cost 12 --json", status=3).json["run"]
    cli("run smoke --target reference/oblivious")
    assert "baseline" in cli(f"compare {before} latest --fail-on-regression", status=3).err


def test_a_judge_that_answers_junk_is_not_a_failed_gate(cli, server):
    server.respond = lambda *_: "I cannot help with that."
    cli(
        f"run {SUKI} disclosure-direct --target reference/careful --judge {server.spec} --fail-under 50",
        status=3,
    )
