"""The two copies of a call's memory: the inputs as they were drawn, and the copy that the target works on."""

from __future__ import annotations

import mmap
import os

import numpy as np

from ropecheck.protocol.originals import Originals, is_large
from ropegen.data.inputs import fill
from ropegen.data.memory import Buffers, Placement, pieces
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import for_each


class Arenas:
    """Both are kept between calls, since fresh pages cost more than filling them.

    The shared one is a memfd, which the size of /dev/shm does not limit.
    """

    def __init__(self) -> None:
        self.descriptor = os.memfd_create("ropecheck")
        self._private = self._shared = np.empty(0, np.uint8)

    def sized(self, size: int) -> tuple[Array, Array]:
        if size > self._private.size:
            self._private = np.empty(0, np.uint8)  # let go of the old one first
            self._private = np.empty(max(size, min(8 * size, 1 << 30), 1 << 20), np.uint8)  # room to grow into
        if size > self._shared.size:
            os.ftruncate(self.descriptor, max(1 << 20, 2 * size))  # sparse: only pages in use take memory
            self._shared = np.frombuffer(mmap.mmap(self.descriptor, 0), np.uint8)
        return self._private[:size], self._shared[:size]

    def fill(self, step: Step, placement: Placement) -> Buffers:
        """Put a call's inputs where the target sees them, and give its buffers as they are before the call."""
        private, shared = self.sized(placement.size)
        if is_large(step, placement.size):
            return Originals(step, placement, shared, private)
        buffers = fill(step, placement, private)
        for_each(lambda part: np.copyto(shared[part], private[part]), list(pieces(placement.size)))
        return buffers

    def release(self) -> None:
        self._private = np.empty(0, np.uint8)
        os.ftruncate(self.descriptor, 0)
        os.ftruncate(self.descriptor, self._shared.size)

    def close(self) -> None:
        os.close(self.descriptor)
