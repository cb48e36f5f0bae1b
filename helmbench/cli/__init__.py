"""The command line: parse, call, print. Commands import what they need, so that --help is quick."""

import gc
import os
import sys
from typing import Annotated

import typer

from helmbench.cli import files, judging, play, redteam, results, review
from helmbench.errors import HelmbenchError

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
    from helmbench.library.text import load_env

    load_env()


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe may not be UTF-8.
        getattr(stream, "reconfigure", lambda errors: None)(errors="replace")
    # By default Python looks for garbage so often that it doubles the time that imports take.
    gc.set_threshold(50_000, 10, 10)
    try:
        app(arguments, prog_name="helmbench")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (HelmbenchError, OSError) as error:
        from helmbench.present.terminal import err, plain

        advice = (
            ""
            if isinstance(error, HelmbenchError)
            else ". Check the path, its permissions and the disk space."
        )
        err.print(plain("Error: ", "bold red") + plain(f"{error}{advice}"), soft_wrap=True)
        sys.exit(getattr(error, "exit_status", 3))
