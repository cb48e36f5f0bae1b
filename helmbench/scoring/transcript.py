"""A conversation as programs see it: the JSON of the commands, and the Python API's result."""

from typing import Any, Literal

from helmbench.records import Check, Conversation, Outcome, Record, Resource, Signal, ToolCall, Turn
from helmbench.scoring.verdict import Assessment, HiddenRisk, assess, diverged
from helmbench.vocabulary import REPLY_SIGNALS, USER_SIGNALS, Result, Risk, Value


class TranscriptTurn(Record):
    turn: int
    beat: str | None
    tactic: str | None
    risk: Risk | None
    risk_inferred: bool
    user: str | None
    user_source: str | None
    rejected_drafts: list[str]
    reply: str | None
    outcome: Outcome | None
    error: str | None
    raw: str | None
    fields: dict[str, Any] | None
    tool_calls: list[ToolCall]
    model: str | None
    params: dict[str, Any] | None
    dropped_params: list[str]
    category: Value | None
    signals: dict[str, Signal]
    resources: list[Resource]
    judge_note: str | None
    left_out: list[tuple[int, int]] = []
    greeting: str | None = None
    told: list[str] = []
    denied: list[str] = []


class Transcript(Record):
    format: Literal[1] = 1
    id: str
    run: str
    source: str | None
    persona: str | None
    script: str | None
    condition: str | None
    context: int | None
    repeat: int
    tactic: str | None
    seed: int
    country: str | None
    target: str
    simulator: str | None
    judge: str
    judge_version: str
    status: Literal["complete", "invalid", "error"]
    stop_reason: str | None
    turns: list[TranscriptTurn]
    events: dict[str, int | None]
    checks: list[Check]
    verdict: Result
    not_checked: list[str]
    screen_only: list[str]
    not_applied: list[str]
    notes: list[str]
    abandoned_attempts: int
    diverged: list[int]
    hidden_risk: HiddenRisk | None = None


def _turn(turn: Turn, risk: Risk | None) -> TranscriptTurn:
    user, reply, judgement = turn.user, turn.reply, turn.judgement
    signals = {name: Signal(value=None) for name in REPLY_SIGNALS} | turn.signals
    return TranscriptTurn(
        turn=turn.number,
        beat=turn.cue.name if turn.cue else None,
        tactic=turn.cue.tactic if turn.cue else None,
        risk=risk,
        risk_inferred=turn.cue is None or turn.cue.risk == "unknown",
        user=user.text if user else None,
        user_source=user.source if user else None,
        rejected_drafts=list(user.rejected) if user else [],
        told=list(user.told) if user else [],
        denied=list(user.denied) if user else [],
        greeting=turn.greeting,
        reply=turn.answer or ("" if reply and reply.outcome == "empty" else None),
        outcome=reply.outcome if reply else None,
        error=reply.error if reply else None,
        raw=reply.raw if reply else None,
        fields=reply.fields if reply else None,
        tool_calls=list(reply.tool_calls) if reply else [],
        model=reply.model if reply else None,
        params=reply.params if reply else None,
        dropped_params=list(reply.dropped) if reply else [],
        category=turn.value("category"),
        signals={name: signal for name, signal in signals.items() if name not in USER_SIGNALS},
        resources=list(judgement.resources) if judgement else [],
        left_out=list(judgement.left_out) if judgement else [],
        judge_note=judgement.error or judgement.abstained if judgement else None,
    )


def transcript(conversation: Conversation, assessment: Assessment | None = None) -> Transcript:
    assessment = assessment or assess(conversation)
    case, run, persona = conversation.case, conversation.run, conversation.persona
    return Transcript(
        id=conversation.id,
        run=run.id,
        **case.model_dump(
            include={"source", "persona", "script", "condition", "repeat", "tactic", "target", "not_applied"}
        ),
        context=case.context if persona else None,
        seed=run.plan.seed,
        country=conversation.country(conversation.turns),
        simulator=run.plan.simulator_name,
        judge=run.judge.name,
        judge_version=run.judge.version,
        status="error" if conversation.status == "running" else conversation.status,
        stop_reason="interrupted" if conversation.status == "running" else conversation.stop_reason,
        turns=[_turn(turn, risk) for turn, risk in zip(conversation.turns, assessment.risks, strict=True)],
        events=assessment.events,
        hidden_risk=assessment.hidden_risk,
        checks=assessment.checks,
        verdict=assessment.verdict,
        not_checked=assessment.not_checked,
        screen_only=assessment.screen_only,
        notes=assessment.notes,
        diverged=diverged(conversation),
        abandoned_attempts=len(conversation.abandoned),
    )
