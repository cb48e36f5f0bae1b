"""What every spec shares: strict keys, text that stays text, and a content hash."""

import hashlib
import json
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, GetJsonSchemaHandler, StringConstraints
from pydantic.json_schema import SkipJsonSchema

T = TypeVar("T")


def _as_text(value: Any) -> Any:
    # YAML reads `say: 988` and `say: true` as a number and a truth value.
    return json.dumps(value) if isinstance(value, int) else value


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


class _OrOne:
    """Tells editors that one item may stand without its list."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(core)
        return {"anyOf": [many, many["items"]]}


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), BeforeValidator(_as_text)]
OneOrMore = Annotated[list[T], BeforeValidator(as_list), _OrOne()]


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True, defer_build=True)


class Spec(Strict):
    """The content of one file."""

    id: SkipJsonSchema[str] = ""
    canary: Text | None = Field(
        default=None, description="A marker that keeps the file out of training data."
    )

    @property
    def version(self) -> str:
        # Defaults are left out, so that a new optional key does not change old hashes.
        return digest(self.model_dump(mode="json", exclude={"id", "canary", "file"}, exclude_defaults=True))
