"""Printing. Text from users and models goes through `plain`, and is never read as markup."""

import json
from collections.abc import Iterable, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from helmbench.present.escaping import visible

STYLES = {"pass": "green", "partial": "yellow", "fail": "red", "unscored": "magenta"}
# A cell up to this wide is taken for a figure or a name, and is kept whole.
_FIGURE = 17

out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True)


def plain(text: object, style: str = "") -> Text:
    return Text(visible(str(text)), style)


def hanging(label: Text, body: Text, indent: int, console: Console = out) -> Text:
    """The body wrapped beside its label, with no padding at the ends of lines."""
    lines = body.wrap(console, max(console.width - indent, 20))
    for line in lines:
        line.rstrip()
    return Text.assemble(label, " " * max(indent - label.cell_len, 1), Text("\n" + " " * indent).join(lines))


def say(text: object = "", style: str = "") -> None:
    out.print(hanging(Text(), plain(text, style), 0)[1:], soft_wrap=True)


def command(label: str, text: str) -> None:
    """On one line, however narrow the terminal, so that it can be copied."""
    out.print(Text.assemble(f"{label}: ", plain(text, "cyan")), soft_wrap=True)


def warn(text: object) -> None:
    err.print(plain(text, "yellow"), soft_wrap=True)


def print_json(data: object) -> None:
    print(json.dumps(data, allow_nan=False), flush=True)


def _widths(columns: Sequence[str], cells: Sequence[Sequence[Text]], room: int) -> list[int]:
    """Where space is short, headings and text wrap, and figures do not. The sum may pass `room`."""
    widths, least = [], []
    for i, column in enumerate(columns):
        widest = max((cell_len(line) for row in cells for line in row[i].plain.split("\n")), default=0)
        least.append(max([min(widest, _FIGURE), 1, *map(cell_len, column.split())]))
        widths.append(max(least[-1], min(widest, room), *map(cell_len, column.split("\n"))))
    while sum(widths) > room and widths != least:
        widths[max(range(len(widths)), key=lambda i: widths[i] - least[i])] -= 1
    return widths


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Nothing is ever cut off: a table that cannot fit runs past the terminal's edge."""
    cells = [[c if isinstance(c, Text) else plain("" if c is None else c) for c in row] for row in rows]
    gaps = 2 * (len(columns) - 1)
    widths = _widths(columns, cells, out.width - gaps)
    grid = Table(
        box=box.SIMPLE_HEAD, show_header=any(columns), show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
    )
    for column, width in zip(columns, widths, strict=True):
        grid.add_column(plain(column), overflow="fold", width=width)
    for row in cells:
        grid.add_row(*row)
    if title:
        out.print()
        say(title, "bold")
    for line in out.render_lines(grid, out.options.update_width(sum(widths) + gaps + 1), pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        out.print(text, soft_wrap=True)
