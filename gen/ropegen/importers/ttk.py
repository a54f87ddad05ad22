"""The CSV files of TTK, the vendor's test kit. Cells are parsed as literals, and never evaluated."""

from __future__ import annotations

import ast
import csv
import io
import re
import warnings
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from ropegen.catalog import chips
from ropegen.errors import InputError
from ropegen.importers.calls import Spec, api_named, call_entry, data_between
from ropegen.importers.drafts import Draft, Reading, shown, sizes, whole
from ropegen.model.call import dense_strides
from ropegen.model.dtype import DType, dtype_named
from ropegen.syntax.yamlfile import Node, read_input

MAX_CELL = 4000  # characters of a literal

_REQUIRED = ("api_name", "tensor_view_shapes", "tensor_dtypes")
_PER_TENSOR = (
    *("tensor_view_shapes", "tensor_dtypes", "tensor_formats", "tensor_storage_shapes"),
    *("tensor_view_strides", "tensor_view_offsets", "input_data_ranges"),
)
_COLUMNS = ("testcase_name", "api_name", "attributes", "is_enabled", "soc_series", *_PER_TENSOR)
_DEFAULT_RANGE = (-2, 2)  # TTK's own


def read_ttk(path: Path) -> Reading:
    reading = Reading("a TTK CSV file")
    (start, header), *rows = _table(path)
    header = [_column(cell) for cell in header]
    for name in _COLUMNS:
        if header.count(name) > 1 or (name in _REQUIRED and name not in header):
            raise InputError(f"{path}:{start}: the column {name} is {'repeated' if name in header else 'missing'}")
    if unused := [name for name in header if name and name not in _COLUMNS]:
        reading.remarks.append(f"Columns not used: {', '.join(unused)}.")
    for line, cells in rows:
        row = dict(zip_longest(header, cells, fillvalue=""))
        name = row.get("testcase_name", "")
        with reading.row(label := f"line {line} ({name[:100]})" if name else f"line {line}"):
            if any(cells[len(header) :]):
                raise InputError("it has more cells than the header; put quotes around a cell that holds a comma")
            notes: list[str] = []
            reading.drafts.append(Draft(label, {"name": name or f"line-{line}", **_entry(row, notes)}, notes))
    return reading


def _column(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip(' "').lower()).replace("stroage", "storage")


def _table(path: Path) -> list[tuple[int, list[str]]]:
    """The header and the rows after it that hold anything, each with its line."""
    try:
        lines = list(io.StringIO(read_input(path).decode("utf-8-sig"), newline=""))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; in a spreadsheet, save it as `CSV UTF-8`") from None
    for start, text in enumerate(lines):
        for delimiter in ",;\t|":
            if delimiter in text and "api_name" in map(_column, text.strip().split(delimiter)):
                return list(_rows(path, lines, start, delimiter))
    raise InputError(f"{path}: no line is the header of a TTK file for aclnn, with the columns {', '.join(_REQUIRED)}")


