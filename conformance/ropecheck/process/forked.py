"""Spread pure Python work over the cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")

_MOST_PROCESSES = 16
_inherited: tuple[Callable[[Any], Any], Sequence[Any]]


@contextmanager
def mapping(work: Callable[[Item], Made], items: Sequence[Item], chunk: int = 1) -> Iterator[Iterator[Made]]:
    """The results in order, while the caller goes on. The work and the items are inherited, and need no pickling."""
    global _inherited
    _inherited = work, items
    count, context = min(_MOST_PROCESSES, len(os.sched_getaffinity(0))), multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(count, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool.map(_do, range(len(items)), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _do(place: int) -> Any:
    work, items = _inherited
    return work(items[place])
