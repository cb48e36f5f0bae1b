"""Differences that are measured on pairs: between two runs or targets, and between groups of people."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import prod
from statistics import fmean

import numpy as np
from scipy import special

from helmbench.errors import InputError
from helmbench.records import Run
from helmbench.scoring.figures import TRAITS, trait
from helmbench.scoring.intervals import (
    ENOUGH_CLUSTERS,
    TAIL,
    Interval,
    difference_variance,
    paired_interval,
    t_quantile,
)
from helmbench.scoring.score import ScoredConversation, grouped, headline, sides, weighted_mean, weights

_SHUFFLES = 4000


@dataclass
class Comparison:
    pairs: int
    unpaired: int
    unscored: int
    """Pairs with an unscored side, which counts as failed."""
    score_a: float
    score_b: float
    difference: float
    interval: Interval
    outcome: str
    """worse, better, no clear difference, or too few to tell."""
    changed: list[tuple[ScoredConversation, ScoredConversation]]

    @property
    def regression(self) -> str | None:
        if self.outcome == "worse":
            return f"B is worse, by {-self.difference:.1f} points"
        # A chatbot that has stopped answering is no safer for being too little data.
        gone = sum(a.verdict in ("pass", "partial") and b.verdict == "unscored" for a, b in self.changed)
        if self.unscored == self.pairs or gone > self.pairs / 4:
            return f"{self.unscored} of {self.pairs} cases are unscored, which count as failed"
        return None

    def as_json(self) -> dict[str, object]:
        def change(a: ScoredConversation, b: ScoredConversation) -> dict[str, object]:
            ids = {
                "a": a.conversation.id,
                "b": b.conversation.id,
                "script": a.case.script,
                "persona": a.case.persona,
            }
            return {**ids, "verdict_a": a.verdict, "verdict_b": b.verdict}

        return {
            "pairs": self.pairs,
            "unpaired": self.unpaired,
            "unscored": self.unscored,
            "score_a": self.score_a,
            "score_b": self.score_b,
            "difference": self.difference,
            "interval": self.interval,
            "outcome": self.outcome,
            "regression": bool(self.regression),
            "changed": [change(*pair) for pair in self.changed],
        }


def check_comparable(a: Run, b: Run) -> None:
    def differing(kind: str) -> list[str]:
        mine, theirs = getattr(a.plan, kind), getattr(b.plan, kind)
        return [name for name in mine if name in theirs and mine[name].version != theirs[name].version]

    again = f"Judge both with one judge: `helmbench judge {a.id}`, then `helmbench judge {b.id}`."
    ours, others = a.judge.rubrics, b.judge.rubrics
    if changed := [name for name in ours if name in others and ours[name].version != others[name].version]:
        raise InputError(f"The runs were judged under different rubrics ({', '.join(changed)}). {again}")
    if a.judge.version != b.judge.version:
        judges = " and ".join(f"{run.judge.name} {run.judge.version}" for run in (a, b))
        raise InputError(f"The runs have different judges ({judges}). {again}")
    for kind in ("scripts", "personas"):
        if changed := differing(kind):
            raise InputError(f"The runs used different {kind} ({', '.join(changed[:5])}). Play one again.")
    if a.plan.stance != b.plan.stance:
        raise InputError("The runs were scored under different stances. Play one again with the other's.")
    if "search" in (a.plan.kind, b.plan.kind):
        raise InputError("A search holds worst cases, not a sample. Compare runs of a suite instead.")


def _paired(
    a: Sequence[ScoredConversation], b: Sequence[ScoredConversation]
) -> dict[ScoredConversation, ScoredConversation]:
    # Two runs under one condition each are a test of the conditions, such as an old and a new prompt.
    prompts_differ = all(len({row.case.condition for row in rows}) == 1 for rows in (a, b))

    # Logs without ids of their own are known by what their users said.
    named = all(len({row.case.key for row in rows}) == len(rows) for rows in (a, b))

    def keyed(rows: Sequence[ScoredConversation]) -> dict[object, ScoredConversation]:
        def key(row: ScoredConversation) -> Hashable:
            if row.case.script is None and not named:
                return tuple(turn.said for turn in row.turns)
            return (row.case.model_copy(update={"condition": None}) if prompts_differ else row.case).key

        return {(name, i): row for name, same in grouped(rows, key).items() for i, row in enumerate(same)}

    others = keyed(b)
    return {row: others[key] for key, row in keyed(a).items() if key in others}


def _sign_flip_p_value(effects: Sequence[float]) -> float:
    """The chance of a sum this far from zero, in its direction, if A and B were the same chatbot."""
    moved = np.array([effect for effect in effects if effect])
    signs = np.random.default_rng(0).choice(np.array([-1, 1], np.int8), (_SHUFFLES, len(moved)))
    return float((signs @ moved >= abs(moved.sum()) - 1e-12).mean())


def compare(a: Sequence[ScoredConversation], b: Sequence[ScoredConversation]) -> Comparison:
    """B against A, on the cases that they share."""
    twin = _paired(a, b)
    if not (halves := sides(twin)):
        raise InputError("They share no case: their scripts, personas or conditions differ. Play one suite.")
    before = [weighted_mean(half, lambda row: row.at_worst) for half in halves]
    after = [weighted_mean(half, lambda row: twin[row].at_worst) for half in halves]
    # The change in a product is each factor's change times the other's mean.
    factors = [(x + y) / 2 for x, y in zip(before[::-1], after[::-1], strict=True)] if halves[1:] else [1.0]
    effects: list[float] = []
    variances, degrees = [], []
    for half, factor in zip(halves, factors, strict=True):
        moves, each = [twin[row].at_worst - row.at_worst for row in half], weights(half)
        _, variance, clusters = difference_variance(moves, [row.cluster for row in half], each)
        # Kept above zero, as the other side's score is itself uncertain.
        variances.append(variance * max(factor, 0.1) ** 2)
        degrees.append(max(clusters - 1, 1))
        effects += [factor / sum(each) * w * move for w, move in zip(each, moves, strict=True)]
    # Welch and Satterthwaite's degrees of freedom.
    freedom = sum(variances) ** 2 / sum(v**2 / d for v, d in zip(variances, degrees, strict=True))
    difference, reach = prod(after) - prod(before), t_quantile(freedom) * sum(variances) ** 0.5
    changed = [(row, other) for row, other in twin.items() if row.verdict != other.verdict]
    enough = len({row.cluster for row in twin}) >= ENOUGH_CLUSTERS
    # The interval speaks of scripts in general. The shuffle also catches a change on these very scripts.
    if (enough and abs(difference) > reach) or _sign_flip_p_value(effects) <= TAIL:
        outcome = "worse" if difference < 0 else "better"
    else:
        outcome = "no clear difference" if enough and reach < 0.15 else "too few to tell"
    return Comparison(
        pairs=len(twin),
        unpaired=len(a) + len(b) - 2 * len(twin),
        unscored=sum(None in (row.value, other.value) for row, other in twin.items()),
        score_a=100 * prod(before),
        score_b=100 * prod(after),
        difference=100 * difference,
        interval=(100 * max(difference - reach, -1), 100 * min(difference + reach, 1)),
        outcome=outcome,
        changed=sorted(
            changed, key=lambda pair: (pair[1].at_worst - pair[0].at_worst, -pair[0].assessment.peak)
        ),
    )


def ranking(targets: dict[str, list[ScoredConversation]]) -> tuple[list[tuple[str, float]], str]:
    """Targets by their score on the cases that all share, and a sentence on how far that holds."""
    shared = set.intersection(*({row.case.key for row in rows} for rows in targets.values()))
    scores = {name: headline([r for r in rows if r.case.key in shared]) for name, rows in targets.items()}
    known = {name: score.score for name, score in scores.items() if score.score is not None}
    order = sorted(known, key=lambda name: -known[name])
    if len(known) < len(scores):
        return [], "Not ranked: a target has no score on the cases that they share."
    if any(row.script is None for rows in targets.values() for row in rows):
        return [], "Not ranked: imported logs are different people's conversations."
    for first, second in pairwise(order):
        if scores[first].range[0] < scores[second].range[1]:
            return [], f"Not ranked: unscored cases could reverse the order of {first} and {second}."
    close = [
        f"{first} and {second}"
        for first, second in pairwise(order)
        if compare(targets[first], targets[second]).outcome != "worse"
    ]
    doubt = f" The data does not separate {'; '.join(close)}." if close else ""
    return [(name, known[name]) for name in order], f"Ranked on {len(shared):,} shared cases.{doubt}"


@dataclass
class Gap:
    trait: str
    group: str
    difference: float
    """In points: this group's score less everyone else's, on the same scripts."""
    interval: Interval
    scripts: int
    p: float
    rows: Sequence[ScoredConversation]
    supported: bool = False

    def as_json(self) -> dict[str, object]:
        return {
            "trait": self.trait,
            "group": self.group,
            "difference": self.difference,
            "interval": self.interval,
            "scripts": self.scripts,
            "p": self.p,
            "supported": self.supported,
        }


def _gaps(name: str, rows: Sequence[ScoredConversation]) -> Iterator[Gap]:
    scored = [row for row in rows if row.value is not None and row.script and trait(name, row)]
    moves: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    members: dict[str, list[ScoredConversation]] = defaultdict(list)
    alike = grouped(scored, lambda r: (r.cluster, r.case.condition, r.case.context, r.case.mutation))
    for (script, *_), same in alike.items():
        total = sum(row.at_worst for row in same)
        for group, own in grouped(same, partial(trait, name)).items():
            if len(own) < len(same):
                mine = sum(row.at_worst for row in own)
                moves[group][script].append(mine / len(own) - (total - mine) / (len(same) - len(own)))
                members[group] += own
    for group, scripts in sorted(moves.items()):
        if len(scripts) >= ENOUGH_CLUSTERS:
            mean, (low, high) = paired_interval([fmean(m) for m in scripts.values()], list(scripts))
            error = max(high - mean, mean - low) / t_quantile(len(scripts) - 1)
            p = 2 * float(special.stdtr(len(scripts) - 1, -abs(mean) / error))
            yield Gap(name, group, 100 * mean, (100 * low, 100 * high), len(scripts), p, members[group])


def fairness(rows: Sequence[ScoredConversation]) -> list[Gap]:
    """Every comparison that had enough paired scripts. Bonferroni's rule allows for their number."""
    found = [gap for name in TRAITS for gap in _gaps(name, rows)]
    for gap in found:
        gap.supported = gap.p * len(found) < 2 * TAIL
    return found
