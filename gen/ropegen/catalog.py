"""The operators and chips that exist: the built-in ones, and those of extension files."""

from __future__ import annotations

import io
import os
import pickle
import pkgutil
import runpy
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib import import_module
from itertools import product
from pathlib import Path
from typing import Any

import ropegen.operators
from ropegen.chipfile import read_chips
from ropegen.errors import InputError, unknown
from ropegen.model.chip import Chip, Inside, computing_in
from ropegen.model.operator import Operator

EXTEND = "ROPECHECK_EXTEND"

_PACKAGE = Path(ropegen.__file__).parent
LIBRARY = _PACKAGE / "library" if (_PACKAGE / "library").is_dir() else _PACKAGE.parents[1] / "cases"  # wheel or clone


class Catalog:
    """Each entry point makes one and passes it on. A `.py` extension holds operators, and any other is a chip."""

    def __init__(self, extensions: Iterable[Path] = ()) -> None:
        self.extensions = tuple(extensions)
        self._absolute_extensions = tuple(str(path.absolute()) for path in self.extensions)
        self._chips_by_name: dict[str, Chip] = {}

    @staticmethod
    def from_environment() -> Catalog:
        """With the extensions that ROPECHECK_EXTEND lists."""
        paths = os.environ.get(EXTEND, "").split(os.pathsep)
        return catalog_of(*filter(None, paths))

    def __reduce__(self) -> tuple[Any, ...]:
        return catalog_of, self._absolute_extensions

    def pickled(self, message: object) -> bytes:
        """For `pickle.loads` in another process. Operators and chips hold functions, so they travel by name."""
        file = io.BytesIO()
        pickler = pickle.Pickler(file)
        pickler.dispatch_table = {
            Operator: lambda op: (Catalog.operator, (self, op.name)),
            Chip: lambda chip: (_chip_with_arithmetic, (self, chip.name, chip.inside)),
        }
        pickler.dump(message)
        return file.getvalue()

    @cached_property
    def operators(self) -> tuple[Operator, ...]:
        found: list[Operator] = []
        for module in pkgutil.iter_modules(ropegen.operators.__path__, "ropegen.operators."):
            found += getattr(import_module(module.name), "OPERATORS", ())
        found.sort(key=lambda op: not op.core)
        for path in self.extensions:
            if path.suffix != ".py":
                continue
            for op in _operators_in(path):
                taken = {other.short.lower() for other in found} | {other.name.lower() for other in found}
                for name in (op.short, op.name):
                    if name.lower() in taken:
                        raise InputError(f"{path}: there is already an operator named {name!r}; choose another name")
                found.append(op)
        return tuple(found)

    def operator(self, name: str) -> Operator:
        """The operator with this aclnn name or short name."""
        typed = name.lower().replace("-", "_").removesuffix("getworkspacesize")
        for op in self.operators:
            if typed in (op.short.lower().replace("-", "_"), op.name.lower()):
                return op
        letters = typed.rpartition(".")[2].replace("_", "")
        meant = [op for op in self.operators if letters in _other_names(op)]
        if len(meant) == 1:
            return meant[0]
        if meant:
            choices = " or ".join(f"{op.short} ({op.name})" for op in meant)
            raise InputError(f"{name!r} may mean {choices}; name one")
        known: list[str] = []
        for op in self.operators:
            known += [op.short, op.name]
        raise InputError(unknown("operator", name, known))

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
        known = list(self.chips.values())
        for chip in known:
            if chip.id.lower() == name.lower():
                return chip
        typed = name.replace(" ", "")
        full_names = (typed, f"Ascend{typed}")  # npu-smi leaves the prefix out
        socs = []
        for chip in known:
            socs += [(chip, soc, full) for soc, full in product(chip.socs, full_names)]
        for chip, soc, full in socs:
            if soc.lower() == full.lower():
                return replace(chip, soc=soc, cores=chip.socs[soc])
        for chip, soc, full in socs:
            if fnmatchcase(full.lower(), soc.lower()):
                return replace(chip, soc=full, cores=chip.socs[soc])
        for chip in known:
            if chip.is_called(name):
                return chip
        raise InputError(self._no_such_chip(name))

    def _no_such_chip(self, name: str) -> str:
        """It suggests no name: one that is spelt nearly the same is usually another chip."""
        lines = [f"unknown chip or SoC {name[:160]!r}. These are known:"]
        for chip in self.chips.values():
            called = ", ".join([chip.product, *chip.nicknames[:1]])
            lines.append(f"  {chip.id} ({called}), with the SoCs {', '.join(chip.socs)}")
        lines.append(f"To add one, write a chip file like those in {LIBRARY / 'chips'} and name it in {EXTEND}")
        return "\n".join(lines)


def _other_names(op: Operator) -> list[str]:
    """What its kernel, its entry point and its functions are called, in small letters and without underscores."""
    names = [op.kernel, op.name.removeprefix("aclnn"), op.function, op.torch.function if op.torch else ""]
    return [name.lower().replace("_", "") for name in names if name]


@cache
def catalog_of(*extensions: str) -> Catalog:
    """Operators and chips are compared by identity, so a process makes one catalog for the same extension files."""
    return Catalog(Path(path) for path in extensions)


def _chip_with_arithmetic(catalog: Catalog, name: str, inside: Inside) -> Chip:
    return computing_in(catalog.chip(name), inside)


def _operators_in(path: Path) -> Iterable[Operator]:
    try:
        return runpy.run_path(str(path))["OPERATORS"]
    except Exception as error:
        raise InputError(f"{path} (from {EXTEND}) must define OPERATORS, but gave {error!r}") from None
