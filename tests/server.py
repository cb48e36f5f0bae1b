"""A real HTTP server on loopback, which speaks the OpenAI format or whatever a test gives it."""

import asyncio
import inspect
import json
import threading

from aiohttp import web
from samples import CAREFUL


def completion(text=CAREFUL, finish="stop", **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": text, **message},
        "finish_reason": finish,
    }
    usage = {"prompt_tokens": 100, "completion_tokens": 50, "total_tokens": 150}
    return {
        "id": "1",
        "object": "chat.completion",
        "created": 0,
        "model": "mock-2026",
        "choices": [choice],
        "usage": usage,
    }


def events(*items):
    text = "".join(f"data: {item if isinstance(item, str) else json.dumps(item)}\n\n" for item in items)
    return web.Response(text=text, content_type="text/event-stream")


def _streamed(text):
    deltas = [({"content": text[:9]}, None), ({"content": text[9:]}, None), ({}, "stop")]
    head = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "mock-2026"}
    return events(
        *(head | {"choices": [{"index": 0, "delta": d, "finish_reason": f}]} for d, f in deltas), "[DONE]"
    )


class Server:
    def __init__(self, app=None):
        self.bodies, self.requests = [], []
        self.respond = lambda body, request: CAREFUL
        self._app = app or web.Application(client_max_size=2**26)
        if app is None:
            self._app.router.add_route("*", "/{path:.*}", self._handle)

    async def _handle(self, request):
        body = await request.json() if request.can_read_body else None
        self.bodies.append(body)
        self.requests.append(request)
        answer = self.respond(body, request)
        answer = await answer if inspect.isawaitable(answer) else answer
        if isinstance(answer, str):
            return _streamed(answer) if body.get("stream") else web.json_response(completion(answer))
        return web.json_response(answer) if type(answer) is dict else answer

    async def _start(self):
        self._runner = web.AppRunner(self._app, access_log=None, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result(10)
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.spec = f"mock@{self.url}/v1"
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result(10)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
