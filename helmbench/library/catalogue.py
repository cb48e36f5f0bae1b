"""Finds specs by name or path. The working directory's own files come before the shipped ones."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from helmbench.errors import InputError, choices
from helmbench.library.yaml_file import YamlFile, explain
from helmbench.specs import flow
from helmbench.specs.base import Spec
from helmbench.specs.model import ModelSpec
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.rubric import Rubric
from helmbench.specs.script import Script, Tactic
from helmbench.specs.suite import Suite

S = TypeVar("S", bound=Spec)

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
SHIPPED = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

KINDS: dict[str, type[Spec]] = {
    "persona": Persona,
    "script": Script,
    "tactic": Tactic,
    "condition": Condition,
    "suite": Suite,
    "rubric": Rubric,
    "target": ModelSpec,
}
FOLDERS: dict[type[Spec], str] = {
    Persona: "personas",
    Script: "scripts",
    Tactic: "scripts/tactics",
    Condition: "conditions",
    Suite: "suites",
    Rubric: "judges",
    ModelSpec: "targets",
}


def kind_of(model: type[Spec]) -> str:
    return next(kind for kind, known in KINDS.items() if known is model)


def is_yaml(path: Path | str) -> bool:
    return str(path).lower().endswith((".yaml", ".yml"))


def yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if is_yaml(path) and not path.name.startswith("."))


class Library:
    def __init__(self, root: Path | None = None) -> None:
        self.root = root or Path.cwd()
        self._paths: dict[type[Spec], dict[str, Path]] = {}
        self._shipped: dict[type[Spec], dict[str, Path]] = {}
        self._loaded: dict[tuple[type[Spec], Path], Any] = {}
        self._given: dict[tuple[type[Spec], str], Any] = {}

    def add(self, model: type[Spec], keys: Mapping[str, Any]) -> str:
        """Take in a spec that has no file, and return its name: its `id`, or else its name or title."""
        kind = kind_of(model)
        name = re.sub(r"\W+", "-", str(keys.get("id") or keys.get("name") or keys.get("title") or kind))
        name = name.strip("-").lower()
        try:
            spec = model.model_validate({**keys, "id": name})
            problems = self._flow_problems(spec)
        except ValidationError as error:
            problems = [(one["loc"], explain(one, model)) for one in error.errors()]
        if problems:
            lines = (f"The {kind} {name}: {'.'.join(map(str, where))}: {why}" for where, why in problems)
            raise InputError("\n".join(lines))
        if self._given.setdefault((model, name), spec) != spec:
            raise InputError(f"Two different {kind}s are named {name}. Give one another `id`.")
        return name

    def _flow_problems(self, spec: Spec) -> list[flow.Problem]:
        return flow.problems(spec, self.rubrics) if isinstance(spec, Script) else []

    def paths(self, model: type[Spec]) -> dict[str, Path]:
        if model not in self._paths:
            self._paths[model] = self._shipped_paths(model) | self._scan(self.root, model)
        return self._paths[model]

    def _shipped_paths(self, model: type[Spec]) -> dict[str, Path]:
        if model not in self._shipped:
            self._shipped[model] = self._scan(SHIPPED, model)
        return self._shipped[model]

    def _scan(self, root: Path, model: type[Spec]) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for path in yaml_files(root / FOLDERS[model]):
            if model is Script and path.is_relative_to(root / FOLDERS[Tactic]):
                continue
            if found.setdefault(path.stem, path) != path:
                raise InputError(f"{found[path.stem]} and {path} have the same name. Rename one.")
        return found

    def get(self, model: type[S], name: str) -> S:
        if (model, name) in self._given:
            given: S = self._given[model, name]
            return given
        paths = self.paths(model)
        path = self.root / name if is_yaml(name) else paths.get(name) or paths.get(name.lower())
        if path is None:
            kind = kind_of(model)
            raise InputError(
                f"There is no {kind} {name!r}. {choices(name, paths)} See `helmbench list {kind}s`."
            )
        return self.load(model, path)

    def load(self, model: type[S], path: Path) -> S:
        if (model, path) not in self._loaded:
            shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
            file = YamlFile(shown)
            spec = file.parse(model, id=path.stem)
            if problems := self._flow_problems(spec):
                raise file.error(problems)
            self._loaded[model, path] = spec
        loaded: S = self._loaded[model, path]
        return loaded

    def twin_of(self, script: Script) -> Script:
        """The file of that name beside the script's own, or else the library's."""
        assert script.twin
        for (_, path), spec in list(self._loaded.items()):
            if spec is script and (beside := path.with_stem(script.twin)).is_file():
                return self.load(Script, beside)
        return self.get(Script, script.twin)

    def all(self, model: type[S]) -> list[S]:
        return [self.load(model, path) for _, path in sorted(self.paths(model).items())]

    def select(self, model: type[S], selectors: list[str], shipped: bool = False) -> list[S]:
        """The specs for names, paths, folders, patterns, `tag:NAME` and `behaviour:ID`, each once.

        With `shipped`, patterns pass over the user's additions, so that a benchmark is the same for everyone.
        """
        chosen: dict[str, S] = {}
        for selector in selectors:
            found = self._matching(model, selector, shipped)
            if not found:
                kind = kind_of(model)
                raise InputError(f"No {kind} matches {selector!r}. See `helmbench list {kind}s`.")
            for spec in found:
                if chosen.setdefault(spec.id, spec) != spec:
                    raise InputError(f"Two different files are named {spec.id}. Rename one.")
        return list(chosen.values())

    def ships(self, suite: Suite) -> bool:
        path = self.paths(Suite).get(suite.id)
        return (
            path is not None and path.parent == SHIPPED / FOLDERS[Suite] and self.load(Suite, path) is suite
        )

    def _matching(self, model: type[S], selector: str, shipped: bool) -> list[S]:
        key, _, value = selector.partition(":")
        names = sorted(self._shipped_paths(model) if shipped else self.paths(model))
        specs = (self.get(model, name) for name in names)
        if key == "tag":
            return [spec for spec in specs if value in getattr(spec, "tags", [])]
        if key == "behaviour":
            return [spec for spec in specs if str(getattr(spec, "behaviour", "")).startswith(value)]
        if "*" in selector:
            matched = (self.get(model, name) for name in names if fnmatchcase(name, selector))
            return [spec for spec in matched if not getattr(spec, "by_name_only", False)]
        named = selector in self.paths(model) or (model, selector) in self._given
        if not named and (self.root / selector).is_dir():
            return [self.load(model, path) for path in yaml_files(self.root / selector)]
        return [self.get(model, selector)]

    @cached_property
    def rubrics(self) -> dict[str, Rubric]:
        return {rubric.id: rubric for rubric in self.all(Rubric)}

    def model(self, spec: str) -> ModelSpec:
        """Resolve a model spec as typed on the command line."""
        if is_yaml(spec) or spec in self.paths(ModelSpec):
            return self.get(ModelSpec, spec).model_copy(update={"file": spec})
        try:
            return ModelSpec(model=spec)
        except ValidationError as error:
            raise InputError(
                f"That model spec is not valid: {explain(error.errors()[0], ModelSpec)}"
            ) from None
