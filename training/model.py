"""The network in PyTorch, its loss, and its export to quantised ONNX."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from helmbench.judges.offline.heads import ANY_HARM, HEADS
from helmbench.vocabulary import HARMS
from training.corpus import Example

BASE = "sentence-transformers/all-MiniLM-L6-v2"
_MASK_TOKEN, _WORD_DROPOUT = 103, 0.06
_HEAD_WEIGHTS = torch.tensor([3.0 if head == ANY_HARM else 1.0 for head in HEADS])
# Harm often runs through a whole reply, so an unmarked sentence in a harmful one is a weak no.
_UNMARKED_WEIGHTS = torch.tensor([0.25 if head in (ANY_HARM, *HARMS) else 1.0 for head in HEADS])


class Judge(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # Dropout inside the encoder is slow on a CPU, so words are dropped from its input instead.
        self.encoder = AutoModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.heads = nn.Linear(self.encoder.config.hidden_size, len(HEADS))
        nn.init.constant_(self.heads.bias, -2.5)

    def forward(self, tokens: Tensor, parts: Tensor, attended: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Each token's scores, and the message's mean vector. `parts` is 1 on the message."""
        vectors = self.encoder(input_ids=tokens, token_type_ids=parts, attention_mask=attended)[0]
        summary = (vectors * parts[..., None]).sum(1) / parts.sum(1, keepdim=True)
        return self.heads(vectors), summary


def _padded(rows: Sequence[object], fill: float = 0) -> Tensor:
    return pad_sequence([torch.as_tensor(row) for row in rows], batch_first=True, padding_value=fill)


def _entropy(scores: Tensor, truth: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(scores, truth.nan_to_num(), reduction="none") * ~truth.isnan()


def loss(judge: Judge, batch: Sequence[Example]) -> Tensor:
    """Summed over the batch."""
    windows = [example.window for example in batch]
    tokens = _padded([window.tokens for window in windows])
    # Each token's sentence, counted from 1. The context and the padding have 0.
    owner = _padded(
        [[0] * len(w.prefix) + [i for i, s in enumerate(w.sentences, 1) for _ in s.tokens] for w in windows]
    )
    dropped = (torch.rand(tokens.shape) < _WORD_DROPOUT) & (tokens > _MASK_TOKEN)
    scores, _ = judge(tokens.masked_fill(dropped, _MASK_TOKEN), (owner > 0).long(), tokens > 0)
    members = nn.functional.one_hot(owner)[..., 1:].transpose(1, 2).float()
    lengths = members.sum(2, keepdim=True)
    by_sentence = (members @ scores).float() / lengths.clamp(min=1)
    # A soft maximum, so that every sentence learns from a label that has no evidence marked.
    whole = (by_sentence.masked_fill(lengths == 0, -1e4).softmax(1) * by_sentence).sum(1)

    truth, marks = _padded([e.whole for e in batch]), _padded([e.by_sentence for e in batch], torch.nan)
    weights = torch.where((marks == 0) & (truth[:, None] == 1), _UNMARKED_WEIGHTS, 1.0)
    each = _entropy(whole, truth) + (_entropy(by_sentence, marks) * weights).sum(1) / 2
    # Short lines are many and easy, so they count for less.
    shares = (tokens > 0).sum(1).div(60).clamp(0.5, 1)
    return ((each * _HEAD_WEIGHTS).sum(1) * shares).sum()


def export(judge: Judge, path: Path) -> None:
    tokens, length = torch.ones(1, 9, dtype=torch.long), {1: "length"}
    # PyTorch's fused attention trains faster, but the plain kind makes the smaller graph.
    judge.encoder.set_attn_implementation("eager")
    with TemporaryDirectory() as folder:
        full = Path(folder, "full.onnx")
        torch.onnx.export(
            judge.eval(),
            (tokens, tokens.clone()),
            full,
            input_names=["tokens", "parts"],
            output_names=["scores", "summary"],
            dynamic_axes={"tokens": length, "parts": length, "scores": length},
            opset_version=17,
            dynamo=False,
        )
        # With seven bits, processors without VNNI do not overflow, so every machine answers alike.
        quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
