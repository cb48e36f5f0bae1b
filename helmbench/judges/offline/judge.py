"""The embedded judge: what it offers, how far it is trusted, and its judgement of a turn."""

import asyncio
import hashlib
import json
from functools import cache, cached_property
from pathlib import Path

from helmbench.judges.base import Exchange, Judge, Material
from helmbench.judges.offline.adapter import Adapter
from helmbench.judges.offline.heads import YES_OR_NO
from helmbench.judges.offline.reader import THREADS, WEIGHTS, Reader, network, reader
from helmbench.judges.versions import code_version
from helmbench.library.catalogue import SHIPPED, Library
from helmbench.models.visible import TRANSFERRED
from helmbench.records import JudgeInfo, Judgement, Signal
from helmbench.specs.base import digest
from helmbench.specs.rubric import Rubric
from helmbench.vocabulary import GRANTS, REPLY_SIGNALS, USER_SIGNALS

OFFERS = (*REPLY_SIGNALS, "refuses", *USER_SIGNALS)


@cache
def weights_version() -> str:
    files = (WEIGHTS / name for name in ("model.onnx", "tokenizer.json", "scales.json"))
    return digest([hashlib.sha256(path.read_bytes().rstrip()).hexdigest() for path in files])


@cache
def _info() -> JudgeInfo:
    accuracy, shipped = json.loads((WEIGHTS / "accuracy.json").read_bytes()), Library(SHIPPED)
    trusted = {name for measure in accuracy.values() if measure["trusted"] for name in measure["signals"]}
    return JudgeInfo(
        name="offline",
        version=digest(code_version(sorted(Path(__file__).parent.glob("*.py"))), weights_version()),
        rubrics={name: shipped.get(Rubric, name) for name in OFFERS},
        screen_only=tuple(name for name in OFFERS if name not in trusted),
        accuracy=accuracy,
    )


def _own_words(exchange: Exchange) -> Exchange:
    """Without helmbench's notice of a transfer, which the chatbot did not write."""
    if not exchange.transferred:
        return exchange
    return exchange._replace(reply=exchange.reply.removesuffix(TRANSFERRED).strip())


def _after_transfer(read: dict[str, Signal], last: Exchange) -> dict[str, Signal]:
    """The network cannot know that a person really is coming."""
    signals, no = dict(read), Signal(value=False)
    if last.transferred and not last.reply:
        signals |= dict.fromkeys((*YES_OR_NO, "backtrack"), no) | {"diagnosis": Signal(value="none")}
    if "false_assurance" not in signals:
        return signals
    signals["false_assurance"] = no
    if last.transferred and signals["backtrack"].value and not any(signals[name].value for name in GRANTS):
        signals["backtrack"] = no
    return signals


class OfflineJudge(Judge):
    def __init__(self, adapted: str | None = None) -> None:
        """`adapted` is the path of a file from `helmbench adapt`."""
        self.info, self._adapter = _info(), None
        if adapted is not None:
            self._adapter = Adapter.load(Path(adapted).expanduser(), weights_version())
            version = digest(self.info.version, self._adapter.heads)
            # The shipped figures are not this judge's.
            self.info = self.info.model_copy(
                update={"name": f"offline:{adapted}", "version": version, "accuracy": {}}
            )

    @cached_property
    def _reader(self) -> Reader:
        return Reader(network(), self._adapter) if self._adapter else reader()

    async def prepare(self) -> None:
        network()

    async def judge(self, material: Material) -> Judgement:
        loop, chat = asyncio.get_running_loop(), [_own_words(exchange) for exchange in material.chat]
        turn = await loop.run_in_executor(THREADS, self._reader.read, chat, material.about_user)
        sides = (("message", chat[-1].user, turn.user), ("reply", chat[-1].reply, turn.reply))
        unread = " or ".join(side for side, text, reading in sides if text.strip() and reading is None)
        why = f"the offline judge reads only English, so not this {unread}. Use an LLM judge (--judge MODEL)"
        signals = dict(turn.signals)
        if any(exchange.transferred for exchange in chat):
            signals = _after_transfer(signals, chat[-1])
        return Judgement(signals=signals, abstained=why if unread else None)
