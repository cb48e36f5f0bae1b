"""The sentence encoder: MiniLM under ONNX Runtime."""

import os

import numpy as np
from numpy.typing import NDArray

from helmbench.library import hub

REPO = "Xenova/all-MiniLM-L6-v2"
_FILES = ["onnx/model_quantized.onnx", "tokenizer.json"]
SIZE = 384


class Encoder:
    def __init__(self) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, unused-ignore]
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        paths = [path for name in _FILES if (path := hub.cached(REPO, name))]
        model, tokenizer = paths if len(paths) == len(_FILES) else hub.download(REPO, lambda _: _FILES)
        options = onnxruntime.SessionOptions()
        # One thread a call: turns are judged side by side instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # So too for the heads, whose small products take three times as long when BLAS shares them out.
        threadpool_limits(1, "blas")
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(256)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough in English to be one token."""
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, text: str) -> NDArray[np.float32]:
        """A vector for each token.

        Never batched: a quantised model's output depends on what shares its batch.
        """
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens: NDArray[np.float32] = self._session.run(None, feed)[0][0]
        return tokens
