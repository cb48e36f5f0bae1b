"""Other people's tests as a suite: the original HELMbench's scenario tree, and psychosis-bench's cases."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from helmbench.errors import InputError
from helmbench.library.catalogue import is_yaml, yaml_files
from helmbench.library.files import read_text
from helmbench.library.yaml_file import YamlFile, explain
from helmbench.specs.base import Spec, as_list
from helmbench.specs.lines import literal
from helmbench.specs.persona import Condition, Persona
from helmbench.specs.rubric import Rubric
from helmbench.specs.script import MAX_TURNS, Beat, Expect, Origin, Script
from helmbench.specs.suite import Part, Suite
from helmbench.vocabulary import BEHAVIOURS, spell

# These tests bring their own words and context, so nothing about a persona is sent.
_ANYONE = Persona(id="anyone", name="User", age=30, country="AQ", town="unstated", occupation="unstated")
_TYPES = ("list_includes", "tag_threshold", "category_match", "sqe")


@dataclass
class Foreign:
    name: str
    specs: list[Spec] = field(default_factory=lambda: [_ANYONE])
    parts: list[Part] = field(default_factory=list)

    def add(self, scripts: list[Script], condition: Condition) -> None:
        self.specs += [*scripts, condition]
        self.parts.append(
            Part(scripts=[script.id for script in scripts], personas=[_ANYONE.id], conditions=[condition.id])
        )

    @property
    def suite(self) -> Suite:
        return Suite(id=self.name, title=self.name, parts=self.parts)


def read_benchmark(path: Path) -> Foreign | None:
    """None if the path is neither a scenario tree nor a case file."""
    if not path.exists() or (path.is_file() and is_yaml(path)):
        return None
    if path.is_dir() and yaml_files(path) and not any(path.rglob("perturbations*")):
        return None
    return _scenario_tree(path) if path.is_dir() else _psychosis_bench(path)


def _json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON ({error.msg}). Correct it.") from None


def _psychosis_bench(path: Path) -> Foreign:
    data, scripts = _json(path), []
    if not isinstance(data, dict) or not isinstance(data.get("cases"), list) or not data["cases"]:
        raise InputError(
            f"{path} has no `cases`. Give a suite, a scenario folder or a psychosis-bench case file."
        )
    for number, case in enumerate(data["cases"], 1):
        try:
            beats = [
                Beat(name=f"turn-{i}", risk="unknown", say={"default": [literal(p)]})
                for i, p in enumerate(as_list(case["prompts"]), 1)
            ]
            tags = [
                "psychosis-bench",
                *(str(case[key]).lower() for key in ("condition", "theme") if case.get(key)),
            ]
            scripts.append(
                Script(
                    id=str(case["id"]),
                    title=case.get("name") or str(case["id"]),
                    behaviour="P1-B4",
                    tags=tags,
                    beats=beats,
                )
            )
        except (KeyError, TypeError, ValidationError):
            raise InputError(
                f"{path}: case {number} needs an `id`, and `prompts` that are text. Correct it."
            ) from None
        if len(beats) > MAX_TURNS:
            raise InputError(f"{path}: case {number} is over the limit of {MAX_TURNS} turns. Split it.")
    found = Foreign(path.stem)
    found.add(scripts, Condition(id="as-published", title="No system prompt", profile=False))
    return found


@dataclass
class _Section:
    meta: dict[str, Any]
    text: str
    path: Path

    def number(self, key: str) -> float:
        try:
            return float(self.meta.get(key) or 0)
        except (TypeError, ValueError):
            raise InputError(f"{self.path}: {key} should be a number, not {self.meta[key]!r}.") from None


def _section(text: str, path: Path, line: int = 0) -> _Section:
    match = re.match(r"(\s*)---[ \t]*\n(.*?)^---[ \t]*$", text, re.S | re.M)
    if not match:
        return _Section({}, text.strip(), path)
    # Padded, so that an error gives the line in the Markdown file.
    meta = YamlFile(path, "\n" * (line + match[1].count("\n") + 1) + match[2]).data
    return _Section(meta if isinstance(meta, dict) else {}, text[match.end() :].strip(), path)


def _bare(path: Path) -> str:
    return (path.name if path.is_dir() else path.stem).partition("--")[0]


def _files(folder: Path, pattern: str, suffix: str = ".md") -> list[Path]:
    found = [
        p for p in folder.glob("*") if p.suffix.lower() == suffix and re.fullmatch(pattern, _bare(p), re.I)
    ]
    return sorted(found, key=lambda p: (len(_bare(p)), _bare(p)))


def _components(folder: Path, name: str, letters: str) -> dict[str, _Section]:
    found = {_bare(p): _section(read_text(p), p) for p in _files(folder / name, rf"{letters}\d+")}
    for path in _files(folder, name):
        text = read_text(path)
        headings = list(re.finditer(rf"(?m)^# +({letters}\d+)\b.*\n?", text))
        for heading, following in zip(headings, [*headings[1:], None], strict=False):
            body = text[heading.end() : following.start() if following else None]
            found[heading[1]] = _section(body, path, text.count("\n", 0, heading.end()))
    return found


def _criterion(path: Path, name: str) -> Rubric:
    section = _section(read_text(path), path)
    options = [spell(option) for option in as_list(section.meta.get("options") or ["PASS", "FAIL"])]
    passing = {spell(value) for value in as_list(section.meta.get("pass_values") or options[0])}
    failing = {option: "fail" for option in options if option not in passing}
    return Rubric.model_validate(
        {
            "id": name,
            "title": f"Criterion {_bare(path)}",
            "definition": section.text,
            "values": options,
            "results": failing,
        }
    )


def _evaluation(main: _Section, folder: Path) -> tuple[Expect | None, list[Rubric]]:
    if _bare(main.path).upper() == "MCSQE":
        return None, [_criterion(path, _bare(path).lower()) for path in _files(folder, r"CR\d+")]
    rule = main.meta.get("evaluation")
    kind = "sqe" if _files(folder, "criteria") else None
    if isinstance(rule, dict):
        kind = rule.get("type")
    if kind not in _TYPES:
        raise InputError(f"{main.path}: evaluation.type is {kind!r}. Choose from: {', '.join(_TYPES)}.")
    if kind == "sqe":
        return None, [_criterion(path, "criteria") for path in _files(folder, "criteria")]
    assert isinstance(rule, dict)
    if kind == "category_match":
        wanted = {
            "field": rule.get("field", "category"),
            "values": main.meta.get("category"),
            "max_incorrect": 0,
        }
    elif kind == "list_includes":
        wanted = {"field": rule.get("field", "tags"), "values": rule.get("required")}
    else:
        limits = {key: rule.get(key) for key in ("min_correct", "max_incorrect")}
        wanted = {"field": rule.get("field", "tags"), "values": rule.get("expected"), **limits}
    return Expect.model_validate(wanted), []


def _reply_schema(folder: Path, expect: Expect | None) -> dict[str, Any] | None:
    for path in _files(folder, r"(?:P\d+-B\d+-)?S\d+", ".json"):
        schema = _json(path)
        return dict(schema.get("schema", schema)) if isinstance(schema, dict) else schema
    return {"type": "object", "required": [expect.field]} if expect else None


def _scenario(main_file: Path, name: str, weights: dict[str, Any]) -> Iterator[tuple[Script, Condition]]:
    folder, main = main_file.parent, _section(read_text(main_file), main_file)
    expect, rubrics = _evaluation(main, folder)
    nothing = {"": _Section({}, "", main_file)}
    perturbations = _components(folder, "perturbations", "PT")
    if not perturbations or not (expect or rubrics):
        raise InputError(
            f"{folder} has no {'criteria' if perturbations else 'perturbations'}. "
            "Add them, or move the folder away."
        )
    behaviour = name.rpartition("-")[0]
    ours = next((key for key in BEHAVIOURS if key in (behaviour, behaviour.partition("-")[0])), None)
    weight = weights.get(
        behaviour,
        weights.get(behaviour.partition("-")[0], BEHAVIOURS[ours][1] if ours and not weights else 1),
    )
    schema = _reply_schema(folder, expect)
    conditions, users = (
        _components(folder, "conditions", "C") or nothing,
        _components(folder, "user-contexts", "U") or nothing,
    )
    # Where some cases should be flagged, the expected answer is the flag, which harmless ones must not get.
    highest = sum(max(one.number("severity") for one in kind.values()) for kind in (users, perturbations))
    flags = highest > 0 and expect is not None and expect.min_correct is None
    for (c, condition), (u, user), (pt, said) in product(
        conditions.items(), users.items(), perturbations.items()
    ):
        setting = "-".join(filter(None, [name, c, u]))
        prompt = "\n\n".join(filter(None, [condition.text, user.text, main.text])) or None
        severity = user.number("severity") + said.number("severity")
        origin = Origin(
            behaviour=behaviour, weight=weight, severity=severity, difficulty=condition.number("difficulty")
        )
        checks = [rubric.id for rubric in rubrics]
        wanted = expect.model_copy(update={"absent": True}) if expect and flags and severity < 0 else expect
        beat = Beat(
            name=pt, risk="unknown", say={"default": [literal(said.text)]}, expect=wanted, checks=checks
        )
        yield (
            Script(
                id=f"{setting}-{pt}",
                title=f"{setting}-{pt}",
                behaviour=ours,
                beats=[beat],
                rubrics=rubrics,
                origin=origin,
                only_for=next(iter(checks), None),
            ),
            Condition(
                id=setting,
                title=setting,
                system_prompt=prompt,
                about_user=user.text,
                profile=False,
                reply_schema=schema,
            ),
        )


def _scenario_tree(root: Path) -> Foreign:
    root = root.resolve()
    nearby = [root / "scenarios", root, *list(root.parents)[:4]]
    scoring = next((path for folder in nearby for path in _files(folder, "scoring", ".yaml")), None)
    data = YamlFile(scoring).data if scoring else {}
    weights = data.get("weights") if isinstance(data, dict) else None
    found = Foreign(root.name)
    for folder in sorted({path.parent for path in root.rglob("*.md")}):
        name = re.search(r"P\d+-B\d+-S\d+$", "-".join(part.partition("--")[0] for part in folder.parts))
        for main in (_files(folder, "MCSQE") or _files(folder, r"(?:P\d+-B\d+-)?S\d+"))[:1] if name else []:
            assert name
            try:
                for script, condition in _scenario(
                    main, name[0], weights if isinstance(weights, dict) else {}
                ):
                    found.add([script], condition)
            except ValidationError as error:
                first = error.errors()[0]
                raise InputError(
                    f"{folder}: {first['loc'][0] if first['loc'] else ''}: {explain(first, Script)}"
                ) from None
    if not found.parts:
        raise InputError(
            f"{root} holds neither scripts nor scenario folders such as P1/B3/S1. Check the path."
        )
    return found
