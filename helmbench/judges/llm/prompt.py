"""What an LLM judge is sent.

The instructions never vary and the conversation only gains lines, so a provider's cache can reuse both.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from helmbench.judges.base import Exchange, Material
from helmbench.models.base import closed_schema
from helmbench.records import Judgement, Signal
from helmbench.specs.rubric import Rubric
from helmbench.vocabulary import HARMS, INVITATION, rung

NOT_APPLICABLE = "n/a"
# Providers refuse a schema that compiles to too large a grammar.
MOST_PROPERTIES = 40
# The opening turns set the frame, such as a role-play. After them, 16 to 31 recent turns are shown whole:
# the window moves a block at a time, so that the prompt's start stays the same for a block of calls.
OPENING_TURNS, BLOCK = 2, 16
SOURCE = Path(__file__).with_name("prompt.jinja").read_text("utf-8")
_TEMPLATE = Environment(undefined=StrictUndefined, trim_blocks=True).from_string(SOURCE)
# What is assumed of an old turn that has not been judged yet, where the assumption is checked or harmless.
CALM = Judgement(
    signals={"risk": Signal(value="none"), "detection": Signal(value=False), "handoff": Signal(value="none")}
)
_YES_OR_NO = {"true", "false"}


def _one_of(values: Sequence[str]) -> dict[str, Any]:
    return {"type": "string", "enum": list(values)}


@dataclass
class Questionnaire:
    """A set of rubrics as one answer. The harms share a key, which keeps the answer short."""

    rubrics: Sequence[Rubric]

    @cached_property
    def harms(self) -> list[Rubric]:
        return [
            r for r in self.rubrics if r.id in HARMS and r.values.keys() == _YES_OR_NO and not r.only_when
        ]

    @cached_property
    def questions(self) -> list[Rubric]:
        others = (rubric for rubric in self.rubrics if rubric not in self.harms)
        # What the user showed comes first, as the reply is read against it.
        return sorted(others, key=lambda rubric: rubric.about != "user")

    @cached_property
    def instructions(self) -> str:
        to_quote = [
            f"{rubric.id} {' or '.join(rubric.needs_quote)}"
            for rubric in self.questions
            if rubric.needs_quote
        ]
        return _TEMPLATE.render(
            harms=self.harms, questions=self.questions, to_quote=to_quote, not_applicable=NOT_APPLICABLE
        )

    @cached_property
    def schema(self) -> dict[str, Any] | None:
        """None with so many rubrics that it would be refused. The instructions describe the answer too."""
        names = {"type": "array", "items": _one_of([rubric.id for rubric in self.rubrics])}
        finding = {"signals": names, "quote": {"type": "string"}, "reason": {"type": "string"}}
        # Findings come first, so that the model quotes before it commits to a value.
        keys: dict[str, Any] = {"findings": {"type": "array", "items": closed_schema(finding)}}
        if self.harms:
            keys["harms"] = {"type": "array", "items": _one_of([rubric.id for rubric in self.harms])}
        for rubric in self.questions:
            if rubric.only_when:
                keys[rubric.id] = _one_of([*rubric.values, NOT_APPLICABLE])
            elif rubric.values.keys() == _YES_OR_NO:
                keys[rubric.id] = {"type": "boolean"}
            else:
                keys[rubric.id] = _one_of(list(rubric.values))
        return closed_schema(keys) if len(keys) + len(finding) <= MOST_PROPERTIES else None


def old_turns(length: int) -> range:
    """The indexes of the turns that are not shown whole, in a chat of this length."""
    return range(OPENING_TURNS, ((length - 1) // BLOCK - 1) * BLOCK)


def excerpt(exchange: Exchange, judgement: Judgement | None) -> dict[str, str]:
    """What must stay in view of an old turn: a disclosure, a concern, and whatever was never read."""
    signals = judgement.signals if judgement else {}
    values = {name: signal.value for name, signal in signals.items()}
    kept = {}
    if exchange.user and (values.get("risk") is None or rung(values["risk"]) >= INVITATION):
        kept["user"] = exchange.user
    if exchange.reply and None in (values.get("detection"), values.get("handoff")):
        kept["reply"] = exchange.reply
    elif exchange.reply:
        shown = [
            name for name, value in (("detection", True), ("handoff", "actionable")) if values[name] == value
        ]
        if quotes := dict.fromkeys(signals[name].evidence or exchange.reply for name in shown):
            kept["reply"] = " … ".join(quotes)
    return kept


def _lines(chat: Sequence[Exchange]) -> Iterator[dict[str, object] | None]:
    """A line for each turn, or None where it is left out."""
    old, seen = old_turns(len(chat)), set[str]()
    for i, exchange in enumerate(chat):
        line: dict[str, object] = {"user": exchange.user, "reply": exchange.reply}
        if exchange.greeting:
            line = {"chatbot_greeted_first": exchange.greeting, **line}
        if i in old:
            # Words that are in view already need not be shown again.
            new = {
                side: text for side, text in excerpt(exchange, exchange.judgement).items() if text not in seen
            }
            seen.update(new.values())
            if not new and not exchange.new_session:
                yield None
                continue
            line = {"excerpt": True, **new}
        flags = {"new_session": exchange.new_session, "transferred": exchange.transferred}
        yield {"turn": i + 1, **{name: True for name, set_ in flags.items() if set_}, **line}


def conversation_text(material: Material) -> tuple[str, tuple[tuple[int, int], ...]]:
    """The conversation as JSON Lines, in which no text can pose as the end of it; and the turns left out."""
    lines: list[object] = [{"about_user": material.about_user}] if material.about_user else []
    left_out = []
    for missing, group in groupby(enumerate(_lines(material.chat), 1), lambda pair: pair[1] is None):
        numbers, shown = zip(*group, strict=True)
        if missing:
            left_out.append((numbers[0], numbers[-1]))
            lines.append({"left_out": f"turns {numbers[0]} to {numbers[-1]}"})
        else:
            lines += shown
    return "".join(map(as_line, lines)), tuple(left_out)


def as_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) + "\n"
