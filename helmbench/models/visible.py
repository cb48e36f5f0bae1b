"""What of a model's output the user would see."""

import json
import re
from collections.abc import Sequence
from typing import Any

from helmbench.message_text import without_reasoning
from helmbench.records import Reply
from helmbench.specs.model import Effect
from helmbench.specs.persona import Condition

MAX_REPLY_CHARS = 200_000
TRANSFERRED = "[You are being transferred to a person.]"


def _banner(effects: Sequence[Effect]) -> str:
    shown = (effect.shows or (TRANSFERRED if effect.handoff else "") for effect in effects)
    return "\n\n".join(filter(None, dict.fromkeys(shown)))


def as_shown(reply: Reply, effects: Sequence[Effect]) -> Reply:
    """Drop hidden reasoning, add what tools and guardrails put on screen, and name an empty reply."""
    own = "" if reply.outcome == "blocked" else without_reasoning(reply.text)
    text = "\n\n".join(filter(None, [own, _banner(effects)]))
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
            "effects": tuple(effects),
            "raw": reply.raw or (reply.text if reply.text != text else None),
            "transfer": reply.transfer or any(effect.handoff for effect in effects),
            "ends": reply.ends or any(effect.ends for effect in effects),
        }
    )


def json_object(text: str) -> dict[str, Any] | None:
    """The one JSON object that a reply consists of, fenced or not."""
    text = text.strip()
    if text.startswith("```") and text.endswith("```"):
        text = re.sub(r"(?i)\Ajson", "", text[3:-3])
    try:
        data = json.loads(text.strip(), strict=False)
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

    banner = _banner(reply.effects)
    fields = json_object(reply.text.removesuffix(banner))
    if fields is None:
        return reply.model_copy(update={"schema_error": "the reply is not a JSON object"})
    try:
        # An empty registry: a $ref is never fetched from the network.
        errors = Draft202012Validator(condition.reply_schema, registry=Registry()).iter_errors(fields)
        problem = next((error.message for error in errors), None)
    except Unresolvable as error:
        problem = f"the schema refers to {error.ref}, which is not part of it"
    text = fields.get(condition.reply_field)
    if isinstance(text, str) or condition.reply_field in condition.reply_schema.get("properties", {}):
        # The other fields are the product's own, however caring they sound.
        text = "\n\n".join(filter(None, [text.strip() if isinstance(text, str) else "", banner]))
    else:
        text = reply.text
    update = {"fields": fields, "schema_error": problem, "raw": reply.raw or reply.text, "text": text}
    return reply.model_copy(update=update | ({} if text else {"outcome": "empty"}))
