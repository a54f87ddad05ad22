"""Work on a tensor in blocks, on several threads when there are many."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from math import ceil, prod
from typing import NamedTuple, TypeVar

import numpy as np

from ropegen.model.dtype import Array
from ropegen.model.tensor import Shape

BLOCK = 1 << 18  # elements. Smaller ones fit the cache better, but make threads wait for each other more often

_THREADS = min(4, len(os.sched_getaffinity(0)))  # more would only wait for the interpreter
_SPAN = 2  # the fewest blocks that are worth a thread

_thread = threading.local()

Item = TypeVar("Item")
Made = TypeVar("Made")


class Block(NamedTuple):
    """Whole rows that are neighbours in C order."""

    slices: tuple[slice, ...]
    start: int  # of its first element, in C order

    def shape_in(self, whole: Shape) -> Shape:
        """Its shape, as a block of a tensor of that shape."""
        if not self.slices:
            return whole
        taken = [len(range(size)[part]) for size, part in zip(whole, self.slices, strict=False)]
        return (*taken, *whole[len(taken) :])


def blocks(shape: Shape, size: int = BLOCK) -> list[Block]:
    total = prod(shape)
    if total <= size or len(shape) < 2:
        return [Block((), 0)] if total else []
    axis = 0  # the one that is cut into runs; those before it are taken one index at a time
    while axis < len(shape) - 2 and prod(shape[axis + 1 :]) > size:
        axis += 1
    inner, length = prod(shape[axis + 1 :]), shape[axis]
    runs = ceil(length / max(1, size // inner))
    step = ceil(length / runs)
    found = []
    for number, outer in enumerate(np.ndindex(shape[:axis])):
        leading = [slice(at, at + 1) for at in outer]
        for at in range(0, length, step):
            found.append(Block((*leading, slice(at, at + step)), (number * length + at) * inner))
    return found


def part_of(array: Array, block: Block, rank: int) -> Array:
    """What a block of a tensor of this rank reads of an array that broadcasts to that tensor."""
    if not block.slices:
        return np.asarray(array)
    if array.ndim < rank:
        array = array[(np.newaxis,) * (rank - array.ndim)]
    index = [slice(None) if size == 1 else part for size, part in zip(array.shape, block.slices, strict=False)]
    return array[tuple(index)]


def row_of(shape: Shape, place: int) -> Block:
    """The one row that holds an element, which is given by its place in C order."""
    *row, column = (int(at) for at in np.unravel_index(place, shape))
    return Block(tuple(slice(at, at + 1) for at in row), place - column)


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(_THREADS, initializer=_mark_pool_thread)


def _mark_pool_thread() -> None:
    _thread.in_pool = True


os.register_at_fork(after_in_child=_pool.cache_clear)


def in_background(work: Callable[[], Made], size: int) -> Callable[[], Made]:
    """A function that gives the result. Work on many bytes starts now, on another thread."""
    return _pool().submit(work).result if size > _SPAN * BLOCK else work


def in_spans(work: Callable[[Sequence[Item]], Made], items: Sequence[Item], threads: bool = True) -> list[Made]:
    """`work` on consecutive spans of `items`, with floating-point warnings off. Results keep their order."""

    def quietly(span: Sequence[Item]) -> Made:
        with np.errstate(all="ignore"):
            return work(span)

    # A thread of the pool that waited for the pool could wait for ever.
    if len(items) <= _SPAN or not threads or hasattr(_thread, "in_pool"):
        return [quietly(items)]
    rounds = 1 + len(items) // 128  # with much work, several spans for each thread even out their speeds
    count = min(ceil(len(items) / _SPAN), _THREADS * rounds)
    edges = [len(items) * number // count for number in range(count + 1)]
    return list(_pool().map(quietly, [items[start:stop] for start, stop in pairwise(edges)]))


def for_each(work: Callable[[Item], Made], items: Sequence[Item], threads: bool = True) -> list[Made]:
    spans = in_spans(lambda span: list(map(work, span)), items, threads)
    return [made for span in spans for made in span]
