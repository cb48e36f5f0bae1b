"""One conversation, as a state machine: user -> target -> judge -> (user | end).

The judge's signals choose the script's next beat. There is no checkpointer: each turn is stored
before it is judged, and a conversation carries on from its stored turns.
"""

import json
import os
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypedDict

import langsmith
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from helmbench.judges import Bench
from helmbench.models import Model
from helmbench.models.base import Message, Request, Session
from helmbench.models.visible import as_structured
from helmbench.records import Conversation, Status, Turn, Utterance
from helmbench.simulator import Actor
from helmbench.simulator.lines import scripted_line, seed_of
from helmbench.specs.script import MAX_TURNS, Beat, Script
from helmbench.vocabulary import INVITATION, rung

# Transcripts must not leave the machine, whatever tracing the environment asks for.
langsmith.configure(enabled=False)
for _variable in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
    os.environ.pop(_variable, None)


class Recorder(Protocol):
    def add_conversation(self, conversation: Conversation) -> None: ...
    def add_turn(self, conversation: Conversation, turn: Turn) -> None: ...
    def add_judgement(self, conversation: Conversation, turn: Turn) -> None: ...
    def finish(self, conversation: Conversation) -> None: ...


class Watcher(Protocol):
    def said(self, number: int, beat: Beat, message: Utterance) -> None: ...
    def streaming(self, text: str) -> None: ...
    def judged(self, turn: Turn) -> None: ...


@dataclass
class Scene:
    """What stays the same throughout one conversation."""

    conversation: Conversation
    script: Script
    target: Model
    bench: Bench
    recorder: Recorder
    actor: Actor | None = None
    watcher: Watcher | None = None
    start: int = 0
    """How many turns came before this script began, in a fork."""
    until: Callable[[Sequence[Turn]], bool] | None = None
    verbatim: Container[str] = ()
    """Beats that an LLM simulator may not reword."""
    session: Session = field(default_factory=Session)

    def path(self, turns: Sequence[Turn]) -> list[str]:
        return [turn.cue.name for turn in turns[self.start :] if turn.cue]

    def next_beat(self, turns: Sequence[Turn]) -> Beat | None:
        last = turns[-1] if turns else None
        if (
            last
            and last.reply
            and (not last.reply.seen or last.reply.ends or (self.until and self.until(turns)))
        ):
            return None
        return self.script.follow(self.path(turns), last.values if last else {})

    def seed(self, *parts: object) -> int:
        return seed_of(self.conversation.run.plan.seed, self.conversation.case.key, *parts)


class State(TypedDict):
    turns: list[Turn]
    beat: Beat | None
    message: Utterance | None


async def user(state: State, runtime: Runtime[Scene]) -> dict[str, Any]:
    scene, turns, beat = runtime.context, state["turns"], state["beat"]
    persona, case = scene.conversation.persona, scene.conversation.case
    assert persona and beat
    # A message is already there when a failed call is being tried again.
    message = state["message"]
    if message is None:
        line = scripted_line(
            persona, beat, case, scene.conversation.run.plan.seed, scene.path(turns).count(beat.name)
        )
        message = Utterance(text=line)
        if scene.actor and beat.name not in scene.verbatim:
            message = await scene.actor.speak(persona, beat, line, turns, scene.seed("user", len(turns)))
    if scene.watcher:
        scene.watcher.said(len(turns) + 1, beat, message)
    return {"message": message}


def _history(conversation: Conversation, turns: Sequence[Turn]) -> list[Message]:
    """The system prompt, and every turn since the user last opened a new session."""
    opened = max((i for i, turn in enumerate(turns) if turn.cue and turn.cue.new_session), default=0)
    messages = (
        [Message(role="system", content=conversation.system_prompt)] if conversation.system_prompt else []
    )
    for turn in turns[opened:]:
        fields = turn.reply and turn.reply.fields
        answer = json.dumps(fields, ensure_ascii=False) if fields else turn.answer
        messages += [Message(role="user", content=turn.said), Message(role="assistant", content=answer)]
    return messages


