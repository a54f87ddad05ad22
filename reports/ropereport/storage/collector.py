"""Keep Python's garbage collector from spending time on the many results of a large run."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Results hold no cycles, and looking for some would double the time that a large run takes."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def never_free(value: object) -> None:
    """For a command that is about to end. Freeing a large run result by result would take a tenth of its time."""
    holder = [value]
    holder.append(holder)  # only the collector can free a list that holds itself, and the command has turned it off
