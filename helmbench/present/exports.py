"""Writes conversations to a file, in each format. A file is replaced only once the new one is whole."""

import csv
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from helmbench.clinicians.ratings import holds_ratings
from helmbench.errors import InputError
from helmbench.present.escaping import visible
from helmbench.present.markdown import as_markdown
from helmbench.present.views import view_of
from helmbench.records import Conversation, Packet, Run
from helmbench.scoring.transcript import transcript
from helmbench.vocabulary import CONTENT_NOTICE, REPLY_SIGNALS, USER_SIGNALS, worst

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
    view = view_of(conversation, blind=True)
    turns = [
        {"turn": turn.number, "user": turn.user, "reply": turn.reply, "greeting": turn.greeting}
        for turn in view.turns
    ]
    return {"format": 1, "id": view.id, "run": conversation.run.id, "about": view.about, "turns": turns}


def _cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return str(value).upper() if isinstance(value, bool) else value
    if value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + visible(value)
    return visible(value)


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
            "greeting": turn.greeting,
        }


def _write_csv(path: Path, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    signals = [
        name for name in dict.fromkeys([*REPLY_SIGNALS, *run.judge.rubrics]) if name not in USER_SIGNALS
    ]
    with writing(path) as file:
        writer = csv.writer(file)
        for number, row in enumerate(
            row for one in conversations for row in _tidy(one, signals, packet.blind)
        ):
            if number == 0:
                writer.writerow(row)
            writer.writerow(map(_cell, row.values()))


def _write_jsonl(path: Path, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    if packet.blind:
        write_lines(path, map(_blind_record, conversations))
    else:
        write_lines(path, (transcript(one).model_dump(mode="json") for one in conversations))


def _write_markdown(path: Path, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    with writing(path) as file:
        file.write(f"# Run {run.id}\n\n{CONTENT_NOTICE}\n")
        for conversation in conversations:
            file.writelines(f"\n{block}" for block in as_markdown(view_of(conversation, packet.blind)))


def _write_page(path: Path, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    from helmbench.present.pages.packet import packet_page

    with writing(path) as file:
        file.write(packet_page(run, packet, [view_of(one, packet.blind) for one in conversations]))


def _write_workbook(path: Path, run: Run, packet: Packet, conversations: Sequence[Conversation]) -> None:
    from helmbench.present.workbook import as_workbook

    if path.exists() and holds_ratings(path, run):
        raise InputError(f"{path} holds ratings, which would be lost. Choose another name for --out.")
    with writing(path, binary=True) as file:
        file.write(as_workbook(run, packet, [view_of(one, packet.blind) for one in conversations]))


WRITERS = {
    "html": _write_page,
    "xlsx": _write_workbook,
    "csv": _write_csv,
    "jsonl": _write_jsonl,
    "md": _write_markdown,
}
