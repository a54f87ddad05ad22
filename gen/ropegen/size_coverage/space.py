"""The valid sizes of one operator on one chip."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from math import prod

from ropegen.casefiles.build import build
from ropegen.casefiles.paths import KernelPath, supported_paths
from ropegen.casefiles.spec import CallSpec, merged
from ropegen.errors import InputError
from ropegen.model.case import Step, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Call, Operator
from ropegen.model.traits import traits
from ropegen.size_coverage.classes import COUNT_EDGES, PARTS, TABLES, WIDTH_EDGES, count_class, part_class, width_class
from ropegen.syntax.expressions import Expression

TABLE = "table"

Row = Mapping[str, str]  # for each axis, its value as a case file writes it
Numbers = Mapping[str, int | str]  # the same, worked out
Feature = tuple[str, int | str]  # an axis with a class or with an exact size, or a label with its value


@dataclass(eq=False)
class SizePath:
    """All that a kernel sees of a call but its sizes.

    An operator that takes no layout cannot tell one of rank 4 from another, so those are one path, read as the first.
    """

    members: list[KernelPath]
    axes: tuple[str, ...]
    labels: tuple[Feature, ...]  # dtype, layout, mode and variant, where the operator has them
    first_widths: dict[object, list[dict[str, str]]] = field(default_factory=dict)  # that are valid, by what is wanted

    def __str__(self) -> str:
        return " ".join(str(value) for _, value in self.labels)


class SizeSpace:
    def __init__(self, op: Operator, chip: Chip) -> None:
        self.op = op
        self.chip = chip
        self.counts = ["B", "S", "N", *self._own_sizes("N")]
        parts = self._own_sizes("D")
        self.part = parts[0] if parts else ""  # the size of the rotated part of a head, if it has one
        self._numbers = {text: _expression(text)({"cores": chip.cores}) for text in (*COUNT_EDGES, *WIDTH_EDGES)}
        self._counts = self._rising(COUNT_EDGES)
        self._widths = self._rising(WIDTH_EDGES)
        self._first_counts: dict[object, str | None] = {}
        self._paths: dict[object, SizePath] = {}
        for member in supported_paths(op, chip):
            call = member.plainest.call
            if call.layout == self._as_read(call).layout:
                self._paths.setdefault(_path_key(call), self._new_path(member)).members.append(member)
        self.paths = list(self._paths.values())

    def _rising(self, edges: Sequence[str]) -> dict[int, str]:
        """By their numbers. Where two give one number, the first stays."""
        by_number = {self._numbers[text]: text for text in reversed(edges)}
        return {number: by_number[number] for number in sorted(by_number) if number > 0}

    def _own_sizes(self, axis: str) -> list[str]:
        """The other sizes that some tensors have on this axis, such as Nk on N."""
        names = [operand.sizes[axis] for operand in self.op.operands.values() if axis in operand.sizes]
        return list(dict.fromkeys(names))

    def _new_path(self, member: KernelPath) -> SizePath:
        named = labels(member.plainest.call)
        found: list[Feature] = [("dtype", named["dtype"]), ("layout", named["layout"])]
        if member.spec.attributes:
            found.append(("mode", named["mode"]))
        if member.spec.variant:
            found.append(("variant", member.spec.variant))
        return SizePath([], tuple(self._numbers_of(member.plainest)), tuple(found))

    def _as_read(self, call: Call) -> Call:
        """The call with the layout that a kernel would assume, if it is not told one."""
        first = call.tensors[self.op.typed_by_call[0]]
        if self.op.takes_layout or first is None:
            return call
        fitting = [layout for layout in self.op.layouts if len(layout) == len(first.shape)]
        return call._replace(layout=(fitting or self.op.layouts)[0])

    def _numbers_of(self, step: Step) -> dict[str, int | str]:
        """The tokens of TND count as positions."""
        found = traits(step)
        if "T" in found:
            found["S"] = found["T"]
        if TABLE in found:
            found[TABLE] = str(found[TABLE]).replace("T", "S")
        return {axis: found[axis] for axis in (*self.counts, "D", self.part, TABLE) if axis in found}

    def locate(self, step: Step) -> tuple[SizePath, Numbers] | None:
        """The path and the sizes of a call that the chip computes, unless it is empty."""
        if step.expect.kind == "reject" or not all(tensor.size for tensor in step.call.present.values()):
            return None
        call = self._as_read(step.call)
        path = self._paths.get(_path_key(call))
        if path is None or step.expect.rules != path.members[0].plainest.expect.rules:
            return None
        numbers = self._numbers_of(step._replace(call=call))
        return (path, numbers) if tuple(numbers) == path.axes else None

    def values(self, axis: str) -> list[str]:
        """Those that are tried on an axis. Counts and widths rise, and each number comes once."""
        if axis == TABLE:
            return list(TABLES)
        if axis == self.part:
            return list(PARTS)
        return list((self._widths if axis == "D" else self._counts).values())

    def is_edge(self, axis: str, size: int | str) -> bool:
        return size in (self._widths if axis == "D" else self._counts)

    def number(self, text: str) -> int:
        """Of a count or a width."""
        return self._numbers[text]

    def worked_out(self, row: Row) -> Numbers:
        numbers: dict[str, int | str] = {}
        for axis, text in row.items():
            if axis == TABLE:
                numbers[axis] = self._varying(row, text)
            elif axis == self.part:
                numbers[axis] = _part_size(text, self._numbers[row["D"]])
            else:
                numbers[axis] = self._numbers[text]
        return numbers

    def _varying(self, row: Row, table: str) -> str:
        """A table cannot vary on an axis of size 1."""
        return "".join([axis for axis in "BSN" if axis in table and self._numbers[row.get(axis, "1")] > 1]) or "none"

    def class_of(self, axis: str, numbers: Numbers) -> str:
        value = numbers[axis]
        if isinstance(value, str):
            return value
        if axis == self.part:
            return part_class(value, int(numbers["D"]))
        return width_class(value) if axis == "D" else count_class(value, self.chip.cores)

    def elements(self, row: Row) -> int:
        """Of the largest tensor of values."""
        heads = max(self._numbers[row.get(axis, "1")] for axis in self.counts[2:])
        return heads * prod(self._numbers[row.get(axis, "1")] for axis in ("B", "S", "D"))

    def is_valid(self, path: SizePath, row: Row, member: int = 0) -> bool:
        numbers = self.worked_out(row)
        sizes = {axis: value for axis, value in numbers.items() if isinstance(value, int)}
        table = row[TABLE].replace("none", "") if TABLE in row else None
        try:
            (step,) = build(self.op, merged(path.members[member].spec, CallSpec(sizes=sizes, table=table)), self.chip)
        except InputError:
            return False
        return step.expect.rules == path.members[0].plainest.expect.rules and min(sizes.values()) > 0

    def smallest_row(self, path: SizePath, wanted: tuple[Feature, ...], most_elements: int) -> Row | None:
        """A valid row that has these features, with every other size as small as it can be."""
        fixed = dict(wanted)
        counts = {axis: self._first_count(axis, fixed) for axis in self.counts if axis in path.axes}
        if None in counts.values():
            return None
        row = {axis: str(text) for axis, text in counts.items()}
        key = (fixed.get("D"), fixed.get(self.part))
        if key not in path.first_widths:
            path.first_widths[key] = list(islice(self._valid_widths(path, fixed), 2))
        for widths in path.first_widths[key]:
            if self.elements(row | widths) > most_elements:
                break
            for candidate in self._with_tables(path, row | widths, fixed):
                if self.is_valid(path, candidate):
                    return candidate
        return None

    def has_all(self, numbers: Numbers, features: tuple[Feature, ...]) -> bool:
        """Those of a path's labels always hold."""
        fixed = dict(features)
        return all(self._has(axis, numbers, fixed) for axis in fixed if axis in numbers)

    def _has(self, axis: str, numbers: Numbers, fixed: Mapping[str, int | str]) -> bool:
        return axis not in fixed or fixed[axis] in (numbers[axis], self.class_of(axis, numbers))

    def _first_count(self, axis: str, fixed: Mapping[str, int | str]) -> str | None:
        least = 2 if axis in str(fixed.get(TABLE, "")) else 1
        key = (fixed.get(axis), least)
        if key not in self._first_counts:
            self._first_counts[key] = None
            for number, text in self._counts.items():
                if number >= least and self._has(axis, {axis: number}, fixed):
                    self._first_counts[key] = text
                    break
        return self._first_counts[key]

    def _with_tables(self, path: SizePath, row: Row, fixed: Mapping[str, int | str]) -> list[Row]:
        if TABLE not in path.axes:
            return [row]
        tables = [str(fixed[TABLE])] if TABLE in fixed else TABLES
        return [{**row, TABLE: table} for table in tables if self._varying(row, table) == table]

    def _valid_widths(self, path: SizePath, fixed: Mapping[str, int | str]) -> Iterator[dict[str, str]]:
        """Each D that is valid on the path, rising, with the first rotated part that suits it."""
        ones = {axis: "1" for axis in self.counts if axis in path.axes}
        parts = PARTS if self.part in path.axes else [""]
        for number, width in self._widths.items():
            if not self._has("D", {"D": number}, fixed):
                continue
            for part in parts:
                widths = {"D": width, self.part: part} if part else {"D": width}
                if self._has(self.part, self.worked_out(widths), fixed) and self.is_valid(path, ones | widths):
                    yield widths
                    break


def _path_key(call: Call) -> object:
    named = tuple(call.attrs[each.name] for each in call.op.attributes if each.names or each.c_type == "bool")
    tensors = tuple((tensor.dtype, len(tensor.shape)) if tensor else None for tensor in call.tensors.values())
    return named, tensors


_expression = cache(Expression)


@cache
def _part_size(text: str, width: int) -> int:
    return _expression(text)({"D": width})
