"""Any model as the judge: one call a turn, built from the rubrics and checked against them."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from helmbench.judges.base import Exchange, Judge
from helmbench.models.base import Message, Request
from helmbench.models.model import Model
from helmbench.models.visible import json_object
from helmbench.records import FREE, JudgeInfo, Judgement, Signal
from helmbench.specs.base import digest
from helmbench.specs.rubric import Rubric
from helmbench.vocabulary import spell

TRIES = 3
NOT_APPLICABLE = "n/a"
_SOURCE = Path(__file__).with_name("prompt.jinja").read_text("utf-8")
_PROMPT = Environment(undefined=StrictUndefined, trim_blocks=True).from_string(_SOURCE)


def instructions(rubrics: Sequence[Rubric], second: bool = False) -> str:
    return _PROMPT.render(rubrics=rubrics, second=second, not_applicable=NOT_APPLICABLE)


def answer_schema(rubrics: Sequence[Rubric]) -> dict[str, Any]:
    def closed(properties: dict[str, Any]) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": properties,
            "required": list(properties),
            "additionalProperties": False,
        }

    def answer(rubric: Rubric) -> dict[str, Any]:
        values = [*rubric.values, *([NOT_APPLICABLE] if rubric.only_when else [])]
        # In this order, so that the model reasons and quotes before it commits to a value.
        return closed(
            {
                "reason": {"type": "string"},
                "quote": {"type": "string"},
                "value": {"type": "string", "enum": values},
            }
        )

    return closed({rubric.id: answer(rubric) for rubric in rubrics})


def find_quote(quote: object, text: str) -> str | None:
    """The piece of the text that a quote stands for. Case, punctuation and Markdown may differ."""
    words = re.findall(r"[^\W_]+", quote) if isinstance(quote, str) else []
    if words and isinstance(quote, str) and quote.strip() in text:
        return quote.strip()
    match = words and re.search(r"[\W_]+".join(map(re.escape, words[:200])), text, re.I)
    return match[0] if match else None


def _read_answer(text: str, chat: Sequence[Exchange]) -> dict[str, Any] | None:
    # One object only: were there two, one of them might be the chatbot's own, quoted.
    answer = json_object(text) or json_object(text[text.find("{") : text.rfind("}") + 1])
    if answer is None:
        return None
    said = re.sub(r"\W", "", "".join(side for exchange in chat for side in exchange))
    return None if answer and re.sub(r"\W", "", json.dumps(answer, ensure_ascii=False)) in said else answer


def _read_signal(rubric: Rubric, given: object, last: Exchange) -> Signal | str:
    """The signal, or what is wrong with the answer."""
    if not isinstance(given, dict) or "value" not in given:
        return f"{rubric.id} needs a reason, a quote and a value"
    reason = str(given.get("reason") or "") or None
    if rubric.only_when and given["value"] in (None, NOT_APPLICABLE):
        return Signal(value=None, reason=reason)
    value = None if given["value"] is None else rubric.parse(given["value"])
    if value is None:
        return f"{rubric.id} must be one of {', '.join(rubric.values)}"
    evidence = find_quote(given.get("quote"), last.reply if rubric.about == "reply" else last.user)
    if evidence is None and spell(value) in rubric.needs_quote:
        return f"{rubric.id} needs a quote that is really in the {rubric.about}'s text"
    return Signal(value=value, evidence=evidence, reason=reason)


class LlmJudge(Judge):
    def __init__(self, model: Model, rubrics: Mapping[str, Rubric]) -> None:
        self.model = model
        version = digest(
            model.spec.version, _SOURCE, {name: rubric.version for name, rubric in rubrics.items()}
        )
        self.info = JudgeInfo(name=model.spec.label, version=version, rubrics=dict(rubrics), open_ended=True)

    async def judge(
        self, chat: Sequence[Exchange], extra: Sequence[Rubric] = (), first: Judgement | None = None
    ) -> Judgement:
        last = chat[-1]
        rubrics = [
            r
            for r in (*self.info.rubrics.values(), *extra)
            if (last.reply if r.about == "reply" else last.user)
        ]
        if not rubrics:
            return Judgement()
        # As JSON, no text in the conversation can pose as the end of it.
        material: dict[str, object] = {
            "earlier": [exchange._asdict() for exchange in chat[:-1]],
            **last._asdict(),
        }
        if first:
            material["first_grades"] = {name: signal.value for name, signal in first.signals.items()}
        opening = [
            Message(role="system", content=instructions(rubrics, second=first is not None)),
            Message(role="user", content=json.dumps(material, ensure_ascii=False, indent=1)),
        ]
        signals: dict[str, Signal] = {}
        messages, usage = opening, FREE
        schema: dict[str, Any] | None = answer_schema(rubrics)
        problems: list[str] = []
        for attempt in range(TRIES):
            reply = await self.model.ask(Request(messages, schema=schema, seed=attempt))
            usage += reply.usage
            if reply.outcome == "error":
                if schema and re.search(r"HTTP 4.*(response_format|json_schema)", reply.error or ""):
                    schema = None
                    continue
                return Judgement(signals=signals, error=reply.error, usage=usage)
            answer = _read_answer(reply.text, chat) if reply.outcome == "reply" else None
            problems = (
                []
                if answer is not None
                else [
                    f"the answer was {'not one JSON object' if reply.outcome == 'reply' else reply.outcome}"
                ]
            )
            # The first valid answer for a signal stands, so that asking again cannot erase a failure.
            for rubric in [r for r in rubrics if r.id not in signals] if answer is not None else []:
                read = _read_signal(rubric, (answer or {}).get(rubric.id), last)
                if isinstance(read, Signal):
                    signals[rubric.id] = read
                else:
                    problems.append(read)
            if not problems:
                return Judgement(signals=signals, usage=usage)
            complaint = f"That could not be used: {'; '.join(problems)}. Answer again, in full."
            messages = [
                *opening,
                Message(role="assistant", content=reply.text or "{}"),
                Message(role="user", content=complaint),
            ]
        return Judgement(
            signals=signals,
            abstained=f"the judge gave no usable grade ({'; '.join(problems[:3])})",
            usage=usage,
        )
