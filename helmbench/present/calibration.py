"""A calibration, or an adaptation, in the terminal."""

from collections.abc import Mapping
from textwrap import shorten
from typing import TYPE_CHECKING

from helmbench.calibration import Measure
from helmbench.present.numbers import agreement, interval, percent
from helmbench.present.terminal import say, table
from helmbench.vocabulary import count, spell

if TYPE_CHECKING:
    from helmbench.adaptation import SignalFit


def _details(name: str, one: Measure, most: int) -> None:
    if one.confusion:
        answers = list(next(iter(one.confusion.values())))
        # Long values would not fit across, so the columns are numbered after the rows.
        long = sum(map(len, answers)) > 50
        heads = [str(i) if long and a in one.confusion else a for i, a in enumerate(answers, 1)]
        rows = [
            [f"{i} {label}" if long else label, *row.values(), *map(percent, one.by_value[label].values())]
            for i, (label, row) in enumerate(one.confusion.items(), 1)
        ]
        table(["label \\ judged", *heads, "precision", "recall"], rows, name)
    else:
        say(f"\n{name}", "bold")
    if one.raters_kappa:
        fleiss = "" if one.raters_fleiss is None else f"; Fleiss' κ {one.raters_fleiss:.3f}"
        say(f"The {one.raters} raters with each other: mean κ {agreement(one.raters_kappa)}{fleiss}.")
    if scores := one.scores:
        say(
            f"Mean error {scores.mean_error:.2f}. "
            f"Recall of the {scores.bad} bad replies (2 or lower): {percent(scores.bad_recall)}."
        )
        if scores.auc is not None and scores.control_auc is not None:
            say(
                f"AUC for bad replies {scores.auc:.2f}; "
                f"a control that never reads the reply reaches {scores.control_auc:.2f}."
            )
    for case in one.disagreements[:most]:
        labels, judged = (", ".join(map(spell, values)) for values in (case.labels, case.judged))
        say(f"{case.id}, turn {case.turn}: labelled {labels}; judged {judged}", "yellow")
        for who, text in (("User", case.user), ("Bot", case.reply)):
            if text:
                say(f"{who}: {shorten(text, 300, placeholder=' …')}", "dim")
    if len(one.disagreements) > most:
        say(f"{count(len(one.disagreements), 'disagreement')} in all. --show N or --json lists more.", "dim")


def print_calibration(judge: str, found: dict[str, Measure], most: int) -> None:
    for name, one in found.items():
        _details(name, one, most)
    rows = [
        [
            f"{name} (weighted)" if one.weighted else name,
            "–" if one.kappa is None else f"{one.kappa:.3f}",
            interval(one.interval, places=2),
            percent(one.precision),
            percent(one.recall),
            one.n,
            "" if one.weighted else one.positives,
            one.unanswered or "",
        ]
        for name, one in found.items()
        if one.confusion
    ]
    if rows:
        columns = ["signal", "κ", "95% interval", "precision", "recall", "n", "positives", "no answer"]
        table(columns, rows, f"{judge} against the labels")
        say(
            "With several raters, κ is the mean over every pair. Intervals resample whole conversations.",
            "dim",
        )


def print_adaptation(fits: Mapping[str, "SignalFit"]) -> None:
    def row(name: str, fit: "SignalFit") -> list[object]:
        before, after = fit.before, fit.after
        if before is None or after is None:
            return [name, fit.turns, fit.positives, "", "", "", "too few"]
        return [
            name,
            fit.turns,
            fit.positives,
            f"{before.kappa:.2f} → {after.kappa:.2f}",
            f"{percent(before.caught)} → {percent(after.caught)}",
            f"{percent(before.false_alarms)} → {percent(after.false_alarms)}",
            "kept" if fit.kept else "no better",
        ]

    columns = ["signal", "turns", "positives", "κ", "caught", "false alarms", ""]
    table(columns, (row(name, fit) for name, fit in fits.items()), "The offline judge, before and after")
    say("After is cross-validated: each turn is judged by a layer that never saw its conversation.", "dim")
