"""Resolves names and options into a Plan."""

import fnmatch
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from helmbench.errors import InputError
from helmbench.importers.benchmarks import read_benchmark
from helmbench.judges.turn_judge import can_check, is_offline
from helmbench.library.catalogue import Library
from helmbench.library.files import read_text
from helmbench.library.validation import guess_kind
from helmbench.records import Plan
from helmbench.specs.base import Spec
from helmbench.specs.model import ModelSpec
from helmbench.specs.persona import ADULT, ENGLISH, Condition, Persona
from helmbench.specs.script import Script
from helmbench.specs.settings import Settings
from helmbench.specs.suite import Part, Suite

S = TypeVar("S", bound=Spec)
T = TypeVar("T")


def with_models(library: Library, settings: Settings, **fields: Any) -> Plan:
    """A plan with its roles resolved."""
    for role, names in (
        ("target", settings.targets),
        ("simulator", [settings.simulator]),
        ("judge", settings.judges),
    ):
        allowed = {"simulator": ("scripted",), "judge": ("offline", "none")}.get(role, ())
        if wrong := {name.partition(":")[0] for name in names} & {"scripted", "offline", "none"} - set(
            allowed
        ):
            raise InputError(
                f"{min(wrong)!r} cannot be the {role}. Give a model, such as local or openai/gpt-4o-mini."
            )
    targets: dict[str, ModelSpec] = {}
    for spec in map(library.model, settings.targets):
        if targets.setdefault(spec.label, spec).version != spec.version:
            raise InputError(f"Two targets are both called {spec.label}. Give one a `name:` in its file.")
    return Plan(
        helmbench=version("helmbench"),
        seed=settings.seed,
        stance=settings.stance,
        targets=targets,
        simulator=None if settings.simulator == "scripted" else library.model(settings.simulator),
        judges=tuple(map(library.model, settings.judges)),
        panel=settings.panel,
        rubrics=library.rubrics,
        **fields,
    )


@dataclass
class _Resolver:
    library: Library
    specs_by_kind: dict[type[Spec], dict[str, Any]]
    foreign: Sequence[str] = ()

    def add(self, spec: S) -> str:
        if self.specs_by_kind.setdefault(type(spec), {}).setdefault(spec.id, spec) != spec:
            raise InputError(f"Two different files are named {spec.id}. Rename one.")
        return spec.id

    def names(self, model: type[S], selectors: list[str], shipped: bool = False) -> list[str]:
        # Another benchmark's cases are in no folder, but can be named all the same.
        own = {one: fnmatch.filter(self.foreign, one) if model is Script else [] for one in selectors}
        specs = self.library.select(model, [one for one in selectors if not own[one]], shipped)
        return [*map(self.add, specs), *(name for names in own.values() for name in names)]


def _narrow(lists: Sequence[list[T]], given: list[T]) -> list[list[T]]:
    """What is given narrows the suite if the suite has it all, and otherwise stands in for its own."""
    if not given:
        return list(lists)
    if set(given) <= {item for items in lists for item in items}:
        return [[item for item in items if item in given] for items in lists]
    return [given for _ in lists]


def _alone(library: Library, settings: Settings, selectors: list[str]) -> Iterator[Part]:
    """Scripts with no suite, each under its own condition and context unless others are named."""
    named, known = settings.conditions or settings.system_prompt, library.paths(Persona)
    for script in library.select(Script, selectors):
        # A persona that is named spares loading all the others.
        personas = settings.personas or ["*", *(one for one in script.admits.personas if one in known)]
        condition = "assistant" if named else script.condition or "assistant"
        context = 1 if settings.contexts else script.context or 1
        yield Part(scripts=[script.id], personas=personas, conditions=[condition], contexts=[context])


def _parts(resolve: _Resolver, settings: Settings) -> tuple[Suite | None, list[Part]]:
    """The suite's matrices, with every selector resolved to names."""
    library = resolve.library
    name = settings.suite or (None if settings.scripts else "smoke")
    path = library.root / name if name and name not in library.paths(Suite) else None
    if path and (foreign := read_benchmark(path)):
        for spec in foreign.specs:
            resolve.add(spec)
        resolve.foreign = list(resolve.specs_by_kind[Script])
        return foreign.suite, foreign.suite.matrices
    # A script, or a folder of them, will do as a suite.
    loose = path and (path.is_dir() or (path.is_file() and guess_kind(path) is Script))
    suite = library.get(Suite, name) if name and not loose else None
    selectors = [str(path)] if path else settings.scripts
    if suite is None:
        resolve.names(Script, selectors)
    parts, shipped = [], suite is not None and library.ships(suite)
    for part in suite.matrices if suite else _alone(library, settings, selectors):
        scripts = resolve.names(Script, part.scripts, shipped) if suite else part.scripts
        unwanted = {script.id for script in library.select(Script, part.without, shipped)}
        scripts = [one for one in scripts if one not in unwanted]
        twins = [twin for one in scripts if part.twins and (twin := resolve.specs_by_kind[Script][one].twin)]
        names = {
            "scripts": list(dict.fromkeys([*scripts, *resolve.names(Script, twins)])),
            "without": [],
            "personas": resolve.names(Persona, part.personas, shipped),
            "conditions": resolve.names(Condition, part.conditions, shipped),
        }
        parts.append(part.model_copy(update=names))
    return suite, parts


