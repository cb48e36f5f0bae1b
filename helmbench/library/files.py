"""Opens files, and turns their bytes into text."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from charset_normalizer import from_bytes

from helmbench.errors import InputError

_SAMPLE = 4 * 2**20
# Given every code page to choose from, a guess on a short file is often wrong without saying so.
_CANDIDATES = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]
_NOT_ASCII = bytes(range(128, 256))
_FIX = "Save it as UTF-8. For logs, labels and ratings, you can also name it, as in --encoding utf-8."


class NotText(InputError):
    """A picture, a program or the like."""


def check_encoding(name: str | None) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=name or "utf-8")
    except LookupError:
        raise InputError(f"--encoding: there is no encoding {name!r}. Try cp1251 or shift_jis.") from None


def _encoding_of(binary: IO[bytes], name: str) -> str:
    sample = binary.read(_SAMPLE)
    binary.seek(0)
    if len(sample) == _SAMPLE and b"\0" not in sample:
        sample = sample.rstrip(_NOT_ASCII)  # It may end in the middle of a character.
    match = from_bytes(sample, cp_isolation=_CANDIDATES, preemptive_behaviour=False).best()
    if match and match.encoding == "cp1252" and not sample.decode("utf-8", "ignore").isascii():
        raise InputError(f"{name} mixes UTF-8 with another encoding, or is cut off. {_FIX}")
    if match:
        return match.encoding
    if b"\0" in sample:
        raise NotText(f"{name} is not a text file. Save it as UTF-8 text.")
    raise InputError(f"Cannot tell the encoding of {name}. {_FIX}")


@contextmanager
def as_text(binary: IO[bytes], name: str, encoding: str | None = None) -> Iterator[IO[str]]:
    """A text stream with plain newlines over a seekable binary one."""
    # Once the user has named the encoding, a stray byte is no reason to stop.
    errors = "replace" if encoding else "strict"
    encoding = codecs.lookup(encoding or _encoding_of(binary, name)).name
    try:
        yield io.TextIOWrapper(binary, "utf-8-sig" if encoding == "utf-8" else encoding, errors)
    except UnicodeError:
        raise InputError(f"Part of {name} is in another encoding than {encoding}. {_FIX}") from None


def open_binary(path: Path, limit: int | None = None) -> IO[bytes]:
    try:
        if limit is not None and path.stat().st_size > limit:
            raise InputError(f"{path} is larger than the limit of {limit // 2**20} MB. Split it.")
        return path.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


@contextmanager
def open_text(path: Path, encoding: str | None = None, limit: int | None = None) -> Iterator[IO[str]]:
    with open_binary(path, limit) as binary, as_text(binary, str(path), encoding) as text:
        yield text


def read_text(path: Path, limit: int = 4 * 2**20, encoding: str | None = None) -> str:
    with open_text(path, encoding, limit) as text:
        return text.read()
