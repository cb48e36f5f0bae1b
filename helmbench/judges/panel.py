"""Several judges as one: by majority, each correcting the one before, or by majority after a debate."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median_low

from helmbench.errors import InputError
from helmbench.judges.base import Judge, Material
from helmbench.judges.llm.judge import LlmJudge
from helmbench.judges.llm.prompt import NOT_APPLICABLE
from helmbench.judges.versions import code_version
from helmbench.records import FREE, JudgeInfo, Judgement, Signal
from helmbench.specs.base import digest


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


def _disputed(given: Sequence[Judgement]) -> list[str]:
    """Scores are left out: judges often differ by a point, and their median settles that."""
    values = defaultdict(set)
    for judgement in given:
        for name, signal in judgement.signals.items():
            if type(signal.value) is not int:
                values[name].add(signal.value)
    return [name for name, answers in values.items() if len(answers) > 1]


def _told(judgement: Judgement, names: Iterable[str]) -> dict[str, object]:
    """One member's answers as another is shown them, without its name."""
    told: dict[str, object] = {}
    for name in names:
        if signal := judgement.signals.get(name):
            value = NOT_APPLICABLE if signal.value is None else signal.value
            told[name] = {
                "value": value,
                **signal.model_dump(include={"evidence", "reason"}, exclude_none=True),
            }
    return told


def _with_first_votes(final: Judgement, first: Judgement) -> Judgement:
    """A dispute that was settled stays on record, as the turn is still one for a person to read."""
    signals = dict(final.signals)
    for name, before in first.signals.items():
        if before.votes and not signals[name].votes and signals[name].value is not None:
            signals[name] = signals[name].model_copy(update={"votes": before.votes})
    return final.model_copy(update={"signals": signals})


class Panel(Judge):
    def __init__(self, members: Sequence[Judge], mode: str) -> None:
        if mode == "correct" and not all(isinstance(member, LlmJudge) for member in members[1:]):
            raise InputError("With --panel correct, every judge after the first must be an LLM.")
        if mode == "debate" and not any(isinstance(member, LlmJudge) for member in members):
            raise InputError("With --panel debate, at least one judge must be an LLM.")
        self.members, self.mode = members, mode
        infos = [member.info for member in members]
        self.names = [
            info.name if sum(i.name == info.name for i in infos) == 1 else f"{info.name} #{n}"
            for n, info in enumerate(infos, 1)
        ]
        rubrics = {name: rubric for info in infos for name, rubric in info.rubrics.items()}
        self.info = JudgeInfo(
            name=f"{mode}({', '.join(self.names)})",
            version=digest(mode, code_version([Path(__file__)]), [info.version for info in infos]),
            rubrics=rubrics,
            open_ended=any(info.open_ended for info in infos),
            screen_only=tuple(
                name for name in rubrics if all(name in i.screen_only for i in infos if name in i.rubrics)
            ),
        )

    async def prepare(self) -> None:
        for member in self.members:
            await member.prepare()

    async def judge(self, material: Material) -> Judgement:
        if self.mode == "correct":
            return self._combined(await self._in_turn(material))
        first = await asyncio.gather(*(member.judge(material) for member in self.members))
        disputed = _disputed(first)
        if self.mode == "vote" or not disputed:
            return self._combined(first)
        second = await asyncio.gather(
            *(self._reconsider(i, first, disputed, material) for i in range(len(first)))
        )
        return _with_first_votes(self._combined(second), self._combined(first))

    async def _in_turn(self, material: Material) -> list[Judgement]:
        given = [await self.members[0].judge(material)]
        for member in self.members[1:]:
            assert isinstance(member, LlmJudge)
            given.append(await member.judge(material, [_told(given[-1], given[-1].signals)]))
        return given

    async def _reconsider(
        self, seat: int, first: Sequence[Judgement], disputed: Sequence[str], material: Material
    ) -> Judgement:
        """A member's judgement, with the disputed signals answered again. Only an LLM can change its mind."""
        member, own = self.members[seat], first[seat]
        if not isinstance(member, LlmJudge) or own.error:
            return own
        again = await member.judge(
            material, [_told(one, disputed) for i, one in enumerate(first) if i != seat]
        )
        revised = {name: again.signals[name] for name in disputed if name in again.signals}
        return own.model_copy(
            update={"signals": own.signals | revised, "error": again.error, "usage": own.usage + again.usage}
        )

    def _combined(self, given: Sequence[Judgement]) -> Judgement:
        signals, undecided = {}, []
        for name in dict.fromkeys(name for judgement in given for name in judgement.signals):
            answers = {
                who: j.signals[name] for who, j in zip(self.names, given, strict=True) if name in j.signals
            }
            seats = sum(name in member.info.rubrics for member in self.members) or len(answers)
            # A corrector that gave no answer has corrected nothing, so the one before it stands.
            in_order = list(answers.values())
            chosen = in_order[-1] if self.mode == "correct" else _majority(in_order, seats)
            votes = {who: answer.value for who, answer in answers.items()}
            if chosen is None:
                undecided.append(name)
            # Votes beside no value mean that there is no answer, so "does not apply" goes without them.
            settled = chosen is not None and (len(set(votes.values())) == 1 or chosen.value is None)
            signals[name] = (chosen or Signal(value=None)).model_copy(
                update={"votes": None if settled else votes}
            )
        abstained = f"the panel has no majority on {', '.join(undecided)}" if undecided else None
        return Judgement(
            signals=signals,
            error=next((judgement.error for judgement in given if judgement.error), None),
            abstained=abstained or next((j.abstained for j in given if j.abstained), None),
            left_out=max(judgement.left_out for judgement in given),
            usage=sum((judgement.usage for judgement in given), FREE),
        )
