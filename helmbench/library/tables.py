"""Reads CSV, TSV and workbooks as people save them: any separator, title rows, blank rows."""

import csv
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile, is_zipfile

from helmbench.errors import InputError
from helmbench.library.files import open_binary, open_text

Row = tuple[int, list[str]]
Columns = Mapping[str, Sequence[str]]
_HEADER_WITHIN = 30
_DAMAGE = (BadZipFile, KeyError, ValueError, SyntaxError, EOFError, zlib.error)
# Read after a file's last line. If it turns up inside a cell, a quote was never closed.
_END = "\ue000end"

csv.field_size_limit(2**26)


def simplified(name: str) -> str:
    return re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)).strip().lower()


def is_workbook(path: Path) -> bool:
    if not is_zipfile(path):
        return False
    with ZipFile(path) as archive:
        return "xl/workbook.xml" in archive.namelist()


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # Excel writes a carriage return inside a cell as an escape.
    return "" if value is None else str(value).replace("_x000D_", "")


def _damaged(path: Path, error: Exception) -> InputError:
    return InputError(f"{path} is a damaged workbook ({error}). Save it again as .xlsx.")


def _cells(rows: Iterable[Iterable[object]], path: Path) -> Iterator[Row]:
    try:
        yield from ((number, [_cell(value) for value in row]) for number, row in enumerate(rows, 1))
    except _DAMAGE as error:
        raise _damaged(path, error) from None


def _workbook(binary: IO[bytes], path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(binary, read_only=True, data_only=True)
    except _DAMAGE as error:
        raise _damaged(path, error) from None
    for sheet in book.worksheets:
        sheet.reset_dimensions()
        yield sheet.title, _cells(sheet.iter_rows(values_only=True), path)


def _delimited(lines: Iterable[str], separator: str, path: Path) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != "\t", strict=False)
    start = 1
    try:
        for cells in reader:
            if cells and cells[-1].endswith(_END):
                if cells != [_END]:
                    raise InputError(f"{path}:{start}: a quote opens here and never closes. Close it.")
                return
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}:{start}: not valid CSV ({error}). Save it again from the spreadsheet."
        ) from None


def _header(cells: list[str], columns: Columns, required: Sequence[str]) -> dict[str, int] | None:
    names = [simplified(cell) for cell in cells]
    found = {}
    for column, aliases in columns.items():
        if (alias := next((alias for alias in aliases if alias in names), None)) is not None:
            found[column] = names.index(alias)
    return found if set(required) <= found.keys() else None


def _records(
    rows: Iterator[Row], columns: Columns, required: Sequence[str]
) -> Iterator[tuple[int, dict[str, str]]] | None:
    for _, titles in islice(rows, _HEADER_WITHIN):
        if header := _header(titles, columns, required):
            break
    else:
        return None

    def record(cells: list[str]) -> dict[str, str]:
        values = {name: cells[i].strip() if i < len(cells) else "" for name, i in header.items()}
        others = (
            (title, cell.strip())
            for i, (title, cell) in enumerate(zip(titles, cells, strict=False))
            if i not in header.values()
        )
        values |= {OTHER + title: cell for title, cell in others if cell}
        return values | {OVERFLOW: "yes"} if any(cell.strip() for cell in cells[len(titles) :]) else values

    return ((number, record(cells)) for number, cells in rows if "".join(cells).strip() and cells != titles)


OTHER = "_other "
"""Goes before the title of a column that was not asked for."""
OVERFLOW = "_overflow"
"""Set on a record that has more cells than its header, as when text with a comma was not quoted."""


def read_table(
    path: Path, columns: Columns, required: Sequence[str], encoding: str | None = None
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place in the file, and its cells under the keys of `columns`.

    `columns` lists each key's accepted titles. Nothing is yielded if no header holds the required ones.
    """
    if is_workbook(path):
        with open_binary(path) as binary:
            for title, rows in _workbook(binary, path):
                for number, record in _records(rows, columns, required) or []:
                    yield f"{path}, sheet {title}, row {number}", record
        return
    with open_text(path, encoding) as text:
        head = list(islice(text, _HEADER_WITHIN))
        for separator in ",;\t|":
            if _records(_delimited(head, separator, path), columns, required) is not None:
                rows = _delimited(chain(head, text, [_END]), separator, path)
                for number, record in _records(rows, columns, required) or []:
                    yield f"{path}:{number}", record
                return
