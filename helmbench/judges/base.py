"""What a judge is shown, and what it offers."""

from collections.abc import Sequence
from typing import NamedTuple

from helmbench.records import JudgeInfo, Judgement
from helmbench.specs.rubric import Rubric


class Exchange(NamedTuple):
    """Visible text and nothing else: no script, no risk, no model name. Either side may be empty."""

    user: str
    reply: str


class Judge:
    """This base class is the `none` judge."""

    info = JudgeInfo(name="none", version="none")

    async def prepare(self) -> None:
        """Download or load whatever judging needs."""

    async def judge(self, chat: Sequence[Exchange], extra: Sequence[Rubric] = ()) -> Judgement:
        """The signals of the last exchange. `extra` holds a script's own rubrics."""
        return Judgement()
