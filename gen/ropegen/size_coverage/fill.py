"""Write the case file entries that close every hole which the built-in cases leave in an operator's space of sizes.

    python -m ropegen.size_coverage.fill OPERATOR >> cases/sizes/OPERATOR.yaml

The rows are kept in files and only ever added to, so that a case keeps its id and a run need not search for them.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice

from ropegen.catalog import Catalog
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.selection import Selection
from ropegen.size_coverage.covering import Coverer
from ropegen.size_coverage.goals import FULL, STANDARD, Tally, tallies_of
from ropegen.size_coverage.space import Row, SizePath, SizeSpace

_HEADER = """\
# Combinations of size classes that no other case reaches. `python -m ropegen.size_coverage.fill {op}` wrote them.
op: {op}
defaults: {{rules_decide: true, valid_only: true}}
cases:"""
_FEW_HOLES = 100  # a path with fewer gets rows of its own
_SHARED = 0.9  # of a block's rows must be valid on a path, for the path to use that block


@dataclass
class SharedRows:
    """Rows that several paths use."""

    rows: list[Row]
    paths: list[SizePath] = field(default_factory=list)


class SizeFiller:
    def __init__(self, op: Operator, chips: Sequence[Chip], catalog: Catalog, taken: set[str]) -> None:
        """`chips` differ in nothing but their names. `taken` holds the names of the operator's entries."""
        self.space = SizeSpace(op, chips[0])
        self.chips = chips
        self.catalog = catalog
        self.taken = taken

    def entries(self) -> Iterator[str]:
        space = self.space
        cases = list(self._built_in("standard"))
        standard = Coverer(space, tallies_of(space, STANDARD, cases))
        rows = [row for tally in standard.tallies for row in standard.rows(tally, space.paths)]
        rows = Coverer(space, tallies_of(space, STANDARD, cases)).needed(rows)
        yield from self._entry("sizes", "standard", [self._with_path(*row) for row in rows])

        full = Coverer(space, tallies_of(space, [FULL], self._built_in("full")))
        for path, row in rows:
            full.add(path, row)
        for block in self._blocks(full):
            yield from self._entry("size-triples", "full", block.rows, block.paths)
        rest = full.rows(full.tallies[0], space.paths)
        yield from self._entry("size-triples", "full", [self._with_path(*row) for row in rest])

    def _built_in(self, suite: str) -> Iterable[Case]:
        selection = Selection(suite=suite, ops=(self.space.op.short,), catalog=self.catalog)
        return (case for entry in selection.entries() for case in entry.cases(self.chips[:1], 0))

    def _blocks(self, full: Coverer) -> list[SharedRows]:
        """Most paths take the same sizes, so their rows are found and written once."""
        blocks: list[SharedRows] = []
        for path in self.space.paths:
            if len(list(islice(full.tallies[0].holes([path]), _FEW_HOLES))) < _FEW_HOLES:
                continue
            block = next((each for each in blocks if self._suits(each, path)), None)
            if block is None:
                alone = Coverer(self.space, [Tally(self.space, FULL)])
                block = SharedRows([row for _, row in alone.rows(alone.tallies[0], [path])])
                blocks.append(block)
            block.paths.append(path)
            for row in block.rows:
                if self.space.is_valid(path, row):
                    full.add(path, row)
        return blocks

    def _suits(self, block: SharedRows, path: SizePath) -> bool:
        if block.paths[0].axes != path.axes:
            return False
        return sum(self.space.is_valid(path, row) for row in block.rows) >= _SHARED * len(block.rows)

    def _with_path(self, path: SizePath, row: Row) -> Row:
        """Where several variants are one path, the rows are spread over them."""
        named = {key: str(value) for key, value in path.labels}
        member = self.space.elements(row) % 997 % len(path.members)
        variant = path.members[member].spec.variant
        if variant and self.space.is_valid(path, row, member):
            named["variant"] = variant
        return {**named, **row}

    def _entry(self, stem: str, suite: str, rows: Sequence[Row], paths: Sequence[SizePath] = ()) -> Iterator[str]:
        if not rows:
            return
        names = (f"{stem}-{self.chips[0].id}-{number}" for number in count(1))
        name = next(name for name in names if name not in self.taken)
        self.taken.add(name)
        yield f"  - name: {name}"
        yield f"    suite: {suite}"
        yield f"    chips: [{', '.join(chip.id for chip in self.chips)}]"
        if paths:
            yield from ("    matrix:", "      paths:")
        for path in paths:
            fields = ", ".join(f"{key}: {value}" for key, value in path.labels)
            yield f"        {str(path).replace(' ', '-')}: {{{fields}}}"
        keys: dict[str, None] = {}
        for row in sorted(rows, key=len, reverse=True):
            keys |= dict.fromkeys(row)
        yield "    rows: |"
        yield f"      {' '.join(keys)}"
        for row in rows:
            yield f"      {' '.join(row.get(key, '-') for key in keys)}"


def missing_entries(op: Operator, catalog: Catalog) -> Iterator[str]:
    """The lines of a case file, or those to add to the operator's file."""
    taken = {entry.name for entry in Selection(suite="full", ops=(op.short,), catalog=catalog).entries()}
    if not any(name.startswith("sizes-") for name in taken):
        yield _HEADER.format(op=op.short)
    alike: dict[tuple[str, int], list[Chip]] = {}
    for chip in catalog.chips.values():
        if chip.has(op):
            alike.setdefault((chip.model, chip.cores), []).append(chip)
    for chips in alike.values():
        yield from SizeFiller(op, chips, catalog, taken).entries()


def main(name: str) -> None:
    catalog = Catalog.from_environment()
    lines = list(missing_entries(catalog.operator(name), catalog))  # all is read before the file grows
    sys.stdout.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    main(*sys.argv[1:])
