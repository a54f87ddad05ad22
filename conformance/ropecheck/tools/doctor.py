"""What `ropecheck doctor` looks at. CANN is loaded only in a target's process, as in a run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import NamedTuple

from ropecheck.cann.compiler import compiler
from ropecheck.cann.install import Install, find_install
from ropecheck.judge.controls import likely_cause
from ropecheck.process.target import Target
from ropecheck.protocol.backend import CannotStart
from ropecheck.run.examiner import Examiner, Policy
from ropegen.casefiles.entries import controls
from ropegen.catalog import chip_named, operators
from ropegen.model.case import labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator

OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"


class Finding(NamedTuple):
    mark: str
    subject: str
    text: str


def check_machine(vendor: str, devices: Sequence[int], timeout: float | None) -> Iterator[Finding]:
    yield from _tools()
    try:
        install = find_install(vendor)
    except CannotStart as error:
        yield Finding(PROBLEM, "install", str(error))
        return
    yield from _files(install)
    for number in devices:
        try:
            with Target(f"aclnn:{vendor}" if vendor else "aclnn", number, timeout) as target:
                yield from _device(target)
        except CannotStart as error:
            yield Finding(PROBLEM, f"device {number}", str(error))


def _tools() -> Iterator[Finding]:
    try:
        yield Finding(OK, "compiler", " ".join(compiler()))
    except CannotStart as error:
        yield Finding(NOTE, "compiler", f"only --target driver needs one: {error}")
    if find_spec("torch_npu"):
        yield Finding(OK, "torch_npu", "installed")
    else:
        yield Finding(NOTE, "torch_npu", "not installed; only --target torch_npu needs it")


def _files(install: Install) -> Iterator[Finding]:
    yield Finding(OK, "CANN", f"{install.version or 'an unknown version'} in {install.home}")
    yield Finding(OK, "runtime", str(install.runtimes[0]))
    if install.operator_libraries:
        yield Finding(OK, "operator libraries", ", ".join(map(str, install.operator_libraries)))
    else:
        yield Finding(PROBLEM, "operator libraries", "none. Install CANN's operator (kernels) package for this SoC")
    if not install.built_in.folder.is_dir():
        yield Finding(PROBLEM, "built-in kernels", f"there is no {install.built_in.folder}. Check ASCEND_OPP_PATH")
    for package in dict.fromkeys(filter(None, (install.vendor, *install.vendors))):
        yield Finding(OK, "vendor package", f"{package.folder}, with kernels for {', '.join(package.socs) or 'no SoC'}")


def _device(target: Target) -> Iterator[Finding]:
    chip, details = chip_named(target.description.soc or ""), target.description.details
    seen = f"{chip.soc} ({chip.id}), one of {details['devices']}; overflow: {details['overflow']}"
    yield Finding(OK, f"device {target.device}", seen)
    yield Finding(OK, "symbols", f"all that are needed; optional ones absent: {details['optional symbols absent']}")
    for op in operators():
        yield from _operator(target, op, chip) if chip.has(op) else [Finding(NOTE, op.name, f"{chip.id} lacks it")]
    yield from (Finding(NOTE, "caveat", caveat) for caveat in target.description.caveats)


def _operator(target: Target, op: Operator, chip: Chip) -> Iterator[Finding]:
    """Its control call, in each dtype."""
    for control in controls(op, chip):
        dtype = labels(control.steps[0].call)["dtype"]
        verdict, subject = Examiner(target, Policy()).verdict(control), f"{op.name} in {dtype}"
        if verdict.outcome == "pass":
            kernel = target.description.details.get(f"kernel of {op.kernel or op.name} in {dtype}")
            yield Finding(OK, subject, f"computed right; kernel: {kernel}")
        elif verdict.failure == "refused":
            yield Finding(PROBLEM, subject, f"{verdict.message}\nLikely cause: {likely_cause(verdict)}")
        else:
            yield Finding(PROBLEM, subject, verdict.message)
