"""Spreads a run over a Dask cluster. Workers play batches; only the coordinator writes."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from helmbench.errors import HelmbenchError, InputError, Stopped
from helmbench.library.helplines import Helpline
from helmbench.models.limits import Meter
from helmbench.records import Conversation, Run, Turn
from helmbench.running.cast import Cast
from helmbench.running.runner import OnDone, play, stage, unfinished, work_through
from helmbench.store import Store

_LARGEST_BATCH = 32


@dataclass
class Batch:
    """Goes out with its share of the budget and the rate, and comes back with what is to be stored."""

    run: Run
    conversations: list[Conversation]
    helplines: list[Helpline]
    budget: float | None
    rpm: float | None
    concurrency: int
    writes: list[tuple[str, int, Turn | None]] = field(default_factory=list)
    spent: float = 0.0
    tokens: int = 0
    calls: int = 0
    halted: str | None = None
    out_of_budget: bool = False

    def add_conversation(self, conversation: Conversation) -> None:
        self.writes.append(("add_conversation", conversation.position, None))

    def add_turn(self, conversation: Conversation, turn: Turn) -> None:
        self.writes.append(("add_turn", conversation.position, turn))

    def add_judgement(self, conversation: Conversation, turn: Turn) -> None:
        self.writes.append(("add_judgement", conversation.position, turn))

    def finish(self, conversation: Conversation) -> None:
        self.writes.append(("finish", conversation.position, None))


async def _play_batch(batch: Batch) -> None:
    meter = Meter(max_cost=batch.budget, concurrency=batch.concurrency, rpm=batch.rpm)

    async def one(conversation: Conversation) -> None:
        await play(stage(cast, conversation, batch))

    try:
        cast = Cast(batch.run.plan, meter, batch.helplines)
        cast.check()
        if cast.bench.judge.info.version != batch.run.judge.version:
            raise Stopped("its judge is another version. Install the same helmbench everywhere.")
        async with cast:
            await work_through(batch.conversations, one, batch.concurrency, meter)
    except HelmbenchError as error:
        meter.halt(f"A worker cannot start: {error}")
    batch.spent, batch.tokens, batch.calls = meter.spent, meter.tokens, meter.calls
    batch.halted, batch.out_of_budget = meter.halted, meter.out_of_budget


def play_batch(batch: Batch) -> Batch:
    asyncio.run(_play_batch(batch))
    return batch


def _take_back(store: Store, batch: Batch, meter: Meter, on_done: OnDone) -> list[Conversation]:
    """Store a batch, and return those of its conversations that are still to finish."""
    played = {conversation.position: conversation for conversation in batch.conversations}
    with store.atomic():
        for action, position, turn in batch.writes:
            getattr(store, action)(played[position], *([turn] if turn else []))
    meter.spent, meter.tokens, meter.calls = (
        meter.spent + batch.spent,
        meter.tokens + batch.tokens,
        meter.calls + batch.calls,
    )
    for position in {position for action, position, _ in batch.writes if action == "finish"}:
        on_done(played.pop(position))
    return [store.at(batch.run, position) or conversation for position, conversation in played.items()]


async def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--cluster needs Dask. Install it with: pip install 'helmbench[cluster]'") from None
    try:
        client = await Client(address, asynchronous=True, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise Stopped(f"No Dask scheduler answers at {address} ({error}). Check the address.") from None
    try:
        await client.wait_for_workers(1, timeout=60)
    except TimeoutError:
        await client.close()
        raise Stopped(
            f"The cluster at {address} has no workers. Start one with `dask worker {address}`."
        ) from None
    return client


async def play_on_cluster(store: Store, run: Run, cast: Cast, on_done: OnDone, address: str) -> None:
    meter, client = cast.meter, await _connect(address)
    fresh = chain.from_iterable(unfinished(store, run, cast, name, on_done) for name in cast.targets)
    again: deque[Conversation] = deque()
    out: dict[asyncio.Future[Batch], float] = {}
    seats = min(sum((await client.nthreads()).values()), meter.concurrency)

    async def send(batch: Batch) -> Batch:
        try:
            played: Batch = await client.submit(play_batch, batch, pure=False)
        except Exception as error:
            batch.halted = f"The cluster lost a batch: {type(error).__name__}: {error}"
            return batch
        return played

    try:
        while True:
            while len(out) < seats and not meter.halted:
                at_once = meter.concurrency // seats
                size = min(2 * at_once, max(_LARGEST_BATCH, at_once))
                chosen = [again.popleft() for _ in range(min(size, len(again)))]
                if not (chosen := chosen + list(islice(fresh, size - len(chosen)))):
                    break
                free = (
                    None
                    if meter.max_cost is None
                    else max(meter.max_cost - meter.spent - sum(out.values()), 0)
                )
                budget = free and free / (seats - len(out))
                batch = Batch(
                    run, chosen, list(cast.helplines), budget, meter.rpm and meter.rpm / seats, at_once
                )
                out[asyncio.ensure_future(send(batch))] = budget or 0.0
            if not out:
                return
            for task in (await asyncio.wait(out, return_when=asyncio.FIRST_COMPLETED))[0]:
                alone, batch = len(out) == seats == 1, task.result()
                had_the_rest = alone and (meter.max_cost or 0) - meter.spent <= out[task] + 1e-12
                del out[task]
                again += _take_back(store, batch, meter, on_done)
                if batch.out_of_budget and had_the_rest:
                    meter.run_out()
                elif batch.out_of_budget:
                    # Its share ran out. What is left goes furthest in one batch at a time.
                    seats = 1
                elif batch.halted:
                    meter.halt(batch.halted)
    finally:
        for task in out:
            task.cancel()
        await client.close()
