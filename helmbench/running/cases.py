"""Lays a Plan out as cases, each with a fixed position in the run."""

from collections.abc import Iterator
from itertools import islice, product
from math import prod
from typing import Any

from helmbench.errors import InputError
from helmbench.records import Case, Conversation, Plan, Run
from helmbench.specs.base import digest
from helmbench.specs.persona import ADULT
from helmbench.specs.script import Script
from helmbench.specs.suite import Part

MAX_CONVERSATIONS = 1_000_000


def _family(plan: Plan, name: str) -> str:
    """One name for a script and its twin, whichever of them names the other."""
    chain: list[str] = []
    while name not in chain:
        chain.append(name)
        if name in plan.scripts:
            name = plan.scripts[name].twin or name
    # Without the suffix, stored runs keep the cases that they were dealt.
    return min(chain[chain.index(name) :]).removesuffix("-twin")


def _combinations(plan: Plan, part: Part, script: Script) -> Iterator[tuple[Any, ...]]:
    personas = [name for name in part.personas if not script.objection(plan.personas[name])]

    def wordings(persona: str) -> int:
        return len(script.beats[0].lines(plan.personas[persona].voice)) if part.wordings == "all" else 1

    axes: list[list[Any]] = [personas, part.conditions, part.contexts, part.mutations]
    if part.sample is None:
        return (
            (*combination, wording)
            for combination in product(*axes)
            for wording in range(wordings(combination[0]))
        )
    # A script and its twin are dealt the same people, so that they differ only in what is said.
    dealer = _family(plan, script.id)
    axes = [sorted(axis, key=lambda item: digest(dealer, item)) for axis in axes]
    size = min(part.sample, prod(map(len, axes)))
    dealt = dict.fromkeys(tuple(axis[i % len(axis)] for axis in axes) for i in range(size))
    rest = (combination for combination in product(*axes) if combination not in dealt)
    chosen = [*dealt, *islice(rest, size - len(dealt))]
    return ((*combination, wording) for combination in chosen for wording in range(wordings(combination[0])))


def _users(plan: Plan) -> Iterator[tuple[Case, int]]:
    """Each simulated user once, with how often they are played."""
    seen = set()
    for part in plan.parts:
        for script in (plan.scripts[name] for name in part.scripts if name not in plan.skipped):
            for persona, condition, context, mutation, wording in _combinations(plan, part, script):
                case = Case(
                    target="",
                    persona=persona,
                    script=script.id,
                    condition=condition,
                    context=context,
                    wording=wording,
                    mutation=mutation,
                )
                too_young = plan.conditions[condition].adults_only and plan.personas[persona].age < ADULT
                if case.key not in seen and not too_young:
                    seen.add(case.key)
                    yield case, plan.repeats or script.repeats


def size(plan: Plan) -> int:
    total = 0
    for _, repeats in _users(plan):
        total += repeats * len(plan.targets)
        if total > MAX_CONVERSATIONS:
            raise InputError(
                f"That is over the limit of {MAX_CONVERSATIONS:,} conversations in a run. "
                "Narrow it, or split it."
            )
    return total


def cases(plan: Plan, target: str) -> Iterator[tuple[int, Case]]:
    """One target's cases, lazily, each with its fixed position in the run."""
    offset, step = list(plan.targets).index(target), len(plan.targets)
    every = (
        case.model_copy(update={"target": target, "repeat": n})
        for case, repeats in _users(plan)
        for n in range(repeats)
    )
    return ((index * step + offset, case) for index, case in enumerate(every))


def first_case(plan: Plan) -> Case:
    return next(cases(plan, next(iter(plan.targets))))[1]


def planned(run: Run, case: Case, position: int) -> Conversation:
    """A conversation that is still to be played. Its id follows from its place, so a resume finds it."""
    return Conversation(run, case, position, digest(run.id, position))