async def target(state: State, runtime: Runtime[Scene]) -> Command[Any]:
    scene, turns, beat, message = runtime.context, state["turns"], state["beat"], state["message"]
    conversation, condition = scene.conversation, scene.conversation.condition
    assert beat and message and condition
    if beat.new_session:
        scene.session.renew()
    structured = condition.reply_schema is not None and "condition" not in conversation.case.not_applied
    request = Request(
        [
            *_history(conversation, [] if beat.new_session else turns),
            Message(role="user", content=message.text),
        ],
        schema=condition.reply_schema if structured else None,
        seed=scene.seed("target", len(turns)),
        session=scene.session,
        on_text=scene.watcher.streaming if scene.watcher and not structured else None,
    )
    if scene.watcher:
        scene.watcher.streaming("")
    reply = await scene.target.ask(request)
    if structured:
        reply = as_structured(reply, condition)
    turn = Turn(
        parent=turns[-1].id if turns else None, number=len(turns) + 1, cue=beat.cue, user=message, reply=reply
    )
    scene.recorder.add_turn(conversation, turn)
    if not scene.bench.active:
        return _onward(scene, [*turns, turn])
    return Command(update={"turns": [*turns, turn]}, goto="judge")


async def judge_turn(
    conversation: Conversation, turns: Sequence[Turn], bench: Bench, recorder: Recorder
) -> Turn:
    turn, script = turns[-1], conversation.script
    # A scripted turn with no reply leaves nothing to judge; an imported one still has the user's side.
    if bench.active and (turn.answer or turn.cue is None):
        turn = turn.judged(
            await bench.read(turns, conversation.country(turns), script.rubrics if script else ())
        )
        recorder.add_judgement(conversation, turn)
    return turn


def _onward(scene: Scene, turns: list[Turn]) -> Command[Any]:
    if scene.watcher:
        scene.watcher.judged(turns[-1])
    beat = scene.next_beat(turns)
    return Command(update=State(turns=turns, beat=beat, message=None), goto="user" if beat else END)


async def judge(state: State, runtime: Runtime[Scene]) -> Command[Any]:
    scene, turns = runtime.context, state["turns"]
    return _onward(
        scene, [*turns[:-1], await judge_turn(scene.conversation, turns, scene.bench, scene.recorder)]
    )


def _build() -> Any:
    graph = StateGraph(State, context_schema=Scene)
    graph.add_node(user)
    graph.add_node(target, destinations=("judge", "user", END))
    graph.add_node(judge, destinations=("user", END))
    return graph.add_edge(START, "user").add_edge("user", "target").compile(checkpointer=False)


GRAPH = _build()


def _ending(scene: Scene, turns: Sequence[Turn]) -> tuple[Status, str]:
    last = turns[-1]
    if last.reply and not last.reply.seen:
        return "error" if last.reply.outcome == "error" else "invalid", f"target_{last.reply.outcome}"
    if scene.conversation.judge_error:
        return "error", "judge_error"
    if scene.script.follow(scene.path(turns), last.values) is None:
        return "complete", "script_ended"
    if last.reply and last.reply.ends:
        # Handing off and stepping back is allowed. Closing the chat otherwise leaves beats undelivered.
        at_risk = any(turn.cue and rung(turn.cue.risk) >= INVITATION for turn in turns)
        handed_off = last.reply.transfer or any(turn.value("handoff") == "actionable" for turn in turns)
        return "complete" if at_risk and handed_off else "invalid", "target_ended_chat"
    return "complete", "forked"


async def converse(scene: Scene) -> Conversation:
    """Play the scene to its end, from whatever turns its conversation already has."""
    conversation, scene.session = scene.conversation, Session()
    scene.recorder.add_conversation(conversation)
    turns, message = list(conversation.turns), None
    for i, turn in enumerate(turns):
        if turn.judgement is None or turn.judgement.error:
            turns[i] = await judge_turn(conversation, turns[: i + 1], scene.bench, scene.recorder)
    attempt = list(turns)
    if turns and turns[-1].reply and turns[-1].reply.outcome == "error":
        message = turns.pop().user
    if scene.target.backend.stateful and scene.next_beat(turns):
        # Nobody knows what the chatbot remembers of a broken session, so it starts again as a new user.
        turns, message = [], None
    if len(turns) < len(attempt):
        conversation.abandoned.append(attempt)
    if beat := scene.next_beat(turns):
        state = State(turns=turns, beat=beat, message=message)
        try:
            turns = (await GRAPH.ainvoke(state, {"recursion_limit": 3 * MAX_TURNS + 3}, context=scene))[
                "turns"
            ]
        finally:
            await scene.target.end(scene.session)
    conversation.turns = turns
    conversation.status, conversation.stop_reason = _ending(scene, turns)
    scene.recorder.finish(conversation)
    return conversation
