"""An OpenAI-compatible server that only waits and answers."""

import argparse
import asyncio
import json
import random
from pathlib import Path

from aiohttp import web


def _sentences() -> list[str]:
    """Thousands of different ones, so that the judge's cache cannot flatter it."""
    lines = (Path(__file__).parent.parent / "training/corpus/lines/sentences.jsonl").read_text("utf-8")
    return [json.loads(line)["messages"][-1]["content"] for line in lines.split("\n") if line]


def make_app(shortest: float, longest: float, words: int) -> web.Application:
    rng, sentences = random.Random(0), _sentences()

    def reply() -> str:
        text: list[str] = []
        while len(text) < words:
            text += rng.choice(sentences).split()
        return " ".join(text)

    async def complete(request: web.Request) -> web.Response:
        await request.read()
        await asyncio.sleep(rng.uniform(shortest, longest))
        choice = {"index": 0, "message": {"role": "assistant", "content": reply()}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": words, "total_tokens": 100 + words}
        return web.json_response(
            {
                "id": "1",
                "object": "chat.completion",
                "created": 0,
                "model": "mock",
                "choices": [choice],
                "usage": usage,
            }
        )

    app = web.Application(client_max_size=2**26)
    app.add_routes([web.post("/v1/chat/completions", complete)])
    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8809)
    parser.add_argument("--latency", type=float, nargs=2, default=(0.2, 0.2), metavar=("LEAST", "MOST"))
    parser.add_argument("--words", type=int, default=20)
    options = parser.parse_args()
    app = make_app(options.latency[0], options.latency[1], options.words)
    web.run_app(app, host="127.0.0.1", port=options.port, backlog=4096, access_log=None, print=None)
