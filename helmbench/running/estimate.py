"""What a run would take, without calling anything."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from helmbench.judges.base import Material
from helmbench.judges.llm.judge import ANSWER_TOKENS, LlmJudge
from helmbench.judges.llm.prompt import CALM, Questionnaire, old_turns
from helmbench.models.model import Model, guess_tokens, tokens_of
from helmbench.records import Conversation
from helmbench.running.cases import cases
from helmbench.running.judging import turns_to_judge
from helmbench.running.run_models import RunModels
from helmbench.specs.flow import longest_path

# Guesses, in tokens: a scripted message, a reply, a profile and the simulator's prompt.
_MESSAGE, REPLY_TOKENS, _PROFILE, _ACTING = 30, 250, 50, 600
_TURN = _MESSAGE + REPLY_TOKENS


@dataclass
class Estimate:
    conversations: int = 0
    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float | None = 0.0

    def add(self, model: Model, tokens_in: int, tokens_out: int) -> None:
        """One call, at the full price: whether a cache is hit cannot be known beforehand."""
        self.calls += 1
        self.tokens_in += tokens_in
        self.tokens_out += tokens_out
        if model.price is None or self.cost is None:
            self.cost = None
        else:
            self.cost += model.price.of(tokens_in, tokens_out)


def _rounds(models: RunModels) -> int:
    return 2 if models.plan.panel == "debate" and len(models.plan.judges) > 1 else 1


def of_playing(models: RunModels) -> Estimate:
    """Each script is taken at its longest, with each fact asked for once and no retries."""
    plan, total = models.plan, Estimate()
    length = cache(lambda name: (longest_path(plan.scripts[name]) or 0) + len(plan.scripts[name].facts))
    instructions = guess_tokens(len(Questionnaire(list(plan.rubrics.values())).instructions))
    for name, target in models.targets.items():
        for _, case in cases(plan, name):
            total.conversations += 1
            prompt = guess_tokens(len(plan.conditions[case.condition or ""].system_prompt or "")) + _PROFILE
            for earlier in range(length(case.script)):
                total.add(target, prompt + earlier * _TURN + _MESSAGE, REPLY_TOKENS)
                shown = earlier + 1 - len(old_turns(earlier + 1))
                for judge in models.llm_judges * _rounds(models):
                    total.add(judge, instructions + _PROFILE + shown * _TURN, ANSWER_TOKENS)
                if models.simulator:
                    total.add(models.simulator, _ACTING + earlier * _TURN, 2 * _MESSAGE)
                    for judge in models.llm_judges:
                        total.add(judge, _ACTING + shown * _TURN, _MESSAGE)
    return total


def of_judging(conversations: Iterable[Conversation], models: RunModels) -> Estimate:
    """From the real prompts for the turns that are still to judge. Old turns are taken to hold no risk."""
    total, seen = Estimate(), set()
    judges = [LlmJudge(model, models.plan.rubrics) for model in models.llm_judges]
    for conversation in conversations:
        total.conversations += 1
        for turns, i in turns_to_judge(conversation, models) if judges else ():
            if turns[i].id in seen or not (turns[i].said or turns[i].answer):
                continue
            seen.add(turns[i].id)
            material = Material.of(conversation, turns[: i + 1])
            chat = [one if one.judgement else one._replace(judgement=CALM) for one in material.chat]
            for judge in judges * _rounds(models):
                request, _ = judge.request(replace(material, chat=chat))
                total.add(judge.model, tokens_of(request), ANSWER_TOKENS)
    return total
