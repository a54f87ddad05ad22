"""A failure in a stored run, with the case and the options that gave it."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from ropecheck.binaries.stored import Stored
from ropegen.catalog import chips_named
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case
from ropegen.selection import Selection
from ropereport.records import Result, RunInfo, column_name
from ropereport.store import Run, single_runs


class Origin(NamedTuple):
    info: RunInfo
    result: Result
    options: Namespace  # of the `run` or `verify` that reruns it

    def case(self, chip: str) -> Case:
        name = self.result["id"]
        try:
            if "folder" not in self.options:
                return next(replace(Selection.of(self.options), ids=(name,), chips=(chip,)).cases())
            bundle = Stored(self.options.folder).bundles.get((column_name(self.result), name))
        except InputError as error:
            raise InputError(f"{error}. Call repro from the folder in which the run was started") from None
        if not bundle or any(data.recipe not in RECIPES for step in bundle.case.steps for data in step.data.values()):
            raise InputError(f"{name} cannot be drawn again from its bundle; call repro on a live run of its case file")
        return bundle.case._replace(chip=chips_named([chip])[0])


def find_failure(folder: str, case_id: str, chips: list[str]) -> Origin:
    """The first failure with this id, on one of these chips if any are given."""
    names = {chip.name for chip in chips_named(chips)}
    failures = [
        (run.info, result)
        for run in single_runs([Run.load(folder)])
        for result in run.results
        if result["failure"] and not (names and names.isdisjoint((result["chip"], result["soc"])))
    ]
    for info, result in failures:
        if result["id"] == case_id:
            return Origin(info, result, _options(folder, info["rerun"]))
    if not failures:
        raise InputError(f"nothing failed in {folder}{' on those chips' * bool(names)}")
    raise InputError(f"{folder}: {unknown('failure', case_id, [result['id'] for _, result in failures], most=5)}")


def _options(folder: str, words: list[str]) -> Namespace:
    if words[1:2] not in (["run"], ["verify"]):
        raise InputError(f"{folder}: its run.json holds no command to rerun a case with")
    parser = ArgumentParser(f"the command in {folder}")
    import_module(f"ropecheck.cli.commands.{words[1]}").configure(parser.add_argument)
    return parser.parse_intermixed_args(words[2:])
