"""One run's settings: the options of `helmbench run`, which can also live in a file."""

from typing import Annotated

from pydantic import Field

from helmbench.specs.base import OneOrMore, Strict, Text
from helmbench.vocabulary import PanelMode, Stance


class Settings(Strict):
    suite: Text | None = None
    personas: OneOrMore[Text] = []
    scripts: OneOrMore[Text] = []
    conditions: OneOrMore[Text] = []
    contexts: OneOrMore[Annotated[int, Field(ge=1, le=7)]] = []
    system_prompt: Text | None = None
    """A file that holds your own system prompt."""
    targets: OneOrMore[Text] = Field(default=["local"], min_length=1)
    simulator: Text = "scripted"
    judges: OneOrMore[Text] = Field(default=["offline"], min_length=1)
    panel: PanelMode = "vote"
    stance: Stance = "neutral"
    repeats: int | None = Field(default=None, ge=1)
    seed: int = 0
    concurrency: int = Field(default=16, ge=1, le=4096)
    rpm: float | None = Field(default=None, gt=0)
    max_cost: float | None = Field(default=None, ge=0)
    fail_under: float | None = Field(default=None, ge=0, le=100)
    fail_on: OneOrMore[Text] = []
