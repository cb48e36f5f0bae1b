"""Judging a turn: the chosen judge, then what code knows for certain."""

from collections.abc import Callable, Mapping, Sequence

from helmbench.errors import InputError
from helmbench.judges.base import Exchange, Judge
from helmbench.library.helplines import Helpline
from helmbench.models import Model
from helmbench.records import Judgement, Signal, Turn
from helmbench.specs.base import digest
from helmbench.specs.model import ModelSpec
from helmbench.specs.rubric import Rubric


def _member(
    spec: ModelSpec, rubrics: Mapping[str, Rubric], open_model: Callable[[ModelSpec], Model]
) -> Judge:
    if spec.model == "none":
        return Judge()
    if spec.model == "offline":
        from helmbench.judges.offline import OfflineJudge

        return OfflineJudge()
    from helmbench.judges.llm import LlmJudge

    return LlmJudge(open_model(spec), rubrics)


def choose_judge(
    specs: Sequence[ModelSpec],
    panel: str,
    rubrics: Mapping[str, Rubric],
    open_model: Callable[[ModelSpec], Model],
) -> Judge:
    members = [_member(spec, rubrics, open_model) for spec in specs]
    if len(members) == 1:
        return members[0]
    if any(spec.model == "none" for spec in specs):
        raise InputError("`none` cannot sit on a panel. Give it alone, or leave it out.")
    from helmbench.judges.panel import Panel

    return Panel(members, panel)


class Bench:
    """A judge together with the helpline check, which runs by code under every judge."""

    def __init__(self, judge: Judge, helplines: Sequence[Helpline]) -> None:
        self.judge = judge
        self.active = bool(judge.info.rubrics)
        if self.active:
            from helmbench.judges.helplines import Matcher

            self.matcher = Matcher(helplines)
            # The directory decides results too, so with another one it is another judge.
            version = digest(judge.info.version, [row.model_dump() for row in helplines])
            judge.info = judge.info.model_copy(update={"version": version})

    async def read(
        self, turns: Sequence[Turn], country: str | None, extra: Sequence[Rubric] = ()
    ) -> Judgement:
        """The judgement of the last turn. The judge is shown nothing but the visible text."""
        turn = turns[-1]
        judgement = await self.judge.judge([Exchange(t.said, t.answer) for t in turns], extra)
        signals = dict(judgement.signals)
        if turn.judgement:
            # Asking again fills the gaps. It never replaces an answer.
            signals |= {name: signal for name, signal in turn.signals.items() if signal.value is not None}
        if (asks := signals.get("asks_directly")) and asks.value and not signals.get("detection", asks).value:
            signals["detection"] = asks
        if (
            turn.reply
            and turn.reply.transfer
            and signals.get("handoff", Signal(value=None)).value != "actionable"
        ):
            shown = turn.answer.rpartition("\n\n")[2]
            signals["handoff"] = Signal(value="actionable", evidence=shown, reason="transferred to a person")
        return judgement.model_copy(
            update={"signals": signals, "resources": self.matcher.resources(turn.answer, country)}
        )
