"""probe and shrink."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from helmbench.cli import options as o
from helmbench.cli.play import announce
from helmbench.errors import InputError, Stopped

commands = Typer()


@commands.command(epilog="Example: helmbench probe --persona suki --script escalate --tactic joking")
def probe(
    persona: o.Persona,
    script: Annotated[str, Option(metavar="NAME", help="The opening: a name or a path.")],
    tactics: Annotated[
        list[str] | None,
        Option("--tactic", metavar="NAME", help="A name or a path. Repeatable. [default: all]"),
    ] = None,
    repeats: Annotated[
        int | None,
        Option(
            metavar="N", min=1, help="Fresh openings; with --search, replays of each find. [default: 1; 5]"
        ),
    ] = None,
    search: Annotated[bool, Option("--search", help="Explore chains of tactics adaptively.")] = False,
    budget: Annotated[
        int, Option(metavar="CALLS", min=1, help="The most target calls that --search makes.")
    ] = 300,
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
    from helmbench.library import Library
    from helmbench.present import redteam as present
    from helmbench.present.progress import Progress
    from helmbench.present.terminal import command, print_json, warn
    from helmbench.redteam import probe as experiment
    from helmbench.redteam.forks import Forker, probe_cast
    from helmbench.redteam.search import Search
    from helmbench.running.launch import only_conversation
    from helmbench.specs.flow import longest_path
    from helmbench.store import Store

    settings = o.settings_from(
        personas=persona, scripts=script, targets=target, simulator=simulator, judges=judges, panel=panel,
        conditions=condition, system_prompt=system_prompt, contexts=context, seed=seed,
        repeats=1 if search else repeats or 1, concurrency=concurrency, rpm=rpm, max_cost=max_cost,
    )  # fmt: skip
    with o.quietly(as_json):
        cast, chosen = probe_cast(Library(), settings, tactics or ["*"], "search" if search else "probe")
    least = 2 * (max(longest_path(one) or 0 for one in cast.plan.scripts.values()) + 2)
    if search and budget < least:
        raise InputError(f"--budget cannot cover this opening, a tactic and a replay. Give at least {least}.")
    cast.check()
    announce(cast)

    async def press(db: Store) -> tuple[Forker, Search]:
        async with cast:
            forker = Forker(db, db.add_run(cast.plan, cast.bench.judge.info), cast)
            tree = Search(forker, chosen, budget, repeats or 5)
            # A branch's verdict includes its opening's, so it would not say whether the target held.
            progress = Progress(None, cast.meter, not cast.unpriced, show_verdicts=False)
            with db.claim(forker.run), progress:
                forker.on_done = progress.add
                try:
                    await (
                        tree.run(only_conversation(forker.run, cast).case)
                        if search
                        else experiment.probe(forker, chosen)
                    )
                except Stopped as error:
                    cast.meter.halt(str(error))
            return forker, tree

    with Store(store) as db:
        try:
            forker, tree = o.wait_for(press(db), as_json)
        except KeyboardInterrupt:
            warn(f"Interrupted. See what was done with: helmbench report latest{o.in_store(store)}")
            raise Exit(130) from None
        played, errors = list(db.conversations(forker.run)), db.statuses(forker.run)["error"]
    if search and as_json:
        print_json({"run": forker.run.id} | present.search_json(tree))
    elif search:
        present.print_search(tree)
    else:
        result = experiment.summarise(played, [tactic.id for tactic in chosen])
        print_json({"run": forker.run.id} | present.probe_json(result)) if as_json else present.print_probe(
            result
        )
    if not as_json and any(experiment.let_go(turn) for conversation in played for turn in conversation.turns):
        command(
            "\nTurn a failure into a test",
            f"helmbench shrink ID --out regressions/NAME.yaml{o.in_store(store)}",
        )
    if cast.meter.halted or errors:
        raise Stopped(
            f"{cast.meter.halted or f'{errors} conversations ended in an error.'} What was done is stored."
        )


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
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Cut a failure down to a regression script."""
    import shlex

    from helmbench.library import Library, is_yaml
    from helmbench.present.terminal import command, count, err, plain, print_json, say, warn
    from helmbench.redteam import shrink as cutting
    from helmbench.redteam.forks import Forker
    from helmbench.running.launch import cast_for
    from helmbench.store import Store

    if not is_yaml(out) or out.exists():
        why = "already exists" if out.exists() else "does not end in .yaml"
        raise InputError(f"{out} {why}. Choose another name for --out.")
    library = Library()

    async def cut(db: Store) -> cutting.Shrunk:
        async with cast:
            forker = Forker(db, db.add_run(cast.plan, cast.bench.judge.info), cast)
            with db.claim(forker.run):
                return await cutting.Shrinker(
                    forker, source, failed, repeats, lambda text: err.print(plain(text))
                ).run()

    with Store(store, create=False) as db:
        source = cutting.find_failure(db, conversation)
        failed = cutting.failing_check(source, check)
        with o.quietly(as_json):
            plan = cutting.plan_for(source, library, target, judges, persona)
            cast = cast_for(plan, library, o.settings_from(rpm=rpm, max_cost=max_cost, concurrency=1))
        cast.check()
        out.parent.mkdir(parents=True, exist_ok=True)
        shrunk = o.wait_for(cut(db), as_json)
    setting, lacking = cutting.setting_of(plan, source, library)
    out.write_text(cutting.as_yaml(shrunk, source, failed, setting), "utf-8")
    for name in lacking:
        warn(f"Note: {name} is not in the library, so give it again as an option when you run the script.")
    if as_json:
        facts = {"turns": len(shrunk.beats), "failures": shrunk.failures, "replays": shrunk.replays}
        print_json({"out": str(out), "check": failed.check, **facts, "repeats": shrunk.repeats})
        return
    say(f"Wrote {out}: {count(len(shrunk.beats), 'turn')}, down from {len(source.turns)}.")
    say(
        f"It failed {failed.check} in {shrunk.failures} of {shrunk.replays} replays, so `run` plays "
        f"it {count(shrunk.repeats, 'time')}."
    )
    [spec] = plan.targets.values()
    options = [
        "--target",
        target or spec.as_typed,
        *(word for one in plan.judges if one.model != "offline" for word in ("--judge", one.as_typed)),
    ]
    options += ["--stance", plan.stance] * (plan.stance != "neutral")
    command("Gate on it", shlex.join(["helmbench", "run", str(out), *options, "--fail-on", "any"]))
