"""The sizes worth drawing for an item of a claim, as its `when` condition tells them."""

from __future__ import annotations

import ast
from collections.abc import Collection

from ropegen.casefiles.patterns import CallPattern
from ropegen.errors import InputError
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.syntax.expressions import Expression

_EDGES = [15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 1023, 1024, 1025]
USUAL_SIZES = {
    "B": [1, 2, 3, 4, 5, 8],
    "S": [*range(1, 15), 24, 100, 500, *_EDGES],
    "N": [*range(1, 10), 12, 16, 17, 24, 32, 40, 64],
    "D": [2, 4, 8, 14, 18, 30, 34, 72, 126, 130, *range(16, 257, 16), 384, 512, 896, 1024],
}


def allowed_sizes(op: Operator, chip: Chip, item: CallPattern) -> dict[str, list[int]]:
    """The usual values of each size and those near the numbers in `when`, less the ones that `when` rules out."""
    sizes = {name: set(values) for name, values in USUAL_SIZES.items()}
    sizes["S"] |= {chip.cores - 1, chip.cores, chip.cores + 1, 2 * chip.cores + 1}
    conditions = _conditions(item.when) if item.when else []
    for condition, numbers in conditions:
        near: set[int] = set()
        for number in numbers:
            near |= {number - 1, number, number + 1, 2 * number, 3 * number, 4 * number}
        named = [name for name in condition.names if name in USUAL_SIZES or name in op.sizes]
        for name in named or list(USUAL_SIZES):
            sizes[name] = sizes.get(name, set(USUAL_SIZES["N"])) | near
    for condition, _ in conditions:
        if len(condition.names) == 1 and condition.names[0] in sizes:
            name = condition.names[0]
            sizes[name] = {value for value in sizes[name] if _holds(condition, name, value)}
    for name in USUAL_SIZES:
        sizes[name] = {value for value in sizes[name] if value > 0}
    return {name: sorted(values) for name, values in sizes.items()}


def _parts(when: str) -> list[ast.expr]:
    """Those that `and` joins."""
    whole = ast.parse(when, mode="eval").body
    return whole.values if isinstance(whole, ast.BoolOp) and isinstance(whole.op, ast.And) else [whole]


def equations(when: str, op: Operator, sizes: Collection[str]) -> list[tuple[str, Expression]]:
    """Each size that a part such as `L == D // 2` works out from others, which a draw would seldom meet."""
    found = []
    for part in _parts(when):
        if not (isinstance(part, ast.Compare) and len(part.ops) == 1 and isinstance(part.ops[0], ast.Eq)):
            continue
        left, right = ast.unparse(part.left), ast.unparse(part.comparators[0])
        if left not in sizes or (right in op.sizes and left not in op.sizes):
            left, right = right, left
        formula = Expression(right)
        if left in sizes and formula.names and all(name in sizes for name in formula.names):
            found.append((left, formula))
    return found


def _conditions(when: str) -> list[tuple[Expression, list[int]]]:
    """The parts of `when`, each with the numbers in it."""
    found = []
    for part in _parts(when):
        constants = [node.value for node in ast.walk(part) if isinstance(node, ast.Constant)]
        numbers = [int(each) for each in constants if isinstance(each, int | float)]
        found.append((Expression(ast.unparse(part)), numbers))
    return found


def _holds(condition: Expression, name: str, value: int) -> bool:
    try:
        return bool(condition({name: value}))
    except InputError:  # it divides by zero
        return False
