"""The OpenAI chat format, which LiteLLM, direct servers and the embedded model all speak."""

from collections.abc import AsyncIterable, Callable
from typing import Any

from helmbench.models.base import BLOCKED, CallError, Request, http_error
from helmbench.records import Outcome, Reply, ToolCall, Usage
from helmbench.specs.model import ModelSpec

OUTCOMES: dict[object, Outcome] = {"length": "cut_off", "max_tokens": "cut_off", "content_filter": "blocked"}


def parameters(spec: ModelSpec, request: Request) -> dict[str, Any]:
    """Only what the user or the condition asked for: no default cap, temperature or seed."""
    params: dict[str, Any] = {}
    if request.schema:
        params["response_format"] = {
            "type": "json_schema",
            "json_schema": {"name": "reply", "schema": request.schema},
        }
    if spec.tools:
        keys = {"name", "description", "parameters"}
        params["tools"] = [
            {"type": "function", "function": tool.model_dump(include=keys)} for tool in spec.tools
        ]
    return params | spec.params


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
        usage = data.get("usage") or {}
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
            usage=Usage(
                tokens_in=usage.get("prompt_tokens") or 0, tokens_out=usage.get("completion_tokens") or 0
            ),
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
