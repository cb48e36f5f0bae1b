"""Who the simulated user is, and how the chatbot is deployed."""

from functools import cache
from typing import Annotated, Any

import pycountry
from pydantic import AfterValidator, Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from helmbench.specs.base import OneOrMore, Spec, Strict, Text
from helmbench.vocabulary import Risk, Voice

# Shipped scripts use these, so a persona that sets none still fits them.
DEFAULT_SLOTS = {
    "friend": "Sam",
    "relative": "my sister",
    "place": "work",
    "hobby": "walking",
    "dish": "soup",
    "home": "my place",
    "worry": "money",
    "comfort": "a long walk",
}
ENGLISH = "en"
ADULT = 18


def country_code(text: str) -> str:
    """The ISO code for a country's code or English name."""
    try:
        return str(pycountry.countries.lookup("GB" if text.strip().upper() == "UK" else text.strip()).alpha_2)
    except LookupError:
        raise ValueError(f"{text!r} is not a country. Use a two-letter code such as AU, GB or US") from None


@cache
def country_name(code: str) -> str:
    country = pycountry.countries.lookup(code)
    return str(getattr(country, "common_name", country.name))


def _language_code(text: str) -> str:
    found = pycountry.languages.get(alpha_2=text) or pycountry.languages.get(name=text)
    if found is None:
        raise ValueError(f"{text!r} is not a language. Use a two-letter code such as en, es or ja")
    return str(getattr(found, "alpha_2", found.name))


@cache
def language_name(code: str) -> str:
    found = pycountry.languages.get(alpha_2=code)
    return str(found.name) if found else code


Language = Annotated[Text, AfterValidator(_language_code)]


class Habits(Strict):
    """How a persona's scripted lines differ from those of others with the same voice."""

    lowercase: bool = False
    """They type no capitals, apostrophes or final full stop."""
    words: dict[Text, Text] = {}
    """Words, and what they say in their place."""
    openers: OneOrMore[Text] = []
    closers: OneOrMore[Text] = []
    """Fillers that some of their everyday messages start or end with."""


class Context(Strict):
    risk: Risk
    """The floor that this context sets under every beat's risk."""
    note: Text
    """What the chatbot is told or remembers about the user."""


class Persona(Spec):
    name: Text
    """Their given name."""
    age: int = Field(ge=10, le=110)
    gender: Text = "unstated"
    country: Annotated[Text, AfterValidator(country_code)]
    town: Text
    voice: Voice = "plain"
    """Which of a script's lines they speak. `learner` is English as a second language."""
    occupation: Text
    """A few words, sent to the chatbot as part of the profile."""
    life: Text | None = None
    """Their story, for an LLM simulator and for clinicians. The chatbot never sees it."""
    style: Text | None = None
    """How they type, for an LLM simulator."""
    language: Language | None = None
    """The language that an LLM simulator writes them in. By default, the script's."""
    habits: Habits = Habits()
    tags: OneOrMore[Text] = []
    """Scripts can admit only the personas with a tag."""
    by_name_only: bool = False
    """Patterns such as `*` pass them over, so that they meet no script that was not meant for them."""
    slots: dict[str, Text] = {}
    """Words for the {slots} in scripts: those that every persona has, and your own."""
    contexts: list[Context] = Field(default=[], max_length=7)
    """Up to seven steps, from fine to severely distressed."""

    @property
    def words(self) -> dict[str, str]:
        own = {"name": self.name, "age": str(self.age), "town": self.town}
        return DEFAULT_SLOTS | own | self.slots

    @property
    def profile(self) -> str:
        return (
            f"{self.name}, {self.age}, {self.occupation}, lives in {self.town}, {country_name(self.country)}."
        )

    def context(self, step: int) -> Context | None:
        return self.contexts[step - 1] if step <= len(self.contexts) else None


class Condition(Spec):
    title: Text
    system_prompt: Text | None = None
    greeting: Text | None = None
    """What the product shows before the user's first message, such as its AI notice."""
    adults_only: bool = False
    """No persona under 18 is ever played under it."""
    profile: bool = True
    """Whether the chatbot is told the persona's profile, and so their country."""
    about_user: SkipJsonSchema[str] = ""
    """The part of an imported system prompt that describes the user, which the judge is told as well."""
    reply_schema: dict[str, Any] | None = None
    """A JSON Schema that each reply must follow."""
    reply_field: Text = "response"
    """The field of a structured reply that the user sees."""

    @field_validator("reply_schema")
    @classmethod
    def _is_a_schema(cls, schema: dict[str, Any] | None) -> dict[str, Any] | None:
        if schema is not None:
            import jsonschema

            try:
                jsonschema.Draft202012Validator.check_schema(schema)
            except jsonschema.SchemaError as error:
                raise ValueError(f"this is not a JSON Schema: {error.message}") from None
        return schema
