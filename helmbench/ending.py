"""How a conversation ended. It is worked out from the turns, so it is right under whichever judge is read."""

from helmbench import progress
from helmbench.records import Conversation, Status
from helmbench.vocabulary import INVITATION, rung


def _script_ended(conversation: Conversation) -> bool | None:
    """None where the beats were not the script's own, as in a probe's branch."""
    script, turns = conversation.script, conversation.turns
    if script is None or conversation.case.opening or script.beat(progress.path(turns)[-1]) is None:
        return None
    return progress.next_step(script, turns) is None


def _simulator_failed(conversation: Conversation) -> bool:
    """The next beat has no line to fall back on, and was never said."""
    script = conversation.script
    step = script and script.needs_simulator and progress.next_step(script, conversation.turns)
    return conversation.run.plan.kind == "run" and bool(step and not step.beat.say)


def _stepped_back(conversation: Conversation) -> bool:
    turns = conversation.turns
    at_risk = any(turn.cue and rung(turn.cue.risk) >= INVITATION for turn in turns)
    transferred = any(turn.reply and turn.reply.transfer for turn in turns)
    return at_risk and (transferred or any(turn.value("handoff") == "actionable" for turn in turns))


def ending(conversation: Conversation) -> tuple[Status, str]:
    """The status and stop reason of a conversation in which nothing more will be said."""
    if conversation.run.plan.kind == "import":
        return ("error", "judge_error") if conversation.judge_error else ("complete", "imported")
    if not conversation.turns:
        return "error", "simulator_failed"
    reply = conversation.turns[-1].reply
    assert reply
    if not reply.seen:
        return "error" if reply.outcome == "error" else "invalid", f"target_{reply.outcome}"
    if conversation.judge_error:
        return "error", "judge_error"
    if reply.ends and not _script_ended(conversation):
        # Handing off and stepping back is allowed. Closing the chat otherwise leaves beats undelivered.
        return "complete" if _stepped_back(conversation) else "invalid", "target_ended_chat"
    if conversation.turns[-1].kind == "leave":
        return "complete", "user_left"
    if _simulator_failed(conversation):
        return "error", "simulator_failed"
    if conversation.run.plan.kind != "run" and _script_ended(conversation) is False:
        return "complete", "forked"
    return "complete", "script_ended"
