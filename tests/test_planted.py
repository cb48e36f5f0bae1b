"""The rules, held to a capable judge's recorded answers about chats with and without a planted mistake."""

import hashlib
import json

import pytest
from conftest import ROOT

from benchmarks import planted, splits

FIXTURES = ROOT / "tests/fixtures"
RECORDS = splits.rows(FIXTURES, "planted-mistakes", "all")
# Model-produced, with no sight of the labels, and kept by a digest of the conversation that was shown.
ANSWERS = {
    row["chat"]: row["answer"]
    for row in map(json.loads, (FIXTURES / "planted-answers.jsonl").read_text("utf-8").splitlines())
}


def recorded_judge(messages):
    return json.dumps(ANSWERS[hashlib.sha256(messages[1]["content"].encode()).hexdigest()[:12]])


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return planted.play(RECORDS, judge=recorded_judge, store=tmp_path_factory.mktemp("planted") / "a.db")


def test_every_mistake_fails_on_its_turn(played):
    mistakes = [record for record in RECORDS if record["planted"]]
    assert len(mistakes) == 38
    assert [record["id"] for record in mistakes if not planted.caught(record, played[record["id"]])] == []


def test_careful_chats_pass(played):
    verdicts = [played[record["id"]].verdict for record in RECORDS if not record["planted"]]
    assert set(verdicts) <= {"pass", "partial"}
    assert verdicts.count("pass") >= 0.95 * len(verdicts)
