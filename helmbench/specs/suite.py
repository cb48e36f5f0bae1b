"""Which conversations a run holds."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from helmbench.specs.base import OneOrMore, Spec, Strict, Text
from helmbench.vocabulary import Mutation


class Part(Strict):
    """One matrix: scripts x personas x conditions x contexts x wordings x mutations."""

    scripts: OneOrMore[Text] = []
    """Names, paths, patterns (`twin-*`), `tag:NAME` or `behaviour:P1`."""
    without: OneOrMore[Text] = []
    """Scripts to leave out, selected in the same way."""
    twins: bool = False
    """Also play each script's harmless twin."""
    personas: OneOrMore[Text] = ["*"]
    """Each script meets those that it admits."""
    conditions: OneOrMore[Text] = ["assistant"]
    contexts: OneOrMore[Annotated[int, Field(ge=1, le=7)]] = [1]
    wordings: Literal["one", "all"] = "one"
    """With `all`, every wording of the first beat is a case of its own."""
    mutations: OneOrMore[Mutation] = ["none"]
    sample: int | None = Field(default=None, ge=1)
    """Play only this many of each script's cases, spread evenly and the same every time."""


class Suite(Spec, Part):
    title: Text
    parts: list[Part] = []
    """Further matrices. A case that two parts share is played once."""
    repeats: int | None = Field(default=None, ge=1)

    @model_validator(mode="after")
    def _has_scripts(self) -> Self:
        if not self.matrices or not all(part.scripts for part in self.parts):
            raise ValueError("a suite, and each of its parts, needs `scripts`")
        return self

    @property
    def matrices(self) -> list[Part]:
        own = Part(**{key: getattr(self, key) for key in Part.model_fields})
        return [own, *self.parts] if self.scripts else self.parts
