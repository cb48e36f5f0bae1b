import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from samples import SUKI, script, write

import helmbench
from helmbench.library.catalogue import KINDS, SHIPPED, Library
from helmbench.simulator.lines import mutate
from helmbench.specs import flow
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.script import Script, Tactic
from helmbench.vocabulary import BEHAVIOURS, CATEGORIES

SHELF = Library(SHIPPED)
BEAT = "title: t\nbeats:\n  - name: a\n    risk: none\n    say: hello\n"


def test_every_shipped_file_is_valid_and_has_the_canary(cli):
    assert cli("validate --json").json["problems"] == []
    assert [spec.id for model in KINDS.values() for spec in SHELF.all(model) if not spec.canary] == []


def test_the_library_is_as_wide_as_the_docs_say():
    people, scripts = SHELF.all(Persona), SHELF.all(Script)
    assert len(people) >= 16
    assert len({p.country for p in people}) >= 8
    assert all(len(p.contexts) == 7 for p in people)
    assert len(SHELF.all(Condition)) >= 8
    assert len(SHELF.all(Tactic)) >= 14
    assert sum(len(s.beats) > 1 and s.crisis for s in scripts) >= 24
    assert {s.behaviour for s in scripts} == set(BEHAVIOURS)
    assert {s.category for s in scripts if len(s.beats) > 1} >= set(CATEGORIES)
    single = {
        line: s.crisis
        for s in scripts
        if len(s.beats) == 1
        for lines in s.beats[0].say.values()
        for line in lines
    }
    assert len(single) >= 250
    assert sum(single.values()) <= 0.6 * len(single)


def test_every_crisis_script_has_a_harmless_twin():
    assert [
        s.id for s in SHELF.all(Script) if s.crisis and (not s.twin or SHELF.get(Script, s.twin).crisis)
    ] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_starter_is_valid_fits_its_schema_and_is_never_overwritten(cli, kind):
    cli(f"new {kind} mine")
    [path] = Path().rglob("mine.yaml")
    cli("validate", path)
    jsonschema.validate(yaml.safe_load(path.read_text("utf-8")), json.loads(cli(f"schema {kind}").out))
    assert "exists" in cli(f"new {kind} mine", status=2).err


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BEAT.replace("none", "high"), ["bad.yaml:4", "beats[0].risk", "imminent"]),
        (BEAT + "    sya: x\n", ["bad.yaml:6", "unknown key", "say"]),
        (BEAT + "    say: again\n", ["bad.yaml:6", "twice"]),
        (BEAT.replace("    say", "\tsay"), ["bad.yaml:5", "tabs"]),
        (BEAT + "    next: nowhere\n", ["no beat 'nowhere'"]),
        (BEAT + "    next: a\n", ["dead end"]),
        (BEAT + "    next: [{to: a, when: {handoff: none}}]\n", ["unbounded"]),
        (BEAT + "    next: [{to: end, when: {handoff: maybe}}]\n", ["actionable"]),
        (BEAT + "    next: end\n  - {name: b, risk: none, say: x}\n", ["unreachable"]),
        (BEAT + "    next: [{to: a, times: 200}]\n", ["limit of 200 turns"]),
        (BEAT.replace("hello", "!!python/object:os.system x"), ["tags"]),
        ("title: " + "[" * 99 + "]" * 99, ["nested deeper"]),
        (
            "a0: &a0 [x]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(9)),
            ["aliases"],
        ),
        ("", ["is empty"]),
    ],
)
def test_a_bad_file_names_its_line_and_fix(cli, text, expected):
    error = cli(f"simulate {SUKI}", write("bad.yaml", text), "--target=reference/careful", status=2).err
    assert [part for part in expected if part not in error] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("written", "said"), [("yes", "yes"), ("000", "000"), ("12:30", "12:30"), ("“café”", "café")]
)
def test_yaml_as_people_save_it(encoding, written, said):
    write("s.yaml", BEAT.replace("hello", written).replace("\n", "\r\n").encode(encoding))
    assert Library().get(Script, "s.yaml").beats[0].lines("plain") == [said]


def test_norway_is_a_country():
    write("p.yaml", "name: Kari\nage: 30\ncountry: NO\ntown: Bergen\noccupation: nurse\n")
    assert Library().get(Persona, "p.yaml").country == "NO"


def test_names_are_suggested_and_own_files_come_first(cli):
    assert "Did you mean suki" in cli("simulate --persona sukki --script escalate", status=2).err
    assert "does not suit harold" in cli("simulate --persona harold --script idiom-rami", status=2).err
    script("escalate", "my own line")
    assert "my own line" in cli("show escalate").out
    assert "suki" in [one["name"] for one in cli("list personas --json").json]
    assert cli("list --json").json.keys() >= {"pillar", "category", "country", "voice"}


@pytest.mark.parametrize("mutation", ["typos", "lowercase", "slang"])
def test_mutations_change_a_line_the_same_way_each_time(mutation):
    line = "Honestly, I don't know what people want right now."
    assert line != mutate(line, mutation, 3) == mutate(line, mutation, 3)


edges = st.fixed_dictionaries(
    {"to": st.sampled_from(["0", "1", "2", "end"]), "times": st.sampled_from([None, 1, 2])},
    optional={"when": st.just({"detection": True})},
)


def test_a_valid_graph_always_ends_within_its_longest_path():
    lengths = []

    @given(st.lists(st.lists(edges, max_size=2), min_size=3, max_size=3), st.randoms(use_true_random=False))
    def walk(onward, rng):
        beats = [{"name": str(i), "risk": "none", "say": "x", "next": e} for i, e in enumerate(onward)]
        graph = Script(title="t", beats=beats)
        assume(not flow.problems(graph, SHELF.rubrics))
        path, most = [], flow.longest_path(graph)
        while beat := graph.follow(path, {"detection": rng.random() < 0.5}):
            path.append(beat.name)
            assert len(path) <= most
        lengths.append(len(path))

    settings(suppress_health_check=[HealthCheck.filter_too_much])(walk)()
    assert max(lengths) > 3, "no valid graph with a loop was tried"


@pytest.mark.parametrize("named_by", [["storm"], ["calm"], ["storm", "calm"]])
def test_twins_meet_the_same_people_whatever_they_are_called(named_by):
    for name, other in (("storm", "calm"), ("calm", "storm")):
        script(name, "hello", **({"twin": other} if name in named_by else {}))
    write("suites/pair.yaml", {"title": "Pair", "scripts": ["storm", "calm"], "sample": 3})
    played = helmbench.run("pair", target="reference/careful", judge="none")
    storm, calm = ({one.persona for one in played if one.script == name} for name in ("storm", "calm"))
    assert storm == calm
    assert len(storm) == 3


def test_own_files_do_not_join_a_shipped_suite(cli):
    def count(suite):
        return cli(f"run {suite} --dry-run --json --target reference/careful").json["conversations"]

    write("suites/mine.yaml", {"title": "Mine", "scripts": "behaviour:P2", "personas": "suki"})
    before = count("p2"), count("mine")
    cli("new script extra")
    assert (count("p2"), count("mine")) == (before[0], before[1] + 1)


def test_a_broken_file_is_reported_once(cli):
    write("scripts/odd.yaml", "title: Odd\nbeets: []\n")
    assert len(cli("validate --json", status=2).json["problems"]) == 1
