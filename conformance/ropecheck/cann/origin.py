"""Whose code served a call. CANN falls back to its own without a word, for each operator and dtype."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ropecheck.cann.headers import declared_signatures, signature_of
from ropecheck.cann.install import Install
from ropecheck.cann.packages import Package, is_kernel_of
from ropecheck.protocol.backend import SIMULATOR, STAND_IN, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted
from ropegen.catalog import Catalog
from ropegen.model.case import Case, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator

Tiling = Literal["loaded", "unloaded", "none"]  # of the package's tiling library in the process

_NO_TILING = "The package has no tiling library, so its own tiling was not tested."
_SIMULATOR_TIMEOUT = 600.0  # seconds for the smallest call

# These read files, and are asked after every call.
_lacks = cache(Package.lacks)
_kernels = cache(Package.kernels)
_declared = cache(declared_signatures)


class Evidence(NamedTuple):
    """The kernel files that CANN named in its log or read."""

    vendor: Package | None  # the build under test
    files: Collection[Path]  # for this operator and these dtypes
    earlier: Collection[Path]  # for any call in the same dtype, since CANN loads a kernel only once
    tiling: Tiling | None = None


class DeviceFacts(NamedTuple):
    soc: str
    version: str  # of CANN
    saturating: bool
    simulated: bool


def describe_build(install: Install, device: DeviceFacts, catalog: Catalog) -> TargetInfo:
    """A started device, with the files that make up the build under test."""
    chip = catalog.chip(device.soc)
    ops = [op for op in catalog.operators if chip.has(op)]
    found = TargetInfo(device.soc, needs_control_call=True, saturates=device.saturating and chip.overflow == "inf")
    if "stand-in" in device.version:
        found.warn(STAND_IN)
    if device.simulated:
        found.warn(SIMULATOR)
        found.base_timeout = _SIMULATOR_TIMEOUT
    found.hardware = not found.caveats
    found.details |= {"CANN": device.version or "unknown", "CANN home": str(install.home)}
    found.details["overflow"] = "saturates" if device.saturating else "Inf and NaN"
    if install.vendor:
        _check_package(install.vendor, ops, chip)
        packages = [install.vendor]
        found.details["vendor package"] = str(install.vendor.folder)
        if not install.vendor.own_tiling:
            found.warn(_NO_TILING)
    else:
        packages = [each for each in install.vendors if any(each.kernels(op, chip) for op in ops)]
        for each in packages:
            found.warn(_ahead(each.folder))
        packages.append(install.built_in)
    files = [install.runtimes[0], install.base, *install.operator_libraries]
    for package in packages:
        files += package.tiling + package.all_kernels(ops, chip)
    for file in dict.fromkeys(files):
        if os.access(file, os.R_OK):  # CANN skips a broken package too
            found.add_library(file)
    return found


def _check_package(vendor: Package, ops: list[Operator], chip: Chip) -> None:
    for op in ops:
        for file in vendor.listed(op, chip):
            if not (file.is_file() and os.access(file, os.R_OK)):
                raise CannotStart(
                    f"the package's index lists the kernel {file}, which is missing or cannot be read. "
                    "Install the package again"
                )
    if not vendor.all_kernels(ops, chip):
        raise CannotStart(
            f"{vendor.folder} has no kernel of these operators for {chip.name}, so CANN would run its own. Its kernels "
            f"are for: {', '.join(vendor.socs) or 'nothing'}. Build it for {' or '.join(chip.kernels) or chip.name}"
        )


def _ahead(folder: Path) -> str:
    return f"This is not the built-in build: the machine's configuration puts the package {folder} ahead of it."


def require_operator(vendor: Package | None, op: Operator, chip: Chip) -> None:
    """A package must have kernels of the operator, and its header must not declare other arguments."""
    if vendor is None:
        return
    declared = _declared(vendor.folder / "op_api/include").get(op.name)
    if declared is not None and declared != signature_of(op):
        raise CallAborted(
            "error",
            f"the package's header gives {op.name} the arguments ({', '.join(declared)}), but CANN's takes "
            f"({', '.join(signature_of(op))}). It is another operator; leave it out with --op",
        )
    if op.kernel and not _kernels(vendor, op, chip):
        raise CallAborted(
            "error", f"{vendor.folder} has no {op.kernel} kernel for {chip.name}; narrow the run with --op"
        )


def record_origin(description: TargetInfo, case: Case, step: Step, evidence: Evidence) -> str:
    """After an accepted call, say what is unproven, if anything. A proven fallback raises CallAborted."""
    call, op, vendor = step.call, case.op, evidence.vendor
    inputs = [tensor for name, tensor in call.present.items() if op.operands[name].role != "out"]
    if call.dtype is None or not all(tensor.size for tensor in inputs):
        return ""  # no kernel need run
    own = sorted(file for file in evidence.files if is_kernel_of(op, case.chip, file))
    files = own or sorted(file for file in evidence.earlier if is_kernel_of(op, case.chip, file))
    subject = f"{op.kernel or op.name} in {call.dtype.name}"
    key = f"kernel of {subject}"
    if files:
        description.details[key] = ", ".join(map(str, files))
    elif step.expect.kind != "reject":
        description.details.setdefault(key, "unproven")
    if vendor is None:
        owners = [folder.parent for file in files for folder in file.parents if folder.name == "op_impl"]
        for owner in owners:
            if owner.name != "built-in":
                description.warn(_ahead(owner))
        return ""

    others = [str(file) for file in files if not _belongs(file, vendor, op, case.chip)]
    needed = {call.dtype}
    if step.expect.kind == "accept":
        needed |= {call.present[name].dtype for name in op.typed_by_call if name in call.present}
    # The index outweighs a read of one of the package's files, which may have been another worker's.
    if not others and _lacks(vendor, op, case.chip, frozenset(needed)):
        others = ["a kernel of CANN's choice"]
    if others:
        description.details[key] = others[0]
        message = f"{subject} was served by {others[0]}, and not by the package {vendor.folder}"
        raise CallAborted("error", message, status=0)

    if evidence.tiling == "none":
        description.warn(_NO_TILING)
    doubt = ""
    if evidence.tiling == "unloaded":
        doubt = "It is unproven that the package's tiling ran: CANN did not load its libcust_opmaster_rt2.0.so."
    elif not files and step.expect.kind != "reject":
        doubt = f"It is unproven that the package's kernel ran for {subject}: CANN neither named nor read its file."
    if doubt:
        description.warn(doubt)
    return doubt


def _belongs(file: Path, vendor: Package, op: Operator, chip: Chip) -> bool:
    """A package may hold links to its kernels."""
    return file.is_relative_to(vendor.folder) or any(file == own.resolve() for own in _kernels(vendor, op, chip))
