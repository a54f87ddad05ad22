"""Which failures of a run are diagnosed. A diagnosis costs several cases' time, and one bug fails thousands alike."""

from __future__ import annotations

from collections import Counter, defaultdict
from math import prod

from ropecheck.judge.verdict import Verdict
from ropereport.model.cause_names import CAUSES, SYMPTOMS
from ropereport.model.records import Result

ALWAYS = 100  # the first failures of a worker
_FIRST_OF_A_KIND = 3
_ONE_IN = 16  # of the rest of each kind

Kind = tuple[object, ...]


class DiagnosisBudget:
    """Failures are of one kind if they lie on one path of one chip, and about as much of the same outputs is wrong."""

    def __init__(self) -> None:
        self._failures = 0
        self._seen: Counter[Kind] = Counter()
        self._causes: dict[Kind, set[str]] = defaultdict(set)

    def allows(self, result: Result, verdict: Verdict) -> bool:
        """Count this failure. A kind that has shown two causes hides two bugs, so all of it is diagnosed."""
        kind = _kind(result, verdict)
        self._failures += 1
        self._seen[kind] += 1
        if self._failures <= ALWAYS or len(self._causes[kind]) > 1:
            return True
        return self._seen[kind] <= _FIRST_OF_A_KIND or self._seen[kind] % _ONE_IN == 0

    def note_cause(self, result: Result, verdict: Verdict) -> None:
        if result.cause_key in CAUSES and CAUSES[result.cause_key] not in SYMPTOMS:
            self._causes[_kind(result, verdict)].add(result.cause_key)


def _kind(result: Result, verdict: Verdict) -> Kind:
    path = [result.traits.get(name) for name in ("dtype", "mode")]
    is_dense = result.traits.get("strided") == result.traits.get("offset") == "none"
    mostly_wrong = [(each.name, 2 * each.count > prod(each.shape)) for each in verdict.values if each.count]
    return result.op, result.chip, *path, is_dense, result.outcome, result.kinds, *mostly_wrong
