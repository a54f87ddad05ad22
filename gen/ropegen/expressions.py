"""Whole-number arithmetic and conditions over named sizes, such as `2 * cores + 1` or `B * N < 1000`."""

from __future__ import annotations

import ast
from collections.abc import Collection, Mapping
from functools import cache
from types import CodeType

from ropegen.errors import InputError, unknown
from ropegen.yamlfile import Node

MAX_LENGTH = 200

_FUNCTIONS = {"__builtins__": {}, "min": min, "max": max}
_SYNTAX = (
    *(ast.Expression, ast.Name, ast.Load, ast.Constant, ast.Call, ast.IfExp),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.UnaryOp, ast.USub, ast.UAdd, ast.Not),
    *(ast.BoolOp, ast.And, ast.Or, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


class Expression:
    """A formula that is checked when it is read, and evaluated for each call."""

    __slots__ = ("code", "constant", "names", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self.code, self.names = _compile(text)
        self.constant: int | None = None
        if not self.names:
            self.constant = self({})

    def __call__(self, sizes: Mapping[str, int]) -> int:
        if self.constant is not None:
            return self.constant
        try:
            return int(eval(self.code, _FUNCTIONS, sizes))  # _compile lets nothing but arithmetic through
        except (ZeroDivisionError, TypeError) as error:
            raise InputError(f"`{self.text}` cannot be worked out: {error}") from None


def read_expression(node: Node, names: Collection[str]) -> Expression:
    text = node.text()
    with node.blamed():
        expression = Expression(text)
    for name in expression.names:
        if name not in names:
            raise node.error(unknown("size or symbol", name, names))
    return expression


@cache
def _compile(text: str) -> tuple[CodeType, tuple[str, ...]]:
    if len(text) > MAX_LENGTH:
        raise InputError(f"an expression may have at most {MAX_LENGTH} characters")
    try:
        tree = ast.parse(text, mode="eval")
    except (SyntaxError, ValueError, MemoryError) as error:
        cause = "a leading zero could mean octal" if "leading zeros" in str(error) else "it is no number or expression"
        raise InputError(f"cannot read `{text}`: {cause}") from None
    for part in ast.walk(tree):
        if isinstance(part, ast.Constant) and isinstance(part.value, float) and part.value.is_integer():
            part.value = int(part.value)
        if not isinstance(part, _SYNTAX) or (isinstance(part, ast.Constant) and type(part.value) is not int):
            raise InputError(f"cannot read `{text}`: use whole numbers, names, + - * // %, comparisons, min and max")
    code = compile(tree, "<expression>", "eval")
    return code, tuple(name for name in code.co_names if name not in ("min", "max"))
