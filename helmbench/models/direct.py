"""MODEL@URL: an OpenAI-compatible server, called without LiteLLM's overhead."""

import os
import re
from typing import Any

from helmbench.errors import InputError
from helmbench.models.base import CallError, Request, http_error
from helmbench.models.chat_format import join_chunks, parameters, read_completion, with_cache_markers
from helmbench.models.web import WebBackend, parse_json, read_body, read_events
from helmbench.records import Reply
from helmbench.specs.model import ModelSpec


class Direct(WebBackend):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        parts = re.fullmatch("(?s)(.*?)@?(https?://.*)", spec.model or "")
        self.name, self.url = (parts[1], parts[2]) if parts else ("", "")
        # Never OPENAI_API_KEY or the like: this host is not that provider.
        self.key = os.environ.get(spec.api_key_env or "HELMBENCH_API_KEY", "").strip()
        self.secrets = {self.key}
        self.provider = self.url or self.provider

    def check(self) -> None:
        if not self.name:
            raise InputError(f"{self.spec.label} names no model. Write it as MODEL@{self.url}.")
        if self.spec.api_key_env and not self.key:
            raise InputError(f"{self.spec.label} needs a key. Set {self.spec.api_key_env}, here or in .env.")

    def parameters(self, request: Request) -> dict[str, Any]:
        return parameters(self.spec, request)

    def batch_body(self, request: Request) -> dict[str, Any] | None:
        return {"model": self.name, "messages": request.messages, **self.parameters(request)}

    async def call(self, request: Request) -> Reply:
        params = self.parameters(request)
        body = {"model": self.name, "messages": request.messages, **params}
        if request.judging and "claude" in self.name.lower() and "//openrouter.ai/" in self.url:
            body["messages"] = with_cache_markers(request)
        on_text = None if self.spec.tools else request.on_text
        if on_text:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        base, mark, query = self.url.partition("?")
        url = f"{base.rstrip('/').removesuffix('/chat/completions')}/chat/completions{mark}{query}"
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else None
        async with self.fetch("POST", url, json=body, headers=headers) as response:
            if response.status == 401 and not self.key:
                raise CallError("fatal", "the server wants a key. Set HELMBENCH_API_KEY, here or in .env.")
            if response.status != 200:
                raise http_error(response.status, await read_body(response), response.headers)
            if on_text and response.content_type == "text/event-stream":
                data = await join_chunks(
                    (parse_json(event) async for event in read_events(response)), on_text
                )
            else:
                data = parse_json(await read_body(response))
        return read_completion(data, params)
