"""A version for code that gives answers. Comments, docstrings, imports, types and layout do not count."""

import ast
from collections.abc import Iterable
from pathlib import Path

from helmbench.specs.base import digest

_IGNORED_FIELDS = {"annotation", "returns", "type_comment", "type_params", "kind", "ctx"}


def _says_nothing(node: object) -> bool:
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return isinstance(node, ast.Import | ast.ImportFrom)


def _outline(node: object) -> object:
    """Like `ast.dump`, whose own output differs between Python versions."""
    if isinstance(node, list):
        return [_outline(item) for item in node if not _says_nothing(item)]
    if isinstance(node, ast.JoinedStr):
        # Python 3.12 leaves empty pieces in some f-strings.
        return _outline([part for part in node.values if getattr(part, "value", None) != ""])
    if isinstance(node, ast.AST):
        parts = [_outline(value) for name, value in ast.iter_fields(node) if name not in _IGNORED_FIELDS]
        return [type(node).__name__, parts]
    return ascii(node)


def code_version(files: Iterable[Path]) -> str:
    return digest([_outline(ast.parse(path.read_bytes())) for path in files])
