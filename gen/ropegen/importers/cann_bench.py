"""The cases of cann-bench, as CSV or YAML.

Its tables have no axis for the heads and one column for each pair, and its harness widens them before the call. Its
layouts and modes have names of their own.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.importers.calls import Spec, call_entry, data_between, plain_name
from ropegen.importers.drafts import Draft, Reading, real, shown, sizes
from ropegen.importers.operators import FUSED_ROLES, by_kernel, inputs_of, operators_with_roles
from ropegen.importers.tables import Table, literal
from ropegen.model.dtype import dtype_named
from ropegen.model.parameter import Operand
from ropegen.model.tensor import LAYOUTS
from ropegen.syntax.yamlfile import Node

SHAPE_COLUMN = "input_shape"

_LITERALS = (SHAPE_COLUMN, "dtype", "attrs", "value_range")
_CHOICES = {"layout": {"0": "BSND", "1": "BNSD"}, "mode": {"half": "half", "interleaved": "interleave"}}
_ORIGIN = "a file of cann-bench"
_TABLES_NOTE = "Its tables were widened to the whole head, as its harness does, and hold true rotations."


def read_bench_table(catalog: Catalog, table: Table) -> Reading:
    reading = Reading(_ORIGIN, remarks=[_TABLES_NOTE])
    reading.remarks += table.check_columns(["operator", SHAPE_COLUMN, "dtype"], ["case_id", *_LITERALS])
    for line in table.lines:
        label = f"line {line.number}"
        with reading.row(label):
            table.check_width(line)
            row = table.row(line)
            reading.drafts.append(_draft(catalog, label, row | {key: literal(row, key) for key in _LITERALS}))
    return reading


def read_bench_yaml(catalog: Catalog, root: Node) -> Reading:
    cases = root.mapping(required=["cases"])["cases"].some()
    if not any(isinstance(case.value, dict) and SHAPE_COLUMN in case.value for case in cases):
        raise root.error(f"no case has an {SHAPE_COLUMN}, as those of cann-bench do; ropecheck's own need no import")
    reading = Reading(_ORIGIN, remarks=[_TABLES_NOTE])
    for case in cases:
        label = f"line {case.line}"
        with reading.row(label):
            reading.drafts.append(_draft(catalog, label, {key: _plain(node) for key, node in case.mapping().items()}))
    return reading


def _plain(node: Node) -> Any:
    """Lists, dictionaries and text. YAML's `.inf` and `.nan` lose their dot, so that they read as numbers."""
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items()}
    if node.value is None:
        return None
    if node.text().lower().lstrip("+-") in (".inf", ".nan"):
        return node.number()
    return node.text()


def _draft(catalog: Catalog, label: str, case: Mapping[str, Any]) -> Draft:
    op = by_kernel(catalog, str(case.get("operator")))
    if op not in operators_with_roles(catalog, FUSED_ROLES):
        raise InputError(f"how cann-bench states a call of {op.kernel} is not known")
    layout, mode = _choices(case.get("attrs") or {})
    names = inputs_of(op)
    notes: list[str] = []
    shapes, dtypes = _for_each(case, SHAPE_COLUMN, names), _for_each(case, "dtype", names)
    ranges = _for_each(case, "value_range", names)
    tensors: dict[str, Spec | None] = {}
    for name, given, dtype_name, bounds in zip(names, shapes, dtypes, ranges, strict=True):
        operand, dtype = op.operands[name], dtype_named(str(dtype_name))
        shape = sizes(given, f"the shape of {name}")
        if not isinstance(bounds, list | tuple) or len(bounds) != 2:
            raise InputError(f"the range of {name} must be [low, high], not {shown(bounds)}")
        data = "rotation" if _holds_angles(operand, bounds) else data_between(list(bounds), dtype, operand, notes)
        shape = _table_shape(name, shape, layout) if operand.table else shape
        tensors[name] = {"shape": shape, "dtype": dtype.name, "data": data}
    entry = call_entry(catalog, op, tensors, {"layout": LAYOUTS[layout], "mode": mode}, notes)
    name = f"case-{case['case_id']}" if case.get("case_id") else label
    return Draft(label, {"name": name, **entry}, notes)


def _choices(attributes: object) -> tuple[str, str]:
    """The layout and the mode. The first of each is cann-bench's default."""
    if not isinstance(attributes, dict):
        raise InputError(f"attrs must be a dictionary, not {shown(attributes)}")
    chosen = {name: next(iter(names.values())) for name, names in _CHOICES.items()}
    for key, value in attributes.items():
        name = plain_name(str(key))
        if name not in _CHOICES:
            raise InputError(unknown("attribute", str(key), ["layout", "rotaryMode"]))
        if str(value) not in _CHOICES[name]:
            raise InputError(unknown(f"{key} of cann-bench", str(value), _CHOICES[name]))
        chosen[name] = _CHOICES[name][str(value)]
    return chosen["layout"], chosen["mode"]


def _for_each(case: Mapping[str, Any], key: str, names: list[str]) -> list[Any]:
    """A key's value for each tensor. One dtype or range stands for all."""
    given = case.get(key)
    if given is None and key == "value_range":
        given = [-1, 1]
    values = list(given) if isinstance(given, list | tuple) else [given]
    if key == "value_range" and not any(isinstance(value, list | tuple) for value in values):
        values = [values]
    if len(values) == 1 and key != SHAPE_COLUMN:
        return [values[0] for _ in names]
    if len(values) != len(names):
        raise InputError(f"{key} has {len(values)} items, but the tensors are {', '.join(names)}")
    return values


def _holds_angles(operand: Operand, bounds: Any) -> bool:
    """cann-bench replaces tables by true rotations, unless they are constant or not finite."""
    low, high = (real(bound, f"the range of {operand.name}") for bound in bounds)
    return operand.table and low != high and math.isfinite(low) and math.isfinite(high)


def _table_shape(name: str, shape: list[int], layout: str) -> list[int]:
    if len(shape) not in (2, 3):
        raise InputError(f"{name} must be [S, D/2] or [B, S, D/2], not {shape}")
    batches = shape[0] if len(shape) == 3 else 1
    table = {"B": batches, "S": shape[-2], "N": 1, "D": 2 * shape[-1]}
    return [table[axis] for axis in layout]
