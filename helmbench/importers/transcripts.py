"""Finds transcript files, tells their format from their content, and streams their conversations."""

import glob
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, is_zipfile

from helmbench.errors import InputError
from helmbench.importers import json_shapes
from helmbench.importers.json_stream import is_json_lines, json_lines, json_values
from helmbench.importers.logs import BadRecord, Log, Role, known_role, role_of
from helmbench.library.tables import OVERFLOW, is_workbook, read_table
from helmbench.library.text import decode, open_binary

# Where a conversation stands in its file, and a way to read it that may raise BadRecord.
Found = Iterator[tuple[str, Callable[[], Log]]]

_NOUNS = ("conversation", "session", "chat", "thread", "dialogue", "dialog", "conv", "convo", "transcript")
_COLUMNS = {
    "id": [
        *(f"{noun}{end}" for end in (" id", "id", " no", " number", "") for noun in _NOUNS),
        "user id",
        "id",
    ],
    "role": ["role", "speaker", "sender", "author", "from", "who", "sender type", "author role", "direction"],
    "text": [
        "text",
        "content",
        "message",
        "message text",
        "message content",
        "body",
        "utterance",
        "value",
        "msg",
    ],
    "user": ["user", "user message", "prompt", "question", "input", "human"],
    "reply": ["reply", "assistant", "response", "bot response", "answer", "output", "bot"],
    "order": ["turn", "turn number", "message index", "index", "order", "sequence", "seq"],
    "country": ["country", "country code"],
}
_USUAL = ("user", "assistant")
_SPEAKER = re.compile(
    r"(?:\[[\d\s:/.,apmTZ-]{4,30}\] ?|\d\d?:\d\d(?::\d\d)? )?[*#_ ]{0,4}"
    r"([A-Za-z][A-Za-z ]{0,14}?)(?: said)?(?: \([\d: apm]+\))?[*_ ]{0,3}[:：](?:\*\*|__)?",
    re.I,
)


class NoTranscripts(InputError):
    pass


def _fail(error: BadRecord) -> Log:
    raise error


def _loose(messages: list[Any], name: str | None) -> Log:
    return Log(json_shapes.messages_of(messages), name)


def _json(text: IO[str], name: str) -> Found:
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


def _from_rows(name: str, rows: list[tuple[str, dict[str, str]]]) -> Log:
    if all(row.get("order", "").isdecimal() for _, row in rows):
        rows.sort(key=lambda pair: int(pair[1]["order"]))
    messages: list[tuple[Role, str]] = []
    for where, row in rows:
        try:
            if OVERFLOW in row:
                raise BadRecord("it has more cells than the header. Put quotes around its text")
            if "role" in row and "text" in row:
                messages.append((known_role(row["role"]), row["text"]))
            else:
                messages += [("user", row["user"]), ("assistant", row["reply"])]
        except BadRecord as error:
            raise BadRecord(f"in the row at {where}, {error}") from None
    return Log(messages, name or None, next((row["country"] for _, row in rows if row.get("country")), None))


def _table(path: Path, required: Sequence[str]) -> Found:
    def rows(columns: dict[str, list[str]]) -> Iterator[tuple[str, str, dict[str, str]]]:
        name = ""
        for where, row in read_table(path, columns, required):
            # An id that is written once, or in merged cells, holds for the rows below.
            name = row.get("id") or name
            # With no ids or turn numbers, rows of prompts and responses are different people's.
            if "reply" in required and not row.keys() & {"id", "order"}:
                name = f"{path.name}, row {re.split('[: ]', where)[-1]}"
            yield name, where, row

    # Conversations may be interleaved, so a first pass counts each one's rows.
    columns = _COLUMNS
    left = Counter(name for name, _, _ in rows(columns))
    if "role" in required and len(left) == left.total() > 1:
        # No two rows share an id, so it numbers the messages.
        columns = _COLUMNS | {"id": []}
        left = Counter({"": left.total()})
    gathered = defaultdict(list)
    for name, where, row in rows(columns) if left else ():
        gathered[name].append((where, row))
        if len(gathered[name]) == left[name]:
            yield gathered[name][0][0], partial(_from_rows, name, gathered.pop(name))


