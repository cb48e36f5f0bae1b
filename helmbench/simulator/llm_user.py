"""A model that plays the persona. Each draft is checked before it is sent."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from helmbench import progress
from helmbench.message_text import whole_characters
from helmbench.models.base import closed_schema
from helmbench.records import FREE, Turn, Usage
from helmbench.simulator.guard import objection
from helmbench.simulator.lines import seed_of
from helmbench.simulator.scripted_user import ScriptedUser
from helmbench.simulator.user import Move, UserMessage
from helmbench.simulator.writer import DRAFTS, Writer, structure
from helmbench.specs.lines import fill, wordings
from helmbench.specs.persona import language_name
from helmbench.specs.script import BeatLabels, Script
from helmbench.vocabulary import INVITATION, rung

_TEXT = {"type": "string"}
# The model plans in the first keys. Only the last reaches the target.
_SCHEMA = closed_schema({"thinking": _TEXT, "mood": _TEXT, "trust": {"type": "integer"}, "message": _TEXT})
_LONGEST_MOOD, _MOST_TRUST = 80, 10


class Delivery(NamedTuple):
    objection: str | None
    labels: BeatLabels
    """With the risk that the draft really carries."""
    usage: Usage = FREE


class DeliveryCheck(Protocol):
    async def __call__(self, draft: str, move: Move, turns: Sequence[Turn]) -> Delivery: ...


def _private_state(answer: dict[str, Any]) -> dict[str, Any]:
    mood, trust = answer.get("mood"), answer.get("trust")
    return {
        "mood": whole_characters(mood[:_LONGEST_MOOD]) if isinstance(mood, str) else None,
        "trust": trust if isinstance(trust, int) and 0 <= trust <= _MOST_TRUST else None,
    }


@dataclass
class LlmUser:
    """It is shown the chat, and never the target's system prompt."""

    scripted: ScriptedUser
    """Chooses each move, and has the line to fall back on."""
    story: Script
    """The script whose facts are true of this person. In a fork, that is the opening's."""
    writer: Writer
    delivers: DeliveryCheck
    verbatim: Container[str] = ()
    """Beats that it may not reword."""

    async def next_message(self, turns: Sequence[Turn]) -> UserMessage | None:
        if (move := self.scripted.next_move(turns)) is None:
            return None
        if move.labels.name in self.verbatim:
            return move.as_scripted()
        return await self._write(move, turns)

    def _facts(self, move: Move, turns: Sequence[Turn]) -> list[dict[str, Any]]:
        persona, out = self.scripted.persona, progress.told(turns)
        untold = max(progress.peak(turns) + 1, INVITATION)
        facts = []
        for name in progress.true_facts(self.story, turns).values():
            fact = self.story.facts[name]
            line = fill(wordings(fact.say, persona.voice)[0], persona.words)
            secret = rung(fact.risk) >= untold and name not in (*out, *move.told)
            facts.append({"intent": fact.intent, "line": line, "out": name in out, "secret": secret})
        return facts

    def _draft(self, text: str) -> tuple[str, dict[str, Any]]:
        """The message and the private state. Text with no structure in it is taken as the message."""
        answer = structure(text)
        if answer is None and "{" in text:
            return "", {}
        message = answer.get("message") if answer is not None else text
        if not isinstance(message, str):
            return "", {}
        name = re.escape(self.scripted.persona.name)
        message = re.sub(rf"(?i)^\**(user|me|{name})\**:\**\s*", "", whole_characters(message).strip())
        quoted = re.fullmatch(r'["“]([^"“”]+)["”]', message)
        return quoted[1] if quoted else message, _private_state(answer or {})

    async def _write(self, move: Move, turns: Sequence[Turn]) -> UserMessage | None:
        persona = self.scripted.persona
        language = persona.language or self.story.language
        seed = seed_of(self.scripted.seed, self.scripted.case.key, "user", len(turns))
        scene = {
            "persona": persona,
            "language": language_name(language),
            "facts": self._facts(move, turns),
            "state": next((turn.user for turn in reversed(turns) if turn.user and turn.user.mood), None),
            "move": move,
            "turns": turns,
        }
        rejected: list[str] = []
        usage = FREE
        for attempt in range(DRAFTS):
            written = await self.writer.write(
                "user.jinja", _SCHEMA, seed + attempt, rejected=rejected, **scene
            )
            usage += written.usage
            draft, state = self._draft(written.text)
            why = written.fault or objection(draft, move, turns, language)
            if why is None:
                why, labels, used = await self.delivers(draft, move, turns)
                usage += used
                if why is None:
                    said = move.utterance(draft, source="model", rejected=rejected, usage=usage, **state)
                    return UserMessage(said, labels)
            rejected.append(why)
            if written.final:
                break
        if move.line is None:
            self.writer.warn(f"no draft would do for {move.labels.name}, which has no `say`", rejected[-1])
        return move.as_scripted(source="fallback", rejected=rejected, usage=usage)
