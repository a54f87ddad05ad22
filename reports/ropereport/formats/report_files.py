"""Write the reports of one run, or of a merge of several."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ropereport.analysis.summary import Summary
from ropereport.formats.junit import junit
from ropereport.formats.markdown import markdown
from ropereport.formats.page import page
from ropereport.formats.spreadsheet import spreadsheet
from ropereport.formats.templates import stylesheet
from ropereport.storage.collector import collector_paused
from ropereport.storage.files import refuse_to_overwrite, write_atomically
from ropereport.storage.store import INFO_FILE, RESULTS_FILE, Run, holds_run, refuse_to_lose_results, save_merged

REPORT_FILES = ("matrix.md", "junit.xml", "results.csv", "report.html", "report.css")


def write_reports(runs: Sequence[Run], out: Path, baseline: Run | None = None, force: bool = False) -> Summary:
    """Unless `out` is the one run's own folder, it also gets the merged results, which `Run.load` reads.

    Returns what the reports show, so that a caller can print it and take its exit status without working it out again.
    """
    in_place = len(runs) == 1 and runs[0].folder.resolve() == out.resolve()
    with collector_paused():
        if not in_place:
            if holds_run(out) and not force:
                refuse_to_lose_results(runs, out)
            elif not force:
                refuse_to_overwrite(out, [INFO_FILE, RESULTS_FILE, *REPORT_FILES])
            save_merged(runs, out)
        summary = Summary(runs, baseline, lone_shard=in_place and not runs[0].parts)
        write_atomically(out / "matrix.md", markdown(summary))
        write_atomically(out / "junit.xml", junit(summary))
        write_atomically(out / "results.csv", spreadsheet(summary))
        write_atomically(out / "report.html", page(summary))
        write_atomically(out / "report.css", stylesheet())
    return summary
