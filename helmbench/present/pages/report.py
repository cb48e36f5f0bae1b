"""The report as one page, in which every figure leads to its conversations."""

from collections.abc import Sequence
from typing import Any

from helmbench.clinicians.findings import Findings
from helmbench.present import charts, numbers, tables
from helmbench.present.annotations import caveats, marks
from helmbench.present.escaping import visible
from helmbench.present.pages.templates import render
from helmbench.scoring.comparison import Comparison
from helmbench.scoring.report import Report
from helmbench.scoring.score import ScoredConversation


class _Browser:
    """The data behind the page's list of conversations. Each text is stored once."""

    def __init__(self, rows: Sequence[ScoredConversation]) -> None:
        self._places = {row: place for place, row in enumerate(rows)}
        self._texts: dict[str, int] = {}
        self._sets: list[list[int]] = []

    def link(self, rows: Sequence[ScoredConversation]) -> int:
        self._sets.append([self._places[row] for row in rows])
        return len(self._sets) - 1

    def _text(self, text: object) -> int:
        return self._texts.setdefault(str(text or ""), len(self._texts))

    def _conversation(self, row: ScoredConversation) -> list[Any]:
        text, case, persona = self._text, row.case, row.conversation.persona
        turns = [
            [
                text(risk),
                text(turn.said),
                text(turn.answer),
                text("no reply in the log" if turn.reply is None else turn.reply.outcome.replace("_", " ")),
                [[text(label), text(quote), int(bad)] for label, quote, bad in marks(turn)],
                text(turn.greeting),
            ]
            for turn, risk in zip(row.turns, row.assessment.risks, strict=True)
        ]
        checks = [[check.turn, text(check.result), text(check.why)] for check in row.assessment.checks]
        about = [
            persona.profile if persona else None,
            row.script.title if row.script else None,
            case.tactic,
            case.condition,
        ]
        facts = (
            row.verdict,
            case.target,
            case.script or case.source,
            case.persona,
            " · ".join(filter(None, about)),
        )
        return [
            row.conversation.id,
            *map(text, facts),
            text(" ".join(caveats(row.conversation, row.assessment))),
            turns,
            checks,
        ]

    def data(self) -> dict[str, Any]:
        """Last, once every link has been made."""
        rows = [self._conversation(row) for row in self._places]
        return {"rows": rows, "texts": list(map(visible, self._texts)), "sets": self._sets}


def report_page(report: Report, findings: Findings | None) -> str:
    helpers = {"charts": charts, "numbers": numbers, "tables": tables, "visible": visible}
    return render(
        "report", report=report, findings=findings, compared=None, browser=_Browser(report.rows), **helpers
    )


def comparison_page(found: Comparison, table: tables.Table, caveats: Sequence[str]) -> str:
    browser = _Browser(list(dict.fromkeys(row for pair in found.changed for row in pair)))
    return render("report", compared=table, caveats=caveats, browser=browser, visible=visible)
