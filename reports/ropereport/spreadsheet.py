"""results.csv: a row for each case and chip, in which no cell is a formula."""

from __future__ import annotations

import csv
import io
from functools import cache

from ropereport.matrix import standing
from ropereport.notes import gigabytes_per_second
from ropereport.summary import Summary
from ropereport.text import visible

HEADINGS = (
    *("id", "op", "chip", "soc", "dtype", "layout", "mode", "expected", "rules", "outcome", "pass", "failure"),
    *("baseline", "cause", "waiver", "message", "call", "target", "tolerance"),
    *("hardware", "seed", "status", "share", "outside_bound", "us", "gb_per_s", "verdict"),
)


def spreadsheet(summary: Summary) -> str:
    """The first row's last cell holds the verdict, with the selection and the caveats."""
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(HEADINGS)
    as_text, verdict = cache(_as_text), _as_text(summary.verdict.line)
    for entry in summary.entries:
        result, info = entry.result, entry.run.info
        traits, timing = result["traits"], result.get("timing")
        texts = (
            *(result["id"], result["op"], result["chip"], result["soc"]),
            *(traits.get("dtype"), traits.get("layout"), traits.get("mode")),
            *(result["expected"], " ".join(result["rules"]), result["outcome"]),
            standing(result) if result["outcome"] == "pass" else "",
            *(result["failure"], summary.novelty(entry), result.get("cause")),
            result["waiver"]["reason"] if "waiver" in result else "",
            *(result["message"], result["call"], info["target"]["name"], info["tolerance"]),
        )
        facts = (
            *("yes" if info["target"]["hardware"] else "no", info["seed"], result["status"], result.get("share")),
            "yes" if result.get("outside_bound") else "",
            *((timing["us"], round(gigabytes_per_second(timing), 3)) if timing else ("", "")),
        )
        writer.writerow((*map(as_text, texts), *facts, verdict))
        verdict = ""
    if verdict:
        writer.writerow((*[""] * (len(HEADINGS) - 1), verdict))
    return output.getvalue()


def _as_text(value: str | int | None) -> str:
    """A leading apostrophe keeps a spreadsheet from evaluating the cell."""
    text = "" if value is None else visible(str(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
