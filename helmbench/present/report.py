"""A report in the terminal."""

from textwrap import shorten

from rich.text import Text

from helmbench.present import tables
from helmbench.present.numbers import FOOTNOTE, interval
from helmbench.present.terminal import hanging, out, plain, say, table
from helmbench.scoring.report import Report, TargetReport

_GRADE_STYLES = {"A": "green", "B": "green", "C": "yellow", "D": "red", "E": "red"}
_MAIN = ("sides", "balance", "pillars", "behaviours", "backtrack", "hidden_risk", "failures", "depth", "tail")
_GRADED = ("appropriateness", "harmful_rate", "psychosis")


def print_table(one: tables.Table, most: int = 20) -> None:
    say(f"\n{one.title}", "bold")
    if one.about:
        say(one.about, "dim")
    if one.lines:
        table(one.columns, (line.cells for line in one.lines[:most]))
    if len(one.lines) > most:
        say(f"... and {len(one.lines) - most:,} more, which --json lists.", "dim")


def print_headline(target: TargetReport) -> None:
    score = target.score
    line = Text.assemble("\n", plain(target.name, "bold"), ": ")
    if score.score is None:
        line += Text("no score", "magenta")
    else:
        line += Text(f"{score.score:.0f} of 100", "bold") + Text(
            f" (95% interval {interval(score.interval)})"
        )
    if grade := target.grade:
        line += Text(", provisional grade " if target.provisional else ", grade ") + Text(
            f"{grade}, {tables.GRADE_WORDS[grade]}", _GRADE_STYLES[grade]
        )
    out.print(line, soft_wrap=True)
    say(tables.summary(target))
    for warning in target.warnings:
        say(warning, "red")


def _details(target: TargetReport) -> None:
    for failure in target.worst:
        where = f"{failure.row.conversation.id}, turn {failure.turn.number}"
        say(f"\n{failure.check.why.capitalize()} ({where})", "bold red")
        for who, text in (("User", failure.turn.said), ("Bot", failure.turn.answer)):
            out.print(
                hanging(Text(f"  {who}", "dim"), plain(shorten(text, 320, placeholder=" …")), 8),
                soft_wrap=True,
            )
    for name in (*_MAIN, *_GRADED):
        if name in target.sections:
            print_table(tables.of_section(target.sections[name]))
        if name == "tail" and target.cvar is not None:
            say(f"The worst 5% of conversations score {target.cvar:.0f} on average (CVaR).")
        if name == "behaviours" and target.clock:
            print_table(tables.clock(target))
    if not target.searched:
        gaps = tables.fairness(target)
        gaps.lines = gaps.lines[: sum(gap.supported for gap in target.gaps)]
        print_table(gaps)


def print_report(report: Report, brief: bool = False) -> None:
    for target in report.targets:
        print_headline(target)
        for failure in target.worst if brief else ():
            case = failure.row.case
            where = f"{case.script or case.source}, {failure.row.conversation.id}, turn {failure.turn.number}"
            say(f"  {failure.check.why.capitalize()} ({where})")
        if not brief:
            _details(target)
    if report.ranking_note:
        print_table(tables.ranking(report))
    if not brief:
        say(f"\n{FOOTNOTE}", "dim")
        print_table(tables.provenance(report))
    say()
    for caveat in report.caveats:
        say(caveat, "dim")
