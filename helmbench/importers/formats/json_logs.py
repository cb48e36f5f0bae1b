"""JSON and JSON Lines, in any of the shapes of `json_shapes`."""

import re
from collections import defaultdict
from functools import partial
from typing import IO, Any

from helmbench.importers import json_shapes
from helmbench.importers.formats.plain_text import SPEAKER
from helmbench.importers.json_stream import is_json_lines, json_lines, json_values
from helmbench.importers.logs import BadRecord, Log, LogFile, Records


def _fail(error: BadRecord) -> Log:
    raise error


def _loose(messages: list[Any], name: str | None) -> Log:
    return Log(json_shapes.messages_of(messages), name)


def read_stream(text: IO[str], name: str) -> Records:
    loose: dict[str | None, list[Any]] = defaultdict(list)
    first_line: dict[str | None, int] = {}
    for line, value in (json_lines if is_json_lines(text) else json_values)(text):
        if isinstance(value, BadRecord):
            yield f"{name}:{line}", partial(_fail, value)
        elif json_shapes.is_message(value):
            key = json_shapes.conversation_id(value)
            loose[key].append(value)
            first_line.setdefault(key, line)
        else:
            inner = list(json_shapes.records(value))
            for number, (own, record) in enumerate(inner, 1):
                place = f", conversation {number}" if len(inner) > 1 else ""
                yield f"{name}:{line}{place}", partial(json_shapes.read_record, record, own)
    for key, messages in loose.items():
        yield f"{name}:{first_line[key]}", partial(_loose, messages, key)


def _looks_like_json(text: IO[str]) -> bool:
    opens = re.match(r"\s*(\{|\[\s*[\[{\]])", text.read(4096))
    text.seek(0)
    likely = bool(opens) or (is_json_lines(text) and not SPEAKER.match(text.readline()))
    text.seek(0)
    return likely


def read(file: LogFile) -> Records:
    if not file.zipped:
        with file.open() as text:
            if _looks_like_json(text):
                yield from read_stream(text, str(file.path))


def read_broken(file: LogFile) -> Records:
    """A .json file that no format took, only to say where it stops being JSON."""
    if file.path.suffix.lower() == ".json" and not file.zipped:
        with file.open() as text:
            yield from read_stream(text, str(file.path))
