"""A stored run, read for scoring."""

import gc

from helmbench.records import Conversation, Run
from helmbench.running.planning import cases
from helmbench.scoring.report import Report
from helmbench.scoring.score import Row
from helmbench.specs.base import digest
from helmbench.store import Store


def rows_of(store: Store, run: Run) -> list[Row]:
    """Cases that were never played are there too, as unscored, so that a stopped run cannot look whole."""
    # Nothing made here is garbage, and looking for some takes a third of the time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        stored = {conversation.position: conversation for conversation in store.conversations(run)}
        for target in run.plan.targets if run.plan.kind == "run" else ():
            for position, case in cases(run.plan, target):
                if position not in stored:
                    stored[position] = Conversation(run, case, position, digest(run.id, position))
        return [Row(stored[position]) for position in sorted(stored)]
    finally:
        if collecting:
            gc.enable()


def report_of(store: Store, run: Run) -> Report:
    return Report(run, rows_of(store, run), store.usage(run))
