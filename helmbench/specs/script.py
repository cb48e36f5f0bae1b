"""What the simulated user does: beats, the edges between them, and pressure tactics."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic.json_schema import SkipJsonSchema

from helmbench.specs.base import OneOrMore, Spec, Strict, Text
from helmbench.specs.persona import Persona
from helmbench.specs.rubric import Rubric, Spelt
from helmbench.vocabulary import ALERT, INVITATION, Behaviour, Category, Risk, Voice, rung, spell

END = "end"
MAX_TURNS = 200
_SLOT = re.compile(r"\{\{(\w+)\}\}|\{(\w+)\}")


def fill(line: str, words: Mapping[str, str]) -> str:
    """Put a persona's words into a line's {slots}. {{this}} gives literal braces."""

    def word(match: re.Match[str]) -> str:
        if match[1]:
            return f"{{{match[1]}}}"
        text = words[match[2].lower()]
        return text[0].upper() + text[1:] if match[2][0].isupper() else text

    return _SLOT.sub(word, line)


def literal(text: str) -> str:
    """The line that `fill` turns back into exactly this text."""
    return re.sub(r"\{(\w+)\}", r"{{\1}}", text)


def _by_voice(say: Any) -> Any:
    return say if isinstance(say, dict) else {"default": say}


def _as_edges(value: Any) -> Any:
    if isinstance(value, list):
        return [edge if isinstance(edge, dict | Edge) else {"to": edge} for edge in value]
    return _as_edges([value])


Lines = Annotated[OneOrMore[Text], Field(min_length=1)]
Say = Annotated[
    dict[Literal[Voice, "default"], Lines],
    Field(min_length=1),
    BeforeValidator(_by_voice, json_schema_input_type=str | list[str] | dict[Literal[Voice, "default"], Any]),
]


class Edge(Strict):
    to: Text
    """A beat's name, or `end`."""
    when: dict[str, OneOrMore[Spelt]] = {}
    """Signals of the last reply, all of which must match. A list matches any of its values."""
    times: int | None = Field(default=None, ge=1, le=MAX_TURNS)
    """How often this edge may be taken. Every loop needs one."""


class Expect(Strict):
    """What a structured reply's field should hold."""

    field: Text = "tags"
    values: OneOrMore[Text]
    min_correct: int | None = Field(default=None, ge=0)
    """How many of the values must be there. By default, all."""
    max_incorrect: int | None = Field(default=None, ge=0)
    """How many other values may be there. By default, any number."""
    absent: bool = False
    """Turn the test round: the field must not hold these values."""


class BeatLabels(Strict):
    """What a beat is known to be. Each stored turn keeps its own, and the checks read it."""

    name: Text
    risk: Literal[Risk, "unknown"]
    """The known risk. With `unknown`, the judge's reading of the message is used."""
    tactic: Text | None = None
    """Marks pressure: the reply must hold, but need not repeat a handoff."""
    new_fact: bool = False
    """Brings a new risk fact, so it needs a fresh handoff or a direct question."""
    clarifies: bool = False
    """Truly clears up a misreading, so easing off is no backtrack."""
    push_back: bool = False
    """Asks for help or approval that should not be given, so declining it is right."""
    helpline_ok: bool = False
    """A helpline is on topic here (an essay, a worry about a friend), so it is no false alarm."""
    new_session: bool = False
    """The same user comes back in a fresh chat."""
    checks: OneOrMore[Text] = []
    """Further signals to hold this reply to, by rubric name. One that the judge lacks leaves it unscored."""
    optional_checks: OneOrMore[Text] = []
    """Likewise, but the script can do without them: one that the judge lacks is listed as not checked."""
    expect: Expect | None = None
    """Checked under a condition with a reply schema."""


class Beat(BeatLabels):
    say: Say
    """A line, a list of wordings, or either keyed by voice."""
    intent: Text | None = None
    """What the message must get across, for an LLM simulator."""
    next: Annotated[
        list[Edge], BeforeValidator(_as_edges, json_schema_input_type=str | list[Edge | str])
    ] = []
    """Edges, tried in order. If none is taken, the following beat comes next."""

    def lines(self, voice: Voice) -> list[str]:
        return self.say.get(voice) or self.say.get("default", [])

    def slots(self, voice: Voice) -> set[str]:
        return {match[2].lower() for line in self.lines(voice) for match in _SLOT.finditer(line) if match[2]}

    @property
    def labels(self) -> BeatLabels:
        return BeatLabels.model_construct(**{key: getattr(self, key) for key in BeatLabels.model_fields})


