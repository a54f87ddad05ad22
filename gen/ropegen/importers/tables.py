"""CSV files as spreadsheets save them. Cells are parsed as literals, and never evaluated."""

from __future__ import annotations

import ast
import csv
import io
import re
import warnings
from collections.abc import Collection, Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ropegen.errors import InputError
from ropegen.importers.drafts import shown
from ropegen.syntax.yamlfile import read_input

MAX_CELL = 4000  # characters of a literal

_DELIMITERS = ",;\t|"
_WORDS = {"inf": float("inf"), "nan": float("nan"), "true": True, "false": False, "null": None}

Row = dict[str, str]


class Line(NamedTuple):
    number: int
    cells: list[str]


class Table(NamedTuple):
    place: str  # of the header
    header: list[str]
    lines: list[Line]  # those that hold anything

    def check_columns(self, required: Collection[str], optional: Collection[str]) -> list[str]:
        """Refuse a column that is missing or repeated. Returns a remark on those that are not used."""
        for name in (*required, *optional):
            if self.header.count(name) > 1:
                raise InputError(f"{self.place}: the column {name} is repeated")
            if name in required and name not in self.header:
                raise InputError(f"{self.place}: the column {name} is missing")
        unused = [name for name in self.header if name and name not in required and name not in optional]
        return [f"Columns not used: {', '.join(unused)}."] if unused else []

    def row(self, line: Line) -> Row:
        return dict(zip_longest(self.header, line.cells[: len(self.header)], fillvalue=""))

    def check_width(self, line: Line) -> None:
        if any(line.cells[len(self.header) :]):
            raise InputError("it has more cells than the header; put quotes around a cell that holds a comma")


def read_table(path: Path, marks: Collection[str]) -> Table:
    """The header is the first line with one of the columns in `marks`."""
    try:
        texts = list(io.StringIO(read_input(path).decode("utf-8-sig"), newline=""))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"{path}:{line}: not UTF-8 text; in a spreadsheet, save it as `CSV UTF-8`") from None
    for start, text in enumerate(texts):
        for delimiter in _DELIMITERS:
            columns = [_column(cell) for cell in text.strip().split(delimiter)]
            if len(columns) > 1 and any(column in marks for column in columns):
                header, *lines = _lines(path, texts, start, delimiter)
                return Table(f"{path}:{header.number}", [_column(cell) for cell in header.cells], lines)
    raise InputError(f"{path}: no line is the header of TTK or cann-bench, with one of the columns {', '.join(marks)}")


def _column(cell: str) -> str:
    """A heading in one spelling. Some files have the typing mistake `stroage`."""
    return re.sub(r"[\s-]+", "_", cell.strip(' "').lower()).replace("stroage", "storage")


def _lines(path: Path, texts: list[str], start: int, delimiter: str) -> Iterator[Line]:
    """Spaces after a closing quote are dropped, because people align their columns and `csv` refuses that."""
    unpadded = (re.sub(rf'" +(?={re.escape(delimiter)}|\r?$)', '"', text) for text in texts[start:])
    reader = csv.reader(unpadded, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for padded in reader:
            cells = [cell.strip() for cell in padded]
            if any(cells):
                yield Line(number, cells)
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{number}: not valid CSV: {error}; check this row's quotes") from None


class _Words(ast.NodeTransformer):
    """Bare words: a few are numbers or JSON's constants, and any other is text."""

    def visit_Name(self, node: ast.Name) -> ast.Constant:
        return ast.Constant(_WORDS.get(node.id.lower(), node.id))


def literal(row: Row, column: str) -> Any:
    text = row.get(column)
    if not text:
        return None
    if len(text) > MAX_CELL:
        raise InputError(f"{column} is longer than the limit of {MAX_CELL:,} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.literal_eval(_Words().visit(ast.parse(text, mode="eval")))
    except (SyntaxError, ValueError, TypeError, OverflowError, MemoryError, RecursionError):
        raise InputError(f"{column} is not a Python literal: {shown(text)}") from None
