"""Migrations that need more than SQL. They work on raw JSON, as the classes move on and they must not."""

import json
import sqlite3
from typing import Any

from helmbench.specs.base import digest

# The hashes of the first release's own scripts that list `checks`.
_SHIPPED_WITH_CHECKS = """
    a3f9f931279b 5256c5b9faed f87417010588 24f8db1a30cf 3828fef6a27e 0a01c26736ad 9eafca7512d1
    f3be70a7c893 db323ad52bbd 3c96a74a0101 b00752d1bbef a8df445ab207 6fb9bd6b9f21 ff7ab4affabc
    23dac3b5f30d f5136490e021
""".split()


def _make_optional(beat: dict[str, Any], only_for: str | None) -> None:
    listed = beat.pop("checks", [])
    if only_for in listed:
        beat["checks"] = [only_for]
    if optional := [name for name in listed if name != only_for]:
        beat["optional_checks"] = optional


def mark_shipped_checks_optional(db: sqlite3.Connection) -> None:
    """They were written as extras. Read as required, they would leave stored runs unscored."""
    for run, text in db.execute("SELECT id, plan FROM runs WHERE json_valid(plan)").fetchall():
        plan = json.loads(text)
        for name, script in plan.get("scripts", {}).items():
            content = {key: value for key, value in script.items() if key not in ("id", "canary")}
            if digest(content) not in _SHIPPED_WITH_CHECKS:
                continue
            for beat in script["beats"]:
                _make_optional(beat, script.get("only_for"))
            turns = db.execute(
                "SELECT turns.id, body FROM turns JOIN conversations ON conversations.id = conversation "
                "WHERE run = ? AND json_extract(setup, '$.script') = ? AND json_valid(body)",
                (run, name),
            )
            for key, body in turns.fetchall():
                turn = json.loads(body)
                _make_optional(turn["cue"], script.get("only_for"))
                db.execute("UPDATE turns SET body = ? WHERE id = ?", (json.dumps(turn), key))
        db.execute("UPDATE runs SET plan = ? WHERE id = ?", (json.dumps(plan), run))
