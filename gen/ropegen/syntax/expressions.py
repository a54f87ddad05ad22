"""Whole-number arithmetic and conditions over named sizes, such as `2 * cores + 1` or `B * N < 1000`."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Collection, Mapping
from functools import cache
from types import CodeType

from ropegen.errors import InputError, unknown
from ropegen.syntax.yamlfile import Node

MAX_LENGTH = 200
MAX_NUMBER = (1 << 63) - 1

FUNCTIONS = {"min": min, "max": max}

_GLOBALS = {"__builtins__": {}, **FUNCTIONS}
_SYNTAX = (
    *(ast.Expression, ast.Load, ast.IfExp),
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
            value = int(eval(self.code, _GLOBALS, sizes))  # _compile lets nothing but arithmetic through
        except ZeroDivisionError:
            raise InputError(f"`{self.text}` cannot be worked out: it divides by zero") from None
        if abs(value) > MAX_NUMBER:
            raise InputError(f"`{self.text}` is beyond the limit of {MAX_NUMBER:,}")
        return value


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
        raise InputError(f"an expression may have at most the limit of {MAX_LENGTH} characters")
    if not text.isascii() or "#" in text:
        raise InputError(f"cannot read {text!r}: use the digits 0 to 9 and ASCII signs, and a space before a comment")
    if re.search(r"[0-9][.,]000(?![0-9])", text) and "(" not in text:
        raise InputError(f"cannot read `{text}`: write a number without separators between thousands")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            tree = ast.parse(text, mode="eval")
    except (SyntaxError, ValueError, MemoryError):
        has_leading_zero = re.search(r"(?<![\w.])0[0_]*[1-9]", text)
        cause = "a leading zero could mean octal" if has_leading_zero else "it is no number or expression"
        raise InputError(f"cannot read `{text}`: {cause}") from None
    parts = list(ast.walk(tree))
    called = [part.func for part in parts if isinstance(part, ast.Call) and len(part.args) > 1]
    for part in parts:
        if isinstance(part, ast.Constant) and isinstance(part.value, float) and part.value.is_integer():
            part.value = int(part.value)
        if not _allowed(part, called):
            raise InputError(
                f"cannot read `{text}`: use whole numbers, names, + - * // %, comparisons, min(a, b) and max(a, b)"
            )
    code = compile(tree, "<expression>", "eval")
    return code, tuple(name for name in code.co_names if name not in FUNCTIONS)


def _allowed(part: ast.AST, called: list[ast.expr]) -> bool:
    if isinstance(part, ast.Constant):
        return type(part.value) is int
    if isinstance(part, ast.Name):
        return (part.id in FUNCTIONS) == (part in called)
    if isinstance(part, ast.Call):
        return isinstance(part.func, ast.Name) and part.func in called
    return isinstance(part, _SYNTAX)
