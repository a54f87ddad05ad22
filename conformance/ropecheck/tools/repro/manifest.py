"""The files that tell a bug report's program which calls to make, and what to check."""

from __future__ import annotations

import json
import shlex
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from ropecheck.process.target import Target
from ropecheck.targets.bin_command import fields_of, files_of
from ropecheck.targets.bin_files import command_words
from ropecheck.targets.python import plain_call, view_in
from ropecheck.tools.repro.checks import DATA_FOLDER, CallCheck
from ropegen.bundles.names import buffer_file
from ropegen.data.inputs import fill
from ropegen.data.memory import place
from ropegen.model.case import Step
from ropegen.model.chip import Chip
from ropegen.model.tensor import Tensor


def write_for_python(folder: Path, checks: Sequence[CallCheck], chip: Chip, target: Target, rounds: int) -> None:
    """data/manifest.json, and the memory of each call."""
    kind, argument = "functions", target.anchored_spec
    if target.spec.startswith("exec:"):
        kind = "files" if target.bin_files else "bundle"
        words = command_words(target.spec.removeprefix("exec:"), files_of(checks[0].step, target.bin_files))
        argument = shlex.join(words)
    calls = [_python_call(folder, check, chip, target) for check in checks]
    manifest = {"kind": kind, "target": argument, "device": target.device, "rounds": rounds, "calls": calls}
    (folder / DATA_FOLDER / "manifest.json").write_text(json.dumps(manifest), "ascii")


def _python_call(folder: Path, check: CallCheck, chip: Chip, target: Target) -> dict[str, Any]:
    step, placement, memory = check.step, place(check.step), f"{DATA_FOLDER}/{check.number}.memory"
    arena = np.empty(placement.size, np.uint8)
    fill(step, placement, arena)
    arena.tofile(folder / memory)
    outputs = [
        {
            "label": output.label,
            "view": view_in(placement, output.tensor),
            "file": output.file,
            "is_copy": output.is_copy,
        }
        for output in check.outputs
    ]
    return {
        "number": check.number,
        "function": step.call.op.function,
        "plain": plain_call(step, chip, placement)._asdict(),
        "expectation": step.expect._asdict(),
        "files": files_of(step, target.bin_files),
        "fields": fields_of(step),
        "memory": memory,
        "fenced": bool(placement.fenced),
        "buffers": {name: (slot.start, slot.size) for name, slot in placement.slots.items()},
        "seconds": _seconds(step, target),
        "statuses": check.statuses,
        "outputs": outputs,
        "writable": [view_in(placement, tensor) for tensor in check.writable],
        "repeats": check.repeats,
    }


def write_for_driver(folder: Path, checks: Sequence[CallCheck], target: Target, rounds: int) -> None:
    """data/settings.sh, and the lines that repro.cpp describes."""
    settings = {
        "vendor": target.anchored_spec.partition(":")[2],
        "device": target.device,
        "seconds": ceil(max(_seconds(check.step, target) for check in checks)),
        "rounds": rounds,
    }
    text = "".join(f"{name}={shlex.quote(str(value))}\n" for name, value in settings.items())
    (folder / DATA_FOLDER / "settings.sh").write_text(text, "utf-8", "surrogateescape")
    for check in checks:
        lines = [" ".join(["statuses", *map(str, check.statuses)])]
        for output in check.outputs:
            lines.append(
                f"{'copy' if output.is_copy else 'limits'} {output.file} {_view(output.tensor)} {output.label}"
            )
        lines += [f"writable {_view(tensor)}" for tensor in check.writable]
        if check.repeats:
            lines.append(f"repeats {check.repeats}")
        (folder / DATA_FOLDER / f"{check.number}.checks").write_text("".join(f"{line}\n" for line in lines), "utf-8")


def _view(tensor: Tensor) -> str:
    numbers = (tensor.dtype.itemsize, tensor.offset, len(tensor.shape), *tensor.shape, *tensor.strides)
    return " ".join([buffer_file(tensor.buffer), tensor.dtype.name, *map(str, numbers)])


def _seconds(step: Step, target: Target) -> float:
    return target.time_limit(step, place(step).size, new_process=True)
