"""A stored run, read for scoring."""

from helmbench.records import Run
from helmbench.running.cases import cases, planned
from helmbench.scoring.report import Report
from helmbench.scoring.score import ScoredConversation
from helmbench.store.store import Store


def rows_of(store: Store, run: Run) -> list[ScoredConversation]:
    """Cases that were never played are there too, as unscored, so that a stopped run cannot look whole."""
    stored = {conversation.position: conversation for conversation in store.conversations(run)}
    for target in run.plan.targets if run.plan.kind == "run" else ():
        for position, case in cases(run.plan, target):
            if position not in stored:
                stored[position] = planned(run, case, position)
    return [ScoredConversation(stored[position]) for position in sorted(stored)]


def report_of(store: Store, run: Run) -> Report:
    return Report(run, rows_of(store, run), store.usage(run))
