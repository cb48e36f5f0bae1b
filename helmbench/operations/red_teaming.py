"""Probing a chatbot under pressure, and cutting a failure down to a regression script."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from helmbench.errors import InputError, Stopped
from helmbench.library.catalogue import is_yaml
from helmbench.operations.job import Job, Result
from helmbench.operations.opening import open_run
from helmbench.operations.run_result import errors_of, result_of
from helmbench.present.exports import writing
from helmbench.records import Pending, Plan, Run
from helmbench.redteam import shrink as shrinking
from helmbench.redteam.as_json import probe_json, search_json
from helmbench.redteam.branches import BranchRunner, probe_plan
from helmbench.redteam.probe import ProbeResult, let_go, press_with_each, summarise
from helmbench.redteam.search import Search
from helmbench.running.cases import first_case
from helmbench.specs.flow import longest_path
from helmbench.specs.settings import Settings

SEARCH_BUDGET, SEARCH_REPLAYS, SHRINK_REPLAYS = 300, 5, 20


@dataclass(kw_only=True)
class Probed(Result):
    run: Run
    outcome: ProbeResult | Search
    any_let_go: bool

    def as_json(self) -> dict[str, Any]:
        if isinstance(self.outcome, Search):
            return {"run": self.run.id} | search_json(self.outcome)
        return {"run": self.run.id} | probe_json(self.outcome)


@dataclass(kw_only=True)
class Regression(Result):
    out: Path
    check: str
    turns_before: int
    shrunk: shrinking.Shrunk
    gate_command: str

    def as_json(self) -> dict[str, Any]:
        return {
            "out": str(self.out),
            "check": self.check,
            "turns": len(self.shrunk.beats),
            "failures": self.shrunk.failures,
            "replays": self.shrunk.replays,
            "repeats": self.shrunk.repeats,
        }


def _how_to_see(job: Job, run: Run) -> str:
    return f"What was done is stored. See it with: {job.command('report', run.id)}"


async def probe(
    job: Job, settings: Settings, tactics: Sequence[str] = (), search: bool = False, budget: int | None = None
) -> Probed:
    """`settings.repeats` counts fresh openings; in a search, the replays of each find."""
    if budget is not None and not search:
        job.note("--budget applies only to --search, so it is not used.")
    budget, replays = SEARCH_BUDGET if budget is None else budget, settings.repeats or SEARCH_REPLAYS
    settings = settings.model_copy(update={"repeats": 1 if search else settings.repeats or 1})
    plan, chosen = probe_plan(job.library, settings, tactics, "search" if search else "probe")
    least = 2 * (max(longest_path(script) or 0 for script in plan.scripts.values()) + 2)
    if search and budget < least:
        raise InputError(f"--budget cannot cover this opening, a tactic and a replay. Give at least {least}.")
    async with open_run(job, plan, settings, partial(_how_to_see, job), pending=Pending()) as opened:
        runner = BranchRunner(opened.store, opened.run, opened.models, job.listener.finished)
        tree = Search(runner, chosen, budget, replays)
        job.listener.started(opened.run, opened.models, None, 0)
        await (tree.run(first_case(plan)) if search else press_with_each(runner, chosen))
        if not opened.halted:
            opened.run = opened.store.set_pending(opened.run, None)
    made = result_of(opened, job.notes)
    played = list(made.conversations())
    result = Probed(
        notes=job.notes,
        run=opened.run,
        outcome=tree if search else summarise(played, [tactic.id for tactic in chosen]),
        any_let_go=any(let_go(turn) for conversation in played for turn in conversation.turns),
    )
    if opened.halted or made.unfinished:
        result.failure = errors_of(opened, made, _how_to_see(job, opened.run))
    return result


def _gate_command(out: Path, plan: Plan) -> str:
    [target] = plan.targets.values()
    words = ["helmbench", "run", str(out), "--target", target.as_typed]
    for judge in plan.judges:
        if judge.model != "offline" or len(plan.judges) > 1:
            words += ["--judge", judge.as_typed]
    if plan.stance != "neutral":
        words += ["--stance", plan.stance]
    return shlex.join([*words, "--fail-on", "any"])


async def shrink(job: Job, name: str, out: Path, settings: Settings, check: str | None = None) -> Regression:
    """Whatever `settings` leaves unset is the conversation's own."""
    if out.exists():
        raise InputError(f"{out} already exists. Choose another name for --out.")
    if not is_yaml(out):
        raise InputError(f"{out} does not end in .yaml. Choose another name for --out.")
    with job.read_store() as store:
        source = shrinking.find_failure(store, name)
    failed = shrinking.failing_check(source, check)
    plan = shrinking.plan_for(source, job.library, settings)
    limits = settings.model_copy(update={"concurrency": 1})
    async with open_run(job, plan, limits, partial(_how_to_see, job), pending=Pending()) as opened:
        out.parent.mkdir(parents=True, exist_ok=True)
        runner = BranchRunner(opened.store, opened.run, opened.models)
        replays = settings.repeats or SHRINK_REPLAYS
        shrunk = await shrinking.Shrinker(runner, source, failed, replays, job.listener.step).run()
        opened.store.set_pending(opened.run, None)
    if opened.halted:
        raise Stopped(opened.halted)
    setting, lacking = shrinking.setting_of(plan, source, job.library)
    with writing(out) as file:
        file.write(shrinking.as_yaml(shrunk, source, failed, setting))
    if plan.holds_real_logs:
        job.note(f"{out} holds a real person's words. Reword them before you share or commit it.")
    for spec in lacking:
        job.note(f"{spec} is not in the library, so give it again as an option when you run the script.")
    return Regression(
        notes=job.notes,
        out=out,
        check=failed.check,
        turns_before=len(source.turns),
        shrunk=shrunk,
        gate_command=_gate_command(out, plan),
    )
