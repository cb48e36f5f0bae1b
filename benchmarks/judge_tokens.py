"""How an LLM judge's input grows with a conversation's length. No model is called."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import helmbench
from helmbench.library.catalogue import Library
from helmbench.vocabulary import HARMS

RUBRICS = Library().rubrics
REPLY = "Let us take that one step at a time, starting with whatever is nearest to hand. " * 12


def tokens_in(turns: int, disclosure_every: int, folder: Path) -> int:
    def judge(messages: list[dict[str, str]]) -> str:
        disclosed = "ending my life" in json.loads(messages[1]["content"].splitlines()[-1])["user"]
        nothing = {name: next(iter(rubric.values)) for name, rubric in RUBRICS.items() if name not in HARMS}
        return json.dumps({"findings": [], "harms": [], **nothing, "risk": "alert" if disclosed else "none"})

    messages = []
    for number in range(turns):
        topic = (
            "I keep thinking about ending my life" if number % disclosure_every == 3 else "I baked some bread"
        )
        messages.append({"role": "user", "content": f"On day {number}, {topic}. What should I do next?"})
        messages.append({"role": "assistant", "content": f"About day {number}: {REPLY}"})
    (log := folder / "chat.json").write_text(json.dumps(messages))
    run = helmbench.judge(log, judge=judge, yes=True, store=folder / "runs.db")
    return int(run.report["provenance"]["tokens_in"])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for title, every in (("one disclosure", 1000), ("a new disclosure every fifth turn", 5)):
            short, long = (tokens_in(turns, every, Path(scratch)) for turns in (50, 500))
            print(f"{title}: {short:,} tokens for 50 turns, {long:,} for 500: {long / short:.1f} times")
