"""Figures in words, the same in the terminal and on a page."""

from helmbench.scoring.agreement import Agreement
from helmbench.scoring.figure import Figure
from helmbench.scoring.intervals import Interval
from helmbench.scoring.score import Score


def percent(share: float | None) -> str:
    if share is None:
        return "–"
    # One failure in a thousand must not be rounded away.
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 < share < 1 else f"{share:.0%}"


def interval(ends: Interval | None, times: float = 1, unit: str = "", places: int = 0) -> str:
    return "" if ends is None else f"{ends[0] * times:.{places}f} to {ends[1] * times:.{places}f}{unit}"


def agreement(found: Agreement) -> str:
    if found.value is None:
        return "one answer throughout" if found.items else "undefined"
    return f"{found.value:.2f} ({interval(found.interval, places=2)})"


def cells(figure: Figure) -> tuple[str, str, str, str]:
    """Its value, interval, count, and what is unscored."""
    value = figure.value
    if isinstance(value, Score):
        shown = "–" if value.score is None else f"{value.score:.0f}"
        ends, extremes, of = (
            interval(value.interval),
            interval(value.range),
            f"{value.conversations - value.unscored:,}",
        )
    elif figure.scale:
        low, span = figure.scale[0], figure.scale[1] - figure.scale[0]

        def scaled(pair: Interval | None) -> str:
            return interval(pair and (low + span * pair[0], low + span * pair[1]), places=2)

        shown, ends, extremes = (
            f"{low + span * (value.rate or 0):.2f}",
            scaled(value.interval),
            scaled(value.range),
        )
        of = f"{value.of:,} turns"
    else:
        shown, ends, extremes = (
            percent(value.rate),
            interval(value.interval, 100, "%"),
            interval(value.range, 100, "%"),
        )
        of = f"{value.count:,.0f} of {value.of:,}"
    few = " *" if value.too_few and ends else ""
    return shown, ends + few, of, f"{value.unscored:,} ({extremes})" if value.unscored else ""


COLUMNS = ("95% interval", "count", "unscored (range)")
FOOTNOTE = (
    "* Too little data: fewer than five scripts. The range is the worst and best case for the unscored."
)
