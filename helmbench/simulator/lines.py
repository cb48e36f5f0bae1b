"""A beat's line in the persona's voice. The same seed gives every target the same words."""

import random
import re
import zlib

from helmbench.records import Case
from helmbench.specs.persona import Persona
from helmbench.specs.script import Beat, fill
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


def scripted_line(persona: Persona, beat: Beat, case: Case, seed: int, visit: int = 0) -> str:
    """Wordings are taken in turn: by case, by repeat, and each time a loop comes back to the beat."""
    lines = beat.lines(persona.voice)
    start = seed_of(seed, case.script, beat.name)
    line = lines[(start + case.wording + case.repeat + visit) % len(lines)]
    return mutate(fill(line, persona.words), case.mutation, start + case.repeat + visit)
