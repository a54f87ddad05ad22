"""A case file is a list of entries, and an entry is a matrix of cases for one operator."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import combinations, count, product
from math import prod
from pathlib import Path

import xxhash

from ropegen.casefiles.build import Plan
from ropegen.casefiles.fields import MAX_RANK, Fields, merged, read_fields, readers
from ropegen.casefiles.matrix import MAX_CASES, Axis, Choice, axis_length, pairwise, read_axis, slug
from ropegen.catalog import LIBRARY, chips, operator_named
from ropegen.errors import InputError, unknown
from ropegen.model.case import CONTROL, SUITES, Case, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile
from ropegen.syntax.expressions import Expression
from ropegen.syntax.yamlfile import Node

FORMAT = 1
MAX_AXES = 32
MAX_PAIRS = 100_000  # of values, in a pairwise section of three axes or more
MAX_DEAD_ENDS = 50_000  # met while looking for pairwise rows that are not excluded
FILE_KEYS = ("format", "op", "defaults", "anchors", "cases")
ENTRY_KEYS = ("name", "op", "suite", "valid_only", "matrix", "pairwise", "exclude")


@dataclass
class Entry:
    op: Operator
    name: str
    suite: str
    node: Node
    keys: dict[str, Node]  # its own, over the file's defaults

    @property
    def prefix(self) -> str:
        return f"{self.op.short}/{self.name}"

    @property
    def size(self) -> int:
        """About how many combinations it has, without reading them."""
        full, paired = ([axis_length(n) or 1 for n in self._section(key).values()] for key in ("matrix", "pairwise"))
        if len(full) + len(paired) > MAX_AXES:
            raise self.node.error(f"more than the limit of {MAX_AXES} axes in one entry")
        if len(paired) > 2 and sum(a * b for a, b in combinations(paired, 2)) > MAX_PAIRS:
            raise self.keys["pairwise"].error(f"more than the limit of {MAX_PAIRS:,} pairs of values; split the entry")
        return prod(full) * prod(sorted(paired)[-2:])

    def cases(self, on: Sequence[Chip], seed: int, wanted: Callable[[str], bool] | None = None) -> Iterator[Case]:
        """Its cases on the given chips, or those whose id is `wanted`."""
        valid_only = "valid_only" in self.keys and self.keys["valid_only"].boolean()
        built_in = self.node.file.is_relative_to(LIBRARY)
        if not built_in:  # a test checks those once, instead of every command
            self._check_something_is_valid()
        for case_id, row in self._rows:
            if wanted is None or wanted(case_id):
                for chip, steps, _ in self._steps(case_id, row, on, seed):
                    if built_in and any(step.overrules for step in steps):  # a user's chip may take what ours refuse
                        steps = tuple(s._replace(expect=s.overrules or s.expect, overrules=None) for s in steps)
                    if not valid_only or all(step.expect.kind != "reject" for step in steps):
                        yield Case(case_id, chip, steps)

    def _steps(
        self, case_id: str, row: Sequence[Choice], on: Iterable[Chip], seed: int
    ) -> Iterator[tuple[Chip, tuple[Step, ...], Plan]]:
        fields = reduce(merged, [choice.fields for choice in row], self._fields)
        own_seed = xxhash.xxh64_intdigest(f"{seed}:{case_id}".encode())
        steps: tuple[Step, ...] = ()
        plan = last = None
        for chip in on:
            if chip.has(self.op) and not chip.answers_to.isdisjoint(fields.get("chips", chip.answers_to)):
                kind = (chip.model, chip.cores, chip.most_cores)
                try:
                    if plan is None or (plan.chip_matters and kind != last):
                        plan = Plan(self.op, fields, chip, own_seed)
                    steps, last = steps if kind == last else plan.on(chip), kind
                except InputError as error:
                    raise self.node.error(f"{case_id} on {chip.name}: {error}") from None
                if steps:
                    yield chip, steps, plan

    def _check_something_is_valid(self) -> None:
        """A mistyped shape must not become a negative case that passes."""
        rejected: dict[int, tuple[str, ...]] = {}  # the rules that always break each call of a sequence
        cleared: set[int] = set()
        steps: tuple[Step, ...] = ()
        for case_id, row in self._rows:
            for _, steps, plan in self._steps(case_id, row, chips().values(), 0):
                for place, (step, (_, written)) in enumerate(zip(steps, plan.steps, strict=True)):
                    if written is None and step.expect.kind != "reject":
                        cleared.add(place)
                    elif written is None:
                        rules = step.expect.rules
                        rejected[place] = min(rejected.get(place, rules), rules, key=len)
                if cleared >= rejected.keys() and (cleared or "expect" in self._fields):
                    return
        if not steps:
            raise self.node.error(f"{self.prefix} has no call on any chip; check its `where` and `chips`")
        for place in sorted(rejected.keys() - cleared):
            texts = "; ".join(f"{rule.id} ({rule.text})" for rule in self.op.rules if rule.id in rejected[place])
            which = f"call {place + 1} of" if "sequence" in self.keys else "every call of"
            raise self.node.error(
                f"{which} {self.prefix} is rejected on every chip, by the rule {texts}. "
                "Correct the call, or write `expect: reject` if that is meant"
            )

    def _section(self, key: str) -> dict[str, Node]:
        return self.keys[key].mapping() if key in self.keys else {}

    @cached_property
    def _fields(self) -> Fields:
        return read_fields(self.op, {key: node for key, node in self.keys.items() if key not in ENTRY_KEYS})

    @cached_property
    def _rows(self) -> list[tuple[str, tuple[Choice, ...]]]:
        """Each combination's id and choices."""
        full, paired = self._section("matrix"), self._section("pairwise")
        own = self.node.mapping()
        for name, node in (*full.items(), *paired.items()):
            if (name in own and name not in self.op.operands) or (name in full and name in paired):
                raise node.error(f"{name} is given twice in this entry")
        axes = {name: read_axis(self.op, name, node) for name, node in (full | paired).items()}
        excluded = (
            [self._exclusion(node, axes) for node in self.keys["exclude"].items()] if "exclude" in self.keys else []
        )
        choices = list(axes.values())

        def allowed(row: dict[int, int], first: int = 0) -> bool:
            return not any(all(row.get(axis - first) in banned for axis, banned in each.items()) for each in excluded)

        dead_ends = count()

        def open_pairing(row: dict[int, int]) -> bool:
            if not (is_open := allowed(row, len(full))) and next(dead_ends) > MAX_DEAD_ENDS:
                raise self.keys["exclude"].error(
                    f"the search for pairs met more than the limit of {MAX_DEAD_ENDS:,} excluded rows; "
                    "remove the values that are excluded altogether, or split the entry"
                )
            return is_open

        tails = list(pairwise([len(axis) for axis in choices[len(full) :]], open_pairing))
        rows = []
        for head, tail in product(product(*(range(len(axis)) for axis in choices[: len(full)])), tails):
            if not excluded or allowed(dict(enumerate(head + tail))):
                row = tuple([axis[value] for axis, value in zip(choices, head + tail, strict=True)])
                rows.append((f"{self.prefix}/{'-'.join([c.label for c in row])}" if row else self.prefix, row))
        if not rows:
            raise self.keys["exclude"].error("this excludes every combination")
        if len(dict(rows)) < len(rows):
            raise self.node.error("two combinations of this entry have the same id; change a label")
        return rows

    def _exclusion(self, node: Node, axes: dict[str, Axis]) -> dict[int, set[int]]:
        """For each axis that it names, the choices that it bans in that combination."""
        banned = {}
        for name, values in node.mapping(axes).items():
            labels = {choice.label: place for place, choice in enumerate(axes[name])}
            if name in readers(self.op):
                if axis_length(values) > max(len(labels), MAX_RANK):
                    raise values.error(f"this excludes more values of {name} than the entry has")
                given = [choice.label for choice in read_axis(self.op, name, values)]
            else:
                given = [slug(item.text()) for item in values.some()]
            for label in given:
                if label not in labels:
                    raise values.error(unknown(f"value of {name}", label, labels))
            banned[list(axes).index(name)] = {labels[label] for label in given}
        return banned


