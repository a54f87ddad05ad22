"""Whether a known failure has become worse. A race or a new seed moves an error a little, which must not count."""

from __future__ import annotations

from math import isfinite

from ropereport.model.records import Result
from ropereport.text import listed

SMALL_ERROR = 8  # times the bound
GROSS_ERROR = 64


def how_worse(old: Result, new: Result) -> str:
    """For two results that both have a failure, waived or not: what is worse in the new one, or nothing."""
    if old.kinds and new.kinds:
        added = [kind for kind in new.kinds if kind not in old.kinds]
    elif new.failure and new.failure not in (old.failure, *old.kinds):
        added = [new.failure]  # the first release stored only the first kind, so only those can be compared
    else:
        added = []
    if added:
        return f"it now fails as {listed(added)}"
    before, after = old.share, new.share
    if 0 < before <= SMALL_ERROR and after > GROSS_ERROR:
        now = f"{after:,.4g} times the bound" if isfinite(after) else "one that no rounding explains"
        return f"its worst error grew from {before:,.4g} times the bound to {now}"
    return ""
