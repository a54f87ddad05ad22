"""--resume: an earlier attempt counts only if it had the same cases, judging and build."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from ropegen.errors import InputError
from ropegen.model.case import Case
from ropereport.model.records import Result
from ropereport.model.settings import RunSettings
from ropereport.storage.store import Run
from ropereport.text import listed

_MOST_REPEATS = 8  # of each operator and dtype
_QUICK_BYTES = 1 << 20
_TRIES = 3


def refusal(folder: Path, cause: str) -> InputError:
    return InputError(f"cannot resume {folder}: {cause}. Give --out a new folder, or --force in place of --resume")


def check_settings(earlier: Run, now: RunSettings) -> None:
    if earlier.parts:
        raise refusal(earlier.folder, "it is a merge of runs")
    if "settings" not in earlier.info:
        raise refusal(earlier.folder, "an older ropecheck made it, and did not record all its settings")
    before = earlier.settings
    changes = before.judging.changes(now.judging)
    if before.judging.seed == now.judging.seed:  # another seed always gives other cases
        changes += before.selection.changes(now.selection)
    differences = [change for column in now.build.fingerprints for change in before.build.changes(now.build, column)]
    if differences:
        changes.append("the build")
    if changes:
        detail = f" (it differs in {listed(list(dict.fromkeys(differences)), limit=3)})" if differences else ""
        raise refusal(earlier.folder, f"{listed(changes)} changed{detail}")


def finished(earlier: Run) -> list[Result]:
    """The results to keep. What the machine spoilt is run again."""
    return [result for result in earlier.results if result.outcome != "error"]


def to_repeat(cases: Sequence[Case], results: Sequence[Result]) -> list[tuple[Case, Result]]:
    """A few finished cases of each operator and dtype, as varied as can be. They show what hashes cannot see."""
    by_key = {(result.column, result.id): result for result in results}
    groups: dict[tuple[object, ...], list[tuple[Case, Result]]] = defaultdict(list)
    for case in cases:
        result = by_key.get((case.chip.name, case.id))
        if result and result.outcome in ("pass", "fail", "waived") and result.failure not in ("crash", "timeout"):
            groups[result.column, result.op, result.traits["dtype"]].append((case, result))
    return [pair for group in groups.values() for pair in _varied(group)]


def _varied(group: list[tuple[Case, Result]]) -> list[tuple[Case, Result]]:
    """Each case that shows something new. Of the quick ones the largest come first, since they reach the most code."""
    quick = sorted((pair for pair in group if pair[0].bytes <= _QUICK_BYTES), key=lambda pair: -pair[0].bytes)
    chosen = []
    seen: set[object] = set()
    for case, result in quick or [min(group, key=lambda pair: pair[0].bytes)]:
        aspects: set[object] = {(result.failure, result.status == 0)}
        if result.status == 0:
            aspects |= {result.traits["mode"], result.traits["layout"]}
        if not aspects <= seen:
            seen |= aspects
            chosen.append((case, result))
    return chosen[:_MOST_REPEATS]


def same_outcome(old: Result, new: Result) -> bool:
    return (old.outcome, old.failure, old.status) == (new.outcome, new.failure, new.status)


def gives_the_same(old: Result, run_again: Callable[[], Result]) -> bool:
    """A kernel whose bits vary from call to call, as a sum in any order may, can only be held to its outcome."""
    repeats = []
    for _ in range(_TRIES):
        new = run_again()
        if same_outcome(old, new) and old.digest == new.digest:
            return True
        repeats.append(new)
    bits_vary = len({new.digest for new in repeats}) > 1
    return bits_vary and any(same_outcome(old, new) for new in repeats)


def changed_result(old: Result) -> str:
    return f"the build changed, since {old.id} no longer gives the result that it gave"
