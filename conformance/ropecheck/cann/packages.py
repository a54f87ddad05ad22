"""Operator packages, as files: a vendor's, or CANN's built-in one."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import NamedTuple

from ropecheck.protocol.backend import CannotStart
from ropegen.model.chip import Chip
from ropegen.model.dtype import DType
from ropegen.model.operator import Operator

_TBE = "op_impl/ai_core/tbe"
_WRAPPERS = "op_api/lib/libcust_opapi.so"
_FIRST_DTYPE = re.compile(r"\w+/d=\d+,p=\d+/(\d+),")  # in a simplified key


def is_kernel_of(op: Operator, file: Path) -> bool:
    return file.name.startswith(f"{op.kernel}_") or _names_folder(op, file.parent)


def _names_folder(op: Operator, folder: Path) -> bool:
    return folder.name.replace("_", "") == op.kernel.lower()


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
        patterns = ("op_tiling/**/*tiling*.so", "op_tiling/**/*opmaster*.so", "op_host/**/*transformer*.so")
        return sorted({file for each in patterns for file in (self.folder / _TBE).glob(each) if file.is_file()})

    def kernels(self, op: Operator, chip: Chip) -> list[Path]:
        """From CANN 8.5 on, built-in kernels lie one folder deeper."""
        homes = [self.folder / _TBE / "kernel" / soc for soc in chip.kernels or self.socs]
        folders = [folder for home in homes for depth in ("*", "ops_*/*") for folder in home.glob(depth)]
        return sorted(file for folder in folders if _names_folder(op, folder) for file in folder.glob("*.o"))

    def lacks(self, op: Operator, chip: Chip, dtype: DType) -> bool:
        """Whether its index proves that it has no kernel for this dtype. What cannot be read proves nothing."""
        indexes = [self.folder / _TBE / "kernel/config" / soc / "binary_info_config.json" for soc in chip.kernels]
        try:
            listed = [json.loads(index.read_bytes())[op.kernel]["binaryList"] for index in indexes if index.exists()]
            keys = [key for binaries in listed for binary in binaries for key in binary["simplifiedKey"]]
            found = [_FIRST_DTYPE.match(key) for key in keys]
        except (OSError, ValueError, LookupError, TypeError):
            return False
        return bool(found) and all(match and int(match[1]) != dtype.acl for match in found)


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
            raise CannotStart(f"{folder} is no operator package: it has no {part}. {fix}")
    return package
