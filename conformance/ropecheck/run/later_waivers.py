"""`report --waivers`: waive stored failures, where a run with those waivers would have done the same."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import xxhash
from msgspec.structs import replace

from ropecheck.judge.waiver_files import load_waivers
from ropecheck.judge.waivers import FailedCall, Waivers
from ropecheck.run.request import catalog_like
from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropereport.model.records import FAILING
from ropereport.storage.store import Run, single_runs
from ropereport.text import counted


def waive_stored(runs: Sequence[Run], names: Sequence[str], out: Path, catalog: Catalog) -> None:
    """Change the runs in memory, on top of the waivers that they had."""
    if any(run.folder.resolve() == out.resolve() for run in runs):
        raise InputError(f"--waivers leaves the results in {out} as they are, so give --out another folder")
    parts = single_runs(runs)
    waivers = load_waivers(names, catalog_like(parts[0].settings, catalog))
    # A live run lets a refusal count only from a target that accepts some call of that operator.
    working = {(result.column, result.op) for run in parts for result in run.results if result.status == 0}
    unknown = 0
    for run in parts:
        used: set[str] = set()
        for result in run.results:
            if result.outcome not in FAILING:
                continue
            if not result.facts:
                unknown += 1
            elif (result.column, result.op) in working:
                found = waivers.excusing(FailedCall.of_result(result))
                if found:
                    result.outcome, result.waiver, result.stock = "waived", found[0].note, ""
                    used.update(waiver.place for waiver in found)
        _record(run, names, waivers, used)
    if unknown:
        print(
            f"{counted(unknown, 'stored failure')} cannot be waived, since more may be wrong than was stored: in a "
            "sequence that ended early, or in a run of an earlier release. Use `run --failed RUN --waivers FILE`.\n"
        )


def _record(run: Run, names: Sequence[str], waivers: Waivers, used: set[str]) -> None:
    judging = run.settings.judging
    digest = waivers.digest
    if judging.waivers_digest not in ("", digest):
        digest = xxhash.xxh3_64_hexdigest(f"{judging.waivers_digest} {digest}".encode())
    judging = replace(judging, waivers=tuple(dict.fromkeys((*judging.waivers, *names))), waivers_digest=digest)
    info = run.info
    info["settings"] = replace(run.settings, judging=judging)
    used |= waivers.used_by(run.results)
    unused = [str(waiver) for waiver in waivers if waiver.place not in used and not waiver.shipped]
    info["unused_waivers"] = list(dict.fromkeys((*info["unused_waivers"], *unused)))
    info["expired_waivers"] = list(dict.fromkeys((*info.get("expired_waivers", ()), *waivers.expired)))
