"""Marks on the results that `verify` has judged. Else a binary that crashes at once would pass on yesterday's.

A binary writes status.txt anew, which changes its time and takes away the blank line that is added here. Either sign
alone can be lost: the time in a plain copy, and the blank line when old results are fetched from a board again.
A binary may also die after its status and before its outputs, so the times of those are kept too.
"""

from __future__ import annotations

import os
from pathlib import Path

from ropegen.bundles.names import RESULT, STATUS

MARK = "judged.txt"  # a line for each file that was judged, with its time
_BLANK_LINE = b"\n \n"


def judged_files(folder: Path) -> list[str]:
    """The status and the results that are still those that were judged. `folder` holds one call."""
    status, mark = folder / STATUS, folder / MARK
    if not (mark.is_file() and status.is_file()):
        return []
    if status.read_bytes().endswith(_BLANK_LINE):
        return [STATUS]
    marked = mark.read_bytes().splitlines()
    return [file.name for file in _answers_in(folder) if _line_for(file) in marked]


def mark_judged(folder: Path) -> None:
    status = folder / STATUS
    if not status.is_file() or STATUS in judged_files(folder):
        return
    times = status.stat()
    (folder / MARK).write_bytes(b"".join(_line_for(file) + b"\n" for file in _answers_in(folder)))
    with status.open("ab") as file:
        file.write(_BLANK_LINE)
    os.utime(status, ns=(times.st_atime_ns, times.st_mtime_ns))


def _answers_in(folder: Path) -> list[Path]:
    return [folder / STATUS, *sorted(file for file in folder.glob(f"{RESULT}*") if file.is_file())]


def _line_for(file: Path) -> bytes:
    return b"%d %s" % (file.stat().st_mtime_ns, os.fsencode(file.name))
