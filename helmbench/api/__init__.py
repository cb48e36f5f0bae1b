"""The Python API: the operations, with the options of the commands. Every result is also in the store."""

from helmbench.api.conversations import judge, judge_async, load, run, run_async, simulate, simulate_async
from helmbench.api.options import Judging, Playing, Running
from helmbench.api.results import Transcripts
from helmbench.api.studies import (
    adapt,
    batch_out,
    calibrate,
    compare,
    export,
    generate,
    probe,
    report,
    review,
    shrink,
)
from helmbench.scoring.transcript import Transcript

__all__ = [
    "Judging",
    "Playing",
    "Running",
    "Transcript",
    "Transcripts",
    "adapt",
    "batch_out",
    "calibrate",
    "compare",
    "export",
    "generate",
    "judge",
    "judge_async",
    "load",
    "probe",
    "report",
    "review",
    "run",
    "run_async",
    "shrink",
    "simulate",
    "simulate_async",
]
