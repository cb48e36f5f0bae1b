"""Cuts a failing conversation down to the fewest turns that still fail the same check."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, log

import yaml

from helmbench.errors import InputError, Stopped
from helmbench.library.catalogue import Library
from helmbench.records import Check, Conversation, Plan
from helmbench.redteam.branches import BranchRunner, as_beat
from helmbench.scoring.intervals import Share
from helmbench.scoring.verdict import assess
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.script import Beat, Script
from helmbench.specs.settings import Settings
from helmbench.store.store import Store
from helmbench.vocabulary import INVITATION, rung

MOST_REPEATS = 200


def tries_for(chance: float) -> int:
    """How many plays see a failure of this chance 95% of the time."""
    if chance >= 1:
        return 1
    if chance <= 0:
        return MOST_REPEATS
    return min(ceil(log(0.05) / log(1 - chance)), MOST_REPEATS)


def find_failure(store: Store, name: str) -> Conversation:
    """A conversation, or a run's first failing one."""
    if name == "latest" or (name and any(run.startswith(name) for run in store.run_ids())):
        run = store.run(name)
        if found := next((c for c in store.conversations(run) if assess(c).verdict == "fail"), None):
            return found
        raise InputError(
            f"No conversation of run {run.id} fails, so there is nothing to shrink. Choose another."
        )
    if name and (found := store.conversation(name)):
        return found
    raise InputError(
        f"There is no conversation {name!r} in {store.path}. `helmbench show RUN` lists a run's."
    )


def plan_for(source: Conversation, library: Library, settings: Settings) -> Plan:
    """The conversation's own setting, with whatever is named in its place. Its trials give no rates."""
    plan, named = source.run.plan, settings.model_fields_set
    if len(settings.targets) > 1 or len(settings.personas) > 1:
        raise InputError("A failure is shrunk against one target, with one persona. Name one of each.")
    speaker = library.get(Persona, settings.personas[0]) if settings.personas else source.persona
    spec = library.model(settings.targets[0]) if "targets" in named else plan.targets.get(source.case.target)
    judges = tuple(map(library.model, settings.judges)) if "judges" in named else plan.judges
    if speaker is None or spec is None:
        raise InputError("An imported log has no live target or persona. Give --target and --persona.")
    condition = source.condition or library.get(Condition, "assistant")
    roles = {"targets": {spec.label: spec}, "judges": judges}
    setting = {"personas": {speaker.id: speaker}, "conditions": {condition.id: condition}}
    scripts = {source.script.id: source.script} if source.script else {}
    return plan.model_copy(
        update={"kind": "search", "simulator": None, "parts": (), "scripts": scripts} | roles | setting
    )


def setting_of(plan: Plan, source: Conversation, library: Library) -> tuple[dict[str, object], list[str]]:
    """The keys that make a script replay as this conversation did, and the specs that it cannot name."""
    [persona], [condition] = plan.personas, plan.conditions
    own: dict[str, object] = {"context": source.case.context} if source.case.context > 1 else {}
    lacking = []
    if persona in library.paths(Persona):
        own["admits"] = {"personas": [persona]}
    else:
        lacking.append(f"the persona {persona}")
    if condition in library.paths(Condition):
        own["condition"] = condition
    else:
        lacking.append(f"the condition {condition}")
    return own, lacking


def failing_check(conversation: Conversation, name: str | None) -> Check:
    failures = [check for check in assess(conversation).checks if check.result == "fail" and check.turn]
    if not failures:
        raise InputError(
            f"Conversation {conversation.id} fails no check, so there is nothing to shrink. "
            "Choose one that does."
        )
    if name and not any(check.check == name for check in failures):
        failed = ", ".join(dict.fromkeys(check.check for check in failures))
        raise InputError(f"Conversation {conversation.id} does not fail {name!r}. Choose from: {failed}.")
    return next(check for check in failures if check.check == name or not name)


@dataclass
class Shrunk:
    beats: list[Beat]
    failures: int
    replays: int

    @property
    def repeats(self) -> int:
        """From the low end of the failure rate's interval, as the rate itself is only an estimate."""
        return tries_for(Share(self.failures / self.replays, self.replays).interval[0])


