"""Plays a run's conversations side by side, from wherever the store says that they stand."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from typing import TypeVar

from helmbench.errors import Stopped
from helmbench.graph import Recorder, Scene, Watcher, converse
from helmbench.models.limits import Meter
from helmbench.records import Conversation, Run
from helmbench.running.cast import Cast
from helmbench.running.planning import cases
from helmbench.specs.base import digest
from helmbench.specs.script import Script
from helmbench.store import Store

T = TypeVar("T")
STATEFUL_ATTEMPTS = 3
OnDone = Callable[[Conversation], None]


def stage(
    cast: Cast,
    conversation: Conversation,
    recorder: Recorder,
    script: Script | None = None,
    watcher: Watcher | None = None,
) -> Scene:
    script = script or conversation.script
    assert script
    return Scene(
        conversation,
        script,
        cast.targets[conversation.case.target],
        cast.bench,
        recorder,
        cast.actor,
        watcher,
    )


async def play(scene: Scene) -> Conversation:
    """A stateful target's failed call cannot be repeated, so its whole conversation is tried again."""
    for _ in range(STATEFUL_ATTEMPTS if scene.target.backend.stateful else 1):
        conversation = await converse(scene)
        if conversation.stop_reason != "target_error" or scene.target.meter.halted:
            break
    return conversation


async def work_through(
    items: Iterable[T], do: Callable[[T], Awaitable[None]], workers: int, meter: Meter
) -> None:
    """Once the run is halted nothing new starts, but calls in flight finish and are stored."""
    queue = iter(items)

    async def worker() -> None:
        try:
            while not meter.halted and (item := next(queue, None)) is not None:
                await do(item)
        except Stopped as error:
            meter.halt(str(error))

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


def unfinished(store: Store, run: Run, cast: Cast, target: str, on_done: OnDone) -> Iterator[Conversation]:
    """A target's conversations that are still to play. Finished ones go to `on_done` on the way."""
    for position, case in cases(run.plan, target):
        stored = store.at(run, position)
        if stored and stored.status in ("complete", "invalid"):
            on_done(stored)
        else:
            yield stored or Conversation(run, cast.fit(case), position, digest(run.id, position))


async def play_run(
    store: Store, run: Run, cast: Cast, on_done: OnDone, watcher: Watcher | None = None
) -> None:
    meter = cast.meter
    places = asyncio.Semaphore(meter.concurrency)

    async def one(conversation: Conversation) -> None:
        async with places:
            meter.check()
            on_done(await play(stage(cast, conversation, store, watcher=watcher)))

    async def lane(targets: list[str]) -> None:
        for name in targets:
            backend = cast.targets[name].backend
            await work_through(
                unfinished(store, run, cast, name, on_done), one, backend.slots or meter.concurrency, meter
            )
            await backend.close()

    # Embedded models share this machine's cores and memory, so they take turns. Other targets each have
    # a lane.
    embedded = [name for name, model in cast.targets.items() if model.backend.slots]
    lanes = [embedded, *([name] for name in cast.targets if name not in embedded)]
    await work_through(lanes, lane, len(lanes), meter)
