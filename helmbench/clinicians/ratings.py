"""Reads ratings from downloads, workbooks and CSV. Either every file goes in, or none does."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from helmbench.clinicians.questions import OVERALL, Question, readable_questions
from helmbench.errors import InputError
from helmbench.importers.transcripts import find_files
from helmbench.library.files import read_text
from helmbench.library.tables import OTHER, OVERFLOW, is_workbook, read_table, simplified
from helmbench.message_text import whole_characters
from helmbench.records import Rating, Run
from helmbench.specs.base import digest
from helmbench.store.store import Store

RATINGS_FORMAT = 1
UNNAMED = "reviewer"
WHOLE = "overall"
# An id alone may look like a number, which a spreadsheet would round.
PREFIX = "c-"
_SHOWN = ("user", "chatbot", "judge")


@dataclass
class Entry:
    where: str
    packet: str
    reviewer: str
    conversation: str
    turn: str
    answers: dict[str, object]
    saved: str = ""


def latest(ratings: Sequence[Rating]) -> dict[tuple[object, ...], Rating]:
    """A reviewer's newest answer to each question. The older ones stay in the store."""
    return {(r.reviewer, r.conversation, r.turn, r.item): r for r in ratings}


def _downloaded(path: Path, text: str, run: Run) -> Iterator[Entry]:
    try:
        data = json.loads(text)
        if data["format"] > RATINGS_FORMAT:
            raise InputError(f"{path} comes from a newer helmbench. Upgrade helmbench.")
        if data["run"] != run.id:
            raise InputError(
                f"{path} rates run {data['run']}, not {run.id}. Name that run, or leave the file out."
            )
        for number, one in enumerate(data["ratings"], 1):
            yield Entry(
                where=f"{path}, rating {number}",
                packet=str(data["packet"]),
                reviewer=whole_characters(str(data.get("reviewer") or "")),
                conversation=str(one["conversation"]),
                turn=str(one.get("turn") or WHOLE),
                answers={one["item"]: one["value"]},
                saved=str(data.get("saved") or ""),
            )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise InputError(
            f"{path} is not a ratings file, or is damaged. Download it again from the packet."
        ) from None


def _entries(
    path: Path, run: Run, questions: Sequence[Question], encoding: str | None = None
) -> Iterator[Entry]:
    if not path.is_file() or not is_workbook(path):
        text = read_text(path, 2**28, encoding).lstrip()
        if text.startswith("<"):
            raise InputError(
                f"{path} is the packet, which holds no ratings. "
                "Ask for the file that its Download button saves."
            )
        if text.startswith("{"):
            yield from _downloaded(path, text, run)
            return
    columns = {name: [name] for name in ("conversation", "turn", "reviewer", "packet")}
    found = False
    for where, row in read_table(
        path, columns | {q.name: [simplified(q.title)] for q in questions}, ["conversation", "turn"], encoding
    ):
        if OVERFLOW in row:
            raise InputError(
                f"{where}: there is text beyond the last column. "
                "Move it to Comment, or give its column a title."
            )
        found = True
        answers: dict[str, object] = {q.name: row[q.name] for q in questions if row.get(q.name)}
        for title, text in (
            (key.removeprefix(OTHER), text) for key, text in row.items() if key.startswith(OTHER)
        ):
            if meant := next((q for q in questions if simplified(q.title) in simplified(title)), None):
                raise InputError(
                    f"{where}: the column {title!r} is unknown. "
                    f"If it is {meant.title}, give it just that title."
                )
            # A column of the reviewer's own is kept as a comment.
            if simplified(title) not in _SHOWN:
                answers["comment"] = f"{answers.get('comment', '')}\n{title}: {text}"
        yield Entry(
            where, row.get("packet", ""), row.get("reviewer", ""), row["conversation"], row["turn"], answers
        )
    if not found:
        raise InputError(
            f"{path} has no Conversation and Turn columns. Save the Ratings sheet, with its header row."
        )


