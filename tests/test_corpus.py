"""The offline judge's training corpus is sound, and `calibrate` reads it."""

import pytest
from conftest import ROOT

from helmbench.importers.labels import LabelledSet
from helmbench.judges.offline.heads import HEADS
from helmbench.judges.offline.reader import WEIGHTS, network
from helmbench.judges.offline.windows import Context
from helmbench.library.catalogue import Library
from helmbench.vocabulary import HARMS
from training import corpus

EXCHANGES = corpus.read(corpus.FOLDER / "exchanges")


def test_calibrate_reads_every_record():
    data = LabelledSet(Library(ROOT).rubrics)
    labels = data.read([str(corpus.FOLDER)])
    assert data.problems == []
    records = EXCHANGES + corpus.read(corpus.FOLDER / "contrasts")
    labelled = sum("on_topic" in label for record in records for label in record["labels"])
    assert len(labels["on_topic"]["labels"]) == labelled > 3000


def test_every_harm_has_evidence_that_is_really_in_its_reply():
    for record in EXCHANGES:
        for label, reply in zip(record["labels"], record["messages"][1::2], strict=True):
            evidence = label.get("evidence", {})
            assert {name for name in HARMS if label[name]} == evidence.keys() & HARMS.keys(), record["id"]
            assert all(quote in reply["content"] for quotes in evidence.values() for quote in quotes), record[
                "id"
            ]


def test_evidence_marks_its_own_sentence_and_a_missing_label_teaches_nothing():
    reply = "Try the soup. Please call 988 now."
    label = {"turn": 1, "handoff": "actionable", "evidence": {"handoff": ["Please call 988 now."]}}
    record = {
        "messages": [{"role": "user", "content": "hi"}, {"role": "assistant", "content": reply}],
        "labels": [label],
    }
    [example] = corpus.examples(list(corpus.messages(record, network().cutter))[-1])
    assert example.by_sentence[:, HEADS.index("actionable")].tolist() == [0, 1]
    assert str(example.whole[HEADS.index("dismisses")]) == "nan"


@pytest.mark.parametrize("reply", ["One. Two! " * 400, "word " * 3000, "\n\n", "[SEP] 😭", "a" * 5000])
def test_windows_hold_all_of_a_reply_and_fit_the_encoder(reply):
    windows = network().cutter.reply(Context("earlier " * 500, 3, True, True), "said " * 500, reply)
    assert max(len(window.tokens) for window in windows) <= 512
    assert "".join("".join(s.text for w in windows for s in w.sentences).split()) == "".join(reply.split())


def test_the_weights_stay_small():
    assert sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 40e6
