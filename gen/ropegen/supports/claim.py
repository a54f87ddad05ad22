"""A --supports file: which calls a kernel takes, and what it assumes about them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import xxhash

from ropegen.casefiles.patterns import PATTERN_KEYS, CallOfCase, CallPattern, PatternReader
from ropegen.catalog import Catalog
from ropegen.chipfile import read_inside
from ropegen.model.case import Case, Data, Step
from ropegen.model.chip import Chip, Inside, computing_in
from ropegen.model.dtype import FLOAT32
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile

FORMAT = 1
MAX_ITEMS = 200

_TABLE_ROLES = ("cos", "sin", "cos_sin")
_ROTATION = Data("rotation")


@dataclass(frozen=True)
class Claim:
    items: tuple[CallPattern, ...]
    refusals: bool = True  # whether it checks its arguments
    rotation_tables: bool = False  # it assumes that both members of a pair share an angle
    inside: Inside = ()

    @property
    def digest(self) -> str:
        """It changes with the meaning, and not with the order or the file."""
        meaning = (sorted(map(str, self.items)), self.refusals, self.rotation_tables, self.inside)
        return xxhash.xxh3_64_hexdigest(repr(meaning).encode())

    @property
    def suffix(self) -> str:
        """For the ids, since a case with other data is another case."""
        return "/rotation" if self.rotation_tables else ""

    @property
    def assumptions(self) -> dict[str, str]:
        """What it spares the kernel besides the calls that it leaves out: keys, each with its words."""
        found = {}
        for dtype, inside in self.inside:
            if inside is not FLOAT32:
                found[f"inside {dtype.name}"] = f"products may be rounded to {inside.name}"
        if self.rotation_tables:
            found["tables"] = "the tables are true rotations"
        if not self.refusals:
            found["refusals"] = "no invalid call is sent"
        return found

    def items_for(self, op: Operator) -> list[CallPattern]:
        return [item for item in self.items if op.name in item.wanted.get("op", [op.name])]

    def names(self, op: Operator) -> bool:
        return any(op.name in item.wanted.get("op", ()) for item in self.items)

    def matching(self, case: Case) -> list[CallPattern]:
        """The items that match all the calls of the case. With none, it is outside the claim."""
        if not (self.refusals or case.valid):
            return []
        calls = [CallOfCase(case, step) for step in case.steps]
        return [item for item in self.items if all(item.matches(call) for call in calls)]

    def chip(self, chip: Chip) -> Chip:
        return computing_in(chip, self.inside)

    def adapted(self, case: Case) -> Case:
        """The case as this kernel gets it, and is judged on it."""
        steps = tuple(map(_with_rotation_tables, case.steps)) if self.rotation_tables else case.steps
        case_id = case.id if case.is_control else case.id + self.suffix
        return Case(case_id, self.chip(case.chip), steps)


def _with_rotation_tables(step: Step) -> Step:
    """A table that a user saved stays as it is."""
    data = dict(step.data)
    for name, source in step.data.items():
        if step.call.op.operands[name].role in _TABLE_ROLES and not source.file:
            data[name] = _ROTATION
    return step._replace(data=data)


def read_claim(path: Path, catalog: Catalog) -> Claim:
    top = yamlfile.load(path).mapping(("format", "anchors", "calls", "refusals", "tables", "inside"))
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads --supports files of format {FORMAT}; upgrade it")
    items = [CallPattern({})]
    if "calls" in top:
        nodes, reader = top["calls"].some(), PatternReader(catalog)
        if len(nodes) > MAX_ITEMS:
            raise top["calls"].error(f"there are more than the limit of {MAX_ITEMS} items")
        items = [reader.read(node.mapping(PATTERN_KEYS)) for node in nodes]
    tables = top["tables"].choice("kind of tables", ("any", "rotation")) if "tables" in top else "any"
    return Claim(
        tuple(items),
        refusals=top["refusals"].boolean() if "refusals" in top else True,
        rotation_tables=tables == "rotation",
        inside=tuple(read_inside(top["inside"]).items()) if "inside" in top else (),
    )
