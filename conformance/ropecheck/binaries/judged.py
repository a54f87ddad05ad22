"""Marks on the results that `verify` has judged. Else a binary that crashes at once would pass on yesterday's.

A binary writes status.txt anew, which changes its time and takes away the blank line that is added here. Either sign
alone can be lost: the time in a plain copy, and the blank line when old results are fetched from a board again.
"""

from __future__ import annotations

import os
from pathlib import Path

from ropegen.bundles.names import STATUS

MARK = "judged.txt"  # it holds the time of the status file, in nanoseconds
_BLANK_LINE = b"\n \n"


def was_judged(folder: Path) -> bool:
    """`folder` holds one call."""
    status, mark = folder / STATUS, folder / MARK
    if not (mark.is_file() and status.is_file()):
        return False
    return status.read_bytes().endswith(_BLANK_LINE) or mark.read_bytes().strip() == b"%d" % status.stat().st_mtime_ns


def mark_judged(folder: Path) -> None:
    status = folder / STATUS
    if not status.is_file() or was_judged(folder):
        return
    times = status.stat()
    (folder / MARK).write_text(f"{times.st_mtime_ns}\n")
    with status.open("ab") as file:
        file.write(_BLANK_LINE)
    os.utime(status, ns=(times.st_atime_ns, times.st_mtime_ns))
