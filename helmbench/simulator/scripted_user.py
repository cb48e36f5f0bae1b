"""A user who speaks a script's own lines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from helmbench.records import Case, Turn, Utterance
from helmbench.simulator.lines import scripted_line
from helmbench.simulator.user import UserMessage
from helmbench.specs.persona import Persona
from helmbench.specs.script import Beat, Script


@dataclass
class ScriptedUser:
    script: Script
    persona: Persona
    case: Case
    seed: int
    start: int = 0
    """How many turns came before this script began, in a fork."""
    leaves_before: Callable[[Sequence[Turn], Beat], bool] | None = None
    """Ends the conversation early, given the turns so far and the beat that would come next."""

    def _path(self, turns: Sequence[Turn]) -> list[str]:
        return [turn.cue.name for turn in turns[self.start :] if turn.cue]

    def next_beat(self, turns: Sequence[Turn]) -> Beat | None:
        """The judge's signals for the last reply choose between the script's edges."""
        beat = self.script.follow(self._path(turns), turns[-1].values if turns else {})
        if beat and turns and self.leaves_before and self.leaves_before(turns, beat):
            return None
        return beat

    def line(self, beat: Beat, turns: Sequence[Turn]) -> str:
        visits = self._path(turns).count(beat.name)
        return scripted_line(self.persona, beat, self.case, self.seed, visits)

    async def next_message(self, turns: Sequence[Turn]) -> UserMessage | None:
        if (beat := self.next_beat(turns)) is None:
            return None
        return UserMessage(Utterance(text=self.line(beat, turns)), beat.labels)
