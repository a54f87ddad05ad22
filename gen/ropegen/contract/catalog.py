"""The operators and chips that exist: the built-in ones, and those in the files that ROPECHECK_EXTEND lists."""

from __future__ import annotations

import os
import pkgutil
import runpy
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache
from importlib import import_module
from pathlib import Path

import ropegen.operators
from ropegen import yamlfile
from ropegen.contract.chips import KEYS, Chip, read_chip
from ropegen.contract.operator import Operator
from ropegen.errors import InputError, unknown
from ropegen.yamlfile import Node

EXTEND = "ROPECHECK_EXTEND"

_PACKAGE = Path(ropegen.__file__).parent
LIBRARY = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parents[1] / "cases"  # wheel or clone


def _extensions() -> tuple[Path, ...]:
    return _paths(os.environ.get(EXTEND, ""))


@cache
def _paths(text: str) -> tuple[Path, ...]:
    return tuple(Path(entry) for entry in text.split(os.pathsep) if entry)


def operators() -> tuple[Operator, ...]:
    return _operators(_extensions())


@cache
def _operators(extensions: tuple[Path, ...]) -> tuple[Operator, ...]:
    if not extensions:
        modules = pkgutil.iter_modules(ropegen.operators.__path__, "ropegen.operators.")
        return tuple(op for module in modules for op in getattr(import_module(module.name), "OPERATORS", ()))
    *earlier, path = extensions
    if path.suffix != ".py":
        return _operators(tuple(earlier))
    try:
        added = runpy.run_path(str(path))["OPERATORS"]
    except Exception as error:
        raise InputError(f"{path} (from {EXTEND}) must define OPERATORS, but gave {error!r}") from None
    return (*_operators(tuple(earlier)), *added)


def operator_named(name: str) -> Operator:
    """The operator with this aclnn name or short name."""
    names = {alias: op for op in operators() for alias in (op.short, op.name)}
    for alias, op in names.items():
        if alias.lower() == name.lower():
            return op
    raise InputError(unknown("operator", name, names))


def chips() -> dict[str, Chip]:
    return _chips(tuple(path for path in _extensions() if path.suffix != ".py"))


@cache
def _chips(extensions: tuple[Path, ...]) -> dict[str, Chip]:
    roots: dict[str, Node] = {}
    found: dict[str, Chip] = {}
    for path in (*sorted((LIBRARY / "chips").glob("*.yaml")), *extensions):
        root = yamlfile.load(path)
        own = root.mapping(KEYS, ("id", "socs"))
        base = own["like"].choice("chip", roots) if "like" in own else None
        if base:
            inherited = {key: node for key, node in roots[base].mapping().items() if key != "socs"}
            root = _merge(replace(roots[base], value=inherited), root)
        chip = read_chip(root)
        if base and own.keys() <= {"id", "like", "product", "socs", "kernels"}:
            chip = replace(chip, model=found[base].model)
        if base and path in extensions:  # no case file can name a user's chip in advance
            chip = replace(chip, answers_to=chip.answers_to | found[base].answers_to)
        if chip.id in found:
            raise root.error(f"there is already a chip with the id {chip.id!r}")
        root.mapping()["operators"].mapping({op.section for op in operators()})
        roots[chip.id], found[chip.id] = root, chip
    return dict(sorted(found.items()))


def _merge(base: Node, own: Node) -> Node:
    if not (isinstance(base.value, dict) and isinstance(own.value, dict)):
        return own
    merged = {key: _merge(base.value[key], node) if key in base.value else node for key, node in own.value.items()}
    return replace(own, value=base.value | merged)


def chip_named(name: str) -> Chip:
    """The chip with this id or SoC name."""
    return _chip_named(name, tuple(chips().values()))


@cache
def _chip_named(name: str, known: tuple[Chip, ...]) -> Chip:
    for chip in known:
        if chip.id.lower() == name.lower():
            return chip
    for exact in (True, False):
        for chip in known:
            for soc, cores in chip.socs.items():
                for full in (name, f"Ascend{name}"):  # npu-smi leaves the prefix out
                    if soc.lower() == full.lower() if exact else fnmatchcase(full.lower(), soc.lower()):
                        return replace(chip, soc=soc if exact else full, cores=cores)
    names = [*chips(), *(soc for chip in known for soc in chip.socs)]
    raise InputError(
        f"{unknown('chip or SoC', name, names)}. To add one, write a chip file like those in {LIBRARY / 'chips'} "
        f"and name it in {EXTEND}"
    )


def chips_named(names: Iterable[str]) -> list[Chip]:
    """The chips that ids, SoC names and `all` stand for, each once."""
    named = (chip for name in names for chip in (chips().values() if name.lower() == "all" else [chip_named(name)]))
    return list({chip.name: chip for chip in named}.values())
