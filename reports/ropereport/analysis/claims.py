"""What a change of the --supports file means when two runs are compared."""

from __future__ import annotations

from collections.abc import Iterator

from ropereport.analysis.merge import Merge
from ropereport.analysis.placed_result import PlacedResult
from ropereport.model.settings import Subset
from ropereport.text import listed

_SEEDED = "subset"  # the name in the ids of the cases that fill a narrow claim
_ROTATION = "/rotation"  # the end of an id whose tables are true rotations


def new_assumptions(before: Merge, after: Merge) -> Iterator[str]:
    """A claim may become narrower without losing a case, as when it allows less precise arithmetic."""
    for column in after.columns:
        if column in before.columns:
            old, new = _assumptions(before, column), _assumptions(after, column)
            added = [words for key, words in new.items() if key not in old]
            if added:
                yield f"The claim on {column} is narrower than it was: now {listed(added)}."


def gave_way_to_wider_claim(old: PlacedResult, after: Merge) -> bool:
    """Whether a case that passed has gone only because the new run tests more."""
    subset = old.run.settings.selection.subset
    if not subset or old.result.outcome != "pass" or old.column not in after.columns:
        return False
    if (old.column, old.result.id.removesuffix(_ROTATION)) in after.entries:
        return True
    is_seeded = old.result.id.split("/")[1:2] == [_SEEDED]
    return is_seeded and all(_is_wider(new, subset) for new in _subsets(after, old.column))


def _is_wider(new: Subset | None, old: Subset) -> bool:
    return new is None or new.covered > old.covered


def _subsets(merge: Merge, column: str) -> list[Subset | None]:
    return [part.run.settings.selection.subset for part in merge.contributions[column]]


def _assumptions(merge: Merge, column: str) -> dict[str, str]:
    return {key: words for subset in _subsets(merge, column) if subset for key, words in subset.assumptions.items()}
