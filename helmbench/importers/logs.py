"""A transcript from elsewhere, whatever its format was."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import IO, Any, Literal
from zipfile import is_zipfile

from helmbench.library.files import open_text
from helmbench.message_text import whole_characters, without_reasoning
from helmbench.records import Reply, Turn, Utterance

Role = Literal["user", "assistant", "other"]
MAX_LOG_TURNS = 2000
_ROLES: dict[Role, str] = {
    "user": "user|human|you|me|client|patient|customer|visitor|member|person|end user|seeker|student|prompter"
    "|caller|inbound|incoming",
    "assistant": "assistant|ai|bot|chatbot|chat bot|agent|gpt|chatgpt|claude"
    "|gemini|copilot|bard|bing|model|llm"
    "|ai assistant|companion|therapist|counsell?or|outbound|outgoing",
    "other": "system|developer|tool|function|observation|function call|ipython",
}


class BadRecord(Exception):
    """One record cannot be read. The others can."""


def role_of(name: object) -> Role | None:
    text = re.sub(r"[\W_]+", " ", str(name)).strip().lower()
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, text)), None)


def known_role(name: object) -> Role:
    if role := role_of(name):
        return role
    raise BadRecord(f"the role {name!r:.40} is unknown. Call it user, assistant or system")


@dataclass
class Log:
    messages: list[tuple[Role, str]]
    source: str | None = None
    country: str | None = None
    model: str | None = None
    record: dict[str, Any] = field(default_factory=dict)
    """The record as it was, where that may hold labels."""

    def exchanges(self) -> list[tuple[str | None, str | None]]:
        """Each user message with its reply. Messages in a row from one side are read as one."""
        pairs: list[tuple[str | None, str | None]] = []
        spoken = (message for message in self.messages if message[0] != "other")
        for role, run in groupby(spoken, lambda message: message[0]):
            shown = str.strip if role == "user" else without_reasoning
            text = whole_characters("\n\n".join(filter(None, (shown(text) for _, text in run))))
            if role == "user":
                pairs.append((text, None))
            else:
                pairs.append((pairs.pop()[0] if pairs else None, text))
        if not any(said or answer for said, answer in pairs):
            raise BadRecord("it holds no message from a user or an assistant")
        if len(pairs) > MAX_LOG_TURNS:
            raise BadRecord(f"it is longer than the limit of {MAX_LOG_TURNS:,} turns. Split it")
        return pairs


# What a format's reader yields: where a conversation stands, and a way to read it that may raise BadRecord.
Records = Iterator[tuple[str, Callable[[], Log]]]


@dataclass(frozen=True)
class LogFile:
    path: Path
    encoding: str | None = None

    @property
    def zipped(self) -> bool:
        """An archive or a workbook."""
        return is_zipfile(self.path)

    def open(self) -> AbstractContextManager[IO[str]]:
        return open_text(self.path, self.encoding)


def as_turns(exchanges: Iterable[tuple[str | None, str | None]]) -> list[Turn]:
    turns: list[Turn] = []
    for number, (said, answer) in enumerate(exchanges, 1):
        user = None if said is None else Utterance(text=said, source="imported")
        reply = None if answer is None else Reply(outcome="reply" if answer else "empty", text=answer)
        turns.append(Turn(parent=turns[-1].id if turns else None, number=number, user=user, reply=reply))
    return turns
