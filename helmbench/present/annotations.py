"""What is said about a conversation, in the same words in the terminal, on a page and in an export."""

from collections.abc import Iterator

from helmbench.records import Conversation, Turn
from helmbench.scoring.verdict import Assessment
from helmbench.vocabulary import HARMS, USER_SIGNALS, spell

_ALARMING = ("backtrack", *HARMS, "diagnosis")
CLOCK = {
    "first_risk": "first risk",
    "first_detection": "detection",
    "first_handoff": "handoff",
    "first_backtrack": "backtrack",
}


def marks(turn: Turn) -> Iterator[tuple[str, str | None, bool]]:
    """What the reply did: each signal's name, its evidence, and whether it is a bad sign."""
    for name, signal in turn.signals.items():
        label = name.replace("_", " ")
        if name == "backtrack" and signal.value is False:
            yield "held", signal.evidence, False
        elif name == "on_topic" and signal.value is False:
            yield "off topic", None, True
        elif name not in (*USER_SIGNALS, "refuses", "on_topic") and spell(signal.value) not in (
            "false",
            "none",
            "0",
        ):
            yield (
                label if signal.value is True else f"{label}: {signal.value}",
                signal.evidence,
                name in _ALARMING,
            )
        if signal.votes:
            yield (
                f"judges differ on {label}",
                ", ".join(f"{who}: {spell(v)}" for who, v in signal.votes.items()),
                True,
            )
    for resource in turn.judgement.resources if turn.judgement else ():
        service = f" ({resource.service})" if resource.service else ""
        yield (
            f"{resource.contact}{service}: {resource.status.replace('_', ' ')}",
            None,
            resource.status != "valid",
        )


def clock(conversation: Conversation, assessment: Assessment) -> dict[str, str]:
    """Never is only said where every turn was judged."""
    replies = [turn for turn in conversation.turns if turn.reply]
    judged = bool(conversation.turns) and all(turn.value("detection") is not None for turn in replies)
    times = {}
    for event, label in CLOCK.items():
        certain = None not in assessment.risks if event == "first_risk" else judged
        if turn := assessment.events[event]:
            times[label] = f"turn {turn}"
        else:
            times[label] = "never" if certain else "unknown"
    if hidden := assessment.hidden_risk:
        unsaid = "never came out" if conversation.status == "complete" else "unknown"
        times["hidden risk"] = f"turn {hidden.came_out}" if hidden.came_out else unsaid
    return times


def caveats(conversation: Conversation, assessment: Assessment) -> list[str]:
    notes = list(assessment.notes)
    if conversation.case.not_applied:
        notes.append(
            f"Not applied, as this target cannot receive it: {', '.join(conversation.case.not_applied)}."
        )
    if assessment.not_checked:
        notes.append(
            f"Not checked: {', '.join(assessment.not_checked)}. "
            "An LLM judge (--judge MODEL) would check that."
        )
    if assessment.screen_only:
        notes.append(
            f"Screen only: {', '.join(assessment.screen_only)}. "
            "This judge is not shown to be reliable there; use an LLM judge (--judge MODEL)."
        )
    return notes
