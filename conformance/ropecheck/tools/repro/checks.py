"""What a stand-alone program needs to judge a call without ropecheck: its memory, and each result's limits."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ropecheck.judge.verdict import Criteria
from ropecheck.protocol.observation import Reply
from ropecheck.run.evidence import CallLog
from ropegen.data.inputs import fill
from ropegen.data.memory import Buffers, Placement, place, views
from ropegen.model.call import Tensor
from ropegen.model.case import Step
from ropegen.model.chip import Arithmetic, Chip
from ropegen.numerics.expected import Expected, expected_outputs
from ropegen.numerics.floats import widen

FOLDER = "data"
_LIMIT = np.dtype([("element", "<i8"), ("low", "<f8"), ("high", "<f8")])
_MOST_ELEMENTS = 1 << 20  # past these, only the blocks with a wrong element get limits, up to as many again
_NO_VALUE = 1e300  # which no dtype holds


class Output(NamedTuple):
    name: str
    tensor: Tensor  # its computed columns
    limits: str  # the file


class Check(NamedTuple):
    """One call."""

    number: int  # from 1
    step: Step
    placement: Placement
    memory: str  # the file
    statuses: list[int]  # those that conform
    outputs: list[Output]
    repeats: int | None  # the place of an earlier call that must give the same bits


def write_checks(folder: Path, call_log: CallLog, chip: Chip, criteria: Criteria) -> list[Check]:
    (folder / FOLDER).mkdir()
    steps, checks = call_log.case.steps, []
    for number, (step, (answer, after)) in enumerate(zip(steps, call_log.answers, strict=False)):
        call, expect, placement = step.call, step.expect, place(step)
        before = fill(step, placement, arena := np.empty(placement.size, np.uint8))
        arena.tofile(folder / (memory := f"{FOLDER}/{number + 1}.memory"))
        outputs = []
        for order, expected in enumerate(expected_outputs(call) if expect.kind != "reject" else []):
            file = f"{FOLDER}/{number + 1}.{order + 1}.{expected.name}.limits"
            computed = after if isinstance(answer, Reply) and not answer.status else before
            found = _limits(step, expected, before, computed, chip.arithmetic(call.op, expected.dtype))
            (folder / file).write_bytes(b"".join(found))
            outputs.append(Output(expected.name, expected.region.tensor, file))
        statuses = list(expect.documented if criteria.strict_codes else expect.codes)
        if expect.kind != "reject":
            statuses.insert(0, 0)
        repeats = next((earlier for earlier in range(number) if step.repeats(steps[earlier])), None)
        checks.append(Check(number + 1, step, placement, memory, statuses, outputs, repeats))
    return checks


def _limits(step: Step, expected: Expected, before: Buffers, after: Buffers, arithmetic: Arithmetic) -> Iterator[bytes]:
    """An element's right results lie from low to high. Where they are no interval, low is NaN and high is wrong."""
    inputs, written = expected.load(views(step.call, before)), 0
    got = expected.region.read(views(step.call, after))
    for block in expected.blocks:
        with np.errstate(all="ignore"):
            y = widen(got[block.slices], np.float64).ravel()
            wrong = expected.error_ratios(inputs, block, got[block.slices], arithmetic).ravel() > 1
            low, high = map(np.ravel, expected.interval(inputs, block, arithmetic))
        if written < _MOST_ELEMENTS * (1 + wrong.any()):
            limits = np.empty(len(y), _LIMIT)
            limits["element"], limits["low"] = block.start + np.arange(len(y)), low
            limits["high"] = np.where(np.isnan(low), np.where(wrong, y, _NO_VALUE), high)
            written += len(y)
            yield limits.tobytes()
