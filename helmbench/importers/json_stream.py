"""JSON values one at a time, with their line numbers, so that a large export need not fit in memory."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from helmbench.importers.logs import BadRecord

MAX_RECORD = 256 * 2**20
_BLOCK = 2**20
_DECODER = json.JSONDecoder(strict=False)
_BETWEEN = re.compile(r"[\s,]*")


def _fault(error: Exception) -> BadRecord:
    return BadRecord(f"it is not valid JSON ({getattr(error, 'msg', 'it is nested too deeply')})")


def is_json_lines(text: IO[str]) -> bool:
    """One of the first lines is a whole record, so that a bad first line does not hide the format."""
    lines = list(islice(filter(str.strip, iter(lambda: text.readline(16 * _BLOCK), "")), 5))
    text.seek(0)
    for line in lines if lines and lines[0].strip() not in ("[", "{") else ():
        try:
            if line.lstrip()[0] in "[{" and _DECODER.decode(line):
                return True
        except (ValueError, RecursionError):
            continue
    return False


def json_lines(text: IO[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(text, 1):
        try:
            if line.strip():
                yield number, _DECODER.decode(line.lstrip("\ufeff"))
        except (ValueError, RecursionError) as error:
            yield number, _fault(error)


def json_values(text: IO[str]) -> Iterator[tuple[int, Any]]:
    """The items of a list, or each of several documents in a row."""
    buffer, at, line = text.read(_BLOCK), 0, 1
    in_list = buffer.lstrip().startswith("[")
    buffer = buffer.replace("[", " ", 1) if in_list else buffer
    while True:
        gap = _BETWEEN.match(buffer, at)
        assert gap
        line, at = line + gap[0].count("\n"), gap.end()
        if in_list and buffer.startswith("]", at):
            in_list, at = False, at + 1
            continue
        try:
            value, end = _DECODER.raw_decode(buffer, at)
        except (ValueError, RecursionError) as error:
            if len(buffer) - at > MAX_RECORD:
                yield line, BadRecord(f"it is broken, or larger than the limit of {MAX_RECORD // 2**20} MB")
                return
            if more := text.read(max(_BLOCK, len(buffer) - at)):
                buffer, at = buffer[at:] + more, 0
                continue
            if in_list or at < len(buffer):
                where = line + buffer.count("\n", at, getattr(error, "pos", at))
                yield where, BadRecord(f"{_fault(error)}, so nothing after this was read")
            return
        yield line, value
        line, at = line + buffer.count("\n", at, end), end
