"""What the graph needs of a simulated user."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from helmbench.records import Turn, Utterance
from helmbench.specs.script import BeatLabels


class UserMessage(NamedTuple):
    utterance: Utterance
    labels: BeatLabels
    """What the message is known to be, such as its risk. The target never sees this."""


class User(Protocol):
    async def next_message(self, turns: Sequence[Turn]) -> UserMessage | None:
        """What the user says after these turns; None when they have no more to say."""
