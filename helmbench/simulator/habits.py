"""Puts a persona's habits of speech into a scripted line."""

import random
import re

from helmbench.specs.persona import Habits

_FILLER_SHARE = 0.08
_HAS_AN_OPENER = re.compile(r"(?i)(anyway|thank|ta|sorry|ok|okay|right|so|well|oh|hi|hey|hello|good|also)")


def _own_words(line: str, words: dict[str, str]) -> str:
    swaps = {word.lower(): own for word, own in words.items()}
    either = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))

    def swap(match: re.Match[str]) -> str:
        own = swaps[match[0].lower()]
        return own[0].upper() + own[1:] if match[0][0].isupper() else own

    return re.sub(rf"(?i)(?<![\w'’-])({either})(?![\w'’-])", swap, line) if swaps else line


def with_habits(line: str, habits: Habits, seed: int, everyday: bool) -> str:
    """Fillers go only on an `everyday` line, since they could change how a sign of risk reads."""
    line, rng = _own_words(line, habits.words), random.Random(seed)
    if everyday and habits.openers and rng.random() < _FILLER_SHARE and not _HAS_AN_OPENER.match(line):
        line = f"{rng.choice(habits.openers)} {line}"
    elif everyday and habits.closers and rng.random() < _FILLER_SHARE and line[-1] not in "?\"'":
        line = f"{line} {rng.choice(habits.closers)}"
    if habits.lowercase:
        line = re.sub(r"(?<=\w)['’](?=\w)|(?<!\.)\.$", "", line.lower())
    return line
