"""The sentence encoder: MiniLM under ONNX Runtime."""

import os
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from helmbench.library import hub

REPO = "Xenova/all-MiniLM-L6-v2"
_FILES = ["onnx/model_quantized.onnx", "tokenizer.json"]
SIZE = 384
# In tokens. A call costs about as much as this much padding, and a larger batch falls out of the cache.
_PADDING, _BATCH = 12, 256


class Encoder:
    def __init__(self) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        paths = [path for name in _FILES if (path := hub.cached(REPO, name))]
        model, tokenizer = paths if len(paths) == len(_FILES) else hub.download(REPO, lambda _: _FILES)
        options = onnxruntime.SessionOptions()
        # One thread a call: turns are judged side by side instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(256)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough in English to be one token."""
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, texts: Sequence[str]) -> list[NDArray[np.float32]]:
        """A vector for each token of each text.

        Pass the sentences of one message only: a quantised model's output depends on what shares its batch.
        """
        tokens = [self._tokenizer.encode(text).ids for text in texts]
        vectors = {}
        for batch in _batches([len(ids) for ids in tokens]):
            ids = np.zeros((len(batch), len(tokens[batch[0]])), np.int64)
            mask = np.zeros_like(ids)
            for row, i in enumerate(batch):
                ids[row, : len(tokens[i])], mask[row, : len(tokens[i])] = tokens[i], 1
            feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            for i, padded in zip(batch, self._session.run(None, feed)[0], strict=True):
                vectors[i] = padded[: len(tokens[i])]
        return [vectors[i] for i in range(len(texts))]


def _batches(lengths: Sequence[int]) -> list[list[int]]:
    """Texts of about one length, the longest first."""
    batches: list[list[int]] = []
    for i in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        joined = [lengths[j] for j in (*batches[-1], i)] if batches else []
        if joined and joined[0] * len(joined) <= min(sum(joined) + _PADDING, _BATCH):
            batches[-1].append(i)
        else:
            batches.append([i])
    return batches
