"""The operators and chips that exist: the built-in ones, and those of extension files."""

from __future__ import annotations

import copyreg
import os
import pkgutil
import runpy
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

import ropegen.operators
from ropegen.chipfile import read_chips
from ropegen.errors import InputError, unknown
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator

EXTEND = "ROPECHECK_EXTEND"

_PACKAGE = Path(ropegen.__file__).parent
LIBRARY = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parents[1] / "cases"  # wheel or clone


class Catalog:
    """Each entry point makes one and passes it on. A `.py` extension holds operators, and any other is a chip."""

    def __init__(self, extensions: Iterable[Path] = ()) -> None:
        self.extensions = tuple(extensions)
        self._chips_by_name: dict[str, Chip] = {}

    @staticmethod
    def from_environment() -> Catalog:
        """With the extensions that ROPECHECK_EXTEND lists."""
        return _catalog_of(os.environ.get(EXTEND, ""))

    @cached_property
    def operators(self) -> tuple[Operator, ...]:
        modules = pkgutil.iter_modules(ropegen.operators.__path__, "ropegen.operators.")
        found = [op for module in modules for op in getattr(import_module(module.name), "OPERATORS", ())]
        found.sort(key=lambda op: not op.core)
        for path in self.extensions:
            for op in _operators_in(path) if path.suffix == ".py" else ():
                taken = {name.lower() for other in found for name in (other.short, other.name)}
                for name in (op.short, op.name):
                    if name.lower() in taken:
                        raise InputError(f"{path}: there is already an operator named {name!r}; choose another name")
                found.append(op)
        return tuple(found)

    def operator(self, name: str) -> Operator:
        """The operator with this aclnn name or short name."""
        names = {alias: op for op in self.operators for alias in (op.short, op.name)}
        for alias, op in names.items():
            if alias.lower() == name.lower():
                return op
        raise InputError(unknown("operator", name, names))

    @cached_property
    def chips(self) -> dict[str, Chip]:
        """By their ids."""
        added = [path for path in self.extensions if path.suffix != ".py"]
        return read_chips(sorted((LIBRARY / "chips").glob("*.yaml")), added, self.operators)

    def chip(self, name: str) -> Chip:
        """The chip with this id or SoC name."""
        if name not in self._chips_by_name:
            self._chips_by_name[name] = self._find_chip(name)
        return self._chips_by_name[name]

    def chips_named(self, names: Iterable[str]) -> list[Chip]:
        """The chips that ids, SoC names and `all` stand for, each once."""
        found: list[Chip] = []
        for name in names:
            found += self.chips.values() if name.lower() == "all" else [self.chip(name)]
        return list({chip.name: chip for chip in found}.values())

    def _find_chip(self, name: str) -> Chip:
        known = self.chips.values()
        for chip in known:
            if chip.id.lower() == name.lower():
                return chip
        for exact in (True, False):
            for chip in known:
                for soc, cores in chip.socs.items():
                    for full in (name, f"Ascend{name}"):  # npu-smi leaves the prefix out
                        if soc.lower() == full.lower() if exact else fnmatchcase(full.lower(), soc.lower()):
                            return replace(chip, soc=soc if exact else full, cores=cores)
        names = [*self.chips, *(soc for chip in known for soc in chip.socs)]
        raise InputError(
            f"{unknown('chip or SoC', name, names)}. To add one, write a chip file like those in {LIBRARY / 'chips'} "
            f"and name it in {EXTEND}"
        )


@cache
def _catalog_of(paths: str) -> Catalog:
    return Catalog(Path(entry) for entry in paths.split(os.pathsep) if entry)


def _operators_in(path: Path) -> Iterable[Operator]:
    try:
        return runpy.run_path(str(path))["OPERATORS"]
    except Exception as error:
        raise InputError(f"{path} (from {EXTEND}) must define OPERATORS, but gave {error!r}") from None


def _operator_in_environment(name: str) -> Operator:
    return Catalog.from_environment().operator(name)


def _chip_in_environment(name: str) -> Chip:
    return Catalog.from_environment().chip(name)


# Operators and chips hold functions, so they go to another process by name.
copyreg.pickle(Operator, lambda op: (_operator_in_environment, (op.name,)))
copyreg.pickle(Chip, lambda chip: (_chip_in_environment, (chip.name,)))


def operators() -> tuple[Operator, ...]:
    return Catalog.from_environment().operators


def operator_named(name: str) -> Operator:
    return Catalog.from_environment().operator(name)


def chips() -> dict[str, Chip]:
    return Catalog.from_environment().chips


def chip_named(name: str) -> Chip:
    return Catalog.from_environment().chip(name)


def chips_named(names: Iterable[str]) -> list[Chip]:
    return Catalog.from_environment().chips_named(names)
