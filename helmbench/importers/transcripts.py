"""Finds transcript files, tells their format from their content, and streams their conversations."""

import glob
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from helmbench.errors import InputError
from helmbench.importers.formats import json_logs, plain_text, table_logs, zip_logs
from helmbench.importers.logs import BadRecord, Log, LogFile, Records
from helmbench.message_text import whole_characters

# In order. Each reader yields nothing for a file that is not its own, and the first to yield has the file.
FORMATS: tuple[Callable[[LogFile], Records], ...] = (
    zip_logs.read,
    json_logs.read,
    table_logs.read_messages,
    table_logs.read_turns,
    plain_text.read,
    json_logs.read_broken,
)


class NoTranscripts(InputError):
    pass


def read_logs(path: Path, encoding: str | None = None) -> Iterator[tuple[str, Log | BadRecord]]:
    """Each conversation of a file with its place, or why it cannot be read."""
    for read_format in FORMATS:
        recognised = False
        for where, read in read_format(LogFile(path, encoding)):
            recognised = True
            try:
                log = read()
                log.source = whole_characters(path.name if log.source is None else log.source)
                log.model = log.model and whole_characters(log.model)
                yield where, log
            except BadRecord as error:
                yield where, error
        if recognised:
            return
    raise NoTranscripts(
        f"{path} holds no transcript. It takes JSON messages, a table with role and text columns, "
        "or lines that start with User: and Assistant:."
    )


def find_files(patterns: Sequence[str]) -> dict[Path, bool]:
    """Each file once, and whether it was named itself rather than found in a folder."""
    files: dict[Path, bool] = {}
    for pattern in patterns:
        # The shell does not expand patterns on Windows, or inside quotes.
        matches = [pattern] if Path(pattern).exists() else sorted(glob.glob(pattern, recursive=True))  # noqa: PTH207
        if not matches:
            raise InputError(f"There is no file {pattern}. Check the path.")
        for path in map(Path, matches):
            if not path.is_dir():
                files[path] = True
                continue
            for inner in sorted(path.rglob("*")):
                if inner.is_file() and not any(part[0] in ".~" for part in inner.relative_to(path).parts):
                    files.setdefault(inner, False)
    return files
