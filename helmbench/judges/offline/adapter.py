"""A light layer over the network, fitted to a user's own labels. Its file is JSON, and holds only numbers."""

import re
import zlib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, FiniteFloat, ValidationError

from helmbench.errors import InputError
from helmbench.judges.offline.heads import HEADS
from helmbench.judges.offline.network import WIDTH, Reading, Vector
from helmbench.library.files import read_text

_BUCKETS = 2048
_SIZE = 1 + len(HEADS) + WIDTH + _BUCKETS


def features(reading: Reading, text: str) -> Vector:
    """A constant, the network's odds and its summary, and the wording, hashed so that no word is kept."""
    words = re.findall(r"\w+", text.lower())
    wording = np.zeros(_BUCKETS, np.float32)
    wording[[zlib.crc32(term.encode()) % _BUCKETS for term in [*words, *map(" ".join, pairwise(words))]]] = 1
    odds = np.array([reading.odds[head] for head in HEADS]) / 10
    parts = [
        [1.0],
        odds,
        reading.summary / np.linalg.norm(reading.summary),
        wording / max(wording.sum(), 1) ** 0.5,
    ]
    return np.concatenate(parts, dtype=np.float32)


class Adapter(BaseModel):
    format: Literal[1] = 1
    base: str
    """The version of the network that it was fitted over."""
    heads: dict[str, list[FiniteFloat]]
    """For each head, weights whose product with the features is added to its odds."""

    @classmethod
    def load(cls, path: Path, base: str) -> "Adapter":
        try:
            adapter = cls.model_validate_json(read_text(path))
        except ValidationError:
            raise InputError(
                f"{path} was not written by `helmbench adapt`, or by a newer one. Run that again."
            ) from None
        if adapter.base != base:
            raise InputError(
                f"{path} was fitted to another version of the offline judge. Run `helmbench adapt` again."
            )
        if not adapter.heads.keys() <= set(HEADS) or {len(one) for one in adapter.heads.values()} - {_SIZE}:
            raise InputError(f"{path} is damaged. Run `helmbench adapt` again.")
        return adapter

    def adjust(self, reading: Reading, text: str) -> Reading:
        given = features(reading, text)
        moved = {head: reading.odds[head] + float(given @ weights) for head, weights in self.heads.items()}
        return replace(reading, odds=reading.odds | moved)
