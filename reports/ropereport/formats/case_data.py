"""All cases as compact JSON, from which the page's script draws those that a reader asks for."""

from __future__ import annotations

import codecs
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from ropereport.analysis.categories import pooled
from ropereport.analysis.chip_matrix import row_labels, standing
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import Summary
from ropereport.text import all_visible, listed, visible

_PIECE_BYTES = 1 << 20


def case_data(summary: Summary) -> Iterator[str]:
    """The JSON in pieces, since each whole copy of it would take much memory. No `<` is left to end its element."""
    data = msgspec.json.encode(_columns(summary))
    pieces = (data[start : start + _PIECE_BYTES] for start in range(0, len(data), _PIECE_BYTES))
    for piece in codecs.iterdecode(pieces, "utf-8"):
        yield piece.replace("<", "\\u003c")


def _columns(summary: Summary) -> dict[str, object]:
    """A category of case is described once for each finding that it is in, and for new and known failures."""
    entries, categories = summary.entries, summary.categories
    results = [entry.result for entry in entries]
    findings = [0] * len(entries)
    for number, finding in enumerate(summary.findings, 1):
        for member in finding.members:
            findings[member] = number
    keys, codes = pooled(zip(categories.codes, summary.novelties, findings, strict=True))
    return {
        "categories": [
            _category(categories.examples[category], novelty, finding) for category, novelty, finding in keys
        ],
        "category": codes,
        "id": _pooled_texts([result.id for result in results]),
        "call": _pooled_texts([result.call for result in results]),
        "share": [result.share for result in results],  # infinity becomes null
        "timing": {at: result.timing for at, result in enumerate(results) if result.timing},
        "details": {at: _details(entry) for at, entry in enumerate(entries) if entry.result.message},
    }


def _pooled_texts(texts: Sequence[str]) -> dict[str, object]:
    values, codes = pooled(texts)
    return {"values": all_visible(values), "codes": codes}


def _category(entry: PlacedResult, novelty: str, finding: int) -> dict[str, Any]:
    result = entry.result
    dtype, layout, mode = row_labels(result)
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
    return {
        **{name: visible(text) for name, text in texts.items()},
        "rules": [visible(rule) for rule in result.rules],
        "rerun": [visible(part) for part in entry.rerun_around_id],
    }


def _remarks(entry: PlacedResult) -> list[str]:
    result = entry.result
    remarks = []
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


def _details(entry: PlacedResult) -> dict[str, Any]:
    """What only a case that did not pass has."""
    result = entry.result
    texts = {"message": result.message, "cause": result.cause, "region": result.region}
    if result.waiver:
        texts["waiver"] = "{set}: {reason} {link}".format_map(result.waiver)
    if result.evidence:
        texts["evidence"] = str(entry.run.folder / result.evidence)
    details: dict[str, Any] = {name: visible(text) for name, text in texts.items() if text}
    if result.map:
        rows, columns, cells = result.map["rows"], result.map["columns"], result.map["cells"]
        details["map"] = visible(rows), visible(columns), all_visible(cells)
    return details
