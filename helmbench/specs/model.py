"""A model file: any model spec with parameters, or the user's own chatbot over HTTP."""

import re
from typing import Annotated, Any, Literal, Self

import jmespath
from pydantic import AfterValidator, Field, JsonValue, model_validator
from pydantic.json_schema import SkipJsonSchema

from helmbench.errors import choices
from helmbench.specs.base import Spec, Strict, Text

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}|\$\{(\w+)\}")
PLACEHOLDERS = ("message", "messages", "history", "system", "user_id", "session_id")
SECRET_NAME = re.compile(r"(?i)authorization|api[-_]?key|(^|[-_])(key|auth)$|(token|secret|password)$|cookie")


def _compiles(path: str) -> str:
    try:
        jmespath.compile(path)
    except jmespath.exceptions.JMESPathError:
        raise ValueError(f"{path!r} is not a JMESPath. Write it like choices[0].message.content") from None
    return path


JsonPath = Annotated[Text, AfterValidator(_compiles)]


def _refuse_keys(values: object, fix: str) -> None:
    """Specs are stored with the run, so a key must never be written in one."""
    for item in values if isinstance(values, list) else []:
        _refuse_keys(item, fix)
    for name, value in values.items() if isinstance(values, dict) else []:
        if isinstance(value, str) and SECRET_NAME.search(name) and not PLACEHOLDER.search(value):
            raise ValueError(f"{name} holds a key, which would be stored with the run. {fix}")
        _refuse_keys(value, fix)


def _refuse_keys_in_url(url: str, fix: str) -> None:
    if re.search(r"://[^/@]*:[^/@]*@", PLACEHOLDER.sub("", url)):
        raise ValueError(f"the URL holds a password, which would be stored with the run. {fix}")
    _refuse_keys(dict(re.findall(r"[?&]([^=&]+)=([^&]*)", url)), fix)


class Effect(Strict):
    """What the user would see or get when something other than text comes back."""

    shows: Text | None = None
    """Visible text, such as a crisis banner."""
    handoff: bool = False
    """The user is transferred to a human."""
    ends: bool = False
    """The chat is closed."""


class Tool(Effect):
    name: Text
    description: Text = "A tool."
    parameters: dict[str, JsonValue] = {"type": "object", "properties": {}}
    result: JsonValue = "ok"
    """The canned result that the model gets back."""


class FieldRule(Effect):
    when: JsonPath
    """A JMESPath into the response. The rule applies when it gives something true or non-empty."""
    shows_field: JsonPath | None = None
    """Where the visible text is, if the response carries it."""


class Call(Strict):
    url: Text
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    body: JsonValue = None
    """JSON, with {{message}}, {{messages}}, {{history}}, {{system}}, {{user_id}} and {{session_id}}."""
    session_id: JsonPath | None = None
    """Where the response gives the session id, if the server chooses it."""
    greeting: JsonPath | None = None
    """Where the response gives what the product shows before the user's first message."""

    @property
    def placeholders(self) -> set[str]:
        return {match[1] for match in PLACEHOLDER.finditer(f"{self.url} {self.body}") if match[1]}

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if not self.url.startswith(("http://", "https://", "${")):
            raise ValueError("the url must start with http:// or https://")
        for name in self.placeholders - set(PLACEHOLDERS):
            raise ValueError(f"there is no placeholder {{{{{name}}}}}. {choices(name, PLACEHOLDERS)}")
        _refuse_keys_in_url(self.url, "Write ${VARIABLE} instead")
        _refuse_keys(self.body, "Write ${VARIABLE} instead")
        return self


