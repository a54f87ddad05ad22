"""All cases as compact JSON, from which the page's script draws those that a reader asks for."""

from __future__ import annotations

import shlex
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from ropereport.analysis.matrix import place, standing
from ropereport.analysis.merge import Entry
from ropereport.analysis.summary import Summary
from ropereport.text import listed, visible

Item = TypeVar("Item", bound=Hashable)
_ID_MARK = "\0"  # where the id goes in a command; no real argument holds it


def case_data(summary: Summary) -> str:
    """Many cases are of one sort, and differ only in their ids, calls and figures. Each sort is described once."""
    entries = summary.entries
    results = [entry.result for entry in entries]
    findings = [0] * len(entries)
    for number, finding in enumerate(summary.findings, 1):
        for member in finding.members:
            findings[member] = number
    keys = [_sort_key(entry, summary.novelty(entry), number) for entry, number in zip(entries, findings, strict=True)]
    examples = dict(zip(keys, range(len(keys)), strict=True))
    data = {
        "sorts": [_sort(entries[at], summary.novelty(entries[at]), findings[at]) for at in examples.values()],
        "sort": _pooled(keys)[1],
        "id": _pooled_texts([result.id for result in results]),
        "call": _pooled_texts([result.call for result in results]),
        "share": [min(result.share, 1e300) for result in results],  # JSON has no infinity
        "timing": {at: result.timing for at, result in enumerate(results) if result.timing},
        "details": {at: _details(entry) for at, entry in enumerate(entries) if entry.result.message},
    }
    return msgspec.json.encode(data).replace(b"<", b"\\u003c").decode()


def _pooled(values: Sequence[Item]) -> tuple[list[Item], list[int]]:
    """The distinct values, and the place of each value among them."""
    places: dict[Item, int] = {}
    codes = [places.setdefault(value, len(places)) for value in values]
    return list(places), codes


def _pooled_texts(texts: Sequence[str]) -> dict[str, object]:
    values, codes = _pooled(texts)
    return {"values": list(map(visible, values)), "codes": codes}


def _sort_key(entry: Entry, novelty: str, finding: int) -> Hashable:
    """All that `_sort` looks at."""
    result = entry.result
    remarks = result.undocumented, result.outside_bound, result.by_bound, result.unchecked, result.stock
    judged = result.expected, result.status, result.outcome, result.failure, *result.rules
    return entry.column, id(entry.run), result.device, result.op, place(result), judged, remarks, novelty, finding


def _sort(entry: Entry, novelty: str, finding: int) -> dict[str, Any]:
    result = entry.result
    dtype, layout, mode = place(result)
    texts = {
        "column": entry.column,
        "op": result.op,
        "dtype": dtype,
        "layout": layout,
        "mode": mode,
        "expected": result.expected,
        "status": "" if result.status is None else str(result.status),
        "outcome": standing(result),
        "failure": result.failure or "",
        "novelty": novelty,
        "finding": str(finding or ""),
        "remarks": "\n".join(_remarks(entry)),
    }
    command = entry._replace(result=replace(result, id=_ID_MARK)).rerun
    return {
        **{name: visible(text) for name, text in texts.items()},
        "rules": [visible(rule) for rule in result.rules],
        "rerun": [visible(part) for part in command.split(shlex.quote(_ID_MARK))],
    }


def _remarks(entry: Entry) -> list[str]:
    result, remarks = entry.result, []
    if result.stock:
        remarks.append(f"This is a known deviation of stock CANN, which --waivers {result.stock} waives.")
    if result.undocumented:
        remarks.append("A call was refused with an undocumented status code.")
    if result.outside_bound:
        remarks.append("The default bound would fail this case.")
    if result.by_bound:
        remarks.append("The default bound passes this case. The tolerance is not meant for such extreme data.")
    if result.unchecked:
        remarks.append(f"Not checked: {listed(result.unchecked)}.")
    if not entry.can_run_alone:
        remarks.append("A random case is saved only if it fails, so the command repeats the whole run.")
    return remarks


def _details(entry: Entry) -> dict[str, Any]:
    """What only a case that did not pass has."""
    result = entry.result
    texts = {"message": result.message, "cause": result.cause, "region": result.region}
    if result.waiver:
        texts["waiver"] = "{set}: {reason} {link}".format_map(result.waiver)
    if result.evidence:
        texts["evidence"] = str(Path(entry.run.folder, result.evidence))
    details: dict[str, Any] = {name: visible(text) for name, text in texts.items() if text}
    if result.map:
        labels = visible(result.map["rows"]), visible(result.map["columns"])
        details["map"] = *labels, [visible(row) for row in result.map["cells"]]
    return details
