"""results.csv: a row for each case and chip, in which no cell is a formula.

Most of a row repeats in other rows, so a row is put together from stretches of cells that are each written once.
"""

from __future__ import annotations

import csv
from collections.abc import Iterator
from functools import lru_cache

from ropereport.analysis.chip_matrix import standing
from ropereport.analysis.notes import gigabytes_per_second
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.summary import Summary
from ropereport.model.records import Timing
from ropereport.text import visible

HEADINGS = (
    "id",
    *("op", "chip", "soc", "dtype", "layout", "mode", "expected", "rules", "status", "outcome", "pass", "failure"),
    *("baseline", "cause", "waiver", "message", "call"),
    *("share", "outside_bound"),
    *("us", "gb_per_s"),
    *("target", "hardware", "tolerance", "seed", "label"),
    "verdict",
)


class _Echo:
    """A file that keeps nothing. A csv writer returns what `write` returns, so it gives the row as text."""

    def write(self, text: str) -> str:
        return text


_write_row = csv.writer(_Echo()).writerow


def spreadsheet(summary: Summary) -> Iterator[str]:
    """The first row's last cell holds the verdict, with the selection and the caveats."""
    yield _write_row(HEADINGS)
    verdict = _cells(summary.verdict.line)
    if not summary.entries:
        yield "," * (len(HEADINGS) - 1) + f"{verdict}\r\n"
    judged = [_judged(entry) for entry in summary.categories.examples]
    settings = [_settings(entry) for entry in summary.categories.examples]
    for entry, category, novelty in zip(summary.entries, summary.categories.codes, summary.novelties, strict=True):
        result = entry.result
        waiver = result.waiver["reason"] if result.waiver else ""
        words = _cells(novelty, result.cause, waiver, result.message, result.call)
        error = _cells(result.share or "", "yes" if result.outside_bound else "")
        time = _time(result.timing) if result.timing else ","
        yield f"{_cells(result.id)},{judged[category]},{words},{error},{time},{settings[category]},{verdict}\r\n"
        verdict = ""


def _judged(entry: PlacedResult) -> str:
    result = entry.result
    labels = [result.traits.get(name) for name in ("dtype", "layout", "mode")]
    case = result.op, result.chip, result.soc, *labels, result.expected, " ".join(result.rules)
    passed = standing(result) if result.outcome == "pass" else ""
    return _cells(*case, result.status, result.outcome, passed, result.failure)


def _time(timing: Timing) -> str:
    return _cells(timing["us"], round(gigabytes_per_second(timing), 3))


def _settings(entry: PlacedResult) -> str:
    target, judging = entry.run.info["target"], entry.run.settings.judging
    hardware = "yes" if target["hardware"] else "no"
    return _cells(target["name"], hardware, judging.tolerance, judging.seed, entry.run.settings.build.label)


@lru_cache(maxsize=1 << 13, typed=True)
def _cells(*values: str | float | None) -> str:
    row = [_as_text(value) if isinstance(value, str) else value for value in values]
    return _write_row(row).removesuffix("\r\n")


def _as_text(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from evaluating it."""
    return f"'{visible(text)}" if text.lstrip().startswith(("=", "+", "-", "@")) else visible(text)
