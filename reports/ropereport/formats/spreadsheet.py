"""results.csv: a row for each case and chip, in which no cell is a formula."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ropereport.analysis.matrix import standing
from ropereport.analysis.notes import gigabytes_per_second
from ropereport.analysis.summary import Summary
from ropereport.text import visible

HEADINGS = (
    *("id", "op", "chip", "soc", "dtype", "layout", "mode", "expected", "rules", "status", "outcome", "pass"),
    *("failure", "baseline", "cause", "waiver", "message", "call", "share", "outside_bound", "us", "gb_per_s"),
    *("target", "hardware", "tolerance", "seed", "verdict"),
)


def spreadsheet(summary: Summary) -> Iterator[str]:
    """The first row's last cell holds the verdict, with the selection and the caveats."""
    yield ",".join(HEADINGS) + "\r\n"
    verdict = summary.verdict.line
    for entry in summary.entries:
        result, info = entry.result, entry.run.info
        traits, timing = result["traits"], result.get("timing")
        row = (
            *(result["id"], result["op"], result["chip"], result["soc"]),
            *(traits.get("dtype"), traits.get("layout"), traits.get("mode")),
            *(result["expected"], " ".join(result["rules"]), result["status"], result["outcome"]),
            standing(result) if result["outcome"] == "pass" else "",
            *(result["failure"], summary.novelty(entry), result.get("cause")),
            result["waiver"]["reason"] if "waiver" in result else "",
            *(result["message"], result["call"], result.get("share"), "yes" if result.get("outside_bound") else ""),
            *((timing["us"], round(gigabytes_per_second(timing), 3)) if timing else ("", "")),
            *(info["target"]["name"], "yes" if info["target"]["hardware"] else "no", info["tolerance"], info["seed"]),
            verdict,
        )
        yield ",".join(map(_cell, row)) + "\r\n"
        verdict = ""
    if verdict:
        yield "," * (len(HEADINGS) - 1) + _cell(verdict) + "\r\n"


@lru_cache(maxsize=1 << 17)
def _cell(value: str | float | None) -> str:
    """Most cells repeat, so each is quoted once. A leading apostrophe keeps a spreadsheet from evaluating text."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    guard = "'" if value.lstrip().startswith(("=", "+", "-", "@")) else ""
    return '"{}{}"'.format(guard, visible(value).replace('"', '""')) if value else ""
