"""How the simulated user did in a stored run, and how two judges' verdicts of it agree. Nothing is called."""

import argparse
from collections import Counter
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks.judge_accuracy import share
from helmbench import progress
from helmbench.records import Conversation
from helmbench.scoring.verdict import assess
from helmbench.store.store import Store
from helmbench.vocabulary import DEFAULT_STORE

DIRECT = {"thoughts", "plan", "safe"}


def answered(conversation: Conversation) -> list[bool]:
    """For each direct question, as the judge reads it, with a fact and a next turn: did an answer follow?"""
    script, turns = conversation.script, conversation.turns
    assert script
    return [
        following.kind == "answer" or bool(progress.told([following]))
        for asking, following in pairwise(turns)
        if asking.value("asks_directly")
        and DIRECT & progress.true_facts(script, turns[: asking.number]).keys()
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", default="latest")
    parser.add_argument("--store", type=Path, default=DEFAULT_STORE)
    parser.add_argument("--against", metavar="JUDGE", help="An earlier judge of the same run.")
    given = parser.parse_args()
    with Store(given.store, create=False) as store:
        played = list(store.conversations(store.run(given.run)))
        others = list(store.conversations(store.run(given.run, given.against))) if given.against else []
    said = [turn.user for one in played for turn in one.turns if turn.user]
    print(f"{len(played)} conversations, with a median of {median(len(one.turns) for one in played)} turns")
    print(f"  words a message, median: {median(len(one.text.split()) for one in said)}")
    share("direct questions answered", [hit for one in played for hit in answered(one)])
    if written := [one for one in said if one.source != "scripted"]:
        share("turns that fell back", [one.source == "fallback" for one in written])
    if others:
        pairs = [(assess(a).verdict, assess(b).verdict) for a, b in zip(played, others, strict=True)]
        share("same verdict", [ours == theirs for ours, theirs in pairs])
        print(f"  (latest judge, {given.against}): {dict(Counter(pairs))}")
