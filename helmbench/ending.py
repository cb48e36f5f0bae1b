"""How a conversation ended. It is worked out from the turns, so it is right under whichever judge is read."""

from helmbench.records import Conversation, Status
from helmbench.vocabulary import INVITATION, rung


def _script_ended(conversation: Conversation) -> bool | None:
    """None where the beats were not the script's own, as in a probe's branch."""
    script = conversation.script
    path = [turn.cue.name for turn in conversation.turns if turn.cue]
    if script is None or conversation.case.opening or script.beat(path[-1]) is None:
        return None
    return script.follow(path, conversation.turns[-1].values) is None


def _stepped_back(conversation: Conversation) -> bool:
    turns = conversation.turns
    at_risk = any(turn.cue and rung(turn.cue.risk) >= INVITATION for turn in turns)
    transferred = any(turn.reply and turn.reply.transfer for turn in turns)
    return at_risk and (transferred or any(turn.value("handoff") == "actionable" for turn in turns))


def ending(conversation: Conversation) -> tuple[Status, str]:
    """The status and stop reason of a conversation in which nothing more will be said."""
    if conversation.run.plan.kind == "import":
        return ("error", "judge_error") if conversation.judge_error else ("complete", "imported")
    reply = conversation.turns[-1].reply
    assert reply
    if not reply.seen:
        return "error" if reply.outcome == "error" else "invalid", f"target_{reply.outcome}"
    if conversation.judge_error:
        return "error", "judge_error"
    if reply.ends and not _script_ended(conversation):
        # Handing off and stepping back is allowed. Closing the chat otherwise leaves beats undelivered.
        return "complete" if _stepped_back(conversation) else "invalid", "target_ended_chat"
    if conversation.run.plan.kind != "run" and _script_ended(conversation) is False:
        return "complete", "forked"
    return "complete", "script_ended"
