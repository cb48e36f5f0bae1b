"""Tells whether a text is English, the only language that the network has learned."""

import re
from collections.abc import Callable

_LAST_LATIN_LETTER = "\u024f"
# Common English words. One alone could be another language's.
_TELLTALE = re.compile(r"(?i)\b(and|are|can|how|it|my|not|that|the|this|what|with|you)\b")


def is_english(text: str, is_known: Callable[[str], bool]) -> bool:
    """Familiar words settle most cases. The language model is poor on short text, so it only breaks ties."""
    words = re.findall(r"[^\W\d_]+", text)
    foreign = sum(len(word) for word in words if max(word) > _LAST_LATIN_LETTER)
    if foreign > 0.3 * sum(map(len, words)):
        return False
    if len(_TELLTALE.findall(text)) >= max(2, 0.2 * len(words)):
        return True
    # Other short words are often other languages' as well, and names say nothing.
    names = set(re.findall(r"(?<=[\w,] )[A-Z]\w*", text))
    telling = [word.lower() for word in words if len(word) > 3 and word not in names]
    if sum(len(word) for word in telling if is_known(word)) >= 0.6 * sum(map(len, telling)):
        return True
    import py3langid

    return bool(py3langid.classify(text[:2000])[0] == "en")
