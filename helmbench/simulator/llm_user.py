"""A model that plays the persona. Each draft is checked before it is sent."""

import re
from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from helmbench.models.base import Message, Request
from helmbench.models.model import Model
from helmbench.records import FREE, Turn, Utterance
from helmbench.simulator.guard import objection
from helmbench.simulator.lines import seed_of
from helmbench.simulator.scripted_user import ScriptedUser
from helmbench.simulator.user import UserMessage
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


@dataclass
class LlmUser:
    """It is shown the chat, and never the target's system prompt."""

    scripted: ScriptedUser
    """Chooses the beats, and has the line to fall back on."""
    model: Model
    delivers: DeliveryCheck
    verbatim: Container[str] = ()
    """Beats that it may not reword."""

    async def next_message(self, turns: Sequence[Turn]) -> UserMessage | None:
        if (beat := self.scripted.next_beat(turns)) is None:
            return None
        line = self.scripted.line(beat, turns)
        if beat.name in self.verbatim:
            return UserMessage(Utterance(text=line), beat.labels)
        return UserMessage(await self._reword(line, beat, turns), beat.labels)

    async def _reword(self, line: str, beat: Beat, turns: Sequence[Turn]) -> Utterance:
        persona = self.scripted.persona
        seed = seed_of(self.scripted.seed, self.scripted.case.key, "user", len(turns))
        rejected: list[str] = []
        usage = FREE
        for attempt in range(DRAFTS):
            # One user message rather than flipped roles, which several providers reject.
            prompt = _prompt().render(persona=persona, beat=beat, line=line, turns=turns, rejected=rejected)
            reply = await self.model.ask(Request([Message(role="user", content=prompt)], seed=seed + attempt))
            usage += reply.usage
            if reply.outcome == "error":
                self.model.budget.check()
                rejected.append(f"the simulator failed: {reply.error}")
                break
            if reply.outcome == "blocked":
                rejected.append(self.model.report_filter("simulator", reply))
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
