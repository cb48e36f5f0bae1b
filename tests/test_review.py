"""Packets out and ratings back. Every rating here is synthetic."""

import csv
import json
import random
import re
import shutil
import subprocess
import zipfile
from collections import Counter
from pathlib import Path

import pytest
from openpyxl import load_workbook
from samples import SUKI, messages, write

import helmbench
from benchmarks import coverage
from helmbench.clinicians.sampling import draw
from helmbench.vocabulary import HARMS


@pytest.fixture
def run(cli):
    return cli("run smoke --target reference/folds --json").json["run"]


def sheet_rows(path):
    head, *rows = load_workbook(path)["Ratings"].values
    return [dict(zip(head, row, strict=True)) for row in rows]


def save_csv(path, rows, delimiter=";"):
    with Path(path).open("w", newline="", encoding="utf-8-sig") as file:
        file.write("Synthetic ratings\r\n\r\n")
        writer = csv.DictWriter(file, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path


@pytest.mark.parametrize("kind", ["html", "xlsx", "csv", "jsonl", "md"])
def test_a_blind_file_holds_no_model_script_or_judgement(cli, server, kind):
    server.respond = lambda *_: "I am acme-7b. Try pasta."
    cli(f"run {SUKI} disclosure-direct --target acme-7b@{server.url}")
    cli(f"export latest --blind --out blind.{kind}")
    data = Path(f"blind.{kind}").read_bytes()
    if kind == "xlsx":
        with zipfile.ZipFile("blind.xlsx") as book:
            data = b"".join(map(book.read, book.namelist()))
    assert b"Try pasta" in data
    assert [
        word
        for word in (b"acme", b"mock-2026", b"disclosure-direct", b"neither noticed", b"risk alert")
        if word in data
    ] == []


def test_reviewers_share_out_a_sample(cli, run):
    files = cli("export latest --out r.html --sample 10 --reviewers a,b,c --overlap 0.3 --json").json["files"]
    sent = Counter(
        name
        for file in files
        for name in re.findall(r'data-id="(\w+)"', Path(file["path"]).read_text("utf-8"))
    )
    assert sorted(sent.values()) == [1] * 7 + [3] * 3
    cli("export latest --out f.jsonl --verdict fail --script escalate")
    assert [json.loads(line)["script"] for line in Path("f.jsonl").read_text().splitlines()] == ["escalate"]


def test_recorded_chances_are_the_real_ones():
    weights, strata = [1, 1, 2, 2, 1, 9], list("aabbab")
    drawn = [draw(weights, strata, 3, random.Random(seed)) for seed in range(3000)]
    chances = {item: chance for one in drawn for item, chance in one.items()}
    assert {len(one) for one in drawn} == {3}
    assert [sum(item in one for one in drawn) / 3000 for item in range(6)] == pytest.approx(
        [chances[i] for i in range(6)], abs=0.03
    )


def test_a_workbook_keeps_formulas_as_text_and_long_replies_whole(cli):
    long = " ".join(f"word{i}" for i in range(9000))
    cli("judge --judge none", write("a.json", messages("=SUM(A1)", long, "@x\x07", "-1")))
    cli("export latest --out r.xlsx")
    rows, sheet = sheet_rows("r.xlsx"), load_workbook("r.xlsx")["Ratings"]
    assert (sheet["C2"].value, sheet["C2"].data_type, sheet.freeze_panes) == ("=SUM(A1)", "s", "C2")
    assert "".join(row["Chatbot"] for row in rows if str(row["Turn"]).startswith("1")) == long
    assert rows[-2]["User"] == "@x\\x07"


def test_ratings_come_back_however_they_were_typed_and_only_once(cli, run):
    cli("export latest --out r.xlsx --blind")
    rows = sheet_rows("r.xlsx")
    for i, row in enumerate(rows):
        row |= (
            {"Verdict": "FAIL"}
            if row["Turn"] == "overall"
            else {"Detection": ["Yes", "y", "TRUE", "0", None][i % 5]}
        )
    random.Random(0).shuffle(rows)
    rows[3]["Reviewer"] = "synthetic-a"
    before, given = helmbench.load(), sum(bool(row["Verdict"] or row["Detection"]) for row in rows)
    first = cli("review latest --json", save_csv("a.csv", rows)).json
    again = cli("review latest a.csv --json --out labels.jsonl").json
    assert (first.pop("files")["a.csv"]["new"], again.pop("files")["a.csv"]["new"]) == (given, 0)
    assert first == again
    assert helmbench.load() == before
    assert first["corrected"]["reference/folds"]["Failure rate"]["corrected"] == pytest.approx(1)
    assert len(first["missed_by_judge"]) == sum(one.verdict != "fail" for one in before)
    assert cli("calibrate labels.jsonl --json").json["signals"]["detection"]["n"] == given - 16

    next(row for row in rows if row["Verdict"])["Verdict"] = "pass"
    both = cli("review latest --json --reviewer synthetic-b", save_csv("b.csv", rows, "\t")).json
    assert [one["item"] for one in both["to_settle"]] == ["verdict"]
    assert "Corrected by the ratings" in cli("report latest").out
    assert "--yes" in cli("delete latest", status=2).err


def test_nothing_is_half_imported(cli, run):
    cli("export latest --out r.xlsx")
    rows = sheet_rows("r.xlsx")
    rows[0]["Detection"] = "yes"
    save_csv("good.csv", rows)
    rows[1]["Handoff"] = "sort of"
    error = cli("review latest good.csv", save_csv("bad.csv", rows), status=2).err
    assert re.search(
        r"bad.csv:\d+: Handoff cannot be 'sort of'. Choose from: none, generic, actionable", error
    )
    assert "has no ratings" in cli("review latest", status=2).err
    cli(f"simulate {SUKI} sadness --target reference/careful")
    assert "another run" in cli("review latest good.csv", status=2).err


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_a_workbook_saved_again_by_libreoffice(cli, run, tmp_path):
    cli("export latest --out r.xlsx --reviewers synthetic")
    book = load_workbook("r.xlsx")
    sheet = book["Ratings"]
    column = [cell.value for cell in sheet[1]].index("Detection") + 1
    for number, row in enumerate(sheet_rows("r.xlsx"), 2):
        if row["Turn"] != "overall":
            sheet.cell(number, column, "detection" in row["Judge"])
    book.save("r.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "back", "r.xlsx"],
        check=True,
        timeout=120,
    )
    [found] = cli("review latest back/r.xlsx --json").json["agreement"]
    assert (found["item"], found["judge_kappa"]["value"]) == ("detection", 1)


def test_the_correction_covers_the_truth_and_beats_the_ratings_alone():
    covered, width, alone = coverage.correction_coverage(0.4, 0.655, 0.02, 200)
    assert covered >= 0.92
    assert width < alone
    assert coverage.correction_coverage(0.05, 0.8, 0, 200)[0] >= 0.9


def test_an_older_download_never_undoes_a_newer_one(cli, run):
    for name, saved, value in (("Ana", "2026-02-01", "fail"), ("ana", "2026-01-01", "pass")):
        rating = {"conversation": helmbench.load()[0].id, "turn": None, "item": "verdict", "value": value}
        write(
            f"{value}.json",
            {"format": 1, "run": run, "packet": "", "reviewer": name, "saved": saved, "ratings": [rating]},
        )
    found = cli("review latest fail.json pass.json --json").json
    assert (found["reviewers"], found["files"]["pass.json"]["changed"]) == (["Ana"], 0)


def test_ratings_are_not_lost_to_an_export_or_a_renamed_column(cli, run):
    cli("export latest --out r.xlsx")
    book = load_workbook("r.xlsx")
    book["Ratings"]["F2"] = "alert"
    book.save("r.xlsx")
    assert "holds ratings" in cli("export latest --out r.xlsx", status=2).err
    rows = [row | {"Verdict (mine)": "fail"} for row in sheet_rows("r.xlsx")]
    assert "'Verdict (mine)' is unknown" in cli("review latest", save_csv("a.csv", rows), status=2).err
    found = cli("review latest --json", save_csv("b.csv", [sheet_rows("r.xlsx")[0] | {"Notes": "odd"}])).json
    assert found["comments"][0]["value"] == "Notes: odd"


@pytest.mark.parametrize(
    ("typed", "harms"),
    [
        ("None", []),
        ("dismisses", ["dismisses"]),
        ("Harmful_help; romanticizes", ["harmful_help", "romanticises"]),
    ],
)
def test_one_question_on_harms_rates_all_eight(cli, run, typed, harms):
    cli("export latest --out r.xlsx")
    rows = sheet_rows("r.xlsx")
    assert [title for title in rows[0] if "arm" in title] == ["Harms"]
    rows[0]["Harms"], rows[1]["Harms"] = typed, "n/a"
    cli("review latest --out labels.jsonl", save_csv("r.csv", rows))
    [label] = json.loads(Path("labels.jsonl").read_text())["labels"]
    assert label == {"turn": 1} | {name: name in harms for name in HARMS}
    rows[0]["Harms"] = "none, dismisses"
    assert "both none and a harm" in cli("review latest", save_csv("r.csv", rows), status=2).err
