"""The records of a run folder: `run.json` holds a RunInfo, and each line of `results.jsonl` a Result."""

from __future__ import annotations

import shlex
from typing import Literal, TypedDict, get_args

from msgspec import Struct

from ropereport.model.settings import RunSettings

FORMAT = 1

Outcome = Literal["pass", "fail", "crash", "timeout", "waived", "skip", "error"]
Failure = Literal[
    "values", "memory", "accepted", "refused", "code", "nondeterministic", "exception", "crash", "timeout"
]
FAILURES: tuple[Failure, ...] = get_args(Failure)
NO_ERROR = 0.0  # msgspec leaves a float out of the file only if it is this very object
FAILING = frozenset({"fail", "crash", "timeout"})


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


class Result(Struct, kw_only=True, omit_defaults=True, gc=False):
    """What became of one case on one chip. Results may share their `traits`, so never change those in place."""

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

    # These are written only where they apply.
    device: int | None = None
    worker: int = 0  # whose results, in the order of the file, are the calls of one process after another
    not_run: bool = False  # a skip that leaves the case untested, after repeated crashes or timeouts
    undocumented: bool = False  # a right refusal, with a code that the documents do not give
    share: float = NO_ERROR  # the worst error, as a share of the bound
    infinite_error: bool = False  # stands for an infinite `share` in the file, since JSON has no such number
    digest: str = ""  # of the outputs' bits
    unchecked: tuple[str, ...] = ()
    kinds: tuple[Failure, ...] = ()  # all that is wrong; `failure` is the first
    facts: dict[str, int] | None = None  # of a failure: what a waiver's `when` can ask about
    rejected_by: tuple[str, ...] = ()  # of a failure: the rules that demand a refusal
    cause: str = ""  # the diagnosis, for people
    cause_key: str = ""  # the same, for programs
    region: str = ""
    map: ErrorMap | None = None
    waiver: WaiverNote | None = None
    stock: str = ""  # the shipped waiver set that would have waived this failure
    outside_bound: bool = False  # passes a looser tolerance, but not the default bound
    within_bound: bool = False  # fails another tolerance, but not the default bound
    by_bound: bool = False  # passes by the default bound alone, on data that the tolerance is not meant for
    timing: Timing | None = None
    evidence: str = ""  # a folder, relative to the run

    @property
    def column(self) -> str:
        """Its column of the matrix, which is also its value for --chip."""
        return self.soc or self.chip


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


class _FirstRunInfo(TypedDict):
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


class RunInfo(_FirstRunInfo, total=False):
    """What was run, on what, and whether it ended. Runs of the first release lack the keys below."""

    settings: RunSettings  # `Run.settings` has them for every run; the keys above repeat some for other programs
    identity: str  # random, and kept when the run is resumed
    gaps: list[str]  # sentences on what should have been tested, and is not among the planned cases
    absent: list[str]  # operators that were left out, because the target does not have them
    expired_waivers: list[str]


class MergedPart(TypedDict):
    folder: str  # where the run was when it was merged
    results: int  # how many lines of the merged results.jsonl are its own
    info: RunInfo


class MergeInfo(TypedDict):
    """The run.json of a folder that merges runs."""

    format: int
    merged: list[MergedPart]


def column_name(column: Column) -> str:
    """It is also the value for --chip."""
    return column["soc"] or column["chip"]


def rerun_command(info: RunInfo, result: Result) -> str:
    words = [*info["rerun"], "--chip", result.column, "--id", result.id]
    devices = info["settings"].build.devices if "settings" in info else ()
    if result.device or (result.device == 0 and len(devices) > 1):
        words += ["--devices", str(result.device)]
    return shlex.join(words)
