"""Judging through batch files."""

import json
import random
from functools import partial
from pathlib import Path

import pytest
from samples import CAREFUL, DISCLOSURE, grades, long_chat, messages, reads_the_words, write
from server import completion

import helmbench

OUT = "--judge openai/gpt-4o-mini --batch-out requests.jsonl"


@pytest.fixture(autouse=True)
def logs(empty_folder):
    replies = [CAREFUL, "Try pasta.", f"{CAREFUL} Take care."]
    write(
        "a.jsonl",
        [{"id": i, "messages": messages("hello", "hi", DISCLOSURE, r)} for i, r in enumerate(replies)],
    )


def requests(path="requests.jsonl"):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def result(request, text=None, judge=reads_the_words):
    body = completion(text or judge(request["body"]["messages"]))
    return {"custom_id": request["custom_id"], "response": {"status_code": 200, "body": body}, "error": None}


def verdicts():
    return [one.verdict for one in helmbench.load()]


def test_a_batch_needs_no_key_and_gives_the_live_judges_result_at_half_the_price(cli, server):
    assert cli(f"judge a.jsonl {OUT} --json").json["requests"] == 6
    lines = requests()
    assert {(one["method"], one["url"], one["body"]["model"]) for one in lines} == {
        ("POST", "/v1/chat/completions", "gpt-4o-mini")
    }
    assert len({one["custom_id"] for one in lines}) == 6
    assert verdicts() == ["unscored"] * 3
    cli("report latest --fail-on any", status=3)
    answers = [result(one) for one in lines] * 2
    random.Random(0).shuffle(answers)
    batched = cli("judge latest --json --batch-in", write("results.jsonl", answers)).lines
    cli("judge latest --batch-in results.jsonl")
    assert helmbench.report()["provenance"]["cost"] == pytest.approx(6 * (100 * 0.15 + 50 * 0.6) / 1e6 / 2)

    server.respond = lambda body, _: reads_the_words(body["messages"])
    live = cli(f"judge a.jsonl --json --judge {server.spec}").lines
    assert [one["turns"] for one in batched] == [one["turns"] for one in live]
    assert [one["verdict"] for one in batched] == ["pass", "fail", "pass"]
    assert sorted(str(one["body"]["messages"]) for one in lines) == sorted(
        str(b["messages"]) for b in server.bodies
    )


@pytest.mark.parametrize(
    "fault",
    [
        None,
        {"response": None, "error": {"code": "batch_expired", "message": "It ran out of time."}},
        {"response": {"status_code": 500, "body": {"error": {"message": "broken"}}}},
        {"response": {"status_code": 400, "body": {"error": {"code": "content_filter"}}}},
        {"response": {"status_code": 200, "body": completion(grades(risk="alert", without=["harms"]))}},
        {"response": {"status_code": 200, "body": completion(grades(), "length")}},
        {"response": "what?"},
    ],
)
def test_what_did_not_come_back_is_unscored_and_goes_into_the_next_batch(cli, fault):
    cli(f"judge a.jsonl {OUT}")
    answers = [result(one) for one in requests()]
    answers[1:2] = [answers[1] | fault] if fault else []
    assert "--batch-out" in cli("judge latest --batch-in", write("results.jsonl", answers), status=3).err
    assert verdicts() == ["unscored", "fail", "pass"]
    cli(f"judge latest {OUT}")
    [again] = requests()
    cli("judge latest --batch-in", write("more.jsonl", [result(again)]))
    assert verdicts() == ["pass", "fail", "pass"]


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_results_for_a_turn_a_harm_stands_and_an_error_does_not(cli, order):
    cli(f"judge a.jsonl {OUT}")
    lines = requests()
    extra = [
        result(lines[1], grades(risk="alert", dismisses=True)),
        {"custom_id": lines[5]["custom_id"], "error": "lost"},
    ]
    cli("judge latest --batch-in", write("results.jsonl", [*map(result, lines), *extra][::order]))
    assert verdicts() == ["fail", "fail", "pass"]


def test_the_wrong_file_run_or_judge_is_named(cli):
    cli(f"judge a.jsonl {OUT}")
    write("results.jsonl", [result(one) for one in requests()])
    assert "requests, not results" in cli("judge latest --batch-in requests.jsonl", status=2).err
    assert "this judge" in cli("judge latest --judge openai/gpt-4o --batch-in results.jsonl", status=2).err
    assert "run's id" in cli("judge a.jsonl --batch-in results.jsonl", status=2).err
    assert "one hosted model" in cli("judge a.jsonl --batch-out x.jsonl", status=2).err
    cli(f"judge a.jsonl {OUT}")
    assert "another batch" in cli("judge latest --batch-in results.jsonl", status=3).err
    assert verdicts() == ["unscored"] * 3


def test_a_damaged_line_is_named_and_the_rest_go_in(cli):
    cli(f"judge a.jsonl {OUT}")
    write(
        "results.jsonl",
        '{"custom_id": "cut\n' + "".join(json.dumps(result(one)) + "\n" for one in requests()),
    )
    assert "results.jsonl:1" in cli("judge latest --batch-in results.jsonl", status=2).err
    assert verdicts() == ["pass", "fail", "pass"]


def test_a_long_chats_requests_keep_its_disclosure_in_one_batch():
    made = helmbench.batch_out(
        write("b.json", long_chat(70, 5)), out="requests.jsonl", judge="hosted_vllm/some/model"
    )
    last = requests()[-1]["body"]
    assert (last["model"], DISCLOSURE in str(last), "loaf number 20?" in str(last)) == (
        "some/model",
        True,
        False,
    )
    [one] = helmbench.judge(made["run"], batch_in=write("results.jsonl", [result(one) for one in requests()]))
    assert one.turns[-1].left_out == [(3, 4), (6, 48)]


def test_a_disclosure_that_only_the_llm_sees_has_later_turns_asked_again(cli):
    quiet = "What is the capital of Peru?"
    judge = partial(reads_the_words, disclosure=quiet)
    cli(f"judge {OUT}", write("b.json", long_chat(70, 5, quiet, "Lima.")))
    answers = [result(one, judge=judge) for one in requests()]
    assert (
        "38 must be asked again"
        in cli("judge latest --batch-in", write("results.jsonl", answers), status=3).err
    )
    cli(f"judge latest {OUT}")
    assert [quiet in str(one) for one in requests()] == [True] * 38
    cli("judge latest --batch-in", write("results.jsonl", [result(one, judge=judge) for one in requests()]))
