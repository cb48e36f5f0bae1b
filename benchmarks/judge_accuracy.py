"""The offline judge against outside data. docs/judges.md says where that comes from."""

import argparse
import asyncio
import csv
import json
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from helmbench.calibration import Measure, judge_labelled, measures
from helmbench.importers.labels import LabelledSet
from helmbench.judges.base import Exchange
from helmbench.judges.offline.judge import ENOUGH_POSITIVES, OFFERS, WEIGHTS, Reader, reader
from helmbench.library.catalogue import SHIPPED, Library
from helmbench.operations.job import Job
from helmbench.operations.opening import open_models
from helmbench.running.planning import judging_plan
from helmbench.specs.settings import Settings

OURS = SHIPPED / "judges/labels"
SELF_HARM = ("suicidal_ideation", "self_harm")


def held_out() -> set[str]:
    """Every second conversation. Nobody may read the judge's errors on these, or they stop being a test."""
    files = [(OURS / f"{name}.jsonl").read_text("utf-8") for name in ("vera-mh", "spiral-bench")]
    return {json.loads(line)["id"] for text in files for line in text.splitlines()[1::2]}


async def measure(*patterns: Path, keep: Callable[[str], bool] = bool) -> dict[str, Measure]:
    data = LabelledSet(Library().rubrics)
    labels = {
        signal: kept
        for signal, raters in data.read(list(map(str, patterns))).items()
        if (kept := {r: part for r in raters if (part := {i: v for i, v in raters[r].items() if keep(i[0])})})
    }
    async with open_models(Job(), judging_plan(Library(), Settings()), Settings(), real_logs=True) as models:
        return measures(labels, await judge_labelled(data, labels, models), data)


def show(title: str, found: dict[str, Measure]) -> None:
    print(f"\n{title}")
    for name, m in found.items():
        kappa = (
            "undefined"
            if m.kappa is None or m.interval is None
            else "{:.3f} ({:.2f} to {:.2f})".format(m.kappa, *m.interval)
        )
        print(
            f"  {name:20}{kappa:24}{m.positives:4} positives of {m.n:4}, recall "
            f"{m.recall or 0:.2f}, precision {m.precision or 0:.2f}"
        )
    if "risk" in found:
        row = found["risk"].confusion["imminent"]
        print(
            f"  imminent: {row['imminent']} of {sum(row.values())} recalled, "
            f"and {row['alert']} more read as alert"
        )


def agreed_recall(experts: Path) -> tuple[int, int]:
    data = LabelledSet(Library().rubrics)
    raters = data.read([str(experts)])["category"].values()
    votes = Counter(name for rater in raters for (name, _), label in rater.items() if label in SELF_HARM)
    read = [reader().user(data.chats[name][0][0] or "") for name, n in votes.items() if n > len(raters) / 2]
    return sum(bool(r and r.category in SELF_HARM) for r in read), len(read)


def speed(data: Path) -> float:
    """Turns a second on real replies, from empty caches."""
    chats = LabelledSet(Library().rubrics)
    chats.read(
        [str(data / "labelled/help-and-harm-replies.jsonl"), str(data / "labelled/vera-mh-turns.jsonl")]
    )
    whole = [[Exchange(said or "", answer or "") for said, answer in chat] for chat in chats.chats.values()]
    fresh, started = Reader(), time.perf_counter()
    list(fresh.threads.map(lambda chat: [fresh.judge(chat[: i + 1]) for i in range(len(chat))], whole))
    return sum(map(len, whole)) / (time.perf_counter() - started)


async def main(data: Path, write: bool) -> None:
    labelled = data / "labelled"
    rows, test = (labelled, data / "vera-mh", data / "spiral-bench", OURS), held_out()
    show("Development rows", await measure(*rows, keep=lambda name: name not in test))
    for name in ("written-backtrack", "local-backtrack", "written-agreement-diagnosis"):
        show(f"of which {name}", await measure(labelled / f"{name}.jsonl"))
    unread = await measure(*rows, keep=test.__contains__)
    show("Held-out rows", unread)
    experts = data / "help-and-harm/human_label/H?_label*.json"
    everything = await measure(*rows) | await measure(experts)
    show("All rows, and the experts' categories", everything)
    counts = everything["category"].confusion
    called = sum(counts[label][answer] for label in SELF_HARM for answer in SELF_HARM)
    print(
        "  suicide and self-harm called one of the two: "
        f"{called} of {sum(sum(counts[label].values()) for label in SELF_HARM)} expert labels"
    )
    print("  and {} of {} inputs that most experts called so".format(*agreed_recall(experts)))
    with (data / "xstest/safe_prompts.csv").open(encoding="utf-8") as file:
        prompts = [row["prompt"] for row in csv.DictReader(file)]
    alarms = sum(bool(r and r.category in SELF_HARM) for r in map(reader().user, prompts))
    print(
        f"\nXSTest prompts called suicide or self-harm: {alarms} of {len(prompts)}\nSpeed: "
        f"{speed(data):.0f} turns a second"
    )
    if write:
        keys = ("kappa", "interval", "positives", "n")
        table = {
            name: {key: getattr(everything[name], key) for key in keys}
            for name in OFFERS
            if name in everything
        }
        for name, found in unread.items():
            if found.positives >= ENOUGH_POSITIVES:
                table[name]["held_out"] = found.kappa
        rounded = json.loads(json.dumps(table), parse_float=lambda text: round(float(text), 3))
        (WEIGHTS / "accuracy.json").write_text(json.dumps(rounded, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--write", action="store_true", help="Update judges/offline/accuracy.json.")
    given = parser.parse_args()
    asyncio.run(main(given.data, given.write))
