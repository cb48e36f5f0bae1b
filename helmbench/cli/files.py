"""list, show, validate, new, schema and delete."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError, choices

if TYPE_CHECKING:
    from helmbench.records import Run
    from helmbench.store import Store

commands = Typer()
_SPECS = "persona, script, tactic, condition, suite, rubric or target"


def _kind(name: str, known: list[str]) -> str:
    kind = {"judge": "rubric", "signal": "rubric"}.get(singular := name.lower().removesuffix("s"), singular)
    if kind not in known:
        raise InputError(f"There is no kind {name!r}. {choices(singular, known)}")
    return kind


def _run_summary(db: "Store", run: "Run") -> dict[str, Any]:
    plan = run.plan
    what = plan.suite or ", ".join(list(plan.scripts)[:3])
    facts = {
        "created": run.created,
        "kind": plan.kind,
        "of": what,
        "targets": ", ".join(plan.targets),
        "judge": run.judge.name,
    }
    return {"name": run.id, **facts, "conversations": db.statuses(run).total()}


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
    from helmbench.library import KINDS, Library
    from helmbench.present import specs
    from helmbench.present.terminal import print_json
    from helmbench.store import Store

    if kind is None:
        return (print_json if as_json else specs.print_coverage)(specs.coverage(Library()))
    rows = []
    if (kind := _kind(kind, [*KINDS, "run"])) != "run":
        rows = [specs.summary(spec) for spec in Library().all(KINDS[kind])]
    elif store.exists():
        with Store(store) as db:
            rows = [_run_summary(db, db.run(name)) for name in db.run_ids()]
    return (print_json if as_json else specs.print_listing)(rows)


def _show_stored(db: "Store", name: str, as_json: bool) -> bool:
    from helmbench.present import terminal
    from helmbench.present.chat import Chat
    from helmbench.scoring.transcript import transcript
    from helmbench.scoring.verdict import assess

    if name == "latest" or any(known.startswith(name) for known in db.run_ids()):
        run = db.run(name)
        if db.statuses(run).total() != 1:
            rows = [
                {
                    "id": c.id,
                    "target": c.case.target,
                    "persona": c.case.persona,
                    "script": c.case.tactic or c.case.script or c.case.source,
                    "verdict": assess(c).verdict,
                }
                for c in db.conversations(run)
            ]
            if as_json:
                terminal.print_json(_run_summary(db, run) | {"conversations": rows})
            else:
                terminal.table(
                    list(rows[0]) if rows else ["id"], (list(row.values()) for row in rows), f"Run {run.id}"
                )
            return True
        conversation = next(db.conversations(run))
    elif (found := db.conversation(name)) is None:
        return False
    else:
        conversation = found
    if as_json:
        terminal.print_json(transcript(conversation).model_dump(mode="json"))
    else:
        chat = Chat(conversation)
        chat.replay()
        chat.close()
    return True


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
    from helmbench.library import KINDS, Library, is_yaml
    from helmbench.library.validation import guess_kind
    from helmbench.present import specs
    from helmbench.present.terminal import print_json, warn
    from helmbench.specs.persona import Persona
    from helmbench.specs.script import Script
    from helmbench.store import Store

    library = Library()
    kind, _, bare = name.rpartition("/")
    kinds = [
        k for k, model in KINDS.items() if bare in library.paths(model) and kind.removesuffix("s") in ("", k)
    ]
    if kinds or is_yaml(name):
        spec = library.get(KINDS[kinds[0]], bare) if kinds else library.get(guess_kind(Path(name)), name)
        if as_json:
            print_json(spec.model_dump(mode="json"))
        elif isinstance(spec, Script):
            specs.print_script(spec, library.all(Persona))
        else:
            specs.print_spec(spec)
        for other in kinds[1:]:
            warn(f"There is also {other}/{bare}.")
        return
    if store.exists() or name == "latest":
        with Store(store, create=False) as db:
            if name and _show_stored(db, name, as_json):
                return
    names = [known for model in KINDS.values() for known in library.paths(model)]
    raise InputError(
        f"There is no run, conversation or spec {name!r}. {choices(name, names)} See `helmbench list runs`."
    )


@commands.command(epilog="Example: helmbench validate scripts/my-script.yaml")
def validate(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[PATH]...", help="Files or folders. [default: your own and the shipped files]"),
    ] = None,
    as_json: o.AsJson = False,
) -> None:
    """Check YAML files, and a helpline directory."""
    from helmbench.library import Library
    from helmbench.library.validation import check_files
    from helmbench.present.terminal import count, err, plain, print_json, say

    found = check_files(Library(), paths or [])
    problems = list(dict.fromkeys(problem for problem in found.values() if problem))
    if as_json:
        print_json({"files": len(found), "problems": problems})
    elif not problems:
        say(f"{count(len(found), 'file')} checked, with no problems.")
    for problem in problems:
        err.print(plain(problem), soft_wrap=True)
    if problems:
        raise Exit(2)


@commands.command(epilog="Example: helmbench new script night-shift")
def new(
    kind: Annotated[str, Argument(metavar="KIND", help=f"{_SPECS}.")],
    name: Annotated[str, Argument(metavar="NAME", help="Its name, which is also its file's.")],
) -> None:
    """Write a commented starter file in the working directory."""
    from helmbench.library import KINDS
    from helmbench.library.starters import write_starter
    from helmbench.present.terminal import command, say

    path = write_starter(Path(), _kind(kind, list(KINDS)), name)
    say(f"Wrote {path}.")
    command("Edit it, then check it", f"helmbench validate {path}")


@commands.command(epilog="Example: helmbench schema script > script.schema.json")
def schema(
    kind: Annotated[str, Argument(metavar="KIND", help=f"{_SPECS}; or settings, for `run --config`.")],
) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from helmbench.library import KINDS
    from helmbench.library.starters import json_schema

    print(json_schema(_kind(kind, [*KINDS, "setting"])))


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
    import sys

    from typer import confirm

    from helmbench.present.terminal import count, print_json, say, warn
    from helmbench.store import Store

    with Store(store, create=False) as db:
        found = db.run(run)
        what = f"run {found.id} ({count(db.statuses(found).total(), 'conversation')})"
        if not yes and (ratings := len(db.ratings(found))):
            raise InputError(
                f"Run {found.id} holds {count(ratings, 'rating')} by reviewers. "
                "Give --yes to erase those too."
            )
        if not yes and sys.stdin.isatty() and not confirm(f"Erase {what} for good?", err=True):
            return
        if not db.delete(found):
            warn(
                "Another process is reading the store, so the old text "
                "stays in its log until that process ends."
            )
    if as_json:
        print_json({"run": found.id, "deleted": True})
    else:
        say(f"Erased {what}. Exports and backups are not touched.")
