"""--failed: the failures of an earlier run, judged as that run judged them."""

from __future__ import annotations

from ropecheck.run.request import Request
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.selection import Selection
from ropereport.model.records import FAILING
from ropereport.storage.store import Run, single_runs
from ropereport.text import listed


class Failures:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.results = []
        self._runs = []
        for run in single_runs([Run.load(folder)]):
            failed = [result for result in run.results if result.outcome in FAILING]
            if failed:
                self.results += failed
                self._runs.append(run)
        if not self.results:
            raise InputError(f"nothing failed in {folder}")
        self.settings = self._runs[0].settings
        self._keys = {(result.chip, result.id) for result in self.results}

    def with_defaults(self, request: Request) -> Request:
        """The run's settings, where the request is silent. The runs of a merge must agree on those."""
        first, *others = [request.like(run.settings) for run in self._runs]
        for other in others:
            compared = {
                "--target": (first.target, other.target),
                "--seed": (first.seed, other.seed),
                "--tolerance": (first.tolerance, other.tolerance),
                "--strict-codes": (first.strict_codes, other.strict_codes),
                "--waivers": (first.waivers, other.waivers),
                "case files": (first.selection.paths, other.selection.paths),
            }
            differing = [name for name, (own, theirs) in compared.items() if own != theirs]
            if differing:
                raise InputError(
                    f"the runs in {self.folder} differ in their {listed(differing)}. "
                    "Say which to use, or give --failed one of those runs"
                )
        return first

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(result.column for result in self.results))

    def ids_on(self, selection: Selection) -> tuple[str, ...]:
        chips = {chip.id for chip in selection.chosen_chips}
        ids = tuple(dict.fromkeys(result.id for result in self.results if result.chip in chips))
        if not ids:
            raise InputError(f"nothing failed on {listed(sorted(chips))} in {self.folder}")
        return ids

    def __contains__(self, case: Case) -> bool:
        return (case.chip.id, case.id) in self._keys
