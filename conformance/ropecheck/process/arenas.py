"""The two copies of a call's memory: the inputs as they were drawn, and the copy that the target works on."""

from __future__ import annotations

import mmap
import os

import numpy as np

from ropegen.data.memory import pieces
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import for_each


class Arenas:
    """Both are kept between calls, since fresh pages cost more than filling them.

    The shared one is a memfd, which the size of /dev/shm does not limit.
    """

    def __init__(self) -> None:
        self.descriptor = os.memfd_create("ropecheck")
        self._private = self._shared = np.empty(0, np.uint8)
        self._used = 0  # bytes of the shared one that have their pages

    def sized(self, size: int) -> tuple[Array, Array]:
        if size > self._private.size:
            self._private = np.empty(0, np.uint8)  # let go of the old one first
            self._private = np.empty(max(size, min(8 * size, 1 << 30), 1 << 20), np.uint8)  # room to grow into
        if size > self._shared.size:
            os.ftruncate(self.descriptor, max(1 << 20, 2 * size))  # sparse: only pages in use take memory
            self._shared = np.frombuffer(mmap.mmap(self.descriptor, 0), np.uint8)
        return self._private[:size], self._shared[:size]

    def share(self, size: int) -> None:
        """Copy the inputs to where the target sees them. New pages are written as a file, which spares their faults."""

        def copy(part: slice) -> None:
            is_new = part.stop > self._used
            written = os.pwrite(self.descriptor, self._private[part].data, part.start) if is_new else 0
            self._shared[part][written:] = self._private[part][written:]

        for_each(copy, list(pieces(size)))
        self._used = max(self._used, size)

    def release(self) -> None:
        self._private, self._used = np.empty(0, np.uint8), 0
        os.ftruncate(self.descriptor, 0)
        os.ftruncate(self.descriptor, self._shared.size)

    def close(self) -> None:
        os.close(self.descriptor)
