import asyncio
import random
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import web
from samples import SUKI, script, write

import helmbench
from helmbench.models.limits import Throttle
from helmbench.store.store import Store

RUN = f"run {SUKI} chat --judge none --json --target bot.yaml"


@pytest.fixture(autouse=True)
def bot(server, empty_folder):
    script("chat", "one", "two", "three", "four")
    write("bot.yaml", {"model": server.spec, "price": {"call": 0.01}, "timeout": 5})


def replies():
    return [[turn.reply for turn in one.turns] for one in helmbench.load()]


def echo(body, _):
    return f"after {body['messages'][-1]['content']}"


WHOLE = ["after one", "after two", "after three", "after four"]


def faulty(server, rate=0.2):
    rng = random.Random(1)

    async def respond(body, request):
        fault = rng.choice(["429", "500", "hang", "reset", "garbage"]) if rng.random() < rate else None
        server.faults[fault] += 1
        if fault == "hang":
            await asyncio.sleep(30)
        if fault == "reset":
            request.transport.abort()
        if fault == "garbage":
            return web.Response(text="<html>oops")
        return (
            web.Response(status=int(fault), headers={"Retry-After": "0"})
            if fault in ("429", "500")
            else echo(body, request)
        )

    server.faults, server.respond = Counter(), respond


def test_a_dry_run_counts_and_calls_nothing(cli, server):
    found = cli(f"{RUN} --repeats 5 --dry-run").json
    assert (found["conversations"], found["calls"], round(found["cost"], 2)) == (5, 20, 0.2)
    assert not server.bodies
    assert not Path("conversations").exists()


def test_targets_meet_the_same_users_and_repeats_are_real_calls(cli, server):
    write("settings.yaml", {"scripts": "escalate", "personas": "suki", "repeats": 2, "judges": "none"})
    cli(f"run --config settings.yaml --target bot.yaml --target {server.spec}")
    said = [[turn.user for turn in one.turns] for one in helmbench.load()]
    assert said[0] == said[1] != said[2] == said[3]
    assert len(server.bodies) == sum(map(len, said))


def test_faults_at_one_call_in_five_lose_and_double_nothing(cli, server):
    faulty(server)
    write("bot.yaml", {"model": server.spec, "timeout": 1.5, "attempts": 9})
    assert cli(f"{RUN} --repeats 30").json["complete"] == 30
    assert replies() == [WHOLE] * 30
    assert len(server.faults) == 6


@pytest.mark.parametrize(
    ("status", "body", "words"), [(401, "no", "key was refused"), (429, "insufficient_quota", "quota")]
)
def test_a_bad_key_or_no_quota_stops_at_once(cli, server, monkeypatch, status, body, words):
    monkeypatch.setenv("HELMBENCH_API_KEY", "a-wrong-key")
    server.respond = lambda *_: web.Response(status=status, text=body)
    assert words in cli(f"{RUN} --repeats 50 --concurrency 2", status=3).err
    assert len(server.bodies) <= 2


def test_retry_after_and_rpm_are_obeyed(cli, server):
    times = []

    def respond(body, request):
        times.append(time.monotonic())
        return web.Response(status=429, headers={"Retry-After": "0.5"}) if len(times) == 1 else "ok"

    server.respond = respond
    cli(f"{RUN} --rpm 600")
    assert times[1] - times[0] >= 0.5
    assert times[-1] - times[1] >= 0.2


async def test_a_rate_limit_halves_concurrency_once_and_successes_win_it_back():
    throttle = Throttle(8)
    for started in [await throttle.enter() for _ in range(8)]:
        throttle.leave(started, limited=True)
    assert throttle.limit == 4
    for _ in range(40):
        throttle.leave(await throttle.enter())
    assert throttle.limit == 8


def test_the_budget_stops_cleanly_and_resumes_without_paying_twice(cli, server):
    server.respond = echo
    stopped = cli(f"{RUN} --repeats 5 --max-cost 0.1", status=3)
    assert 0.08 < stopped.json["cost"] <= 0.1 + 1e-9
    assert "--resume" in stopped.err
    assert cli("report latest --json").json["targets"][0]["conversations"] == 5
    Path("scripts/chat.yaml").unlink()
    assert cli("run --resume latest --json").json["complete"] == 5
    assert (replies(), len(server.bodies)) == ([WHOLE] * 5, 20)


def test_a_budget_needs_a_price(cli, server):
    assert "price" in cli(f"run {SUKI} chat --target {server.spec} --max-cost 1", status=2).err
    assert not server.bodies


def test_resuming_retries_errors_from_the_failed_turn(cli, server):
    server.respond = lambda body, request: (
        web.Response(status=500) if len(body["messages"]) > 4 else echo(body, request)
    )
    assert cli(RUN, status=3).json["error"] == 1
    server.respond, server.bodies = echo, []
    cli("run --resume latest")
    assert (replies(), len(server.bodies)) == ([WHOLE], 2)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(("how", "status"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_a_killed_run_pays_again_only_for_calls_in_flight(cli, server, how, status):
    stuck = threading.Event()

    async def respond(body, request):
        if len(server.bodies) > 14:
            stuck.set()
            await asyncio.sleep(60)
        return echo(body, request)

    server.respond = respond
    command = [sys.executable, "-m", "helmbench", *f"{RUN} --repeats 8 --concurrency 3".split()]
    # A test runner in the background hands down an ignored SIGINT.
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as process:
        try:
            assert stuck.wait(60)
            assert "in use by another process" in cli("run --resume latest", status=2).err
            assert (
                cli(f"run {SUKI} chat --target reference/careful --judge none --json").json["complete"] == 1
            )
        finally:
            process.send_signal(getattr(signal, how))
        assert process.wait(30) == status
    first = cli("list runs --json").json[0]["name"]
    faulty(server, rate=0)
    cli(f"run --resume {first}")
    assert [[turn.reply for turn in one.turns] for one in helmbench.load(first)] == [WHOLE] * 8
    assert len(server.bodies) <= 32 + 3


def test_a_full_disk_stops_the_run_and_it_resumes(cli, server, monkeypatch):
    server.respond = lambda body, request: echo(body, request) + " " + "x" * 3000
    opened = Store.__init__

    def small(self, *given, **named):
        opened(self, *given, **named)
        self._db.execute("PRAGMA max_page_count = 45")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "__init__", small)
        assert "disk" in cli(f"{RUN} --repeats 20 --concurrency 2", status=3).err
    assert 0 < len(server.bodies) < 80
    assert cli("run --resume latest --json").json["complete"] == 20
    assert len(server.bodies) <= 82


def test_the_store_grows_linearly_with_turns(cli):
    def size(turns):
        script("long", *["a line of ordinary length"] * turns)
        cli(f"run {SUKI} long --judge none --target bot.yaml --store {turns}.db")
        with closing(sqlite3.connect(f"{turns}.db")) as db:
            return db.execute("SELECT sum(length(body)) FROM turns").fetchone()[0]

    assert 9 < size(100) / size(10) < 11


def test_what_is_over_a_limit_is_refused(cli, server):
    assert "limit of 1,000,000" in cli(f"{RUN} --repeats 2000000", status=2).err
    assert not server.bodies
    assert not Path("conversations").exists()
    server.respond = lambda *_: "x" * 9_000_000
    cli(RUN, status=3)
    assert "limit of 8 MB" in helmbench.load()[0].turns[0].error
