"""Where CANN is, and which packages it will search."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ropecheck.cann.packages import Package, vendor_package
from ropecheck.protocol.cannot_start import CannotStart

_USUAL = [f"{root}/{name}" for root in ("/usr/local/Ascend", "~/Ascend") for name in ("cann", "ascend-toolkit/latest")]
_RUNTIMES = ("libacl_rt.so", "libascendcl.so")  # from 8.5 on, and before
_BUILT_IN = ("libopapi_transformer.so", "libopapi.so")


class Install(NamedTuple):
    home: Path
    vendor: Package | None  # the build under test

    @property
    def opp(self) -> Path:
        return Path(os.environ.get("ASCEND_OPP_PATH") or self.home / "opp")

    @property
    def script(self) -> Path | None:
        """Its set_env.sh. Up to 8.3 that lies beside the folder `latest`."""
        folders = [self.home, self.home.parent] if self.home.name == "latest" else [self.home]
        scripts = [folder / "set_env.sh" for folder in folders]
        return next((script for script in scripts if script.is_file()), None)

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
        folders = [Path(entry) for entry in path_entries(os.environ, "ASCEND_CUSTOM_OPP_PATH")]
        names = _setting(self.opp / "vendors/config.ini", "load_priority").split(",")
        folders += [self.opp / "vendors" / name.strip() for name in names if name.strip()]
        return list(dict.fromkeys(Package(folder.resolve()) for folder in folders if os.path.isdir(folder)))

    @property
    def operator_libraries(self) -> list[Path]:
        """Where an operator's entry points may come from, in order."""
        if self.vendor:
            return [self.vendor.wrappers]
        return [each.wrappers for each in self.vendors if os.path.exists(each.wrappers)] + self._present(_BUILT_IN)

    @property
    def version(self) -> str:
        """As the install's files give it."""
        files = sorted(self.home.glob("*-linux/ascend_toolkit_install.info"))
        return _setting(files[0], "version") if files else ""

    def _present(self, names: tuple[str, ...]) -> list[Path]:
        files = [self.home / "lib64" / name for name in names]
        return [file for file in files if file.exists()]


def find_install(vendor: str = "") -> Install:
    package = vendor_package(vendor) if vendor else None
    named = os.environ.get("ASCEND_HOME_PATH")
    homes = [named] if named else _USUAL
    for home in homes:
        install = Install(Path(os.path.expanduser(home)).absolute(), package)
        if install.runtimes:
            return install
    cause = "ASCEND_HOME_PATH is not set, and CANN is in none of the usual places"
    if named:
        cause = f"ASCEND_HOME_PATH is {named}, which has no lib64/{' or '.join(_RUNTIMES)}"
    raise CannotStart(f"no CANN was found: {cause}. Source its set_env.sh. Without an NPU, try --target reference")


def path_entries(variables: Mapping[str, str], name: str) -> list[str]:
    return [entry for entry in variables.get(name, "").split(":") if entry]


def _setting(file: Path, key: str) -> str:
    text = file.read_text(errors="replace") if os.access(file, os.R_OK) else ""
    match = re.search(rf"^{key}=(.*)", text, re.MULTILINE)
    return match[1].strip() if match else ""
