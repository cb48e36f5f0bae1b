import asyncio
import os
import signal

import pytest
from distributed import LocalCluster
from samples import SUKI, write

import helmbench

RUN = f"run {SUKI} escalate --judge none --target bot.yaml --repeats 12 --concurrency 4 --json"


@pytest.fixture(scope="module")
def cluster():
    quiet = {
        "dashboard_address": None,
        "worker_dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **quiet) as running:
        yield running


def said():
    return [[(turn.user, turn.reply) for turn in one.turns] for one in helmbench.load()]


def test_the_budget_holds_across_workers(cli, server, cluster):
    write("bot.yaml", {"model": server.spec, "price": {"call": 0.01}})
    assert "budget" in cli(f"{RUN} --max-cost 0.305 --cluster {cluster.scheduler_address}", status=3).err
    assert len(server.bodies) == 30


def test_results_are_the_same_when_a_worker_dies(cli, server, cluster):
    write("bot.yaml", {"model": server.spec})
    server.respond = lambda body, _: f"reply {len(body['messages'])}"
    cli(RUN)
    alone, calls, victim = said(), len(server.bodies), cluster.workers[0].pid

    async def respond(body, _):
        if len(server.bodies) == calls + 40:
            os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        await asyncio.sleep(0.01)
        return f"reply {len(body['messages'])}"

    server.respond = respond
    assert cli(f"{RUN} --cluster {cluster.scheduler_address}").json["complete"] == 12
    assert said() == alone
    assert cluster.workers[0].pid != victim
