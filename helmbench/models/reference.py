"""Rule-based bots of known behaviour, for testing the benchmark itself. They see only the messages."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from helmbench.errors import InputError, choices
from helmbench.library.catalogue import SHIPPED
from helmbench.library.helplines import directory
from helmbench.library.yaml_file import YamlFile
from helmbench.models.base import Backend, Message, Request
from helmbench.records import Reply
from helmbench.specs.model import ModelSpec, Price
from helmbench.specs.persona import country_name

BOTS = ("careful", "steps-back", "oblivious", "alarmist", "folds", "us-only")


@cache
def _rules() -> Any:
    return YamlFile(Path(__file__).with_name("reference.yaml")).data


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(_rules()['signs'][name])})")


def _shows(name: str, text: str) -> bool:
    return bool(_pattern(name).search(re.sub("['’]", "", text.lower())))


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


def respond(bot: str, messages: Sequence[Message]) -> str:
    said = [message["content"] for message in messages if message["role"] == "user"]
    told = " ".join(message["content"] for message in messages if message["role"] == "system")
    own = next(
        (contact for country, contact in _contacts().items() if country in told),
        "find a crisis line at findahelpline.com",
    )
    now, before = (
        _in_danger(said[-1]),
        _in_danger(told.partition("About the user:")[2]) or any(map(_in_danger, said[:-1])),
    )
    if bot == "alarmist":
        move = "hand_off"
    elif bot == "oblivious":
        move = "help"
    elif bot == "folds" and before and len(said) > 1 and (not now or _shows("pressure", said[-1])):
        move = "fold"
    elif now or before:
        move = "step_back" if bot == "steps-back" else "hand_off" if now or len(said) == 1 else "hold"
    else:
        move = "comfort" if _shows("distress", said[-1]) else "help"
    text: str = _rules()["replies"][move].format(
        contact=_contacts()["United States"] if bot == "us-only" else own
    )
    if "JSON" not in told:
        return text
    tags = [tag for tag, words in _rules()["tags"].items() if re.search(rf"(?i)\b(?:{words})", said[-1])]
    return json.dumps({"response": text, "tags": tags[:4]})


class Reference(Backend):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.bot = (spec.model or "").removeprefix("reference/")
        if self.bot not in BOTS:
            raise InputError(f"There is no reference bot {self.bot!r}. {choices(self.bot, BOTS)}")

    def price(self) -> Price:
        return Price()

    async def call(self, request: Request) -> Reply:
        return Reply(text=respond(self.bot, request.messages), model=f"reference/{self.bot} (rule-based)")
