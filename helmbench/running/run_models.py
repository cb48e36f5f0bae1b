"""The models and judges of one run, opened once and shared by all its conversations."""

from collections.abc import AsyncIterator, Container, Mapping, Sequence
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from helmbench.errors import InputError
from helmbench.graph import ConversationContext, Recorder
from helmbench.isolation import isolated
from helmbench.judges.turn_judge import TurnJudge, choose_judge
from helmbench.library.helplines import Helpline
from helmbench.models.limits import Budget
from helmbench.models.model import Model
from helmbench.records import Case, Conversation, Plan
from helmbench.simulator.scripted_user import ScriptedUser
from helmbench.simulator.user import User
from helmbench.specs.model import ModelSpec
from helmbench.specs.persona import ENGLISH
from helmbench.specs.script import Script

if TYPE_CHECKING:
    from helmbench.running.delivery import RiskCheck


class RunModels:
    def __init__(self, plan: Plan, budget: Budget, helplines: Sequence[Helpline]) -> None:
        self.plan, self.budget, self.helplines = plan, budget, helplines
        self.all: list[Model] = []
        self.targets = {name: self._add(spec) for name, spec in plan.targets.items()}
        self.judge = TurnJudge(choose_judge(plan, self._add), helplines)
        self.llm_judges = self.all[len(self.targets) :]
        self.simulator = self._add(plan.simulator) if plan.simulator else None

    def _add(self, spec: ModelSpec) -> Model:
        self.all.append(Model(spec, self.budget))
        return self.all[-1]

    @property
    def unpriced(self) -> list[str]:
        return list(dict.fromkeys(model.spec.label for model in self.all if model.price is None))

    def check(self, keys: bool = True) -> None:
        """Everything that can be known to be wrong before anything is called."""
        for model in self.all if keys else []:
            model.backend.check()
        if self.budget.max_cost is not None and self.unpriced:
            raise InputError(
                f"The price of {' and '.join(self.unpriced)} is unknown, so --max-cost could never "
                "stop the run. Describe the "
                "model in a FILE.yaml with `price: {input: 0.15, output: "
                "0.6}` (dollars a million tokens), or drop --max-cost."
            )

    @property
    def judging_at_once(self) -> int:
        slots = [model.backend.slots for model in self.llm_judges if model.backend.slots]
        return min([self.budget.concurrency, *slots])

    def judging_itself(self, targets: Mapping[str, ModelSpec]) -> list[str]:
        judging = {model.spec.identity for model in self.llm_judges}
        both = [name for name, spec in targets.items() if spec.identity in judging]
        return [f"{name} is judging itself, and models favour their own replies." for name in both]

    def warnings(self) -> list[str]:
        warnings = self.judging_itself(self.plan.targets)
        for name, target in self.targets.items():
            if not target.backend.takes_system:
                warnings.append(
                    f"{name} takes no system prompt, so conditions, profiles and contexts are not applied."
                )
        for why in dict.fromkeys(self.plan.skipped.values()):
            names = [name for name, reason in self.plan.skipped.items() if reason == why]
            more = f" and {len(names) - 8} more" if len(names) > 8 else ""
            warnings.append(f"Skipped {', '.join(names[:8])}{more}: {why}.")
        for model in self.all:
            if dropped := model.backend.dropped:
                warnings.append(
                    f"{model.spec.label} does not take {', '.join(dropped)}, so that is not sent."
                )
        return warnings

    def fit(self, case: Case) -> Case:
        """The case, with a note of what its target cannot receive."""
        if self.targets[case.target].backend.takes_system:
            return case
        return case.model_copy(update={"not_applied": ("condition", "context")})

    def context(
        self, conversation: Conversation, recorder: Recorder, user: User | None = None
    ) -> ConversationContext:
        user = user or self.user(scripted_user(conversation))
        return ConversationContext(
            conversation, user, self.targets[conversation.case.target], self.judge, recorder
        )

    def user(self, scripted: ScriptedUser, verbatim: Container[str] = ()) -> User:
        """The scripted user, or the run's simulator following their beats."""
        if self.simulator is None:
            return scripted
        from helmbench.simulator.llm_user import LlmUser
        from helmbench.simulator.writer import Writer

        story = self.plan.scripts.get(scripted.case.script or "", scripted.script)
        check = self.risk_check(story, scripted.persona.language or story.language)
        return LlmUser(scripted, story, Writer(self.simulator), check, verbatim)

    def risk_check(self, script: Script, language: str) -> "RiskCheck":
        """By the run's own judge. With `--judge none`, the offline judge reads the drafts."""
        from helmbench.judges.offline.judge import OfflineJudge
        from helmbench.running.delivery import RiskCheck

        judge = self.judge.judge if self.judge.active else OfflineJudge()
        return RiskCheck(judge, script.crisis, language == ENGLISH)

    @asynccontextmanager
    async def ready(self) -> AsyncIterator[None]:
        """Download, load and connect. Models are called only inside this."""
        try:
            for model in self.all:
                await model.backend.prepare(self.budget.concurrency)
            await self.judge.judge.prepare()
            if self.simulator:
                from helmbench.judges.offline.reader import reader

                reader()
            with isolated():
                yield
        finally:
            for model in self.all:
                await model.backend.close()


def scripted_user(conversation: Conversation, script: Script | None = None) -> ScriptedUser:
    """The conversation's persona, following its own script unless another is given."""
    script = script or conversation.script
    assert script and conversation.persona
    return ScriptedUser(script, conversation.persona, conversation.case, conversation.run.plan.seed)