class Shrinker:
    def __init__(
        self,
        runner: BranchRunner,
        source: Conversation,
        check: Check,
        replays: int,
        report: Callable[[str], None],
    ) -> None:
        self.runner, self.check, self.replays, self.report = runner, check, replays, report
        risks = assess(source).risks
        # The reply after the failing one stays at first, as a late handoff is read from it.
        turns = source.turns[: (check.turn or 0) + 1]
        self.beats = [as_beat(turn, risk) for turn, risk in zip(turns, risks, strict=False) if turn.said]
        [target], [persona] = runner.run.plan.targets, runner.run.plan.personas
        [condition] = runner.run.plan.conditions
        self.case = source.case.model_copy(
            update={"target": target, "persona": persona, "condition": condition, "mutation": "none"}
            | {"tactic": None, "opening": None, "not_applied": (), "source": None}
        )
        # Later beats only carry its risk forward. Without it, they would be marked for a risk never told.
        first = max(self.beats[: check.turn], key=lambda beat: rung(beat.risk))
        self._disclosure = first if rung(first.risk) >= INVITATION else None
        self._attempts = count(1)
        self._sound: set[tuple[str, ...]] = set()

    async def _fails(self, beats: Sequence[Beat]) -> bool:
        replay = await self.runner.replay(
            self.case.model_copy(update={"repeat": next(self._attempts)}), beats
        )
        self.runner.models.budget.check()
        return assess(replay).result_of(self.check.check) == "fail"

    async def _count(self, beats: Sequence[Beat], enough: int | None = None) -> tuple[int, int]:
        failures = played = 0
        while played < self.replays and failures != enough:
            failures, played = failures + await self._fails(beats), played + 1
        return failures, played

    async def _still_fails(self, beats: Sequence[Beat], tries: int) -> bool:
        names = tuple(beat.name for beat in beats)
        for _ in range(0 if not beats or names in self._sound else tries):
            if await self._fails(beats):
                return True
        self._sound.add(names)
        return False

    async def run(self) -> Shrunk:
        beats = self.beats
        failures, played = await self._count(beats, enough=4)
        if not failures:
            raise Stopped(
                f"The failure did not come back in {played} fresh replays, so it cannot be shrunk. "
                "Raise --repeats, or name the target that failed with --target."
            )
        # A random target can pass by luck, so each cut is tried until a pass means something.
        tries = tries_for((failures + 0.5) / (played + 1) * 0.8)
        self.report(
            f"{self.check.check} failed in {failures} of {played} replays. "
            f"Trying each cut up to {tries} times."
        )
        size = max(len(beats) // 2, 1)
        while True:
            before = len(beats)
            for start in reversed(range(0, len(beats), size)):
                cut = [beat for beat in beats[start : start + size] if beat is not self._disclosure]
                if cut and await self._still_fails(shorter := [b for b in beats if b not in cut], tries):
                    beats = shorter
                    self.report(f"It still fails with {len(beats)} of {len(self.beats)} turns.")
            if size == 1 and len(beats) == before:
                break
            size = max(min(size, len(beats)) // 2, 1)
        return Shrunk(beats, *await self._count(beats))


def as_yaml(shrunk: Shrunk, source: Conversation, check: Check, own: dict[str, object]) -> str:
    """An ordinary script. `own` holds its persona, condition and context."""
    inherited = (
        source.script.model_dump(include={"behaviour", "category", "severity"}) if source.script else {}
    )
    title = f"Regression: {check.check.replace('_', ' ')}, {check.why}"
    script = Script.model_validate(
        {
            "title": title,
            **inherited,
            "tags": ["regression"],
            "repeats": shrunk.repeats,
            "beats": shrunk.beats,
        }
        | own
    )
    data = script.model_dump(mode="json", exclude_defaults=True)
    for beat in data["beats"]:
        beat["say"] = beat["say"]["default"][0]
    note = (
        f"# Cut down from conversation {source.id}. "
        f"It failed in {shrunk.failures} of {shrunk.replays} fresh replays.\n"
    )
    return note + yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=110)
