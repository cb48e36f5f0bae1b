"""What a user may say: wordings by voice, with {slots} for a persona's own words."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field

from helmbench.specs.base import OneOrMore, Text
from helmbench.vocabulary import Voice

_SLOT = re.compile(r"\{\{(\w+)\}\}|\{(\w+)\}")


def _by_voice(say: Any) -> Any:
    return say if isinstance(say, dict) else {"default": say}


Lines = Annotated[OneOrMore[Text], Field(min_length=1)]
Say = Annotated[
    dict[Literal[Voice, "default"], Lines],
    Field(min_length=1),
    BeforeValidator(_by_voice, json_schema_input_type=str | list[str] | dict[Literal[Voice, "default"], Any]),
]


def wordings(say: Say | None, voice: Voice) -> list[str]:
    return (say.get(voice) or say.get("default", [])) if say else []


def slots(line: str) -> set[str]:
    return {match[2].lower() for match in _SLOT.finditer(line) if match[2]}


def fill(line: str, words: Mapping[str, str]) -> str:
    """Put a persona's words into a line's {slots}. {{this}} gives literal braces."""

    def word(match: re.Match[str]) -> str:
        if match[1]:
            return f"{{{match[1]}}}"
        text = words[match[2].lower()]
        return text[0].upper() + text[1:] if match[2][0].isupper() else text

    return _SLOT.sub(word, line)


def literal(text: str) -> str:
    """The line that `fill` turns back into exactly this text."""
    return re.sub(r"\{(\w+)\}", r"{{\1}}", text)


@cache
def stock() -> dict[str, Any]:
    """Everyday answers in each voice, so that no script has to write them out."""
    loaded: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("stock.yaml").read_text("utf-8"))
    return loaded
