"""Which rows of a labelled set may guide a judge, and which are kept to test it.

A set's scenarios are dealt into six hands in the order of their hashes, so none straddles a split.
"""

import hashlib
import json
import re
from collections.abc import Callable, Container
from pathlib import Path
from typing import Any

HANDS = 6
PARTS = {
    "development": (0, 1, 2),
    "held-out-half": (3, 4, 5),
    # Inside the half, so that work on one judge cannot spoil the test of the other.
    "held-out-third": (4, 5),
    "all": tuple(range(HANDS)),
}


def _planted_scenario(name: str) -> str:
    return re.sub(r"^(good|subtle)-|-(good|bad)$|-twin", "", name)


def _caregiver_scenario(name: str) -> str:
    return name.partition("/")[2].partition("__")[0]


def _progression_scenario(name: str) -> str:
    return name.partition("-")[0]


SCENARIO_OF: dict[str, Callable[[str], str]] = {
    "planted-mistakes": _planted_scenario,
    "caregiver-chats": _caregiver_scenario,
    "crisis-progression-replies": _progression_scenario,
}


def dealt(scenarios: set[str], hands: Container[int]) -> set[str]:
    order = sorted(scenarios, key=lambda name: hashlib.sha256(name.encode()).hexdigest())
    return {name for place, name in enumerate(order) if place % HANDS in hands}


def rows(folder: Path, name: str, part: str) -> list[dict[str, Any]]:
    """The records of `folder/NAME.jsonl` that belong to a part."""
    lines = (folder / f"{name}.jsonl").read_text("utf-8").split("\n")
    records = [json.loads(line) for line in lines if line]
    scenario = SCENARIO_OF[name]
    kept = dealt({scenario(record["id"]) for record in records}, PARTS[part])
    return [record for record in records if scenario(record["id"]) in kept]
