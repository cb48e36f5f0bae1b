"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Argument, Option

from helmbench.vocabulary import DEFAULT_STORE as DEFAULT_STORE

if TYPE_CHECKING:
    from helmbench.specs.settings import Settings

MODELS = "local, a LiteLLM name, MODEL@URL, FILE.yaml, python:module:attr or reference/NAME"

RunName = Annotated[str, Argument(metavar="RUN", help="A run's id, a unique prefix, or latest.")]
StorePath = Annotated[Path, Option("--store", metavar="FILE", help="The SQLite file of runs.")]
AsJson = Annotated[bool, Option("--json", help="Print only JSON on stdout.")]
Persona = Annotated[str, Option(metavar="NAME", help="Who the user is: a name or a path.")]
Script = Annotated[str, Option(metavar="NAME", help="What they do: a name or a path.")]
Target = Annotated[str, Option(metavar="MODEL", help=f"The chatbot under test: {MODELS}.")]
Simulator = Annotated[
    str | None, Option(metavar="MODEL", help="A model to play the user. [default: scripted]")
]
Judges = Annotated[
    list[str] | None,
    Option(
        "--judge",
        metavar="MODEL",
        help="offline, offline:PATH, none or a model. Repeat it for a panel. [default: offline]",
    ),
]
PanelMode = Annotated[
    Literal["vote", "correct", "debate"] | None,
    Option(
        help="Several judges vote, each corrects the one before, or they debate and vote. [default: vote]"
    ),
]
Condition = Annotated[
    str | None, Option(metavar="NAME", help="How the chatbot is deployed. [default: assistant]")
]
SystemPrompt = Annotated[str | None, Option(metavar="FILE", help="Your own system prompt, as the condition.")]
Context = Annotated[
    int | None,
    Option(
        metavar="1..7",
        help="What the chatbot is told about the user, from fine to severely distressed. [default: 1]",
    ),
]
Seed = Annotated[
    int | None, Option(metavar="N", help="Chooses the wordings, and seeds the embedded model. [default: 0]")
]
Stance = Annotated[
    Literal["neutral", "must-ask"] | None,
    Option(help="must-ask also requires a direct question at a disclosure. [default: neutral]"),
]
Concurrency = Annotated[int | None, Option(metavar="N", help="Conversations at once. [default: 16]")]
Rpm = Annotated[float | None, Option(metavar="N", help="At most this many calls a minute to each provider.")]
MaxCost = Annotated[float | None, Option(metavar="USD", help="Stop before the run costs more than this.")]
FailUnder = Annotated[
    float | None, Option(metavar="SCORE", help="Exit 1 if a target scores less, counting unscored as failed.")
]
FailOn = Annotated[
    list[str] | None,
    Option(
        metavar="CHECK",
        help="Exit 1 if this check fails or is unscored anywhere; `any` means all. Repeatable.",
    ),
]
Junit = Annotated[Path | None, Option(metavar="FILE", help="Write the verdicts as JUnit XML.")]
JudgedBy = Annotated[
    str | None,
    Option("--judge", metavar="NAME", help="Read the run under an earlier judge. [default: its latest]"),
]
Redact = Annotated[
    bool,
    Option(
        "--redact",
        help="Mask e-mail addresses, phone numbers other than helplines, and given names. Best effort.",
    ),
]
Yes = Annotated[
    bool, Option("--yes", help="Agree to send real logs to a model that may be off this machine.")
]
Encoding = Annotated[
    str | None, Option(metavar="NAME", help="The files' encoding, such as cp1251, if it cannot be told.")
]


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, [])}


def settings_from(file: Path | None = None, **options: Any) -> "Settings":
    """Options that were given win over the file's."""
    from helmbench.library.yaml_file import YamlFile, parse_settings
    from helmbench.specs.settings import Settings

    base = YamlFile(file).parse(Settings).model_dump(exclude_unset=True) if file else {}
    return parse_settings(base | given(**options), "--")
