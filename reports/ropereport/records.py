"""The records of a run folder: `run.json` holds a RunInfo, and each line of `results.jsonl` a Result."""

from __future__ import annotations

import shlex
from typing import Literal, TypedDict, get_args

FORMAT = 1

Outcome = Literal["pass", "fail", "crash", "timeout", "waived", "skip", "error"]
Failure = Literal[
    "values", "memory", "accepted", "refused", "code", "nondeterministic", "exception", "crash", "timeout"
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
FAILURES: tuple[Failure, ...] = get_args(Failure)
FAILING = frozenset({"fail", "crash", "timeout"})
NOT_RUN = "not run"  # how the message starts of a skip that a circuit breaker left out


class RunError(Exception):
    """A run folder cannot be used. The message names the file, the place and the cause."""


class ErrorMap(TypedDict):
    """Where the bad elements lie: two axis labels, and rows of digits from 0 (none bad) to 9 (all bad)."""

    rows: str
    columns: str
    cells: list[str]


class WaiverNote(TypedDict):
    set: str
    reason: str
    link: str


class Timing(TypedDict):
    us: float  # the median kernel time
    noise_us: float  # its spread over the repeats
    bytes: int  # moved by one call


class _ResultCore(TypedDict):
    id: str
    op: str
    chip: str
    soc: str | None
    expected: str
    rules: list[str]
    status: int | None
    outcome: Outcome
    failure: Failure | None
    message: str
    call: str
    traits: dict[str, str | int]  # always dtype, layout and mode; the rest vary by operator


class Result(_ResultCore, total=False):
    """What became of one case on one chip."""

    undocumented: bool  # a right refusal, with a code that the documents do not give
    share: float  # the worst error, as a share of the bound
    digest: str  # of the outputs' bits
    unchecked: list[str]
    cause: str
    region: str
    map: ErrorMap
    waiver: WaiverNote
    stock: str  # the shipped waiver set that would have waived this failure
    outside_bound: bool  # passes a looser tolerance, but not the default bound
    timing: Timing
    evidence: str  # a folder, relative to the run


class Column(TypedDict):
    chip: str
    soc: str | None
    lacks: list[str]  # operators of the selection that this chip does not have


class TargetRecord(TypedDict):
    name: str
    hardware: bool
    caveats: list[str]  # sentences that every report shows beside the verdict
    libraries: dict[str, str]  # path -> hash
    details: dict[str, str]


class RunInfo(TypedDict):
    """What was run, on what, and whether it ended."""

    format: int
    command: list[str]
    rerun: list[str]
    started: str
    finished: str | None
    complete: bool
    stopped: str | None
    selection: str
    seed: int
    tolerance: str
    strict_codes: bool
    shard: list[int] | None  # [k, n], with k from 1
    planned: int
    cases: str  # a digest of the planned cases, before sharding
    columns: list[Column]
    versions: dict[str, str]
    target: TargetRecord
    unused_waivers: list[str]
    seconds: dict[str, float]


class MergedPart(TypedDict):
    folder: str  # where the run was when it was merged
    results: int  # how many lines of the merged results.jsonl are its own
    info: RunInfo


class MergeInfo(TypedDict):
    """The run.json of a folder that merges runs."""

    format: int
    merged: list[MergedPart]


def column_name(record: Result | Column) -> str:
    """The matrix column of a record, which is also its value for --chip."""
    return record["soc"] or record["chip"]


def rerun_command(info: RunInfo, result: Result) -> str:
    return shlex.join([*info["rerun"], "--chip", column_name(result), "--id", result["id"]])
