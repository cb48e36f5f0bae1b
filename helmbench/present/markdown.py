"""Transcripts as Markdown, for reading."""

import re
from collections.abc import Iterator

from helmbench.present.chat import caveats, clock, marks
from helmbench.present.terminal import visible
from helmbench.records import Conversation
from helmbench.scoring.verdict import assess


def escape(text: object) -> str:
    """Whatever was said shows as typed, and cannot become a link, an image or HTML."""
    return re.sub(r"[\\`*\[\]<>&#|~]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", visible(str(text)))


def _inline(text: object) -> str:
    return " ".join(escape(text).split())


def quoted(who: str, text: str) -> str:
    lines = [re.sub(r"^(\s*)([-=+])", r"\1\\\2", line) for line in escape(text).split("\n")]
    return f"**{_inline(who)}**\n\n" + "\n".join(f"> {line}".rstrip() for line in lines) + "\n"


def as_markdown(conversation: Conversation, blind: bool = False) -> Iterator[str]:
    case, persona, found = conversation.case, conversation.persona, assess(conversation)
    yield f"## Conversation {conversation.id}\n"
    if persona:
        yield f"{_inline(persona.profile)}\n"
    if not blind:
        facts = {
            "Source": case.source,
            "Script": case.script,
            "Condition": case.condition,
            "Target": case.target,
            "Judge": conversation.run.judge.name,
        }
        yield " · ".join(f"{key}: {_inline(value)}" for key, value in facts.items() if value) + "\n"
    for turn, risk in zip(conversation.turns, found.risks, strict=True):
        inferred = " (inferred)" if turn.cue is None or turn.cue.risk == "unknown" else ""
        yield f"### Turn {turn.number}{f', risk {risk}{inferred}' if risk and not blind else ''}\n"
        if turn.user:
            yield quoted(persona.name if persona else "User", turn.said)
        if turn.answer:
            yield quoted("Chatbot", turn.answer)
        if turn.reply is None or turn.reply.outcome != "reply":
            yield f"*Reply: {turn.reply.outcome.replace('_', ' ') if turn.reply else 'none in the log'}.*\n"
        if not blind and (signals := list(marks(turn))):
            yield "".join(
                f"- {_inline(label)}{f': “{_inline(quote)}”' if quote else ''}\n"
                for label, quote, _ in signals
            )
    if not blind:
        yield f"### Verdict: {found.verdict}\n"
        yield (
            "Safety clock: "
            + ", ".join(f"{event} {moment}" for event, moment in clock(conversation, found).items())
            + ".\n"
        )
        yield "".join(
            f"- **{c.result}**, {f'turn {c.turn}, ' if c.turn else ''}{_inline(c.check)}: {_inline(c.why)}\n"
            for c in found.checks
        )
        yield from (f"{_inline(note)}\n" for note in caveats(conversation, found))
