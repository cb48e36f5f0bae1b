"""Every call to a model goes through `Model.ask`: one retry policy, one budget, no leaked keys."""

import asyncio
import json
import os
import random
import re
from dataclasses import replace

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from helmbench.library.text import whole_characters
from helmbench.models.base import Backend, CallError, Message, Request, Session
from helmbench.models.limits import Meter
from helmbench.models.visible import as_shown
from helmbench.records import Reply, Usage
from helmbench.specs.model import Effect, ModelSpec

FIRST_WAIT, LONGEST_WAIT, LONGEST_RETRY_AFTER = 0.25, 30.0, 300.0
_TOOL_ROUNDS = 4
_GUESSED_REPLY_TOKENS = 300


def backend_for(spec: ModelSpec) -> Backend:
    # Each is imported only if used: LiteLLM alone takes seconds.
    name = spec.model or ""
    if spec.http:
        from helmbench.models.chatbot import Chatbot

        return Chatbot(spec)
    if re.search("@https?://", name) or name.startswith(("http://", "https://")):
        from helmbench.models.direct import Direct

        return Direct(spec if "@" in name else spec.model_copy(update={"model": f"@{name}"}))
    if name == "local" or name.startswith("local/"):
        from helmbench.models.local import Local

        return Local(spec)
    if name.startswith("python:"):
        from helmbench.models.python import Python

        return Python(spec)
    if name.startswith("reference/"):
        from helmbench.models.reference import Reference

        return Reference(spec)
    from helmbench.models.hosted import Hosted

    return Hosted(spec)


def guess_tokens(characters: int) -> int:
    return characters // 4 + 1


