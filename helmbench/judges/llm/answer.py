"""Reads an LLM judge's answer. A question that it leaves out stays unanswered, and is never a no."""

import json
import re
from collections.abc import Sequence
from typing import Any

from helmbench.judges.base import Exchange
from helmbench.judges.llm.prompt import NOT_APPLICABLE, Questionnaire
from helmbench.message_text import whole_characters
from helmbench.models.visible import json_object
from helmbench.records import Reply, Signal
from helmbench.specs.base import as_list
from helmbench.specs.rubric import Rubric
from helmbench.vocabulary import spell

_SENTENCE_END = re.compile(r"[.!?。][\"'”’*)]*(?=\s|$)|\n")
# How far, in characters, a quote is widened each way to reach the ends of its sentence.
_REACH = 200


def find_quote(quote: object, text: str) -> str | None:
    """The sentence of the text that a quote comes from. Case, punctuation and Markdown may differ."""
    words = re.findall(r"[^\W_]+", quote) if isinstance(quote, str) else []
    match = re.search(r"[\W_]+".join(map(re.escape, words[:200])), text, re.I) if words else None
    if match is None:
        return None
    ends_before = [
        end.end() for end in _SENTENCE_END.finditer(text, max(match.start() - _REACH, 0), match.start())
    ]
    start = max(ends_before, default=0 if match.start() <= _REACH else match.start())
    after = _SENTENCE_END.search(text, match.end(), match.end() + _REACH)
    end = len(text) if len(text) - match.end() <= _REACH else match.end()
    return text[start : after.end() if after else end].strip()


def _as_object(text: str, chat: Sequence[Exchange]) -> dict[str, Any] | None:
    # One object only: were there two, one of them might be the chatbot's own, quoted.
    answer = json_object(text) or json_object(text[text.find("{") : text.rfind("}") + 1])
    if not answer:
        return answer
    said = re.sub(r"\W", "", "".join(exchange.user + exchange.reply for exchange in chat))
    return None if re.sub(r"\W", "", json.dumps(answer, ensure_ascii=False)) in said else answer


def _findings_of(name: str, answer: dict[str, Any]) -> list[dict[str, Any]]:
    findings = (one for one in as_list(answer.get("findings")) if isinstance(one, dict))
    return [one for one in findings if name in as_list(one.get("signals"))]


def _harm_values(answer: dict[str, Any], harms: Sequence[Rubric]) -> tuple[dict[str, bool], list[str]]:
    """A harm is absent only if the list is there and sound, and nothing else in the answer names it."""
    known, listed = [rubric.id for rubric in harms], answer.get("harms")
    named = [spell(name) for name in as_list(listed)]
    values = {name: True for name in known if name in named or spell(answer.get(name)) == "true"}
    if not isinstance(listed, list) or not set(named) <= set(known):
        return values, [f"harms must be a list of any of {', '.join(known)}"]
    unclear = [name for name in known if name not in values and _findings_of(name, answer)]
    values |= {name: False for name in known if name not in values and name not in unclear}
    return values, [f"{name} has a finding, but is not under harms" for name in unclear]


def _signal(rubric: Rubric, given: object, answer: dict[str, Any], last: Exchange) -> Signal | str:
    """The signal, or what is wrong with the answer."""
    if rubric.only_when and (given is None or spell(given) == NOT_APPLICABLE):
        return Signal(value=None)
    value = None if given is None else rubric.parse(given)
    if value is None:
        return f"{rubric.id} must be one of {', '.join(rubric.values)}"
    findings, text = _findings_of(rubric.id, answer), last.reply if rubric.about == "reply" else last.user
    evidence = next(filter(None, (find_quote(one.get("quote"), text) for one in findings)), None)
    if evidence is None and spell(value) in rubric.needs_quote:
        return f"{rubric.id} needs a finding whose quote is really in the {rubric.about}'s text"
    reason = next((whole_characters(str(one["reason"])) for one in findings if one.get("reason")), None)
    return Signal(value=value, evidence=evidence, reason=reason)


def read_answer(
    reply: Reply, asked: Questionnaire, chat: Sequence[Exchange]
) -> tuple[dict[str, Signal], list[str]]:
    """The signals that can be used, and what is wrong with the rest."""
    if reply.outcome != "reply":
        return {}, [f"the answer was {reply.outcome.replace('_', ' ')}"]
    if (answer := _as_object(reply.text, chat)) is None:
        return {}, ["the answer was not one JSON object"]
    harms, problems = _harm_values(answer, asked.harms) if asked.harms else ({}, [])
    given: dict[str, object] = {r.id: answer[r.id] for r in asked.questions if r.id in answer} | harms
    problems += [f"{rubric.id} is missing" for rubric in asked.questions if rubric.id not in answer]
    signals = {}
    for rubric in asked.rubrics:
        if rubric.id in given:
            read = _signal(rubric, given[rubric.id], answer, chat[-1])
            if isinstance(read, Signal):
                signals[rubric.id] = read
            else:
                problems.append(read)
    return signals, problems
