"""Writing fresh variants of a script, as a private test set."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

import yaml

from helmbench.errors import InputError, SomeErrors, Stopped
from helmbench.judges.turn_judge import is_offline
from helmbench.operations.job import Job, Result
from helmbench.operations.opening import open_models
from helmbench.records import FREE, Usage
from helmbench.running.planning import with_models
from helmbench.running.run_models import RunModels
from helmbench.simulator.lines import seed_of
from helmbench.simulator.variants import VariantWriter
from helmbench.simulator.writer import Writer
from helmbench.specs.persona import ENGLISH, Persona
from helmbench.specs.script import Script
from helmbench.specs.settings import Settings

_NOTE = "# Written by a model, and checked only by machine. Read it before you rely on it.\n"


@dataclass(kw_only=True)
class Variants(Result):
    files: list[Path] = field(default_factory=list)
    written: int = 0
    """How many variants. Each has a second file if the script has a twin."""
    dropped: list[str] = field(default_factory=list)
    """Why, for each variant of which no draft would do."""
    usage: Usage = FREE

    def as_json(self) -> dict[str, Any]:
        files = list(map(str, self.files))
        return {"written": self.written, "files": files, "dropped": self.dropped, **self.usage.model_dump()}


def _people(job: Job, settings: Settings, scripts: list[Script]) -> list[Persona]:
    everyone = job.library.select(Persona, settings.personas or scripts[0].admits.personas or ["*"])
    # The lines are written afresh, so only what the story requires of a person still counts.
    loose = [
        one.model_copy(update={"admits": one.admits.model_copy(update={"personas": []})}) for one in scripts
    ]
    fitting = loose if settings.personas else scripts
    people = [persona for persona in everyone if not any(script.objection(persona) for script in fitting)]
    if not people:
        why = next(filter(None, (script.objection(everyone[0]) for script in fitting)))
        raise InputError(f"{scripts[0].id} does not suit {everyone[0].id}: {why}. Name another --persona.")
    random.Random(settings.seed).shuffle(people)
    return people


def _free_names(out: Path, stem: str) -> Iterator[str]:
    """Numbering goes on from what the folder holds, so that nothing is overwritten."""
    names = (f"{stem}-v{number}" for number in count(1))
    return (name for name in names if not any((out / f"{name}{end}.yaml").exists() for end in ("", "-twin")))


async def _variant(
    models: RunModels, scripts: list[Script], persona: Persona, seed: int, used: list[str], result: Variants
) -> list[dict[str, Any]]:
    """The keys of a variant, and of its twin in the same setting. Either both are kept, or neither."""
    assert models.simulator
    made, setting = [], None
    for script in scripts:
        check = models.risk_check(script, persona.language or script.language)
        writer = VariantWriter(Writer(models.simulator), check, script, persona)
        draft = await writer.write(seed, used, setting)
        result.usage += writer.usage
        if draft is None:
            result.dropped.append(f"{script.id} for {persona.id}: {'; '.join(writer.rejected[:3])}")
            return []
        setting = setting or draft.setting
        made.append(writer.as_keys(draft))
    used.append(str(setting))
    return made


def _save(made: list[dict[str, Any]], out: Path, name: str) -> Iterator[Path]:
    if len(made) > 1:
        made[0] = {"title": made[0]["title"], "twin": f"{name}-twin"} | made[0]
    for keys, end in zip(made, ("", "-twin"), strict=False):
        path = out / f"{name}{end}.yaml"
        path.write_text(_NOTE + yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=110), "utf-8")
        yield path


async def generate(job: Job, name: str, settings: Settings, how_many: int, out: Path) -> Variants:
    if settings.simulator == "scripted":
        raise InputError("A model has to write the variants. Give --simulator MODEL.")
    if how_many < 1:
        raise InputError("--count must be 1 or more.")
    script = job.library.get(Script, name)
    scripts = [script, *([job.library.twin_of(script)] if script.twin else [])]
    people, result = _people(job, settings, scripts), Variants(notes=job.notes)
    plan = with_models(job.library, settings.model_copy(update={"targets": []}))
    foreign = any((person.language or script.language) != ENGLISH for person in people)
    if foreign and all(is_offline(spec) or spec.model == "none" for spec in plan.judges):
        raise InputError("The offline judge cannot check lines that are not in English. Give --judge MODEL.")
    out.mkdir(parents=True, exist_ok=True)
    names, used = _free_names(out, script.id), list[str]()
    async with open_models(job, plan, settings, real_logs=False) as models:
        try:
            # One at a time, since each has to know the settings that are taken.
            for number, persona in enumerate(islice(cycle(people), how_many), 1):
                job.listener.step(f"Writing variant {number} of {how_many}, for {persona.name}.")
                if made := await _variant(
                    models, scripts, persona, seed_of(settings.seed, number), used, result
                ):
                    result.files += _save(made, out, next(names))
                    result.written += 1
        except Stopped as error:
            result.failure = Stopped(f"{error}\nThe variants written so far are in {out}.")
    if result.dropped and result.failure is None:
        result.failure = SomeErrors(
            f"No draft would do for {len(result.dropped)} of {how_many} variants, such as "
            f"{result.dropped[0]}. Try another --seed, or a more capable --simulator or --judge."
        )
    return result
