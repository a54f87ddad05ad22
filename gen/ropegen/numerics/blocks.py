"""Work on a tensor in blocks, on several threads when there are many."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple, TypeVar

import numpy as np

from ropegen.model.call import Shape
from ropegen.model.dtype import Array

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
    axis = next((axis for axis in range(len(shape) - 1) if prod(shape[axis + 1 :]) <= size), len(shape) - 2)
    inner, length = prod(shape[axis + 1 :]), shape[axis]
    pieces = -(-length // max(1, size // inner))
    step = -(-length // pieces)
    outer = product(*([slice(at, at + 1) for at in range(extent)] for extent in shape[:axis]))
    return [
        Block((*index, slice(at, at + step)), (number * length + at) * inner)
        for number, index in enumerate(outer)
        for at in range(0, length, step)
    ]


def part_of(array: Array, block: Block, rank: int) -> Array:
    """What a block of a tensor of this rank reads of an array that broadcasts to that tensor."""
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

    in_pool = hasattr(_thread, "in_pool")  # a thread of the pool that waited for the pool could wait for ever
    if len(items) <= _SPAN or not threads or in_pool:
        return [quietly(items)]
    count = min(-(-len(items) // _SPAN), _THREADS * (1 + len(items) // 128))
    return list(
        _pool().map(quietly, [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)])
    )


def for_each(work: Callable[[Item], Made], items: Sequence[Item], threads: bool = True) -> list[Made]:
    return [made for span in in_spans(lambda span: [work(item) for item in span], items, threads) for made in span]
