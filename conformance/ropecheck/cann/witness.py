"""What a process can see of the code that serves its calls. `origin` draws the conclusions."""

from __future__ import annotations

import os
import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from ctypes import CDLL, byref, c_void_p
from pathlib import Path

from ropecheck.cann.libraries import Libraries
from ropecheck.cann.origin import Evidence, Tiling
from ropecheck.cann.packages import Package
from ropegen.model.operator import Call

_NAMED = re.compile(rb"(?:bin path is |Register Kernel succ.*bin path: )(.+\.o)\b")
_OUTPUT = 1  # in a target's process this is a file, which the parent empties before each call
_IN_ACCESS = 1
_EVENT = struct.Struct("iIII")  # an inotify event about a file: its watch, and three numbers that are not needed


def mapped_files() -> str:
    """The kernel's list of what this process has mapped, with the real path of each library."""
    return os.fsdecode(Path("/proc/self/maps").read_bytes())


def on_simulator() -> bool:
    return "camodel" in mapped_files()


def under_sanitizer() -> bool:
    return "mssanitizer" in mapped_files()


class ReadWatch:
    """Tells which of some files have been read. Mapping a file, as our own hashing does, is no read."""

    def __init__(self, files: Iterable[Path]) -> None:
        system = CDLL(None)
        self._events = system.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        self._files = {system.inotify_add_watch(self._events, bytes(file), _IN_ACCESS): file for file in files}

    def take(self) -> set[Path]:
        """Those since the last time. Where the system allows no more watches, there are none."""
        events = b""
        with suppress(OSError):
            while True:
                events += os.read(self._events, 4096 * _EVENT.size)
        watches = {watch for watch, mask, _, _ in _EVENT.iter_unpack(events) if mask & _IN_ACCESS}
        return {self._files[watch].resolve() for watch in watches}


class Witness:
    """CANN reads a kernel's file, and names it in the log, only when a call first needs that kernel."""

    def __init__(self, acl: Libraries, kernels: Iterable[Path]) -> None:
        self._acl = acl
        self._vendor = acl.install.vendor
        self._reads = ReadWatch(kernels)
        self._files: dict[tuple[str, ...], set[Path]] = defaultdict(set)  # by the kind of call
        self._served: set[tuple[str, ...]] = set()  # kinds that need no more of the log, which is slow
        self._tiling: Tiling | None = None
        # This starts CANN's table of all operators, whose log would be huge if the first call did it.
        acl.NnopbaseCreateExecutorSpace(byref(c_void_p()))

    @contextmanager
    def watching(self, call: Call) -> Iterator[None]:
        """Around a call and its synchronize."""
        kind = kind_of(call)
        if kind in self._served and self._files[kind]:
            yield
            return
        self._reads.take()
        start = os.fstat(_OUTPUT).st_size
        self._acl.log_operators(in_full=kind not in self._served)
        try:
            yield
        finally:
            self._acl.log_operators(in_full=False)
        said = os.pread(_OUTPUT, max(0, os.fstat(_OUTPUT).st_size - start), start)
        self._files[kind] |= {Path(os.fsdecode(name)).resolve() for name in _NAMED.findall(said)}
        self._files[kind] |= self._reads.take()

    def evidence(self, call: Call) -> Evidence:
        """After a call that was accepted."""
        kind = kind_of(call)
        if all(tensor.size for tensor in call.present.values()):
            self._served.add(kind)
        if self._vendor and self._tiling in (None, "unloaded"):
            self._tiling = _tiling_of(self._vendor)
        earlier = {file for other, files in self._files.items() if other[0] == kind[0] for file in files}
        return Evidence(self._vendor, self._files[kind], earlier, self._tiling)


def _tiling_of(vendor: Package) -> Tiling:
    if not vendor.own_tiling:
        return "none"
    mapped = mapped_files()
    return "loaded" if any(f" {file.resolve()}\n" in mapped for file in vendor.own_tiling) else "unloaded"


def kind_of(call: Call) -> tuple[str, ...]:
    """What CANN chooses a kernel by, with the call's dtype first."""
    dtypes = [tensor.dtype.name if tensor else "null" for tensor in call.tensors.values()]
    return (call.dtype.name if call.dtype else "", call.op.name, *dtypes)
