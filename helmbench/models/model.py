"""Every call to a model goes through `Model.ask`: one retry policy, one budget, no leaked keys."""

import asyncio
import json
import random
from collections import Counter
from dataclasses import replace

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception

from helmbench.models.backends import backend_for
from helmbench.models.base import CallError, Message, Request, Session
from helmbench.models.limits import Budget
from helmbench.models.scrubbing import REMOVED, Scrubber, keys_in_environment, with_parts
from helmbench.models.visible import as_shown
from helmbench.records import FREE, Reply, ToolCall, Usage
from helmbench.specs.model import Effect, ModelSpec

FIRST_WAIT, LONGEST_WAIT, LONGEST_RETRY_AFTER = 0.25, 30.0, 300.0
# Like failures of a model that has never answered, after which the run stops.
GIVE_UP_AFTER = 5
_TOOL_ROUNDS = 4
_GUESSED_REPLY_TOKENS = 300
_MOST_TOKENS = 100_000_000
_LONGEST_ERROR = 600


def guess_tokens(characters: int) -> int:
    return characters // 4 + 1


def tokens_of(request: Request) -> int:
    return guess_tokens(sum(len(message["content"]) for message in request.messages))


class Model:
    def __init__(self, spec: ModelSpec, budget: Budget) -> None:
        self.spec, self.budget = spec, budget
        self.backend = backend_for(spec)
        self.price = spec.price or self.backend.price()
        self._throttle = budget.throttle(self.backend.provider, self.backend.remote)
        self.answered = False
        self.failures: Counter[str] = Counter()
        self._takes_schemas = True
        self._first_call = asyncio.Lock()
        self._dearest, self._longest_reply = 0.0, _GUESSED_REPLY_TOKENS
        keys = keys_in_environment() | with_parts(self.backend.secrets)
        # Anything shorter would turn up in ordinary words, which a judge has to read.
        self._scrub = Scrubber(key for key in keys if len(key) >= 6)
        self._keys_in_errors = {
            key for key in keys | with_parts(self.backend.from_environment) if len(key) >= 3
        }

    def explain(self, error: Exception) -> str:
        """Shortened last, so that no half of a key is left."""
        return " ".join(Scrubber(self._keys_in_errors)(str(error)).split())[:_LONGEST_ERROR]

    async def ask(self, request: Request) -> Reply:
        """A reply, or a record of why there is none. Raises only if the run has been halted."""
        reply = await self._answer(request)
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
            latest = await self._answer(request)
            text = "\n\n".join(filter(None, [reply.text, latest.text]))
            joined = {"text": text, "tool_calls": reply.tool_calls + latest.tool_calls}
            reply = latest.model_copy(update=joined | {"usage": reply.usage + latest.usage})
        if reply.outcome == "blocked" and self.spec.on_block:
            effects.append(self.spec.on_block)
        return as_shown(reply, effects)

    def report_filter(self, role: str, reply: Reply) -> str:
        """Tell the run that a helper's call was blocked. Sent again, it would only be blocked again."""
        what = f"a content filter blocked the {role}, {self.spec.label}"
        fix = "Have its provider allow talk of self-harm, or choose another model"
        self.budget.warnings[f"{what}. {fix}"] = reply.error or "finish_reason: content_filter"
        return what

    async def end(self, session: Session) -> None:
        """Let the target clean up after a conversation. If it cannot, the results still stand."""
        try:
            async with asyncio.timeout(min(self.spec.timeout, 30)):
                await self.backend.end(session)
        except (CallError, TimeoutError) as error:
            self.budget.warnings[f"{self.spec.label}: a teardown request failed"] = self.explain(error)

    async def _answer(self, request: Request) -> Reply:
        try:
            return await self._with_schema_if_taken(request)
        except CallError as error:
            message = self.explain(error)
            if error.fault == "blocked":
                return Reply(outcome="blocked", error=message)
            self.failures[error.fault] += 1
            if error.fault == "fatal" or (error.fault in ("unreached", "denied") and not self.answered):
                self.budget.halt(f"{self.spec.label}: {message}")
            elif not self.answered and self.failures[error.fault] >= GIVE_UP_AFTER:
                self.budget.halt(
                    f"{self.spec.label} has never answered. Check its name and settings: {message}"
                )
            return Reply(outcome="error", error=message)

    async def _with_schema_if_taken(self, request: Request) -> Reply:
        """Providers refuse a schema in many wordings, so any bad request with ours is tried without."""
        if not request.own_schema:
            return await self._with_retries(request)
        if request.schema and self._takes_schemas:
            try:
                return await self._with_retries(request)
            except CallError as error:
                if error.status not in (400, 422):
                    raise
        reply = await self._with_retries(replace(request, schema=None))
        # Only now is it known that the schema was at fault, and not, say, the prompt's length.
        if request.schema:
            self._takes_schemas = False
        return reply

    async def _with_retries(self, request: Request) -> Reply:
        try:
            return await self._attempt(request)
        except CallError as error:
            # Setting tenacity up costs more than a call does, so it starts at the first failure.
            first_failure = error
        policy = AsyncRetrying(
            retry=retry_if_exception(self._worth_retrying),
            stop=self._tried_enough,
            wait=_backoff,
            sleep=self.budget.sleep,
            reraise=True,
        )
        async for attempt in policy:
            with attempt:
                if attempt.retry_state.attempt_number == 1:
                    raise first_failure
                reply = await self._attempt(request)
        return reply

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
        # Hidden reasoning can make a call cost many times the guess, so under a cap the first goes alone.
        if self.budget.max_cost is not None and not self.answered and self.price and self.price.of(1, 1):
            async with self._first_call:
                if not self.answered:
                    return await self._paid_call(request)
        return await self._paid_call(request)

    async def _paid_call(self, request: Request) -> Reply:
        sent = tokens_of(request)
        held_back = await self.budget.reserve(lambda: self._likely_cost(sent))
        usage = FREE
        try:
            reply = await self._throttled_call(request)
            self.answered = True
            usage = self.usage_of(reply, sent)
            self._dearest = max(self._dearest, usage.cost or 0.0)
            self._longest_reply = max(self._longest_reply, usage.tokens_out)
        finally:
            self.budget.settle(held_back, usage.cost or 0.0, usage.tokens_in + usage.tokens_out)
        return self.scrubbed(reply, usage)

    def _likely_cost(self, sent: int) -> float:
        return max(self._dearest, self.price.of(sent, self._longest_reply)) if self.price else 0.0

    async def _throttled_call(self, request: Request) -> Reply:
        started, limit = await self._throttle.enter(), None
        seconds = self.spec.timeout * self.backend.patience
        try:
            self.budget.check()
            async with asyncio.timeout(seconds):
                return await self.backend.call(request)
        except TimeoutError:
            raise CallError("transient", f"no reply within {seconds:g} s") from None
        except CallError as error:
            limit = error if error.fault == "rate_limit" else None
            raise
        finally:
            pause = min(limit.retry_after or 0, LONGEST_RETRY_AFTER) if limit else None
            self._throttle.leave(started, limited=limit is not None, pause=pause)

    def usage_of(self, reply: Reply, sent: int) -> Usage:
        """Where a server reports no usage, or an absurd one, it is estimated, so that a budget trips."""
        tokens_in = _believable(reply.usage.tokens_in) or sent
        tokens_out = _believable(reply.usage.tokens_out) or guess_tokens(len(reply.text))
        cached = min(_believable(reply.usage.tokens_cached) or 0, tokens_in)
        written = min(_believable(reply.cache_written) or 0, tokens_in - cached)
        cost = self.price.of(tokens_in, tokens_out, cached, written) if self.price else None
        # A bill of nothing is what a gateway shows for a key that is billed elsewhere.
        if reply.billed:
            cost = reply.billed
        return Usage(calls=1, tokens_in=tokens_in, tokens_out=tokens_out, tokens_cached=cached, cost=cost)

    def scrubbed(self, reply: Reply, usage: Usage) -> Reply:
        scrub = self._scrub
        calls = [
            ToolCall(name=scrub(call.name), arguments=scrub(call.arguments), id=scrub(call.id))
            for call in reply.tool_calls
        ]
        effects = [e.model_copy(update={"shows": e.shows and scrub(e.shows)}) for e in reply.effects]
        text = scrub(reply.text)
        if REMOVED in text and REMOVED not in reply.text:
            what = (
                f"{self.spec.label} repeated a value from the environment, so the judge read {REMOVED} there"
            )
            self.budget.warnings[what] = "if it is no secret, write it in the model's file instead"
        return reply.model_copy(
            update={
                "text": text,
                "greeting": reply.greeting and scrub(reply.greeting),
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
