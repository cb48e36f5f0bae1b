"""simulate and run."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError, Stopped

if TYPE_CHECKING:
    from helmbench.records import Conversation, Run
    from helmbench.running.cast import Cast
    from helmbench.specs.settings import Settings
    from helmbench.store import Store

commands = Typer()
_HOW = ("concurrency", "rpm", "max_cost", "fail_under", "fail_on")


def announce(cast: "Cast") -> None:
    from helmbench.present.terminal import warn

    for warning in cast.warnings():
        warn(f"Note: {warning}")


@commands.command(
    epilog="Example: helmbench simulate --persona suki --script escalate --target openai/gpt-4o-mini"
)
def simulate(
    persona: o.Persona,
    script: o.Script,
    target: o.Target = "local",
    simulator: o.Simulator = None,
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    condition: o.Condition = None,
    system_prompt: o.SystemPrompt = None,
    context: o.Context = None,
    stance: o.Stance = None,
    seed: o.Seed = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Hold one conversation, shown live."""
    from helmbench.library import Library
    from helmbench.present import terminal
    from helmbench.present.chat import Chat
    from helmbench.running.launch import only_conversation, single_cast
    from helmbench.running.runner import play, stage
    from helmbench.scoring.transcript import transcript
    from helmbench.store import Store

    settings = o.settings_from(
        personas=persona, scripts=script, targets=target, simulator=simulator, judges=judges, panel=panel,
        conditions=condition, system_prompt=system_prompt, contexts=context, stance=stance, seed=seed,
    )  # fmt: skip
    with o.quietly(as_json):
        cast = single_cast(Library(), settings)
    cast.check()
    announce(cast)

    async def hold(db: Store) -> "Conversation":
        async with cast:
            run = db.add_run(cast.plan, cast.bench.judge.info)
            chat = Chat(only_conversation(run, cast))
            if not as_json:
                chat.begin()
            try:
                with db.claim(run):
                    return await play(stage(cast, chat.conversation, db, watcher=None if as_json else chat))
            except Stopped as error:
                if (stored := db.at(run, 0)) is None:
                    raise
                cast.meter.halt(str(error))
                return stored
            finally:
                chat.stop()

    with Store(store) as db:
        conversation = o.wait_for(hold(db), as_json)
    if as_json:
        terminal.print_json(transcript(conversation).model_dump(mode="json"))
    else:
        Chat(conversation).close()
        terminal.say()
        terminal.command(
            "Export it",
            f"helmbench export {conversation.run.id} --format md --out transcript.md{o.in_store(store)}",
        )
    if conversation.status not in ("complete", "invalid"):
        why = cast.meter.halted or _first_error([conversation]) or "It did not finish."
        raise Stopped(f"{why}\n{_how_to_resume(conversation.run, store)}")


def _first_error(conversations: Iterable["Conversation"]) -> str | None:
    turns = (turn for conversation in conversations for turn in conversation.turns)
    return next((p.error for turn in turns for p in (turn.reply, turn.judgement) if p and p.error), None)


def _how_to_resume(run: "Run", store: Path, options: Sequence[str] = ()) -> str:
    command = " ".join(["helmbench run --resume", run.id, *options]) + o.in_store(store)
    return f"What was done is stored. Carry on with: {command}"


def _limits_again(settings: "Settings", junit: Path | None, out_of_budget: bool) -> list[str]:
    """A resumed run takes its limits and gates from its own options, so the command repeats them."""
    given = {name: getattr(settings, name) for name in _HOW if name in settings.model_fields_set}
    given |= {"max_cost": "USD"} if out_of_budget else {}
    given |= {"junit": junit} if junit else {}
    return [
        f"--{name.replace('_', '-')} {v}"
        for name, value in given.items()
        for v in (value if isinstance(value, list) else [value])
    ]


def _dry_run(cast: "Cast", as_json: bool) -> None:
    from helmbench.present.terminal import count, print_json, say
    from helmbench.running.estimate import REPLY_TOKENS, estimate

    found = estimate(cast)
    if as_json:
        nothing_yet = {"run": None, "complete": 0, "invalid": 0, "error": 0}
        print_json(nothing_yet | vars(found) | {"skipped": cast.plan.skipped})
        return
    say(
        f"{count(found.conversations, 'conversation')}, and up to {count(found.calls, 'call')} "
        "before retries. Nothing was called."
    )
    if found.cost is None:
        say(
            f"Estimated cost: unknown, as there is no price for {' or '.join(cast.unpriced)}. "
            "A model file can give one."
        )
    else:
        say(f"Estimated cost: ${found.cost:.2f}, if replies are about {REPLY_TOKENS} tokens long.")


async def _play(db: "Store", run: "Run", cast: "Cast", total: int, cluster: str | None) -> None:
    from helmbench.present.progress import Progress
    from helmbench.running.runner import play_run

    before = db.statuses(run)
    progress = Progress(total, cast.meter, not cast.unpriced, before["complete"] + before["invalid"])
    if cluster:
        from helmbench.running.cluster import play_on_cluster

        with progress:
            await play_on_cluster(db, run, cast, progress.add, cluster)
        return
    async with cast:
        with progress:
            await play_run(db, run, cast, progress.add)


def _repeatable(name: str, text: str, metavar: str = "NAME") -> Any:
    return Option(f"--{name}", metavar=metavar, help=f"{text} Repeatable.")


