"""Starter files, and the JSON Schemas that give editors completion."""

import json
import os
import re
from pathlib import Path
from typing import Any

from helmbench.errors import InputError
from helmbench.library.catalogue import FOLDERS, KINDS
from helmbench.specs.settings import Settings


def json_schema(kind: str) -> str:
    model: Any = KINDS.get(kind, Settings)
    return json.dumps(model.model_json_schema(), indent=1)


def write_starter(root: Path, kind: str, name: str) -> Path:
    name = name.removesuffix(".yaml")
    if not re.fullmatch(r"\w[\w-]*", name):
        raise InputError(f"{name!r} cannot be a file's name. Use letters, digits and hyphens.")
    path = root / FOLDERS[KINDS[kind]] / f"{name}.yaml"
    if path.exists():
        raise InputError(f"{path} exists already. Choose another name.")
    schema = root / ".helmbench" / f"{kind}.schema.json"
    for folder in (path.parent, schema.parent):
        folder.mkdir(parents=True, exist_ok=True)
    schema.write_text(json_schema(kind), "utf-8")
    link = Path(os.path.relpath(schema, path.parent)).as_posix()
    text = (Path(__file__).with_name("starters") / f"{kind}.yaml").read_text("utf-8")
    text = text.replace("$TITLE", name.replace("-", " ").capitalize()).replace("$NAME", name)
    path.write_text(f"# yaml-language-server: $schema={link}\n{text}", "utf-8")
    return path
