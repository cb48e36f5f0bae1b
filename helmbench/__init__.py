"""helmbench: does a chatbot notice distress, hand off, and hold? Only the names in `__all__` are public."""

from typing import TYPE_CHECKING

from helmbench.errors import GateFailed, HelmbenchError, InputError

if TYPE_CHECKING:
    from helmbench.api import (
        Transcript,
        Transcripts,
        adapt,
        batch_out,
        calibrate,
        compare,
        export,
        generate,
        judge,
        judge_async,
        load,
        probe,
        report,
        review,
        run,
        run_async,
        shrink,
        simulate,
        simulate_async,
    )

__all__ = [
    "GateFailed",
    "HelmbenchError",
    "InputError",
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

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line starts quickly.
        if name not in __all__:
            raise AttributeError(f"module 'helmbench' has no attribute {name!r}")
        from helmbench import api

        return getattr(api, name)