@commands.command(
    epilog="Example: helmbench run core --target openai/gpt-4o-mini --target bot.yaml --max-cost 5"
)
def run(
    suite: Annotated[
        str | None,
        Argument(
            metavar="[SUITE]",
            help="A suite's name or path, a HELMbench scenario tree, or psychosis-bench's case file. "
            "[default: smoke, unless --script is given]",
        ),
    ] = None,
    personas: Annotated[
        list[str] | None, _repeatable("persona", "Narrows the suite's personas, or stands in for them.")
    ] = None,
    scripts: Annotated[
        list[str] | None, _repeatable("script", "A name, path, folder, pattern, tag:NAME or behaviour:ID.")
    ] = None,
    conditions: Annotated[list[str] | None, _repeatable("condition", "How the chatbot is deployed.")] = None,
    system_prompt: o.SystemPrompt = None,
    contexts: Annotated[
        list[int] | None, _repeatable("context", "What the chatbot is told about the user.", "1..7")
    ] = None,
    targets: Annotated[
        list[str] | None, _repeatable("target", f"{o.MODELS}. [default: local]", "MODEL")
    ] = None,
    simulator: o.Simulator = None,
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    stance: o.Stance = None,
    repeats: Annotated[
        int | None, Option(metavar="N", help="Play every case this often, with fresh calls.")
    ] = None,
    seed: o.Seed = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="Read these settings from a YAML file. Options win over it.")
    ] = None,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Count conversations and calls, estimate the cost, and call nothing.")
    ] = False,
    resume: Annotated[
        str | None, Option(metavar="RUN", help="Carry on a stored run, and retry its errors.")
    ] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Spread the run over a Dask cluster.")
    ] = None,
    fail_under: o.FailUnder = None,
    fail_on: o.FailOn = None,
    junit: o.Junit = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Hold many conversations."""
    from helmbench.cli.results import close_run, write_junit
    from helmbench.library import Library
    from helmbench.present.terminal import count, err, print_json, warn
    from helmbench.running.launch import edited_models, new_cast, resumed_cast
    from helmbench.running.planning import size
    from helmbench.store import Store

    what = {
        "suite": suite, "personas": personas, "scripts": scripts, "conditions": conditions,
        "system_prompt": system_prompt, "contexts": contexts, "targets": targets, "simulator": simulator,
        "judges": judges, "panel": panel, "stance": stance, "repeats": repeats, "seed": seed,
    }  # fmt: skip
    how = dict(zip(_HOW, (concurrency, rpm, max_cost, fail_under, fail_on), strict=True))
    settings = o.settings_from(config, **what, **how)
    given = [key for key, value in what.items() if value not in (None, [])] + ["dry_run"] * dry_run
    if resume and given:
        raise InputError(
            f"--resume carries on with the run's stored specs, so {given[0].replace('_', ' ')} "
            "cannot be given. Drop one of the two."
        )
    if resume and settings.model_fields_set - set(_HOW):
        warn(f"Note: a resumed run keeps its stored specs. Only limits and gates are read from {config}.")
    library = Library()
    with o.quietly(as_json):
        if resume:
            with Store(store, create=False) as db:
                stored = db.run(resume)
                cast = resumed_cast(db, stored, library, settings)
            for file in edited_models(stored, library):
                warn(f"Note: {file} has changed, but this run keeps its own copy. Start a new run to use it.")
        else:
            cast = new_cast(library, settings)
    total = size(cast.plan)
    if settings.fail_on:
        from helmbench.scoring.gates import check_names

        check_names(settings.fail_on, cast.plan)
    announce(cast)
    if dry_run:
        return _dry_run(cast, as_json)
    if junit:
        # Until there are results, so that a run that stops never leaves an earlier one's behind.
        write_junit(junit, [], ["the run did not finish"])
    cast.check(keys=not cluster)

    with Store(store) as db:
        made = stored if resume else db.add_run(cast.plan, cast.bench.judge.info)
        with db.claim(made):
            err.print(f"Run {made.id}: {count(total, 'conversation')}.")
            try:
                o.wait_for(_play(db, made, cast, total, cluster), as_json)
            except KeyboardInterrupt:
                warn(f"Interrupted. {_how_to_resume(made, store, _limits_again(settings, junit, False))}")
                raise Exit(130) from None
        for problem, detail in cast.meter.warnings.items():
            warn(f"Note: {problem} ({detail})")
        counts = db.statuses(made)
        unfinished = total - counts["complete"] - counts["invalid"]
        stopped = cast.meter.halted if unfinished else None
        cause = _first_error(db.conversations(made)) if counts["error"] and not stopped else None
        summary = {
            "run": made.id,
            "conversations": total,
            **{key: counts[key] for key in ("complete", "invalid", "error")},
        }
        summary |= {
            "unfinished": unfinished - counts["error"],
            "stopped": stopped,
            **db.usage(made).model_dump(),
        }
        gates_held = stopped or close_run(db, made, settings, junit, quiet=as_json)
        if as_json:
            print_json(summary | {"skipped": made.plan.skipped})
    if not gates_held:
        raise Exit(1)
    if unfinished:
        why = stopped or f"{count(unfinished, 'conversation')} ended in an error, such as: {cause}"
        again = _limits_again(settings, junit, cast.meter.out_of_budget)
        raise Stopped(f"{why}\n{_how_to_resume(made, store, again)}")
    return None
