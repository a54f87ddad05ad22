"""results.csv: a row for each case and chip, in which no cell is a formula."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence

from ropereport.analysis.matrix import standing
from ropereport.analysis.merge import Entry
from ropereport.analysis.notes import gigabytes_per_second
from ropereport.analysis.summary import Summary
from ropereport.text import visible

_BATCH = 1000  # rows that are made at a time, while they are in the cache


def spreadsheet(summary: Summary) -> Iterator[str]:
    """The first row's last cell holds the verdict, with the selection and the caveats."""
    headings = [*_columns(summary, []), "verdict"]
    yield _lines([headings])
    verdict = _as_text(summary.verdict.line)
    if not summary.entries:
        yield _lines([[verdict if heading == "verdict" else "" for heading in headings]])
    for start in range(0, len(summary.entries), _BATCH):
        entries = summary.entries[start : start + _BATCH]
        verdicts = [""] * len(entries)
        if start == 0:
            verdicts[0] = verdict
        columns = [_guarded(column) for column in _columns(summary, entries).values()]
        yield _lines(list(zip(*columns, verdicts, strict=True)))


def _columns(summary: Summary, entries: Sequence[Entry]) -> dict[str, Sequence[object]]:
    results = [entry.result for entry in entries]
    infos = [entry.run.info for entry in entries]
    timings = [result.timing for result in results]
    return {
        "id": [result.id for result in results],
        "op": [result.op for result in results],
        "chip": [result.chip for result in results],
        "soc": [result.soc for result in results],
        "dtype": [result.traits.get("dtype") for result in results],
        "layout": [result.traits.get("layout") for result in results],
        "mode": [result.traits.get("mode") for result in results],
        "expected": [result.expected for result in results],
        "rules": [" ".join(result.rules) for result in results],
        "status": [result.status for result in results],
        "outcome": [result.outcome for result in results],
        "pass": [standing(result) if result.outcome == "pass" else "" for result in results],
        "failure": [result.failure for result in results],
        "baseline": [summary.novelty(entry) for entry in entries],
        "cause": [result.cause for result in results],
        "waiver": [result.waiver["reason"] if result.waiver else "" for result in results],
        "message": [result.message for result in results],
        "call": [result.call for result in results],
        "share": [result.share or None for result in results],
        "outside_bound": ["yes" if result.outside_bound else "" for result in results],
        "us": [timing["us"] if timing else None for timing in timings],
        "gb_per_s": [round(gigabytes_per_second(timing), 3) if timing else None for timing in timings],
        "target": [info["target"]["name"] for info in infos],
        "hardware": ["yes" if info["target"]["hardware"] else "no" for info in infos],
        "tolerance": [info["tolerance"] for info in infos],
        "seed": [info["seed"] for info in infos],
        "label": [entry.run.settings.build.label for entry in entries],
    }


def _guarded(column: Sequence[object]) -> Sequence[object]:
    """Most cells repeat and are harmless, so each text is looked at once."""
    texts = {value: _as_text(value) for value in set(column) if isinstance(value, str)}
    changed: dict[object, str] = {text: safe for text, safe in texts.items() if safe != text}
    return [changed.get(value, value) for value in column] if changed else column


def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from evaluating it."""
    return f"'{visible(text)}" if text.lstrip().startswith(("=", "+", "-", "@")) else visible(text)


def _lines(rows: Sequence[Sequence[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue()
