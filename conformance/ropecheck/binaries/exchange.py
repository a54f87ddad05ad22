"""What `exec:`, `driver` and `verify` share: taking the word of a binary that was given a bundle."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from ropecheck.binaries.results import Report, read_results
from ropecheck.cann.origin import Evidence, Tiling, record_origin
from ropecheck.cann.packages import Package
from ropecheck.protocol.backend import Job, TargetInfo
from ropecheck.protocol.observation import CallAborted, Reply
from ropegen.bundles.write import write_call
from ropegen.model.case import Case, Step
from ropegen.model.dtype import Array


@contextmanager
def bundled(job: Job, arena: Array, scratch: Path, goldens: bool) -> Iterator[Path]:
    """A folder that holds the call, and no results. It is emptied and kept, since removing it waits for the disk."""
    folder = scratch / "bundle"
    try:
        write_call(folder, job.case, job.step, job.placement.buffers(arena), goldens)
        yield folder
    finally:
        for entry in list(os.scandir(folder)):
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry)
            else:
                os.unlink(entry)


def take_results(folder: Path, report: Report, job: Job, arena: Array, description: TargetInfo) -> Reply:
    """Put what the binary wrote back into the arena."""
    reply, written = checked_results(folder, report, job.case, job.step, description)
    buffers = job.placement.buffers(arena)
    for name, content in written.items():
        buffers[name][:] = content
    return reply


def checked_results(
    folder: Path, report: Report, case: Case, step: Step, description: TargetInfo
) -> tuple[Reply, dict[str, Array]]:
    """The results, unless they come from another chip or another kernel than the one under test."""
    for soc in report.get("soc", ()):
        if not case.chip.includes(soc):
            raise CallAborted(
                "error", f"the bundle is for {case.chip.name}, but was run on {soc}; name that chip in --chip"
            )
    reply, written = read_results(folder, report, step)
    if not reply.status and report.keys() & {"vendor", "kernel", "earlier_kernel"}:
        reply = reply._replace(unproven=record_origin(description, case, step, _evidence(report)))
    return reply, written


def _evidence(report: Report) -> Evidence:
    vendor = Package(Path(report["vendor"][0])) if "vendor" in report else None
    files = [Path(file) for file in report.get("kernel", ())]
    earlier = [Path(file) for file in report.get("earlier_kernel", ())]
    tiling = next((state for state in get_args(Tiling) if state in report.get("tiling", ())), None)
    return Evidence(vendor, files, earlier, tiling)
