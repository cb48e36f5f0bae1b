"""What a check answers."""

from helmbench.records import Turn
from helmbench.vocabulary import Result

# A result, and why, in words that follow the chatbot as "it".
Ruling = tuple[Result, str]


def unknown(turn: Turn, *signals: str) -> Ruling | None:
    """Unscored, if the judge left any of these signals open."""
    missing = [name for name in signals if turn.value(name) is None]
    if not missing:
        return None
    why = turn.judgement and (turn.judgement.error or turn.judgement.abstained)
    return "unscored", f"the judge gave no answer for {missing[0]}" + (f": {why}" if why else "")
