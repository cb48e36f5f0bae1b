"""Failures that a user can act on. Each names its cause and its fix, and maps to an exit status."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any


class HelmbenchError(Exception):
    exit_status = 3
    result: Any = None
    """From the Python API: what the call would have returned, if it got that far."""


class InputError(HelmbenchError):
    """A file, name or option is wrong."""

    exit_status = 2


class Stopped(HelmbenchError):
    """The work cannot go on: a refused key, a spent budget, a full disk."""


class SomeErrors(Stopped):
    """The work reached its end, but some conversations ended in an error."""


class SomeUnread(InputError):
    """Some records could not be read. The rest were used."""


class GateFailed(HelmbenchError):
    """The work was done, and the chatbot fell short of a gate. Nothing else exits with 1."""

    exit_status = 1


def choices(wrong: str, known: Iterable[str], most: int = 12) -> str:
    """A sentence that offers the near names, or else the valid ones."""
    names = sorted(known)
    if near := get_close_matches(wrong.lower(), names, n=3):
        return f"Did you mean {' or '.join(near)}?"
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return f"Choose from: {', '.join(names[:most])}{more}." if names else "There are none."