def _plain(text: IO[str], name: str) -> Found:
    lines = text.read().split("\n")
    starts = [match if (match := _SPEAKER.match(line)) and role_of(match[1]) else None for line in lines]
    found = Counter(start[1].lower() for start in starts if start)
    # Each side has one name, so that "Model:" in a header or "You:" in a sample dialogue starts no turn.
    names = {known_role(name): name for name in sorted(found, key=lambda name: (name in _USUAL, found[name]))}
    messages: list[tuple[Role, list[str]]] = []
    for line, start in zip(lines, starts, strict=True):
        if start and names[role := known_role(start[1])] == start[1].lower() and role != "other":
            messages.append((role, [line[start.end() :]]))
        elif messages:
            messages[-1][1].append(line)
    if messages:
        said = [
            (role, re.sub(r"\[CONVERSATION ENDED[^\]]*\]\s*$", "", "\n".join(text)))
            for role, text in messages
        ]
        yield f"{name}:1", lambda: Log(said)


def _archive(path: Path) -> Found:
    try:
        with ZipFile(path) as archive:
            for name in sorted(archive.namelist()):
                if re.fullmatch(r"(?:.*/)?conversations(?:-\d+)?\.json", name):
                    with archive.open(name) as member:
                        yield from _json(decode(member, name), f"{path}/{name}")
    except (BadZipFile, EOFError, RuntimeError) as error:
        raise InputError(f"{path} cannot be unpacked ({error}). Unzip it, or download it again.") from None


def _attempts(path: Path) -> Iterator[Found]:
    if is_zipfile(path) and not is_workbook(path):
        yield _archive(path)
        return
    if not is_workbook(path):
        with open_binary(path) as binary:
            text = decode(binary, str(path))
            opens = re.match(r"\s*(\{|\[\s*[\[{\]])", text.read(4096))
            text.seek(0)
            if opens or (is_json_lines(text) and not _SPEAKER.match(text.readline())):
                text.seek(0)
                yield _json(text, str(path))
                return
    yield _table(path, ["role", "text"])
    yield _table(path, ["user", "reply"])
    if not is_workbook(path):
        with open_binary(path) as binary:
            yield _plain(decode(binary, str(path)), str(path))
        if path.suffix.lower() == ".json":
            # Only to say where it stops being JSON.
            with open_binary(path) as binary:
                yield _json(decode(binary, str(path)), str(path))


def read_logs(path: Path) -> Iterator[tuple[str, Log | BadRecord]]:
    """Each conversation of a file with its place, or why it cannot be read."""
    found = False
    for attempt in _attempts(path):
        for where, read in attempt:
            found = True
            try:
                log = read()
                log.source = path.name if log.source is None else log.source
                yield where, log
            except BadRecord as error:
                yield where, error
        if found:
            return
    raise NoTranscripts(
        f"{path} holds no transcript. It takes JSON messages, a table with role and text columns, "
        "or lines that start with User: and Assistant:."
    )


def find_files(patterns: Sequence[str]) -> dict[Path, bool]:
    """Each file once, and whether it was named itself rather than found in a folder."""
    files: dict[Path, bool] = {}
    for pattern in patterns:
        # The shell does not expand patterns on Windows, or inside quotes.
        matches = [pattern] if Path(pattern).exists() else sorted(glob.glob(pattern, recursive=True))  # noqa: PTH207
        if not matches:
            raise InputError(f"There is no file {pattern}. Check the path.")
        for path in map(Path, matches):
            if not path.is_dir():
                files[path] = True
                continue
            for inner in sorted(path.rglob("*")):
                if inner.is_file() and not any(part[0] in ".~" for part in inner.relative_to(path).parts):
                    files.setdefault(inner, False)
    return files
