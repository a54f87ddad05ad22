"""The folder that a run writes to."""

from __future__ import annotations

import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

from ropecheck.run import evidence
from ropegen.errors import InputError
from ropereport.formats.report_files import REPORT_FILES
from ropereport.storage.files import refuse_to_overwrite
from ropereport.storage.store import INFO_FILE, RESULTS_FILE, holds_run

SAVED_CASES = "cases"  # the folder, within a run of `fuzz`, of the failures' case files


def new_folder() -> Path:
    """The default: one under ropecheck-runs, named by the time."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    for attempt in count(1):
        folder = Path("ropecheck-runs", stamp if attempt == 1 else f"{stamp}-{attempt}")
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            continue
        break
    return folder


def make_room(folder: Path, force: bool, saves_cases: bool) -> None:
    """For a new run. The evidence and reports of a run that it replaces go at once, in case this one is killed."""
    subfolders = [evidence.FOLDER, SAVED_CASES] if saves_cases else [evidence.FOLDER]
    if holds_run(folder):
        if not force:
            raise InputError(
                f"{folder} already holds a run. Give --out a new folder, finish that run with --resume, "
                "or replace it with --force"
            )
        if (folder / evidence.FOLDER).is_dir():
            shutil.rmtree(folder / evidence.FOLDER)
        for name in REPORT_FILES:
            (folder / name).unlink(missing_ok=True)
    elif not force:
        refuse_to_overwrite(folder, [*_records_in(folder), *REPORT_FILES, *subfolders])


def _records_in(folder: Path) -> list[str]:
    """A kill at the very start of a run leaves only an empty file of results, which is no loss."""
    results = folder / RESULTS_FILE
    is_empty = results.is_file() and not results.stat().st_size
    return [INFO_FILE] if is_empty else [INFO_FILE, RESULTS_FILE]
