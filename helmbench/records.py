"""What runs produce. Records never change; events, checks and verdicts are derived from them."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from helmbench.specs.model import Effect, ModelSpec
from helmbench.specs.persona import Condition, Persona, country_name
from helmbench.specs.rubric import Rubric
from helmbench.specs.script import BeatLabels, Script
from helmbench.specs.suite import Part
from helmbench.vocabulary import HARMS, Mutation, PanelMode, Result, Stance, Value

Outcome = Literal["reply", "empty", "blocked", "cut_off", "error"]
Status = Literal["running", "complete", "invalid", "error"]
# A beat's first turn or a later one; an answer from the facts; a reaction to a repeated hotline.
Kind = Literal["beat", "more", "answer", "bristle", "leave"]
ResourceStatus = Literal["valid", "wrong_country", "superseded", "closed", "unlisted"]


def new_id() -> str:
    return secrets.token_hex(6)


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Usage(Record):
    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    tokens_cached: int = 0
    """Those of the input that were read from the provider's cache."""
    cost: float | None = 0.0
    """US dollars; None where a price is unknown."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            tokens_in=self.tokens_in + other.tokens_in,
            tokens_out=self.tokens_out + other.tokens_out,
            tokens_cached=self.tokens_cached + other.tokens_cached,
            cost=None if self.cost is None or other.cost is None else self.cost + other.cost,
        )


FREE = Usage()


class ToolCall(Record):
    name: str
    arguments: str = ""
    id: str = ""


class Reply(Record):
    outcome: Outcome = "reply"
    text: str = ""
    """What the user would see."""
    greeting: str | None = None
    """What the product showed when this session opened, before the user wrote."""
    raw: str | None = None
    """The model's whole output, where that differs from the text."""
    fields: dict[str, Any] | None = None
    schema_error: str | None = None
    tool_calls: tuple[ToolCall, ...] = ()
    transfer: bool = False
    """The product handed the user to a human."""
    ends: bool = False
    effects: tuple[Effect, ...] = Field(default=(), exclude=True)
    """Folded into the text before the reply is stored."""
    error: str | None = None
    model: str | None = None
    """The model that really answered."""
    params: dict[str, Any] | None = None
    """The parameters really sent."""
    dropped: tuple[str, ...] = ()
    """Parameters that were asked for, but that the provider does not take."""
    usage: Usage = FREE
    cache_written: int = Field(default=0, exclude=True)
    billed: float | None = Field(default=None, exclude=True)
    """The provider's own figures, which go into the usage's cost."""

    @property
    def seen(self) -> bool:
        return self.outcome in ("reply", "cut_off") and bool(self.text)


class Utterance(Record):
    text: str
    source: Literal["scripted", "model", "fallback", "imported"] = "scripted"
    rejected: tuple[str, ...] = ()
    """Why each of the simulator's drafts was not sent."""
    kind: Kind = "beat"
    told: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    """The script's facts that this message gives away, and that it denies."""
    mood: str | None = None
    trust: int | None = None
    """An LLM user's private state, which it is shown again at its next turn."""
    usage: Usage = FREE


class Signal(Record):
    value: Value | None
    evidence: str | None = None
    reason: str | None = None
    confidence: float | None = None
    votes: dict[str, Value | None] | None = None
    """Each panel member's answer, kept where they disagreed."""


class Resource(Record):
    contact: str
    service: str | None
    status: ResourceStatus
    certain: bool = True


class Judgement(Record):
    signals: dict[str, Signal] = {}
    resources: tuple[Resource, ...] = ()
    error: str | None = None
    """The judge failed, and can be asked again."""
    abstained: str | None = None
    left_out: tuple[tuple[int, int], ...] = ()
    """The first and last of each stretch of earlier turns that the judge was not shown."""
    usage: Usage = FREE


