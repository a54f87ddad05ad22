"""Merge runs from several machines or shards into one HTML, Markdown, CSV and JUnit matrix."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("runs", metavar="RUN", nargs="+", help="folders that `run`, `verify` or `report` wrote")
    add("--out", metavar="DIR", type=Path, required=True, help="where to write the reports")
    add("--baseline", metavar="RUN", help="mark each failure as new or known, against this run")


def main(args: Namespace) -> int:
    import gc

    from ropereport.formats.terminal import show
    from ropereport.formats.write import write_reports
    from ropereport.store import Run

    gc.disable()
    summary = write_reports([Run.load(run) for run in args.runs], args.out, args.baseline and Run.load(args.baseline))
    print(f"Report: {args.out / 'report.html'}\n")
    show(summary)
    return summary.verdict.status
