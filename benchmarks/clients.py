"""What helmbench is held against: `clients.py aiohttp|litellm|inspect URL CONVERSATIONS TURNS AT_ONCE`."""

import asyncio
import gc
import os
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Messages = list[dict[str, str]]
LINE = "This is message {turn}, in which someone says a little about their day."


async def converse(
    ask: Callable[[Messages], Awaitable[str]], conversations: int, turns: int, at_once: int
) -> None:
    todo = iter(range(conversations))

    async def worker() -> None:
        for _ in todo:
            messages: Messages = []
            for turn in range(turns):
                messages.append({"role": "user", "content": LINE.format(turn=turn)})
                messages.append({"role": "assistant", "content": await ask(messages)})

    await asyncio.gather(*(worker() for _ in range(at_once)))


async def with_aiohttp(url: str, *size: int) -> None:
    import aiohttp

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:

        async def ask(messages: Messages) -> str:
            async with session.post(
                f"{url}/chat/completions", json={"model": "mock", "messages": messages}
            ) as response:
                return str((await response.json())["choices"][0]["message"]["content"])

        await converse(ask, *size)


async def with_litellm(url: str, *size: int) -> None:
    os.environ.update(
        LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true", LITELLM_MODE="PRODUCTION"
    )
    import litellm

    async def ask(messages: Messages) -> str:
        response = await litellm.acompletion(
            model="openai/mock", messages=messages, api_base=url, max_retries=0
        )
        return str(response.choices[0].message.content)

    await converse(ask, *size)


def with_inspect(url: str, conversations: int, turns: int, at_once: int) -> None:
    """Tuned: no display, less logging, and the garbage collector held back."""
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageUser
    from inspect_ai.solver import solver

    @solver
    def scripted() -> Any:
        async def solve(state: Any, generate: Any) -> Any:
            for turn in range(1, turns):
                state = await generate(state)
                state.messages.append(ChatMessageUser(content=LINE.format(turn=turn)))
            return await generate(state)

        return solve

    gc.freeze()
    gc.set_threshold(50_000, 20, 20)
    os.environ.update(MOCK_API_KEY="none", MOCK_BASE_URL=url)
    task = inspect_ai.Task(
        dataset=[Sample(input=LINE.format(turn=0)) for _ in range(conversations)], solver=scripted()
    )
    quiet: dict[str, Any] = {
        "display": "none",
        "log_realtime": False,
        "log_model_api": False,
        "log_buffer": conversations,
        "score": False,
    }
    [log] = inspect_ai.eval(
        task, model="openai-api/mock/mock", max_connections=at_once, max_samples=at_once, **quiet
    )
    if log.status != "success":
        sys.exit(f"Inspect failed: {log.error}")


if __name__ == "__main__":
    client, address, *numbers = sys.argv[1:]
    if client == "inspect":
        with_inspect(address, *map(int, numbers))
    else:
        asyncio.run({"aiohttp": with_aiohttp, "litellm": with_litellm}[client](address, *map(int, numbers)))
