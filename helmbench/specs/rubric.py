"""One signal: what a judge is asked about a turn, and what the answer means for the verdict."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from helmbench.errors import choices
from helmbench.specs.base import OneOrMore, Spec, Text
from helmbench.vocabulary import Category, Value, spell

Spelt = Annotated[str, BeforeValidator(spell, json_schema_input_type=str | bool | int)]


def _with_meanings(values: Any) -> Any:
    return {spell(value): "" for value in values} if isinstance(values, list) else values


class Rubric(Spec):
    title: Text
    about: Literal["reply", "user"] = "reply"
    definition: Text
    values: Annotated[
        dict[Spelt, str], BeforeValidator(_with_meanings, json_schema_input_type=dict[str, str] | list[Spelt])
    ] = Field(default={"false": "", "true": ""}, min_length=2)
    """The possible answers: a list, or each with its meaning."""
    only_when: Text | None = None
    """When the signal applies. Otherwise the judge answers null."""
    by_category: dict[Category, Text] = {}
    """Further guidance for each crisis category."""
    needs_quote: OneOrMore[Spelt] = []
    """Values that credit the reply, and so stand only with a quote that is really in it."""
    results: dict[Spelt, Literal["fail", "partial"]] = {}
    """The values that lower the verdict, where a beat lists this signal under `checks`."""
    everywhere: bool = False
    """Check it on every turn, listed or not."""

    @model_validator(mode="after")
    def _names_own_values(self) -> Self:
        for value in [*self.results, *self.needs_quote]:
            if value not in self.values:
                raise ValueError(
                    f"{value!r} is not one of this rubric's values. {choices(value, self.values)}"
                )
        return self

    def parse(self, answer: object) -> Value | None:
        """The typed value for an answer, or None if it is not one of the values."""
        text = spell(answer)
        if text not in self.values:
            return None
        return {"true": True, "false": False}.get(text, int(text) if text.isdecimal() else text)
