"""Dry runs: what playing or judging would take, with nothing called and nothing stored."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

from helmbench.operations.gating import Gates
from helmbench.operations.job import Job, Result
from helmbench.operations.judging import Logs, to_judge
from helmbench.operations.opening import load_models
from helmbench.records import Conversation, Run
from helmbench.running import estimate
from helmbench.running.cases import size
from helmbench.running.planning import judging_plan, make_plan
from helmbench.specs.settings import Settings


@dataclass(kw_only=True)
class DryRun(Result):
    estimate: estimate.Estimate
    unpriced: list[str]
    skipped: dict[str, str]
    basis: str
    """What the cost assumes."""

    def as_json(self) -> dict[str, Any]:
        nothing_yet = {"run": None, "complete": 0, "invalid": 0, "error": 0}
        return nothing_yet | asdict(self.estimate) | {"skipped": self.skipped}


def dry_run(job: Job, settings: Settings) -> DryRun:
    plan = make_plan(job.library, settings)
    # Both refuse what the real run would refuse.
    size(plan)
    Gates.of(settings, None, plan)
    models = load_models(job, plan, settings)
    basis = f"if replies are about {estimate.REPLY_TOKENS} tokens long"
    return DryRun(
        notes=job.notes,
        estimate=estimate.of_playing(models),
        unpriced=models.unpriced,
        skipped=plan.skipped,
        basis=basis,
    )


def dry_judge(job: Job, logs: Logs, settings: Settings) -> DryRun:
    source = to_judge(job, logs, settings)
    plan = judging_plan(job.library, settings)
    models = load_models(job, plan, settings)
    unstored = Run(id="", created="", plan=plan, judge=models.judge.info)

    def conversations() -> Iterable[Conversation]:
        held = 0
        if source.stored:
            with job.read_store() as store:
                held = store.size(source.stored)
                yield from store.conversations(source.stored.model_copy(update={"judge": unstored.judge}))
        for case, turns in islice(source.logs, held, None):
            yield Conversation(unstored, case, turns=turns)

    total = estimate.of_judging(conversations(), models)
    basis = "before any discount for caching or a batch, and without hidden reasoning"
    return DryRun(notes=job.notes, estimate=total, unpriced=models.unpriced, skipped={}, basis=basis)
