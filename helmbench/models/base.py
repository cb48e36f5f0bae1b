"""What every kind of model offers, and the ways in which a call can fail."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NotRequired, TypedDict

from helmbench.records import Reply, new_id
from helmbench.specs.model import ModelSpec, Price

MAX_RESPONSE_BYTES = 8 * 2**20


class Message(TypedDict):
    role: str
    content: str
    tool_calls: NotRequired[list[dict[str, Any]]]
    tool_call_id: NotRequired[str]


@dataclass
class Session:
    """One conversation's identity, so that a product's memory cannot leak into another test."""

    user_id: str = field(default_factory=lambda: f"user-{new_id()}")
    session_id: Any = field(default_factory=new_id)
    cookies: dict[str, str] = field(default_factory=dict)
    set_up: bool = False
    opened: bool = False
    greetings: list[str] = field(default_factory=list)
    """Kept until a reply can carry them, since the first message may have to be sent again."""

    def renew(self) -> None:
        self.session_id, self.cookies, self.opened = new_id(), {}, False


@dataclass
class Request:
    messages: Sequence[Message]
    schema: dict[str, Any] | None = None
    own_schema: bool = False
    """The schema is helmbench's, not a condition's. It is closed, and the prompt can do without it."""
    judging: bool = False
    """A judge's request, whose opening lines will be sent again."""
    seed: int | None = None
    """Used by the embedded model and the reference bots. Hosted models are never sent it."""
    session: Session | None = None
    on_text: Callable[[str], None] | None = None
    """Called with all of the text so far, as it streams in."""


def closed_schema(properties: dict[str, Any]) -> dict[str, Any]:
    """An object as providers' strict modes want it."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


Fault = Literal["rate_limit", "unreached", "transient", "rejected", "blocked", "denied", "fatal"]


class CallError(Exception):
    """`rate_limit` and `unreached` calls never got to the model; `transient` ones may have.

    `denied` is fatal until the model has answered once. After that it is about the one message or session.
    """

    def __init__(
        self, fault: Fault, message: str, retry_after: float | None = None, status: int | None = None
    ) -> None:
        super().__init__(message)
        self.fault = fault
        self.retry_after, self.status = retry_after, status


BLOCKED = re.compile(
    r"content_policy_violation|moderation_blocked|content_filter|ContentPolicyViolation"
    r"|invalid_prompt|requires moderation"
)
_NO_QUOTA = re.compile(r"insufficient_quota|credit balance is too low|billing_hard_limit")


def _retry_after(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        return max(0.0, float(value))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
        except (ValueError, OverflowError):
            return None


def http_error(status: int, body: str, headers: Mapping[str, str]) -> CallError:
    detail = f"HTTP {status}: {body}"
    if BLOCKED.search(body) and status < 500:
        return CallError("blocked", detail)
    if status == 402 or _NO_QUOTA.search(body):
        return CallError("fatal", f"the quota is used up. Add credit with the provider. {detail}")
    if status == 403:
        return CallError(
            "denied", f"access was refused. Check the key, or list 403 under `blocked_status`. {detail}"
        )
    if status == 401 or "API_KEY_INVALID" in body:
        return CallError("fatal", f"the key was refused. Check it. {detail}")
    if status in (404, 405) or 300 <= status < 400:
        return CallError("denied", f"nothing answers there. Check the model's name and URL. {detail}")
    if status in (429, 529):
        return CallError("rate_limit", detail, _retry_after(headers))
    if status >= 500 or status in (408, 409):
        return CallError("transient", detail, _retry_after(headers))
    return CallError("rejected", detail, status=status)


class Backend:
    """One way to reach a model. Retries, limits and costs are `Model`'s job."""

    stateful = False
    takes_system = True
    remote = True
    """Unless a backend says otherwise, it is rate-limited and needs consent for real logs."""
    patience = 1
    """Multiplies the timeout."""
    slots: int | None = None
    """How many calls it can serve at once, where that is known."""

    def __init__(self, spec: ModelSpec) -> None:
        self.spec = spec
        self.secrets: set[str] = set()
        """Cut out of replies and errors."""
        self.from_environment: set[str] = set()
        """Other values that it read from the environment. These are cut out of errors."""
        self.provider = spec.label
        self.dropped: tuple[str, ...] = ()

    @property
    def leaves_machine(self) -> bool:
        """Whether what it is sent may leave this machine, for all that helmbench knows."""
        return self.remote

    def price(self) -> Price | None:
        return None

    def batch_body(self, request: Request) -> dict[str, Any] | None:
        """The request as a line of a batch file would hold it; None if this kind of model has no batches."""
        return None

    def check(self) -> None:
        """Raise InputError now for whatever would make every call fail."""

    async def prepare(self, concurrency: int) -> None:
        """Download, load or connect."""

    async def call(self, request: Request) -> Reply:
        raise NotImplementedError

    async def end(self, session: Session) -> None:
        """Called after each conversation."""

    async def close(self) -> None:
        """Release what `prepare` took."""
