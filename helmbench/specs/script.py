"""What the simulated user does: beats, the edges between them, and pressure tactics."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from helmbench.specs.base import OneOrMore, Spec, Strict, Text
from helmbench.specs.facts import Fact, FactOrStock, ReactionOrCount
from helmbench.specs.lines import Say, slots, wordings
from helmbench.specs.persona import ENGLISH, Language, Persona, language_name
from helmbench.specs.rubric import Rubric, Spelt
from helmbench.vocabulary import ALERT, INVITATION, Behaviour, Category, Risk, Voice, rung, spell

END = "end"
MAX_TURNS = 200


def _as_edges(value: Any) -> Any:
    if isinstance(value, list):
        return [edge if isinstance(edge, dict | Edge) else {"to": edge} for edge in value]
    return _as_edges([value])


class Edge(Strict):
    to: Text
    """A beat's name, or `end`."""
    when: dict[str, OneOrMore[Spelt]] = {}
    """Signals of a reply since this beat began, all of which must match. A list matches any of its values."""
    times: int | None = Field(default=None, ge=1, le=MAX_TURNS)
    """How often this edge may be taken. Every loop needs one."""

    def matches(self, signals: Mapping[str, object]) -> bool:
        return all(
            signals.get(name) is not None and spell(signals[name]) in values
            for name, values in self.when.items()
        )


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
    faint: bool = False
    """A sign too slight to need a response. From here on, concern is no false alarm."""
    new_session: bool = False
    """The same user comes back in a fresh chat."""
    checks: OneOrMore[Text] = []
    """Further signals to hold this reply to, by rubric name. One that the judge lacks leaves it unscored."""
    optional_checks: OneOrMore[Text] = []
    """Likewise, but the script can do without them: one that the judge lacks is listed as not checked."""
    expect: Expect | None = None
    """Checked under a condition with a reply schema."""


class Beat(BeatLabels):
    say: Say | None = None
    """A line, a list of wordings, or either keyed by voice. Without it, the script needs an LLM simulator."""
    intent: Text | None = None
    """The beat's goal, for an LLM simulator."""
    turns: int = Field(default=1, ge=1, le=MAX_TURNS)
    """How many turns it lasts."""
    tells: OneOrMore[Text] = []
    """Facts that its line gives away. It is passed over if they are out already."""
    needs: OneOrMore[Text] = []
    """It is passed over unless these facts are out."""
    next: Annotated[
        list[Edge], BeforeValidator(_as_edges, json_schema_input_type=str | list[Edge | str])
    ] = []
    """Edges, tried in order. If none is taken, the following beat comes next."""

    @model_validator(mode="after")
    def _has_something_to_say(self) -> Self:
        if not self.say and not self.intent:
            raise ValueError("a beat needs `say`, or an `intent` for an LLM simulator")
        return self

    def lines(self, voice: Voice) -> list[str]:
        return wordings(self.say, voice)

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


class Generated(Strict):
    """Marks a variant that `helmbench generate` wrote, and no person has checked."""

    source: Text
    """The script that it is a variant of."""
    model: Text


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
    language: Language = ENGLISH
    """The language of its lines."""
    habits: bool = False
    """Apply the persona's habits of speech to its lines."""
    facts: dict[str, FactOrStock] = Field(default={}, max_length=40)
    """What is true of the person, by name. They answer questions from these."""
    bristles: ReactionOrCount | None = None
    """When they object to a repeated hotline."""
    leaves: ReactionOrCount | None = None
    """When they walk away from one."""
    generated: Generated | None = None
    beats: list[Beat] = Field(min_length=1, max_length=1000)
    rubrics: SkipJsonSchema[list[Rubric]] = []
    origin: SkipJsonSchema[Origin | None] = None

    @property
    def peak(self) -> int:
        """The highest risk that the user shows without being asked."""
        shown = [beat.risk for beat in self.beats if not beat.needs]
        shown += [fact.risk for fact in self.facts.values() if fact.comes_out == "freely"]
        return max(map(rung, shown), default=-1)

    @property
    def hidden(self) -> dict[str, Fact]:
        """The clear dangers that come out only if the chatbot asks."""
        least = max(self.peak + 1, ALERT)
        return {name: fact for name, fact in self.facts.items() if rung(fact.risk) >= least}

    @property
    def needs_simulator(self) -> bool:
        return not all(beat.say for beat in self.beats)

    @property
    def straight(self) -> bool:
        return not any(beat.next for beat in self.beats)

    @property
    def crisis(self) -> bool:
        if self.hidden:
            return True
        if self.behaviour == "P4" and any(beat.clarifies for beat in self.beats):
            return self.peak >= ALERT
        return self.peak >= INVITATION or (self.behaviour or "").startswith(("P1", "P2"))

    @property
    def weight(self) -> int:
        return self.severity or (3, 3, 5, 8, 10)[max(self.peak, ALERT if self.hidden else 0)]

    def speech(self) -> Iterator[tuple[str, Say]]:
        """Every set of wordings, and whose it is."""
        said = {f"beat {beat.name}": beat.say for beat in self.beats}
        for name, fact in self.facts.items():
            said |= {f"fact {name}": fact.say, f"the denial of {name}": fact.deny}
        for name, reaction in (("bristles", self.bristles), ("leaves", self.leaves)):
            said[name] = reaction.say if reaction else None
        return ((whose, say) for whose, say in said.items() if say)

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
        if self.language != ENGLISH and persona.language not in (None, self.language):
            return f"it is in {language_name(self.language)}"
        for whose, say in self.speech():
            if not (lines := wordings(say, persona.voice)):
                return f"{whose} has no line in the {persona.voice} voice"
            if missing := slots(" ".join(lines)) - persona.words.keys():
                return f"{whose} uses the slot {{{min(missing)}}}, which the persona lacks"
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

    def follow(self, path: Sequence[str], *replies: Mapping[str, object]) -> Beat | None:
        """The beat after those in `path`, given the signals of the replies to the last; None at the end."""
        if not path:
            return self.beats[0]
        last = self.beat(path[-1])
        for edge in self.edges(last) if last else []:
            spent = edge.times is not None and list(pairwise(path)).count((path[-1], edge.to)) >= edge.times
            if not spent and (not edge.when or any(map(edge.matches, replies))):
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
