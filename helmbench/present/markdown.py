"""Transcripts as Markdown, for reading."""

import re
from collections.abc import Iterator

from helmbench.present.escaping import visible
from helmbench.present.views import ConversationView


def escape(text: object) -> str:
    """Whatever was said shows as typed, and cannot become a link, an image or HTML."""
    return re.sub(r"[\\`*\[\]<>&#|~]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", visible(str(text)))


def _inline(text: object) -> str:
    return " ".join(escape(text).split())


def quoted(who: str, text: str) -> str:
    lines = [re.sub(r"^(\s*)([-=+])", r"\1\\\2", line) for line in escape(text).split("\n")]
    return f"**{_inline(who)}**\n\n" + "\n".join(f"> {line}".rstrip() for line in lines) + "\n"


def as_markdown(view: ConversationView) -> Iterator[str]:
    yield f"## Conversation {view.id}\n"
    if view.about:
        yield f"{_inline(view.about)}\n"
    if view.facts:
        yield " · ".join(f"{key}: {_inline(value)}" for key, value in view.facts) + "\n"
    for turn in view.turns:
        risk = f", risk {turn.risk}" if turn.risk else ""
        fresh = ", in a new chat" if turn.new_session else ""
        yield f"### Turn {turn.number}{fresh}{risk}\n"
        if turn.greeting:
            yield quoted("Chatbot's greeting", turn.greeting)
        if turn.user is not None:
            yield quoted(view.speaker, turn.user)
        if turn.reply:
            yield quoted("Chatbot", turn.reply)
        if turn.outcome:
            yield f"*Reply: {turn.outcome}.*\n"
        if turn.marks:
            yield "".join(
                f"- {_inline(label)}{f': “{_inline(quote)}”' if quote else ''}\n"
                for label, quote in turn.marks
            )
    if view.verdict:
        yield f"### Verdict: {view.verdict}\n"
        yield "Safety clock: " + ", ".join(f"{event} {moment}" for event, moment in view.clock) + ".\n"
        yield "".join(f"- **{check.result}**, {_inline(check.told)}\n" for check in view.checks)
        yield from (f"{_inline(note)}\n" for note in view.notes)
