"""A diff as text: each kind of change with its cases grouped by finding, and last the verdict."""

from __future__ import annotations

from collections.abc import Iterator

from ropereport.analysis.diff import Diff
from ropereport.text import counted, one_line


def diff_text(diff: Diff, limit: int = 20) -> str:
    """It shows at most `limit` groups of each kind of change, which share `limit` cases between them."""
    return "\n".join(map(one_line, _lines(diff, limit)))


def _lines(diff: Diff, limit: int) -> Iterator[str]:
    for name, changes in diff.changes.items():
        yield f"{name.capitalize()}: {counted(len(changes), 'case')}"
        groups = diff.groups(name)
        shown = groups[:limit]
        for title, members in shown:
            yield f"  {title}"
            cases = members[: limit // len(shown)]
            for entry, detail in cases:
                yield f"    {entry.column}  {entry.result.id}: {detail}"
            if len(members) > len(cases):
                yield f"    ... and {len(members) - len(cases):,} more"
            if name in ("newly failing", "worse"):
                yield f"    Rerun the first: {members[0].entry.rerun_here}"
        if len(groups) > len(shown):
            yield f"  ... and {counted(len(groups) - len(shown), 'more group')}"
        yield ""
    yield from diff.warnings
    yield " ".join([diff.headline, *diff.gaps])
