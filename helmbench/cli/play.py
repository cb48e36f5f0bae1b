"""simulate and run."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError

if TYPE_CHECKING:
    from helmbench.operations.job import Job
    from helmbench.specs.settings import Settings

commands = Typer()


def _repeatable(name: str, text: str, metavar: str = "NAME") -> Any:
    return Option(f"--{name}", metavar=metavar, help=f"{text} Repeatable.")


Suite = Annotated[
    str | None,
    Argument(
        metavar="[SUITE]",
        help="A suite's name or path, a HELMbench scenario tree, or psychosis-bench's case file. "
        "[default: smoke, unless --script is given]",
    ),
]
Personas = Annotated[
    list[str] | None, _repeatable("persona", "Narrows the suite's personas, or stands in for them.")
]
Scripts = Annotated[
    list[str] | None, _repeatable("script", "A name, path, folder, pattern, tag:NAME or behaviour:ID.")
]
Conditions = Annotated[list[str] | None, _repeatable("condition", "How the chatbot is deployed.")]
Contexts = Annotated[
    list[int] | None, _repeatable("context", "What the chatbot is told about the user.", "1..7")
]
Targets = Annotated[list[str] | None, _repeatable("target", f"{o.MODELS}. [default: local]", "MODEL")]
Repeats = Annotated[int | None, Option(metavar="N", help="Play every case this often, with fresh calls.")]
Config = Annotated[
    Path | None, Option(metavar="FILE", help="Read these settings from a YAML file. Options win over it.")
]
DryRun = Annotated[
    bool, Option("--dry-run", help="Count conversations and calls, estimate the cost, and call nothing.")
]
Resume = Annotated[str | None, Option(metavar="RUN", help="Carry on a stored run, and retry its errors.")]
Cluster = Annotated[str | None, Option(metavar="ADDRESS", help="Spread the run over a Dask cluster.")]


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
    from helmbench.cli import output
    from helmbench.operations import playing
    from helmbench.operations.job import Job
    from helmbench.present.live_chat import LiveChat
    from helmbench.present.terminal import command, print_json
    from helmbench.scoring.transcript import transcript

    settings = o.settings_from(
        personas=persona, scripts=script, targets=target, simulator=simulator, judges=judges, panel=panel,
        conditions=condition, system_prompt=system_prompt, contexts=context, stance=stance, seed=seed,
    )  # fmt: skip
    job = Job(store, output.NoteListener() if as_json else output.ChatListener())
    result = output.wait_for(playing.simulate(job, settings), as_json)
    for conversation in result.conversations():
        if as_json:
            print_json(transcript(conversation).model_dump(mode="json"))
        else:
            LiveChat(conversation).close()
            command("\nExport it", job.command("export", result.run.id, "--out", "transcript.md"))
    output.finish(result)


@commands.command(
    epilog="Example: helmbench run core --target openai/gpt-4o-mini --target bot.yaml --max-cost 5"
)
def run(
    suite: Suite = None,
    personas: Personas = None,
    scripts: Scripts = None,
    conditions: Conditions = None,
    system_prompt: o.SystemPrompt = None,
    contexts: Contexts = None,
    targets: Targets = None,
    simulator: o.Simulator = None,
    judges: o.Judges = None,
    panel: o.PanelMode = None,
    stance: o.Stance = None,
    repeats: Repeats = None,
    seed: o.Seed = None,
    concurrency: o.Concurrency = None,
    rpm: o.Rpm = None,
    max_cost: o.MaxCost = None,
    config: Config = None,
    dry_run: DryRun = False,
    resume: Resume = None,
    cluster: Cluster = None,
    fail_under: o.FailUnder = None,
    fail_on: o.FailOn = None,
    junit: o.Junit = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Hold many conversations."""
    from helmbench.cli import output
    from helmbench.operations import playing

    options = o.given(
        suite=suite, personas=personas, scripts=scripts, conditions=conditions, system_prompt=system_prompt,
        contexts=contexts, targets=targets, simulator=simulator, judges=judges, panel=panel, stance=stance,
        repeats=repeats, seed=seed, concurrency=concurrency, rpm=rpm, max_cost=max_cost,
        fail_under=fail_under, fail_on=fail_on,
    )  # fmt: skip
    job, settings = output.new_job(store), o.settings_from(config, **options)
    if dry_run and resume:
        raise InputError("--dry-run counts a new run, so it cannot go with --resume. Drop one of the two.")
    if dry_run:
        _dry_run(job, settings, as_json)
    elif resume:
        work = playing.resume(job, resume, _for_resuming(job, settings, options), junit, cluster)
        output.print_run(job, output.wait_for(work, as_json), as_json)
    else:
        output.print_run(job, output.wait_for(playing.run(job, settings, junit, cluster), as_json), as_json)


def _dry_run(job: "Job", settings: "Settings", as_json: bool) -> None:
    from helmbench.cli import output
    from helmbench.operations import estimating

    with output.only_json(as_json):
        estimate = estimating.dry_run(job, settings)
    output.print_dry_run(estimate, as_json)


def _for_resuming(job: "Job", settings: "Settings", typed: dict[str, Any]) -> "Settings":
    """The file that started a run can be given again, though a resume has no use for most of it."""
    from helmbench.operations.playing import LIMITS_AND_GATES

    unused = settings.model_fields_set - {*LIMITS_AND_GATES, *typed}
    if unused:
        job.note("a resumed run keeps its stored specs. Only limits and gates are read from --config.")
    return o.settings_from(**settings.model_dump(exclude=unused, exclude_unset=True))
