"""list, show, validate, new, schema and delete."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from helmbench.cli import options as o
from helmbench.vocabulary import count

commands = Typer()
_SPECS = "persona, script, tactic, condition, suite, rubric or target"


@commands.command("list", epilog="Example: helmbench list personas")
def list_(
    kind: Annotated[
        str | None,
        Argument(
            metavar="[KIND]", help="personas, scripts, tactics, conditions, suites, rubrics, targets or runs."
        ),
    ] = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """List what there is; alone, show the library's coverage."""
    from helmbench.cli import output
    from helmbench.operations import browsing
    from helmbench.present import specs
    from helmbench.present.terminal import print_json

    job = output.new_job(store)
    if as_json:
        print_json(browsing.coverage(job) if kind is None else browsing.list_all(job, kind))
    elif kind is None:
        specs.print_coverage(browsing.coverage(job))
    else:
        specs.print_listing(browsing.list_all(job, kind))


@commands.command(epilog="Examples: helmbench show escalate; helmbench show latest")
def show(
    name: Annotated[
        str,
        Argument(
            metavar="ID",
            help="A run, a conversation, or the name or path of a spec. KIND/NAME settles a tie.",
        ),
    ],
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Show a conversation, a run, or a spec such as a script's graph."""
    from helmbench.cli import output
    from helmbench.operations import browsing
    from helmbench.present import specs, terminal
    from helmbench.present.live_chat import LiveChat
    from helmbench.records import Conversation
    from helmbench.specs.persona import Persona
    from helmbench.specs.script import Script

    job = output.new_job(store)
    result = browsing.show(job, name)
    item = result.item
    if as_json:
        terminal.print_json(result.as_json())
    elif isinstance(item, browsing.RunListing):
        columns = list(item.rows[0]) if item.rows else ["id"]
        terminal.table(columns, (list(row.values()) for row in item.rows), f"Run {item.summary['name']}")
    elif isinstance(item, Conversation):
        chat = LiveChat(item)
        chat.replay()
        chat.close()
    elif isinstance(item, Script):
        specs.print_script(item, job.library.all(Persona))
    else:
        specs.print_spec(item)


@commands.command(epilog="Example: helmbench validate scripts/my-script.yaml")
def validate(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[PATH]...", help="Files or folders. [default: your own and the shipped files]"),
    ] = None,
    as_json: o.AsJson = False,
) -> None:
    """Check YAML files, and a helpline directory."""
    from helmbench.cli import output
    from helmbench.operations import browsing
    from helmbench.present.terminal import print_json, say

    result = browsing.validate(output.new_job(), paths or [])
    if as_json:
        print_json(result.as_json())
    elif not result.problems:
        say(f"{count(result.files, 'file')} checked, with no problems.")
    output.finish(result)


@commands.command(epilog="Example: helmbench new script night-shift")
def new(
    kind: Annotated[str, Argument(metavar="KIND", help=f"{_SPECS}.")],
    name: Annotated[str, Argument(metavar="NAME", help="Its name, which is also its file's.")],
) -> None:
    """Write a commented starter file in the working directory."""
    from helmbench.operations import browsing
    from helmbench.present.terminal import command, say

    path = browsing.new(kind, name)
    say(f"Wrote {path}.")
    command("Edit it, then check it", f"helmbench validate {path}")


@commands.command(
    epilog="Example: helmbench generate escalate --simulator openai/gpt-4o-mini --count 5 --out private"
)
def generate(
    script: Annotated[str, Argument(metavar="SCRIPT", help="A name or a path.")],
    simulator: Annotated[str, Option(metavar="MODEL", help="The model that writes them.")],
    out: Annotated[Path, Option(metavar="FOLDER", help="Where they go. Nothing in it is overwritten.")],
    how_many: Annotated[int, Option("--count", metavar="N", min=1, help="How many variants.")] = 1,
    personas: Annotated[
        list[str] | None,
        Option("--persona", metavar="NAME", help="Whom to write for. Repeatable. [default: all it admits]"),
    ] = None,
    judges: o.Judges = None,
    seed: o.Seed = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    as_json: o.AsJson = False,
) -> None:
    """Write fresh variants of a script and its twin, for other lives and settings."""
    from helmbench.cli import output
    from helmbench.operations import generating
    from helmbench.present.terminal import command, print_json, say

    settings = o.settings_from(
        simulator=simulator, personas=personas, judges=judges, seed=seed, rpm=rpm, max_cost=max_cost
    )
    job = output.new_job()
    result = output.wait_for(generating.generate(job, script, settings, how_many, out), as_json)
    if as_json:
        print_json(result.as_json())
    elif result.written:
        say(f"Wrote {count(result.written, 'variant')} to {out}, in {count(len(result.files), 'file')}.")
        command("Read them, then play them", job.command("run", out, "--target", "MODEL"))
    output.finish(result)


@commands.command(epilog="Example: helmbench schema script > script.schema.json")
def schema(
    kind: Annotated[str, Argument(metavar="KIND", help=f"{_SPECS}; or settings, for `run --config`.")],
) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from helmbench.operations import browsing

    print(browsing.schema(kind))


@commands.command(epilog="Example: helmbench delete 3f9a")
def delete(
    run: o.RunName,
    yes: Annotated[
        bool, Option("--yes", help="Do not ask first, and erase clinicians' ratings too.")
    ] = False,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Erase a run, with its judgements and ratings, from the store's file."""
    from helmbench.cli import output
    from helmbench.operations import browsing
    from helmbench.present.terminal import print_json, say

    result = browsing.delete(output.new_job(store, yes), run, ask=sys.stdin.isatty())
    if result and as_json:
        print_json(result.as_json())
    elif result:
        say(f"Erased {result.what}. Exports and backups are not touched.")
