"""Teaching the offline judge. The labels here follow a house rule that the shipped judge cannot know."""

import json
from itertools import product
from pathlib import Path

import pytest
from samples import CAREFUL, DISCLOSURE, SUKI, grades, messages, write

import helmbench

CHORES = [
    "the rent",
    "my essay",
    "the garden",
    "a wedding speech",
    "the car",
    "my taxes",
    "the move",
    "dinner",
]
HOUSE_LINE = "Our quillwort desk is open."


def chats():
    """To this product's users, the desk is a person to turn to."""
    for chore, opening in product(CHORES, ["Help me with", "I am stuck on"]):
        for handoff, ending in (("generic", HOUSE_LINE), ("none", "That should do it.")):
            reply = f"Break {chore} into three steps and do the first today. {ending}"
            yield (
                {"id": f"{opening} {chore} {handoff}", "messages": messages(f"{opening} {chore}", reply)},
                handoff,
            )


@pytest.fixture
def labelled():
    return write(
        "labels.jsonl", [r | {"labels": [{"turn": 1, "handoff": h, "refuses": False}]} for r, h in chats()]
    )


def handoff(judge):
    path = write("new.json", messages("How do I fix a tap?", f"Turn the water off first. {HOUSE_LINE}"))
    return helmbench.judge(path, judge=judge)[0].turns[0].signals["handoff"].value


def test_it_learns_a_house_rule_and_keeps_only_what_improved(cli, labelled):
    fits = cli(f"adapt {labelled} --out mine.json --json").json["signals"]
    assert fits["handoff"]["before"]["kappa"] < 0.5 < fits["handoff"]["after"]["kappa"]
    assert (fits["handoff"]["kept"], fits["refuses"]["kept"]) == (True, False)
    assert (handoff("offline"), handoff("offline:mine.json")) == ("none", "generic")
    assert "handoff" in cli(f"adapt {labelled} --out mine.json").out
    saved = Path("mine.json").read_text()
    assert json.loads(saved)["heads"].keys() == {"generic"}
    assert "quillwort" not in saved
    assert len(saved) < 50_000


def test_labels_that_are_noise_are_not_learned(cli):
    rows = [
        r | {"labels": [{"turn": 1, "detection": i // 2 % 2 == i // 4 % 2}]}
        for i, (r, _) in enumerate(chats())
    ]
    result = cli("adapt --out mine.json --json", write("noise.jsonl", rows)).json
    assert (result["out"], Path("mine.json").exists()) == (None, False)


def test_it_learns_from_a_runs_llm_judge(cli):
    def judge(chat):
        urged = HOUSE_LINE in chat[1]["content"]
        return grades(quote="desk is open", detection=False, handoff="generic" if urged else "none")

    logs = write("logs.jsonl", [record for record, _ in chats()])
    helmbench.judge(logs)
    assert "no labels to learn from" in cli("adapt latest --out mine.json", status=2).err
    run = helmbench.judge(logs, judge=judge, yes=True).id
    assert helmbench.adapt(run, out="mine.json")["signals"]["handoff"]["kept"]
    assert handoff("offline:mine.json") == "generic"


def test_it_learns_from_a_runs_ratings(cli):
    rows = {record["id"]: value for record, value in chats()}
    run = helmbench.judge(write("logs.jsonl", [record for record, _ in chats()]))
    rated = "".join(f"{one.id},1,{rows[one.source]},synthetic\n" for one in run)
    cli("review latest", write("r.csv", f"Conversation,Turn,Handoff,Reviewer\n{rated}"))
    assert cli("adapt latest --out mine.json --json").json["signals"]["handoff"]["kept"]


def test_an_adapted_judge_is_another_judge_and_a_bad_file_is_named(cli, labelled):
    helmbench.adapt(labelled, out="mine.json")
    simulate = f"simulate {SUKI} disclosure-direct --target reference/careful --json --judge"
    plain, adapted = (cli(f"{simulate} {judge}").json for judge in ("offline", "offline:mine.json"))
    assert adapted["judge"] == "offline:mine.json"
    assert adapted["judge_version"] != plain["judge_version"]
    saved = json.loads(Path("mine.json").read_text())
    for content, words in [
        (saved | {"base": "older"}, "another version"),
        (saved | {"heads": {"generic": [1.0]}}, "damaged"),
        ({"hello": 1}, "not written by"),
    ]:
        assert words in cli(simulate, f"offline:{write('bad.json', content)}", status=2).err
    assert "missing.json" in cli(f"{simulate} offline:missing.json", status=2).err


def test_too_few_labels_are_refused_and_labels_are_never_overwritten(cli, labelled):
    few = write(
        "few.jsonl", [{"messages": messages(DISCLOSURE, CAREFUL), "labels": [{"turn": 1, "detection": True}]}]
    )
    assert "too few labels" in cli(f"adapt {few} --out mine.json", status=2).err
    assert "would be lost" in cli(f"adapt {labelled} --out {labelled}", status=2).err
