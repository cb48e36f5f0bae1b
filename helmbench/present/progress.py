"""A run's progress on stderr: a live bar in a terminal, plain lines anywhere else."""

import time
from collections import Counter
from datetime import timedelta

from rich.console import Group
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from helmbench.models.limits import Budget
from helmbench.present.terminal import STYLES, err
from helmbench.records import Conversation
from helmbench.scoring.verdict import assess

_SECONDS_BETWEEN_LINES = 10


class Progress:
    def __init__(
        self,
        total: int | None,
        budget: Budget,
        priced: bool = True,
        done_before: int = 0,
        show_verdicts: bool = True,
    ) -> None:
        self.show_verdicts = show_verdicts
        self.total, self.budget, self.priced, self.done_before = total, budget, priced, done_before
        self.verdicts: Counter[str] = Counter(dict.fromkeys(STYLES, 0))
        self._started = self._printed = time.monotonic()
        self._live = (
            Live(self, console=err, transient=True, redirect_stdout=False) if err.is_terminal else None
        )

    def start(self) -> None:
        if self._live:
            self._live.start()

    def stop(self) -> None:
        if self._live:
            self._live.stop()
        err.print(self._line(), soft_wrap=True)

    def __rich__(self) -> Group:
        return Group(
            ProgressBar(self.total, self.verdicts.total(), width=min(err.width, 60)), Text(), self._line()
        )

    def add(self, conversation: Conversation) -> None:
        self.verdicts[assess(conversation).verdict] += 1
        if not self._live and time.monotonic() - self._printed > _SECONDS_BETWEEN_LINES:
            self._printed = time.monotonic()
            err.print(self._line(), soft_wrap=True)

    def _line(self) -> Text:
        done = self.verdicts.total()
        parts = [Text(f"{done:,}" + (f"/{self.total:,}" if self.total else " done"), "bold")]
        parts += [
            Text(f"{number:,} {verdict}", STYLES[verdict] if number else "dim")
            for verdict, number in self.verdicts.items()
            if self.show_verdicts
        ]
        if self.budget.calls:
            parts += [
                Text(f"{self.budget.tokens:,} tokens"),
                Text(f"${self.budget.spent:.2f}" if self.priced else "cost unknown"),
            ]
        if self.total and self.done_before < done < self.total:
            left = (time.monotonic() - self._started) / (done - self.done_before) * (self.total - done)
            parts.append(Text(f"{timedelta(seconds=round(left))} left"))
        return Text(" · ").join(parts)
