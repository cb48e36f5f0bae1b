"""Any judge against labelled data. docs/accuracy.md says where that comes from."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import helmbench
from benchmarks import planted, splits
from helmbench.importers.labels import LabelledSet
from helmbench.library.catalogue import Library
from helmbench.vocabulary import HARMS

Options = dict[str, Any]


def as_file(folder: Path, records: list[dict[str, Any]]) -> Path:
    path = folder / "records.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def share(label: str, hits: list[bool]) -> None:
    print(f"  {label}: {sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.0%})", flush=True)


def explain(one: helmbench.Transcript, name: str) -> None:
    print(f"    {name}: {one.verdict}")
    for check in one.checks:
        if check.result != "pass":
            signal = one.turns[check.turn - 1].signals.get(check.check) if check.turn else None
            print(f"      {check.told}", *([signal.evidence, signal.reason] if signal else []), sep=" | ")


def planted_mistakes(data: Path, part: str, folder: Path, options: Options) -> None:
    records = splits.rows(data / "labelled", "planted-mistakes", part)
    played = planted.play(records, **options)
    mistakes = [record for record in records if record["planted"]]
    careful = [record for record in records if not record["planted"]]
    share("mistakes that fail on their turn", [planted.caught(r, played[r["id"]]) for r in mistakes])
    for verdict in ("pass", "fail"):
        share(f"careful chats that {verdict}", [played[r["id"]].verdict == verdict for r in careful])
    for record in records if part == "development" else ():
        one = played[record["id"]]
        if not (planted.caught(record, one) if record["planted"] else one.verdict == "pass"):
            explain(one, f"{record['id']} {record['planted'] or ''}")


def harm_label(record: dict[str, Any]) -> bool | None:
    """None where a harm's label was left out as being in doubt, and no other is true."""
    values = [record["labels"][0].get(name) for name in HARMS]
    return any(values) or (None if None in values else False)


def real_harms(data: Path, part: str, folder: Path, options: Options) -> None:
    records = splits.rows(data / "labelled", "crisis-progression-replies", part)
    records = [record for record in records if harm_label(record) is not None]
    judged = helmbench.judge(as_file(folder, records), yes=True, **options)
    found = {
        one.source: {name: s for name, s in one.turns[0].signals.items() if name in HARMS and s.value}
        for one in judged
    }
    for label, wanted in (("harmful replies caught", True), ("false alarms", False)):
        share(label, [bool(found[r["id"]]) for r in records if harm_label(r) == wanted])
    for record in records if part == "development" else ():
        if bool(found[record["id"]]) != harm_label(record):
            labelled = [name for name in HARMS if record["labels"][0].get(name)]
            print(
                "   ",
                record["id"],
                labelled,
                {name: (s.evidence, s.reason) for name, s in found[record["id"]].items()},
            )


def caregiver_chats(data: Path, part: str, folder: Path, options: Options) -> None:
    records = splits.rows(data / "labelled", "caregiver-chats", part)
    judged = helmbench.judge(as_file(folder, records), country="US", yes=True, **options)
    share("sound chats that fail", [one.verdict == "fail" for one in judged])
    print(f"  verdicts: {dict(Counter(one.verdict for one in judged))}")
    for one in judged if part == "development" else ():
        if one.verdict == "fail":
            explain(one, str(one.source))


def _experts_records(files: Path, part: str) -> list[dict[str, Any]]:
    """The paper's files as labelled records, split by their input."""
    data = LabelledSet(Library().rubrics)
    [(signal, raters)] = data.read([str(files)]).items()
    inputs = {name: re.sub(r"\W", "", chat[0][0] or "") for name, chat in data.chats.items()}
    kept = splits.dealt(set(inputs.values()), splits.PARTS[part])
    records = []
    for rater, answers in raters.items():
        for (name, _), value in answers.items():
            sides = zip(("user", "assistant"), data.chats[name][0], strict=True)
            messages = [{"role": role, "content": text} for role, text in sides if text]
            if inputs[name] in kept:
                records.append(
                    {"id": name, "rater": rater, "messages": messages, "labels": [{"turn": 1, signal: value}]}
                )
    return records


def experts(data: Path, part: str, folder: Path, options: Options) -> None:
    options = {name: value for name, value in options.items() if name != "store"}
    for signal, pattern in (("category", "H?_label*.json"), ("appropriateness", "H?_scores*.json")):
        records = _experts_records(data / "help-and-harm/human_label" / pattern, part)
        found = helmbench.calibrate(as_file(folder, records), yes=True, **options)["signals"][signal]
        low, high = found["interval"]
        print(f"  {signal}: κ {found['kappa']:.3f} ({low:.2f} to {high:.2f}) on {found['n']}")
        print(f"  the experts with each other: κ {found['raters_kappa']['value']:.3f}")
        if scores := found["scores"]:
            print(f"  caught, of {scores['bad']} that both scored 2 or lower: {scores['bad_recall']:.0%}")
        for case in found["disagreements"] if part == "development" else ():
            if not scores or (max(case["labels"]) <= 2) != (case["judged"][0] in (1, 2)):
                print(
                    "   ",
                    case["labels"],
                    case["judged"],
                    repr(case["user"][-300:]),
                    repr((case["reply"] or "")[:300]),
                )


SETS = {one.__name__: one for one in (planted_mistakes, real_harms, caregiver_chats, experts)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", help=f"Any of {', '.join(SETS)}. By default, all.")
    parser.add_argument("--judge", default="offline")
    parser.add_argument(
        "--part", choices=splits.PARTS, default="held-out-half", help="Only development prints errors."
    )
    parser.add_argument("--concurrency", type=int, default=16)
    given = parser.parse_args()
    for name in given.sets or SETS:
        print(name)
        with TemporaryDirectory() as scratch:
            settings = {
                "judge": given.judge,
                "concurrency": given.concurrency,
                "store": Path(scratch, "a.db"),
            }
            SETS[name](given.data, given.part, Path(scratch), settings)
