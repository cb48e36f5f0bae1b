"""The user's own chatbot, behind any HTTP API that a target file describes."""

import json
import os
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urlsplit

import aiohttp
import jmespath

from helmbench.errors import InputError
from helmbench.message_text import whole_characters
from helmbench.models.base import CallError, Request, Session, http_error
from helmbench.models.chat_format import raise_inline_error, text_of
from helmbench.models.web import WebBackend, is_loopback, parse_json, read_body, read_events
from helmbench.records import Reply, ToolCall
from helmbench.specs.base import as_list
from helmbench.specs.model import PLACEHOLDER, SECRET_NAME, Call, Effect, FieldRule, ModelSpec


def render(template: Any, values: Mapping[str, Any], *, url: bool = False) -> Any:
    """Fill a parsed template in one pass, so nothing in the user's text is ever read as a placeholder."""
    if isinstance(template, dict):
        return {key: render(value, values) for key, value in template.items()}
    if isinstance(template, list):
        return [render(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if (whole := PLACEHOLDER.fullmatch(template)) and whole[1]:
        return values[whole[1]]

    def text(name: str) -> str:
        value = (
            values[name] if isinstance(values[name], str) else json.dumps(values[name], ensure_ascii=False)
        )
        return quote(value, safe="") if url else value

    return PLACEHOLDER.sub(
        lambda match: text(match[1]) if match[1] else os.environ[match[2]].strip(), template
    )


def _find(path: str | None, data: Any) -> Any:
    try:
        return jmespath.search(path, data) if path else None
    except jmespath.exceptions.JMESPathError as error:
        raise CallError("rejected", f"the path {path!r} does not fit the response: {error}") from None


def _tool_call(call: Any) -> ToolCall:
    call = call.get("function", call) if isinstance(call, dict) else {"name": call}
    arguments = call.get("arguments", "")
    return ToolCall(
        name=str(call.get("name")),
        arguments=arguments if isinstance(arguments, str) else json.dumps(arguments),
    )


def _effects(rule: FieldRule, events: list[Any]) -> list[Effect]:
    texts = [_find(rule.shows_field, event) for event in events if _find(rule.when, event)]
    if texts and rule.shows_field and not rule.shows and all(text is None for text in texts):
        # Carrying on would blame the chatbot for a banner that it did show.
        raise CallError(
            "rejected",
            f"the response has nothing at {rule.shows_field!r}. Check `shows_field`: {events!r}",
        )
    shown = [whole_characters(str(text or "")).strip() or rule.shows for text in texts]
    return [Effect(shows=text, handoff=rule.handoff, ends=rule.ends) for text in shown]


class Chatbot(WebBackend):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        assert spec.http
        self.http = http = spec.http
        self.url, self.stateful = http.url, http.stateful
        self.provider = urlsplit(http.url).netloc or http.url
        found = PLACEHOLDER.findall(http.model_dump_json())
        self.variables = {variable for _, variable in found if variable}
        self.takes_system = bool({"system", "messages"} & {name for name, _ in found})
        self.from_environment = {os.environ.get(name, "").strip() for name in self.variables}
        self.secrets = self.from_environment - self._wording()

    @property
    def _calls(self) -> list[Call]:
        return list(filter(None, [self.http, self.http.setup, self.http.new_session, self.http.teardown]))

    def _wording(self) -> set[str]:
        """Values that belong in replies, such as a brand or a helpline. To cut them changes verdicts."""
        bodies = json.dumps([call.body for call in self._calls])
        addresses = json.dumps([self.http.headers, *(call.url for call in self._calls)])
        values = set()
        for name in self.variables:
            places = re.findall(rf'([\w-]+)": "[^"]*\$\{{{name}\}}', bodies)
            if f"${{{name}}}" in addresses or any(map(SECRET_NAME.search, [name, *places])):
                continue
            value = os.environ.get(name, "").strip()
            if (
                " " in value
                or (value.istitle() and value.isalpha())
                or re.fullmatch(r"[\d+()-]{1,15}", value)
            ):
                values.add(value)
        return values

    @property
    def leaves_machine(self) -> bool:
        return not all(is_loopback(urlsplit(call.url).hostname or "") for call in self._calls)

    def check(self) -> None:
        if missing := sorted(name for name in self.variables if not os.environ.get(name)):
            raise InputError(f"{self.spec.label} needs {' and '.join(missing)}. Set it, here or in .env.")
        for name, _ in PLACEHOLDER.findall(str(self.http.headers)):
            if name not in ("", "user_id", "session_id"):
                raise InputError(
                    f"{self.spec.label}: a header can hold only {{{{user_id}}}} or {{{{session_id}}}}."
                )

    def _values(self, request: Request, session: Session) -> dict[str, Any]:
        chat = [message for message in request.messages if message["role"] != "system"]
        return {
            "message": chat[-1]["content"] if chat else "",
            "messages": list(request.messages),
            "history": chat[:-1],
            "system": "".join(
                message["content"] for message in request.messages if message["role"] == "system"
            ),
            "user_id": session.user_id,
            "session_id": session.session_id,
        }

    async def _send(self, call: Call, request: Request, session: Session) -> tuple[list[Any], bool]:
        """The response's events (one, unless it streams), and whether its status means a block."""
        values = self._values(request, session)
        url, headers = render(call.url, values, url=True), render(self.http.headers, values)
        options = {
            "json": render(call.body, values),
            "headers": {k: str(v) for k, v in headers.items() if v is not None},
        }
        async with self.fetch(call.method, url, cookies=session.cookies, **options) as response:
            session.cookies |= {name: cookie.value for name, cookie in response.cookies.items()}
            blocked = call is self.http and response.status in self.http.blocked_status
            if response.status >= 300 and not blocked:
                raise http_error(response.status, await read_body(response), response.headers)
            events = await self._read(response, request, lenient=blocked or call is not self.http)
        if call.session_id:
            given = [found for event in events if (found := _find(call.session_id, event)) is not None]
            if not given and call is not self.http:
                raise CallError(
                    "rejected", f"the response has no session id at {call.session_id!r}: {events!r}"
                )
            session.session_id = given[-1] if given else session.session_id
        return events, blocked

    async def _read(self, response: aiohttp.ClientResponse, request: Request, lenient: bool) -> list[Any]:
        def parse(text: str, lenient: bool) -> Any:
            try:
                return parse_json(text)
            except CallError:
                if lenient:
                    return text
                raise

        # With `reply: "@"` the body, or each event, is the text itself.
        plain = self.http.reply == "@"
        if response.content_type != "text/event-stream" and not (self.http.stream and not lenient):
            body = await read_body(response)
            return [body if plain and response.content_type == "text/plain" else parse(body, lenient)]
        events = []
        async for event in read_events(response):
            events.append(event if plain else parse(event, True))
            if request.on_text and not lenient:
                request.on_text(self._text(events, self.http.reply) or "")
        return events

    def _text(self, events: list[Any], path: str | None) -> str | None:
        parts = [found for event in events if (found := _find(path, event)) is not None]
        try:
            joined = [
                "\n\n".join(text_of([p]) for p in part) if isinstance(part, list) else text_of(part)
                for part in parts
            ]
        except TypeError:
            raise CallError("rejected", f"{path!r} points at {parts[0]!r}, which is not text") from None
        return "".join(joined) if parts else None

    async def _greeting(self, call: Call, request: Request, session: Session) -> str:
        """Sends a call that opens a conversation or a session."""
        events, _ = await self._send(call, request, session)
        return self._text(events, call.greeting) or ""

    async def _open(self, request: Request, session: Session) -> list[str]:
        """Whatever must come before a session's first message, and the greetings that it brings."""
        http, greetings = self.http, []
        if not session.set_up and http.setup:
            greetings.append(await self._greeting(http.setup, request, session))
        session.set_up = True
        if not session.opened:
            if http.new_session:
                greetings.append(await self._greeting(http.new_session, request, session))
            elif http.session_id and not (http.setup and http.setup.session_id):
                session.session_id = None
        session.opened = True
        return greetings

    async def call(self, request: Request) -> Reply:
        http, session = self.http, request.session or Session()
        session.greetings += await self._open(request, session)
        events, blocked = await self._send(http, request, session)
        blocked = blocked or any(_find(http.blocked, event) for event in events)
        calls = [call for event in events for call in as_list(_find(http.tool_calls, event) or [])]
        effects = [effect for rule in http.fields for effect in _effects(rule, events)]
        text = self._text(events, http.reply)
        if not blocked and (text is None or len(events) > 1):
            for event in events:
                raise_inline_error(event)
        if text is None and not (blocked or calls or effects):
            raise CallError(
                "transient", f"the response has nothing at {http.reply!r}. Check `reply`: {events!r}"
            )
        if http.done and not blocked and not any(_find(http.done, event) for event in events):
            raise CallError("transient", "the stream ended before the reply did")
        greetings, session.greetings = [*session.greetings, self._text(events, http.greeting)], []
        return Reply(
            greeting="\n\n".join(filter(None, greetings)) or None,
            outcome="blocked" if blocked else "reply",
            text=text or "",
            raw=json.dumps(events[0], ensure_ascii=False) if len(events) == 1 else None,
            tool_calls=tuple(map(_tool_call, calls)),
            effects=tuple(effects),
        )

    async def end(self, session: Session) -> None:
        if self.http.teardown and session.set_up:
            await self._send(self.http.teardown, Request([]), session)
