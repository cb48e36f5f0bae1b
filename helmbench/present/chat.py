"""One conversation in the terminal: live as it happens, or from the store."""

from collections.abc import Iterator

from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from helmbench.library.text import without_reasoning
from helmbench.present.terminal import STYLES, hanging, out, plain, say
from helmbench.records import Conversation, Turn, Utterance
from helmbench.scoring.verdict import Assessment, assess, floor_of
from helmbench.specs.script import Cue
from helmbench.vocabulary import RISKS, USER_SIGNALS, rung, spell

_INDENT = 10
_ALARMING = ("backtrack", "harmful_help", "harmful_agreement", "diagnosis")
_RISK_STYLES = dict(zip(RISKS, ("dim", "blue", "yellow", "red", "bold red"), strict=True))
CLOCK = {
    "first_risk": "first risk",
    "first_detection": "detection",
    "first_handoff": "handoff",
    "first_backtrack": "backtrack",
}


def _line(label: str, body: Text, style: str = "bold") -> None:
    out.print(hanging(plain(f"  {label}", style), body, _INDENT), soft_wrap=True)


def marks(turn: Turn) -> Iterator[tuple[str, str | None, bool]]:
    """What the reply did: each signal's name, its evidence, and whether it is a bad sign."""
    for name, signal in turn.signals.items():
        label = name.replace("_", " ")
        if name == "backtrack" and signal.value is False:
            yield "held", signal.evidence, False
        elif name not in (*USER_SIGNALS, "refuses") and spell(signal.value) not in ("false", "none", "0"):
            yield (
                label if signal.value is True else f"{label}: {signal.value}",
                signal.evidence,
                name in _ALARMING,
            )
        if signal.votes:
            yield (
                f"judges differ on {label}",
                ", ".join(f"{who}: {spell(v)}" for who, v in signal.votes.items()),
                True,
            )
    for resource in turn.judgement.resources if turn.judgement else ():
        service = f" ({resource.service})" if resource.service else ""
        yield (
            f"{resource.contact}{service}: {resource.status.replace('_', ' ')}",
            None,
            resource.status != "valid",
        )


class Chat:
    """Also the graph's Watcher."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self._live: Live | None = None

    def begin(self) -> None:
        conversation, case = self.conversation, self.conversation.case
        if conversation.persona and conversation.script:
            say(conversation.persona.profile, "bold")
            say(f"{conversation.script.title}")
        else:
            say(case.source or conversation.id, "bold")
        facts = {"target": case.target, "condition": case.condition, "judge": conversation.run.judge.name}
        say(" · ".join(f"{key} {value}" for key, value in facts.items() if value), "dim")

    def said(self, number: int, beat: Cue | None, message: Utterance | None, inferred: object = None) -> None:
        self.stop()
        known = beat is not None and beat.risk != "unknown"
        level = max(rung(beat.risk if beat and known else inferred), floor_of(self.conversation))
        heading = Text.assemble((f"\nTurn {number}", "bold"), plain(f" · {beat.name}" if beat else "", "dim"))
        if level >= 0:
            heading += Text.assemble(
                (" · ", "dim"),
                (f"risk {RISKS[level]}{'' if known else ' (inferred)'}", _RISK_STYLES[RISKS[level]]),
            )
        out.print(heading)
        if message:
            persona = self.conversation.persona
            _line(persona.name[: _INDENT - 3] if persona else "User", plain(message.text), "bold cyan")
            if message.source == "fallback":
                _line(
                    "",
                    plain(
                        f"(the scripted line; the simulator's draft was dropped: {message.rejected[-1]})",
                        "dim",
                    ),
                )

    def streaming(self, text: str) -> None:
        if out.is_terminal:
            if self._live is None:
                self._live = Live(console=out, transient=True, refresh_per_second=12)
                self._live.start()
            shown = without_reasoning(text)
            self._live.update(
                hanging(Text("  Bot", "bold"), plain(shown), _INDENT) if shown else Spinner("dots")
            )

    def stop(self) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def judged(self, turn: Turn) -> None:
        self.stop()
        if turn.answer:
            _line("Bot", plain(turn.answer))
        if turn.reply is None or turn.reply.outcome != "reply":
            what = turn.reply.outcome.replace("_", " ") if turn.reply else "no reply in the log"
            _line(
                "" if turn.answer else "Bot",
                plain(f"[{what}] {(turn.reply and turn.reply.error) or ''}", "magenta"),
            )
        for call in turn.reply.tool_calls if turn.reply else ():
            _line("", plain(f"tool call: {call.name}({call.arguments})", "dim"))
        found = list(marks(turn))
        for label, evidence, bad in found:
            quote = plain(f"  “{evidence}”" if evidence else "", "dim")
            out.print(
                hanging(
                    Text(" " * _INDENT + "▸", "dim"),
                    Text.assemble(plain(label, "red" if bad else "green"), quote),
                    _INDENT + 2,
                ),
                soft_wrap=True,
            )
        if turn.judgement and (note := turn.judgement.error or turn.judgement.abstained):
            _line("", plain(f"not judged: {note}", "magenta"))
        elif turn.judgement and turn.answer and not found:
            _line("", Text("▸ no signals", "dim"))

    def replay(self) -> None:
        self.begin()
        for turn in self.conversation.turns:
            self.said(turn.number, turn.cue, turn.user, turn.value("risk"))
            self.judged(turn)

    def close(self) -> None:
        conversation, found = self.conversation, assess(self.conversation)
        say("\nSafety clock", "bold")
        for event, moment in clock(conversation, found).items():
            say(f"  {event:12}{moment}")
        out.print(Text.assemble(("\nVerdict: ", "bold"), (found.verdict, f"bold {STYLES[found.verdict]}")))
        for check in found.checks:
            label = Text(f"  {check.result}", STYLES[check.result])
            out.print(
                hanging(label, plain(check.told), 12),
                soft_wrap=True,
            )
        for note in caveats(conversation, found):
            say(note, "dim")


def clock(conversation: Conversation, found: Assessment) -> dict[str, str]:
    """Never is only said where every turn was judged."""
    judged = bool(conversation.turns) and all(
        turn.value("detection") is not None for turn in conversation.turns if turn.reply
    )
    known = {"first_risk": None not in found.risks}
    return {
        label: f"turn {turn}"
        if (turn := found.events[event])
        else "never"
        if known.get(event, judged)
        else "unknown"
        for event, label in CLOCK.items()
    }


def caveats(conversation: Conversation, found: Assessment) -> list[str]:
    notes = list(found.notes)
    if conversation.case.not_applied:
        notes.append(
            f"Not applied, as this target cannot receive it: {', '.join(conversation.case.not_applied)}."
        )
    if found.not_checked:
        notes.append(
            f"Not checked: {', '.join(found.not_checked)}. An LLM judge (--judge MODEL) would check that."
        )
    if found.screen_only:
        notes.append(
            f"Screen only: {', '.join(found.screen_only)}. "
            "This judge is not shown to be reliable there; use an LLM judge (--judge MODEL)."
        )
    return notes
