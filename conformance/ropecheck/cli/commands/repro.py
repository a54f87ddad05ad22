"""Shrink a run's failure against the live target, and write a folder for a bug report. It starts the target that the
run names, so call it from the folder in which the run was started.
"""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("run", metavar="RUN", help="Name the run or merge that holds the failure.")
    add("id", metavar="ID", help="Name the case that failed.")
    add("--out", metavar="DIR", type=Path, required=True, help="Write the bug report to this new folder.")
    options.chips(add, "the first on which it failed")
    add(
        "--time",
        metavar="TIME",
        type=options.seconds,
        default=120.0,
        help="Stop shrinking after this long. The default is 2m.",
    )
    options.target(add)


def main(args: Namespace) -> int:
    from ropecheck.run.request import Request
    from ropecheck.tools.repro.session import repro
    from ropegen.catalog import Catalog

    return repro(args.run, args.id, Request.of(args, Catalog.from_environment()), args.time, args.out)
