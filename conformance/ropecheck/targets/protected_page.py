"""Memory that ends at pages which no code may touch, so that a read past its end kills the process.

The programs that `repro` writes use a copy of this file, so it imports nothing of ropecheck's.
"""

from __future__ import annotations

import ctypes
import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

_PROTECTED_BYTES = 64 << 20  # they take addresses, but no memory
_NO_ACCESS = 0


@contextmanager
def before_protected_page(memory: np.ndarray[Any, Any]) -> Iterator[np.ndarray[Any, Any]]:
    """A copy of these bytes that ends at such a page. When the block ends, they take over what was done to it."""
    usable = memory.size + -memory.size % mmap.PAGESIZE
    pages = np.frombuffer(mmap.mmap(-1, usable + _PROTECTED_BYTES, mmap.MAP_PRIVATE), np.uint8)
    end = ctypes.c_void_p(pages.ctypes.data + usable)
    if ctypes.CDLL(None, use_errno=True).mprotect(end, ctypes.c_size_t(_PROTECTED_BYTES), _NO_ACCESS):
        raise OSError(ctypes.get_errno(), "a page could not be protected")
    copy = pages[usable - memory.size : usable]
    copy[:] = memory
    yield copy
    memory[:] = copy
