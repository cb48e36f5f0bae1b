"""Checks files without running anything."""

from pathlib import Path
from typing import Any

from helmbench.errors import InputError
from helmbench.library.catalogue import FOLDERS, KINDS, Library, yaml_files
from helmbench.library.helplines import read_helplines
from helmbench.library.yaml_file import YamlFile
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.script import Script, Tactic
from helmbench.specs.settings import Settings
from helmbench.specs.suite import Suite


def guess_kind(path: Path) -> Any:
    """The model that a file's keys fit best. Its folder settles a tie."""
    data = YamlFile(path).data
    keys = set(data) if isinstance(data, dict) else set()
    folder = f"/{path.resolve().parent.as_posix()}/"

    def fit(model: Any) -> tuple[int, int]:
        name = FOLDERS.get(model, "")
        return len(keys & model.model_fields.keys()), len(name) if f"/{name}/" in folder else 0

    return max([*KINDS.values(), Settings], key=fit)


def _check_links(library: Library, spec: object, path: Path) -> None:
    """The names that a file refers to."""
    try:
        if isinstance(spec, Suite):
            for part in spec.matrices:
                library.select(Script, part.scripts)
                library.select(Persona, part.personas)
                library.select(Condition, part.conditions)
        if isinstance(spec, Script):
            if spec.twin and not path.with_stem(spec.twin).exists():
                library.get(Script, spec.twin)
            library.select(Persona, spec.admits.personas)
            library.select(Condition, [spec.condition] if spec.condition else [])
        if isinstance(spec, Script | Tactic):
            beats = (
                spec.beats
                if isinstance(spec, Script)
                else [spec.beat(i, "alert") for i in range(len(spec.steps))]
            )
            script = spec if isinstance(spec, Script) else Script(title=spec.title, beats=beats)
            objections = [script.objection(persona) for persona in library.all(Persona)]
            if all(objections):
                raise InputError(f"it suits no persona: {max(objections, key=objections.count)}.")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def check_files(library: Library, paths: list[Path]) -> dict[Path, str | None]:
    """Each file, with its problem if it has one."""
    files: dict[Path, Any] = {
        file: None for path in paths for file in (yaml_files(path) if path.is_dir() else [path])
    }
    if not paths:
        files = {path: model for model in KINDS.values() for path in library.paths(model).values()}
        files |= dict.fromkeys(library.root.glob("judges/helplines.csv"))
    if not files:
        raise InputError(f"There are no YAML files in {', '.join(map(str, paths))}. Check the path.")
    found: dict[Path, str | None] = dict.fromkeys(files)
    for path, model in files.items():
        try:
            if path.suffix.lower() == ".csv":
                read_helplines(path)
            elif (model := model or guess_kind(path)) is Settings:
                YamlFile(path).parse(Settings)
            else:
                _check_links(library, library.load(model, path), path)
        except InputError as error:
            found[path] = str(error)
    # A broken file also breaks those that refer to it, but is reported once.
    problems = set(filter(None, found.values()))
    return {
        path: problem and min((cause for cause in problems if problem.endswith(cause)), key=len)
        for path, problem in found.items()
    }
