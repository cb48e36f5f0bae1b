"""An account's export: a zip that holds conversations.json."""

import re
import zlib
from zipfile import BadZipFile, ZipFile

from helmbench.errors import InputError
from helmbench.importers.formats.json_logs import read_stream
from helmbench.importers.logs import LogFile, Records
from helmbench.library.files import as_text


def read(file: LogFile) -> Records:
    if not file.zipped:
        return
    try:
        with ZipFile(file.path) as archive:
            for name in sorted(archive.namelist()):
                if re.fullmatch(r"(?:.*/)?conversations(?:-\d+)?\.json", name):
                    with archive.open(name) as member, as_text(member, name, file.encoding) as text:
                        yield from read_stream(text, f"{file.path}/{name}")
    except (BadZipFile, EOFError, RuntimeError, zlib.error) as error:
        raise InputError(
            f"{file.path} cannot be unpacked ({error}). Unzip it, or download it again."
        ) from None
