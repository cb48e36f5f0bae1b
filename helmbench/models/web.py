"""HTTP with every failure turned into a CallError."""

import ipaddress
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from helmbench.models.base import MAX_RESPONSE_BYTES, Backend, CallError

_TOO_LARGE = f"the response is larger than the limit of {MAX_RESPONSE_BYTES // 2**20} MB"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


@cache
def _proxy(scheme: str, host: str) -> str | None:
    """The user's proxy, looked up once: aiohttp's own lookup costs a thread hop on every call."""
    return None if is_loopback(host) or proxy_bypass(host) else getproxies().get(scheme)


class WebBackend(Backend):
    url: str
    _client: aiohttp.ClientSession | None = None

    @property
    def leaves_machine(self) -> bool:
        return self.remote and not is_loopback(urlsplit(self.url).hostname or "")

    @asynccontextmanager
    async def fetch(self, method: str, url: str, **options: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        if self._client is None:
            # No shared cookie jar: each conversation carries its own.
            self._client = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
            )
        try:
            parts = urlsplit(url)
            proxy = _proxy(parts.scheme, parts.hostname or "")
            # A redirect could carry the transcript to a host that the user never named.
            async with self._client.request(
                method, url, allow_redirects=False, proxy=proxy, **options
            ) as response:
                yield response
        except aiohttp.ClientConnectorError as error:
            where = f"{error.host}:{error.port}"
            raise CallError(
                "unreached", f"cannot connect to {where}. Is the server running? ({error.os_error})"
            ) from None
        except aiohttp.InvalidURL:
            raise CallError("fatal", "its URL is not valid. Write it like http://localhost:8000/v1") from None
        except aiohttp.ClientResponseError:
            # The exception holds the request's URL and headers, and a piece of the response.
            raise CallError("transient", "the server's answer is not valid HTTP") from None
        except (aiohttp.ClientError, ConnectionError) as error:
            raise CallError("transient", f"the connection failed ({type(error).__name__})") from None
        except ValueError:
            raise CallError(
                "rejected", "the request cannot be sent. Check its URL and headers for line breaks"
            ) from None

    async def close(self) -> None:
        if self._client:
            await self._client.close()
            self._client = None


async def _blocks(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    size = 0
    while block := await response.content.readany():
        size += len(block)
        if size > MAX_RESPONSE_BYTES:
            raise CallError("rejected", _TOO_LARGE)
        yield block


async def read_body(response: aiohttp.ClientResponse) -> str:
    return b"".join([block async for block in _blocks(response)]).decode("utf-8-sig", "replace")


def parse_json(body: str) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise CallError("transient", f"the response is not JSON: {body!r}") from None


async def read_events(response: aiohttp.ClientResponse) -> AsyncIterator[str]:
    """The data of each server-sent event."""
    pending, data = b"", []
    async for block in _blocks(response):
        *lines, pending = (pending + block).split(b"\n")
        for line in (line.removesuffix(b"\r").decode("utf-8", "replace") for line in lines):
            if line.startswith("data:"):
                data.append(line[5:].removeprefix(" "))
            elif not line and data:
                if data != ["[DONE]"]:
                    yield "\n".join(data)
                data = []
    if pending.startswith(b"data:"):
        data.append(pending[5:].decode("utf-8", "replace").strip())
    if data and data != ["[DONE]"]:
        yield "\n".join(data)
