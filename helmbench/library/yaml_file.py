"""Turns a YAML file into a spec, or into an error that gives the file, line and field."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from helmbench.errors import InputError, choices
from helmbench.library.files import read_text
from helmbench.specs.settings import Settings

M = TypeVar("M", bound=BaseModel)
Location = Sequence[str | int]

MAX_DEPTH = 40
MAX_NODES = 200_000
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}


class YamlFile:
    """Scalars follow YAML 1.2, so `country: NO`, `say: yes` and `000` stay text."""

    def __init__(self, path: Path, text: str | None = None) -> None:
        self.path = path
        text = read_text(path) if text is None else text
        self._lines = text.split("\n")
        self._nodes = 0
        try:
            self._check_depth(text)
            self._root = yaml.compose(text, Loader=_Loader)
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None
        self.data = self._build(self._root, 0) if self._root else None

    def parse(self, model: type[M], **fixed: Any) -> M:
        if not isinstance(self.data, dict):
            found = "is empty" if self.data is None else "does not hold `key: value` lines"
            raise InputError(f"{self.path} {found}. `helmbench new` writes a starter file.")
        try:
            return model.model_validate(self.data | fixed)
        except ValidationError as error:
            raise self.error((e["loc"], explain(e, model)) for e in error.errors()) from None

    def error(self, problems: Iterable[tuple[Location, str]]) -> InputError:
        lines = []
        for location, message in problems:
            line, field = self._locate(location)
            lines.append(f"{self.path}:{line}: {field + ': ' if field else ''}{message}")
        return InputError("\n".join(list(dict.fromkeys(lines))[:10]))

    def _locate(self, location: Location) -> tuple[int, str]:
        node, line, field = self._root, 1, ""
        for key in location:
            if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line, field = node.start_mark.line + 1, f"{field}[{key}]"
            elif isinstance(node, yaml.MappingNode) and isinstance(key, str) and key != "[key]":
                field = f"{field}.{key}".lstrip(".")
                name, node = next((pair for pair in node.value if pair[0].value == key), (None, None))
                line = name.start_mark.line + 1 if name else line
        return line, field

    def _fault(self, mark: Any, message: str) -> InputError:
        return InputError(f"{self.path}:{mark.line + 1}: {message}")

    def _check_depth(self, text: str) -> None:
        # The composer recurses in C, so depth is checked on the flat events first.
        depth = 0
        for event in yaml.parse(text, Loader=_Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._fault(
                    event.start_mark, f"nested deeper than the limit of {MAX_DEPTH}. Flatten it."
                )

    def _syntax_error(self, error: yaml.YAMLError) -> InputError:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            return InputError(f"{self.path}: it holds a control character, which YAML forbids. Remove it.")
        line = self._lines[min(mark.line, len(self._lines) - 1)]
        if re.match(r" *\t", line):
            fix = "Indent with spaces, not tabs."
        elif any("\u00a0" in near for near in self._lines[max(mark.line - 1, 0) : mark.line + 1]):
            fix = "Use plain spaces, not non-breaking ones."
        elif line.startswith("```"):
            fix = "Remove the ``` lines around it."
        elif re.search("[“”‘]", line):
            fix = 'Use straight quotes (") around text, not curly ones.'
        elif "another document" in str(error):
            fix = "Keep one document in a file."
        else:
            fix = (
                'Check the indentation, and put "quotes" around text that holds ": " or starts with a symbol.'
            )
        return self._fault(mark, f"not valid YAML ({getattr(error, 'problem', error)}). {fix}")

    def _build(self, node: yaml.Node, depth: int) -> Any:
        self._nodes += 1
        if self._nodes > MAX_NODES or depth > MAX_DEPTH:
            raise self._fault(node.start_mark, f"it expands past {MAX_NODES:,} values. Use fewer aliases.")
        if node.tag.startswith(("!", "tag:yaml.org,2002:python")):
            raise self._fault(
                node.start_mark, f'tags such as {node.tag} are not read. Put "quotes" around text.'
            )
        if isinstance(node, yaml.SequenceNode):
            return [self._build(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.ScalarNode):
            return self._scalar(node)
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._fault(key.start_mark, 'put "quotes" around text that starts with { or [.')
            if key.value in own:
                raise self._fault(key.start_mark, f"the key {key.value!r} appears twice. Keep one.")
            built = self._build(value, depth + 1)
            if key.value == "<<" and isinstance(built, dict):
                merged |= built
            else:
                own[key.value] = built
        return merged | own

    def _scalar(self, node: yaml.ScalarNode) -> Any:
        text: str = node.value
        if node.style:
            return text
        end = node.end_mark
        if text and end.line < len(self._lines) and re.match(r" #\w", self._lines[end.line][end.column :]):
            raise self._fault(
                end, 'text after " #" would be lost. Put "quotes" around it, or a space after #.'
            )
        if text.lower() in _WORDS:
            return _WORDS[text.lower()]
        if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
            return int(text)
        if re.fullmatch(r"-?([0-9]*\.[0-9]+|[0-9.]+e-?[0-9]+)", text) and text.count(".") < 2:
            return float(text)
        # A word processor turns the quotes around a value into curly ones.
        curly = re.fullmatch(r"“([^“”]*)”|‘([^‘]*)’", text)
        return curly[1] or curly[2] or "" if curly else text


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    """The valid keys of the model that sits at a location."""

    def inner(annotation: Any) -> type[BaseModel] | None:
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            return annotation
        return next(filter(None, map(inner, get_args(annotation))), None)

    for key in location:
        if isinstance(key, str) and key in model.model_fields:
            model = inner(model.model_fields[key].annotation) or model
    return [key for key in model.model_fields if key not in ("id", "file", "origin", "rubrics", "about_user")]


def explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, given = error["type"], error["input"]
    if kind == "extra_forbidden":
        keys = _keys_at(model, error["loc"][:-1])
        hint = choices(str(error["loc"][-1]), keys, most=30)
        return f"unknown key. {hint}" + (f" Valid keys: {', '.join(keys)}." if hint.endswith("?") else "")
    if kind == "missing":
        return "this key is required. Add it."
    if kind == "value_error":
        return error["msg"].removeprefix("Value error, ").rstrip(".") + (
            "" if error["msg"].endswith("?") else "."
        )
    if given is None:
        return "it has no value. Give it one, or remove the key."
    if kind == "string_type":
        return 'this should be text. Put "quotes" around it.'
    if kind == "literal_error":
        return f"{given!r} is not valid. Choose from: {error['ctx']['expected']}."
    if kind in ("model_type", "dict_type"):
        return "this should hold `key: value` lines."
    return f"{error['msg']}, not {given!r:.60}."


def parse_settings(given: dict[str, Any], prefix: str) -> Settings:
    """Settings from options or arguments. An error names the one at fault, with `prefix` before it."""
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0]).replace("_", "-" if prefix else "_")
        name = key if key == "repeats" else key.removesuffix("s")
        raise InputError(f"{prefix}{name}: {explain(first, Settings)}") from None
