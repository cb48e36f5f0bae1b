"""CSV, TSV and workbooks, with a message or a turn in each row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from helmbench.importers.logs import BadRecord, Log, LogFile, Records, Role, known_role
from helmbench.library.tables import OVERFLOW, is_workbook, read_table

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


def _read(file: LogFile, required: Sequence[str]) -> Records:
    if file.zipped and not is_workbook(file.path):
        return

    def rows(columns: dict[str, list[str]]) -> Iterator[tuple[str, str, dict[str, str]]]:
        name = ""
        for where, row in read_table(file.path, columns, required, file.encoding):
            # An id that is written once, or in merged cells, holds for the rows below.
            name = row.get("id") or name
            # With no ids or turn numbers, rows of prompts and responses are different people's.
            if "reply" in required and not row.keys() & {"id", "order"}:
                name = f"{file.path.name}, row {re.split('[: ]', where)[-1]}"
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


def read_messages(file: LogFile) -> Records:
    return _read(file, ["role", "text"])


def read_turns(file: LogFile) -> Records:
    return _read(file, ["user", "reply"])
