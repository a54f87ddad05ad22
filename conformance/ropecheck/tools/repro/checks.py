"""What a stand-alone program needs to judge a call without ropecheck. The arithmetic is done here, ahead of time."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ropecheck.judge.verdict import Criteria
from ropecheck.protocol.observation import Reply
from ropecheck.tools.repro.reproducer import Reproduction
from ropegen.data.inputs import generate
from ropegen.data.memory import views
from ropegen.model.case import Step
from ropegen.model.chip import Arithmetic, Chip
from ropegen.model.tensor import Tensor
from ropegen.numerics.copies import Copy
from ropegen.numerics.expected import Expected, expected_outputs, writable
from ropegen.numerics.floats import widen
from ropegen.numerics.region import Arrays, Region

DATA_FOLDER = "data"
_LIMIT = np.dtype([("element", "<i8"), ("low", "<f8"), ("high", "<f8")])
_MOST_ELEMENTS = 1 << 20  # past these, only the blocks with a wrong element get limits, up to as many again
_NO_VALUE = 1e300  # which no dtype holds


class OutputCheck(NamedTuple):
    """One region of an output."""

    label: str
    tensor: Tensor
    file: str  # of its limits; for a copy, of its bits
    is_copy: bool


class CallCheck(NamedTuple):
    number: int  # from 1
    step: Step
    statuses: list[int]  # those that conform; none for an earlier call, which only prepares the failure
    outputs: list[OutputCheck]
    writable: list[Tensor]
    repeats: int | None  # the number of an earlier call that must give the same bits


def write_checks(folder: Path, found: Reproduction, chip: Chip, criteria: Criteria) -> list[CallCheck]:
    checks: list[CallCheck] = []
    for number, (answer, after) in enumerate(found.call_log.answers, 1):
        step = found.case.steps[number - 1]
        if number <= found.earlier_calls:
            checks.append(CallCheck(number, step, [], [], [], None))
            continue
        statuses = list(step.expect.documented if criteria.strict_codes else step.expect.codes)
        outputs, may_change = [], []
        if step.expect.kind != "reject":
            statuses.insert(0, 0)
            may_change = writable(step.call)
            before = views(step.call, generate(step))
            computed = isinstance(answer, Reply) and answer.status == 0
            got = views(step.call, after) if computed else before
            for order, expected in enumerate(expected_outputs(step.call), 1):
                file = f"{DATA_FOLDER}/{number}.{order}.{expected.name}"
                arithmetic = chip.arithmetic(step.call.op, expected.dtype)
                outputs.append(_write_output(folder, file, expected, before, got, arithmetic))
        repeated = [check.number for check in checks if check.statuses and step.repeats(check.step)]
        checks.append(CallCheck(number, step, statuses, outputs, may_change, min(repeated, default=None)))
    return checks


def _write_output(
    folder: Path, file: str, expected: Expected, before: Arrays, after: Arrays, arithmetic: Arithmetic
) -> OutputCheck:
    is_copy = isinstance(expected, Copy)
    if is_copy:
        inputs = expected.load(before)
        file, parts = f"{file}.bits", [expected.golden(inputs, block).tobytes() for block in expected.blocks]
    else:
        file, parts = f"{file}.limits", list(_limits(expected, before, after, arithmetic))
    (folder / file).write_bytes(b"".join(parts))
    return OutputCheck(_label(expected.region), expected.region.tensor, file, is_copy)


def _label(region: Region) -> str:
    """The programs count elements within the region, so its name must say where that lies."""
    remarks = []
    if region.head_size:
        remarks.append(f"in heads of {region.head_size}")
    if region.start:
        remarks.append(f"from column {region.start}")
    return f"({', '.join([region.name, *remarks])})" if remarks else region.name


def _limits(expected: Expected, before: Arrays, after: Arrays, arithmetic: Arithmetic) -> Iterator[bytes]:
    """An element's right results lie from low to high. Where they are no interval, low is NaN and high is wrong."""
    inputs, region, written = expected.load(before), expected.region.read(after), 0
    for block in expected.blocks:
        with np.errstate(all="ignore"):
            got = widen(region[block.slices], np.float64).ravel()
            wrong = expected.error_ratios(inputs, block, region[block.slices], arithmetic).ravel() > 1
            low, high = map(np.ravel, expected.interval(inputs, block, arithmetic))
        room = 2 * _MOST_ELEMENTS if wrong.any() else _MOST_ELEMENTS
        if written < room:
            limits = np.empty(len(got), _LIMIT)
            limits["element"], limits["low"] = block.start + np.arange(len(got)), low
            limits["high"] = np.where(np.isnan(low), np.where(wrong, got, _NO_VALUE), high)
            written += len(got)
            yield limits.tobytes()
