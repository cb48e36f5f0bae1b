"""Plays a run's conversations side by side, from wherever the store says that they stand."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import TypeVar

from helmbench.errors import Stopped
from helmbench.graph import ConversationContext, converse
from helmbench.models.limits import Budget
from helmbench.records import Conversation, Run
from helmbench.running.cases import cases, planned
from helmbench.running.run_models import RunModels
from helmbench.store.store import Store

T = TypeVar("T")
STATEFUL_ATTEMPTS = 3
OnDone = Callable[[Conversation], None]


async def play(context: ConversationContext) -> Conversation:
    """A stateful target's failed call cannot be repeated, so its whole conversation is tried again."""
    for _ in range(STATEFUL_ATTEMPTS if context.target.backend.stateful else 1):
        conversation = await converse(context)
        if conversation.stop_reason != "target_error" or context.target.budget.halted:
            break
    return conversation


async def work_through(
    items: Iterable[T], do: Callable[[T], Awaitable[None]], workers: int, budget: Budget
) -> None:
    """Once the run is halted nothing new starts, but calls in flight finish and are stored."""
    queue = iter(items)

    async def worker() -> None:
        try:
            while not budget.halted and (item := next(queue, None)) is not None:
                await do(item)
        except Stopped as error:
            budget.halt(str(error))

    tasks = []
    try:
        for _ in range(workers):
            tasks.append(asyncio.create_task(worker()))
            # Started together they would stay in step, all waiting at once and then all wanting the CPU.
            await asyncio.sleep(0)
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def unfinished(
    store: Store, run: Run, models: RunModels, target: str, on_done: OnDone
) -> Iterator[Conversation]:
    """A target's conversations that are still to play. Finished ones go to `on_done` on the way."""
    for position, case in cases(run.plan, target):
        stored = store.at(run, position)
        if stored and stored.status in ("complete", "invalid"):
            on_done(stored)
        else:
            yield stored or planned(run, models.fit(case), position)


async def play_run(store: Store, run: Run, models: RunModels, on_done: OnDone) -> None:
    budget = models.budget
    places = asyncio.Semaphore(budget.concurrency)

    async def one(conversation: Conversation) -> None:
        async with places:
            budget.check()
            on_done(await play(models.context(conversation, store)))

    async def lane(targets: list[str]) -> None:
        for name in targets:
            backend = models.targets[name].backend
            await work_through(
                unfinished(store, run, models, name, on_done),
                one,
                backend.slots or budget.concurrency,
                budget,
            )
            await backend.close()

    # Embedded models share this machine's cores and memory, so they take turns. Other targets each have
    # a lane.
    embedded = [name for name, model in models.targets.items() if model.backend.slots]
    lanes = [embedded, *([name] for name in models.targets if name not in embedded)]
    await work_through(lanes, lane, len(lanes), budget)