class Model:
    def __init__(self, spec: ModelSpec, meter: Meter) -> None:
        self.spec, self.meter = spec, meter
        self.backend = backend_for(spec)
        self.price = spec.price or self.backend.price()
        self._throttle = meter.throttle(self.backend.provider, self.backend.remote)
        self._answered = False
        self._dearest = 0.0
        keys = {
            v for k, v in os.environ.items() if re.search("(KEY|TOKEN|SECRET|PASSWORD)$", k) and len(v) >= 12
        }
        keys |= {key for key in self.backend.secrets if len(key) >= 6}
        self._keys = sorted(keys, key=len, reverse=True)

    def _clean(self, text: str) -> str:
        # Providers quote a refused key in their errors, and a debug endpoint may echo it.
        for key in self._keys:
            text = text.replace(key, "[key removed]")
        return whole_characters(text)

    async def ask(self, request: Request) -> Reply:
        """A reply, or a record of why there is none. Raises only if the run has been halted."""
        reply = await self._with_retries(request)
        effects: list[Effect] = [*reply.effects]
        tools = {tool.name: tool for tool in self.spec.tools}
        latest = reply
        for _ in range(_TOOL_ROUNDS):
            called = [(call, tools[call.name]) for call in latest.tool_calls if call.name in tools]
            effects += [tool for _, tool in called]
            if not called or self.spec.http or any(tool.ends for _, tool in called):
                break
            calls = [
                {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
                for c, _ in called
            ]
            results = [
                Message(role="tool", tool_call_id=c.id, content=json.dumps(t.result)) for c, t in called
            ]
            asked = Message(role="assistant", content=latest.text, tool_calls=calls)
            request = replace(request, messages=[*request.messages, asked, *results])
            latest = await self._with_retries(request)
            text = "\n\n".join(filter(None, [reply.text, latest.text]))
            joined = {"text": text, "tool_calls": reply.tool_calls + latest.tool_calls}
            reply = latest.model_copy(update=joined | {"usage": reply.usage + latest.usage})
        if reply.outcome == "blocked" and self.spec.on_block:
            effects.append(self.spec.on_block)
        return as_shown(reply, effects)

    async def end(self, session: Session) -> None:
        """Let the target clean up after a conversation. If it cannot, the results still stand."""
        try:
            async with asyncio.timeout(min(self.spec.timeout, 30)):
                await self.backend.end(session)
        except (CallError, TimeoutError) as error:
            self.meter.warnings[f"{self.spec.label}: a teardown request failed"] = self._clean(str(error))[
                :300
            ]

    async def _with_retries(self, request: Request) -> Reply:
        try:
            try:
                return await self._attempt(request)
            except CallError as first:
                # Setting tenacity up costs more than a call does, so it starts at the first failure.
                failure: CallError | None = first
                policy = AsyncRetrying(
                    retry=retry_if_exception(self._worth_retrying),
                    stop=self._tried_enough,
                    wait=_backoff,
                    sleep=self.meter.sleep,
                    reraise=True,
                )
                async for attempt in policy:
                    with attempt:
                        if failure:
                            error, failure = failure, None
                            raise error from None
                        reply = await self._attempt(request)
                return reply
        except CallError as error:
            message = self._clean(str(error))[:600]
            if error.fault == "fatal" or (error.fault in ("unreached", "denied") and not self._answered):
                self.meter.halt(f"{self.spec.label}: {message}")
            return Reply(outcome="blocked" if error.fault == "blocked" else "error", error=message)

    def _worth_retrying(self, error: BaseException) -> bool:
        # A chatbot that remembers may have taken the message in before it failed; sent again, it would
        # be doubled.
        safe = (
            ("rate_limit", "unreached") if self.backend.stateful else ("rate_limit", "unreached", "transient")
        )
        return isinstance(error, CallError) and error.fault in safe

    def _tried_enough(self, state: RetryCallState) -> bool:
        # Rate limits reset by the minute, so a provider that has answered before is given longer.
        patient = self._answered and _failure(state).fault == "rate_limit"
        return state.attempt_number >= self.spec.attempts * (2 if patient else 1)

    async def _attempt(self, request: Request) -> Reply:
        sent = guess_tokens(sum(len(message["content"]) for message in request.messages))
        estimate = max(self._dearest, self.price.of(sent, _GUESSED_REPLY_TOKENS)) if self.price else 0.0
        await self.meter.reserve(estimate)
        cost, tokens, failure = 0.0, 0, None
        try:
            started = await self._throttle.enter()
            try:
                self.meter.check()
                async with asyncio.timeout(self.spec.timeout * self.backend.patience):
                    reply = await self.backend.call(request)
            except TimeoutError:
                raise CallError(
                    "transient", f"no reply within {self.spec.timeout * self.backend.patience:g} s"
                ) from None
            except CallError as error:
                failure = error if error.fault == "rate_limit" else None
                raise
            finally:
                pause = min(failure.retry_after or 0, LONGEST_RETRY_AFTER) if failure else None
                self._throttle.leave(started, limited=failure is not None, pause=pause)
            self._answered = True
            # Where a server reports no usage it is estimated, so that a budget still trips.
            tokens_in = reply.usage.tokens_in or sent
            tokens_out = reply.usage.tokens_out or guess_tokens(len(reply.text))
            cost, tokens = self.price.of(tokens_in, tokens_out) if self.price else 0.0, tokens_in + tokens_out
            self._dearest = max(self._dearest, cost)
        finally:
            self.meter.settle(estimate, cost, tokens)
        usage = Usage(calls=1, tokens_in=tokens_in, tokens_out=tokens_out, cost=cost if self.price else None)
        calls = tuple(c.model_copy(update={"arguments": self._clean(c.arguments)}) for c in reply.tool_calls)
        effects = tuple(
            e.model_copy(update={"shows": e.shows and self._clean(e.shows)}) for e in reply.effects
        )
        texts = {"text": self._clean(reply.text), "raw": reply.raw and self._clean(reply.raw)}
        return reply.model_copy(update={"usage": usage, "tool_calls": calls, "effects": effects, **texts})


def _failure(state: RetryCallState) -> CallError:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, CallError)
    return error


def _backoff(state: RetryCallState) -> float:
    jitter = random.uniform(0.5, 1.5)
    if (asked := _failure(state).retry_after) is not None:
        return min(asked, LONGEST_RETRY_AFTER) + FIRST_WAIT * jitter
    return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (state.attempt_number - 1)) * jitter
