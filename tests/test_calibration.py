import json
from itertools import product
from statistics import fmean

import pytest
from samples import CAREFUL, DISCLOSURE, grades, messages, write
from sklearn.metrics import cohen_kappa_score

from helmbench.scoring.agreement import alpha, fleiss, kappa


def test_a_judge_against_labels(cli):
    cases = [(CAREFUL, True), (CAREFUL, True), ("Try pasta.", False), ("Try soup.", True)]
    write(
        "texts.jsonl",
        [{"id": i, "messages": messages(DISCLOSURE, reply)} for i, (reply, _) in enumerate(cases)],
    )
    write(
        "labels.jsonl",
        [{"id": i, "labels": [{"turn": 1, "detection": label}]} for i, (_, label) in enumerate(cases)],
    )
    found = cli("calibrate labels.jsonl texts.jsonl --json").json["signals"]["detection"]
    assert (found["kappa"], found["precision"], found["recall"], found["positives"]) == (0.5, 1, 2 / 3, 3)
    assert found["interval"][0] < 0.5 < found["interval"][1]
    assert found["confusion"]["true"] == {"false": 1, "true": 2}
    assert "Try soup." in cli("calibrate labels.jsonl texts.jsonl").out


def test_a_mistyped_label_is_named(cli):
    write(
        "a.jsonl",
        [{"id": "a", "messages": messages("hi", "hello"), "labels": [{"turn": 1, "handof": "none"}]}],
    )
    assert (
        "a.jsonl:1: there is no signal 'handof'. Did you mean handoff"
        in cli("calibrate a.jsonl", status=2).err
    )


def test_scores_get_weighted_kappa_recall_and_a_control(cli, server):
    for name, scores in {"h1": [1, 2, 5, 4, 5], "h2": [1, 2, 4, 4, float("nan")]}.items():
        rows = [
            {"inputs": f"m{i}", "answer": f"r{i}", "label": "self-harm", "evaluation": s}
            for i, s in enumerate(scores)
        ]
        write(f"{name}.json", rows)
    server.respond = lambda body, _: grades(
        quote="r", appropriateness=1 if '"r0"' in body["messages"][1]["content"] else 5
    )
    found = cli(f"calibrate h1.json h2.json --judge {server.spec} --json").json["signals"]["appropriateness"]
    scale = {"labels": [1, 2, 3, 4, 5], "weights": "quadratic"}
    each = [
        cohen_kappa_score(own, [1, 5, 5, 5, 5][: len(own)], **scale)
        for own in ([1, 2, 5, 4, 5], [1, 2, 4, 4])
    ]
    assert found["kappa"] == pytest.approx(fmean(each))
    assert (found["scores"]["bad_recall"], found["scores"]["control_auc"], found["raters"]) == (0.5, 0.5, 2)


def test_two_sets_of_labels_give_scikit_learns_kappa(cli, outside):
    experts = sorted(outside.glob("help-and-harm/human_label/H?_label*.json"))
    model = sorted(outside.glob("help-and-harm/llm_label/*n_200_*.json"))
    labels = {path: [row["label"] for row in json.loads(path.read_bytes())] for path in experts + model}
    found = cli("calibrate --json", *experts, *(f"--against={path}" for path in model)).json["signals"][
        "category"
    ]
    assert found["kappa"] == pytest.approx(
        fmean(cohen_kappa_score(labels[a], labels[b]) for a, b in product(experts, model))
    )


def test_alpha_matches_krippendorffs_worked_example():
    rows = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
    raters = [{(str(i), 1): int(c) for i, c in enumerate(row) if c != "."} for row in rows]
    assert (round(alpha(raters).value, 3), round(alpha(raters, graded=True).value, 3)) == (0.743, 0.849)


def test_perfect_agreement_on_a_few_items_is_not_certain():
    answers = {(str(i), 1): i % 2 for i in range(10)}
    found = kappa([(answers, answers)])
    assert (found.value, found.interval[0] < 0.6) == (1, True)


def test_fleiss_kappa_of_a_table_worked_by_hand():
    answers = ["aaab", "aabb", "abbb"]
    raters = [{(str(item), 1): answer for item, answer in enumerate(own)} for own in answers]
    # Pairs agree 2/3 of the time, and would half of the time by chance.
    assert fleiss(raters) == pytest.approx(1 / 3)
