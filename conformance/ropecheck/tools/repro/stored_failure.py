"""A failure in a stored run, with its case and the calls that came before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ropecheck.binaries.stored import Stored
from ropegen.catalog import Catalog
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case
from ropegen.selection import Selection
from ropereport.model.records import Result
from ropereport.storage.store import Run, single_runs


class Origin(NamedTuple):
    run: Run
    result: Result

    def cases(self, selection: Selection, results: Sequence[Result]) -> list[Case]:
        """The cases of some of the run's results, in their order. `selection` has the run's files and one chip."""
        ids = tuple(result.id for result in results)
        try:
            if self.run.settings.selection.source == "bundles":
                found = self._from_bundles(selection, ids)
            else:
                found = {case.id: case for case in replace(selection, ids=ids).cases()}
        except InputError as error:
            raise InputError(f"{error}. Call repro from the folder in which the run was started") from None
        return [found[case_id] for case_id in ids]

    def _from_bundles(self, selection: Selection, ids: Sequence[str]) -> dict[str, Case]:
        stored, found = Stored(Path(self.run.settings.selection.paths[0]), selection.catalog), {}
        (chip,) = selection.chosen_chips
        if selection.claim:
            chip = selection.claim.chip(chip)
        for case_id in ids:
            bundle = stored.bundles.get((self.result.column, case_id))
            if not bundle or not _can_be_drawn(bundle.case):
                raise InputError(f"{case_id} cannot be drawn again from its bundle; use a live run of its case file")
            found[case_id] = bundle.case._replace(chip=chip)
        return found

    def earlier_results(self) -> list[Result]:
        """The results that the failure's process had given before it, as far as the run can give their calls again."""
        if self.run.settings.selection.source != "cases":
            return []
        earlier: list[Result] = []
        for result in self.run.results:
            if result is self.result:
                break
            if (result.worker, result.device) != (self.result.worker, self.result.device):
                continue
            if result.failure in ("crash", "timeout"):  # a new process took over
                earlier = []
            elif result.status is not None and result.column == self.result.column:
                earlier.append(result)
        return earlier


def _can_be_drawn(case: Case) -> bool:
    return all(data.recipe in RECIPES for step in case.steps for data in step.data.values())


def find_failure(folder: str, case_id: str, chips: Sequence[str], catalog: Catalog) -> Origin:
    """The first failure with this id, on one of these chips if any are given."""
    names = {chip.name for chip in catalog.chips_named(chips)}
    failures = [
        Origin(run, result)
        for run in single_runs([Run.load(folder)])
        for result in run.results
        if result.failure and (not names or names & {result.chip, result.soc})
    ]
    for origin in failures:
        if origin.result.id == case_id:
            return origin
    if not failures:
        raise InputError(f"nothing failed in {folder}" + (" on those chips" if names else ""))
    raise InputError(f"{folder}: {unknown('failure', case_id, [origin.result.id for origin in failures], most=5)}")
