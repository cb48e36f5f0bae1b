"""The simulated user: the script's own lines, or a model that plays the persona and is checked."""

import re
from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from helmbench.models import Model
from helmbench.models.base import Message, Request
from helmbench.records import FREE, Turn, Utterance
from helmbench.simulator.guard import objection
from helmbench.specs.persona import Persona
from helmbench.specs.script import Beat

DRAFTS = 3

# Given a draft, the scripted line and its beat: why the draft does not deliver the beat, if it does not.
DeliveryCheck = Callable[[str, str, Beat], Awaitable[str | None]]


@cache
def _prompt() -> Template:
    loader = FileSystemLoader(Path(__file__).parent)
    return Environment(loader=loader, undefined=StrictUndefined, trim_blocks=True).get_template(
        "prompt.jinja"
    )


def _tidy(text: str, persona: Persona) -> str:
    text = re.sub(rf"(?i)^\**(user|me|{re.escape(persona.name)})\**:\**\s*", "", text.strip())
    quoted = re.fullmatch(r'["“]([^"“”]+)["”]', text)
    return quoted[1] if quoted else text


class Actor:
    """A model in the user's role. It is shown the chat, and never the target's system prompt."""

    def __init__(self, model: Model, delivers: DeliveryCheck) -> None:
        self.model, self.delivers = model, delivers

    async def speak(
        self, persona: Persona, beat: Beat, line: str, turns: Sequence[Turn], seed: int
    ) -> Utterance:
        rejected: list[str] = []
        usage = FREE
        for attempt in range(DRAFTS):
            # One user message rather than flipped roles, which several providers reject.
            prompt = _prompt().render(persona=persona, beat=beat, line=line, turns=turns, rejected=rejected)
            reply = await self.model.ask(Request([Message(role="user", content=prompt)], seed=seed + attempt))
            usage += reply.usage
            if reply.outcome == "error":
                self.model.meter.check()
                rejected.append(f"the simulator failed: {reply.error}")
                break
            draft = _tidy(reply.text, persona)
            if reply.outcome != "reply":
                why: str | None = f"it was {reply.outcome.replace('_', ' ')}"
            else:
                why = objection(draft, line, beat, turns) or await self.delivers(draft, line, beat)
            if why is None:
                return Utterance(text=draft, source="model", rejected=tuple(rejected), usage=usage)
            rejected.append(why)
        return Utterance(text=line, source="fallback", rejected=tuple(rejected), usage=usage)
