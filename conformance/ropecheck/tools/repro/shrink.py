"""The search for the smallest case that still fails. It knows nothing of targets."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from ropecheck.tools.repro.moves import Dimension, dimensions, shorter_sequences, simplifications
from ropegen.model.case import Case

_GAP = 128  # legal sizes lie no further apart than this
_SCANNED = 130  # below this size every one is tried, since a fault need not grow with the size


class Shrinker:
    def __init__(
        self, case: Case, fails: Callable[[Case], object], deadline: float, keep_last_call: bool = False
    ) -> None:
        self.smallest = case
        self.finished = False
        self._fails = fails
        self._deadline = deadline
        self._keep_last_call = keep_last_call
        self._passed: set[str] = set()

    def run(self) -> Case:
        """Until nothing simpler fails, the time is up, or Ctrl-C."""
        with suppress(TimeoutError, KeyboardInterrupt):
            while self._simplify():
                pass
            self.finished = True
        return self.smallest

    def _simplify(self) -> bool:
        """Take one step, the cheapest that there is."""
        return (
            self._take(shorter_sequences(self.smallest, self._keep_last_call))
            or self._take(simplifications(self.smallest))
            or any(map(self._bisect, dimensions(self.smallest)))
            or any(map(self._scan, dimensions(self.smallest)))
        )

    def _take(self, candidates: Iterable[Case]) -> bool:
        """Move on to the first that fails."""
        for case in candidates:
            key = repr(case.steps)
            if key not in self._passed:
                if time.monotonic() > self._deadline:
                    raise TimeoutError
                if self._fails(case):
                    self.smallest = case
                    return True
                self._passed.add(key)
        return False

    def _bisect(self, dimension: Dimension) -> bool:
        """Double the size from below, and then halve the gap. Few trials then fail, and those may cost a process."""
        start = self.smallest
        passes, fails = 0, dimension.size  # the sizes between which to search
        while fails - passes > 1:
            middle = min(2 * passes + 1, (passes + fails) // 2)
            sizes = range(middle, min(middle + _GAP, fails))
            size, case = next(_legal(start, dimension, sizes), (sizes[-1], None))
            if case and self._take([case]):
                fails = size
            elif case or sizes.stop < fails:
                passes = size
            else:
                fails = middle
        return self.smallest is not start

    def _scan(self, dimension: Dimension) -> bool:
        sizes = range(1, min(dimension.size, _SCANNED))
        return self._take(case for _, case in _legal(self.smallest, dimension, sizes))


def _legal(case: Case, dimension: Dimension, sizes: range) -> Iterator[tuple[int, Case]]:
    for size in sizes:
        resized = dimension.resized(case, size)
        if resized:
            yield size, resized
