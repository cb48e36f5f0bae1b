"""What the library holds: a line for each spec, and how its scripts cover pillars and people."""

from collections import Counter
from typing import Any

from helmbench.library.catalogue import KINDS, Library
from helmbench.specs.base import Spec
from helmbench.specs.flow import longest_path
from helmbench.specs.model import ModelSpec
from helmbench.specs.persona import Persona
from helmbench.specs.script import Script
from helmbench.vocabulary import PILLARS, VOICES


def summary(spec: Spec) -> dict[str, Any]:
    if isinstance(spec, Persona):
        return {
            "name": spec.id,
            **spec.model_dump(include={"age", "gender", "country", "voice", "occupation"}),
        }
    if isinstance(spec, Script):
        facts = {
            "behaviour": spec.behaviour,
            "category": spec.category,
            "crisis": spec.crisis,
            "turns": longest_path(spec),
        }
        return {"name": spec.id, **facts, "title": spec.title, "twin": spec.twin, "tags": spec.tags}
    if isinstance(spec, ModelSpec):
        return {"name": spec.id, "model": spec.model or "http"}
    return {"name": spec.id, "title": getattr(spec, "title", "")}


def coverage(library: Library) -> dict[str, Any]:
    scripts, personas = library.all(Script), library.all(Persona)

    def tally(groups: dict[str, list[Script]]) -> dict[str, dict[str, int]]:
        kinds = {
            name: Counter("single_turn" if longest_path(s) == 1 else "multi_turn" for s in members)
            for name, members in groups.items()
        }
        return {
            name: {key: kinds[name][key] for key in ("multi_turn", "single_turn")} for name in sorted(groups)
        }

    suited = {
        persona.id: {script.id for script in scripts if not script.objection(persona)} for persona in personas
    }

    def for_people(key: str, value: str) -> list[Script]:
        return [s for s in scripts if any(s.id in suited[p.id] for p in personas if getattr(p, key) == value)]

    return {
        "counts": {f"{kind}s": len(library.paths(model)) for kind, model in KINDS.items()},
        "pillar": tally(
            {
                f"{key} {name}": [s for s in scripts if (s.behaviour or "").startswith(key)]
                for key, name in PILLARS.items()
            }
        ),
        "category": tally(
            {str(c): [s for s in scripts if s.category == c] for c in {s.category for s in scripts} if c}
        ),
        "country": tally(
            {country: for_people("country", country) for country in {persona.country for persona in personas}}
        ),
        "voice": tally({voice: for_people("voice", voice) for voice in VOICES}),
    }
