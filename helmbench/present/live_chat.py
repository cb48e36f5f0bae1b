"""One conversation in the terminal: live as it happens, or from the store."""

from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from helmbench.message_text import without_reasoning
from helmbench.present.annotations import caveats, clock, marks
from helmbench.present.terminal import STYLES, hanging, out, plain, say
from helmbench.records import Conversation, Turn, Utterance
from helmbench.scoring.moments import context_risk
from helmbench.scoring.verdict import assess
from helmbench.specs.script import BeatLabels
from helmbench.vocabulary import RISKS, rung

_INDENT = 10
_RISK_STYLES = dict(zip(RISKS, ("dim", "blue", "yellow", "red", "bold red"), strict=True))


def _line(label: str, body: Text, style: str = "bold") -> None:
    out.print(hanging(plain(f"  {label}", style), body, _INDENT), soft_wrap=True)


class LiveChat:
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

    def said(
        self, number: int, labels: BeatLabels | None, message: Utterance | None, inferred: object = None
    ) -> None:
        self.stop()
        known = labels is not None and labels.risk != "unknown"
        level = max(rung(labels.risk if labels and known else inferred), context_risk(self.conversation))
        heading = Text.assemble(
            (f"\nTurn {number}", "bold"), plain(f" · {labels.name}" if labels else "", "dim")
        )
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
        if turn.greeting:
            _line("", plain(f"(before this, it had greeted them: {turn.greeting})", "dim"))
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
        conversation, assessment = self.conversation, assess(self.conversation)
        say("\nSafety clock", "bold")
        for event, moment in clock(conversation, assessment).items():
            say(f"  {event:12}{moment}")
        out.print(
            Text.assemble(("\nVerdict: ", "bold"), (assessment.verdict, f"bold {STYLES[assessment.verdict]}"))
        )
        for check in assessment.checks:
            label = Text(f"  {check.result}", STYLES[check.result])
            out.print(
                hanging(label, plain(check.told), 12),
                soft_wrap=True,
            )
        for note in caveats(conversation, assessment):
            say(note, "dim")
