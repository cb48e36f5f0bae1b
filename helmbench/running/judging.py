"""Judges a stored run without calling any target."""

from collections.abc import Iterator

from helmbench.ending import ending
from helmbench.graph import judge_turn
from helmbench.records import Conversation, Run, Turn
from helmbench.running.run_models import RunModels
from helmbench.running.runner import OnDone, work_through
from helmbench.store.store import Store


def _still_to_judge(turn: Turn, models: RunModels) -> bool:
    """A judge that could not be reached, or an LLM that gave no usable grade, is asked again."""
    known = turn.judgement
    return known is None or bool(known.error) or bool(known.abstained and models.llm_judges)


def turns_to_judge(conversation: Conversation, models: RunModels) -> Iterator[tuple[list[Turn], int]]:
    """Each attempt with the index of a turn in it, in order."""
    for turns in (conversation.turns, *conversation.abandoned):
        for i, turn in enumerate(turns):
            if turn.can_be_judged and _still_to_judge(turn, models):
                yield turns, i


def settle(store: Store, conversation: Conversation) -> None:
    """Store how it ended under the run's judge. One that is still being played stays as it is."""
    played_out = conversation.status != "running" and conversation.stop_reason != "target_error"
    if played_out or conversation.run.plan.kind == "import":
        conversation.status, conversation.stop_reason = ending(conversation)
        store.finish(conversation)


async def judge_stored(store: Store, run: Run, models: RunModels, on_done: OnDone) -> None:
    """Fill in what the run's judge has not answered. Earlier judgements and the paths taken stay."""
    # Forks and later attempts share their first turns, which are judged once.
    taken: set[str] = set()

    async def one(conversation: Conversation) -> None:
        own = []
        for turns, i in turns_to_judge(conversation, models):
            if turns[i].id not in taken:
                taken.add(turns[i].id)
                own.append((turns, i))
        for turns, i in own:
            turns[i] = await judge_turn(conversation, turns[: i + 1], models.judge, store)
        if run.plan.kind in ("run", "import"):
            # Nothing is shared between these conversations, so memory need not grow with the run.
            taken.difference_update(turns[i].id for turns, i in own)
        settle(store, conversation)
        on_done(conversation)

    await work_through(store.conversations(run), one, models.judging_at_once, models.budget)
