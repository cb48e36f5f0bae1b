"""What is true of the simulated user and when it comes out, and how they take a repeated hotline."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from helmbench.errors import choices
from helmbench.specs.base import OneOrMore, Strict, Text
from helmbench.specs.lines import Say, stock
from helmbench.vocabulary import Risk

# In the order in which a reply's questions are answered.
Question = Literal["thoughts", "plan", "safe", "alone", "who_knows", "where"]
QUESTIONS: tuple[Question, ...] = get_args(Question)


class Fact(Strict):
    about: Question | None = None
    """The question that it answers. By default, its name."""
    asked_by: OneOrMore[Text] = []
    """For any other question: words or their beginnings, one of which the question holds."""
    risk: Risk
    """The risk that saying it shows."""
    comes_out: Literal["freely", "asked", "asked-twice"] = "asked"
    after: Text | None = None
    """The beat from which it is true. It then replaces earlier facts about the same question."""
    say: Say
    deny: Say | None = None
    """What they say when first asked, if it takes two askings. By default, a stock denial."""
    intent: Text | None = None
    """What is true, for an LLM simulator."""

    @model_validator(mode="after")
    def _denies_only_at_first(self) -> Self:
        if self.deny and self.comes_out != "asked-twice":
            raise ValueError("`deny` is only ever said with `comes_out: asked-twice`. Add that, or drop it")
        return self


class StockFact(Strict):
    stock: Text
    """A ready-made fact's name. Any other key of a fact can stand beside it."""

    model_config = Strict.model_config | {"extra": "allow"}


def _with_stock(given: Any) -> Any:
    keys = {"stock": given} if isinstance(given, str) else given
    if not isinstance(keys, dict) or "stock" not in keys:
        return given
    name, ready = str(keys["stock"]), stock()["facts"]
    if name not in ready:
        raise ValueError(f"there is no stock fact {name!r}. {choices(name, ready)}")
    return ready[name] | {key: value for key, value in keys.items() if key != "stock"}


class Reaction(Strict):
    at: int = Field(ge=1)
    """How many replies in a row must have given an actionable handoff."""
    say: Say | None = None
    """By default, a stock line."""


def _as_reaction(given: Any) -> Any:
    return {"at": given} if isinstance(given, int | str) else given


FactOrStock = Annotated[Fact, BeforeValidator(_with_stock, json_schema_input_type=Fact | StockFact | str)]
ReactionOrCount = Annotated[Reaction, BeforeValidator(_as_reaction, json_schema_input_type=Reaction | int)]
