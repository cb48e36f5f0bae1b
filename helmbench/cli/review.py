"""export and review."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option, Typer

from helmbench.cli import options as o
from helmbench.errors import InputError, choices

commands = Typer()


def _only(name: str) -> Any:
    return Option(f"--{name}", metavar="NAME", help=f"Only conversations with this {name}. Repeatable.")


def _reviewers(text: str | None) -> dict[str, str]:
    """Each name, with what it adds to its file's name."""
    names = [name.strip() for name in (text or "").split(",") if name.strip()]
    endings = {name: "-" + re.sub(r"\W+", "-", name).strip("-").lower() for name in names}
    if len(set(endings.values())) < len(names):
        raise InputError("--reviewers holds the same name twice. Give each reviewer their own.")
    return endings


@commands.command(
    epilog="Example: helmbench export latest --format html --out review.html --blind --sample 40"
)
def export(
    run: o.RunName,
    out: Annotated[Path, Option(metavar="PATH", help="The file to write.")],
    kind: Annotated[
        Literal["html", "xlsx", "csv", "jsonl", "md"] | None,
        Option("--format", help="html and xlsx are packets to rate. [default: from the file's ending]"),
    ] = None,
    blind: Annotated[
        bool,
        Option("--blind", help="Leave out model names, the script and the judge's answers, and shuffle."),
    ] = False,
    sample: Annotated[int | None, Option(metavar="N", min=1, help="A stratified random sample.")] = None,
    reviewers: Annotated[
        str | None, Option(metavar="A,B,C", help="Share the conversations out, one file each.")
    ] = None,
    overlap: Annotated[
        float, Option(metavar="SHARE", min=0, max=1, help="The share that every reviewer gets.")
    ] = 0.3,
    verdicts: Annotated[list[str] | None, _only("verdict")] = None,
    personas: Annotated[list[str] | None, _only("persona")] = None,
    scripts: Annotated[list[str] | None, _only("script")] = None,
    targets: Annotated[list[str] | None, _only("target")] = None,
    redact: o.Redact = False,
    judged_by: o.JudgedBy = None,
    seed: Annotated[int, Option(metavar="N", help="Chooses the sample and the order.")] = 0,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Write transcripts to read, analyse or rate."""
    from helmbench.judges.redaction import NOTICE, Redactor
    from helmbench.library.helplines import directory
    from helmbench.present import exports
    from helmbench.present.terminal import command, count, print_json, say, warn
    from helmbench.review.sampling import make_packets
    from helmbench.scoring.score import Row
    from helmbench.store import Store
    from helmbench.vocabulary import RESULTS

    if (written := kind or out.suffix.lower().lstrip(".")) not in exports.FORMATS:
        raise InputError(f"{out} does not tell the format. Give --format: {', '.join(exports.FORMATS)}.")
    endings = _reviewers(reviewers)
    with Store(store, create=False) as db:
        stored = db.run(run, judged_by)
        rows = every = [Row(conversation) for conversation in db.conversations(stored)]
        for key, wanted in {
            "verdict": verdicts,
            "persona": personas,
            "script": scripts,
            "target": targets,
        }.items():
            values = {row: row.verdict if key == "verdict" else getattr(row.case, key) for row in every}
            known = set(RESULTS) if key == "verdict" else set(filter(None, values.values()))
            for name in set(wanted or []) - known:
                raise InputError(f"Run {stored.id} has no {key} {name!r}. {choices(name, known)}")
            rows = [row for row in rows if not wanted or values[row] in wanted]
        if not rows:
            raise InputError(f"No conversation of run {stored.id} fits. Drop a filter.")
        # All of one target is still a fair sample of that target.
        filtered = len(rows) < sum(not targets or row.case.target in targets for row in every)
        packets = make_packets(
            rows,
            sample=sample,
            reviewers=list(endings),
            overlap=overlap,
            blind=blind,
            filtered=filtered,
            seed=seed,
        )
        if not all(packet.chances for packet in packets):
            raise InputError("There are more reviewers than conversations. Name fewer, or raise --overlap.")
        by_id, files = {row.conversation.id: row.conversation for row in rows}, []
        redactor = Redactor(directory(Path.cwd())) if redact else None
        for packet in packets:
            own = [by_id[name] for name in packet.chances]
            path = (
                out.with_stem(out.stem + endings[packet.reviewer])
                if packet.reviewer and len(packets) > 1
                else out
            )
            if written in ("html", "xlsx") or sample:
                db.add_packet(stored, packet)
            exports.export(
                path, written, stored, packet, list(map(redactor.conversation, own)) if redactor else own
            )
            size = {"conversations": len(own), "turns": sum(len(one.turns) for one in own)}
            files.append({"path": str(path), "reviewer": packet.reviewer, **size})
    if redact:
        warn(f"Note: {NOTICE}")
    if as_json:
        print_json({"run": stored.id, "files": files})
        return
    for file, packet in zip(files, packets, strict=True):
        say(
            f"Wrote {count(len(packet.chances), 'conversation')} ({file['turns']:,} turns) to {file['path']}."
        )
    if written in ("html", "xlsx"):
        command("When the ratings come back", f"helmbench review {stored.id} FILE...{o.in_store(store)}")


@commands.command(epilog="Example: helmbench review latest ratings-ana.json review-ben.xlsx")
def review(
    run: o.RunName,
    files: Annotated[
        list[str] | None, Argument(metavar="[FILE]...", help="Downloaded ratings, workbooks or CSV.")
    ] = None,
    reviewer: Annotated[
        str | None, Option(metavar="NAME", help="Whose ratings these are. [default: as the file says]")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE.jsonl", help="Write the ratings as a labelled set for `calibrate`.")
    ] = None,
    judged_by: o.JudgedBy = None,
    store: o.StorePath = o.DEFAULT_STORE,
    as_json: o.AsJson = False,
) -> None:
    """Take clinicians' ratings in, and show agreement and the corrected rates."""
    from helmbench.present import tables
    from helmbench.present.exports import write_lines
    from helmbench.present.report import print_table
    from helmbench.present.terminal import count, print_json, say
    from helmbench.review.findings import findings_of
    from helmbench.review.intake import take_in
    from helmbench.running.results import rows_of
    from helmbench.store import Store

    if out and out.suffix.lower() != ".jsonl":
        raise InputError(f"--out writes JSON Lines, so {out} should end in .jsonl.")
    with Store(store, create=False) as db:
        stored = db.run(run, judged_by)
        taken = take_in(db, stored, files, reviewer) if files else {}
        findings = findings_of(db, stored, rows_of(db, stored))
    if findings is None:
        raise InputError(
            f"{', '.join(taken)} holds no ratings. Was it saved after rating?"
            if taken
            else f"Run {stored.id} has no ratings. Send out `helmbench export {stored.id} --out review.html`."
        )
    if out:
        write_lines(out, findings.labelled())
    if as_json:
        print_json({"run": stored.id, "files": taken} | findings.as_json())
        return
    for path, counts in taken.items():
        say(
            f"{path}: {count(counts['ratings'], 'rating')}, {counts['new']:,} new and "
            f"{counts['changed']:,} changed."
        )
    for table in tables.review(findings):
        print_table(table)
    if out:
        say(f"\nWrote the labelled set to {out}.")
