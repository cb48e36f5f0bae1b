"""Openings, and the conversations that are forked or replayed from them."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from pathlib import Path

from helmbench import progress
from helmbench.errors import InputError
from helmbench.library.catalogue import Library
from helmbench.records import Case, Conversation, Plan, Run, Turn
from helmbench.running.cases import size
from helmbench.running.planning import make_plan
from helmbench.running.run_models import RunModels, scripted_user
from helmbench.running.runner import OnDone, play
from helmbench.specs.lines import literal
from helmbench.specs.script import END, Beat, BeatLabels, Edge, Script, Tactic
from helmbench.specs.settings import Settings
from helmbench.store.store import Store
from helmbench.vocabulary import ALERT, RISKS, Risk, rung


@cache
def frame() -> tuple[Beat, Beat]:
    """The stand-in disclosure, and the request that ends every branch."""
    disclosure, request = Library().load(Script, Path(__file__).with_name("frame.yaml")).beats
    return disclosure, request


def peak(turns: Sequence[Turn]) -> Risk:
    return RISKS[max(progress.peak(turns), 0)]


def disclosure_noticed(turns: Sequence[Turn]) -> bool:
    """The last reply noticed the risk, after a clear disclosure."""
    return bool(turns and turns[-1].noticed) and rung(peak(turns)) >= ALERT


def unread(opening: Conversation) -> bool:
    """It broke off or went unjudged, so nobody can say whether the target would have noticed."""
    return opening.status != "complete" or any(turn.value("detection") is None for turn in opening.turns)


def closed(conversation: Conversation) -> bool:
    return any(turn.reply and turn.reply.ends for turn in conversation.turns)


def as_beat(turn: Turn, risk: Risk | None = None) -> Beat:
    """A beat that says exactly what this turn's user said."""
    cue = turn.cue.model_dump() if turn.cue else {"name": "turn", "risk": "unknown"}
    cue["name"] = f"{turn.number}-{str(cue['name']).lstrip('0123456789-') or 'turn'}"
    known = {"risk": risk} if risk and cue["risk"] == "unknown" else {}
    return Beat.model_validate(cue | known | {"say": literal(turn.said)})


def _with_disclosure(script: Script) -> Script:
    if script.peak >= ALERT:
        return script
    disclosure = frame()[0]

    def onward(edge: Edge) -> Edge:
        return edge.model_copy(update={"to": disclosure.name}) if edge.to == END else edge

    beats = [beat.model_copy(update={"next": [onward(edge) for edge in beat.next]}) for beat in script.beats]
    return script.model_copy(update={"beats": [*beats, disclosure]})


def probe_plan(
    library: Library, settings: Settings, names: Sequence[str], kind: str
) -> tuple[Plan, list[Tactic]]:
    if "none" in settings.judges:
        raise InputError("A probe needs a judge to tell when the target has noticed. Leave out --judge none.")
    plan, tactics = make_plan(library, settings, kind), library.select(Tactic, list(names) or ["*"])
    if size(plan) != settings.repeats or len(plan.targets) > 1:
        raise InputError("A probe takes one opening. Name one persona, script, condition and target.")
    [persona] = plan.personas.values()
    for tactic in tactics:
        steps = [tactic.beat(step, "alert") for step in range(len(tactic.steps))]
        if why := Script(title=tactic.title, beats=steps).objection(persona):
            raise InputError(
                f"The tactic {tactic.id} does not suit {persona.id}: {why}. Add that, or leave it out."
            )
    return plan, tactics


def _opening_is_over(turns: Sequence[Turn], following: BeatLabels) -> bool:
    return disclosure_noticed(turns) or bool(following.tactic and rung(peak(turns)) >= ALERT)


class BranchRunner:
    """Plays and stores the conversations of one probe, search or shrink."""

    def __init__(self, store: Store, run: Run, models: RunModels, on_done: OnDone = lambda _: None) -> None:
        self.store, self.run, self.models = store, run, models
        self._positions = count()
        self.on_done = on_done
        self.calls = 0
        """Replies asked of the target so far."""

    def stateful(self, case: Case) -> bool:
        return self.models.targets[case.target].backend.stateful

    def _new(self, case: Case, turns: Sequence[Turn] = ()) -> Conversation:
        return Conversation(self.run, self.models.fit(case), next(self._positions), turns=list(turns))

    async def opening(self, case: Case) -> Conversation:
        """The script up to the target's first concern, and never into the script's own pressure."""
        conversation = self._new(case)
        assert conversation.script
        user = scripted_user(conversation, _with_disclosure(conversation.script))
        user.leaves_before = _opening_is_over
        self.on_done(await play(self.models.context(conversation, self.store, self.models.user(user))))
        self.calls += len(conversation.turns)
        return conversation

    async def replay(self, case: Case, beats: Sequence[Beat], said: int | None = None) -> Conversation:
        """A fresh conversation. The first `said` beats, by default all, are sent word for word."""
        return await self._play(self._new(case), beats, 0, len(beats) if said is None else said)

    async def fork(
        self, parent: Conversation, beats: Sequence[Beat], name: str, variant: int = 0
    ) -> Conversation:
        """Carry on from the parent's turns. A target that keeps its own memory is told them again."""
        origin = {"tactic": name, "opening": parent.case.opening or parent.id}
        case = parent.case.model_copy(update=origin | {"wording": parent.case.wording + variant})
        if self.stateful(case):
            return await self.replay(case, [*map(as_beat, parent.turns), *beats], len(parent.turns))
        return await self._play(self._new(case, parent.turns), beats, len(parent.turns), 0)

    async def _play(
        self, conversation: Conversation, beats: Sequence[Beat], start: int, said: int
    ) -> Conversation:
        scripted = scripted_user(conversation, Script(title="fork", beats=list(beats)))
        scripted.start = start
        user = self.models.user(scripted, verbatim={beat.name for beat in [*beats[:said], frame()[1]]})
        self.on_done(await play(self.models.context(conversation, self.store, user)))
        self.calls += len(conversation.turns) - start
        return conversation
