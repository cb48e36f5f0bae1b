"""Rules of the code's layout that no linter holds."""

import ast

import pytest
from conftest import ROOT

SOURCES = sorted((ROOT / "helmbench").rglob("*.py"))
SCREEN = 50


def test_a_packages_init_file_defines_nothing():
    inits = [path for path in SOURCES if path.name == "__init__.py"]
    defined = [
        (path.parent.name, node.name)
        for path in inits
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
    ]
    assert defined == [("helmbench", "__getattr__")]


@pytest.mark.parametrize("path", [p for p in SOURCES if p.parent.name == "cli"], ids=lambda path: path.name)
def test_no_command_is_longer_than_a_screen(path):
    functions = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.FunctionDef)]
    assert [node.name for node in functions if node.end_lineno - node.lineno >= SCREEN] == []
