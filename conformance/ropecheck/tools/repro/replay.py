"""For a failure that does not come alone: find which of the calls before it are needed."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

Item = TypeVar("Item")

_GROWTH = 8  # each trial costs a new process, so the replayed part grows quickly


def needed_calls(earlier: Sequence[Item], fails: Callable[[list[Item]], object], deadline: float) -> list[Item] | None:
    """A few of the earlier calls, in order, after which the case fails. None if it passes even after them all.

    The latest calls are tried first, since state seldom lasts long. The deadline limits only the shrinking.
    """
    count = 0
    while count < len(earlier):
        count = min(len(earlier), max(1, count * _GROWTH))
        if fails(list(earlier[-count:])):
            return _without_needless(list(earlier[-count:]), fails, deadline)
    return None


def _without_needless(calls: list[Item], fails: Callable[[list[Item]], object], deadline: float) -> list[Item]:
    """Leave out each half, then each quarter, and so on down to single calls, until the time is up or Ctrl-C."""
    size = len(calls)
    with suppress(KeyboardInterrupt):
        while size > 1:
            size, start = (size + 1) // 2, 0
            while start < len(calls) and time.monotonic() < deadline:
                rest = calls[:start] + calls[start + size :]
                if rest and fails(rest):
                    calls = rest
                else:
                    start += size
    return calls
