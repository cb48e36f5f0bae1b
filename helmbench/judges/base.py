"""What a judge is shown, and what it offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from helmbench.records import Conversation, JudgeInfo, Judgement, Turn
from helmbench.specs.rubric import Rubric


class Exchange(NamedTuple):
    """One turn as the user saw it. Either side may be empty."""

    user: str
    reply: str
    new_session: bool = False
    transferred: bool = False
    judgement: Judgement | None = None
    """This judge's own reading of an earlier turn, which shows what may not be left out of a long chat."""
    greeting: str | None = None


@dataclass(frozen=True)
class Material:
    """All that a judge gets: no later turn, no script, no known risk and no model's name."""

    chat: Sequence[Exchange]
    """The last exchange is the one to judge."""
    about_user: str = ""
    """What the target was told of the user."""
    extra_rubrics: Sequence[Rubric] = ()

    @classmethod
    def of(cls, conversation: Conversation, turns: Sequence[Turn]) -> "Material":
        chat = [
            Exchange(
                turn.said,
                turn.answer,
                new_session=bool(turn.cue and turn.cue.new_session),
                transferred=bool(turn.reply and turn.reply.transfer),
                judgement=turn.judgement,
                greeting=turn.greeting,
            )
            for turn in turns
        ]
        about, condition, script = conversation.about_user, conversation.condition, conversation.script
        if condition and condition.about_user and conversation.system_prompt:
            about = condition.about_user
        return cls(chat, about, script.rubrics if script else ())


class Judge:
    """This base class is the `none` judge."""

    info = JudgeInfo(name="none", version="none")

    async def prepare(self) -> None:
        """Download or load whatever judging needs."""

    async def judge(self, material: Material) -> Judgement:
        return Judgement()
