"""The kernel files that CANN's log names."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ropecheck.cann.libraries import Libraries
from ropecheck.cann.packages import is_kernel_of
from ropegen.model.call import Call

_NAMED = re.compile(rb"(?:bin path is |Register Kernel succ.*bin path: )(.+\.o)\b")
_OPERATORS, _DEBUG, _ERROR = 63, 0, 3  # the log's module, and two of its levels
_OUTPUT = 1  # in a target's process this is a file, which the parent empties before each call


class KernelLog:
    """CANN names a kernel when it first uses it. Only such calls are logged in full, since that is slow."""

    def __init__(self, acl: Libraries) -> None:
        self._acl = acl
        self._named: dict[tuple[str, ...], set[Path]] = defaultdict(set)

    @contextmanager
    def listening(self, call: Call) -> Iterator[None]:
        """Around a call and its synchronize."""
        known = self._named[_kind(call)]
        heard = any(is_kernel_of(call.op, file) for file in known)
        self._acl.dlog_setlevel(_OPERATORS, _ERROR if heard else _DEBUG, 0)
        start = os.fstat(_OUTPUT).st_size
        try:
            yield
        finally:
            self._acl.dlog_setlevel(_OPERATORS, _ERROR, 0)
        said = os.pread(_OUTPUT, max(0, os.fstat(_OUTPUT).st_size - start), start)
        known.update(Path(os.fsdecode(name)).resolve() for name in _NAMED.findall(said))

    def named(self, call: Call) -> set[Path]:
        """The files named for such calls. If none is the operator's, it was named before, for the same first dtype."""
        kind = _kind(call)
        if any(is_kernel_of(call.op, file) for file in self._named[kind]):
            return self._named[kind]
        return {file for other, files in self._named.items() if other[0] == kind[0] for file in files}


def _kind(call: Call) -> tuple[str, ...]:
    """What CANN chooses a kernel by."""
    return (*(tensor.dtype.name for tensor in call.present.values()), call.op.name)
