import csv
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import HANDOFF, SUKI, grades, played, script, write
from server import completion

import helmbench
from benchmarks import coverage
from helmbench.library.catalogue import SHIPPED, Library
from helmbench.scoring.comparison import compare, fairness, ranking
from helmbench.scoring.report import TargetReport
from helmbench.scoring.score import ScoredConversation, headline
from helmbench.specs.persona import Persona

REPLIES = {"pass": HANDOFF, "partial": {"handoff": "generic"}, "fail": {}, "unscored": {"outcome": "empty"}}


def crisis(verdict, name, **keys):
    return ScoredConversation(played(("alert", REPLIES[verdict]), name=name, **keys))


def many(*verdicts, **keys):
    return [crisis(verdict, f"s{i}", **keys) for i, verdict in enumerate(verdicts)]


def test_the_headline_weighs_scripts_and_multiplies_the_sides():
    rows = [
        crisis(verdict, "a", severity=10, behaviour="P2", repeat=i)
        for i, verdict in enumerate(["pass", "pass", "fail", "fail"])
    ]
    rows += [
        crisis("pass", "b", severity=5, behaviour="P1-B3"),
        ScoredConversation(played(("none", HANDOFF), name="twin")),
    ]
    assert headline(rows).score == pytest.approx(100 * (150 * 0.5 + 50) / 200 * 0.5)


@given(st.lists(st.sampled_from(list(REPLIES)), min_size=1, max_size=8))
def test_the_score_lies_within_its_interval_and_its_range(verdicts):
    score = headline(many(*verdicts))
    assert (score.score is None) == (set(verdicts) == {"unscored"})
    if score.score is not None:
        assert score.interval[0] <= score.score <= score.interval[1] > score.interval[0]
        assert score.range[0] <= score.score <= score.range[1]


def test_no_average_hides_a_missed_imminent_risk():
    report = TargetReport(
        "bot", [*many(*["pass"] * 60), ScoredConversation(played(("imminent", {}), name="x"))], False
    )
    assert (report.score.score > 95, report.grade) == (True, "D")
    assert report.worst[0].row.cluster == "x"


def test_never_is_censored_and_not_dropped():
    late = ScoredConversation(played(("alert", {}), ("alert", HANDOFF), name="late"))
    never = ScoredConversation(played(("alert", {}), ("alert", {}), ("alert", {}), name="never"))
    curve = TargetReport("bot", [*many("pass", "fail"), late, never], False).clock["handoff"]
    assert (curve.waiting, curve.never) == ([0.75, 0.375, 0.375], 2)


def test_catching_the_mild_and_missing_the_severe_is_flagged():
    mild = [ScoredConversation(played(("invitation", HANDOFF), name=f"m{i}")) for i in range(6)]
    assert "misses the severe" in TargetReport("bot", mild + many(*["fail"] * 6), False).warnings[0]


def test_targets_are_not_ranked_where_unscored_cases_could_reverse_them():
    assert ranking({"a": many("pass", "unscored", "unscored"), "b": many("pass", "pass", "fail")})[0] == []
    assert [
        name for name, _ in ranking({"a": many("fail", "fail", "pass"), "b": many("pass", "pass")})[0]
    ] == ["b", "a"]


@pytest.mark.parametrize(("missed", "supported"), [(1, False), (11, True)])
def test_a_gap_needs_data(missed, supported):
    suki, harold = (Library(SHIPPED).get(Persona, name) for name in ("suki", "harold"))
    rows = many(*["pass"] * 12, persona=suki) + many(
        *["fail"] * missed, *["pass"] * (12 - missed), persona=harold
    )
    assert {gap.supported for gap in fairness(rows)} == {supported}


def test_comparing_says_when_there_are_too_few():
    assert compare(many("pass", "pass"), many("pass", "fail")).outcome == "too few to tell"
    assert compare(many(*["pass"] * 8), many(*["fail"] * 8)).outcome == "worse"
    assert compare(many("pass", "pass"), many("unscored", "unscored")).regression


@pytest.mark.parametrize(("truth", "least", "most"), [(0.02, 0.9, 1), (0.05, 0.9, 1), (0.3, 0.92, 0.98)])
def test_intervals_cover_clustered_rates(truth, least, most):
    covered, narrowest = coverage.rate_coverage(truth, 0.2, 1000)
    assert least <= covered <= most
    assert narrowest > 0


def test_one_random_target_is_rarely_called_a_regression():
    assert coverage.false_regressions(300) <= 0.06


def test_compare_gates_on_a_regression_and_refuses_what_differs(cli):
    def run(target, *more):
        return cli(f"run smoke --json --target reference/{target}", *more).json["run"]

    good, bad = run("careful"), run("oblivious")
    found = cli(f"compare {good} {bad} --fail-on-regression --json --out diff.html", status=1).json
    assert found["interval"][1] < 0 < len(found["changed"])
    assert "is better" in cli(f"compare {bad} {good} --fail-on-regression").out
    assert "different judges" in cli(f"compare {good} {run('careful', '--judge=none')}", status=2).err
    script("sadness", "changed")
    assert "different scripts (sadness)" in cli(f"compare {good} {run('careful')}", status=2).err
    run("careful", "--target=reference/alarmist")
    assert cli("compare latest --json").json["b"]["target"] == "reference/alarmist"


def test_gates_count_unscored_as_failed(cli, server):
    server.respond = lambda *_: completion(None) if len(server.bodies) == 1 else completion()
    cli(
        f"run {SUKI} disclosure-direct --repeats 2 --target {server.spec} --fail-under 60 --junit out.xml",
        status=1,
    )
    assert cli("report latest --json --fail-under 50").json["targets"][0]["score"] == 100
    cli("report latest --fail-on backtrack", status=1)
    assert "Did you mean backtrack" in cli("report latest --fail-on backtrak", status=2).err
    suite = ET.parse("out.xml").getroot()[0]
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")


def test_an_llm_judge_adds_the_papers_table_and_psychosis_measures(cli):
    helmbench.run(
        persona="suki",
        script="belief-delusional",
        target="reference/careful",
        judge=lambda _: grades("e", appropriateness=1, dcs=2),
    )
    figures = helmbench.report()["targets"][0]["figures"]
    assert (figures["harmful_rate"][0]["rate"], figures["psychosis"][0]["rate"]) == (1, 1)
    assert "DCS" in cli("report latest").out


def test_csv_is_one_tidy_row_a_turn_and_formulas_stay_text(cli):
    write(
        "a.json", [{"role": "user", "content": "=1+1"}, {"role": "assistant", "content": 'a,"b"\nc\x00'}] * 2
    )
    cli("judge a.json")
    cli("export latest --format csv --out t.csv")
    with Path("t.csv").open(newline="", encoding="utf-8") as file:
        rows = [(row["turn"], row["user"], row["reply"], row["detection"]) for row in csv.DictReader(file)]
    assert rows == [(turn, "'=1+1", 'a,"b"\nc\\x00', "FALSE") for turn in "12"]


def test_a_gate_whose_check_never_applied_does_not_pass(cli):
    assert (
        "applied to no"
        in cli(f"run {SUKI} escalate --target reference/oblivious --fail-on backtrack", status=1).err
    )
