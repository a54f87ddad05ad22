"""Matrices: axes of labelled choices, crossed in full or in pairs."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from ropegen.casefiles.fields import Fields, read_fields, readers, takes_a_list
from ropegen.errors import unknown
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT
from ropegen.syntax.yamlfile import Node

MAX_CASES = 1_000_000  # of one file
MAX_RANGE = 100_000

_SPELLED = {"*": "x", "//": "div", "%": "mod", " ": "", "(": "_", ")": "_"}


class Choice(NamedTuple):
    label: str  # its part of the id
    fields: Fields


Axis = Sequence[Choice]


def slug(text: str) -> str:
    """Text that needs no quoting in a shell or in -k, and cannot leave a folder."""
    return re.sub(r"_+", "_", re.sub(r"(?:[^\w+.:-]|\.\.)+", "-", unicodedata.normalize("NFC", text)))


def axis_length(node: Node) -> int:
    """How many choices an axis has, without reading them."""
    return sum(len(_range(item) or [item]) for item in node.items()) if not _named(node) else len(node.mapping())


def _named(node: Node) -> bool:
    return isinstance(node.value, dict) and "from" not in node.value


def _range(node: Node) -> range | None:
    if not isinstance(node.value, dict) or "from" not in node.value:
        return None
    keys = node.mapping(("from", "to", "step"), ("from", "to"))
    first, last, step = keys["from"].integer(), keys["to"].integer(), keys["step"].integer() if "step" in keys else 1
    if step < 1 or not 0 <= (last - first) // step < MAX_RANGE:
        raise node.error(f"a range counts upwards, through at most the limit of {MAX_RANGE:,} values")
    return range(first, last + 1, step)


def read_axis(op: Operator, name: str, node: Node) -> Axis:
    """A field with its values, or any other name with a mapping of labels to sets of fields."""
    if name not in readers(op):
        if not _named(node):
            raise node.error(unknown("field", name, readers(op)))
        choices = [Choice(slug(label), read_fields(op, item.mapping())) for label, item in node.mapping().items()]
    else:
        one_shape = takes_a_list(op, name) and any(isinstance(item.value, str) for item in node.items())
        listed = [node] if one_shape else node.items()
        values = (value for item in listed for value in _values(item))
        choices = [_choice(op, name, value) for value in values]
    labels = [choice.label for choice in choices]
    if not labels:
        raise node.error(f"{name} has no values, so the entry would have no cases")
    if len(set(labels)) < len(labels):
        raise node.error(f"{name} holds {Counter(labels).most_common(1)[0][0]} twice")
    return choices


def _values(node: Node) -> Iterator[Node]:
    numbers = _range(node)
    return iter([node]) if numbers is None else (Node(str(number), node.file, node.line) for number in numbers)


def _choice(op: Operator, name: str, node: Node) -> Choice:
    fields = read_fields(op, {name: node})
    value = fields[name]
    attribute = next((each for each in (*op.attributes, LAYOUT) if each.field == name), None)
    if attribute and attribute.takes(value):
        label = attribute.label(value)
    elif name == "dtype":
        label = value.name
    elif name == "view":
        label = "_".join(view.label for view in value)
    elif name == "data":
        label = "_".join([value.recipe, *(f"{arg:g}" for arg in value.args)])
    else:
        label = name + re.sub(r"//|[* %()]", lambda match: _SPELLED[match[0]], _flat(node))
    return Choice(slug(label), fields)


def _flat(node: Node) -> str:
    if isinstance(node.value, dict):
        return "".join(f".{key}{_flat(value)}" for key, value in node.value.items())
    if isinstance(node.value, list):
        return "x".join(map(_flat, node.value))
    return ".null" if node.value is None else node.value


def pairwise(sizes: Sequence[int], allowed: Callable[[dict[int, int]], bool]) -> Iterator[tuple[int, ...]]:
    """Rows of choices in which any two values that `allowed` lets meet do meet. Greedy, and always the same."""
    if len(sizes) < 3:
        yield from product(*map(range, sizes))
        return
    axes = sorted(range(len(sizes)), key=lambda axis: -sizes[axis])
    covered: set[tuple[int, int, int, int]] = set()

    def complete(row: dict[int, int], turn: int) -> dict[int, int] | None:
        if not allowed(row):
            return None
        if len(row) == len(sizes):
            return row
        axis = next(axis for axis in axes if axis not in row)
        values = [(value + turn) % sizes[axis] for value in range(sizes[axis])]
        values.sort(key=lambda value: sum([(axis, value, *other) in covered for other in row.items()]))
        return next(filter(None, (complete(row | {axis: value}, turn // 2 + axis) for value in values)), None)

    turn = 0
    for first, second in combinations(axes, 2):
        for one, other in product(range(sizes[first]), range(sizes[second])):
            if (first, one, second, other) not in covered and (row := complete({first: one, second: other}, turn)):
                covered.update([(*a, *b) for a in row.items() for b in row.items()])
                turn += 1
                yield tuple(row[axis] for axis in range(len(sizes)))
