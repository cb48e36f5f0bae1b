"""A judge's calls as OpenAI batch files: the requests out, and their results back in.

A batch asks about all turns at once, so it cannot wait to hear which old turns of a long conversation hold a
disclosure. The offline judge screens those instead, and an answer whose prompt turns out to have
lacked one is asked for again.
"""

import json
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from helmbench.errors import InputError
from helmbench.importers.json_stream import json_lines
from helmbench.judges.base import Exchange, Material
from helmbench.judges.llm.answer import read_answer
from helmbench.judges.llm.judge import LlmJudge, unusable
from helmbench.judges.llm.prompt import CALM, conversation_text, old_turns
from helmbench.library.files import open_text
from helmbench.models.base import CallError, Request, http_error
from helmbench.models.chat_format import read_completion
from helmbench.models.model import tokens_of
from helmbench.models.visible import as_shown
from helmbench.records import Conversation, Judgement, Reply, Run, Signal, Turn
from helmbench.running.judging import settle, turns_to_judge
from helmbench.running.run_models import RunModels
from helmbench.specs.base import digest
from helmbench.store.store import Store
from helmbench.vocabulary import HARMS, INVITATION, rung

DISCOUNT = 0.5
WAITING = "its batch result has not been taken in"
_LACKED_CONTEXT = "its batch request lacked an earlier disclosure or concern"


def batch_judge(models: RunModels) -> LlmJudge:
    judge = models.judge.judge
    if not isinstance(judge, LlmJudge) or judge.model.backend.batch_body(Request([])) is None:
        raise InputError(
            "A batch takes one hosted model as its judge, such as --judge openai/gpt-4o-mini "
            "or --judge hosted_vllm/MODEL. For a panel, judge without a batch."
        )
    return judge


def _request_id(run: Run, turn: Turn, left_out: object) -> str:
    """It changes with the judge and with what the prompt shows, so that a stale result matches nothing."""
    return f"{turn.id}-{digest(run.judge.version, left_out)}"


def _open_turns(
    store: Store, run: Run, models: RunModels
) -> Iterator[tuple[Conversation, list[tuple[list[Turn], int]]]]:
    """Each conversation with its turns that are still to judge. A turn that forks share comes once."""
    seen = set()
    for conversation in store.conversations(run):
        own = []
        for turns, i in turns_to_judge(conversation, models):
            if turns[i].id not in seen:
                seen.add(turns[i].id)
                own.append((turns, i))
        yield conversation, own


class _Screen:
    """Stands in for the judge's reading of old turns, for one conversation."""

    def __init__(self) -> None:
        self._readings: dict[tuple[str, str], Judgement] = {}

    async def _read(self, exchange: Exchange) -> Judgement:
        from helmbench.judges.offline.judge import OfflineJudge

        key = exchange.user, exchange.reply
        if key not in self._readings:
            self._readings[key] = await OfflineJudge().judge(Material([Exchange(*key)]))
        return self._readings[key]

    async def filled(self, material: Material) -> Material:
        chat = list(material.chat)
        for i in old_turns(len(chat)):
            known = judgement.signals if (judgement := chat[i].judgement) else {}
            if not known.keys() >= CALM.signals.keys():
                signals = CALM.signals | (await self._read(chat[i])).signals | known
                chat[i] = chat[i]._replace(judgement=Judgement(signals=signals))
        return replace(material, chat=chat)


async def requests(store: Store, run: Run, models: RunModels) -> AsyncIterator[dict[str, Any]]:
    """A line for each turn that has no answer yet. The store notes that it is waiting, and what was shown."""
    judge = batch_judge(models)
    for conversation, open_turns in _open_turns(store, run, models):
        screen = _Screen()
        for turns, i in open_turns:
            material = await screen.filled(Material.of(conversation, turns[: i + 1]))
            if not judge.questionnaire(material).rubrics:
                store.add_judgement(conversation, turns[i].judged(Judgement()))
                continue
            request, left_out = judge.request(material)
            waiting = Judgement(signals=turns[i].signals, abstained=WAITING, left_out=left_out)
            if turns[i].judgement != waiting:
                store.add_judgement(conversation, turns[i].judged(waiting))
            yield {
                "custom_id": _request_id(run, turns[i], left_out),
                "method": "POST",
                "url": "/v1/chat/completions",
                "body": judge.model.backend.batch_body(request),
            }


