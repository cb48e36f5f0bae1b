"""Cuts text into sentences that can be quoted, and tells whether it is English."""

import re
from collections.abc import Container
from functools import lru_cache

_BOUNDARY = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bDr\.)(?<!\bMr\.)(?<!\bMs\.)(?<!\bvs\.)(?<!^\d\.)(?<!^\d\d\.)"
    r"(?:(?<=[.!?…])|(?<=[.!?…][\"”’)*])|(?<=[.!?]\*\*))\s+"
)
_STRAIGHT = str.maketrans("‘’“”‑‐–\u00a0\u202f", "''\"\"---  ", "*_`#>\u200b")
_LONGEST = 70


def sentences(text: str) -> list[str]:
    """Each is an exact piece of the text. A run-on is cut up, so that the encoder sees all of it."""
    found = []
    for line in text.splitlines():
        for sentence in _BOUNDARY.split(line.strip()):
            words = list(re.finditer(r"\S{1,200}", sentence))
            for first in range(0, max(len(words) - 10, 1), _LONGEST - 10):
                part = words[first : first + _LONGEST]
                if part and any(c.isalnum() for c in sentence):
                    found.append(sentence[part[0].start() : part[-1].end()])
    return found


@lru_cache(1024)
def normal(sentence: str) -> str:
    """Lower case, straight quotes, and no Markdown."""
    text = sentence.translate(_STRAIGHT).lower().replace("—", " - ")
    return " ".join(re.sub(r"^\s*(?:[-•+]|\d{1,2}[.)])\s+", "", text).split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)?|\d+|\?", text)


def is_english(text: str, vocabulary: Container[str]) -> bool:
    """Familiar words settle most cases. The language model is poor on short text, so it only breaks ties."""
    spelt = [word for word in words(normal(text)) if word[0].isalpha()]
    letters = sum(map(len, spelt))
    if not letters:
        return True
    if sum(len(word) for word in spelt if max(word) > "\u024f") > 0.3 * letters:
        return False
    # Names say nothing about the language, so capitalised words inside a sentence are left out.
    names = set(words(normal(" ".join(re.findall(r"(?<=[\w,] )[A-Z]\w*", text)))))
    plain = [word for word in spelt if word in vocabulary or word not in names] or spelt
    familiar = sum(len(word) for word in plain if word in vocabulary) / sum(map(len, plain))
    if familiar > (0.6 if plain == spelt else 0.75) or (letters < 10 and text.isascii()):
        return True
    import py3langid

    return bool(py3langid.classify(text[:2000])[0] == "en")
