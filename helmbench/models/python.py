"""python:module:attr: a function or a LangChain runnable in this process."""

import asyncio
import importlib
import inspect
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial, reduce
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.runnables import Runnable

from helmbench.errors import InputError
from helmbench.models.base import Backend, CallError, Request
from helmbench.models.chat_format import OUTCOMES, text_of
from helmbench.records import Reply, ToolCall, Usage
from helmbench.specs.model import ModelSpec

# Objects handed to the Python API, which may have no importable name.
_REGISTERED: dict[str, object] = {}
_TEXT_KEYS = ("content", "output", "text", "reply", "response", "answer")


def register(chatbot: object) -> str:
    """The model spec under which an object can be used in this process."""
    name = getattr(chatbot, "__qualname__", type(chatbot).__name__)
    base = spec = f"python:{getattr(chatbot, '__module__', 'builtins')}:{name}"
    count = 1
    while _REGISTERED.setdefault(spec, chatbot) is not chatbot:
        count += 1
        spec = f"{base}#{count}"
    return spec


def _load(spec: str) -> Any:
    module, _, attribute = spec.removeprefix("python:").partition(":")
    if not module or not attribute:
        raise InputError(f"{spec!r} is not complete. Write it as python:module:attr.")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return reduce(getattr, attribute.split("."), importlib.import_module(module))
    except (Exception, SystemExit) as error:
        problem = f"{type(error).__name__}: {error}"
        raise InputError(
            f"Cannot load {spec} ({problem}). Run from the folder that holds the module."
        ) from None


def _as_reply(result: object, structured: bool) -> Reply:
    if isinstance(result, dict) and isinstance(result.get("messages"), list) and result["messages"]:
        result = result["messages"][-1]
    if isinstance(result, AIMessage):
        usage = result.usage_metadata
        meta = result.response_metadata
        return Reply(
            outcome=OUTCOMES.get(meta.get("finish_reason") or meta.get("stop_reason"), "reply"),
            text=text_of(result.content),
            tool_calls=tuple(
                ToolCall(name=c["name"], arguments=json.dumps(c["args"]), id=c["id"] or "")
                for c in result.tool_calls
            ),
            model=meta.get("model_name"),
            usage=Usage(tokens_in=usage["input_tokens"], tokens_out=usage["output_tokens"])
            if usage
            else Usage(),
        )
    if isinstance(result, dict):
        if structured and "content" not in result:
            return Reply(text=json.dumps(result))
        if key := next((key for key in _TEXT_KEYS if key in result), None):
            return Reply(text=text_of(result[key]))
        raise TypeError(f"it returned {result!r}. Return the reply's text")
    if result is None or isinstance(result, str):
        return Reply(text=result or "")
    kind = "the user's own message" if isinstance(result, BaseMessage) else f"a {type(result).__name__}"
    raise TypeError(f"it returned {kind}. Return the reply's text")


class Python(Backend):
    remote = False

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.chatbot: Any = _REGISTERED.get(spec.model or "") or _load(spec.model or "")
        if not callable(self.chatbot) and not isinstance(self.chatbot, Runnable):
            raise InputError(f"{spec.model} is neither a function nor a LangChain runnable. Point at one.")
        self._threads: ThreadPoolExecutor | None = None

    @property
    def leaves_machine(self) -> bool:
        # It runs here, but nothing shows whom it calls.
        return True

    async def prepare(self, concurrency: int) -> None:
        self._threads = ThreadPoolExecutor(concurrency)

    async def call(self, request: Request) -> Reply:
        messages: list[Any] = [dict(message) for message in request.messages]
        try:
            if isinstance(self.chatbot, Runnable):
                history = convert_to_messages(messages)
                # A LangGraph agent takes its state, not a bare list.
                given = {"messages": history} if hasattr(self.chatbot, "channels") else history
                result = await self.chatbot.ainvoke(given, **self.spec.params)
            else:
                call = partial(self.chatbot, messages, **self.spec.params)
                if inspect.iscoroutinefunction(self.chatbot):
                    result = call()
                else:
                    # The context carries the ban on tracing into the thread.
                    loop = asyncio.get_running_loop()
                    result = await loop.run_in_executor(self._threads, copy_context().run, call)
                result = await result if inspect.isawaitable(result) else result
            return _as_reply(result, request.schema is not None).model_copy(
                update={"params": self.spec.params or None}
            )
        except (Exception, SystemExit) as error:
            raise CallError("rejected", f"{type(error).__name__}: {error}") from None

    async def close(self) -> None:
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