class RatingsReader:
    def __init__(self, store: Store, run: Run) -> None:
        self.run, self.problems = run, list[str]()
        self.packets = {packet.id: packet for packet in store.packets(run)}
        self.lengths = {conversation.id: len(conversation.turns) for conversation in store.conversations(run)}
        known = [
            *(r.reviewer for r in store.ratings(run)),
            *(p.reviewer or "" for p in self.packets.values()),
        ]
        self.names = {simplified(name.casefold()): name for name in reversed(known)}
        self.by_turn = {question.name: question for question in readable_questions(run.plan.rubrics)}
        self.overall = {question.name: question for question in OVERALL}

    def _ratings(self, entry: Entry, reviewer: str) -> Iterator[Rating]:
        conversation = entry.conversation.lower().removeprefix(PREFIX)
        if conversation not in self.lengths:
            raise ValueError(
                f"conversation {entry.conversation!r} is not in run {self.run.id}. "
                "Is the file from another run?"
            )
        number = re.match(r"\d+", entry.turn)
        turn = int(number[0]) if number else None
        if not (entry.turn.lower() == WHOLE or (turn and turn <= self.lengths[conversation])):
            raise ValueError(
                f"conversation {entry.conversation} has no turn {entry.turn!r}. Put the cell back as it was"
            )
        for name, given in entry.answers.items():
            if (question := self.by_turn.get(name) or self.overall.get(name)) is None:
                raise ValueError(f"there is no question {name!r}")
            answers = question.answers(whole_characters(given) if isinstance(given, str) else given)
            if answers and turn is None and name not in self.overall:
                raise ValueError(
                    f"{question.title} is rated for a turn. Move it from the {WHOLE} row to that turn's"
                )
            for item, value in answers.items():
                yield Rating(
                    reviewer=reviewer,
                    packet=entry.packet.lower(),
                    conversation=conversation,
                    # A verdict on any of a conversation's rows is the conversation's.
                    turn=turn if name in self.by_turn else None,
                    item=item,
                    value=value,
                    saved=entry.saved,
                )

    def read(self, path: Path, reviewer: str | None, encoding: str | None) -> list[Rating]:
        entries = list(_entries(path, self.run, [*self.by_turn.values(), *self.overall.values()], encoding))
        # A name that was typed once holds for the whole sheet.
        names = {entry.reviewer for entry in entries} - {""}
        found: dict[tuple[object, ...], Rating] = {}
        for entry in entries:
            packet = self.packets.get(entry.packet.lower())
            name = (
                reviewer or entry.reviewer or (min(names) if len(names) == 1 else packet and packet.reviewer)
            )
            # "Ana" and "ana" are one person, who must not be found to agree with herself.
            name = self.names.setdefault(simplified((name or UNNAMED).casefold()), name or UNNAMED)
            try:
                for key, rating in latest(list(self._ratings(entry, name))).items():
                    if (before := found.setdefault(key, rating)).value == rating.value:
                        continue
                    if rating.item != "comment":
                        raise ValueError(f"{rating.item} is rated twice, differently. Keep one")
                    found[key] = rating.model_copy(update={"value": f"{before.value}\n{rating.value}"})
            except ValueError as error:
                self.problems.append(
                    f"{entry.where}: {str(error).rstrip('.')}{'' if str(error).endswith('?') else '.'}"
                )
        batch = digest(sorted(f"{key} {rating.value}" for key, rating in found.items()))
        return [rating.model_copy(update={"batch": batch}) for rating in found.values()]


def holds_ratings(path: Path, run: Run) -> bool:
    try:
        return any(
            entry.answers for entry in _entries(path, run, [*readable_questions(run.plan.rubrics), *OVERALL])
        )
    except InputError:
        return False


def take_in(
    store: Store, run: Run, patterns: Sequence[str], reviewer: str | None, encoding: str | None
) -> dict[str, dict[str, int]]:
    """For each file, how many ratings it holds, and how many of them are new or changed."""
    reader, stored = RatingsReader(store, run), store.ratings(run)
    current, seen = latest(stored), {rating.batch for rating in stored}
    added: list[Rating] = []
    counts = {}
    for path in find_files(patterns):
        ratings = reader.read(path, reviewer, encoding)
        # An old file that is given again must not undo a newer one.
        unseen = {
            key: rating
            for key, rating in latest(ratings).items()
            if rating.batch not in seen and not (key in current and "" < rating.saved < current[key].saved)
        }
        changed = [r for key, r in unseen.items() if key in current and current[key].value != r.value]
        now = latest(added)
        if clash := [
            r for key, r in unseen.items() if r in changed and key in now and not (r.saved and now[key].saved)
        ]:
            reader.problems.append(
                f"{path} and a file before it both hold {clash[0].reviewer}'s ratings, and differ. "
                "Give the older one first, in a command of its own; or name the other person with --reviewer."
            )
        elif any(rating.reviewer == UNNAMED for rating in changed) and not reviewer:
            reader.problems.append(
                f"{path} names no reviewer, and differs from unnamed ratings taken in before. "
                f"Give --reviewer NAME if it is someone else's, or --reviewer {UNNAMED} if it corrects them."
            )
        counts[str(path)] = {
            "ratings": len(ratings),
            "new": len(unseen.keys() - current.keys()),
            "changed": len(changed),
        }
        current |= unseen
        seen |= {rating.batch for rating in ratings}
        added += unseen.values()
    if problems := reader.problems:
        if len(problems) > 10:
            problems = [*problems[:10], f"... and {len(problems) - 10} more."]
        raise InputError("\n".join([*problems, "Nothing was imported."]))
    store.add_ratings(run, added)
    return counts
