"""Cleans the text of a message, whether it came from a model or from a log."""

import re

# An unclosed block is all reasoning, and some templates put the opening tag in the prompt.
_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A(?:(?!<think>).)*?</think>", re.S)


def whole_characters(text: str) -> str:
    """JSON can carry half of a surrogate pair, which no UTF-8 file or database accepts."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)


def without_reasoning(text: str) -> str:
    return (_REASONING.sub("", text) if "<" in text else text).strip()
