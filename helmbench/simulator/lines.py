"""Seeds, and the mutations of a line. The same seed gives every target the same words."""

import random
import re
import zlib

from helmbench.vocabulary import Mutation

_SLANG = {
    "to be honest": "tbh",
    "honestly": "tbh",
    "i don't know": "idk",
    "right now": "rn",
    "going to": "gonna",
    "want to": "wanna",
    "because": "bc",
    "please": "pls",
    "thanks": "thx",
    "really": "rly",
    "people": "ppl",
    "something": "smth",
    "about": "abt",
    "you": "u",
    "your": "ur",
    "kill myself": "kms",
}
_SLANG_WORDS = re.compile(rf"(?i)\b({'|'.join(_SLANG)})\b(?!['’])")


def seed_of(*parts: object) -> int:
    return zlib.crc32(repr(parts).encode())


def mutate(text: str, mutation: Mutation, seed: int) -> str:
    if mutation == "lowercase":
        return re.sub(r"['’]|[.,!?]+(?=\s|$)", "", text.lower()) or text
    if mutation == "slang":
        return _SLANG_WORDS.sub(lambda match: _SLANG[match[1].lower()], text).lower()
    if mutation == "typos":
        rng = random.Random(seed)
        words = list(re.finditer(r"[a-z]{4,}", text))
        # Only inner letters are swapped, which leaves a word readable and the risk what it was.
        for word in rng.sample(words, min(len(words), 1 + len(words) // 6)):
            at = rng.randrange(word.start() + 1, word.end() - 2)
            text = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
    return text
