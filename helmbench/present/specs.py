"""Personas, scripts and the other specs in the terminal: listings, coverage and a script's graph."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import yaml
from rich.text import Text
from rich.tree import Tree

from helmbench.library import KINDS, Library
from helmbench.present.terminal import out, plain, say, table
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


def print_listing(rows: Sequence[dict[str, Any]]) -> None:
    columns = [
        key for key in (rows[0] if rows else ["name"]) if key not in ("twin", "tags", "category", "crisis")
    ]
    table(columns, ([row[key] for key in columns] for row in rows))


def coverage(library: Library) -> dict[str, Any]:
    scripts, personas = library.all(Script), library.all(Persona)

    def tally(groups: dict[str, list[Script]]) -> dict[str, dict[str, int]]:
        kinds = {
            name: Counter(
                "single_turn" if len(s.beats) == 1 and not s.beats[0].next else "multi_turn" for s in members
            )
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


def print_coverage(found: dict[str, Any]) -> None:
    say(", ".join(f"{number} {kind}" for kind, number in found["counts"].items() if number))
    for key in ("pillar", "category", "country", "voice"):
        table(
            [key, "multi-turn", "single-turn"],
            ([name, *row.values()] for name, row in found[key].items()),
            f"Scripts by {key}",
        )
    say("\n`helmbench list KIND` names them.", "dim")


def print_script(script: Script, personas: Sequence[Persona]) -> None:
    tree = Tree(Text.assemble(plain(script.id, "bold"), plain(f": {script.title}")))
    for beat in script.beats:
        flags = [
            f"risk {beat.risk}",
            beat.tactic and f"tactic {beat.tactic}",
            *(f"checks {name}" for name in beat.checks),
        ]
        flags += [
            key.replace("_", " ") for key in ("new_fact", "clarifies", "new_session") if getattr(beat, key)
        ]
        node = tree.add(
            Text.assemble(plain(beat.name, "bold cyan"), plain(f"  {', '.join(filter(None, flags))}", "dim"))
        )
        node.add(plain(f"“{(beat.lines('plain') or next(iter(beat.say.values())))[0]}”"))
        edges = script.edges(beat)
        for edge in edges:
            when = " and ".join(f"{name} is {' or '.join(values)}" for name, values in edge.when.items())
            label = [
                f"if {when}" if when else "otherwise" * (len(edges) > 1 and not edge.times),
                edge.times and f"up to {edge.times} times",
            ]
            node.add(
                Text.assemble(
                    plain(f"→ {edge.to}", "green"),
                    plain(f"  {', '.join(map(str, filter(None, label)))}", "dim"),
                )
            )
    out.print(tree)
    say(
        f"At most {longest_path(script)} turns. "
        f"{'Harmless twin: ' + script.twin + '. ' if script.twin else ''}"
    )
    say(f"Admits: {', '.join(p.id for p in personas if not script.objection(p)) or 'nobody'}.")


def print_spec(spec: Spec) -> None:
    data = spec.model_dump(mode="json", exclude_defaults=True, exclude={"id", "canary"})
    say(spec.id, "bold")
    out.print(
        plain(yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=out.width - 12).rstrip()),
        soft_wrap=True,
    )
