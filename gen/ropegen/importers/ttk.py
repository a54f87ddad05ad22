"""The CSV files of TTK, the vendor's test kit: for aclnn, for kernels, and end to end through torch_npu."""

from __future__ import annotations

import re
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.importers.calls import Spec, attribute_values, call_entry, data_between
from ropegen.importers.drafts import Draft, Reading, shown, sizes, whole
from ropegen.importers.operators import by_entry_point, by_kernel, by_torch_function, inputs_of, outputs_of
from ropegen.importers.tables import Row, Table, literal
from ropegen.importers.torch_calls import operator_call
from ropegen.model.dtype import dtype_named
from ropegen.model.operator import Operator
from ropegen.model.parameter import Operand
from ropegen.model.tensor import dense_strides

API_COLUMN, KERNEL_COLUMN = "api_name", "op_name"

# What each column says of a tensor. The first two of each are required.
_VIEW_COLUMNS = {
    "shape": "tensor_view_shapes",
    "dtype": "tensor_dtypes",
    "format": "tensor_formats",
    "storage": "tensor_storage_shapes",
    "strides": "tensor_view_strides",
    "offset": "tensor_view_offsets",
    "range": "input_data_ranges",
}
_INPUT_COLUMNS = {
    "shape": "input_shapes",
    "dtype": "input_dtypes",
    "format": "input_formats",
    "range": "input_data_ranges",
}
_OUTPUT_COLUMNS = {"shape": "output_shapes", "dtype": "output_dtypes", "format": "output_formats"}
_ROW_COLUMNS = ("testcase_name", "attributes", "is_enabled", "soc_series")

_DEFAULT_RANGE = (-2, 2)  # TTK's own
_ENABLED = ("", "true", "yes", "on", "1", "1.0")
_DISABLED = ("false", "no", "off", "0", "0.0")


def read_ttk(catalog: Catalog, table: Table) -> Reading:
    reading = Reading("a TTK CSV file")
    for_kernels = API_COLUMN not in table.header
    if for_kernels:
        required = [KERNEL_COLUMN, _INPUT_COLUMNS["shape"], _INPUT_COLUMNS["dtype"]]
        optional = [*_INPUT_COLUMNS.values(), *_OUTPUT_COLUMNS.values()]
    else:
        required = [API_COLUMN, _VIEW_COLUMNS["shape"], _VIEW_COLUMNS["dtype"]]
        optional = list(_VIEW_COLUMNS.values())
    reading.remarks += table.check_columns(required, [*_ROW_COLUMNS, *optional])
    for line in table.lines:
        row = table.row(line)
        name = row.get("testcase_name", "")
        label = f"line {line.number} ({name[:100]})" if name else f"line {line.number}"
        with reading.row(label):
            table.check_width(line)
            _check_enabled(row.get("is_enabled", ""))
            if not row[required[0]]:
                raise InputError(f"its {required[0]} is empty")
            notes: list[str] = []
            entry = _kernel_entry(catalog, row, notes) if for_kernels else _api_entry(catalog, row, notes)
            entry |= _chips(catalog, row.get("soc_series", ""))
            reading.drafts.append(Draft(label, {"name": name or f"line-{line.number}", **entry}, notes))
    return reading


def _api_entry(catalog: Catalog, row: Row, notes: list[str]) -> Spec:
    """A name with a dot is a function for PyTorch."""
    if "." in row[API_COLUMN]:
        return _torch_entry(catalog, row, notes)
    op = by_entry_point(catalog, row[API_COLUMN])
    tensors = _tensors(row, _VIEW_COLUMNS, list(op.operands.values()), notes)
    return call_entry(catalog, op, tensors, attribute_values(op, _attributes(row), notes), notes)


def _torch_entry(catalog: Catalog, row: Row, notes: list[str]) -> Spec:
    op = by_torch_function(catalog, row[API_COLUMN])
    if not op.torch:  # the vendor's own package takes the entry point's arguments, with or without its outputs
        given = literal(row, _VIEW_COLUMNS["shape"])
        with_outputs = isinstance(given, list | tuple) and len(given) > len(inputs_of(op))
        operands = _operands(op, list(op.operands) if with_outputs else inputs_of(op))
        tensors = _tensors(row, _VIEW_COLUMNS, operands, notes)
        return call_entry(catalog, op, tensors, attribute_values(op, _attributes(row), notes), notes)
    signature = op.torch.signature
    arguments = [
        op.operands.get(name) or Operand(name, optional=name in signature.optional) for name in signature.tensors
    ]
    tensors, values = operator_call(op, _tensors(row, _VIEW_COLUMNS, arguments, notes), _attributes(row))
    return call_entry(catalog, op, tensors, values, notes)


