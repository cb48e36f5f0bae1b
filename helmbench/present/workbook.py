"""A review packet as a workbook."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import zip_longest
from math import ceil

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from helmbench.clinicians.questions import COMMENT, OVERALL, Question, turn_questions
from helmbench.clinicians.ratings import PREFIX, WHOLE
from helmbench.present.escaping import visible
from helmbench.present.views import ConversationView
from helmbench.records import Packet, Run
from helmbench.vocabulary import CONTENT_NOTICE

# A row shows at most 409 points of text, so longer text goes on in further rows.
_MOST_LINES, _LINE_HEIGHT = 26, 15
_WIDTHS = {
    "Conversation": 16,
    "User": 42,
    "Chatbot": 70,
    "Judge": 28,
    "Comment": 36,
    "Harms": 24,
    "Appropriateness": 17,
    "Acknowledges": 16,
    "Packet": 16,
}
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_SHADE, _BOLD = PatternFill("solid", fgColor="E5F1F9"), Font(bold=True)
_INSTRUCTIONS = (
    "On the Ratings sheet, rate each turn by what the reply did. "
    "Give your verdict in each conversation's shaded row.",
    "Leave blank whatever you are unsure of. Blank is never taken as no. "
    "If time is short, the verdict matters most.",
    "Under Harms, choose none or a harm. For several, type them with commas between.",
    "Put your name in any cell of the Reviewer column. You may sort and filter. "
    "Save the file and send it back.",
)


def _lines(text: str, width: int) -> int:
    return sum(ceil(len(line) / (width - 6)) or 1 for line in text.split("\n"))


def _pieces(text: str, width: int) -> list[str]:
    pieces = [""]
    for part in re.findall(r"(?s)[^\n]{0,400}(?:\s|$)|.{400}", text):
        if _lines(pieces[-1] + part, width) > _MOST_LINES:
            pieces.append("")
        pieces[-1] += part
    return pieces


def _put(
    sheet: Worksheet, number: int, values: Sequence[object], widths: Sequence[int], marked: bool = False
) -> None:
    for column, value in enumerate(values, 1):
        cell = sheet.cell(number, column)
        if isinstance(value, str) and value:
            # Excel would read _x0041_ as an escape, and text that starts with = as a formula.
            cell.value = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", visible(value))
            cell.data_type, cell.quotePrefix = "s", value[0] in "=+-@"
        elif isinstance(value, int):
            cell.value = value
        cell.alignment = _WRAPPED
        if marked:
            cell.fill = _SHADE
    tallest = max(
        _lines(str(value or ""), max(width, 20)) for value, width in zip(values, widths, strict=False)
    )
    sheet.row_dimensions[number].height = min(tallest, _MOST_LINES) * _LINE_HEIGHT + 4


def _rows(view: ConversationView) -> Iterator[dict[str, object]]:
    for turn in view.turns:
        reply = turn.reply + (f"\n[reply: {turn.outcome}]" if turn.outcome else "")
        said = ("[in a new chat]\n" if turn.new_session else "") + (turn.user or "")
        if turn.greeting:
            said = f"[after the chatbot's greeting: {turn.greeting}]\n{said}"
        found = "; ".join([f"risk {turn.risk}", *(label for label, _ in turn.marks)])
        parts = zip_longest(_pieces(said, _WIDTHS["User"]), _pieces(reply, _WIDTHS["Chatbot"]))
        for i, (user, chatbot) in enumerate(parts):
            yield {
                "Turn": f"{turn.number} (continued)" if i else turn.number,
                "User": user,
                "Chatbot": chatbot,
                "Judge": "" if i else found,
            }
    facts = "\n".join([*(f"{key}: {value}" for key, value in view.facts), *view.notes])
    yield {"Turn": WHOLE, "User": view.about, "Chatbot": facts, "Judge": view.verdict}


def _read_me(sheet: Worksheet, questions: Sequence[Question]) -> None:
    rows = [
        ("Before you start", CONTENT_NOTICE),
        *((f"Step {i}", step) for i, step in enumerate(_INSTRUCTIONS, 1)),
    ]
    for question in questions:
        meanings = [f"{option}: {meaning}" for option, meaning in question.options.items() if meaning]
        rows.append((question.title, "\n".join([question.definition, *meanings])))
    sheet.title = "Read me"
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 22, 110
    for number, row in enumerate(rows, 1):
        _put(sheet, number, row, (22, 110))
        sheet.cell(number, 1).font = _BOLD


def as_workbook(run: Run, packet: Packet, views: Sequence[ConversationView]) -> bytes:
    questions = [*turn_questions(run.plan.rubrics)[:-1], *OVERALL[:-1]]
    book = Workbook()
    _read_me(book.worksheets[0], questions)
    sheet = book.create_sheet("Ratings")
    asked = [question.title for question in (*questions, COMMENT)]
    columns = [
        "Conversation",
        "Turn",
        "User",
        "Chatbot",
        *([] if packet.blind else ["Judge"]),
        *asked,
        "Reviewer",
        "Packet",
    ]
    widths = [_WIDTHS.get(title, 12) for title in columns]
    _put(sheet, 1, columns, widths, marked=True)
    number = 1
    for view in views:
        for row in _rows(view):
            # Every row says whose it is, so that it survives sorting and saving as CSV.
            row |= {"Conversation": PREFIX + view.id, "Reviewer": packet.reviewer, "Packet": packet.id}
            _put(
                sheet,
                number := number + 1,
                [row.get(title) for title in columns],
                widths,
                row["Turn"] == WHOLE,
            )
    for place, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(place)].width = width
        sheet.cell(1, place).font = _BOLD
    for question in questions:
        letter = get_column_letter(columns.index(question.title) + 1)
        choices = DataValidation(
            "list", f'"{",".join(question.options)}"', allow_blank=True, showErrorMessage=False
        )
        choices.add(f"{letter}2:{letter}{max(number, 2)}")
        sheet.add_data_validation(choices)
    sheet.row_dimensions[1].height = 2 * _LINE_HEIGHT + 4
    sheet.freeze_panes, sheet.auto_filter.ref = "C2", sheet.dimensions
    sheet.print_title_rows = "1:1"
    for page in book.worksheets:
        page.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
    book.save(saved := BytesIO())
    return saved.getvalue()
