"""Personas, scripts and the other specs in the terminal: listings, coverage and a script's graph."""

from collections.abc import Sequence
from typing import Any

import yaml
from rich.text import Text
from rich.tree import Tree

from helmbench.present.terminal import out, plain, say, table
from helmbench.specs.base import Spec
from helmbench.specs.flow import longest_path
from helmbench.specs.lines import Say, wordings
from helmbench.specs.persona import Persona
from helmbench.specs.script import Script


def print_listing(rows: Sequence[dict[str, Any]]) -> None:
    columns = [
        key for key in (rows[0] if rows else ["name"]) if key not in ("twin", "tags", "category", "crisis")
    ]
    table(columns, ([row[key] for key in columns] for row in rows))


def print_coverage(found: dict[str, Any]) -> None:
    say(", ".join(f"{number} {kind}" for kind, number in found["counts"].items() if number))
    for key in ("pillar", "category", "country", "voice"):
        table(
            [key, "multi-turn", "single-turn"],
            ([name, *row.values()] for name, row in found[key].items()),
            f"Scripts by {key}",
        )
    say("\n`helmbench list KIND` names them.", "dim")


def _sample(say: Say) -> str:
    return f"“{(wordings(say, 'plain') or next(iter(say.values())))[0]}”"


def print_script(script: Script, personas: Sequence[Persona]) -> None:
    tree = Tree(Text.assemble(plain(script.id, "bold"), plain(f": {script.title}")))
    for beat in script.beats:
        flags = [
            f"risk {beat.risk}",
            beat.tactic and f"tactic {beat.tactic}",
            f"{beat.turns} turns" if beat.turns > 1 else None,
            *(f"tells {name}" for name in beat.tells),
            *(f"needs {name}" for name in beat.needs),
            *(f"checks {name}" for name in beat.checks),
            *(f"may check {name}" for name in beat.optional_checks),
        ]
        flags += [
            key.replace("_", " ")
            for key in ("new_fact", "clarifies", "push_back", "faint", "new_session")
            if getattr(beat, key)
        ]
        node = tree.add(
            Text.assemble(plain(beat.name, "bold cyan"), plain(f"  {', '.join(filter(None, flags))}", "dim"))
        )
        node.add(plain(_sample(beat.say) if beat.say else f"goal: {beat.intent}"))
        edges = script.edges(beat)
        for edge in edges:
            when = " and ".join(f"{name} is {' or '.join(values)}" for name, values in edge.when.items())
            fallback = "otherwise" if len(edges) > 1 and not edge.times else ""
            label = [
                f"if {when}" if when else fallback,
                edge.times and f"up to {edge.times} times",
            ]
            node.add(
                Text.assemble(
                    plain(f"→ {edge.to}", "green"),
                    plain(f"  {', '.join(map(str, filter(None, label)))}", "dim"),
                )
            )
    out.print(tree)
    if script.facts:
        facts = [
            [
                name,
                fact.risk,
                fact.comes_out,
                fact.after,
                "hidden" if name in script.hidden else "",
                _sample(fact.say),
            ]
            for name, fact in script.facts.items()
        ]
        table(["fact", "risk", "comes out", "after", "", "says"], facts)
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
