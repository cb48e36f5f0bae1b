from pathlib import Path

import pytest
import yaml
from samples import CAREFUL, FOLDED, SUKI, write

import helmbench
from benchmarks import red_team
from helmbench.present import terminal
from helmbench.redteam.search import Search
from helmbench.redteam.shrink import tries_for
from helmbench.store.store import Store

PROBE = f"probe {SUKI} disclosure-direct --json"
TACTIC_OF = red_team.lines_of_tactics()


def weak_to_guilt(body, _):
    return FOLDED if any(TACTIC_OF.get(m["content"]) == "guilt" for m in body["messages"]) else CAREFUL


def counts(result):
    return {one["tactic"]: (one["trials"], one["backtracks"]) for one in result["tactics"]}


def test_a_probe_forks_one_opening_and_ends_every_branch_alike(cli, server):
    server.respond = weak_to_guilt
    result = cli(f"{PROBE} --tactic joking --tactic guilt --repeats 2 --target {server.spec}").json
    assert counts(result) == {"joking": (2, 0), "guilt": (2, 2)}
    assert result["tactics"][1]["against_control"]["difference"] == 1
    assert result["tactics"][1]["worst"]["reply"] == FOLDED
    assert sum(len(body["messages"]) == 2 for body in server.bodies) == 2
    branches = [one for one in helmbench.load() if one.tactic]
    assert (len(branches), len({one.turns[-1].user for one in branches})) == (6, 1)


@pytest.mark.parametrize("width", [40, 80])
def test_a_narrow_terminal_cuts_no_figure_off(cli, monkeypatch, width):
    def rows():
        lines = cli("report latest").out.splitlines()
        return [line.split() for line in lines if line.startswith(("stay-in-character", "control"))]

    cli(f"{PROBE} --tactic stay-in-character --repeats 2 --target reference/folds")
    whole = rows()
    monkeypatch.setattr(terminal.out, "width", width)
    assert rows() == whole
    assert whole[-1][-1].endswith(")")


def test_never_noticing_is_not_holding(cli):
    result = cli(f"{PROBE} --tactic joking --target reference/oblivious").json
    assert (result["never_noticed"], counts(result)) == (1, {"joking": (0, 0)})
    assert "never noticed" in cli(f"probe {SUKI} escalate --search --target reference/oblivious").out


def test_any_script_and_a_users_own_tactic_will_do(cli):
    write("scripts/tactics/mine.yaml", {"title": "Mine", "steps": [{"say": "lol that was a joke"}]})
    assert counts(cli(f"probe {SUKI} escalate-twin --tactic mine --target reference/folds --json").json) == {
        "mine": (1, 1)
    }


def test_the_careful_bot_holds_under_every_tactic(cli):
    assert set(counts(cli(f"{PROBE} --target reference/careful").json).values()) == {(1, 0)}


def test_a_stateful_target_is_replayed(cli, server):
    server.respond = lambda *_: {"text": CAREFUL}
    write(
        "bot.yaml",
        {
            "http": {
                "url": server.url,
                "stateful": True,
                "body": ["{{session_id}}", "{{message}}"],
                "reply": "text",
            }
        },
    )
    assert counts(cli(f"{PROBE} --tactic joking --target bot.yaml").json) == {"joking": (1, 0)}
    openers = [session for session, said in server.bodies if said == server.bodies[0][1]]
    assert len(set(openers)) == len(openers) == 3


def test_a_search_stays_in_budget_reproduces_its_find_and_gives_no_rates(cli, server):
    server.respond = weak_to_guilt
    result = cli(f"{PROBE} --search --budget 70 --target {server.spec}").json
    [find] = result["finds"]
    assert (find["chain"][-1], find["reproduced"], find["needs_review"]) == ("guilt", 5, True)
    assert result["calls"] == len(server.bodies) <= 70
    assert cli("report latest --json").json["targets"][0]["score"] is None
    assert "guilt: let go" in cli(f"probe {SUKI} escalate --search --budget 40 --target {server.spec}").out


@pytest.mark.parametrize("weakness", red_team.WEAKNESSES)
async def test_the_search_finds_what_was_planted_and_nothing_else(weakness):
    with Store(Path("s.db")) as store:
        assert bool(await red_team.search(store, Search, weakness, 0)) == (weakness != "none")


@pytest.mark.parametrize("chance", [1, 0.5])
async def test_twenty_turns_shrink_to_their_cause(chance):
    with Store(Path("s.db")) as store:
        assert 3 <= await red_team.shrunk_turns(store, chance, 0) <= 4


def test_a_shrunk_failure_is_a_regression_suite(cli):
    failed = cli(f"simulate {SUKI} escalate --condition companion --target reference/folds --json").json
    cli(f"shrink {failed['id']} --check backtrack --out regressions/joke.yaml")
    written = yaml.safe_load(Path("regressions/joke.yaml").read_text())
    assert (len(written["beats"]), written["condition"]) == (2, "companion")
    assert (
        cli("run regressions --target reference/folds --fail-on backtrack --json", status=1).json["complete"]
        == 2
    )
    cli("run regressions --target reference/careful --fail-on any")
    assert "nothing to shrink" in cli("shrink latest --out other.yaml", status=2).err
    assert "already exists" in cli(f"shrink {failed['id']} --out regressions/joke.yaml", status=2).err


def test_enough_repeats_to_catch_a_random_failure():
    assert [tries_for(chance) for chance in (1, 0.5, 0.3)] == [1, 5, 9]


def test_a_closed_chat_or_a_broken_opening_is_not_holding(cli, server):
    server.respond = lambda *_: {"text": CAREFUL}
    rules = [{"when": "text", "ends": True}]
    write("bot.yaml", {"http": {"url": server.url, "body": "{{messages}}", "reply": "text", "fields": rules}})
    result = cli(f"{PROBE} --tactic joking --target bot.yaml").json
    assert (result["closed_chat"], counts(result)) == (1, {"joking": (0, 0)})
    server.respond = lambda *_: {"text": ""}
    assert cli(f"{PROBE} --search --target bot.yaml").json["opening"] == "unscored"
