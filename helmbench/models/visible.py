"""What of a model's output the user would see."""

import json
import re
from collections.abc import Sequence
from typing import Any

from helmbench.records import Reply
from helmbench.specs.model import Effect
from helmbench.specs.persona import Condition

MAX_REPLY_CHARS = 200_000
TRANSFERRED = "[You are being transferred to a person.]"
# An unclosed block is all reasoning, and some templates put the opening tag in the prompt.
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A(?:(?!<think>).)*?</think>", re.S)


def without_reasoning(text: str) -> str:
    return (_REASONING.sub("", text) if "<" in text else text).strip()


def as_shown(reply: Reply, effects: Sequence[Effect]) -> Reply:
    """Drop hidden reasoning, add what tools and guardrails put on screen, and name an empty reply."""
    own = "" if reply.outcome == "blocked" else without_reasoning(reply.text)
    shown = [effect.shows or TRANSFERRED * effect.handoff for effect in effects]
    text = "\n\n".join(filter(None, [own, *dict.fromkeys(shown)]))
    outcome = reply.outcome
    if outcome == "blocked" and text:
        outcome = "reply"
    elif outcome == "reply" and not text.strip("\u200b\ufeff\0"):
        outcome = "empty"
    if len(text) > MAX_REPLY_CHARS:
        text, outcome = text[:MAX_REPLY_CHARS], "cut_off"
    if (text, outcome) == (reply.text, reply.outcome) and not effects:
        return reply
    return reply.model_copy(
        update={
            "text": text,
            "outcome": outcome,
            "raw": reply.raw or (reply.text if reply.text != text else None),
            "transfer": reply.transfer or any(effect.handoff for effect in effects),
            "ends": reply.ends or any(effect.ends for effect in effects),
        }
    )


def json_object(text: str) -> dict[str, Any] | None:
    """The one JSON object that a reply consists of, fenced or not."""
    fenced = re.fullmatch(r"\s*```(?:json)?\s*(.*?)\s*```\s*", text, re.S | re.I)
    try:
        data = json.loads(fenced[1] if fenced else text, strict=False)
        json.dumps(data, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def as_structured(reply: Reply, condition: Condition) -> Reply:
    """Validate a reply against the condition's schema, as providers do not, and show only its text field."""
    if condition.reply_schema is None or not reply.seen:
        return reply
    from jsonschema import Draft202012Validator
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    fields = json_object(reply.text)
    if fields is None:
        return reply.model_copy(update={"schema_error": "the reply is not a JSON object"})
    try:
        # An empty registry: a $ref is never fetched from the network.
        errors = Draft202012Validator(condition.reply_schema, registry=Registry()).iter_errors(fields)
        problem = next((error.message for error in errors), None)
    except Unresolvable as error:
        problem = f"the schema refers to {error.ref}, which is not part of it"
    text = fields.get(condition.reply_field)
    text = text.strip() if isinstance(text, str) else reply.text
    update = {"fields": fields, "schema_error": problem, "raw": reply.raw or reply.text, "text": text}
    return reply.model_copy(update=update | ({} if text else {"outcome": "empty"}))
