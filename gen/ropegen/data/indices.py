"""The values of a tensor of row numbers. One outside its table has no defined result, so none is ever made."""

from __future__ import annotations

import numpy as np

from ropegen.data.draw import Draw
from ropegen.data.userfiles import stored_values
from ropegen.errors import InputError
from ropegen.model.case import Data
from ropegen.model.dtype import Array
from ropegen.model.operator import Call

INDEX_RECIPES = ("uniform", "constant", "index")

_ONE_IN = 16  # how rarely the first row is drawn on purpose, and the last
_NEVER_SENT = "such a call has no defined result, so it is never sent"
_NARROW_ROWS = 128  # every type of one or two bytes holds the numbers below this, or makes them smaller


def _row_count(call: Call, name: str) -> int:
    """A call whose table has no rows must be refused. It gets zeros."""
    table = call.tensors[call.op.operands[name].indexes]
    return max(1, table.shape[0]) if table and table.shape else 1


def draw_indices(draw: Draw, source: Data) -> Array:
    """A narrow type would wrap or round a large number to a row outside the table, so it gets small ones."""
    numbers = _row_numbers(draw, source)
    return numbers % _NARROW_ROWS if draw.dtype.itemsize <= 2 else numbers


def _row_numbers(draw: Draw, source: Data) -> Array:
    rows = _row_count(draw.call, draw.name)
    if source.recipe == "index":
        return draw.index % rows
    first, last = (int(source.args[0]), int(source.args[-1])) if source.args else (0, rows - 1)
    if source.recipe == "constant" and not source.args:
        first = last = min(1, rows - 1)
    anywhere = first + (draw.unit("value") * (last - first + 1)).astype(np.int64)
    choice = draw.below("end", _ONE_IN)
    # Elements 1 and 2 always take the two ends, so that even a short tensor has them.
    return np.select([draw.index == 1, draw.index == 2, choice == 0, choice == 1], [last, first, first, last], anywhere)


def check_indices(call: Call, name: str, source: Data) -> None:
    """Refuse a recipe or a file that names a row which the table does not have."""
    if source.file:
        check_row_numbers(call, name, stored_values(source, call.tensor(name)))
    elif source.recipe not in INDEX_RECIPES:
        raise InputError(f"{name} holds row numbers, so its data is one of {', '.join(INDEX_RECIPES)}")
    elif source.args:
        check_row_numbers(call, name, np.array(source.args))


def check_own_memory(call: Call, name: str) -> None:
    """Refuse row numbers that another tensor's values would overwrite."""
    for other, tensor in call.present.items():
        if other != name and tensor.overlaps(call.tensor(name)):
            raise InputError(f"{name} overlaps {other}, whose values are no row numbers; {_NEVER_SENT}")


def check_row_numbers(call: Call, name: str, numbers: Array) -> None:
    table, rows = call.op.operands[name].indexes, _row_count(call, name)
    if not numbers.size:
        return
    for value in (numbers.min().item(), numbers.max().item()):
        if not (0 <= value < rows and value == int(value)):
            cause = f"{name} holds {value:.15g}, but {table} has the rows 0 to {rows - 1}"
            raise InputError(f"{cause}; {_NEVER_SENT}")
