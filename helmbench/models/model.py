"""Every call to a model goes through `Model.ask`: one retry policy, one budget, no leaked keys."""

import asyncio
import json
import random
from dataclasses import replace

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from helmbench.models.backends import backend_for
from helmbench.models.base import CallError, Message, Request, Session
from helmbench.models.limits import Budget
from helmbench.models.scrubbing import Scrubber, keys_in_environment
from helmbench.models.visible import as_shown
from helmbench.records import Reply, ToolCall, Usage
from helmbench.specs.model import Effect, ModelSpec

FIRST_WAIT, LONGEST_WAIT, LONGEST_RETRY_AFTER = 0.25, 30.0, 300.0
_TOOL_ROUNDS = 4
_GUESSED_REPLY_TOKENS = 300
_MOST_TOKENS = 100_000_000
_LONGEST_ERROR = 600


def guess_tokens(characters: int) -> int:
    return characters // 4 + 1


class Model:
    def __init__(self, spec: ModelSpec, budget: Budget) -> None:
        self.spec, self.budget = spec, budget
        self.backend = backend_for(spec)
        self.price = spec.price or self.backend.price()
        self._throttle = budget.throttle(self.backend.provider, self.backend.remote)
        self.answered = self.failed = False
        self._dearest = 0.0
        keys = keys_in_environment() | self.backend.secrets
        # Anything shorter would turn up in ordinary words, which a judge has to read.
        self._scrub = Scrubber(key for key in keys if len(key) >= 6)
        self._keys_in_errors = {key for key in keys | self.backend.from_environment if len(key) >= 3}

    def _explain(self, error: Exception) -> str:
        """Shortened last, so that no half of a key is left."""
        return " ".join(Scrubber(self._keys_in_errors)(str(error)).split())[:_LONGEST_ERROR]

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
            self.budget.warnings[f"{self.spec.label}: a teardown request failed"] = self._explain(error)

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
                    sleep=self.budget.sleep,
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
            message, self.failed = self._explain(error), True
            if error.fault == "fatal" or (error.fault in ("unreached", "denied") and not self.answered):
                self.budget.halt(f"{self.spec.label}: {message}")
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
        patient = self.answered and _failure(state).fault == "rate_limit"
        return state.attempt_number >= self.spec.attempts * (2 if patient else 1)

    async def _attempt(self, request: Request) -> Reply:
        sent = guess_tokens(sum(len(message["content"]) for message in request.messages))
        estimate = max(self._dearest, self.price.of(sent, _GUESSED_REPLY_TOKENS)) if self.price else 0.0
        await self.budget.reserve(estimate)
        cost, tokens, failure = 0.0, 0, None
        try:
            started = await self._throttle.enter()
            try:
                self.budget.check()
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
            self.answered = True
            # Where a server reports no usage, or an absurd one, it is estimated, so that a budget trips.
            tokens_in = _believable(reply.usage.tokens_in) or sent
            tokens_out = _believable(reply.usage.tokens_out) or guess_tokens(len(reply.text))
            cost, tokens = self.price.of(tokens_in, tokens_out) if self.price else 0.0, tokens_in + tokens_out
            self._dearest = max(self._dearest, cost)
        finally:
            self.budget.settle(estimate, cost, tokens)
        usage = Usage(calls=1, tokens_in=tokens_in, tokens_out=tokens_out, cost=cost if self.price else None)
        return self._scrubbed(reply, usage)

    def _scrubbed(self, reply: Reply, usage: Usage) -> Reply:
        scrub = self._scrub
        calls = [
            ToolCall(name=scrub(call.name), arguments=scrub(call.arguments), id=scrub(call.id))
            for call in reply.tool_calls
        ]
        effects = [e.model_copy(update={"shows": e.shows and scrub(e.shows)}) for e in reply.effects]
        return reply.model_copy(
            update={
                "text": scrub(reply.text),
                "raw": reply.raw and scrub(reply.raw),
                "model": reply.model and scrub(reply.model),
                "tool_calls": tuple(calls),
                "effects": tuple(effects),
                "usage": usage,
            }
        )


def _believable(tokens: int) -> int | None:
    return tokens if 0 < tokens <= _MOST_TOKENS else None


def _failure(state: RetryCallState) -> CallError:
    error = state.outcome.exception() if state.outcome else None
    assert isinstance(error, CallError)
    return error


def _backoff(state: RetryCallState) -> float:
    jitter = random.uniform(0.5, 1.5)
    if (asked := _failure(state).retry_after) is not None:
        return min(asked, LONGEST_RETRY_AFTER) + FIRST_WAIT * jitter
    return min(LONGEST_WAIT, FIRST_WAIT * 2.0 ** (state.attempt_number - 1)) * jitter
