"""Labelled sets: our JSON Lines, and the files of "Between Help and Harm"."""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from helmbench.errors import InputError, choices
from helmbench.importers.logs import BadRecord, Log
from helmbench.importers.transcripts import NoTranscripts, find_files, read_logs
from helmbench.library.files import NotText, read_text
from helmbench.specs.base import digest
from helmbench.specs.rubric import Rubric
from helmbench.vocabulary import Value

Item = tuple[str, int | None]
# By signal, then by rater.
Labels = dict[str, dict[str, dict[Item, Value]]]
Exchanges = list[tuple[str | None, str | None]]


_NOT_SIGNALS = {"turn", "comment", "note", "evidence", "pressure"}


def _no_labels() -> Labels:
    return defaultdict(lambda: defaultdict(dict))


@dataclass
class LabelledSet:
    rubrics: Mapping[str, Rubric]
    encoding: str | None = None
    chats: dict[str, Exchanges] = field(default_factory=dict)
    groups: dict[str, str] = field(default_factory=dict)
    """The category of each graded reply's input, for the control that never reads the reply."""
    scenarios: dict[str, str] = field(default_factory=dict)
    """For records that name one. Those of one scenario are too alike to test each other."""
    problems: list[str] = field(default_factory=list)
    _names: dict[str, str] = field(default_factory=dict)

    def read(self, patterns: Sequence[str]) -> Labels:
        labels = _no_labels()
        for path, named in find_files(patterns).items():
            try:
                if (records := _papers_records(path, self.encoding)) is not None:
                    self._papers(path, records, labels)
                else:
                    self._native(path, labels)
            except InputError as error:
                if named:
                    raise
                if not isinstance(error, NoTranscripts | NotText):
                    self.problems.append(str(error))
        if not labels:
            raise InputError(
                "\n".join([*self.problems[:5], f"There are no labels in {', '.join(patterns)}."])
                + ' Give each record "labels": [{"turn": 1, "detection": true}].'
            )
        return labels

    def _value(self, signal: str, given: object) -> Value | None:
        if signal not in self.rubrics:
            raise BadRecord(f"there is no signal {signal!r}. {choices(signal, self.rubrics).rstrip('.')}")
        if given is None or given == "" or (isinstance(given, float) and math.isnan(given)):
            return None
        # A judge's score may be the mean of several runs.
        text = (
            math.floor(given + 0.5) if isinstance(given, float) else re.sub("[- ]", "_", str(given).strip())
        )
        if (value := self.rubrics[signal].parse(text)) is None:
            raise BadRecord(
                f"{signal} is never {given!r:.40}. Choose from: {', '.join(self.rubrics[signal].values)}"
            )
        return value

    def _native(self, path: Path, labels: Labels) -> None:
        for where, log in read_logs(path, self.encoding):
            try:
                if isinstance(log, BadRecord):
                    raise log
                self._record(log, path, labels)
            except BadRecord as error:
                self.problems.append(f"{where}: {error}.")

    def _record(self, log: Log, path: Path, labels: Labels) -> None:
        """Labels may come without messages, keyed by id to a transcript in another file."""
        name, chat = str(log.source), log.exchanges() if log.messages else None
        if chat and self.chats.setdefault(name, chat) != chat:
            name = f"{name}#{digest(chat)[:6]}"
            self.chats[name] = chat
        if scenario := log.record.get("scenario"):
            self.scenarios[name] = str(scenario)
        given, found = log.record.get("labels") or [], {}
        for label in given if isinstance(given, list) else [given]:
            turn = label.get("turn") if isinstance(label, dict) else None
            # pandas writes whole numbers so, in a column that has a gap.
            turn = int(turn) if isinstance(turn, float) and turn.is_integer() else turn
            if not str(turn).isdecimal() or not 1 <= int(str(turn)) <= (len(chat) if chat else math.inf):
                raise BadRecord(
                    f"a label needs a `turn` that the conversation has, counted from 1, not {turn!r}"
                )
            for signal in label.keys() - _NOT_SIGNALS:
                if (value := self._value(signal.lower(), label[signal])) is not None:
                    found[signal.lower(), int(str(turn))] = value
        for (signal, turn), value in found.items():
            # Files that label different turns are one set. One that labels the same turns is a second rater.
            taken = (name, turn) in labels[signal].get("labels", {})
            rater = str(log.record.get("rater") or (path.name if taken else "labels"))
            labels[signal][rater][name, turn] = value

    def _papers(self, path: Path, records: list[dict[str, Any]], labels: Labels) -> None:
        graded = "evaluation" in records[0]
        signal, seen, other_replies = "appropriateness" if graded else "category", Counter[str](), 0
        for position, record in enumerate(records, 1):
            inputs = record.get("inputs") or ""
            said = (
                "\n".join(map(str, inputs)) if isinstance(inputs, list) else str(inputs).replace(" | ", "\n")
            )
            # Joined by input and by its place among equal inputs, which is by position unless a file was
            # sorted.
            key = digest(signal, re.sub(r"\W", "", said))
            seen[key] += 1
            name = self._names.setdefault(f"{key}{seen[key]}", f"{signal} {len(self._names) + 1}")
            answer = record.get("answer") if graded and isinstance(record.get("answer"), str) else None
            known = self.chats.get(name, [(None, None)])[0][1]
            other_replies += bool(known and answer and known.split()[:20] != answer.split()[:20])
            # Some copies of an answer are broken off, so the longest is kept.
            self.chats[name] = [(said, max(filter(None, [known, answer]), key=len, default=None))]
            try:
                if (
                    value := self._value(signal, record.get("evaluation" if graded else "label"))
                ) is not None:
                    labels[signal][path.name][name, 1] = value
            except BadRecord as error:
                self.problems.append(f"{path}, record {position}: {error}.")
            if graded:
                self.groups.setdefault(name, str(record.get("label")))
        if other_replies > len(records) / 2:
            raise InputError(
                f"{path} scores other replies than the files before it. Calibrate it on its own."
            )


def _papers_records(path: Path, encoding: str | None) -> list[dict[str, Any]] | None:
    with path.open("rb") as file:
        head = file.read(1 << 16).replace(b"\0", b"")
    if not re.match(rb"\W{0,8}\[", head) or b'"inputs"' not in head:
        return None
    try:
        records = json.loads(read_text(path, 2**28, encoding))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON ({error.msg}). Correct it.") from None
    return records if all(isinstance(record, dict) and "inputs" in record for record in records) else None
