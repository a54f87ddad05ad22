"""Compare the runs of two builds. It exits 1 on a regression."""

from __future__ import annotations

from argparse import Namespace

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("old", metavar="OLD", help="Name the earlier run or merge.")
    add("new", metavar="NEW", help="Name the later run or merge.")
    add(
        "--limit",
        metavar="N",
        type=int,
        default=20,
        help="Show this many cases of each kind of change. The default is 20.",
    )


def main(args: Namespace) -> int:
    import gc

    from ropereport.analysis.diff import compare
    from ropereport.formats.changes import diff_text
    from ropereport.storage.store import Run, never_free

    gc.disable()
    old = Run.load(args.old)
    changes = compare(old, Run.load(args.new, like=old))
    never_free(changes)
    print(diff_text(changes, args.limit))
    return int(changes.regressed)
