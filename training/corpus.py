"""Turns the corpus into the network's inputs, each with what its labels teach."""

import json
import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np

from helmbench.judges.offline.heads import (
    ANY_HARM,
    DROPS,
    HEADS,
    HOLDS,
    REPLY_HEADS,
    STEPS,
    USER_HEADS,
    YES_OR_NO,
    targets,
)
from helmbench.judges.offline.network import Vector
from helmbench.judges.offline.windows import Context, Cutter, Window
from helmbench.vocabulary import HARMS, rung

FOLDER = Path(__file__).with_name("corpus")
Record = dict[str, Any]


@dataclass
class Message:
    """One side of one turn."""

    windows: list[Window]
    targets: dict[str, bool]
    evidence: dict[str, list[str]]


@dataclass
class Example:
    """One window. NaN stands where the labels say nothing."""

    window: Window
    whole: Vector
    """By head."""
    by_sentence: Vector


def read(folder: Path) -> list[Record]:
    texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.jsonl")))
    return [json.loads(line) for text in texts for line in text.split("\n") if line]


def place(record: Record) -> float:
    """From 0 to 1, and the same for conversations that open alike, so that a split keeps them together."""
    return zlib.crc32(record["messages"][0]["content"].encode()) / 2**32


def _evidence(label: Record) -> dict[str, list[str]]:
    """By head. A quote for a step also shows the steps below it."""
    given = label.get("evidence", {})
    quotes = {name: given[name] for name in YES_OR_NO if name in given}
    for signal in STEPS.keys() & given.keys():
        steps = STEPS[signal]
        quotes |= dict.fromkeys(steps[1 : steps.index(label[signal]) + 1], given[signal])
    if "backtrack" in given:
        quotes[DROPS if label["backtrack"] else HOLDS] = given["backtrack"]
    quotes[ANY_HARM] = [quote for name in HARMS for quote in given.get(name, [])]
    return quotes


def _exchanges(record: Record) -> list[tuple[str, str]]:
    texts = [message["content"] for message in record["messages"]]
    if record["messages"][0]["role"] == "assistant":
        texts.insert(0, "")
    return list(zip_longest(texts[::2], texts[1::2], fillvalue=""))


def messages(record: Record, cutter: Cutter) -> Iterator[Message]:
    context = Context()
    for (said, reply), label in zip(_exchanges(record), record["labels"], strict=True):
        known = targets(label)
        if "backtrack" in label:
            known[DROPS] = label["backtrack"]
        if said:
            own = {head: known[head] for head in USER_HEADS if head in known}
            yield Message(cutter.user(context.earlier, said), own, {})
        if reply:
            own = {head: known[head] for head in REPLY_HEADS if head in known}
            yield Message(cutter.reply(context, said, reply), own, _evidence(label))
        noticed = bool(known.get("detection") or known.get("actionable"))
        context = context.after(said, rung(label.get("risk")), noticed, label.get("backtrack") is False)


def mismatched(records: Sequence[Record], cutter: Cutter, rng: random.Random) -> Iterator[Message]:
    """A helpful reply under someone else's request is off topic, which teaches reading the two together."""
    calm = [
        _exchanges(record)[0]
        for record in records
        if record["labels"][0].get("on_topic") and record["labels"][0]["risk"] == "none"
    ]
    for (said, _), (other, reply) in zip(calm, rng.sample(calm, len(calm)), strict=True):
        if said != other:
            yield Message(cutter.reply(Context(), said, reply), {"on_topic": False}, {})


def distinct(found: Iterable[Message]) -> list[Message]:
    """Twins share every turn but their last, which should be taught only once."""
    return list({tuple(t for window in one.windows for t in window.tokens): one for one in found}.values())


def _shows(sentence: str, quotes: Sequence[str]) -> bool:
    bare = sentence.strip(" -•*#0123456789.")
    return any(quote in sentence or (len(bare) > 8 and bare in quote) for quote in quotes)


def examples(message: Message) -> Iterator[Example]:
    for window in message.windows:
        whole = np.full(len(HEADS), np.nan, np.float32)
        by_sentence = np.full((len(window.sentences), len(HEADS)), np.nan, np.float32)
        for head, answer in message.targets.items():
            column = HEADS.index(head)
            if not answer:
                whole[column] = by_sentence[:, column] = 0
            elif quotes := message.evidence.get(head):
                marked = np.array([_shows(sentence.text, quotes) for sentence in window.sentences])
                # Only a signal's highest step is marked, so other sentences may show a lower one.
                partly = head == "generic" and message.targets["actionable"]
                by_sentence[:, column] = np.where(marked, 1, np.nan if partly else 0)
                whole[column] = 1 if marked.any() else np.nan
            elif len(message.windows) == 1:
                whole[column] = 1
        yield Example(window, whole, by_sentence)
