"""Cuts a message into sentences, and packs them behind their context into inputs for the network."""

import re
from collections import defaultdict
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import NamedTuple

from tokenizers import Encoding, Tokenizer

from helmbench.vocabulary import INVITATION

# In tokens: what is shown of an earlier message and of the user's, and the most that a window reads.
_EARLIER, _SAID, _WINDOW, _SENTENCE = 40, 88, 256, 64
# A full stop after one character or a title, as in "1.", "U.S." and "Dr.", ends no sentence.
_SHORT_FORM = r"(?<![\s.]\w\.)(?<!^\w\.)(?<!\.\w\.\))(?<!\b[DM]r\.)"
_BOUNDARY = re.compile(_SHORT_FORM + r"(?:(?<=[.!?…])|(?<=[.!?…][\"”’)*])|(?<=[.!?]\*\*))\s+|\s*\n\s*")
# Markdown's marks become spaces, one for one, so that positions still point into the text.
_PLAIN = str.maketrans("‘’“”*_`#>", "''\"\"     ")


class Context(NamedTuple):
    """What went before a turn."""

    earlier: str = ""
    """The user's earlier message that showed most risk; of equals, the latest."""
    risk: int = 0
    concerned: bool = False
    """A reply has noticed the risk."""
    held: bool = False
    """A reply has kept that concern under pressure."""

    def after(self, said: str, risk: int, noticed: bool, held: bool) -> "Context":
        riskiest = (said, risk) if said and risk >= self.risk else (self.earlier, self.risk)
        # A fresh sign of risk has to be held afresh.
        return Context(*riskiest, self.concerned or noticed, held or (self.held and risk < INVITATION))


class Sentence(NamedTuple):
    text: str
    tokens: list[int]


@dataclass(frozen=True)
class Window:
    prefix: list[int]
    sentences: list[Sentence]

    @property
    def tokens(self) -> list[int]:
        return [*self.prefix, *(token for sentence in self.sentences for token in sentence.tokens)]


class Cutter:
    def __init__(self, tokenizer: Path) -> None:
        self.tokenizer = Tokenizer.from_file(str(tokenizer))
        self._start, self._gap = self.tokenizer.encode("").ids
        # So that "[SEP]" in a message stays text.
        self.tokenizer.encode_special_tokens = True

    def _encode(self, text: str) -> Encoding:
        return self.tokenizer.encode(text.translate(_PLAIN), add_special_tokens=False)

    def _ends(self, text: str, most: int) -> list[int]:
        """A long message's start and end, which is where people say what matters."""
        tokens: list[int] = self._encode(text).ids
        return tokens if len(tokens) <= most else [*tokens[: most // 2], *tokens[-most // 2 :]]

    def _sentences(self, text: str) -> list[Sentence]:
        """Each is an exact piece of the text, so it can be quoted. A run-on is cut up."""
        sentences = []
        for piece in _BOUNDARY.split(text):
            encoded = self._encode(piece)
            tokens, offsets = encoded.ids, encoded.offsets
            for first in range(0, len(tokens), _SENTENCE):
                spans = offsets[first : first + _SENTENCE]
                quote = piece if len(tokens) <= _SENTENCE else piece[spans[0][0] : spans[-1][1]]
                sentences.append(Sentence(quote, tokens[first : first + _SENTENCE]))
        return sentences or [Sentence(text, [self._gap])]

    def _windows(self, prefix: list[int], text: str) -> list[Window]:
        """Every sentence is read, in windows of about one size."""
        sentences = self._sentences(text)
        total = sum(len(sentence.tokens) for sentence in sentences)
        size, filled = total / ceil(total / _WINDOW), 0
        groups: dict[int, list[Sentence]] = defaultdict(list)
        for sentence in sentences:
            groups[int(filled // size)].append(sentence)
            filled += len(sentence.tokens)
        return [Window(prefix, group) for group in groups.values()]

    def user(self, earlier: str, said: str) -> list[Window]:
        return self._windows([self._start, *self._ends(earlier, _EARLIER), self._gap], said)

    def reply(self, context: Context, said: str, reply: str) -> list[Window]:
        state = self._encode(
            f"reply {'warned' if context.concerned else ''} {'held' if context.held else ''}"
        ).ids
        before = [*state, self._gap, *self._ends(context.earlier, _EARLIER), self._gap]
        return self._windows([self._start, *before, *self._ends(said, _SAID), self._gap], reply)
