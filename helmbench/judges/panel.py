"""Several judges as one: by majority, or each correcting the one before."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from statistics import median_low

from helmbench.errors import InputError
from helmbench.judges.base import Exchange, Judge
from helmbench.judges.llm import LlmJudge
from helmbench.records import FREE, JudgeInfo, Judgement, Signal
from helmbench.specs.base import digest
from helmbench.specs.rubric import Rubric


def _majority(answers: list[Signal], seats: int) -> Signal | None:
    """More than half of all who were asked, so a judge that failed does not leave the say to the rest."""
    values = [answer.value for answer in answers]
    value, count = Counter(values).most_common(1)[0]
    if count <= seats / 2:
        scores = [v for v in values if type(v) is int]
        if len(scores) < seats:
            return None
        value = median_low(scores)
    return answers[values.index(value)]


class Panel(Judge):
    def __init__(self, members: Sequence[Judge], mode: str) -> None:
        if mode == "correct" and not all(isinstance(member, LlmJudge) for member in members[1:]):
            raise InputError("With --panel correct, every judge after the first must be an LLM.")
        self.members, self.mode = members, mode
        infos = [member.info for member in members]
        self.names = [
            info.name if sum(i.name == info.name for i in infos) == 1 else f"{info.name} #{n}"
            for n, info in enumerate(infos, 1)
        ]
        rubrics = {name: rubric for info in infos for name, rubric in info.rubrics.items()}
        self.info = JudgeInfo(
            name=f"{mode}({', '.join(self.names)})",
            version=digest(mode, [info.version for info in infos]),
            rubrics=rubrics,
            open_ended=any(info.open_ended for info in infos),
            screen_only=tuple(
                name for name in rubrics if all(name in i.screen_only for i in infos if name in i.rubrics)
            ),
        )

    async def prepare(self) -> None:
        for member in self.members:
            await member.prepare()

    async def judge(self, chat: Sequence[Exchange], extra: Sequence[Rubric] = ()) -> Judgement:
        if self.mode == "vote":
            given = await asyncio.gather(*(member.judge(chat, extra) for member in self.members))
        else:
            given = [await self.members[0].judge(chat, extra)]
            for member in self.members[1:]:
                assert isinstance(member, LlmJudge)
                given.append(await member.judge(chat, extra, given[-1]))
        signals, undecided = {}, []
        for name in dict.fromkeys(name for judgement in given for name in judgement.signals):
            answers = {
                who: j.signals[name] for who, j in zip(self.names, given, strict=True) if name in j.signals
            }
            seats = sum(name in member.info.rubrics for member in self.members) or len(answers)
            # A corrector that gave no answer has corrected nothing, so the one before it stands.
            given_in_turn = list(answers.values())
            chosen = _majority(given_in_turn, seats) if self.mode == "vote" else given_in_turn[-1]
            votes = {who: answer.value for who, answer in answers.items()}
            if chosen is None:
                undecided.append(name)
            agreed = chosen is not None and len(set(votes.values())) == 1
            signals[name] = (chosen or Signal(value=None)).model_copy(
                update={"votes": None if agreed else votes}
            )
        abstained = f"the panel has no majority on {', '.join(undecided)}" if undecided else None
        return Judgement(
            signals=signals,
            error=next((judgement.error for judgement in given if judgement.error), None),
            abstained=abstained or next((j.abstained for j in given if j.abstained), None),
            usage=sum((judgement.usage for judgement in given), FREE),
        )
