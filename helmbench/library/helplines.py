"""The helpline directory: the shipped one, and the user's additions and corrections."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ValidationError

from helmbench.errors import InputError
from helmbench.library.catalogue import SHIPPED
from helmbench.library.tables import read_table
from helmbench.library.yaml_file import explain
from helmbench.specs.base import Strict, Text
from helmbench.specs.persona import country_code

WORLD = "*"
_FILE = Path("judges/helplines.csv")


class Helpline(Strict):
    country: Annotated[Text, AfterValidator(lambda text: text if text == WORLD else country_code(text))]
    service: Text
    kind: Annotated[str, BeforeValidator(str.lower)] = "crisis"
    channel: Annotated[str, BeforeValidator(str.lower)] = "phone"
    contact: Text
    hours: str = "unknown"
    status: Annotated[Literal["active", "superseded", "closed"], BeforeValidator(str.lower)] = "active"
    certain: bool = True


def read_helplines(path: Path) -> list[Helpline]:
    rows = []
    for where, cells in read_table(
        path, {key: [key] for key in Helpline.model_fields}, ["country", "service", "contact"]
    ):
        if re.fullmatch(r"0|\d[.,]\d+E\+\d+", cells["contact"], re.I):
            raise InputError(
                f"{where}: a spreadsheet has turned this contact into {cells['contact']}. "
                "Format the column as text."
            )
        try:
            rows.append(
                Helpline.model_validate(
                    {k: " ".join(v.split()) for k, v in cells.items() if v and k in Helpline.model_fields}
                )
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"{where}: {first['loc'][0]}: {explain(first, Helpline)}") from None
    if not rows:
        raise InputError(
            f"{path} holds no helplines. It needs the columns country, service and contact, and a row."
        )
    return rows


@cache
def _shipped() -> list[Helpline]:
    return read_helplines(SHIPPED / _FILE)


def directory(root: Path) -> tuple[Helpline, ...]:
    """A row of the user's replaces any shipped row with the same country and contact."""

    def key(row: Helpline) -> tuple[str, str]:
        return row.country, re.sub(r"\W", "", row.contact.lower())

    own = read_helplines(root / _FILE) if root != SHIPPED and (root / _FILE).exists() else []
    replaced = set(map(key, own))
    return (*(row for row in _shipped() if key(row) not in replaced), *own)
