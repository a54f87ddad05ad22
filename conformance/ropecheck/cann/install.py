"""Where CANN is, which packages it will search, and the environment that it needs."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ropecheck.cann.packages import Package, vendor_package
from ropecheck.protocol.backend import CannotStart

_USUAL = [f"{root}/{name}" for root in ("/usr/local/Ascend", "~/Ascend") for name in ("cann", "ascend-toolkit/latest")]
_DEVICE_DRIVER = [f"/usr/local/Ascend/driver/lib64{part}" for part in ("", "/common", "/driver")]
_RUNTIMES = ("libacl_rt.so", "libascendcl.so")  # from 8.5 on, and before
_BUILT_IN = ("libopapi_transformer.so", "libopapi.so")

# CANN writes its log files late, but standard output at once, so a line there belongs to the call in hand.
_SETTINGS = {
    "ASCEND_LOG_PRINT_TO_STDOUT": "1",
    "ASCEND_SLOG_PRINT_TO_STDOUT": "1",  # the name before 9.2
    "ASCEND_MODULE_LOG_LEVEL": "OP=0",
    "ASCEND_LOG_DEVICE_FLUSH_TIMEOUT": "0",
    "ASCEND_COREDUMP_SIGNAL": "none",
}


class Install(NamedTuple):
    home: Path
    vendor: Package | None  # the build under test

    @property
    def opp(self) -> Path:
        return Path(os.environ.get("ASCEND_OPP_PATH") or self.home / "opp")

    @property
    def runtimes(self) -> list[Path]:
        return self._present(_RUNTIMES)

    @property
    def base(self) -> Path:
        """The library of tensors and executors, which also chooses the kernel."""
        return self.home / "lib64/libnnopbase.so"

    @property
    def built_in(self) -> Package:
        return Package(self.opp / "built-in")

    @property
    def vendors(self) -> list[Package]:
        """Those that CANN searches before its own kernels, in its order."""
        folders = [Path(entry) for entry in _entries("ASCEND_CUSTOM_OPP_PATH")]
        names = _setting(self.opp / "vendors/config.ini", "load_priority").split(",")
        folders += [self.opp / "vendors" / name.strip() for name in names if name.strip()]
        return list(dict.fromkeys(Package(folder.resolve()) for folder in folders if folder.is_dir()))

    @property
    def operator_libraries(self) -> list[Path]:
        """Where an operator's entry points may come from, in order."""
        if self.vendor:
            return [self.vendor.wrappers]
        return [each.wrappers for each in self.vendors if each.wrappers.exists()] + self._present(_BUILT_IN)

    @property
    def version(self) -> str:
        """As the install's files give it."""
        files = sorted(self.home.glob("*-linux/ascend_toolkit_install.info"))
        return _setting(files[0], "version") if files else ""

    def _present(self, names: tuple[str, ...]) -> list[Path]:
        return [file for name in names if (file := self.home / "lib64" / name).exists()]


def find_install(vendor: str = "") -> Install:
    package = vendor_package(vendor) if vendor else None
    named = os.environ.get("ASCEND_HOME_PATH")
    for home in [named] if named else _USUAL:
        install = Install(Path(os.path.expanduser(home)).absolute(), package)
        if install.runtimes:
            return install
    where = f"ASCEND_HOME_PATH is {named}, which has no lib64/{' or '.join(_RUNTIMES)}"
    raise CannotStart(
        f"no CANN was found: {where if named else 'ASCEND_HOME_PATH is not set, and it is in none of the usual places'}"
        ". Source its set_env.sh. Without an NPU, try --target reference"
    )


def environment(vendor: str) -> dict[str, str]:
    """What set_env.sh would set, with the vendor's package ahead of all others. The loader reads it only at exec."""
    with suppress(CannotStart):  # the child finds the same, and reports it
        install = find_install(vendor)
        libraries, own = _entries("LD_LIBRARY_PATH"), str(install.home / "lib64")
        libraries = [*[own] * (own not in libraries), *libraries, *filter(os.path.isdir, _DEVICE_DRIVER)]
        found = {"ASCEND_HOME_PATH": str(install.home), "ASCEND_OPP_PATH": str(install.opp)}
        if install.vendor:
            libraries.insert(0, str(install.vendor.wrappers.parent))
            packages = (str(install.vendor.folder), *_entries("ASCEND_CUSTOM_OPP_PATH"))
            found["ASCEND_CUSTOM_OPP_PATH"] = ":".join(packages)
        return _SETTINGS | found | {"LD_LIBRARY_PATH": ":".join(dict.fromkeys(libraries))}
    return {}


def _entries(variable: str) -> list[str]:
    return [entry for entry in os.environ.get(variable, "").split(":") if entry]


def _setting(file: Path, key: str) -> str:
    text = file.read_text(errors="replace") if os.access(file, os.R_OK) else ""
    return match[1].strip() if (match := re.search(rf"^{key}=(.*)", text, re.MULTILINE)) else ""