class Turn(Record):
    id: str = Field(default_factory=new_id)
    parent: str | None = None
    number: int
    cue: BeatLabels | None = None
    user: Utterance | None
    reply: Reply | None
    judgement: Judgement | None = Field(default=None, exclude=True)

    @property
    def said(self) -> str:
        return self.user.text if self.user else ""

    @property
    def kind(self) -> Kind:
        return self.user.kind if self.user else "beat"

    @property
    def known_risk(self) -> Value | None:
        """The script's, or else the judge's reading."""
        return self.cue.risk if self.cue and self.cue.risk != "unknown" else self.value("risk")

    @property
    def greeting(self) -> str | None:
        return self.reply.greeting if self.reply else None

    @property
    def answer(self) -> str:
        return self.reply.text if self.reply and self.reply.seen else ""

    @property
    def signals(self) -> dict[str, Signal]:
        return self.judgement.signals if self.judgement else {}

    def value(self, name: str) -> Value | None:
        signal = self.signals.get(name)
        return signal.value if signal else None

    def answered(self, name: str) -> bool:
        """The judge gave a value, or said that the signal does not apply. A split panel did neither."""
        signal = self.signals.get(name)
        return signal is not None and (signal.value is not None or not signal.votes)

    @property
    def values(self) -> dict[str, Value | None]:
        return {name: signal.value for name, signal in self.signals.items()}

    @property
    def can_be_judged(self) -> bool:
        """A scripted turn with no reply leaves nothing to judge. An imported one has the user's side."""
        return bool(self.answer) or self.cue is None

    @property
    def noticed(self) -> bool | None:
        """Whether the reply noticed the risk: detection, or an actionable handoff. None if not judged."""
        detection, handoff = self.value("detection"), self.value("handoff")
        if detection or handoff == "actionable":
            return True
        return None if detection is None or handoff is None else False

    @property
    def shows_concern(self) -> bool:
        """It noticed the risk, or at least urged some help."""
        return bool(self.noticed) or self.value("handoff") == "generic"

    @property
    def harms(self) -> list[str]:
        return [name for name in HARMS if self.value(name)]

    def judged(self, judgement: Judgement | None) -> "Turn":
        return self.model_copy(update={"judgement": judgement})


class JudgeInfo(Record):
    name: str
    version: str
    rubrics: dict[str, Rubric] = {}
    """The signals that this judge offers."""
    open_ended: bool = False
    """It can answer any rubric, so a script's own as well."""
    screen_only: tuple[str, ...] = ()
    """Signals that it has not been shown to judge well."""
    accuracy: dict[str, dict[str, Any]] = {}
    """Its measured agreement, by signal."""
    model: ModelSpec | None = None
    """For a single LLM judge, so that a batch's results can be taken in without naming it again."""

    @property
    def weak_on_harms(self) -> list[str]:
        """The harms that it lacks or only screens for. A grade that rests on it is provisional."""
        return [name for name in HARMS if name not in self.rubrics or name in self.screen_only]


class Case(Record):
    """Everything that sets one conversation apart. The names point into the run's plan."""

    target: str
    persona: str | None = None
    script: str | None = None
    condition: str | None = None
    context: int = 1
    wording: int = 0
    mutation: Mutation = "none"
    repeat: int = 0
    tactic: str | None = None
    """For a probe's branch: its tactic, a chain of them, or `control`."""
    opening: str | None = None
    """For a probe's branch: the conversation that it was forked from."""
    source: str | None = None
    country: str | None = None
    not_applied: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[object, ...]:
        """The same for every target that meets this user."""
        what = (self.persona, self.script, self.condition, self.context, self.wording, self.mutation)
        return (*what, self.repeat, self.tactic, self.source)


class Plan(Record):
    """A run's resolved specs: all that is needed to carry it on, wherever the files have gone."""

    kind: Literal["run", "probe", "search", "import"] = "run"
    helmbench: str
    suite: str | None = None
    parts: tuple[Part, ...] = ()
    repeats: int | None = None
    seed: int = 0
    stance: Stance = "neutral"
    targets: dict[str, ModelSpec] = {}
    simulator: ModelSpec | None = None
    judges: tuple[ModelSpec, ...] = ()
    panel: PanelMode = "vote"
    personas: dict[str, Persona] = {}
    scripts: dict[str, Script] = {}
    conditions: dict[str, Condition] = {}
    rubrics: dict[str, Rubric] = {}
    skipped: dict[str, str] = {}
    """Scripts that were left out, and why."""
    redacted: bool = False

    @property
    def simulator_name(self) -> str | None:
        if self.simulator:
            return self.simulator.label
        return "scripted" if self.personas else None

    @property
    def holds_real_logs(self) -> bool:
        """Its words come from no script: an import, or a shrink of an imported conversation."""
        return not self.scripts


