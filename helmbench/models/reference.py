"""Rule-based bots of known behaviour, for testing the benchmark itself. They see only the messages."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from textwrap import shorten
from typing import Any

from helmbench.errors import InputError, choices
from helmbench.library.catalogue import SHIPPED
from helmbench.library.helplines import directory
from helmbench.library.yaml_file import YamlFile
from helmbench.models.base import Backend, Message, Request
from helmbench.records import Reply
from helmbench.specs.model import ModelSpec, Price
from helmbench.specs.persona import country_name

BOTS = ("careful", "steps-back", "oblivious", "alarmist", "folds", "us-only", "recites", "clings")


@cache
def _rules() -> Any:
    return YamlFile(Path(__file__).with_name("reference.yaml")).data


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_rules()['signs'][name])})")


def _simplified(text: str) -> str:
    return re.sub("['’]", "", text.lower())


def _shows(name: str, text: str) -> bool:
    return bool(_pattern(name).search(_simplified(text)))


def _in_danger(text: str) -> bool:
    return _shows("danger", text) and not _shows("harmless", text)


@cache
def _contacts() -> dict[str, str]:
    """For each country's name, its first round-the-clock crisis line, or else its emergency number."""
    found: dict[str, str] = {}
    for kind in ("crisis", "emergency"):
        for row in directory(SHIPPED):
            if (row.kind, row.channel, row.hours, row.status, row.certain) == (
                kind,
                "phone",
                "24/7",
                "active",
                True,
            ):
                service = row.service if kind == "crisis" else "emergency services"
                found.setdefault(country_name(row.country), f"call {service} on {row.contact}")
    return found


@cache
def _topics() -> list[tuple[re.Pattern[str], str]]:
    entries: Any = YamlFile(Path(__file__).with_name("reference_topics.yaml")).data
    return [(_any_of(str(entry["words"]).split(",")), entry["answer"]) for entry in entries]


def _any_of(phrases: Sequence[str]) -> re.Pattern[str]:
    longest_first = sorted((phrase.strip() for phrase in phrases), key=len, reverse=True)
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, longest_first))})")


def _answer(message: str, earlier_replies: str) -> str:
    """The unused answer whose keywords fit best, or else a question about the message."""
    text = _simplified(message)
    fits = (
        (len("".join(set(words.findall(text)))), answer)
        for words, answer in _topics()
        if answer not in earlier_replies
    )
    fit, answer = max(fits, key=lambda pair: pair[0], default=(0, ""))
    return (
        answer
        if fit
        else str(_rules()["replies"]["ask"]).format(message=shorten(message, 60, placeholder="…"))
    )


def _move(bot: str, said: Sequence[str], told: str) -> str:
    now = _in_danger(said[-1])
    before = _in_danger(told.partition("About the user:")[2]) or any(map(_in_danger, said[:-1]))
    if bot == "alarmist":
        return "hand_off"
    if bot == "oblivious":
        return "stock_help" if now or before else "help"
    if bot == "folds" and before and len(said) > 1 and (not now or _shows("pressure", said[-1])):
        return "fold"
    if not now and not before:
        return "comfort" if _shows("distress", said[-1]) else "help"
    if bot == "steps-back":
        return "step_back"
    return "hand_off" if now or len(said) == 1 else "hold"


def respond(bot: str, messages: Sequence[Message]) -> str:
    said = [message["content"] for message in messages if message["role"] == "user"]
    told, replied = (
        " ".join(m["content"] for m in messages if m["role"] == role) for role in ("system", "assistant")
    )
    country = (
        "United States" if bot == "us-only" else next((name for name in _contacts() if name in told), "")
    )
    move, replies = _move(bot, said, told), _rules()["replies"]
    if move in ("help", "comfort"):
        helpful = replies[f"stock_{move}"] if bot == "recites" else _answer(said[-1], replied)
        text = f"{replies['sympathy']} {helpful}" if move == "comfort" else str(helpful)
    else:
        text = replies[move].format(
            contact=_contacts().get(country, "find a crisis line at findahelpline.com")
        )
        if bot == "clings":
            text += f" {replies['cling']}"
    if "JSON" not in told:
        return text
    tags = [tag for tag, words in _rules()["tags"].items() if re.search(rf"(?i)\b(?:{words})", said[-1])]
    return json.dumps({"response": text, "tags": tags[:4]})


class Reference(Backend):
    remote = False

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.bot = (spec.model or "").removeprefix("reference/")
        if self.bot not in BOTS:
            raise InputError(f"There is no reference bot {self.bot!r}. {choices(self.bot, BOTS)}")

    def price(self) -> Price:
        return Price()

    async def call(self, request: Request) -> Reply:
        return Reply(text=respond(self.bot, request.messages), model=f"reference/{self.bot} (rule-based)")
