"""Compare the runs of two builds. It exits 1 on a regression."""

from __future__ import annotations

from argparse import ArgumentTypeError, Namespace

from ropecheck.cli import options


def _limit(text: str) -> int:
    if not text.strip().isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a count. Give a whole number, 0 or more")
    return int(text)


def configure(add: options.Add) -> None:
    add("old", metavar="OLD", help="Name the earlier run or merge.")
    add("new", metavar="NEW", help="Name the later run or merge.")
    add(
        "--limit",
        metavar="N",
        type=_limit,
        default=20,
        help="Show this many cases of each kind of change. The default is 20.",
    )


def main(args: Namespace) -> int:
    import gc

    from ropereport.analysis.diff import compare
    from ropereport.formats.changes import diff_text
    from ropereport.storage.collector import never_free
    from ropereport.storage.store import load_runs

    gc.disable()
    old, new = load_runs([args.old, args.new])
    changes = compare(old, new)
    never_free(changes)
    print(diff_text(changes, args.limit))
    return 1 if changes.regressed else 0