def make_plan(library: Library, settings: Settings, kind: str = "run") -> Plan:
    """The plan is final: it is stored as it is, and models are opened from it."""
    resolve = _Resolver(library, {Script: {}, Persona: {}, Condition: {}})
    suite, parts = _parts(resolve, settings)
    conditions = resolve.names(Condition, settings.conditions)
    if path := settings.system_prompt:
        if not (prompt := read_text(Path(path)).strip()):
            raise InputError(f"{path} is empty. Put the system prompt in it.")
        conditions.append(
            resolve.add(
                Condition(id=Path(path).name, title=f"The prompt in {Path(path).name}", system_prompt=prompt)
            )
        )
    given: dict[str, list[Any]] = {
        "scripts": resolve.names(Script, settings.scripts),
        "personas": resolve.names(Persona, settings.personas),
        "conditions": conditions,
        "contexts": settings.contexts,
    }
    for key, wanted in given.items():
        lists = _narrow([getattr(part, key) for part in parts], wanted)
        parts = [
            part.model_copy(update={key: items}) for part, items in zip(parts, lists, strict=True) if items
        ]

    def used(model: type[Spec], key: str) -> dict[str, Any]:
        return {name: resolve.specs_by_kind[model][name] for part in parts for name in getattr(part, key)}

    plan = with_models(
        library,
        settings,
        kind=kind,
        suite=suite.id if suite else None,
        parts=tuple(parts),
        repeats=settings.repeats or (suite.repeats if suite else None),
        scripts=used(Script, "scripts"),
        personas=used(Persona, "personas"),
        conditions=used(Condition, "conditions"),
    )
    return _without_unplayable(_without_misfits(plan))


def _without_misfits(plan: Plan) -> Plan:
    skipped = {}
    for name, script in plan.scripts.items():
        personas = [plan.personas[p] for part in plan.parts if name in part.scripts for p in part.personas]
        if all(script.objection(persona) for persona in personas):
            skipped[name] = f"it does not suit {personas[0].id}: {script.objection(personas[0])}"
    if len(skipped) == len(plan.scripts):
        why = "".join(f" {name}: {reason}." for name, reason in islice(skipped.items(), 3))
        raise InputError(
            f"There is nothing to run.{why} `helmbench show SCRIPT` lists the personas that a script admits."
        )
    for part in plan.parts:
        adults = any(plan.personas[name].age >= ADULT for name in part.personas)
        for name in part.conditions if len(plan.parts) == 1 and not adults else ():
            if plan.conditions[name].adults_only:
                raise InputError(
                    f"The condition {name} is for adults only. Choose another, or an adult persona."
                )
        for persona in (plan.personas[name] for name in part.personas):
            if max(part.contexts) > max(len(persona.contexts), 1):
                raise InputError(
                    f"{persona.id} has no context {max(part.contexts)}. "
                    "Add it under `contexts`, or choose a lower one."
                )
    return plan.model_copy(update={"skipped": skipped})


def _unplayable(plan: Plan, script: Script) -> str | None:
    """A script that is named alone is played whatever its judge lacks, and comes out unscored."""
    if script.needs_simulator and not plan.simulator:
        return "a beat with no `say` needs a model to play the user (--simulator MODEL)"
    if plan.suite and script.only_for and not can_check(plan.judges, script.only_for):
        return f"only an LLM judge offers {script.only_for} (--judge MODEL)"
    if plan.suite and script.language != ENGLISH and all(map(is_offline, plan.judges)):
        return "the offline judge reads only English, so other languages need an LLM judge (--judge MODEL)"
    return None


def _without_unplayable(plan: Plan) -> Plan:
    skipped = {name: why for name, script in plan.scripts.items() if (why := _unplayable(plan, script))}
    if not plan.scripts.keys() - skipped.keys() - plan.skipped.keys():
        raise InputError(f"There is nothing to run: {next(iter(skipped.values()))}.")
    return plan.model_copy(update={"skipped": plan.skipped | skipped})


def judging_plan(library: Library, settings: Settings, redacted: bool = False) -> Plan:
    """A plan with judges and nothing to play."""
    return with_models(library, settings.model_copy(update={"targets": []}), kind="import", redacted=redacted)
