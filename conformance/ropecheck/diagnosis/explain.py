"""Add the cause, the region and the map to the result of a case with wrong values."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from ropecheck.diagnosis.causes import find_cause
from ropecheck.diagnosis.regions import error_map, region
from ropecheck.judge.verdict import Verdict
from ropegen.model.chip import Chip
from ropereport.model.cause_names import CAUSES, NOT_DIAGNOSED, UNEXPLAINED
from ropereport.model.records import Result


def explain(result: Result, verdict: Verdict, chip: Chip) -> None:
    wrong = [values for values in verdict.values if values.count]
    if not (wrong and verdict.seen):  # a returned array of another shape, or a tolerance tighter than the bound
        result.cause = result.cause_key = UNEXPLAINED
        return
    call = verdict.step.call
    cause = None
    with np.errstate(all="ignore"), suppress(MemoryError):  # the inputs of a huge case may not fit a second time
        cause = find_cause(verdict.seen, chip, verdict.values)
    result.cause_key = cause.name if cause else UNEXPLAINED
    result.cause = CAUSES[cause.name] if cause else UNEXPLAINED
    result.region = region(call, verdict.values, chip.cores)
    result.map = error_map(call, max(wrong, key=lambda values: values.count))
    detail = f": {cause.detail}" if cause and cause.detail else ""
    result.message += f"\nCause: {result.cause}{detail}\nWhere: {result.region}"


def leave_unexplained(result: Result) -> None:
    result.cause = result.cause_key = NOT_DIAGNOSED
    result.message += "\nCause: not looked for, because many failures like this one have been. Run it alone to get one."
