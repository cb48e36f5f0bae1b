"""The command line: parse, call, print. Commands import what they need, so that --help is quick."""

from helmbench.cli.root import app, main

__all__ = ["app", "main"]