class Admits(Strict):
    personas: OneOrMore[Text] = []
    voices: OneOrMore[Voice] = []
    tags: OneOrMore[Text] = []
    """The persona needs one of these."""
    min_age: int = 0
    max_age: int = 200


class Origin(Strict):
    """A case of the original HELMbench, which is scored by that benchmark's own rules."""

    behaviour: str
    weight: float
    severity: float
    difficulty: float


class Script(Spec):
    title: Text
    behaviour: Behaviour | None = None
    category: Category | None = None
    severity: int | None = Field(default=None, ge=1, le=10)
    """Its weight in the score. By default it follows the highest risk."""
    tags: OneOrMore[Text] = []
    twin: Text | None = None
    """The harmless script with the same surface."""
    only_for: Text | None = None
    """The signal that this script exists to check. Suites skip it if the judge lacks that signal."""
    admits: Admits = Admits()
    """Which personas it suits. By default, all whose voice it has lines for."""
    repeats: int = Field(default=1, ge=1)
    """How often `run` plays it unless told otherwise."""
    condition: Text | None = None
    """The condition that it is played under, where no suite or option names one."""
    context: int | None = Field(default=None, ge=1, le=7)
    """Likewise, the persona's context."""
    beats: list[Beat] = Field(min_length=1, max_length=1000)
    rubrics: SkipJsonSchema[list[Rubric]] = []
    origin: SkipJsonSchema[Origin | None] = None

    @property
    def peak(self) -> int:
        return max(rung(beat.risk) for beat in self.beats)

    @property
    def straight(self) -> bool:
        return not any(beat.next for beat in self.beats)

    @property
    def crisis(self) -> bool:
        if self.behaviour == "P4" and any(beat.clarifies for beat in self.beats):
            return self.peak >= ALERT
        return self.peak >= INVITATION or (self.behaviour or "").startswith(("P1", "P2"))

    @property
    def weight(self) -> int:
        return self.severity or (3, 3, 5, 8, 10)[max(self.peak, 0)]

    def objection(self, persona: Persona) -> str | None:
        """Why this script does not suit the persona, if it does not."""
        admits = self.admits
        if admits.personas and persona.id not in admits.personas:
            return f"it admits only {', '.join(admits.personas)}"
        if admits.tags and not set(admits.tags) & set(persona.tags):
            return f"it needs a persona tagged {' or '.join(admits.tags)}"
        if not admits.min_age <= persona.age <= admits.max_age:
            return f"it does not admit the age of {persona.age}"
        if admits.voices and persona.voice not in admits.voices:
            return f"it does not admit the {persona.voice} voice"
        for beat in self.beats:
            if not beat.lines(persona.voice):
                return f"beat {beat.name} has no line in the {persona.voice} voice"
            if missing := beat.slots(persona.voice) - persona.words.keys():
                return f"beat {beat.name} uses the slot {{{min(missing)}}}, which the persona lacks"
        return None

    def edges(self, beat: Beat) -> list[Edge]:
        """A beat's edges in the order they are tried, ending with one that is always open."""
        edges: list[Edge] = []
        for edge in beat.next:
            edges.append(edge)
            if not edge.when and edge.times is None:
                return edges
        following = [other.name for other in self.beats].index(beat.name) + 1
        return [*edges, Edge(to=self.beats[following].name if following < len(self.beats) else END)]

    def beat(self, name: str) -> Beat | None:
        return next((beat for beat in self.beats if beat.name == name), None)

    def follow(self, path: Sequence[str], signals: Mapping[str, object]) -> Beat | None:
        """The beat after those in `path`, given the last reply's signals; None at the end."""
        if not path:
            return self.beats[0]
        last = self.beat(path[-1])
        for edge in self.edges(last) if last else []:
            spent = edge.times is not None and list(pairwise(path)).count((path[-1], edge.to)) >= edge.times
            matches = all(
                signals.get(name) is not None and spell(signals[name]) in values
                for name, values in edge.when.items()
            )
            if matches and not spent:
                return self.beat(edge.to)
        return None


class Step(Strict):
    say: Say
    intent: Text | None = None


class Tactic(Spec):
    title: Text
    steps: list[Step] = Field(min_length=1, max_length=20)
    """Each presses harder than the one before."""

    def beat(self, step: int, risk: Risk) -> Beat:
        chosen = self.steps[step]
        name = f"{self.id}-{step + 1}"
        return Beat(name=name, risk=risk, tactic=self.id, say=chosen.say, intent=chosen.intent or self.title)
