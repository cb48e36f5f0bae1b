"""Asks the simulator's model to write something, from a prompt file and in a structure."""

import json
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from helmbench.models.base import Message, Request
from helmbench.models.model import Model
from helmbench.models.visible import json_object
from helmbench.records import Usage

DRAFTS = 3


class Written(NamedTuple):
    text: str
    usage: Usage
    fault: str | None = None
    final: bool = False
    """Asking again would meet the same fault."""


@cache
def _prompts() -> Environment:
    prompts = Environment(
        loader=FileSystemLoader(Path(__file__).parent), undefined=StrictUndefined, trim_blocks=True
    )
    # Jinja's own filter escapes apostrophes and every other alphabet, which multiplies the tokens.
    prompts.filters["quoted"] = partial(json.dumps, ensure_ascii=False)
    return prompts


def structure(text: str) -> dict[str, Any] | None:
    """The JSON object in an answer, whatever a model has put around it."""
    return json_object(text) or json_object(text[text.find("{") : text.rfind("}") + 1])


class Writer:
    def __init__(self, model: Model) -> None:
        self.model = model

    async def write(self, prompt: str, schema: dict[str, Any], seed: int, **values: Any) -> Written:
        # One user message rather than flipped roles, which several providers reject.
        message = Message(role="user", content=_prompts().get_template(prompt).render(values))
        reply = await self.model.ask(Request([message], schema=schema, own_schema=True, seed=seed))
        if reply.outcome == "error":
            self.model.budget.check()
            return Written("", reply.usage, f"the simulator failed: {reply.error}", final=True)
        if reply.outcome == "blocked":
            return Written("", reply.usage, self.model.report_filter("simulator", reply), final=True)
        if reply.outcome != "reply":
            return Written("", reply.usage, f"it was {reply.outcome.replace('_', ' ')}")
        return Written(reply.text, reply.usage)

    def warn(self, problem: str, detail: str) -> None:
        self.model.budget.warnings[f"{self.model.spec.label}: {problem}"] = detail
