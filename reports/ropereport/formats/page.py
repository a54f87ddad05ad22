"""report.html: one offline file. The overview is plain HTML; a script draws cases on demand from compact data."""

from __future__ import annotations

import json
import shlex
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from pathlib import Path
from typing import Any

from ropereport.analysis import notes
from ropereport.analysis.matrix import LEGEND, place, rule_rows, standing
from ropereport.analysis.merge import Entry
from ropereport.analysis.summary import Summary
from ropereport.records import column_name
from ropereport.store import Run
from ropereport.text import counted, listed, visible

ASSETS = Path(__file__).with_name("assets")
_BATCH = 400  # cases whose fields are read at a time, while they are in the cache
MAX_ROWS = 100  # of findings, and of each list of reasons; the case browser holds every case


def page(summary: Summary) -> Iterator[str]:
    import jinja2
    from markupsafe import Markup

    def finalize(value: object) -> object:
        return visible(value) if type(value) is str else value

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    merge = summary.merge
    data = json.dumps(_case_data(summary), separators=(",", ":")).replace("<", "\\u003c")
    return environment.get_template("report.html").generate(
        summary=summary,
        verdict=summary.verdict,
        columns=list(merge.columns),
        rules=rule_rows(merge),
        shares=notes.worst_shares(merge),
        tables=list(_tables(summary)),
        runs=list(map(_facts, merge.runs)),
        filter=_filter,
        legend=LEGEND,
        limit=MAX_ROWS,
        data=Markup(data),
        style=Markup((ASSETS / "report.css").read_text("utf-8")),
        script=Markup((ASSETS / "report.js").read_text("utf-8")),
    )


def _filter(names: list[str], path: tuple[str, ...], column: str) -> dict[str, str]:
    """The filters of the case browser that show one cell's cases."""
    return {"column": visible(column), **dict(zip(names, map(visible, path), strict=False))}


def _tables(summary: Summary) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """Titled lists of groups of cases, each group with a description and perhaps a link."""

    def row(group: list[Entry], text: str, link: str = "") -> dict[str, Any]:
        columns = listed(list(dict.fromkeys(entry.column for entry in group)))
        is_web = link.lower().startswith(("http://", "https://"))
        return {"cases": counted(len(group), "case"), "columns": columns, "text": text, "link": link, "web": is_web}

    def waiver(group: list[Entry]) -> dict[str, Any]:
        note = group[0].result["waiver"]
        return row(group, f"{note['set']}: {note['reason']}", note["link"])

    def code(group: list[Entry]) -> dict[str, Any]:
        rules = sorted({rule for entry in group for rule in entry.result["rules"]})
        return row(group, f"{group[0].result['op']} gave {group[0].result['status']} for {listed(rules, limit=30)}")

    yield "Errors", [row(group, group[0].result["message"]) for group in summary.errors]
    yield "Waivers", [waiver(group) for group in notes.by_waiver(summary.merge)]
    yield "Skips", [row(group, group[0].result["message"]) for group in summary.skips]
    yield "Undocumented status codes", [code(group) for group in notes.by_undocumented_code(summary.merge)]


def _facts(run: Run) -> tuple[str, list[tuple[str, object]]]:
    """A run's title, and what it tested."""
    info, target = run.info, run.info["target"]
    shard = f", shard {info['shard'][0]} of {info['shard'][-1]}" if info["shard"] else ""
    title = f"{target['name']} on {listed([column_name(column) for column in info['columns']])}{shard}"
    return title + ("" if run.complete else " (incomplete)"), [
        ("Hardware", "yes" if target["hardware"] else "no"),
        *(("Caveat", caveat) for caveat in target["caveats"]),
        ("Command", shlex.join(info["command"])),
        ("Selection", info["selection"]),
        ("Results", f"{len(run.results):,} of {info['planned']:,} planned"),
        ("Seed", info["seed"]),
        ("Tolerance", info["tolerance"]),
        ("Status codes", "documented only" if info["strict_codes"] else "documented, or as stock CANN gives"),
        ("Time", f"{info['started']} to {info['finished'] or 'no recorded end'}"),
        ("Seconds", ", ".join(f"{name} {seconds:,.1f}" for name, seconds in info["seconds"].items())),
        ("Folder", str(run.folder)),
        *target["details"].items(),
        *(("Library", f"{path} {digest}") for path, digest in target["libraries"].items()),
        ("Versions", ", ".join(f"{name} {version}" for name, version in info["versions"].items())),
    ]


def _case_data(summary: Summary) -> dict[str, Any]:
    """Each field as its distinct values and each case's place among them."""
    entries = summary.entries
    finding = [""] * len(entries)
    for number, each in enumerate(summary.findings, 1):
        for member in each.members:
            finding[member] = str(number)
    places: dict[str, dict[Hashable, int]] = defaultdict(dict)
    codes: dict[str, list[int]] = defaultdict(list)
    for start in range(0, len(entries) + 1, _BATCH):
        batch = slice(start, start + _BATCH)
        for name, values in _fields(summary, entries[batch], finding[batch]).items():
            known = places[name]
            codes[name] += [known.setdefault(value, len(known)) for value in values]
    return {
        name: {"values": ["" if value is None else visible(str(value)) for value in known], "codes": codes[name]}
        for name, known in places.items()
    }


def _fields(summary: Summary, entries: list[Entry], finding: list[str]) -> dict[str, Iterable[Hashable]]:
    results = [entry.result for entry in entries]
    fields: dict[str, Iterable[Hashable]] = {
        "column": [entry.column for entry in entries],
        "outcome": map(standing, results),
        "rules": [" ".join(result["rules"]) for result in results],
        "novelty": map(summary.novelty, entries),
        "finding": finding,
        "chip": map(column_name, results),
    }
    for key in ("id", "op", "expected", "status", "failure", "message", "call", "cause", "region", "stock"):
        fields[key] = [result.get(key) for result in results]
    places = list(map(place, results))
    for at, key in enumerate(("dtype", "layout", "mode")):
        fields[key] = [each[at] for each in places]
    commands = {id(run): shlex.join(run.info["rerun"]) for run in summary.merge.runs}
    fields["rerun"] = [commands[id(entry.run)] for entry in entries]
    fields["share"] = [round(result["share"], 3) if result.get("share") else None for result in results]
    fields["remarks"] = map(_remarks, entries)
    fields["map"] = [json.dumps(result["map"]) if "map" in result else None for result in results]
    return fields


def _remarks(entry: Entry) -> str:
    result, remarks = entry.result, []
    if "waiver" in result:
        remarks.append("Waived by {set}: {reason} {link}".format_map(result["waiver"]))
    if result.get("undocumented"):
        remarks.append("The status code is undocumented.")
    if result.get("outside_bound"):
        remarks.append("The default bound would fail this case.")
    if "unchecked" in result:
        remarks.append(f"Not checked: {listed(result['unchecked'])}.")
    if timing := result.get("timing"):
        speed = notes.gigabytes_per_second(timing)
        remarks.append(f"Kernel time {timing['us']:,.1f} ± {timing['noise_us']:,.1f} µs, {speed:,.1f} GB/s.")
    if "evidence" in result:
        remarks.append(f"Evidence: {entry.run.folder / result['evidence']}")
    return "\n".join(remarks)
