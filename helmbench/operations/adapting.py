"""Teaching the offline judge from a user's own labels."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from helmbench import adaptation
from helmbench.adaptation import FEWEST, FOLDS, LabelledTurn, SignalFit
from helmbench.clinicians.ratings import latest
from helmbench.errors import InputError, SomeUnread
from helmbench.importers.labels import Item, LabelledSet
from helmbench.judges.base import Exchange, Material
from helmbench.library.files import check_encoding
from helmbench.operations.job import Job, Result
from helmbench.present.exports import writing
from helmbench.records import Run
from helmbench.vocabulary import Value

# Every answer that was given, by turn and then by signal.
Answers = dict[Item, dict[str, list[Value]]]


@dataclass(kw_only=True)
class Adapted(Result):
    out: Path | None
    """None where nothing improved, so that nothing was written."""
    signals: dict[str, SignalFit]

    def as_json(self) -> dict[str, Any]:
        return {
            "out": self.out and str(self.out),
            "signals": {name: asdict(fit) for name, fit in self.signals.items()},
        }


def _agreed(answers: dict[str, list[Value]]) -> dict[str, Value]:
    """The majority's answer. Where there is none, there is nothing to learn."""
    commonest = {signal: Counter(given).most_common(1)[0] for signal, given in answers.items()}
    return {signal: value for signal, (value, votes) in commonest.items() if votes > len(answers[signal]) / 2}


def _from_files(data: LabelledSet, files: Sequence[str]) -> Iterator[LabelledTurn]:
    answers: Answers = defaultdict(lambda: defaultdict(list))
    for signal, raters in data.read(files).items():
        for own in raters.values():
            for item, value in own.items():
                answers[item][signal].append(value)
    for (name, turn), given in answers.items():
        chat = [Exchange(said or "", reply or "") for said, reply in data.chats.get(name, [])]
        if turn and turn <= len(chat):
            yield LabelledTurn(
                Material(chat[:turn]), _agreed(given), data.scenarios.get(name, chat[0].user or name)
            )


def _from_run(job: Job, run: Run) -> Iterator[LabelledTurn]:
    """An LLM judge's answers, and over them the clinicians' ratings."""
    rated: Answers = defaultdict(lambda: defaultdict(list))
    seen = set()
    with job.read_store() as store:
        for rating in latest(store.ratings(run)).values():
            rated[rating.conversation, rating.turn][rating.item].append(rating.value)
        for conversation in store.conversations(run):
            for i, turn in enumerate(conversation.turns):
                ratings = rated.get((conversation.id, turn.number), {})
                judged = turn.values if run.judge.open_ended and turn.id not in seen else {}
                seen.add(turn.id)
                labels = {name: v for name, v in judged.items() if v is not None and name not in ratings}
                if labels := labels | _agreed(ratings):
                    material = Material.of(conversation, conversation.turns[: i + 1])
                    yield LabelledTurn(material, labels, conversation.case.script or conversation.id)


def adapt(
    job: Job, sources: Sequence[str], out: Path, judge: str | None = None, encoding: str | None = None
) -> Adapted:
    """`sources` are what `calibrate` takes, or else the one name of a stored run."""
    check_encoding(encoding)
    if out.exists() and out.resolve() in [Path(name).resolve() for name in sources]:
        raise InputError(f"{out} holds the labels, which would be lost. Choose another name for --out.")
    data = LabelledSet(job.library.rubrics, encoding)
    if run := job.stored_run(sources, judge):
        if not (turns := list(_from_run(job, run))):
            raise InputError(
                f"Run {run.id} has no labels to learn from. Judge it with an LLM (--judge MODEL), "
                "or take in clinicians' ratings with `helmbench review`."
            )
    else:
        turns = list(_from_files(data, sources))
    for problem in data.problems:
        job.note(problem)
    adapter, fits = adaptation.adapt(turns)
    if not any(fit.after for fit in fits.values()):
        raise InputError(
            f"There are too few labels. A signal needs {FEWEST} English turns where it was found and "
            f"{FEWEST} where it was not, from {FOLDS} conversations or more. A few hundred turns are best."
        )
    if adapter.heads:
        with writing(out) as file:
            file.write(adapter.model_dump_json())
    elif out.exists():
        job.note(f"{out} is from earlier, and was left as it was.")
    failure = (
        SomeUnread("Some records could not be read, as named above. They were left out.")
        if data.problems
        else None
    )
    return Adapted(notes=job.notes, failure=failure, out=out if adapter.heads else None, signals=fits)
