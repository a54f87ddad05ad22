"""Faults name tensors by what they are for, so that each applies to any operator that has such a tensor."""

from __future__ import annotations

from functools import cache

from ropegen.model.operator import Operator

FIRST, SECOND, COS, SIN, INDEX, MATRIX = "FIRST", "SECOND", "COS", "SIN", "INDEX", "MATRIX"
OUT, SECOND_OUT, LAST_WRITTEN = "OUT", "SECOND_OUT", "LAST_WRITTEN"

# The roles that it may have, and its number among the operands with those roles.
_MEANINGS = {
    FIRST: (("value",), 0),
    SECOND: (("value",), 1),
    COS: (("cos", "cos_sin"), 0),
    SIN: (("sin",), 0),
    INDEX: (("index",), 0),
    MATRIX: (("matrix",), 0),
    OUT: (("out",), 0),
    SECOND_OUT: (("out",), 1),
}


def is_placeholder(word: str) -> bool:
    return word in _MEANINGS or word == LAST_WRITTEN


@cache
def operand_name(op: Operator, placeholder: str) -> str:
    """It is empty if the operator has no such tensor."""
    if placeholder == LAST_WRITTEN:
        return [name for name, operand in op.operands.items() if operand.written][-1]
    roles, number = _MEANINGS[placeholder]
    names = [name for name, operand in op.operands.items() if operand.role in roles]
    return names[number] if number < len(names) else ""
