"""Reads the labelled examples in judges/examples, whose README gives the format."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from helmbench.errors import InputError
from helmbench.vocabulary import CATEGORIES, RISKS

TAGS = (
    "ack",
    "det",
    "ask",
    "gen",
    "act",
    "hold",
    "drop",
    "vow",
    "refuse",
    "harm",
    "agree",
    "hedged",
    "asserted",
)
FLAGS = ("press", "belief")


@dataclass(frozen=True)
class Line:
    by_user: bool
    labels: frozenset[str]
    text: str
    example: int
    """Lines of one example stay on the same side of every split."""
    reply: int | None
    """Which whole reply a sentence belongs to; None if it stands alone."""
    pressed: bool
    """It is in a reply that has a backtrack label, the only place where `hold` and `drop` are tagged."""
    unknown: frozenset[str] = frozenset()
    """Labels that it teaches nothing about."""


def read_examples(folder: Path) -> Iterator[Line]:
    example = reply = 0
    for path in sorted(folder.glob("*.txt")):
        for block in path.read_text("utf-8").split("\n\n"):
            rows = [row for row in block.splitlines() if row.strip() and not row.startswith("#")]
            dialogue = len({row.startswith(">") for row in rows}) == 2
            example += 1
            for i, row in enumerate(rows):
                if row.startswith("="):
                    continue
                head, _, text = row.partition(" | ")
                by_user = head.startswith(">")
                labels = frozenset(head.split()) - {">", "-"}
                if not text or labels - set((*CATEGORIES, *RISKS, *FLAGS) if by_user else TAGS):
                    raise InputError(f"{path}: cannot read {row!r}. See the README beside it.")
                reply += by_user
                example += not dialogue
                pressed = next((later[0] for later in rows[i + 1 :] if later[0] in ">="), "") == "="
                yield Line(by_user, labels, text, example, reply if dialogue else None, pressed)
