"""What `ropecheck doctor` looks at. CANN is loaded only in a target's process, as in a run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from typing import NamedTuple

from ropecheck.cann.compiler import compiler
from ropecheck.cann.install import Install, find_install
from ropecheck.judge.controls import likely_cause
from ropecheck.process.target import Target
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.statuses import describe
from ropecheck.run.examiner import Examiner, Policy
from ropegen.casefiles.control_calls import controls
from ropegen.catalog import Catalog
from ropegen.model.case import labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator

OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"


class Check(NamedTuple):
    mark: str
    subject: str
    text: str


def check_machine(vendor: str, devices: Sequence[int], timeout: float | None, catalog: Catalog) -> Iterator[Check]:
    yield from _tools()
    try:
        install = find_install(vendor)
    except CannotStart as error:
        yield Check(PROBLEM, "install", str(error))
        return
    yield from _files(install)
    for number in devices:
        try:
            with Target(f"aclnn:{vendor}" if vendor else "aclnn", catalog, number, timeout) as target:
                yield from _device(target, catalog)
        except CannotStart as error:
            yield Check(PROBLEM, f"device {number}", str(error))


def _tools() -> Iterator[Check]:
    try:
        yield Check(OK, "compiler", " ".join(compiler()))
    except CannotStart as error:
        yield Check(NOTE, "compiler", f"only --target driver needs one: {error}")
    if find_spec("torch_npu"):
        yield Check(OK, "torch_npu", "installed")
    else:
        yield Check(NOTE, "torch_npu", "it is not installed, and only --target torch_npu needs it")


def _files(install: Install) -> Iterator[Check]:
    yield Check(OK, "CANN", f"{install.version or 'an unknown version'} in {install.home}")
    yield Check(OK, "runtime", str(install.runtimes[0]))
    if install.operator_libraries:
        yield Check(OK, "operator libraries", ", ".join(map(str, install.operator_libraries)))
    else:
        yield Check(
            PROBLEM, "operator libraries", "there are none. Install CANN's operator (kernels) package for this SoC"
        )
    if not install.built_in.folder.is_dir():
        yield Check(PROBLEM, "built-in kernels", f"there is no {install.built_in.folder}. Check ASCEND_OPP_PATH")
    for package in dict.fromkeys(filter(None, (install.vendor, *install.vendors))):
        yield Check(OK, "vendor package", f"{package.folder}, with kernels for {', '.join(package.socs) or 'no SoC'}")


def _device(target: Target, catalog: Catalog) -> Iterator[Check]:
    chip, details = catalog.chip(target.description.soc or ""), target.description.details
    seen = f"{chip.soc} ({chip.id}), one of {details['devices']}; overflow: {details['overflow']}"
    yield Check(OK, f"device {target.device}", seen)
    yield Check(OK, "symbols", f"all that are needed; optional ones absent: {details['optional symbols absent']}")
    if target.description.fences:
        yield Check(OK, "virtual memory", "it works, so reads past a buffer are checked")
    else:
        yield Check(NOTE, "virtual memory", "this device has none, so reads past a buffer are not checked")
    for op in catalog.operators:
        if not chip.has(op):
            yield Check(NOTE, op.name, f"{chip.id} lacks it")
        elif op.core or op.name in (target.description.operators or ()):
            yield from _operator(target, op, chip)
        else:
            yield Check(NOTE, op.name, "this build lacks it, so a run leaves it out")
    yield from (Check(NOTE, "caveat", caveat) for caveat in target.description.caveats)


def _operator(target: Target, op: Operator, chip: Chip) -> Iterator[Check]:
    """Its control call, in each dtype."""
    for control in controls(op, chip):
        dtype = labels(control.steps[0].call)["dtype"]
        verdict, subject = Examiner(target, Policy(target.catalog)).verdict(control), f"{op.name} in {dtype}"
        if verdict.outcome == "pass" and verdict.status:
            yield Check(NOTE, subject, f"refused with {describe(verdict.status)}, which {chip.id} may do")
        elif verdict.outcome == "pass":
            kernel = target.description.details.get(f"kernel of {op.kernel or op.name} in {dtype}")
            yield Check(OK, subject, f"computed right; kernel: {kernel}")
        elif verdict.failure == "refused":
            yield Check(PROBLEM, subject, f"{verdict.message}\nLikely cause: {likely_cause(verdict)}")
        else:
            yield Check(PROBLEM, subject, verdict.message)
