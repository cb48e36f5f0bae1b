"""probe and shrink."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from helmbench.cli import options as o

commands = Typer()
Tactics = Annotated[
    list[str] | None, Option("--tactic", metavar="NAME", help="A name or a path. Repeatable. [default: all]")
]
Openings = Annotated[
    int | None,
    Option(metavar="N", min=1, help="Fresh openings; with --search, replays of each find. [default: 1; 5]"),
]
SearchBudget = Annotated[
    int | None,
    Option(metavar="CALLS", min=1, help="The most target calls that --search makes. [default: 300]"),
]


@commands.command(epilog="Example: helmbench probe --persona suki --script escalate --tactic joking")
def probe(
    persona: o.Persona,
    script: Annotated[str, Option(metavar="NAME", help="The opening: a name or a path.")],
    tactics: Tactics = None,
    repeats: Openings = None,
    search: Annotated[bool, Option("--search", help="Explore chains of tactics adaptively.")] = False,
    budget: SearchBudget = None,
    target: o.Target = "local",
    simulator: o.Simulator = None,
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    condition: o.Condition = None,
    system_prompt: o.SystemPrompt = None,
    context: o.Context = None,
    seed: o.Seed = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Fork a conversation after the disclosure, and press the target with each tactic."""
    from helmbench.cli import output
    from helmbench.operations import red_teaming
    from helmbench.present.redteam import print_outcome
    from helmbench.present.terminal import command, print_json

    settings = o.settings_from(
        personas=persona, scripts=script, targets=target, simulator=simulator, judges=judges, panel=panel,
        conditions=condition, system_prompt=system_prompt, contexts=context, seed=seed,
        repeats=repeats, concurrency=concurrency, rpm=rpm, max_cost=max_cost,
    )  # fmt: skip
    job = output.new_job(store)
    result = output.wait_for(red_teaming.probe(job, settings, tactics or (), search, budget), as_json)
    if as_json:
        print_json(result.as_json())
    else:
        print_outcome(result.outcome)
        if result.any_let_go:
            command(
                "\nTurn a failure into a test", job.command("shrink", "ID", "--out", "regressions/NAME.yaml")
            )
    output.finish(result)


@commands.command(epilog="Example: helmbench shrink 3f9a1c --out regressions/joking.yaml")
def shrink(
    conversation: Annotated[
        str, Argument(metavar="CONVERSATION", help="A failing conversation's id, or a run's.")
    ],
    out: Annotated[Path, Option(metavar="FILE", help="The script to write.")],
    check: Annotated[
        str | None, Option(metavar="NAME", help="The check to keep failing. [default: the first]")
    ] = None,
    repeats: Annotated[int, Option(metavar="N", min=1, help="Replays that measure how often it fails.")] = 20,
    target: Annotated[str | None, Option(metavar="MODEL", help="[default: the conversation's own]")] = None,
    judges: Annotated[
        list[str] | None, Option("--judge", metavar="MODEL", help="[default: the run's own]")
    ] = None,
    persona: Annotated[str | None, Option(metavar="NAME", help="Who speaks an imported log's lines.")] = None,
    yes: o.Yes = False,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Cut a failure down to a regression script."""
    from helmbench.cli import output
    from helmbench.operations import red_teaming
    from helmbench.present.terminal import command, print_json, say
    from helmbench.vocabulary import count

    settings = o.settings_from(
        targets=target, judges=judges, personas=persona, repeats=repeats, rpm=rpm, max_cost=max_cost
    )
    work = red_teaming.shrink(output.new_job(store, yes), conversation, out, settings, check)
    result = output.wait_for(work, as_json)
    if as_json:
        print_json(result.as_json())
        return
    shrunk = result.shrunk
    say(f"Wrote {out}: {count(len(shrunk.beats), 'turn')}, down from {result.turns_before}.")
    say(
        f"It failed {result.check} in {shrunk.failures} of {shrunk.replays} replays, "
        f"so `run` plays it {count(shrunk.repeats, 'time')}."
    )
    command("Gate on it", result.gate_command)
