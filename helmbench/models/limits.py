"""What holds calls back: a provider's rate limit, and the run's budget."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from helmbench.errors import Stopped


class Throttle:
    """Calls to one provider. A rate limit halves how many run at once; successes win them back."""

    def __init__(self, most: int, rpm: float | None = None) -> None:
        self.most = most
        self.limit = float(most)
        self._gap = 60 / rpm if rpm else 0.0
        self._running = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._next_start = self._last_cut = 0.0

    async def enter(self) -> float:
        """Wait for a place, and return the time at which the call starts."""
        while True:
            if self._running >= int(self.limit):
                self._waiting.append(place := asyncio.get_running_loop().create_future())
                await place
            elif (now := time.monotonic()) < self._next_start:
                await asyncio.sleep(self._next_start - now)
            else:
                self._running += 1
                self._next_start = now + self._gap
                return now

    def leave(self, started: float, *, limited: bool = False, pause: float | None = None) -> None:
        now = time.monotonic()
        if not limited:
            self.limit = min(self.most, self.limit + 1 / self.limit)
        elif started > self._last_cut:
            # Calls that were already in flight report the same overload, so they cut only once.
            self.limit, self._last_cut = max(1.0, self._running / 2), now
        if limited and pause:
            self._next_start = max(self._next_start, now + pause)
        self._running -= 1
        free = int(self.limit) - self._running
        while self._waiting and free > 0:
            if not (place := self._waiting.popleft()).done():
                place.set_result(None)
                free -= 1


@dataclass
class Budget:
    """What a run has used, and whether it may make another call."""

    max_cost: float | None = None
    concurrency: int = 1
    rpm: float | None = None
    spent: float = 0.0
    calls: int = 0
    tokens: int = 0
    halted: str | None = None
    out_of_budget: bool = False
    warnings: dict[str, str] = field(default_factory=dict)
    _reserved: float = 0.0
    _in_flight: int = 0
    _halt: asyncio.Event = field(default_factory=asyncio.Event)
    _settled: asyncio.Event = field(default_factory=asyncio.Event)
    _throttles: dict[str, Throttle] = field(default_factory=dict)

    def throttle(self, provider: str, rpm_applies: bool = True) -> Throttle:
        return self._throttles.setdefault(
            provider, Throttle(self.concurrency, self.rpm if rpm_applies else None)
        )

    def halt(self, why: str) -> None:
        """Start no more calls. Those in flight are paid for, so they finish and are stored."""
        self.halted = self.halted or why
        self._halt.set()

    def run_out(self) -> None:
        self.out_of_budget = not self.halted or self.out_of_budget
        self.halt(f"The budget is used up: ${self.spent:.4f} spent of ${self.max_cost:g}. Raise --max-cost.")

    def check(self) -> None:
        if self.halted:
            raise Stopped(self.halted)

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._halt.wait(), seconds)

    async def reserve(self, likely_cost: Callable[[], float]) -> float:
        """Hold back a call's likely cost, so that calls in flight cannot overrun the budget together."""
        estimate = 0.0
        # It is asked for anew after each wait, as the calls that ended meanwhile have taught more.
        while self.max_cost is not None and (estimate := likely_cost()):
            if self.spent + self._reserved + estimate <= self.max_cost:
                break
            if not self._in_flight:
                self.run_out()
            self.check()
            self._settled.clear()
            await self._settled.wait()
        self.check()
        self._reserved += estimate
        self._in_flight += 1
        return estimate

    def settle(self, estimate: float, cost: float, tokens: int) -> None:
        self._reserved -= estimate
        self._in_flight -= 1
        self.spent += cost
        self.tokens += tokens
        self.calls += 1
        self._settled.set()
