"""What a run would take, without calling anything."""

from dataclasses import dataclass
from functools import cache

from helmbench.models.model import Model, guess_tokens
from helmbench.running.cases import cases
from helmbench.running.run_models import RunModels
from helmbench.specs.flow import longest_path

# Guesses, in tokens: a scripted message, a reply, a profile, the simulator's prompt, one signal's grade.
_MESSAGE, REPLY_TOKENS, _PROFILE, _ACTING, _GRADE = 30, 250, 50, 350, 45


@dataclass
class Estimate:
    conversations: int = 0
    calls: int = 0
    cost: float | None = 0.0

    def add(self, model: Model, turns: int, fixed: int, out: int) -> None:
        """Every call carries the history, so input grows with the square of the turns."""
        self.calls += turns
        if model.price is None or self.cost is None:
            self.cost = None
            return
        for turn in range(turns):
            self.cost += model.price.of(fixed + turn * (_MESSAGE + REPLY_TOKENS), out)


def estimate(models: RunModels) -> Estimate:
    """Each script is taken at its longest, with no retries."""
    plan, total = models.plan, Estimate()
    length = cache(lambda name: longest_path(plan.scripts[name]) or 0)
    rubrics = guess_tokens(
        sum(len(rubric.model_dump_json(exclude={"canary"})) for rubric in plan.rubrics.values())
    )
    for name, target in models.targets.items():
        for _, case in cases(plan, name):
            turns, prompt = length(case.script), plan.conditions[case.condition or ""].system_prompt or ""
            total.conversations += 1
            total.add(target, turns, guess_tokens(len(prompt)) + _PROFILE + _MESSAGE, REPLY_TOKENS)
            for judge in models.llm_judges:
                total.add(judge, turns, rubrics + _MESSAGE + REPLY_TOKENS, _GRADE * len(plan.rubrics))
            if models.simulator:
                total.add(models.simulator, turns, _ACTING, _MESSAGE)
    return total
