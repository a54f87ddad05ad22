"""Runs from before run.json held `settings`: work out what they would have recorded."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise, takewhile

from ropereport.model.records import Result, RunInfo, column_name
from ropereport.model.settings import Build, Fingerprint, Judging, RunSettings, SelectionRecord, Source, target_kind

_UNKNOWN_WAIVERS = "unrecorded:"
_NOT_RUN = "not run"  # how the message began of a case that repeated crashes left out
_CAUSE_KEYS = {
    "another mode was computed": "mode",
    "a sign is wrong": "sign",
    "cos and sin are swapped": "swapped",
    "the result was never written": "unwritten",
    "only one output is wrong": "one-output",
    "the table came from another row or batch": "table-row",
    "the table came from other columns": "table-column",
    "strides were ignored": "strides",
    "the offset was ignored": "offset",
    "the wrong part was rotated": "rotated-part",
    "a cast truncates": "truncation",
    "the arithmetic is too narrow": "narrow",
    "NaN leaked from outside the view": "nan-leak",
    "NaN spread from other elements": "nan-spread",
}


def settings_of(info: RunInfo) -> RunSettings:
    words, target, shard = info["rerun"], info["target"], info["shard"]
    source: Source = "cases"
    if words[1:2] == ["verify"]:
        source = "bundles"
    elif info["command"][1:2] == ["fuzz"]:
        source = "random"
    selection = SelectionRecord(
        source=source,
        paths=tuple(takewhile(lambda word: not word.startswith("--"), words[2:])),
        description="; ".join(part for part in info["selection"].split("; ") if not part.startswith("chip ")),
        digest=info["cases"],
        shard=(shard[0], shard[-1]) if shard else None,
    )
    waivers = tuple(value for option, value in pairwise(words) if option == "--waivers")
    timeouts = [float(value) for option, value in pairwise(words) if option == "--timeout"]
    judging = Judging(
        seed=info["seed"],
        tolerance=info["tolerance"],
        strict_codes=info["strict_codes"],
        waivers=waivers,
        waivers_digest=_UNKNOWN_WAIVERS + ",".join(waivers) if waivers else "",
        kernel_time=not {"--kernel-time", "--ropecheck-kernel-time"}.isdisjoint(info["command"]),
        timeout=timeouts[0] if timeouts else None,
    )
    fingerprint = Fingerprint(cann=target["details"].get("CANN", ""), hashes=target["libraries"])
    build = Build(
        target=target["name"],
        kind=target_kind(target["name"]),
        package="vendor package" in target["details"],
        fingerprints={column_name(column): fingerprint for column in info["columns"]},
    )
    return RunSettings(selection, judging, build)


def add_keys(results: Iterable[Result]) -> None:
    """Such runs gave a cause, and the reason for a skip, only in words."""
    for result in results:
        if result.cause and not result.cause_key:
            result.cause_key = _CAUSE_KEYS.get(result.cause, result.cause)
        if result.outcome == "skip" and result.message.startswith(_NOT_RUN):
            result.not_run = True
