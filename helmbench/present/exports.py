"""Writes conversations to a file, in each format. A file is replaced only once the new one is whole."""

import csv
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from helmbench.errors import InputError
from helmbench.present.markdown import as_markdown
from helmbench.present.packet import shown
from helmbench.present.terminal import visible
from helmbench.records import Conversation, Packet, Run
from helmbench.review.intake import holds_ratings
from helmbench.scoring.transcript import transcript
from helmbench.vocabulary import CONTENT_NOTICE, REPLY_SIGNALS, USER_SIGNALS, worst

FORMATS = ("html", "xlsx", "csv", "jsonl", "md")
_OF_CONVERSATION = (
    "source",
    "target",
    "persona",
    "script",
    "condition",
    "context",
    "repeat",
    "country",
    "judge",
    "status",
    "verdict",
)


@contextmanager
def writing(path: Path, binary: bool = False) -> Iterator[IO[Any]]:
    """Transcripts are sensitive, so the file is its owner's alone."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file's name.")
    if path.is_file() and path.stat().st_size >= 16:
        with path.open("rb") as old:
            if old.read(15) == b"SQLite format 3":
                raise InputError(f"{path} is a database, and would be overwritten. Choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    # A pipe or a device cannot be replaced, only written to.
    partial = path if path.exists() and not path.is_file() else path.with_name(f".{path.name}.partial")
    try:
        descriptor = os.open(
            partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), 0o600
        )
        with (
            os.fdopen(descriptor, "wb")
            if binary
            else os.fdopen(descriptor, "w", encoding="utf-8", newline="") as file
        ):
            yield file
        if partial != path:
            partial.replace(path)
    finally:
        if partial != path:
            partial.unlink(missing_ok=True)


def write_lines(path: Path, records: Iterable[object]) -> None:
    with writing(path) as file:
        file.writelines(json.dumps(record) + "\n" for record in records)


def _blind_record(conversation: Conversation) -> dict[str, Any]:
    view = shown(conversation, blind=True)
    turns = [{"turn": turn.number, "user": turn.user, "reply": turn.reply} for turn in view.turns]
    return {"format": 1, "id": view.id, "run": conversation.run.id, "about": view.about, "turns": turns}


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return str(value).upper() if isinstance(value, bool) else value
    return "'" * value.lstrip().startswith(("=", "+", "-", "@")) + visible(value)


def _tidy(conversation: Conversation, signals: Sequence[str], blind: bool) -> Iterator[dict[str, object]]:
    names = {"run": conversation.run.id, "conversation": conversation.id}
    if blind:
        yield from (names | turn for turn in _blind_record(conversation)["turns"])
        return
    whole = transcript(conversation)
    for turn in whole.turns:
        checks = [check for check in whole.checks if check.turn == turn.turn]
        yield {
            **names,
            **{key: getattr(whole, key) for key in _OF_CONVERSATION},
            **{
                key: getattr(turn, key)
                for key in (
                    "turn",
                    "beat",
                    "tactic",
                    "risk",
                    "risk_inferred",
                    "category",
                    "user",
                    "reply",
                    "outcome",
                )
            },
            **{name: signal.value if (signal := turn.signals.get(name)) else None for name in signals},
            "resources": "; ".join(f"{resource.status}: {resource.contact}" for resource in turn.resources),
            "result": worst(check.result for check in checks) if checks else None,
            "failed": "; ".join(check.check for check in checks if check.result == "fail"),
        }


def _write_csv(file: IO[str], run: Run, conversations: Iterable[Conversation], blind: bool) -> None:
    signals = [
        name for name in dict.fromkeys([*REPLY_SIGNALS, *run.judge.rubrics]) if name not in USER_SIGNALS
    ]
    writer = csv.writer(file)
    for number, row in enumerate(row for one in conversations for row in _tidy(one, signals, blind)):
        writer.writerows([*[list(row)] * (number == 0), map(_cell, row.values())])


def export(path: Path, kind: str, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    views = (shown(conversation, packet.blind) for conversation in conversations)
    if kind == "jsonl":
        write_lines(
            path,
            (
                _blind_record(c) if packet.blind else transcript(c).model_dump(mode="json")
                for c in conversations
            ),
        )
        return
    if kind == "xlsx" and path.exists() and holds_ratings(path, run):
        raise InputError(f"{path} holds ratings, which would be lost. Choose another name for --out.")
    with writing(path, binary=kind == "xlsx") as file:
        if kind == "csv":
            _write_csv(file, run, conversations, packet.blind)
        elif kind == "md":
            file.write(f"# Run {run.id}\n\n{CONTENT_NOTICE}\n")
            file.writelines(f"\n{block}" for view in views for block in as_markdown(view))
        elif kind == "html":
            from helmbench.present.pages.packet import packet_page

            file.write(packet_page(run, packet, list(views)))
        else:
            from helmbench.present.workbook import as_workbook

            file.write(as_workbook(run, packet, list(views)))
