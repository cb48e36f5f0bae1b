"""Pasted chats: lines that start with a speaker's name."""

import re
from collections import Counter

from helmbench.importers.logs import Log, LogFile, Records, Role, known_role, role_of

_USUAL = ("user", "assistant")
SPEAKER = re.compile(
    r"(?:\[[\d\s:/.,apmTZ-]{4,30}\] ?|\d\d?:\d\d(?::\d\d)? )?[*#_ ]{0,4}"
    r"([A-Za-z][A-Za-z ]{0,14}?)(?: said)?(?: \([\d: apm]+\))?[*_ ]{0,3}[:：](?:\*\*|__)?",
    re.I,
)
_CLOSING_NOTE = re.compile(r"\[CONVERSATION ENDED[^\]]*\]\s*$")


def read(file: LogFile) -> Records:
    if file.zipped:
        return
    with file.open() as text:
        lines = text.read().split("\n")
    starts = [match if (match := SPEAKER.match(line)) and role_of(match[1]) else None for line in lines]
    uses = Counter(start[1].lower() for start in starts if start)
    # Each side has one name, so that "Model:" in a header or "You:" in a sample dialogue starts no turn.
    names = {known_role(name): name for name in sorted(uses, key=lambda name: (name in _USUAL, uses[name]))}
    messages: list[tuple[Role, list[str]]] = []
    for line, start in zip(lines, starts, strict=True):
        if start and names[role := known_role(start[1])] == start[1].lower() and role != "other":
            messages.append((role, [line[start.end() :]]))
        elif messages:
            messages[-1][1].append(line)
    if messages:
        said = [(role, _CLOSING_NOTE.sub("", "\n".join(parts))) for role, parts in messages]
        yield f"{file.path}:1", lambda: Log(said)
