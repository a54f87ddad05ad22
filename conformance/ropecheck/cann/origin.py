"""Whose kernel served a call. CANN falls back to its own without a word, for each operator and dtype."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from ropecheck.cann.install import Install
from ropecheck.cann.packages import Package, is_kernel_of
from ropecheck.protocol.backend import STAND_IN, CannotStart, TargetInfo
from ropecheck.protocol.observation import CallAborted
from ropegen.catalog import chip_named, operators
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator

_lacks, _kernels = cache(Package.lacks), cache(Package.kernels)


def describe_build(install: Install, soc: str, version: str, saturating: bool) -> TargetInfo:
    """A started device, with the files that make up the build under test."""
    chip, stand_in = chip_named(soc), "stand-in" in version
    ops = [op for op in operators() if chip.has(op)]
    found = TargetInfo(
        soc, hardware=not stand_in, needs_control_call=True, saturates=saturating and chip.overflow == "inf"
    )
    found.caveats += [STAND_IN] * stand_in
    found.details |= {"CANN": version or "unknown", "CANN home": str(install.home)}
    found.details["overflow"] = "saturates" if saturating else "Inf and NaN"
    if vendor := install.vendor:
        packages = [vendor]
        found.details["vendor package"] = str(vendor.folder)
        if not any(vendor.kernels(op, chip) for op in ops):
            raise CannotStart(
                f"{vendor.folder} has no kernel of these operators for {soc}, so CANN would run its own. Its kernels "
                f"are for: {', '.join(vendor.socs) or 'nothing'}. Build it for {' or '.join(chip.kernels) or soc}"
            )
        if not vendor.tiling:
            found.caveats.append("The package has no tiling library, so its own tiling was not tested.")
    else:
        ahead = [each for each in install.vendors if any(each.kernels(op, chip) for op in ops)]
        packages = [*ahead, install.built_in]
        found.caveats += [_ahead(each.folder) for each in ahead]
    files = [install.runtimes[0], install.base, *install.operator_libraries]
    for package in packages:
        files += [*package.tiling, *(file for op in ops for file in package.kernels(op, chip))]
    for file in dict.fromkeys(files):
        found.add_library(file)
    return found


def _ahead(folder: Path) -> str:
    return f"This is not the built-in build: the machine's configuration puts the package {folder} ahead of it."


def require_kernels(vendor: Package | None, op: Operator, chip: Chip) -> None:
    if vendor and op.kernel and not _kernels(vendor, op, chip):
        raise CallAborted(
            "error", f"{vendor.folder} has no {op.kernel} kernel for {chip.name}; narrow the run with --op"
        )


def record_origin(
    description: TargetInfo, case: Case, step: Step, named: Iterable[Path], vendor: Package | None
) -> None:
    """After an accepted call, given the files that the log named. A fallback raises CallAborted."""
    op, tensors = step.call.op, list(step.call.present.values())
    if not tensors or not all(tensor.size for tensor in tensors):
        return  # no kernel need run
    dtype, files = tensors[0].dtype, sorted(file for file in named if is_kernel_of(op, file))
    subject = f"{op.kernel or op.name} in {dtype.name}"
    key = f"kernel of {subject}"
    foreign = [file for file in files if vendor and not _belongs(file, vendor, op, case.chip)]
    if vendor and (foreign or (not files and _lacks(vendor, op, case.chip, dtype))):
        description.details[key] = served = str(foreign[0]) if foreign else "a kernel of CANN's choice"
        raise CallAborted(
            "error", f"{subject} was served by {served}, and not by the package {vendor.folder}", status=0
        )
    if files:
        description.details[key] = ", ".join(map(str, files))
        owners = [folder.parent for file in files for folder in file.parents if folder.name == "op_impl"]
        _warn(description, [_ahead(owner) for owner in owners if not vendor and owner.name != "built-in"])
    elif step.expect.kind == "accept":
        description.details[key] = "unproven"
        if vendor:
            _warn(description, [f"It is unproven that the package's kernel ran for {subject}: CANN's log names none."])


def _belongs(file: Path, vendor: Package, op: Operator, chip: Chip) -> bool:
    """A package may hold links to its kernels."""
    return file.is_relative_to(vendor.folder) or any(file == own.resolve() for own in _kernels(vendor, op, chip))


def _warn(description: TargetInfo, caveats: list[str]) -> None:
    description.caveats = list(dict.fromkeys((*description.caveats, *caveats)))
