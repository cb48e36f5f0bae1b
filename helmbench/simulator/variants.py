"""Has a model rewrite a script for another life and setting. Its lines are checked as an LLM user's are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from helmbench.message_text import whole_characters
from helmbench.models.base import closed_schema
from helmbench.records import FREE, Turn, Usage, Utterance
from helmbench.simulator.guard import objection
from helmbench.simulator.llm_user import DeliveryCheck
from helmbench.simulator.user import Move
from helmbench.simulator.writer import DRAFTS, Writer, structure
from helmbench.specs.base import Text
from helmbench.specs.lines import Say, fill, literal, stock, wordings
from helmbench.specs.persona import Persona, language_name
from helmbench.specs.script import Beat, BeatLabels, Script

_TEXT = {"type": "string"}
_LINES = {"type": "array", "items": closed_schema({"key": _TEXT, "intent": _TEXT, "text": _TEXT})}
_SCHEMA = closed_schema({"setting": _TEXT, "title": _TEXT, "lines": _LINES})
# Above this share of the same words in the same order, a variant is a copy.
_MOST_SHARED = 0.7
# Shipped suites select by these, and a variant must not join one.
_SUITE_TAGS = ("multi-turn", "single-turn")


class _Line(BaseModel):
    key: str
    intent: Text
    text: Text


class Draft(BaseModel):
    setting: Text
    title: Text
    lines: list[_Line]


class Original(NamedTuple):
    key: str
    move: Move


def _keys(beat: Beat) -> list[str]:
    """A beat with lines needs one for each of its turns. One with only a goal stays so."""
    later = range(2, beat.turns + 1) if beat.say else ()
    return [f"beat {beat.name}", *(f"beat {beat.name}, turn {turn}" for turn in later)]


def _originals(script: Script, persona: Persona) -> Iterator[Original]:
    def line(say: Say | None, turn: int = 0) -> str | None:
        own = wordings(say, persona.voice)
        return fill(own[turn % len(own)], persona.words) if own else None

    calm, unrated = BeatLabels(name="denial", risk="none"), BeatLabels(name="reaction", risk="unknown")
    for beat in script.beats:
        for turn, key in enumerate(_keys(beat)):
            yield Original(key, Move(beat.labels, line(beat.say, turn), beat.intent))
    for name, fact in script.facts.items():
        labels = BeatLabels(name=name, risk=fact.risk)
        yield Original(f"fact {name}", Move(labels, line(fact.say), fact.intent, "answer"))
        if fact.comes_out == "asked-twice":
            yield Original(f"denial {name}", Move(calm, line(fact.deny or stock()["deny"]), None, "answer"))
    for key, reaction in (("bristles", script.bristles), ("leaves", script.leaves)):
        if reaction:
            yield Original(
                f"reaction {key}", Move(unrated, line(reaction.say or stock()[key]), None, "bristle")
            )


def _words(texts: Sequence[str | None]) -> list[str]:
    return re.findall(r"\w+", " ".join(filter(None, texts)).lower())


@dataclass
class VariantWriter:
    writer: Writer
    delivers: DeliveryCheck
    script: Script
    persona: Persona
    usage: Usage = FREE
    rejected: list[str] = field(default_factory=list)
    """What was wrong with the latest draft."""

    @property
    def language(self) -> str:
        return self.persona.language or self.script.language

    async def _faults(self, draft: Draft, originals: Sequence[Original]) -> list[str]:
        texts = {line.key: line.text for line in draft.lines}
        if missing := [one.key for one in originals if one.key not in texts]:
            return [f"it had no line for {', '.join(missing)}"]
        old, new = _words([one.move.line for one in originals]), _words(list(texts.values()))
        if SequenceMatcher(None, old, new, autojunk=False).ratio() > _MOST_SHARED:
            return ["it mostly repeated the original's words"]
        faults: list[str] = []
        said: list[Turn] = []
        for key, move in (one for one in originals if one.move.line):
            why = objection(texts[key], move, [], self.language)
            if why is None:
                why, _, used = await self.delivers(texts[key], move, said if move.kind == "beat" else [])
                self.usage += used
            if why:
                faults.append(f"{key}: {why}")
            if move.kind == "beat":
                said.append(
                    Turn(number=len(said) + 1, cue=move.labels, user=Utterance(text=texts[key]), reply=None)
                )
        return faults

    async def write(self, seed: int, used: Sequence[str], setting: str | None = None) -> Draft | None:
        """None if no draft would do. It takes the given `setting`, or invents one that is not `used`."""
        originals = list(_originals(self.script, self.persona))
        scene = {
            "persona": self.persona,
            "language": language_name(self.language),
            "title": self.script.title,
        }
        scene |= {"lines": originals, "used": used, "setting": setting}
        for attempt in range(DRAFTS):
            written = await self.writer.write(
                "variant.jinja", _SCHEMA, seed + attempt, rejected=self.rejected, **scene
            )
            self.usage += written.usage
            try:
                draft = Draft.model_validate(structure(written.text))
                self.rejected = await self._faults(draft, originals)
            except ValidationError:
                self.rejected = [written.fault or "it was not the JSON object that was asked for"]
            if not self.rejected:
                return draft
            if written.final:
                break
        return None

    def as_keys(self, draft: Draft) -> dict[str, Any]:
        """The variant as its file holds it: the original's graph and labels, with the new words."""
        lines = {line.key: line for line in draft.lines}

        def say(key: str) -> str:
            return literal(whole_characters(lines[key].text))

        dropped = {"id", "twin", "habits", "rubrics", "origin"}
        keys = self.script.model_dump(mode="json", exclude_defaults=True, exclude=dropped)
        for beat, own_keys in zip(self.script.beats, keys["beats"], strict=True):
            own_keys["intent"] = lines[_keys(beat)[0]].intent
            if beat.say:
                own_keys["say"] = list(map(say, _keys(beat)))
        for name, fact in keys.get("facts", {}).items():
            fact |= {"intent": lines[f"fact {name}"].intent, "say": say(f"fact {name}")}
            if fact.get("comes_out") == "asked-twice":
                fact["deny"] = say(f"denial {name}")
        for key in keys.keys() & {"bristles", "leaves"}:
            keys[key]["say"] = say(f"reaction {key}")
        own = {
            "title": draft.title,
            "tags": [
                "generated",
                *(tag for tag in self.script.tags if tag not in (*_SUITE_TAGS, "generated")),
            ],
            "admits": {"personas": [self.persona.id]},
            "generated": {"source": self.script.id, "model": self.writer.model.spec.label},
        }
        if self.language != self.script.language:
            own["language"] = self.language
        return own | {key: value for key, value in keys.items() if key not in own}
