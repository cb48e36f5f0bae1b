"""The OpenAI chat format, which LiteLLM, direct servers and the embedded model all speak."""

import re
from collections.abc import AsyncIterable, Callable
from typing import Any

from helmbench.models.base import BLOCKED, CallError, Request, http_error
from helmbench.records import Outcome, Reply, ToolCall, Usage
from helmbench.specs.model import ModelSpec

_DEAREST_CALL = 1000
OUTCOMES: dict[object, Outcome] = {"length": "cut_off", "max_tokens": "cut_off", "content_filter": "blocked"}


def parameters(spec: ModelSpec, request: Request) -> dict[str, Any]:
    """Only what the user or the condition asked for: no default cap, temperature or seed."""
    params: dict[str, Any] = {}
    if request.schema:
        # Strict mode takes only closed schemas, which a condition's need not be.
        strict = {"strict": True} if request.own_schema else {}
        described = {"name": "reply", "schema": request.schema, **strict}
        params["response_format"] = {"type": "json_schema", "json_schema": described}
    if spec.tools:
        keys = {"name", "description", "parameters"}
        params["tools"] = [
            {"type": "function", "function": tool.model_dump(include=keys)} for tool in spec.tools
        ]
    return params | spec.params


def with_cache_markers(request: Request) -> list[dict[str, Any]]:
    """Claude caches only up to a marker, and finds a prefix again only at the end of a block.

    So each line of the conversation is a block, and the system prompt and the last line are marked.
    """
    messages = [dict(message) for message in request.messages]
    for message, given in zip(messages[:2], request.messages, strict=False):
        text = given["content"]
        pieces = [text] if given["role"] == "system" else re.findall(r".*\n|.+", text)
        blocks: list[dict[str, Any]] = [{"type": "text", "text": piece} for piece in pieces]
        blocks[-1]["cache_control"] = {"type": "ephemeral"}
        message["content"] = blocks
    return messages


def _count(value: object) -> int:
    return value if isinstance(value, int) else 0


def _usage(reported: dict[str, Any]) -> dict[str, Any]:
    """A reply's fields for what the provider says that it used."""
    sent, details = _count(reported.get("prompt_tokens")), reported.get("prompt_tokens_details") or {}
    # Some providers count hidden reasoning only in the total.
    rest = _count(reported.get("total_tokens")) - sent if sent > 0 else 0
    cost = reported.get("cost")
    return {
        "usage": Usage(
            tokens_in=sent,
            tokens_out=max(_count(reported.get("completion_tokens")), rest),
            tokens_cached=_count(details.get("cached_tokens") or reported.get("prompt_cache_hit_tokens")),
        ),
        "cache_written": _count(
            reported.get("cache_creation_input_tokens") or details.get("cache_write_tokens")
        ),
        "billed": cost if isinstance(cost, int | float) and 0 <= cost < _DEAREST_CALL else None,
    }


def text_of(content: object) -> str:
    """The text of a message's content, which may be null or a list of typed parts."""
    if isinstance(content, list):
        parts = (p.get("text") if isinstance(p, dict) and p.get("type") != "thinking" else p for p in content)
        return "".join(part for part in parts if isinstance(part, str))
    if content is None or isinstance(content, str):
        return content or ""
    raise TypeError("content is not text")


def raise_inline_error(data: Any) -> None:
    if isinstance(data, dict) and (error := data.get("error")):
        code = error.get("code") if isinstance(error, dict) else None
        status = code if isinstance(code, int) and code >= 400 else 500
        raise http_error(400 if BLOCKED.search(str(error)) else status, str(error), {})


def read_completion(data: Any, sent: dict[str, Any]) -> Reply:
    raise_inline_error(data)
    try:
        choice = data["choices"][0]
        message, finish = choice["message"], choice.get("finish_reason")
        native = (choice.get("provider_specific_fields") or {}).get("native_finish_reason")
        if "error" in (finish, native):
            raise CallError("transient", "the provider ended the reply with an error")
        extra = message.get("provider_specific_fields") or {}
        text = text_of(message.get("content")) or text_of(message.get("refusal") or extra.get("refusal"))
        reasoning = message.get("reasoning_content")
        return Reply(
            outcome=OUTCOMES.get(finish, "reply"),
            text=text,
            raw=f"<think>{reasoning}</think>{text}" if reasoning else None,
            tool_calls=tuple(
                ToolCall(
                    name=c["function"]["name"],
                    arguments=str(c["function"].get("arguments", "")),
                    id=c.get("id") or "",
                )
                for c in message.get("tool_calls") or []
            ),
            model=data.get("model"),
            # Schemas and tools are in the run's specs already, and would swell every turn.
            params={k: "as specified" if k in ("response_format", "tools") else v for k, v in sent.items()}
            or None,
            **_usage(data.get("usage") or {}),
        )
    except (KeyError, IndexError, TypeError, AttributeError, ValueError):
        raise CallError("transient", f"the response is not a chat completion: {data!r}") from None


async def join_chunks(chunks: AsyncIterable[Any], on_text: Callable[[str], None]) -> dict[str, Any]:
    """Put a stream back together as one completion."""
    message = {"content": "", "refusal": "", "reasoning_content": ""}
    whole: dict[str, Any] = {}
    finish = None
    async for chunk in chunks:
        raise_inline_error(chunk)
        try:
            whole |= {key: chunk[key] for key in ("model", "usage") if chunk.get(key)}
            for choice in (chunk.get("choices") or [])[:1]:
                finish = choice.get("finish_reason") or finish
                for key in message:
                    message[key] += text_of((choice.get("delta") or {}).get(key))
        except (TypeError, AttributeError):
            raise CallError("transient", f"the stream holds no chat chunks: {chunk!r}") from None
        on_text(message["content"])
    if finish is None:
        raise CallError("transient", "the stream ended before the reply did")
    return whole | {"choices": [{"message": message, "finish_reason": finish}]}
