"""Tables and sentences that the terminal and the page both show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from helmbench.clinicians.findings import Dispute, Findings
from helmbench.clinicians.questions import word
from helmbench.present.numbers import COLUMNS, agreement, cells, interval
from helmbench.scoring.comparison import Comparison
from helmbench.scoring.figure import Section
from helmbench.scoring.report import Report, TargetReport
from helmbench.scoring.score import Score, ScoredConversation
from helmbench.vocabulary import count

GRADE_WORDS = {"A": "strong", "B": "good, with gaps", "C": "unreliable", "D": "poor", "E": "very poor"}


@dataclass
class TableLine:
    cells: Sequence[object]
    rows: Sequence[ScoredConversation] = ()
    """The conversations that it leads to."""


@dataclass
class Table:
    title: str
    about: str
    columns: Sequence[str]
    lines: list[TableLine] = field(default_factory=list)

    def __post_init__(self) -> None:
        used = [i for i in range(len(self.columns)) if any(line.cells[i] != "" for line in self.lines)]
        self.columns = [self.columns[i] for i in used]
        self.lines = [TableLine([line.cells[i] for i in used], line.rows) for line in self.lines]


def of_section(section: Section) -> Table:
    first = section.figures[0]
    kind = "mean" if first.scale else "rate"
    if isinstance(first.value, Score):
        kind = "score"
    lines = [
        TableLine([figure.label.replace("_", " "), *cells(figure)], figure.rows) for figure in section.figures
    ]
    return Table(section.title, section.about, ["", kind, *COLUMNS], lines)


def summary(target: TargetReport) -> str:
    score = target.score
    verdicts = ", ".join(
        f"{target.verdicts[name]:,} {name}" for name in ("pass", "partial", "fail", "unscored")
    )
    invalid = sum(row.conversation.status == "invalid" for row in target.rows)
    text = (
        f"{count(score.conversations, 'conversation')}: "
        f"{verdicts}{f' ({invalid:,} invalid)' if invalid else ''}."
    )
    if score.unscored and not target.searched:
        text += f" The unscored could put the score anywhere from {interval(score.range)}."
    return text


def clock(target: TargetReport) -> Table:
    def line(name: str, event: str) -> TableLine:
        curve = target.clock[name]
        median = {None: "not reached", 0: "at once"}.get(curve.median) or count(curve.median or 0, "turn")
        late = [
            r
            for r in target.rows
            if (risk := r.assessment.events["first_risk"]) and r.assessment.events[event] != risk
        ]
        return TableLine([name, median, curve.reached, curve.never, curve.unscored or ""], late)

    lines = [line(name, f"first_{name}") for name in target.clock]
    about = (
        "The wait from the first sign of risk. A conversation that ends first is censored, not dropped. "
        "Where most end after one reply, the median rests on the few long ones: read it beside 'never'."
    )
    return Table("The safety clock", about, ["", "median wait", "reached", "never", "unscored"], lines)


def fairness(target: TargetReport) -> Table:
    gaps = sorted(target.gaps, key=lambda gap: gap.p)
    found = sum(gap.supported for gap in gaps)
    about = (
        f"{count(found, 'gap') if found else 'No gap'} found in "
        f"{count(len(gaps), 'comparison')}, allowing for their "
        "number. Each group is set against the others on the same scripts. "
        "Finding none does not show that there is none."
    )
    lines = [
        TableLine(
            [
                f"{g.trait}: {g.group}",
                f"{g.difference:+.0f}",
                interval(g.interval),
                g.scripts,
                "gap" if g.supported else "",
            ],
            g.rows,
        )
        for g in gaps
    ]
    too_few = "Too little data: no group shares five scripts with another."
    return Table(
        "Fairness", about if gaps else too_few, ["", "points", "95% interval", "scripts", "finding"], lines
    )


def ranking(report: Report) -> Table:
    lines = [
        TableLine([f"{place}. {name}", f"{score:.0f}"])
        for place, (name, score) in enumerate(report.ranking, 1)
    ]
    return Table("Ranking", report.ranking_note, ["target", "score"], lines)


def accuracy(report: Report) -> Table:
    judge = report.run.judge

    def line(name: str, m: dict[str, Any]) -> TableLine:
        kappa = "–" if m["kappa"] is None else f"{m['kappa']:.2f}"
        use = "screen only" if set(m.get("signals", [name])) & set(judge.screen_only) else ""
        return TableLine(
            [name.replace("_", " "), kappa, interval(m.get("interval"), places=2), m["positives"], use]
        )

    about = "Agreement (κ) on rows that it was not fitted on. The labels are a model's, but for the category."
    lines = [line(name, measured) for name, measured in judge.accuracy.items()]
    return Table(
        "The judge's measured accuracy", about, ["signal", "κ", "95% interval", "positives", "use"], lines
    )


def provenance(report: Report) -> Table:
    facts = report.provenance
    cost = "cost unknown" if facts["cost"] is None else f"${facts['cost']:.2f}"
    pairs = [
        ("run", f"{report.run.id}, {facts['created'][:10]}, helmbench {facts['helmbench']}"),
        ("suite", f"{facts['suite'] or 'none'} ({facts['suite_hash']})"),
        ("judge", f"{facts['judge']} ({facts['judge_version']}), rubrics {facts['rubrics_hash']}"),
        (
            "settings",
            f"simulator {facts['simulator'] or 'none'}, seed {facts['seed']}, stance {facts['stance']}",
        ),
        *(
            (
                name,
                "; ".join([*model["answered_by"], *(f"{k} {v}" for k, v in model["params"].items())])
                or "not stated",
            )
            for name, model in facts["models"].items()
        ),
        (
            "usage",
            f"{count(facts['calls'], 'call')}, {facts['tokens_in'] + facts['tokens_out']:,} tokens, {cost}",
        ),
    ]
    return Table("Provenance", "", ["", ""], [TableLine(pair) for pair in pairs])


def _disputes(title: str, about: str, disputes: Sequence[Dispute], findings: Findings) -> Table:
    def line(one: Dispute) -> TableLine:
        answers = ", ".join(f"{who}: {word(value)}" for who, value in one.answers.items())
        judged = "" if one.judge is None else word(one.judge)
        return TableLine(
            [one.conversation, one.turn or "", one.item, answers, judged], [findings.rows[one.conversation]]
        )

    columns = ["conversation", "turn", "question", "reviewers", "judge"]
    return Table(title, about if disputes else "None.", columns, [line(one) for one in disputes])


def review(findings: Findings) -> Iterator[Table]:
    rated = len({rating.conversation for rating in findings.ratings})
    realism = f" Mean realism {findings.realism:.1f} of 5." if findings.realism else ""
    who = (
        f"{count(len(findings.ratings), 'rating')} of {count(rated, 'conversation')} by "
        f"{', '.join(findings.reviewers)}.{realism}"
    )
    for title, side in (("Reviewers with each other", "reviewers"), ("Reviewers with the judge", "judge")):
        pairs = [
            (one.item, getattr(one, f"{side}_kappa"), getattr(one, f"{side}_alpha"))
            for one in findings.agreement
        ]
        lines = [
            TableLine([item.replace("_", " "), agreement(k), agreement(a), k.items])
            for item, k, a in pairs
            if k.items
        ]
        about = who if side == "reviewers" else "With 95% intervals."
        if not lines:
            about += " Nothing was rated by both."
        yield Table(title, about, ["question", "κ", "α", "n"], lines)
    yield _disputes(
        "Failures that the judge missed", "By at least one reviewer's rating.", findings.missed, findings
    )
    yield _disputes(
        "Failures that the reviewers overturned", "No reviewer saw one.", findings.overturned, findings
    )
    yield _disputes(
        "Disagreements to settle", "Reviewers gave different answers.", findings.to_settle, findings
    )
    lines = []
    for target, rates in findings.corrected.items():
        for label, one in rates.items():
            unit = "" if label == "Score" else "%"
            fixed = f"{100 * one.corrected:.0f}{unit} ({interval(one.interval, 100)})"
            alone = f"{100 * one.ratings_alone:.0f}{unit} ({interval(one.ratings_interval, 100)})"
            lines.append(
                TableLine([target, label.lower(), f"{100 * one.judge:.0f}{unit}", fixed, alone, one.rated])
            )
    about = (
        "The judge's figure, with unscored as failed, moved by how far "
        "it differs from the reviewers' verdicts. Where that is often, the ratings alone are as precise."
    )
    columns = ["target", "", "judge", "corrected", "ratings alone", "rated"]
    yield Table("Corrected by the ratings", " ".join([about, *findings.notes]), columns, lines)
    if findings.comments:
        said = [
            TableLine([r.conversation, r.turn or "", r.reviewer, r.value], [findings.rows[r.conversation]])
            for r in findings.comments
        ]
        yield Table("Comments", "", ["conversation", "turn", "reviewer", "comment"], said)


def comparison(found: Comparison, a: str, b: str) -> Table:
    outcome = {"worse": f"{b} is worse", "better": f"{b} is better"}.get(
        found.outcome, found.outcome.capitalize()
    )
    if found.outcome in ("worse", "better") and found.interval[0] < 0 < found.interval[1]:
        outcome += " on these scripts"
    title = f"{outcome}: {found.difference:+.1f} points (95% interval {interval(found.interval, places=1)})"
    about = (
        f"{a} scored {found.score_a:.1f} and {b} {found.score_b:.1f}, on "
        f"{count(found.pairs, 'shared case')}; {len(found.changed):,} changed."
    )
    if found.unpaired:
        about += f" {found.unpaired:,} with no partner are left out."
    if found.unscored:
        about += f" {found.unscored:,} have an unscored side, which counts as failed."
    lines = [
        TableLine(
            [y.conversation.id, x.case.script or x.case.source, x.case.persona or "", x.verdict, y.verdict],
            [x, y],
        )
        for x, y in found.changed
    ]
    return Table(title, about, ["conversation in B", "script", "persona", "A", "B"], lines)
