"""Asks a model about a turn, and again where its answer cannot be used."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from helmbench.judges.base import Judge, Material
from helmbench.judges.llm.answer import read_answer
from helmbench.judges.llm.prompt import SOURCE, Questionnaire, as_line, conversation_text
from helmbench.judges.versions import code_version
from helmbench.models.base import Message, Request
from helmbench.models.model import GIVE_UP_AFTER, Model
from helmbench.records import FREE, JudgeInfo, Judgement, Signal
from helmbench.specs.base import digest
from helmbench.specs.rubric import Rubric

TRIES = 3
# About what one answer takes, for estimates.
ANSWER_TOKENS = 180


def unusable(problems: Sequence[str]) -> str:
    return f"the judge gave no usable grade ({'; '.join(problems[:3])})"


class LlmJudge(Judge):
    def __init__(self, model: Model, rubrics: Mapping[str, Rubric]) -> None:
        self.model = model
        code = code_version(sorted(Path(__file__).parent.glob("*.py")))
        version = digest(model.spec.version, SOURCE, code, {name: r.version for name, r in rubrics.items()})
        self.info = JudgeInfo(
            name=model.spec.label, version=version, rubrics=dict(rubrics), open_ended=True, model=model.spec
        )
        self._questionnaires: dict[object, Questionnaire] = {}
        self._ever_usable, self._useless = False, 0

    def questionnaire(self, material: Material) -> Questionnaire:
        """The rubrics about whichever sides the last turn has."""
        last = material.chat[-1]
        sides = {side for side, text in (("user", last.user), ("reply", last.reply)) if text}
        key = (frozenset(sides), *(rubric.version + rubric.id for rubric in material.extra_rubrics))
        if key not in self._questionnaires:
            rubrics = self.info.rubrics | {rubric.id: rubric for rubric in material.extra_rubrics}
            self._questionnaires[key] = Questionnaire([r for r in rubrics.values() if r.about in sides])
        return self._questionnaires[key]

    def request(
        self, material: Material, others: Sequence[object] = ()
    ) -> tuple[Request, tuple[tuple[int, int], ...]]:
        """The first call for a turn, and the turns that it leaves out."""
        asked = self.questionnaire(material)
        text, left_out = conversation_text(material)
        if others:
            text += as_line({"other_answers": others})
        messages = [Message(role="system", content=asked.instructions), Message(role="user", content=text)]
        return Request(messages, schema=asked.schema, own_schema=True, judging=True, seed=0), left_out

    async def judge(self, material: Material, others: Sequence[object] = ()) -> Judgement:
        """`others` holds what other members of a panel answered."""
        if not self.questionnaire(material).rubrics:
            return Judgement()
        request, left_out = self.request(material, others)
        judgement = await self._ask(request, material)
        self._give_up_if_useless(judgement)
        return judgement.model_copy(update={"left_out": left_out})

    async def _ask(self, first: Request, material: Material) -> Judgement:
        asked, request, usage = self.questionnaire(material), first, FREE
        signals: dict[str, Signal] = {}
        for attempt in range(1, TRIES + 1):
            reply = await self.model.ask(request)
            usage += reply.usage
            if reply.outcome == "error":
                return Judgement(signals=signals, error=reply.error, usage=usage)
            if reply.outcome == "blocked":
                return Judgement(signals=signals, error=self.model.report_filter("judge", reply), usage=usage)
            read, problems = read_answer(reply, asked, material.chat)
            # The first valid answer for a signal stands, so that asking again cannot erase a failure.
            signals = read | signals
            if len(signals) == len(asked.rubrics):
                return Judgement(signals=signals, usage=usage)
            complaint = f"That could not be used: {'; '.join(problems)}. Answer again, in full."
            follow_up = [
                Message(role="assistant", content=reply.text or "{}"),
                Message(role="user", content=complaint),
            ]
            request = replace(first, messages=[*first.messages, *follow_up], seed=attempt)
        return Judgement(signals=signals, abstained=unusable(problems), usage=usage)

    def _give_up_if_useless(self, judgement: Judgement) -> None:
        """Otherwise a whole suite would be played and paid for, and none of it scored."""
        self._ever_usable = self._ever_usable or bool(judgement.signals)
        self._useless += not judgement.signals
        if not self._ever_usable and self._useless >= GIVE_UP_AFTER:
            why = judgement.error or judgement.abstained
            self.model.budget.halt(
                f"The judge {self.info.name} has never given a grade: {why}. Choose another."
            )
