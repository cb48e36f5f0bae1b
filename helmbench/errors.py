"""Failures that a user can act on. Each names its cause and its fix, and maps to an exit status."""

from collections.abc import Iterable
from difflib import get_close_matches


class HelmbenchError(Exception):
    exit_status = 3


class InputError(HelmbenchError):
    """A file, name or option is wrong."""

    exit_status = 2


class Stopped(HelmbenchError):
    """The work cannot go on: a refused key, a spent budget, a full disk."""


def choices(wrong: str, known: Iterable[str], most: int = 12) -> str:
    """A sentence that offers the near names, or else the valid ones."""
    names = sorted(known)
    if near := get_close_matches(wrong.lower(), names, n=3):
        return f"Did you mean {' or '.join(near)}?"
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return f"Choose from: {', '.join(names[:most])}{more}." if names else "There are none."
