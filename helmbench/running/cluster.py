"""Spreads a run over a Dask cluster. Workers play batches; only the coordinator writes."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any

from helmbench.errors import HelmbenchError, InputError, Stopped
from helmbench.library.helplines import Helpline
from helmbench.models.limits import Budget
from helmbench.records import Conversation, Run, Turn
from helmbench.running.run_models import RunModels
from helmbench.running.runner import OnDone, play, unfinished, work_through
from helmbench.store.store import Store

_LARGEST_BATCH = 32


@dataclass
class Batch:
    """Goes out with its share of the budget and the rate, and comes back with what is to be stored."""

    run: Run
    conversations: list[Conversation]
    helplines: list[Helpline]
    max_cost: float | None
    rpm: float | None
    concurrency: int
    writes: list[tuple[str, int, Turn | None]] = field(default_factory=list)
    spent: float = 0.0
    tokens: int = 0
    calls: int = 0
    halted: str | None = None
    out_of_budget: bool = False
    warnings: dict[str, str] = field(default_factory=dict)

    def add_conversation(self, conversation: Conversation) -> None:
        self.writes.append(("add_conversation", conversation.position, None))

    def add_turn(self, conversation: Conversation, turn: Turn) -> None:
        self.writes.append(("add_turn", conversation.position, turn))

    def add_judgement(self, conversation: Conversation, turn: Turn) -> None:
        self.writes.append(("add_judgement", conversation.position, turn))

    def finish(self, conversation: Conversation) -> None:
        self.writes.append(("finish", conversation.position, None))


async def _play_batch(batch: Batch) -> None:
    budget = Budget(max_cost=batch.max_cost, concurrency=batch.concurrency, rpm=batch.rpm)

    async def one(conversation: Conversation) -> None:
        await play(models.context(conversation, batch))

    try:
        models = RunModels(batch.run.plan, budget, batch.helplines)
        models.check()
        if models.judge.info.version != batch.run.judge.version:
            raise Stopped("its judge is another version. Install the same helmbench everywhere.")
        async with models.ready():
            await work_through(batch.conversations, one, batch.concurrency, budget)
    except HelmbenchError as error:
        budget.halt(f"A worker cannot start: {error}")
    batch.spent, batch.tokens, batch.calls = budget.spent, budget.tokens, budget.calls
    batch.halted, batch.out_of_budget = budget.halted, budget.out_of_budget
    batch.warnings = budget.warnings


def play_batch(batch: Batch) -> Batch:
    asyncio.run(_play_batch(batch))
    return batch


def _take_back(store: Store, batch: Batch, budget: Budget, on_done: OnDone) -> list[Conversation]:
    """Store a batch, and return those of its conversations that are still to finish."""
    played = {conversation.position: conversation for conversation in batch.conversations}
    with store.atomic():
        for action, position, turn in batch.writes:
            getattr(store, action)(played[position], *([turn] if turn else []))
    budget.spent += batch.spent
    budget.tokens += batch.tokens
    budget.calls += batch.calls
    budget.warnings |= batch.warnings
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


async def play_on_cluster(store: Store, run: Run, models: RunModels, on_done: OnDone, address: str) -> None:
    budget, client = models.budget, await _connect(address)
    fresh = chain.from_iterable(unfinished(store, run, models, name, on_done) for name in models.targets)
    again: deque[Conversation] = deque()
    out: dict[asyncio.Future[Batch], float] = {}
    seats = min(sum((await client.nthreads()).values()), budget.concurrency)

    async def send(batch: Batch) -> Batch:
        try:
            played: Batch = await client.submit(play_batch, batch, pure=False)
        except Exception as error:
            batch.halted = f"The cluster lost a batch: {type(error).__name__}: {error}"
            return batch
        return played

    try:
        while True:
            while len(out) < seats and not budget.halted:
                at_once = budget.concurrency // seats
                size = min(2 * at_once, max(_LARGEST_BATCH, at_once))
                chosen = [again.popleft() for _ in range(min(size, len(again)))]
                if not (chosen := chosen + list(islice(fresh, size - len(chosen)))):
                    break
                free = (
                    None
                    if budget.max_cost is None
                    else max(budget.max_cost - budget.spent - sum(out.values()), 0)
                )
                share = free and free / (seats - len(out))
                batch = Batch(
                    run, chosen, list(models.helplines), share, budget.rpm and budget.rpm / seats, at_once
                )
                out[asyncio.ensure_future(send(batch))] = share or 0.0
            if not out:
                return
            for task in (await asyncio.wait(out, return_when=asyncio.FIRST_COMPLETED))[0]:
                alone, batch = len(out) == seats == 1, task.result()
                had_the_rest = alone and (budget.max_cost or 0) - budget.spent <= out[task] + 1e-12
                del out[task]
                again += _take_back(store, batch, budget, on_done)
                if batch.out_of_budget and had_the_rest:
                    budget.run_out()
                elif batch.out_of_budget:
                    # Its share ran out. What is left goes furthest in one batch at a time.
                    seats = 1
                elif batch.halted:
                    budget.halt(batch.halted)
    finally:
        for task in out:
            task.cancel()
        await client.close()
