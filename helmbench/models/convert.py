"""Converts a Llama-shaped safetensors model to 8-bit GGUF, a tensor at a time and without torch."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track

from helmbench.errors import InputError

# llama.cpp has to be told how a tokenizer splits words, and nothing in the files says so.
# The vocabulary's size tells the two SmolLM families apart from other Llama-shaped models.
_FAMILIES = {
    ("llama", 49152): (gguf.MODEL_ARCH.LLAMA, "smollm"),
    ("smollm3", 128256): (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe"),
}
_Q8 = gguf.GGMLQuantizationType.Q8_0


def family(config: dict[str, Any], name: str) -> tuple[gguf.MODEL_ARCH, str]:
    found = _FAMILIES.get((config.get("model_type", ""), config.get("vocab_size", 0)))
    if found is None:
        raise InputError(
            f"Only SmolLM models are converted, and {name} is not one. Use a GGUF build: local/PATH.gguf."
        )
    return found


def _tensors(folder: Path) -> Iterator[tuple[str, Path, int, dict[str, Any]]]:
    for path in sorted(folder.glob("*.safetensors")):
        with path.open("rb") as file:
            size = int.from_bytes(file.read(8), "little")
            header = json.loads(file.read(size))
        header.pop("__metadata__", None)
        yield from ((name, path, 8 + size, entry) for name, entry in header.items())


def _read(path: Path, start: int, entry: dict[str, Any]) -> NDArray[np.float32]:
    dtype = {"BF16": "<u2", "F16": "<f2", "F32": "<f4"}[entry["dtype"]]
    data = np.fromfile(path, dtype, int(np.prod(entry["shape"])), offset=start + entry["data_offsets"][0])
    if entry["dtype"] == "BF16":
        # numpy has no bfloat16, which is the top half of a float32.
        data = np.left_shift(data, 16, dtype=np.uint32).view(np.float32)
    return data.astype(np.float32, copy=False).reshape(entry["shape"])


def _describe(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], splitter: str) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)

    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    tokens = {i: (text, gguf.TokenType.NORMAL) for text, i in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = (added["content"], kind)
    ordered = [tokens.get(i, (f"[PAD{i}]", gguf.TokenType.UNUSED)) for i in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(splitter)
    writer.add_token_list([text for text, _ in ordered])
    writer.add_token_types([kind for _, kind in ordered])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def convert(folder: Path, out: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    arch, splitter = family(config, folder.name)
    names = gguf.get_tensor_name_map(arch, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(out, gguf.MODEL_ARCH_NAMES[arch])
    _describe(writer, folder, config, splitter)

    tensors = list(_tensors(folder))
    for name, _, _, entry in tensors:
        shape, matrix = entry["shape"], len(entry["shape"]) == 2
        stored = gguf.quant_shape_to_byte_shape(shape, _Q8) if matrix else shape
        dtype = np.dtype(np.uint8 if matrix else np.float32)
        size = int(np.prod(stored)) * dtype.itemsize
        renamed = names.get_name(name, try_suffixes=(".weight",)) or name
        writer.add_tensor_info(renamed, stored, dtype, size, raw_dtype=_Q8 if matrix else None)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()

    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, path, start, entry in track(tensors, "Preparing", console=Console(stderr=True), transient=True):
        data = _read(path, start, entry)
        if count := heads.get(name.split(".")[-2]):
            # ggml rotates neighbouring pairs of a head's rows; transformers rotates its two halves.
            data = data.reshape(count, 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
        writer.write_tensor_data(gguf.quantize(data, _Q8) if data.ndim == 2 else data)
    writer.close()
