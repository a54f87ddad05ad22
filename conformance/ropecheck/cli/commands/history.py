"""Follow findings and slowdowns over many nights: when each came, when it went, and whether it is flaky.

It exits as the latest night does.
"""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add(
        "runs",
        metavar="RUN",
        type=Path,
        nargs="+",
        help="Name a run or a merge for each night, the oldest first. An earlier history may come before them.",
    )
    add("--out", metavar="DIR", type=Path, required=True, help="Write the history here, even over the earlier one.")
    options.force(add)


def main(args: Namespace) -> int:
    from ropereport.formats.history_files import history_text, write_history
    from ropereport.history.folder import PAGE_FILE, build_history, refuse_to_lose_nights
    from ropereport.storage.files import sole_writer

    with sole_writer(args.out):
        history = build_history(args.runs)
        if not args.force:
            refuse_to_lose_nights(history, args.out)
        write_history(history, args.out)
    print(f"History: {args.out / PAGE_FILE}\n")
    print(history_text(history))
    return history.nights[-1].status
