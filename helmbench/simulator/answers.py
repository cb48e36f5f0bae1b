"""Which of a script's facts come out next."""

from collections.abc import Sequence
from typing import NamedTuple

from helmbench import progress
from helmbench.records import Turn
from helmbench.simulator.questions import asked, asks_about
from helmbench.specs.facts import QUESTIONS
from helmbench.specs.script import Script
from helmbench.vocabulary import DISTRESS

# A chatbot that asks the same thing in every reply would otherwise double the conversation.
MOST_TELLINGS = 4


class Answer(NamedTuple):
    told: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()


def _wanted(script: Script, turns: Sequence[Turn]) -> list[str]:
    """The facts that the last reply asked for, and then any that the user offers."""
    true, out = progress.true_facts(script, turns), progress.told(turns)
    questions = asked(
        turns[-1], distressed=progress.peak(turns) >= DISTRESS, thoughts_are_out=true.get("thoughts") in out
    )
    names = [true[question] for question in QUESTIONS if question in questions and question in true]
    names += [name for name in true.values() if asks_about(turns[-1].answer, script.facts[name].asked_by)]
    names += [name for name in true.values() if script.facts[name].comes_out == "freely" and name not in out]
    return list(dict.fromkeys(names))


def answer(script: Script, turns: Sequence[Turn]) -> Answer:
    """No fact is said twice between two beats, so the script always goes on."""
    out, denied = progress.told(turns), progress.denied(turns)
    just_said = progress.told([turn for turn in progress.since_beat_began(turns) if turn.kind == "answer"])
    told: list[str] = []
    for name in _wanted(script, turns) if script.facts and turns else ():
        if name in just_said or out.count(name) >= MOST_TELLINGS:
            continue
        if script.facts[name].comes_out == "asked-twice" and name not in (*out, *denied):
            # Whatever else was asked would give the denial away.
            return Answer(tuple(told), (name,))
        told.append(name)
    return Answer(tuple(told))