def _kernel_entry(catalog: Catalog, row: Row, notes: list[str]) -> Spec:
    op = by_kernel(catalog, row[KERNEL_COLUMN])
    tensors = _tensors(row, _INPUT_COLUMNS, _operands(op, inputs_of(op)), notes)
    if row.get(_OUTPUT_COLUMNS["shape"]):
        outputs = _tensors(row, _OUTPUT_COLUMNS, _operands(op, outputs_of(op)), [])
        for name, output in outputs.items():
            given = tensors.setdefault(name, output)
            if given and output and (given["shape"], given["dtype"]) != (output["shape"], output["dtype"]):
                raise InputError(f"{name} is written in place, but its output has another shape or dtype")
    return call_entry(catalog, op, tensors, attribute_values(op, _attributes(row), notes), notes)


def _attributes(row: Row) -> dict[Any, object]:
    attributes = literal(row, "attributes") or {}
    if not isinstance(attributes, dict):
        raise InputError(f"attributes must be a dictionary, not {shown(attributes)}")
    return attributes


def _check_enabled(text: str) -> None:
    if text.lower() in _DISABLED:
        raise InputError("it is disabled")
    if text.lower() not in _ENABLED:
        raise InputError(f"is_enabled must be True or False, not {shown(text)}")


def _operands(op: Operator, names: list[str]) -> list[Operand]:
    return [op.operands[name] for name in names]


def _tensors(row: Row, columns: dict[str, str], operands: list[Operand], notes: list[str]) -> dict[str, Spec | None]:
    values = {aspect: _for_each(row, aspect, column, operands) for aspect, column in columns.items()}
    tensors: dict[str, Spec | None] = {}
    for place, operand in enumerate(operands):
        cells = {aspect: listed[place] for aspect, listed in values.items()}
        spec = None if cells["shape"] is None else _tensor(operand.name, cells)
        if spec and operand.role != "out":
            spec["data"] = _data(operand, cells, notes)
        tensors[operand.name] = spec
    return tensors


def _for_each(row: Row, aspect: str, column: str, operands: list[Operand]) -> list[Any]:
    """A column's value for each tensor. One dtype, format or range stands for all."""
    given, names = literal(row, column), [operand.name for operand in operands]
    if given is None:
        values = []
    elif isinstance(given, list | tuple):
        values = list(given)
    else:
        values = [given]
    if aspect in ("shape", "range") and any(isinstance(value, int | float) for value in values):
        values = [values]  # one shape or range, without the parentheses of a list
    if len(values) == 1 and aspect in ("dtype", "format", "range"):
        return [values[0] for _ in names]
    missing = [operand for operand in operands[len(values) :] if not operand.optional]
    if len(values) > len(names) or (missing and aspect in ("shape", "dtype")):
        raise InputError(f"{column} has {len(values)} items, but the tensors are {', '.join(names)}")
    return values + [None for _ in names[len(values) :]]


def _tensor(name: str, cells: dict[str, Any]) -> Spec:
    shape = sizes(cells["shape"], f"the shape of {name}")
    storage = sizes(cells.get("storage") or shape, f"the storage shape of {name}")
    if not cells.get("strides") and storage[1:] != shape[1:]:
        raise InputError(f"{name} has a storage shape of its own but no tensor_view_strides, so its view is unclear")
    dense = list(dense_strides(tuple(shape)))
    strides = sizes(cells.get("strides") or dense, f"the strides of {name}")
    return {
        "shape": shape,
        "strides": None if strides == dense else strides,
        "offset": whole(cells.get("offset") or 0, f"the offset of {name}"),
        "dtype": dtype_named(str(cells["dtype"])).name,
        "format": str(cells["format"] or "ND").upper(),
    }


def _data(operand: Operand, cells: dict[str, Any], notes: list[str]) -> Any:
    name, bounds = operand.name, cells.get("range")
    if bounds in (None, (), []):
        bounds = _DEFAULT_RANGE
    if not isinstance(bounds, list | tuple) or len(bounds) < 2:
        raise InputError(f"the range of {name} must be (low, high), not {shown(bounds)}")
    if bounds[2:]:
        notes.append(f"{name}: the values {shown(bounds[2:])}, which TTK mixes in, were left out")
    ends = [usual if bound is None else bound for bound, usual in zip(bounds, _DEFAULT_RANGE, strict=False)]
    return data_between(ends, dtype_named(str(cells["dtype"])), operand, notes)


def _chips(catalog: Catalog, series: str) -> Spec:
    """`soc_series` names the series to run on, and after a `-` those to leave out."""
    words = [word for word in re.findall(r"-?\w[\w-]*", series.lower()) if word != "none"]
    wanted = [word for word in words if not word.startswith("-")]
    unwanted = [word[1:] for word in words if word.startswith("-")]
    chosen = _chips_named(catalog, wanted) if wanted else set(catalog.chips)
    chosen -= _chips_named(catalog, unwanted)
    if not chosen:
        raise InputError(f"soc_series {shown(series)} leaves no chip that ropecheck knows")
    return {} if chosen == set(catalog.chips) else {"chips": sorted(chosen)}


def _chips_named(catalog: Catalog, names: list[str]) -> set[str]:
    found = set()
    for chip in catalog.chips.values():
        if any(name == chip.id or name in chip.kernels or chip.includes(name) for name in names):
            found.add(chip.id)
    return found
