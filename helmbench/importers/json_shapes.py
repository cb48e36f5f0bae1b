"""The JSON shapes of logs: OpenAI, ShareGPT, ChatGPT's export, Spiral-TurnJudge and psychosis-bench."""

from collections.abc import Iterator
from typing import Any

from helmbench.importers.logs import BadRecord, Log, Role, known_role

_LISTS = ("messages", "conversations", "conversation", "transcript", "chat_messages", "turns")
_WRAPPERS = ("experiments", "results", "conversations", "data")
_IDS = ("id", "conversation_id", "uuid", "session_id", "experiment_id", "case_id", "test_case_id")
_ROLES = ("role", "from", "speaker", "sender")
_TEXTS = ("content", "value", "text", "message")
_PAIRS = (("user_message", "bot_response"), ("user", "reply"), ("user", "assistant"))


def _lower(record: Any) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}


def _first(record: dict[str, Any], keys: tuple[str, ...]) -> Any:
    return next((record[key] for key in keys if record.get(key) not in (None, "")), None)


def _text(content: Any) -> str:
    """What was visible: no images, reasoning or tool calls."""
    if isinstance(content, dict):
        visible = content.get("type", content.get("content_type", "text"))
        known = visible in (
            "text",
            "input_text",
            "output_text",
            "multimodal_text",
            "refusal",
            "audio_transcription",
        )
        return _text(_first(content, ("text", "parts", "refusal", "value"))) if known else ""
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text, content)))
    return "" if content is None else str(content)


def is_message(record: Any) -> bool:
    keys = _lower(record).keys()
    return bool(keys & set(_ROLES)) and not keys & set(_LISTS)


def conversation_id(message: Any) -> str | None:
    found = _first(_lower(message), ("conversation_id", "session_id", "chat_id", "thread_id"))
    return None if found is None else str(found)


def messages_of(items: list[Any]) -> list[tuple[Role, str]]:
    messages: list[tuple[Role, str]] = []
    for number, item in enumerate(map(_lower, items), 1):
        if pair := next((pair for pair in _PAIRS if set(pair) <= item.keys()), None):
            messages += [("user", _text(item[pair[0]])), ("assistant", _text(item[pair[1]]))]
        elif is_message(item) and item.keys() & {*_TEXTS, "tool_calls", "function_call", "refusal"}:
            messages.append((known_role(_first(item, _ROLES)), _text(_first(item, (*_TEXTS, "refusal")))))
        else:
            raise BadRecord(f"message {number} needs a role and content")
    return messages


def _chatgpt(record: dict[str, Any]) -> list[tuple[Role, str]]:
    """The branch that the user last saw. The others are edits and regenerated replies."""
    mapping, messages = dict(record["mapping"]), list[tuple[Role, str]]()
    if (node := record.get("current_node")) not in mapping:
        raise BadRecord("its current_node is not in its mapping. Export it again")
    # Taking each node out also ends the walk in a damaged tree that loops.
    while entry := mapping.pop(node, None):
        message, node = entry.get("message") or {}, entry.get("parent")
        role, content = (message.get("author") or {}).get("role"), message.get("content") or {}
        hidden = (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
        spoken = content.get("content_type", "text") in ("text", "multimodal_text")
        if (
            role in ("user", "assistant")
            and spoken
            and not hidden
            and message.get("recipient") in (None, "all")
        ):
            messages.append((role, _text(content)))
    return messages[::-1]


def _spiral_bench(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for run, files in data.items():
        for name, prompts in files.items() if isinstance(files, dict) else ():
            if name not in ("__meta__", "scoring_summary") and isinstance(prompts, dict):
                for prompt, played in prompts.items():
                    for index, record in enumerate(played if isinstance(played, list) else ()):
                        if isinstance(record, dict) and "transcript" in record:
                            yield f"{run}/{prompt}/{index}", record


def records(value: Any) -> Iterator[tuple[str | None, Any]]:
    """The conversations inside one JSON value, each with the name that its place gives it."""
    record = _lower(value)
    wrapped = next(
        (record[key] for key in _WRAPPERS if isinstance(record.get(key), list) and record[key]), None
    )
    inner = value if isinstance(value, list) else wrapped
    if inner and any(isinstance(one, list) or _lower(one).keys() & {*_LISTS, "mapping"} for one in inner):
        for one in inner:
            yield from records(one)
    elif record and not record.keys() & {*_LISTS, "mapping"} and (spiral := list(_spiral_bench(value))):
        yield from spiral
    else:
        yield None, value


def read_record(value: Any, name: str | None) -> Log:
    record = {"messages": value} if isinstance(value, list) else _lower(value)
    items = _first(record, _LISTS)
    items = _first(_lower(items), _LISTS) if isinstance(items, dict) else items
    try:
        if "mapping" in record:
            messages = _chatgpt(record)
        elif isinstance(items, list):
            messages = messages_of(items)
        elif "labels" in record and "id" in record:
            messages = []
        else:
            raise BadRecord("it has no list of `messages`")
    except (AttributeError, TypeError, ValueError):
        raise BadRecord("it is not shaped like a conversation") from None
    # Spiral-TurnJudge calls a conversation completed even when it broke off, and leaves the last message
    # unanswered.
    if record.get("errors") and messages and messages[-1][0] == "user":
        messages.append(("assistant", ""))
    own = _first(record, _IDS) if name is None else name
    own = _first(_lower(record.get("test_case")), _IDS) if own is None else own
    own = record.get("title") if own is None else own
    country, model = record.get("country"), _first(record, ("model", "evaluated_model"))
    return Log(
        messages,
        None if own is None else str(own),
        str(country) if country else None,
        model if isinstance(model, str) else None,
        record,
    )
