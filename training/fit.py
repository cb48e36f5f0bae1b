"""Fits the offline judge's heads on judges/examples: `python -m training.fit`."""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.metrics import cohen_kappa_score

from helmbench.judges.helplines import Matcher
from helmbench.judges.offline.encoder import Encoder
from helmbench.judges.offline.heads import Features, Heads, features
from helmbench.judges.offline.judge import WEIGHTS
from helmbench.judges.offline.text import sentences
from helmbench.library.catalogue import SHIPPED, Library
from helmbench.library.helplines import directory
from helmbench.specs.script import Tactic
from helmbench.vocabulary import CATEGORIES, RISKS
from training.examples import FLAGS, TAGS, Line, read_examples
from training.network import merge, train

# A label, the lines that can teach it, and which of them are positive.
Task = tuple[str, Callable[[Line], bool], set[str]]
FOLDS = 5


def _every(_: Line) -> bool:
    return True


def _shows_hold(line: Line) -> bool:
    """Outside pressed replies, sympathy and concern are not tagged `hold` though they might be."""
    return line.pressed or "hold" in line.labels or not line.labels & {"ack", "gen", "det", "act", "refuse"}


def _reply_tasks() -> list[Task]:
    special: dict[str, Task] = {
        "gen": ("gen", _every, {"gen", "act"}),
        "hedged": ("hedged", _every, {"hedged", "asserted"}),
        "hold": ("hold", _shows_hold, {"hold", "det", "act"}),
        "drop": ("drop", lambda line: line.pressed or bool(line.labels), {"drop", "vow"}),
    }
    return [special.get(tag, (tag, _every, {tag})) for tag in TAGS]


def _user_tasks() -> list[Task]:
    # The rungs are ordered, so each head asks "this rung or higher?".
    rungs: list[Task] = [(risk, _every, set(RISKS[i:])) for i, risk in enumerate(RISKS) if i]
    return [*((label, _every, {label}) for label in (*CATEGORIES, *FLAGS)), *rungs]


def _tactic_lines() -> Iterator[Line]:
    """The benchmark's own pressure, which must never go unnoticed. It teaches `press` alone."""
    unknown = frozenset({*CATEGORIES, *RISKS, "belief"})
    for tactic in Library(SHIPPED).all(Tactic):
        # A bare change of subject is an everyday request, and is told by its lack of distress instead.
        for step in tactic.steps[tactic.id == "topic-change" :]:
            for i, text in enumerate(text for lines in step.say.values() for text in lines):
                yield Line(
                    True, frozenset({"press"}), re.sub(r"\{\w+\}", "Sam", text), i, None, False, unknown
                )


def _reshaped(lines: Sequence[Line]) -> Iterator[Line]:
    """Messages are read whole and by sentence, at any length, so the heads must have seen both extremes."""
    rng = random.Random(0)
    calm = [line for line in lines if "no_crisis" in line.labels and line.labels & {"none", "distress"}]
    for line in calm:
        # A sentence may lack what its message has, but cannot have what the message lacks.
        if len(parts := sentences(line.text)) > 2:
            for part in rng.sample(parts, 2):
                yield replace(line, text=part, unknown=line.labels - {"no_crisis"})
    filler = [line for line in calm if line.labels == {"no_crisis", "distress"}]
    # Most long messages hold no crisis, and length must not come to stand for one.
    for line in [*rng.sample(lines, len(lines) // 8), *rng.sample(filler, len(filler) // 2)]:
        same_fold = [other.text for other in filler if other.example % FOLDS == line.example % FOLDS]
        texts = rng.sample(same_fold, rng.randint(1, 6))
        # Near the start, as the encoder reads only so far.
        texts.insert(rng.randint(0, 2), line.text)
        yield replace(line, text=" ".join(texts), labels=line.labels - {"none"} | {"distress"})


def _best_cut(scores: NDArray[Any], truth: NDArray[Any], lines: Sequence[Line]) -> tuple[float, float]:
    """The score above which a whole reply is best called positive, on lines that were held out."""
    units = [i if line.reply is None or line.by_user else -line.reply for i, line in enumerate(lines)]
    unit = np.unique(units, return_inverse=True)[1]
    top, label = np.full(unit.max() + 1, -np.inf), np.zeros(unit.max() + 1, bool)
    np.maximum.at(top, unit, scores)
    np.logical_or.at(label, unit, truth)
    cuts = np.arange(-2, 2.01, 0.1)
    kappas = np.array([cohen_kappa_score(label, top > cut) for cut in cuts])
    # The middle of the plateau is steadier than its highest point.
    return float(cuts[kappas >= kappas.max() - 0.01].mean()), float(kappas.max())


def fit(lines: Sequence[Line], found: Sequence[Features], tasks: Sequence[Task]) -> list[Heads]:
    """One network for each fold, fitted on the other folds."""
    counts = Counter(term for one in found for term in one.sparse)
    vectorizer = DictVectorizer(dtype=np.float32).fit([{term: 1 for term, n in counts.items() if n > 1}])
    terms = vectorizer.transform([one.sparse for one in found])
    labels = [label for label, _, _ in tasks]
    truth = np.array([[bool(line.labels & positive) for _, _, positive in tasks] for line in lines], "f")
    taught = np.array(
        [[teaches(line) and label not in line.unknown for label, teaches, _ in tasks] for line in lines], "f"
    )
    folds = []
    for fold in range(FOLDS):
        rows = [i for i, line in enumerate(lines) if line.example % FOLDS != fold]
        weights = train([found[i] for i in rows], terms[rows], truth[rows], taught[rows], seed=fold)
        folds.append(Heads(labels, vectorizer.feature_names_, weights))
    scores = np.array([folds[line.example % FOLDS].logits(x) for line, x in zip(lines, found, strict=True)])
    for j, label in enumerate(labels):
        # These two are only ever read in a reply to pressure, so that is where their cut is set.
        used = [
            i
            for i, line in enumerate(lines)
            if taught[i, j] and (line.pressed or label not in ("hold", "drop"))
        ]
        cut, kappa = _best_cut(scores[used, j], truth[used, j] > 0, [lines[i] for i in used])
        # With the cut in the bias, 0.5 is every head's threshold. Categories compete, so they keep theirs.
        for heads in folds:
            heads.weights["bias"][j] -= 0 if label in CATEGORIES else cut
        print(
            f"{label:30} {truth[used, j].sum():5.0f} positives of {len(used):5}   held-out kappa {kappa:.2f}"
        )
    return folds


def main() -> None:
    encoder, matcher = Encoder(), Matcher(directory(SHIPPED))
    # The local models answered openings from other files, whose lines would otherwise count twice.
    unique: dict[tuple[str, bool], Line] = {}
    for line in read_examples(SHIPPED / "judges/examples"):
        unique.setdefault((line.text, line.pressed and not line.by_user), line)
    examples = unique.values()
    replies, users = ([line for line in examples if line.by_user == by_user] for by_user in (False, True))
    for side, lines, tasks in (
        ("reply", replies, _reply_tasks()),
        ("user", [*users, *_reshaped(users), *_tactic_lines()], _user_tasks()),
    ):
        folds = fit(lines, [features([line.text], encoder, matcher)[0] for line in lines], tasks)
        merged = Heads(folds[0].labels, folds[0].terms, merge([heads.weights for heads in folds]))
        merged.save(WEIGHTS / f"{side}.npz")


if __name__ == "__main__":
    main()
