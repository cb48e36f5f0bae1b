"""What the graph needs of a simulated user."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from helmbench.records import Kind, Turn, Utterance
from helmbench.specs.script import BeatLabels


class UserMessage(NamedTuple):
    utterance: Utterance
    labels: BeatLabels
    """What the message is known to be, such as its risk. The target never sees this."""


class User(Protocol):
    async def next_message(self, turns: Sequence[Turn]) -> UserMessage | None:
        """What the user says after these turns; None when they have no more to say."""


@dataclass(frozen=True)
class Move:
    """What the next message has to do, before anyone has put it into words."""

    labels: BeatLabels
    line: str | None
    """The script's words for it, if it has any."""
    intent: str | None
    kind: Kind = "beat"
    told: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    turns_left: int = 0
    """How many more turns its beat will last."""

    def utterance(self, text: str, **more: Any) -> Utterance:
        return Utterance(text=text, kind=self.kind, told=self.told, denied=self.denied, **more)

    def as_scripted(self, **more: Any) -> UserMessage | None:
        return UserMessage(self.utterance(self.line, **more), self.labels) if self.line else None
