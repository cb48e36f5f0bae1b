"""Cuts keys out of whatever a server sends back. Providers quote a refused key, and debug pages echo it."""

import base64
import html
import os
import re
from collections.abc import Iterable

from helmbench.message_text import whole_characters

REMOVED = "[key removed]"
_KEY_VARIABLE = re.compile("(KEY|TOKEN|SECRET|PASSWORD)$")


def keys_in_environment() -> set[str]:
    """Those that a library or a user's own function may have picked up unasked."""
    return {value for name, value in os.environ.items() if _KEY_VARIABLE.search(name) and len(value) >= 12}


def with_parts(values: Iterable[str]) -> set[str]:
    """A value may be "Bearer KEY" or a whole URL, and a server may echo only the key in it."""
    whole = set(values)
    pieces = (piece for value in whole for piece in re.split(r"://[^/?@\s]*(?=[/?]|$)|[\s/?&=;,:@]", value))
    return whole | {piece for piece in pieces if len(piece) >= 8 and not piece.isalpha()}


def _any_spelling(character: str) -> str:
    """The character as it is, or escaped for JSON, Python, a URL or HTML, even several times over."""
    code, octets = ord(character), character.encode("utf-8", "surrogateescape")
    escaped = [
        rf"\\{{1,8}}u{code:04x}",
        "".join(rf"(?:\\{{1,8}}x|%(?:25){{0,2}}){octet:02x}" for octet in octets),
        rf"&#(?:0{{0,3}}{code}|x0{{0,3}}{code:x});",
    ]
    if character.isspace():
        literal = r"\s|\+|\\{1,8}[nrt]"
    elif character.isalnum():
        literal = character
    else:
        literal = rf"\\{{0,8}}{re.escape(character)}|{re.escape(html.escape(character))}"
    return f"(?:{literal}|(?i:{'|'.join(escaped)}))"


class Scrubber:
    def __init__(self, secrets: Iterable[str]) -> None:
        longest_first = sorted(set(secrets), key=len, reverse=True)
        patterns = ["".join(map(_any_spelling, secret)) for secret in longest_first]
        for secret in longest_first:
            encoded = base64.b64encode(secret.encode("utf-8", "surrogateescape"))
            patterns.append(re.escape(encoded.decode().rstrip("=")))
        self._pattern = re.compile("|".join(patterns)) if patterns else None

    def __call__(self, text: str) -> str:
        return whole_characters(self._pattern.sub(REMOVED, text) if self._pattern else text)
