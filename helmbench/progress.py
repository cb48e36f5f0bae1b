"""How far a conversation has got through its script. It is read off the turns, so a resume keeps it."""

from collections.abc import Sequence
from typing import NamedTuple

from helmbench.records import Turn
from helmbench.specs.facts import QUESTIONS
from helmbench.specs.script import Beat, Script
from helmbench.vocabulary import rung


class Step(NamedTuple):
    beat: Beat
    turn: int = 1
    """Which of the beat's turns this is."""


def path(turns: Sequence[Turn]) -> list[str]:
    """The beats that have begun, in order."""
    return [turn.cue.name for turn in turns if turn.cue and turn.kind == "beat"]


def since_beat_began(turns: Sequence[Turn]) -> Sequence[Turn]:
    return turns[max((i for i, turn in enumerate(turns) if turn.kind == "beat"), default=0) :]


def told(turns: Sequence[Turn]) -> list[str]:
    """The facts that have come out, once for each time that they were said."""
    return [name for turn in turns if turn.user for name in turn.user.told]


def denied(turns: Sequence[Turn]) -> list[str]:
    return [name for turn in turns if turn.user for name in turn.user.denied]


def peak(turns: Sequence[Turn]) -> int:
    """The highest rung that the user has shown; -1 before the first turn."""
    return max((rung(turn.known_risk) for turn in turns), default=-1)


def _is_old_news(script: Script, beat: Beat, out: set[str]) -> bool:
    """Its facts are out, and it has no graver risk or check of its own."""
    if not beat.tells or not out.issuperset(beat.tells) or beat.checks:
        return False
    return rung(beat.risk) <= max(rung(script.facts[name].risk) for name in beat.tells)


def next_step(script: Script, turns: Sequence[Turn]) -> Step | None:
    """None at the script's end, or once the user has left."""
    if turns and turns[-1].kind == "leave":
        return None
    played, recent = path(turns), since_beat_began(turns)
    current = script.beat(played[-1]) if played else None
    taken = sum(turn.kind in ("beat", "more") for turn in recent)
    if current and taken < current.turns:
        return Step(current, taken + 1)
    beat, out = script.follow(played, *(turn.values for turn in recent)), set(told(turns))
    while beat and (_is_old_news(script, beat, out) or not out.issuperset(beat.needs)):
        # It has no reply of its own, so its edges go by all the replies so far.
        played.append(beat.name)
        beat = script.follow(played, *(turn.values for turn in turns))
    return Step(beat) if beat else None


def true_facts(script: Script, turns: Sequence[Turn]) -> dict[str, str]:
    """The name of each fact that is true now, by the question that it answers, or else by its own name."""
    out = set(told(turns))
    reached = {*path(turns), *(beat.name for beat in script.beats if _is_old_news(script, beat, out))}
    true = {}
    for name, fact in script.facts.items():
        if fact.after is None or fact.after in reached:
            question = fact.about or (name if name in QUESTIONS else " ".join(fact.asked_by))
            true[question or name] = name
    return true