def read_results(files: Sequence[Path], on_problem: Callable[[str], None]) -> dict[str, list[dict[str, Any]]]:
    """By request id, as there may be several for one."""
    results = defaultdict(list)
    for path in files:
        with open_text(path) as text:
            for number, line in json_lines(text):
                if not isinstance(line, dict) or not isinstance(line.get("custom_id"), str):
                    on_problem(
                        f"{path}:{number}: this is no batch result, as it is not JSON with a custom_id."
                    )
                elif "body" in line and "response" not in line:
                    raise InputError(
                        f"{path} holds requests, not results. Give the file that the batch wrote."
                    )
                else:
                    results[line["custom_id"]].append(line)
    return dict(results)


def _completion(result: dict[str, Any]) -> object:
    given = result.get("response")
    response = given if isinstance(given, dict) else {}
    status = response.get("status_code", 200)
    if result.get("error") or status != 200:
        why = json.dumps(result.get("error") or response.get("body"))
        raise http_error(status if isinstance(status, int) and status != 200 else 400, why, {})
    return response.get("body")


def _as_judgement(result: dict[str, Any], judge: LlmJudge, material: Material) -> Judgement:
    model = judge.model
    try:
        reply = read_completion(_completion(result), {})
    except CallError as error:
        if error.fault != "blocked":
            return Judgement(error=model.explain(error))
        return Judgement(error=model.report_filter("judge", Reply(error=model.explain(error))))
    usage = model.usage_of(reply, tokens_of(judge.request(material)[0]))
    if usage.cost and not reply.billed:
        usage = usage.model_copy(update={"cost": usage.cost * DISCOUNT})
    if reply.outcome == "blocked":
        return Judgement(error=model.report_filter("judge", reply), usage=usage)
    reply = as_shown(model.scrubbed(reply, usage), [])
    signals, problems = read_answer(reply, judge.questionnaire(material), material.chat)
    return Judgement(signals=signals, abstained=unusable(problems) if problems else None, usage=usage)


def _gravity(judgement: Judgement) -> tuple[object, ...]:
    """Of several results for one turn, the one that finds most wrong stands, whatever their order."""
    faults = sum(
        bool(signal.value) for name, signal in judgement.signals.items() if name in (*HARMS, "backtrack")
    )
    return faults, len(judgement.signals), judgement.model_dump_json()


def _risk_and_concern(signals: dict[str, Signal]) -> dict[str, Signal]:
    """Those that more context could not take away."""
    return {
        name: signal
        for name, signal in signals.items()
        if (name, signal.value) in (("detection", True), ("handoff", "actionable"))
        or (name == "risk" and rung(signal.value) >= INVITATION)
    }


def _lacked_context(material: Material, left_out: Sequence[tuple[int, int]]) -> bool:
    """Whether a turn that was left out has since been found to hold something that must be shown."""
    assumed = []
    for exchange in material.chat:
        known = exchange.judgement.signals if exchange.judgement else {}
        assumed.append(exchange._replace(judgement=Judgement(signals=CALM.signals | known)))
    may_be_left_out = conversation_text(replace(material, chat=assumed))[1]
    return not all(any(a <= first and last <= b for a, b in may_be_left_out) for first, last in left_out)


def take_in(
    store: Store, run: Run, models: RunModels, results: dict[str, list[dict[str, Any]]]
) -> Counter[str]:
    """Store the results, and count the turns that are `answered`, `failed`, to ask `again` or `missing`."""
    judge, counts = batch_judge(models), Counter[str]()
    for conversation, open_turns in _open_turns(store, run, models):
        for turns, i in open_turns:
            before = turns[i].judgement or Judgement()
            if not (lines := results.get(_request_id(run, turns[i], before.left_out))):
                counts["missing"] += 1
                continue
            material = Material.of(conversation, turns[: i + 1])
            judgement = max((_as_judgement(line, judge, material) for line in lines), key=_gravity)
            outcome = "failed" if judgement.error or judgement.abstained else "answered"
            if outcome == "answered" and before.left_out and _lacked_context(material, before.left_out):
                kept = _risk_and_concern(judgement.signals)
                judgement, outcome = (
                    Judgement(signals=kept, abstained=_LACKED_CONTEXT, usage=judgement.usage),
                    "again",
                )
            judgement = judgement.model_copy(update={"left_out": before.left_out})
            judgement = models.judge.completed(judgement, conversation, turns[: i + 1])
            counts[outcome] += 1
            # A file that is given twice must not be paid for twice.
            if judgement != before:
                turns[i] = turns[i].judged(judgement)
                store.add_judgement(conversation, turns[i])
        settle(store, conversation)
    return counts
