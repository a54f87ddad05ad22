"""The host's memory: which cases cannot run here at all, and which must take turns."""

from __future__ import annotations

import fcntl
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


@cache
def total_memory() -> int:
    limits = [psutil.virtual_memory().total]
    for file in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # absent, or "max"
            limits.append(int(Path(file).read_text()))
    return int(min(limits))


def available_memory() -> int:
    return min(int(psutil.virtual_memory().available), total_memory())


@contextmanager
def large_case_lock() -> Iterator[None]:
    """Wait until no other worker of this user on this host is in a large case."""
    path = Path(tempfile.gettempdir(), f"ropecheck-{os.getuid()}.lock")
    descriptor = os.open(path, os.O_CREAT | os.O_RDONLY | os.O_NOFOLLOW, 0o600)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
