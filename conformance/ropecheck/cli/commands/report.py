"""Merge runs from several machines or shards into one HTML, Markdown, CSV and JUnit matrix."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("runs", metavar="RUN", nargs="+", help="Merge these runs, or earlier merges.")
    add("--out", metavar="DIR", type=Path, required=True, help="Write the reports here.")
    add("--baseline", metavar="RUN", help="Show what has changed since this run.")
    text = "Waive stored failures by this file or shipped set, without running again. Repeat it for more."
    add("--waivers", metavar="FILE", action="append", help=text)
    options.force(add)


def main(args: Namespace) -> int:
    import gc

    from ropereport.formats.report_files import write_reports
    from ropereport.formats.terminal import show
    from ropereport.storage.collector import never_free
    from ropereport.storage.files import sole_writer
    from ropereport.storage.store import load_runs

    gc.disable()
    if args.baseline:
        *runs, baseline = load_runs([*args.runs, args.baseline])
    else:
        runs, baseline = load_runs(args.runs), None
    if args.waivers:
        from ropecheck.run.later_waivers import waive_stored
        from ropegen.catalog import Catalog

        waive_stored(runs, args.waivers, args.out, Catalog.from_environment())
    with sole_writer(args.out):
        summary = write_reports(runs, args.out, baseline, args.force)
    print(f"Report: {args.out / 'report.html'}\n")
    show(summary)
    never_free(summary)
    return summary.verdict.status
