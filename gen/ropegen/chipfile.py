"""Chip files. A chip starts from the one that it is `like`, then takes what operators say of it, then its own file."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from ropegen.model.chip import Chip, Support
from ropegen.model.dtype import COMPUTED, FLOAT32, DType, dtype_named
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile
from ropegen.syntax.yamlfile import Node

_REQUIRED = ("id", "product", "socs", "ub", "dtypes", "overflow", "operators")
_KEYS = (*_REQUIRED, "kernels", "like", "nicknames", "slack")
_NAMING_KEYS = {"id", "like", "product", "socs", "kernels", "nicknames"}  # they change nothing in how a chip computes
_SLACKS = tuple(str(size) for size in range(0, 513, 32))
_OWN_KEYS = ("socs", "nicknames")  # `like` does not take these over
_SECTION_KEYS = ("rules", "inside", "ties_away", "limits")


def read_chips(built_in: Sequence[Path], added: Sequence[Path], operators: Sequence[Operator]) -> dict[str, Chip]:
    """By their ids. A file may be `like` any before it."""
    roots: dict[str, Node] = {}
    found: dict[str, Chip] = {}
    for path in (*built_in, *added):
        file = yamlfile.load(path)
        own = file.mapping(_KEYS, ("id", "socs"))
        stated = _stated_by_operators(own["id"].text(), operators)
        root = file
        if stated:
            root = _merged(Node({"operators": Node(stated, path, 1)}, path, 1), root)
        base = own["like"].choice("chip", roots) if "like" in own else None
        if base:
            inherited = {key: node for key, node in roots[base].mapping().items() if key not in _OWN_KEYS}
            root = _merged(replace(roots[base], value=inherited), root)
        chip = _read_chip(root, operators)
        if base and own.keys() <= _NAMING_KEYS and not stated:
            chip = replace(chip, model=found[base].model)
        if base and path in added:  # no case file can name a user's chip in advance
            chip = replace(chip, answers_to=chip.answers_to | found[base].answers_to)
        if chip.id in found:
            raise root.error(f"there is already a chip with the id {chip.id!r}")
        roots[chip.id] = root
        found[chip.id] = chip
    return dict(sorted(found.items()))


def _stated_by_operators(chip_id: str, operators: Sequence[Operator]) -> dict[str, Node]:
    return {op.section: yamlfile.tree(op.chips[chip_id]) for op in operators if chip_id in op.chips}


def _merged(base: Node, own: Node) -> Node:
    if not (isinstance(base.value, dict) and isinstance(own.value, dict)):
        return own
    merged = dict(base.value)
    for key, node in own.value.items():
        merged[key] = _merged(merged[key], node) if key in merged else node
    return replace(own, value=merged)


def _read_chip(root: Node, operators: Sequence[Operator]) -> Chip:
    keys = root.mapping(_KEYS, _REQUIRED)
    chip_id = keys["id"].text()
    if not re.fullmatch(r"\w[\w.-]*", chip_id):
        raise keys["id"].error("a chip's id may hold only letters, digits, `_`, `.` and `-`")
    socs = {name: _positive(cores) for name, cores in keys["socs"].mapping().items()}
    if not socs:
        raise keys["socs"].error("name at least one SoC, with its core count")
    given = keys["operators"].mapping({op.section for op in operators if op.section})
    sections = {name: node for name, node in given.items() if node.value is not None}
    return Chip(
        id=chip_id,
        product=keys["product"].text(),
        socs=socs,
        ub=_positive(keys["ub"]),
        slack=int(keys["slack"].choice("slack", _SLACKS)) if "slack" in keys else Chip.slack,
        dtypes=tuple(_computed(node) for node in keys["dtypes"].items()),
        overflow=keys["overflow"].choice("overflow", ("inf", "saturate", "unknown")),
        kernels=tuple(node.text() for node in keys["kernels"].items()) if "kernels" in keys else (),
        sections=frozenset(sections),
        read_support=partial(_read_support, sections),
        cores=max(socs.values()),
        most_cores=max(socs.values()),
        answers_to=frozenset([chip_id]),
        model=chip_id,
        nicknames=tuple(node.text() for node in keys["nicknames"].items()) if "nicknames" in keys else (),
    )


def _read_support(sections: Mapping[str, Node], op: Operator) -> Support:
    keys: dict[str, Node] = {}
    if op.section:
        section = sections[op.section]
        if op.base_section:
            section = _merged(sections[op.base_section], section)
        keys = section.mapping(_SECTION_KEYS, ["limits"] if op.read_limits else [])
        if "limits" in keys and not op.read_limits:
            raise keys["limits"].error(f"{op} has no limits that a chip can set; remove this key")

    def listed(key: str) -> list[Node]:
        return keys[key].items() if key in keys else []

    optional_ids = [rule.id for rule in op.rules if rule.optional]
    chosen = {node.choice("rule", optional_ids) for node in listed("rules")}
    return Support(
        rules=tuple(rule for rule in op.rules if not rule.optional or rule.id in chosen),
        limits=op.read_limits(keys["limits"]) if keys and op.read_limits else None,
        inside=read_inside(keys["inside"]) if "inside" in keys else {},
        ties_away=frozenset(_computed(node) for node in listed("ties_away")),
    )


def read_inside(node: Node) -> dict[DType, DType]:
    """For each dtype that it names, the format of the products and their sum."""
    stated = {}
    for name, value in node.mapping().items():
        dtype = _computed(replace(value, value=name))
        stated[dtype] = _inside(value, dtype)
    return {dtype: stated[dtype] for dtype in COMPUTED if dtype in stated}


def _inside(node: Node, dtype: DType) -> DType:
    inside = node.parsed(dtype_named)
    if inside not in (dtype, FLOAT32):
        raise node.error(f"{dtype.name} is computed either in itself or in float32")
    return inside


def _computed(node: Node) -> DType:
    dtype = node.parsed(dtype_named)
    if dtype not in COMPUTED:
        raise node.error(f"a chip computes only in {', '.join(each.name for each in COMPUTED)}")
    return dtype


def _positive(node: Node) -> int:
    if node.integer() < 1:
        raise node.error("expected a number above zero")
    return node.integer()
