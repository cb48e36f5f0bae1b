"""Sending transcripts out, and taking clinicians' ratings back in."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from helmbench.clinicians.findings import Findings, findings_of
from helmbench.clinicians.ratings import take_in
from helmbench.clinicians.sampling import Sampling, make_packets
from helmbench.errors import InputError, choices
from helmbench.library.files import check_encoding
from helmbench.library.helplines import directory
from helmbench.operations.job import Job, Result
from helmbench.present import exports
from helmbench.records import Run
from helmbench.redaction import NOTICE, Redactor
from helmbench.running.results import rows_of
from helmbench.scoring.score import ScoredConversation
from helmbench.vocabulary import RESULTS

_TO_RATE = ("html", "xlsx")


@dataclass
class ExportedFile:
    path: str
    reviewer: str | None
    conversations: int
    turns: int


@dataclass(kw_only=True)
class Exported(Result):
    run: Run
    files: list[ExportedFile]
    to_rate: bool

    def as_json(self) -> dict[str, Any]:
        return {"run": self.run.id, "files": [asdict(file) for file in self.files]}


@dataclass(kw_only=True)
class Reviewed(Result):
    run: Run
    files: dict[str, dict[str, int]]
    findings: Findings

    def as_json(self) -> dict[str, Any]:
        return {"run": self.run.id, "files": self.files} | self.findings.as_json()


def _paths(out: Path, reviewers: Sequence[str]) -> list[Path]:
    if len(reviewers) < 2:
        return [out]
    endings = [re.sub(r"\W+", "-", name).strip("-").lower() for name in reviewers]
    if len(set(endings)) < len(endings):
        raise InputError("--reviewers holds the same name twice. Give each reviewer their own.")
    return [out.with_stem(f"{out.stem}-{ending}") for ending in endings]


def _matching(
    run: Run, every: list[ScoredConversation], only: Mapping[str, Sequence[str]]
) -> list[ScoredConversation]:
    rows = every
    for key, wanted in only.items():
        values = {row: row.verdict if key == "verdict" else getattr(row.case, key) for row in every}
        known = set(RESULTS) if key == "verdict" else set(filter(None, values.values()))
        for name in set(wanted) - known:
            raise InputError(f"Run {run.id} has no {key} {name!r}. {choices(name, known)}")
        rows = [row for row in rows if not wanted or values[row] in wanted]
    if not rows:
        raise InputError(f"No conversation of run {run.id} fits. Drop a filter.")
    return rows


def export(
    job: Job,
    name: str,
    out: Path,
    sampling: Sampling,
    only: Mapping[str, Sequence[str]],
    *,
    kind: str | None = None,
    redact: bool = False,
    judge: str | None = None,
) -> Exported:
    """`only` lists the verdicts, personas, scripts and targets to keep. An empty list keeps all."""
    if (kind := kind or out.suffix.lower().lstrip(".")) not in exports.WRITERS:
        raise InputError(f"{out} does not tell the format. Give --format: {', '.join(exports.WRITERS)}.")
    paths, files = _paths(out, sampling.reviewers), []
    redactor = Redactor(directory(job.library.root)) if redact else None
    with job.read_store() as store:
        run = store.run(name, judge)
        every = [ScoredConversation(conversation) for conversation in store.conversations(run)]
        rows = _matching(run, every, only)
        # All of one target is still a fair sample of that target.
        filtered = len(rows) < len(_matching(run, every, {"target": only["target"]}))
        packets = make_packets(rows, sampling, filtered)
        if not all(packet.chances for packet in packets):
            raise InputError("There are more reviewers than conversations. Name fewer, or raise --overlap.")
        by_id = {row.conversation.id: row.conversation for row in rows}
        for path, packet in zip(paths, packets, strict=True):
            own = [by_id[key] for key in packet.chances]
            if kind in _TO_RATE or sampling.sample:
                store.add_packet(run, packet)
            if redactor:
                own = [redactor.conversation(conversation) for conversation in own]
            exports.WRITERS[kind](path, run, packet, own)
            files.append(ExportedFile(str(path), packet.reviewer, len(own), sum(len(c.turns) for c in own)))
    if redact:
        job.note(NOTICE)
    return Exported(notes=job.notes, run=run, files=files, to_rate=kind in _TO_RATE)


def review(
    job: Job,
    name: str,
    files: Sequence[str] = (),
    *,
    reviewer: str | None = None,
    out: Path | None = None,
    judge: str | None = None,
    encoding: str | None = None,
) -> Reviewed:
    if out and out.suffix.lower() != ".jsonl":
        raise InputError(f"--out writes JSON Lines, so {out} should end in .jsonl.")
    check_encoding(encoding)
    with job.read_store() as store:
        run = store.run(name, judge)
        taken = take_in(store, run, files, reviewer, encoding) if files else {}
        findings = findings_of(store, run, rows_of(store, run))
    if findings is None and taken:
        raise InputError(f"{', '.join(taken)} holds no ratings. Was it saved after rating?")
    if findings is None:
        packet = job.command("export", run.id, "--out", "review.html")
        raise InputError(f"Run {run.id} has no ratings. Send out `{packet}`.")
    if out:
        exports.write_lines(out, findings.labelled())
    return Reviewed(notes=job.notes, run=run, files=taken, findings=findings)
