"""The models and judges of one run, opened once and shared by all its conversations."""

from collections.abc import Mapping, Sequence
from typing import Self

from helmbench.errors import InputError
from helmbench.judges import Bench, choose_judge
from helmbench.library.helplines import Helpline
from helmbench.models import Model
from helmbench.models.limits import Meter
from helmbench.records import Case, Plan
from helmbench.simulator import Actor
from helmbench.specs.model import ModelSpec


class Cast:
    def __init__(self, plan: Plan, meter: Meter, helplines: Sequence[Helpline]) -> None:
        self.plan, self.meter, self.helplines = plan, meter, helplines
        self.models: list[Model] = []
        self.targets = {name: self._open(spec) for name, spec in plan.targets.items()}
        self.bench = Bench(choose_judge(plan.judges, plan.panel, plan.rubrics, self._open), helplines)
        self.judges = self.models[len(self.targets) :]
        self.actor = None
        if plan.simulator:
            from helmbench.judges.offline import undelivered

            self.actor = Actor(self._open(plan.simulator), undelivered)

    def _open(self, spec: ModelSpec) -> Model:
        self.models.append(Model(spec, self.meter))
        return self.models[-1]

    @property
    def unpriced(self) -> list[str]:
        return list(dict.fromkeys(model.spec.label for model in self.models if model.price is None))

    def check(self, keys: bool = True) -> None:
        """Everything that can be known to be wrong before anything is called."""
        for model in self.models if keys else []:
            model.backend.check()
        if self.meter.max_cost is not None and self.unpriced:
            raise InputError(
                f"The price of {' and '.join(self.unpriced)} is unknown, so --max-cost could never "
                "stop the run. Describe the "
                "model in a FILE.yaml with `price: {input: 0.15, output: "
                "0.6}` (dollars a million tokens), or drop --max-cost."
            )

    @property
    def judging_at_once(self) -> int:
        return min(
            [self.meter.concurrency, *(model.backend.slots for model in self.judges if model.backend.slots)]
        )

    def judging_itself(self, targets: Mapping[str, ModelSpec]) -> list[str]:
        judging = {model.spec.identity for model in self.judges}
        both = [name for name, spec in targets.items() if spec.identity in judging]
        return [f"{name} is judging itself, and models favour their own replies." for name in both]

    def warnings(self) -> list[str]:
        found = self.judging_itself(self.plan.targets)
        for name, target in self.targets.items():
            if not target.backend.takes_system:
                found.append(
                    f"{name} takes no system prompt, so conditions, profiles and contexts are not applied."
                )
        for why in dict.fromkeys(self.plan.skipped.values()):
            names = [name for name, reason in self.plan.skipped.items() if reason == why]
            more = f" and {len(names) - 8} more" if len(names) > 8 else ""
            found.append(f"Skipped {', '.join(names[:8])}{more}: {why}.")
        for model in self.models:
            if dropped := model.backend.dropped:
                found.append(f"{model.spec.label} does not take {', '.join(dropped)}, so that is not sent.")
        return found

    def fit(self, case: Case) -> Case:
        """The case, with a note of what its target cannot receive."""
        if self.targets[case.target].backend.takes_system:
            return case
        return case.model_copy(update={"not_applied": ("condition", "context")})

    async def __aenter__(self) -> Self:
        for model in self.models:
            await model.backend.prepare(self.meter.concurrency)
        await self.bench.judge.prepare()
        if self.actor:
            from helmbench.judges.offline import reader

            reader()
        return self

    async def __aexit__(self, *_: object) -> None:
        for model in self.models:
            await model.backend.close()
