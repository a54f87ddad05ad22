"""Keep the C allocator from giving arrays back to the system, which would fault each page in again."""

import ctypes

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _MMAP_MAX = -1, -3, -4


def keep_freed_memory(whole_tensors: bool = False) -> None:
    """That of block-sized arrays; or of all, for a process that makes one case's tensors after another's."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 16 << 20)
        mallopt(_TRIM_THRESHOLD, -1 if whole_tensors else 64 << 20)
        if whole_tensors:
            mallopt(_MMAP_MAX, 0)
