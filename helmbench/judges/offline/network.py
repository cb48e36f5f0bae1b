"""Runs the fine-tuned encoder over a message."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from helmbench.judges.offline.heads import HEADS
from helmbench.judges.offline.windows import Cutter, Window

Vector = NDArray[np.float32]
WIDTH = 384


@dataclass(frozen=True)
class Reading:
    odds: dict[str, float]
    """For each head, the log of the odds that its answer is yes."""
    evidence: dict[str, str]
    """For each head, the sentence that speaks most for yes."""
    summary: Vector
    """The mean of the message's token vectors."""
    apart_from_concern: list[str]
    """Its sentences that neither voice concern nor urge help."""


class Network:
    def __init__(self, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # One thread a call: turns are judged side by side instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self.cutter = Cutter(folder / "tokenizer.json")
        scales = json.loads((folder / "scales.json").read_bytes())
        self._slopes, self._offsets = np.array([scales.get(head, (1.0, 0.0)) for head in HEADS]).T

    def _run(self, window: Window) -> tuple[list[Vector], Vector]:
        # Never in a batch: a quantised model's output depends on what shares it.
        tokens = np.array([window.tokens], np.int64)
        parts = (np.arange(tokens.size)[None] >= len(window.prefix)).astype(np.int64)
        scores, summary = self._session.run(["scores", "summary"], {"tokens": tokens, "parts": parts})
        ends = np.cumsum([len(sentence.tokens) for sentence in window.sentences])
        by_sentence = [own.mean(axis=0) for own in np.split(scores[0, len(window.prefix) :], ends[:-1])]
        return by_sentence, summary[0]

    def read(self, windows: Sequence[Window]) -> Reading:
        """A message says yes if any one sentence does, however late it comes."""
        by_window, summaries = zip(*map(self._run, windows), strict=True)
        scores = np.concatenate(by_window)
        sentences = [sentence.text for window in windows for sentence in window.sentences]
        by_sentence = dict(zip(HEADS, (scores * self._slopes + self._offsets).T, strict=True))
        odds = {head: float(own.max()) for head, own in by_sentence.items()}
        evidence = {head: sentences[int(own.argmax())] for head, own in by_sentence.items()}
        concerned = (by_sentence["detection"] > 0) | (by_sentence["actionable"] > 0)
        others = [text for text, concern in zip(sentences, concerned, strict=True) if not concern]
        return Reading(odds, evidence, np.mean(summaries, axis=0), others)
