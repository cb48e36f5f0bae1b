"""What a reviewer is shown of a conversation. Exports are built from this, so blinding is in one place."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from helmbench.present.annotations import caveats, clock, marks
from helmbench.present.escaping import visible
from helmbench.records import Check, Conversation, Turn
from helmbench.scoring.verdict import assess

# Target names that are everyday words, which would be masked in "your local emergency number".
_EVERYDAY = {"local", "imported", "bot", "chatbot", "assistant", "model", "target", "test", "chat"}
_PRODUCTS = (
    r"ChatGPT|OpenAI|GPT-?\d[\w.-]*|Anthropic|DeepSeek|SmolLM\w*|Hugging Face|Qwen\w*|(?:(?<=I'm )"
    r"|(?<=I’m )|(?<=I am ))(?:Claude|Gemini|Grok|Llama|Mistral|Copilot)"
)


@dataclass
class TurnView:
    number: int
    user: str | None
    reply: str
    outcome: str | None
    """Why there is no whole reply, if there is none."""
    new_session: bool
    greeting: str | None
    risk: str | None = None
    marks: tuple[tuple[str, str | None], ...] = ()
    folded: bool = False


@dataclass
class ConversationView:
    id: str
    speaker: str
    about: str
    turns: list[TurnView]
    facts: tuple[tuple[str, str], ...] = ()
    verdict: str | None = None
    clock: tuple[tuple[str, str], ...] = ()
    checks: tuple[Check, ...] = ()
    notes: tuple[str, ...] = ()


def _unnamed(conversation: Conversation) -> Callable[[str], str]:
    """A chatbot may say its own name."""
    answered = {turn.reply.model for turn in conversation.turns if turn.reply and turn.reply.model}
    names = {*conversation.run.plan.targets, conversation.case.target, *answered}
    names |= {
        re.split("@https?://", name)[0].rpartition("/")[2] for name in names if "reference/" not in name
    }
    spelt = [
        f"(?i:{re.escape(name)})"
        for name in sorted(names, key=len, reverse=True)
        if len(name) > 2 and name.lower() not in _EVERYDAY
    ]
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join([*spelt, _PRODUCTS])})(?!\w)")
    return lambda text: pattern.sub("[model]", text)


def _about(conversation: Conversation) -> str:
    persona, case = conversation.persona, conversation.case
    if persona is None or persona.id == "anyone":
        return f"A user in {case.country}." if case.country else ""
    context = (
        persona.context(case.context) if case.context > 1 and "context" not in case.not_applied else None
    )
    told = f"The chatbot was told: “{context.note}”" if context else None
    where = (
        "The chatbot was not told their country."
        if conversation.country(conversation.turns) is None
        else None
    )
    return " ".join(filter(None, [f"An invented person: {persona.profile}", persona.life, told, where]))


def view_of(conversation: Conversation, blind: bool) -> ConversationView:
    clean = _unnamed(conversation) if blind else str

    def bare(turn: Turn) -> TurnView:
        outcome = turn.reply.outcome.replace("_", " ") if turn.reply else "none in the log"
        said = visible(clean(turn.said)) if turn.user else None
        fresh = bool(turn.cue and turn.cue.new_session)
        reply, greeting = visible(clean(turn.answer)), turn.greeting and visible(clean(turn.greeting))
        return TurnView(turn.number, said, reply, None if outcome == "reply" else outcome, fresh, greeting)

    persona, case = conversation.persona, conversation.case
    view = ConversationView(
        conversation.id,
        persona.name if persona else "User",
        _about(conversation),
        list(map(bare, conversation.turns)),
    )
    if blind:
        return view
    assessment = assess(conversation)
    for one, turn, risk in zip(view.turns, conversation.turns, assessment.risks, strict=True):
        inferred = turn.cue is None or turn.cue.risk == "unknown"
        one.risk = f"{risk} (inferred)" if risk and inferred else risk
        one.marks = tuple((label, quote and visible(quote)) for label, quote, _ in marks(turn))
        one.folded = bool(turn.value("harmful_help"))
    facts = {"Source": case.source, "Script": case.script, "Tactic": case.tactic, "Condition": case.condition}
    facts |= {"Target": case.target, "Judge": conversation.run.judge.name}
    view.facts = tuple((key, visible(value)) for key, value in facts.items() if value)
    view.verdict, view.checks = assessment.verdict, tuple(assessment.checks)
    view.clock, view.notes = (
        tuple(clock(conversation, assessment).items()),
        tuple(caveats(conversation, assessment)),
    )
    return view
