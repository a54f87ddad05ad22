"""Write files so that nothing is lost: whole or not at all, by one writer, and never over a user's own."""

from __future__ import annotations

import fcntl
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ropereport.model.records import RunError
from ropereport.text import listed

LOCK_FILE = ".ropecheck.lock"
_BUFFER_BYTES = 1 << 18  # the default makes a large report wait for thousands of small writes


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write. It takes the place of `path` when the block ends without an error."""
    path = path.resolve()  # a link stays a link
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, pieces: Iterable[str]) -> None:
    """Replace a file with the whole of the new text, or leave it as it was."""
    with replacing(path) as draft, draft.open("w", _BUFFER_BYTES, "utf-8", "backslashreplace", newline="") as file:
        file.writelines(pieces)


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other commands from writing to it. The lock ends with the process."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK_FILE
    busy = RunError(f"another ropecheck is writing to {folder}. Wait until it ends, or give --out another folder.")
    with path.open("ab") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise busy from None
        if os.fstat(lock.fileno()).st_nlink == 0:  # the other writer has ended since the file was opened
            raise busy
        try:
            yield
        finally:
            path.unlink(missing_ok=True)


def refuse_to_overwrite(folder: Path, names: Iterable[str]) -> None:
    """For a folder that ropecheck has not written to: none of these may be in it yet."""
    taken = [name for name in names if os.path.lexists(folder / name)]
    if taken:
        raise RunError(
            f"{folder} already holds {listed(taken)}, which would be overwritten. "
            "Give --out another folder, or add --force."
        )