def _rows(path: Path, lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    padded = (re.sub(rf'" +(?={re.escape(delimiter)}|\r?$)', '"', line) for line in lines[start:])
    reader, line = csv.reader(padded, delimiter=delimiter, skipinitialspace=True, strict=True), start + 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield line, cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: not valid CSV: {error}; check this row's quotes") from None


class _Words(ast.NodeTransformer):
    """Bare words: `inf` and `nan` are numbers, and any other is text."""

    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(float(node.id) if node.id.lower() in ("inf", "nan") else node.id)


def _literal(row: dict[str, str], column: str) -> Any:
    if not (text := row.get(column)):
        return None
    if len(text) > MAX_CELL:
        raise InputError(f"{column} is longer than the limit of {MAX_CELL:,} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.literal_eval(_Words().visit(ast.parse(text, mode="eval")))
    except (SyntaxError, ValueError, TypeError, OverflowError, MemoryError, RecursionError):
        raise InputError(f"{column} is not a Python literal: {shown(text)}") from None


def _entry(row: dict[str, str], notes: list[str]) -> Spec:
    if not _enabled(row.get("is_enabled") or "true"):
        raise InputError("it is disabled")
    if not row["api_name"]:
        raise InputError("its api_name is empty")
    api = api_named(row["api_name"])
    columns = {column: _for_each(row, column, api.tensors) for column in _PER_TENSOR}
    tensors = {}
    for place, name in enumerate(api.tensors):
        cells = {column: values[place] for column, values in columns.items()}
        tensors[name] = spec = _tensor(name, cells)
        if spec and name in api.inputs:
            spec["data"] = _data(cells["input_data_ranges"], dtype_named(spec["dtype"]), name, notes)
    attrs = _literal(row, "attributes") or {}
    if not isinstance(attrs, dict):
        raise InputError(f"attributes must be a dictionary, not {shown(attrs)}")
    return call_entry(api, tensors, attrs, notes) | _chips(row.get("soc_series", ""))


def _enabled(text: str) -> bool:
    try:
        return text in ("1", "1.0") or (text not in ("0", "0.0") and Node(text, Path(), 0).boolean())
    except InputError:
        raise InputError(f"is_enabled must be True or False, not {shown(text)}") from None


def _for_each(row: dict[str, str], column: str, names: list[str]) -> list[Any]:
    """A column's value for each tensor. One dtype, format or range stands for all."""
    given = _literal(row, column)
    values = list(given) if isinstance(given, list | tuple) else [] if given is None else [given]
    if column == "input_data_ranges" and any(isinstance(value, int | float) for value in values):
        values = [values]
    if len(values) == 1 and column in ("tensor_dtypes", "tensor_formats", "input_data_ranges"):
        values *= len(names)
    if len(values) > len(names) or (column in _REQUIRED and len(values) < len(names)):
        raise InputError(f"{column} has {len(values)} items, but the tensors are {', '.join(names)}")
    return values + [None] * (len(names) - len(values))


def _tensor(name: str, cells: dict[str, Any]) -> Spec | None:
    if cells["tensor_view_shapes"] is None:
        return None
    shape = sizes(cells["tensor_view_shapes"], f"the shape of {name}")
    storage = sizes(cells["tensor_storage_shapes"] or shape, f"the storage shape of {name}")
    if not cells["tensor_view_strides"] and storage[1:] != shape[1:]:
        raise InputError(f"{name} has a storage shape of its own but no tensor_view_strides, so its view is unclear")
    dense = list(dense_strides(tuple(shape)))
    strides = sizes(cells["tensor_view_strides"] or dense, f"the strides of {name}")
    return {
        "shape": shape,
        "strides": None if strides == dense else strides,
        "offset": whole(cells["tensor_view_offsets"] or 0, f"the offset of {name}"),
        "dtype": dtype_named(str(cells["tensor_dtypes"])).name,
        "format": str(cells["tensor_formats"] or "ND").upper(),
    }


def _data(bounds: object, dtype: DType, name: str, notes: list[str]) -> Any:
    bounds = _DEFAULT_RANGE if bounds in (None, (), []) else bounds
    if not isinstance(bounds, list | tuple) or len(bounds) < 2:
        raise InputError(f"the range of {name} must be (low, high), not {shown(bounds)}")
    if bounds[2:]:
        notes.append(f"{name}: the values {shown(bounds[2:])}, which TTK mixes in, were left out")
    ends = [usual if bound is None else bound for bound, usual in zip(bounds, _DEFAULT_RANGE, strict=False)]
    return data_between(ends, dtype, name, notes)


def _chips(series: str) -> Spec:
    """`soc_series` names the series to run on, and after a `-` those to leave out."""
    words = [word for word in re.findall(r"-?\w[\w-]*", series.lower()) if word != "none"]

    def named(names: list[str]) -> set[str]:
        return {c.id for c in chips().values() for n in names if n == c.id or n in c.kernels or c.includes(n)}

    wanted = [word for word in words if not word.startswith("-")]
    chosen = (named(wanted) if wanted else set(chips())) - named([word[1:] for word in words if word.startswith("-")])
    if not chosen:
        raise InputError(f"soc_series {shown(series)} leaves no chip that ropecheck knows")
    return {} if chosen == set(chips()) else {"chips": sorted(chosen)}
