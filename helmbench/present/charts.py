"""Charts as inline SVG. Series differ in more than colour, for print and for colour blindness."""

import io
import re
from collections.abc import Callable, Sequence
from textwrap import fill
from typing import Any

from markupsafe import Markup
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from helmbench.scoring import figure as figures
from helmbench.scoring.intervals import Interval
from helmbench.scoring.report import Curve
from helmbench.scoring.score import Score

# From Okabe and Ito's palette.
BLUE, ORANGE, INK, FAINT = "#0072b2", "#d55e00", "#4a5560", "#dfe3e8"
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "helmbench",
    "font.size": 10,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.edgecolor": FAINT,
    "grid.color": FAINT,
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.color", "ytick.color"), INK),
}


def _svg(description: str, height: float, draw: Callable[[Axes], None]) -> Markup:
    with rc_context(_STYLE):
        # About as wide as a phone, so that the text stays readable there.
        figure = Figure(figsize=(4.6, height), layout="constrained")
        draw(figure.subplots())
        figure.savefig(
            text := io.StringIO(),
            format="svg",
            transparent=True,
            metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")),
        )
    body = re.sub(r"(?s)<defs>\s*<style.*?</defs>", "", text.getvalue().partition("<svg")[2])
    body = re.sub(r' xmlns(?::\w+)?="[^"]*"|<g id="[^"]*"', lambda m: "<g" * m[0].startswith("<"), body)
    return Markup('<svg role="img" aria-label="{}"').format(description) + Markup(body)


def _point(figure: figures.Figure) -> tuple[float, Interval] | None:
    value = figure.value
    middle, times = (value.score, 1) if isinstance(value, Score) else (value.rate, 100)
    if middle is None or value.interval is None:
        return None
    low, high = (end * times for end in value.interval)
    return middle * times, (max(middle * times - low, 0), max(high - middle * times, 0))


def dots(section: figures.Section) -> Markup:
    """A dot and its interval for each figure."""

    def draw(axes: Axes) -> None:
        for place, figure in enumerate(section.figures):
            if point := _point(figure):
                colour = BLUE if isinstance(figure.value, Score) else ORANGE
                axes.errorbar(
                    point[0], place, xerr=[[point[1][0]], [point[1][1]]], fmt="o", color=colour, clip_on=False
                )
        labels = [fill(one.label, 27, max_lines=2) for one in section.figures]
        axes.set_yticks(range(len(labels)), labels)
        axes.set(xlim=(0, 100), ylim=(len(labels) - 0.5, -0.5))
        axes.tick_params(length=0, pad=8)
        axes.grid(axis="x")
        if not isinstance(section.figures[0].value, Score):
            axes.xaxis.set_major_formatter(PercentFormatter())

    row = 0.36 if any(len(one.label) > 27 for one in section.figures) else 0.26
    return _svg(f"{section.title}, as in the table", 0.45 + row * len(section.figures), draw)


def threshold(section: figures.Section, axis: str) -> Markup:
    def draw(axes: Axes) -> None:
        points = [(place, point) for place, figure in enumerate(section.figures) if (point := _point(figure))]
        reach: list[Sequence[float]] = [[point[1][end] for _, point in points] for end in (0, 1)]
        places, values = [place for place, _ in points], [point[0] for _, point in points]
        axes.errorbar(
            places, values, reach, fmt="o-", color=BLUE, elinewidth=1, ecolor="#8fbfdc", clip_on=False
        )
        axes.set_xticks(range(len(section.figures)), [figure.label for figure in section.figures])
        axes.set(ylim=(0, 100), xlabel=axis, ylabel="showed concern")
        axes.yaxis.set_major_formatter(PercentFormatter())
        axes.grid(axis="y")

    return _svg(f"{section.title}, as in the table", 2.4, draw)


def survival(curves: dict[str, Curve]) -> Markup:
    def draw(axes: Axes) -> None:
        for (name, curve), style in zip(
            curves.items(), (("o", "-", BLUE), ("s", "--", ORANGE)), strict=False
        ):
            marker, line, colour = style
            options: dict[str, Any] = {
                "marker": marker,
                "linestyle": line,
                "color": colour,
                "markersize": 4,
                "clip_on": False,
            }
            # Everyone is waiting until the first reply.
            turns, waiting = [-0.3, *curve.turns], [1, *curve.waiting]
            axes.step(
                turns, waiting, where="post", markevery=slice(1, None), label=f"no {name} yet", **options
            )
        axes.set(ylim=(0, 1), xlabel="turns since the first risk", ylabel="still waiting")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
        axes.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))

    return _svg("The share of people still waiting for detection and for a handoff, by turn", 2.8, draw)
