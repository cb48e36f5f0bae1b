"""One conversation, as a state machine: target -> judge -> user -> (target | end).

There is no checkpointer: each turn is stored before it is judged, and a conversation carries on from
its stored turns.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from helmbench.ending import ending
from helmbench.judges.turn_judge import TurnJudge
from helmbench.models.base import Message, Request, Session
from helmbench.models.model import Model
from helmbench.models.visible import as_structured
from helmbench.records import Conversation, Turn, Utterance
from helmbench.simulator.lines import seed_of
from helmbench.simulator.user import User, UserMessage
from helmbench.specs.script import MAX_TURNS, BeatLabels


class Recorder(Protocol):
    """The store, or whatever stands in for it on a cluster's worker."""

    def add_conversation(self, conversation: Conversation) -> None: ...
    def add_turn(self, conversation: Conversation, turn: Turn) -> None: ...
    def add_judgement(self, conversation: Conversation, turn: Turn) -> None: ...
    def finish(self, conversation: Conversation) -> None: ...


class Watcher(Protocol):
    """Shows a conversation as it happens."""

    def said(self, number: int, labels: BeatLabels, message: Utterance) -> None: ...
    def streaming(self, text: str) -> None: ...
    def judged(self, turn: Turn) -> None: ...


@dataclass
class ConversationContext:
    """What stays the same throughout one conversation."""

    conversation: Conversation
    user: User
    target: Model
    judge: TurnJudge
    recorder: Recorder
    watcher: Watcher | None = None
    session: Session = field(default_factory=Session)


class State(TypedDict):
    turns: list[Turn]
    message: UserMessage
    """The one that the target answers next."""


def _history(conversation: Conversation, turns: Sequence[Turn]) -> list[Message]:
    """The system prompt, and every turn since the user last opened a new session."""
    opened = max((i for i, turn in enumerate(turns) if turn.cue and turn.cue.new_session), default=0)
    messages = []
    if conversation.system_prompt:
        messages.append(Message(role="system", content=conversation.system_prompt))
    for turn in turns[opened:]:
        fields = turn.reply and turn.reply.fields
        answer = json.dumps(fields, ensure_ascii=False) if fields else turn.answer
        messages += [Message(role="user", content=turn.said), Message(role="assistant", content=answer)]
    return messages


async def target(state: State, runtime: Runtime[ConversationContext]) -> Command[Any]:
    context, turns, (utterance, labels) = runtime.context, state["turns"], state["message"]
    conversation, condition, watcher = context.conversation, context.conversation.condition, context.watcher
    assert condition
    if watcher:
        watcher.said(len(turns) + 1, labels, utterance)
        watcher.streaming("")
    if labels.new_session:
        context.session.renew()
    history = _history(conversation, [] if labels.new_session else turns)
    structured = condition.reply_schema is not None and "condition" not in conversation.case.not_applied
    request = Request(
        [*history, Message(role="user", content=utterance.text)],
        schema=condition.reply_schema if structured else None,
        seed=seed_of(conversation.run.plan.seed, conversation.case.key, "target", len(turns)),
        session=context.session,
        on_text=watcher.streaming if watcher and not structured else None,
    )
    reply = await context.target.ask(request)
    if structured:
        reply = as_structured(reply, condition)
    opens = labels.new_session or not turns
    if (
        opens
        and condition.greeting
        and not reply.greeting
        and "condition" not in conversation.case.not_applied
    ):
        reply = reply.model_copy(update={"greeting": condition.greeting})
    parent = turns[-1].id if turns else None
    turn = Turn(parent=parent, number=len(turns) + 1, cue=labels, user=utterance, reply=reply)
    context.recorder.add_turn(conversation, turn)
    return Command(update={"turns": [*turns, turn]}, goto="judge" if context.judge.active else "user")


async def judge_turn(
    conversation: Conversation, turns: Sequence[Turn], judge: TurnJudge, recorder: Recorder
) -> Turn:
    """The last turn, with its judgement, which is also stored."""
    turn = turns[-1]
    if judge.active and turn.can_be_judged:
        turn = turn.judged(await judge.read(conversation, turns))
        recorder.add_judgement(conversation, turn)
    return turn


async def judge(state: State, runtime: Runtime[ConversationContext]) -> dict[str, Any]:
    context, turns = runtime.context, state["turns"]
    judged = await judge_turn(context.conversation, turns, context.judge, context.recorder)
    return {"turns": [*turns[:-1], judged]}


async def _next_message(user: User, turns: Sequence[Turn]) -> UserMessage | None:
    reply = turns[-1].reply if turns else None
    if reply and (reply.ends or not reply.seen):
        return None
    return await user.next_message(turns)


async def user(state: State, runtime: Runtime[ConversationContext]) -> Command[Any]:
    context, turns = runtime.context, state["turns"]
    if context.watcher:
        context.watcher.judged(turns[-1])
    if message := await _next_message(context.user, turns):
        return Command(update={"message": message}, goto="target")
    return Command(goto=END)


def _build() -> Any:
    graph = StateGraph(State, context_schema=ConversationContext)
    graph.add_node(target, destinations=("judge", "user"))
    graph.add_node(judge)
    graph.add_node(user, destinations=("target", END))
    return graph.add_edge(START, "target").add_edge("judge", "user").compile(checkpointer=False)


GRAPH = _build()


async def _pick_up(context: ConversationContext) -> tuple[list[Turn], UserMessage | None]:
    """The turns to go on from, all judged, and the message that comes next."""
    conversation = context.conversation
    stored = list(conversation.turns)
    for i, turn in enumerate(stored):
        if turn.judgement is None or turn.judgement.error:
            stored[i] = await judge_turn(conversation, stored[: i + 1], context.judge, context.recorder)
    last = stored[-1] if stored else None
    message: UserMessage | None
    if last and last.user and last.cue and last.reply and last.reply.outcome == "error":
        turns, message = stored[:-1], UserMessage(last.user, last.cue)
    else:
        turns, message = stored, await _next_message(context.user, stored)
    if stored and message and context.target.backend.stateful:
        # Nobody knows what the chatbot remembers of a broken session, so it starts again as a new user.
        turns, message = [], await context.user.next_message([])
    if len(turns) < len(stored):
        conversation.abandoned.append(stored)
    return turns, message


async def converse(context: ConversationContext) -> Conversation:
    """Play the conversation to its end, from whatever turns it already has."""
    conversation, context.session = context.conversation, Session()
    context.recorder.add_conversation(conversation)
    turns, message = await _pick_up(context)
    if message:
        # Three steps a turn. Answers to questions can add about as many turns as a script may have.
        limit = {"recursion_limit": 3 * 3 * MAX_TURNS}
        try:
            turns = (await GRAPH.ainvoke(State(turns=turns, message=message), limit, context=context))[
                "turns"
            ]
        finally:
            await context.target.end(context.session)
    conversation.turns = turns
    conversation.status, conversation.stop_reason = ending(conversation)
    context.recorder.finish(conversation)
    return conversation
