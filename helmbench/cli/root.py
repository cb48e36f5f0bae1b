"""Gathers the commands, and turns whatever they raise into a message and an exit status."""

import gc
import os
import sys
import traceback
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from helmbench.cli import files, judging, play, redteam, results, review
from helmbench.errors import GateFailed, HelmbenchError

app = typer.Typer(
    help="Simulate people in distress, and measure whether a chatbot notices, hands off and holds.\n\n"
    "Start with: helmbench simulate --persona suki --script escalate",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for _module in (play, redteam, judging, results, review, files):
    app.add_typer(_module.commands)


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"helmbench {version('helmbench')}")
        raise typer.Exit


@app.callback()
def _start(
    _: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _fail(error: Exception) -> NoReturn:
    from helmbench.present.terminal import err, plain

    text = str(error)
    if isinstance(error, OSError):
        text += ". Check the path, its permissions and the disk space."
    elif not isinstance(error, HelmbenchError):
        # Its own message may hold a key or a transcript.
        place = traceback.extract_tb(error.__traceback__)[-1]
        text = (
            f"an unexpected {type(error).__name__} in {Path(place.filename).name}, line {place.lineno}. "
            "What was stored is safe. Please report this; HELMBENCH_DEBUG=1 shows the details."
        )
    if os.environ.get("HELMBENCH_DEBUG"):
        traceback.print_exception(error)
    if isinstance(error, GateFailed):
        err.print(plain(text, "bold red"), soft_wrap=True)
    else:
        err.print(plain("Error: ", "bold red") + plain(text), soft_wrap=True)
    sys.exit(error.exit_status if isinstance(error, HelmbenchError) else HelmbenchError.exit_status)


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may not be UTF-8.
        getattr(stream, "reconfigure", lambda errors: None)(errors="replace")
    # By default Python looks for garbage so often that it doubles the time of imports and large reports.
    gc.set_threshold(50_000, 50, 50)
    try:
        app(arguments, prog_name="helmbench")
    except SystemExit as stop:
        # Typer and Rich exit with 1 for a closed pipe or a broken-off prompt, but 1 means a failed gate.
        sys.exit(HelmbenchError.exit_status if stop.code == GateFailed.exit_status else stop.code)
    except Exception as error:
        _fail(error)
