"""Operator packages, as files: a vendor's, or CANN's built-in one."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from ropecheck.protocol.cannot_start import CannotStart
from ropegen.model.chip import Chip
from ropegen.model.dtype import DType
from ropegen.model.operator import Operator

_TBE = "op_impl/ai_core/tbe"
_WRAPPERS = "op_api/lib/libcust_opapi.so"
_KEY_DTYPE = re.compile(r"/(\d+),\d+")  # one tensor of a simplified key: its dtype and its format
_CHIP_SUFFIX = re.compile(r"_(apt|a2|a3)$")  # of a kernel's folder


class _Binary(msgspec.Struct, rename="camel"):
    bin_path: str = ""
    simplified_key: list[str] = []


class _IndexEntry(msgspec.Struct, rename="camel"):
    binary_list: list[_Binary]


def is_kernel_of(op: Operator, chip: Chip, file: Path) -> bool:
    folder = _CHIP_SUFFIX.sub("", file.parent.name).replace("_", "")
    return any(file.name.startswith(f"{name}_") or folder == name.lower() for name in op.kernel_types(chip))


class Package(NamedTuple):
    folder: Path

    @property
    def wrappers(self) -> Path:
        """A vendor's library of aclnn entry points."""
        return self.folder / _WRAPPERS

    @property
    def socs(self) -> list[str]:
        """The names of its kernel folders."""
        return sorted(path.name for path in self.folder.glob(f"{_TBE}/kernel/*") if path.name != "config")

    @property
    def tiling(self) -> list[Path]:
        """Every library that may hold its tiling."""
        patterns = ("op_tiling/**/*tiling*.so", "op_tiling/**/*opmaster*.so", "op_host/**/*transformer*.so")
        return sorted({file for each in patterns for file in (self.folder / _TBE).glob(each) if file.is_file()})

    @property
    def own_tiling(self) -> list[Path]:
        """The only library from which CANN takes a vendor's tiling, for each system and processor."""
        return sorted(self.folder.glob(f"{_TBE}/op_tiling/lib/*/*/libcust_opmaster_rt2.0.so"))

    def kernels(self, op: Operator, chip: Chip) -> list[Path]:
        """By their names and by the index. From CANN 8.5 on, built-in kernels lie one folder deeper."""
        homes = [self.folder / _TBE / "kernel" / soc for soc in chip.kernels or self.socs]
        folders: list[Path] = []
        for home in homes:
            folders += [*home.glob("*"), *home.glob("ops_*/*")]
        names = [name.lower() for name in op.kernel_types(chip)]
        likely = [folder for folder in folders if any(name in folder.name.replace("_", "") for name in names)]
        named = {file for folder in likely for file in folder.glob("*.o") if is_kernel_of(op, chip, file)}
        return sorted(file for file in {*named, *self.listed(op, chip)} if file.is_file())

    def all_kernels(self, ops: Iterable[Operator], chip: Chip) -> list[Path]:
        by_type = {tuple(op.kernel_types(chip)): op for op in ops}
        return list(dict.fromkeys(file for op in by_type.values() for file in self.kernels(op, chip)))

    def listed(self, op: Operator, chip: Chip) -> list[Path]:
        """The kernel files that its index names."""
        return [self.folder / _TBE / "kernel" / each.bin_path for each in self._binaries(op, chip) if each.bin_path]

    def lacks(self, op: Operator, chip: Chip, dtypes: Collection[DType]) -> bool:
        """Whether its index proves that no kernel takes these dtypes. What cannot be read proves nothing."""
        keys = [key for binary in self._binaries(op, chip) for key in binary.simplified_key]
        taken = [set(map(int, _KEY_DTYPE.findall(key))) for key in keys]
        wanted = {dtype.acl for dtype in dtypes}
        return bool(taken) and all(each and not wanted <= each for each in taken)

    def _binaries(self, op: Operator, chip: Chip) -> list[_Binary]:
        if self.folder.name == "built-in":
            return []  # its index is huge, and its files have the usual names
        found = []
        for soc in chip.kernels:
            index = self.folder / _TBE / "kernel/config" / soc / "binary_info_config.json"
            try:
                entries = msgspec.json.decode(index.read_bytes(), type=dict[str, msgspec.Raw])
                for name in entries.keys() & op.kernel_types(chip):
                    found += msgspec.json.decode(entries[name], type=_IndexEntry).binary_list
            except (OSError, ValueError, msgspec.DecodeError):
                continue
        return found


def vendor_package(name: str) -> Package:
    """CANN would skip a wrong folder with only a warning, and run its own kernels."""
    package = Package(Path(name).expanduser().resolve())
    folder = package.folder
    if ":" in str(folder):
        raise CannotStart(f"CANN cannot use {folder}, as it splits paths at `:`. Move the package")
    if not folder.is_dir():
        raise CannotStart(f"there is no folder {folder}. Name an installed operator package, as in .../vendors/NAME")
    for part in (_WRAPPERS, _TBE):
        if not (folder / part).exists():
            homes = ("*", "vendors/*", "*/vendors/*")
            inside = [str(file.parents[2]) for home in homes for file in sorted(folder.glob(f"{home}/{_WRAPPERS}"))]
            fix = f"Did you mean {' or '.join(inside)}?" if inside else "Name the folder that holds op_api and op_impl"
            raise CannotStart(f"{folder} is not an operator package, since it has no {part}. {fix}")
    return package