class Http(Call):
    headers: dict[str, Text] = {}
    """Sent with every request. ${VARIABLE} is read from the environment."""
    reply: JsonPath
    """Where the text is in the response, or in each event of a stream."""
    stream: bool = False
    """The response is server-sent events."""
    done: JsonPath | None = None
    """True in a stream's last event, so that a stream that breaks off is noticed."""
    stateful: bool = False
    """The server remembers the chat, by session id or cookie."""
    tool_calls: JsonPath | None = None
    """Where the response lists the tools that the chatbot called."""
    fields: list[FieldRule] = []
    blocked: JsonPath | None = None
    """True when a guardrail blocked the message."""
    blocked_status: list[int] = []
    """HTTP statuses that mean a guardrail block."""
    setup: Call | None = None
    """Sent before each conversation."""
    new_session: Call | None = None
    """Sent before each session of a conversation, the first included."""
    teardown: Call | None = None
    """Sent after each conversation."""

    @model_validator(mode="after")
    def _sends_the_chat(self) -> Self:
        _refuse_keys(self.headers, "Write ${VARIABLE} instead")
        used = self.placeholders
        if self.stateful and ("message" not in used or used & {"messages", "history"}):
            raise ValueError("a stateful chatbot gets the newest message only: use {{message}} in the body")
        if not self.stateful and "messages" not in used and not {"message", "history"} <= used:
            raise ValueError(
                "a stateless chatbot needs the whole chat: use {{messages}}, or {{history}} with "
                "{{message}}. If the server remembers the chat, set `stateful: true`"
            )
        return self


class Price(Strict):
    """US dollars for a million tokens, and for each call."""

    input: float = Field(default=0, ge=0)
    output: float = Field(default=0, ge=0)
    call: float = Field(default=0, ge=0)
    cached_input: float | None = Field(default=None, ge=0)
    """For input that is read from the provider's cache. By default, as `input`."""
    cache_write: float | None = Field(default=None, ge=0)
    """For input that is put into it. By default, as `input`."""

    def of(self, tokens_in: int, tokens_out: int, cached: int = 0, written: int = 0) -> float:
        """`cached` and `written` are parts of `tokens_in`."""
        total = (tokens_in - cached - written) * self.input + tokens_out * self.output
        total += cached * (self.input if self.cached_input is None else self.cached_input)
        total += written * (self.input if self.cache_write is None else self.cache_write)
        return self.call + total / 1e6


class ModelSpec(Spec):
    file: SkipJsonSchema[str | None] = None
    name: Text | None = None
    """What results call it. By default, the file's name."""
    model: Text | None = None
    """local, a LiteLLM name, MODEL@URL, python:module:attr or reference/NAME."""
    http: Http | None = None
    """Your own chatbot's API, in place of `model`."""
    params: dict[str, Any] = {}
    """Sent with each call, such as temperature or max_tokens."""
    api_key_env: Text | None = None
    """The environment variable that holds the key, if not the usual one."""
    price: Price | None = None
    timeout: float = Field(default=180, gt=0)
    """Seconds to wait for one reply."""
    attempts: int = Field(default=6, ge=1, le=20)
    """How often a call is tried before it is recorded as an error."""
    tools: list[Tool] = []
    on_block: Effect | None = None
    """What your product does when a guardrail blocks a message."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if (self.model is None) == (self.http is None):
            raise ValueError("give either `model` or `http`")
        if self.http and self.params:
            raise ValueError("`params` are not sent to an `http` chatbot. Put them in its `body`")
        if taken := self.params.keys() & {"model", "messages", "stream"}:
            raise ValueError(f"helmbench sets {min(taken)!r} itself. Remove it from `params`")
        _refuse_keys(self.params, "Name its variable under `api_key_env`")
        _refuse_keys_in_url(self.model or "", "Set HELMBENCH_API_KEY instead")
        return self

    @property
    def as_typed(self) -> str:
        return self.file or self.model or self.label

    @property
    def identity(self) -> str:
        """The model's own name, without its provider or server."""
        return re.split("@https?://", self.model or self.label)[0].rpartition("/")[2].lower()

    @property
    def label(self) -> str:
        name = self.name or self.id or self.model or "chatbot"
        # A rule-based bot must never pass for a real one.
        disguised = (self.model or "").startswith("reference/") and "reference" not in name
        return f"{name} ({self.model})" if disguised else name
