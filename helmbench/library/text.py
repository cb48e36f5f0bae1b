"""Reads text files however they were saved."""

import codecs
import io
import re
from pathlib import Path
from typing import IO

from helmbench.errors import InputError

_SNIFF = 1 << 16
# An unclosed block is all reasoning, and some templates put the opening tag in the prompt.
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A(?:(?!<think>).)*?</think>", re.S)
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are nearly always Windows-1252, as Excel and Notepad save them."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("helmbench-windows", _as_windows)


def decode(binary: IO[bytes], name: str) -> IO[str]:
    """A text stream with plain newlines over a seekable binary one."""
    head = binary.read(_SNIFF)
    binary.seek(0)
    encoding = next((encoding for bom, encoding in _BOMS if head.startswith(bom)), "utf-8")
    if encoding == "utf-8" and b"\0" in head:
        even, odd = head[0::2].count(0), head[1::2].count(0)
        if max(even, odd) > len(head) / 4 > 10 * min(even, odd):
            encoding = "utf-16-be" if even > odd else "utf-16-le"
        elif even + odd > len(head) / 100:
            raise InputError(f"{name} is not a text file. Save it as UTF-8 text.")
    errors = "helmbench-windows" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(binary, encoding=encoding, errors=errors)


def open_binary(path: Path, limit: int | None = None) -> IO[bytes]:
    try:
        if limit is not None and path.stat().st_size > limit:
            raise InputError(f"{path} is larger than the limit of {limit // 2**20} MB. Split it.")
        return path.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def read_text(path: Path, limit: int = 4 * 2**20) -> str:
    with open_binary(path, limit) as binary:
        return decode(binary, str(path)).read()


def load_env() -> None:
    """Take variables from .env in the working directory. Those already set win."""
    if Path(".env").is_file():
        from dotenv import load_dotenv

        load_dotenv(stream=io.StringIO(read_text(Path(".env"))))


def whole_characters(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no UTF-8 file or database accepts."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


def without_reasoning(text: str) -> str:
    return (_REASONING.sub("", text) if "<" in text else text).strip()