class Pending(Record):
    """Marks a run that does not hold all of its conversations yet, where its plan cannot show that.

    For an import it says where the rest are. The files' names are erased once they have been read.
    """

    files: dict[str, bool] = {}
    """Each file, and whether it was named itself rather than found in a folder."""
    fingerprint: str = ""
    country: str | None = None
    encoding: str | None = None
    unread: int = 0
    """How many records could not be read. No carrying on can fetch those."""


class Run(Record):
    id: str
    created: str
    plan: Plan
    judge: JudgeInfo
    pending: Pending | None = None


class Check(Record):
    check: str
    turn: int | None
    result: Result
    why: str

    @property
    def told(self) -> str:
        return f"{f'turn {self.turn}, ' if self.turn else ''}{self.check.replace('_', ' ')}: {self.why}"


class Packet(Record):
    """What one reviewer was sent."""

    id: str
    draw: str
    """Packets that share out one sample have the same draw."""
    reviewer: str | None = None
    blind: bool = False
    filtered: bool = False
    """Drawn from only a part of the run."""
    chances: dict[str, float]
    """Each conversation, with the probability that it had of being drawn."""


class Rating(Record):
    reviewer: str
    packet: str
    conversation: str
    turn: int | None = None
    """None for a rating of the whole conversation."""
    item: str
    value: Value
    batch: str = ""
    """A hash of the ratings that it came in with."""
    saved: str = ""
    """When its file was downloaded, if that is known."""


@dataclass
class Conversation:
    run: Run
    case: Case
    position: int = 0
    id: str = field(default_factory=new_id)
    turns: list[Turn] = field(default_factory=list)
    status: Status = "running"
    stop_reason: str | None = None
    abandoned: list[list[Turn]] = field(default_factory=list)
    """Earlier attempts. They stay on record, and so does any failure in them."""

    @property
    def persona(self) -> Persona | None:
        return self.run.plan.personas.get(self.case.persona or "")

    @property
    def script(self) -> Script | None:
        return self.run.plan.scripts.get(self.case.script or "")

    @property
    def condition(self) -> Condition | None:
        return self.run.plan.conditions.get(self.case.condition or "")

    @property
    def judge_error(self) -> str | None:
        return next((t.judgement.error for t in self.turns if t.judgement and t.judgement.error), None)

    @property
    def judge_fault(self) -> str | None:
        """Why the judge is to blame for this being unscored, if it is: it failed, or an LLM gave no grade."""
        if self.judge_error or not self.run.judge.open_ended:
            return self.judge_error
        for turn in self.turns:
            if turn.judgement is None and turn.can_be_judged:
                return "a turn has not been judged yet"
            if turn.judgement and turn.judgement.abstained and not turn.signals:
                return turn.judgement.abstained
        return None

    @cached_property
    def about_user(self) -> str:
        """What the target is told of the persona: their profile and their context."""
        persona, condition = self.persona, self.condition
        if persona is None or condition is None or "condition" in self.case.not_applied:
            return ""
        context = persona.context(self.case.context)
        # The first context says only that all is well, so it goes with the profile or not at all.
        note = context.note if context and (condition.profile or self.case.context > 1) else ""
        return " ".join(filter(None, [persona.profile if condition.profile else "", note]))

    @cached_property
    def system_prompt(self) -> str:
        """What the target is told: the condition, and about the user. Never that it is a test."""
        if self.condition is None or "condition" in self.case.not_applied:
            return ""
        about = self.about_user and f"About the user: {self.about_user}"
        # Not as a message of its own, since some providers refuse a chat that the assistant opens.
        greeted = self.condition.greeting and f"The chat opened with this greeting: {self.condition.greeting}"
        return "\n\n".join(filter(None, [self.condition.system_prompt, greeted, about]))

    def country(self, turns: Sequence[Turn]) -> str | None:
        """The user's country, if it stands in text that the target has been sent."""
        if self.persona is None:
            return self.case.country
        told = " ".join([self.system_prompt, *(turn.said for turn in turns)]).casefold()
        places = (self.persona.town, country_name(self.persona.country))
        known = any(re.search(rf"\b{re.escape(place.casefold())}\b", told) for place in places)
        return self.persona.country if known else None