def read_entries(root: Node) -> list[Entry]:
    top = root.mapping(FILE_KEYS, ["cases"])
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads case files of format {FORMAT}; upgrade it")
    defaults = {key: node for key, node in top.items() if key == "op"}
    defaults |= top["defaults"].mapping() if "defaults" in top else {}
    entries = [entry for node in top["cases"].some() for entry in _entries(node, defaults | node.mapping())]
    total = 0
    for entry in entries:
        if (total := total + entry.size) > MAX_CASES:
            raise entry.node.error(f"the matrices give more than the limit of {MAX_CASES:,} cases in one file")
    return _distinct(entries)


def _distinct(entries: list[Entry]) -> list[Entry]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        if (first := seen.setdefault(entry.prefix, entry)) is not entry:
            raise entry.node.error(
                f"the name {entry.name!r} is already used for {entry.op} at {first.node.place}; rename one of the two"
            )
    return entries


def entry_name(text: str) -> str:
    """A name as it stands in ids."""
    name = slug(text).strip("-._")
    if not any(letter.isalnum() for letter in name) or name == CONTROL:
        raise InputError(f"a name needs a letter or a digit, and {CONTROL!r} is taken")
    return name


def _entries(node: Node, keys: dict[str, Node]) -> Iterator[Entry]:
    if "op" not in keys or not keys["op"].items():
        raise node.error("name the operator with `op`, at the top of the file or in this entry")
    for item in keys["op"].items():
        text = item.text()
        with item.blamed():
            op = operator_named(text)
        Node(keys, node.file, node.line).mapping((*ENTRY_KEYS, *readers(op)), ["name"])
        text = keys["name"].text()
        with keys["name"].blamed():
            name = entry_name(text)
        yield Entry(op, name, keys["suite"].choice("suite", SUITES) if "suite" in keys else "standard", node, keys)


def load_entries(paths: Iterable[Path]) -> list[Entry]:
    """The entries of the given files and folders; with none given, the built-in ones."""
    files = {os.path.realpath(file): file for path in list(paths) or [LIBRARY / "suites"] for file in _files(path)}
    return _distinct([entry for file in files.values() for entry in read_entries(yamlfile.load(file))])


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    named = (file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml") and not file.is_dir())
    found = sorted(file for file in named if not any(part.startswith(".") for part in file.relative_to(path).parts))
    if not found:
        raise InputError(f"{path}: this folder holds no .yaml case file")
    return found


def controls(op: Operator, chip: Chip) -> list[Case]:
    """The plainest valid call in each of the chip's dtypes. A working target accepts at least one."""
    fields: Fields = {name: Expression(str(size)) for name, size in op.control.items()}
    found = []
    for dtype in chip.dtypes:
        case_id = f"{op.short}/{CONTROL}/{dtype.name}"
        seed = xxhash.xxh64_intdigest(f"0:{case_id}".encode())
        found.append(Case(case_id, chip, Plan(op, fields | {"dtype": dtype}, chip, seed).on(chip)))
    return [case for case in found if case.valid] or found
