"""Settings that hold while helmbench calls models, and are put back for the program that hosts it."""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

from langchain_core.runnables.config import var_child_runnable_config
from langchain_core.tracers.context import tracing_v2_callback_var
from langsmith import tracing_context

# With tracing off, LangChain raises if either of these is set.
_OLD_TRACING_VARIABLES = ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER")


class _ProcessSettings:
    """These are the whole process's, so the first call to start sets them and the last to end undoes them."""

    def __init__(self) -> None:
        self._lock, self._calls, self._undo = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:
            self._calls += 1
            if self._calls == 1:
                taken = {name: os.environ.pop(name) for name in _OLD_TRACING_VARIABLES if name in os.environ}
                self._undo.callback(os.environ.update, taken)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._calls -= 1
            if self._calls == 0:
                self._undo.close()


_PROCESS_SETTINGS = _ProcessSettings()


@contextmanager
def _cleared(variable: ContextVar[Any]) -> Iterator[None]:
    token = variable.set(None)
    try:
        yield
    finally:
        variable.reset(token)


@contextmanager
def isolated() -> Iterator[None]:
    """Transcripts must not leave the machine, whatever tracing the environment or the caller asks for."""
    with (
        _PROCESS_SETTINGS,
        tracing_context(enabled=False, parent=False),
        _cleared(var_child_runnable_config),
        _cleared(tracing_v2_callback_var),
    ):
        yield
