"""What was tested, in words: the build, its hashes, the date and the settings."""

from __future__ import annotations

import shlex
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from ropereport.analysis.merge import Merge
from ropereport.model.records import column_name
from ropereport.storage.store import Run
from ropereport.text import listed


class HashedFile(NamedTuple):
    name: str
    digest: str
    columns: list[str]


def main_facts(merge: Merge) -> dict[str, str]:
    """Those that stand beside every verdict. Where chips differ, each value names its chips."""
    settings = merge.settings()
    labels: dict[str, list[str]] = defaultdict(list)
    versions: dict[str, list[str]] = defaultdict(list)
    for column, contributions in merge.contributions.items():
        for run, chip, _ in contributions:
            build = run.settings.build
            labels[build.label].append(column)
            versions[build.fingerprints[chip].cann if chip in build.fingerprints else ""].append(column)
    facts = {
        "Build": _by_chip(labels),
        "Date": _dates(merge),
        "Target": listed(settings["targets"]),
        "Tolerance": listed(settings["tolerances"]),
        "CANN": _by_chip(versions),
        "Selection": selection_text(merge),
    }
    return {name: text for name, text in facts.items() if text}


def _by_chip(columns: dict[str, list[str]]) -> str:
    if len(columns) == 1:
        return next(iter(columns))
    return "; ".join(f"{value} on {listed(list(dict.fromkeys(names)))}" for value, names in columns.items() if value)


def _dates(merge: Merge) -> str:
    days = sorted({run.info["started"][:10] for run in merge.runs})
    if len(days) > 1:
        return f"{days[0]} to {days[-1]}"
    return start_time(merge)


def start_time(merge: Merge, with_seconds: bool = False) -> str:
    """When the first run began, by its own host's clock: `2026-01-31 02:00`."""
    started = min((run.info["started"] for run in merge.runs), default="").replace("T", " ")
    return started[: len("2026-01-31 02:00:00" if with_seconds else "2026-01-31 02:00")]


def selection_text(merge: Merge) -> str:
    """The selections in words. Those that differ only in their chips read as one."""
    chips: dict[str, dict[str, None]] = defaultdict(dict)
    for run in merge.runs:
        chips[run.settings.selection.description] |= dict.fromkeys(map(column_name, run.info["columns"]))
    text = " and ".join(f"{description}; chip {', '.join(names)}" for description, names in chips.items())
    shard = merge.runs[0].settings.selection.shard if merge.lone_shard else None
    return f"{text} (only shard {shard[0]} of {shard[1]})" if shard else text


def hashed_files(merge: Merge) -> list[HashedFile]:
    """The files of the build, each once. Libraries come before kernels, and then those that most chips share."""
    columns: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for column, contributions in merge.contributions.items():
        for part in contributions:
            for path, digest in part.run.info["target"]["libraries"].items():
                columns[PurePosixPath(path).name, digest][column] = None
    files = [HashedFile(name, digest, list(names)) for (name, digest), names in columns.items()]
    return sorted(files, key=lambda file: (file.name.endswith(".o"), -len(file.columns)))


def run_title(run: Run, merge: Merge) -> str:
    title = f"{run.info['target']['name']} on {listed([column_name(column) for column in run.info['columns']])}"
    shard = run.settings.selection.shard
    if shard:
        title += f", shard {shard[0]} of {shard[1]}"
    return f"{title} (unfinished)" if merge.is_cut_short(run) else title


def run_facts(run: Run) -> list[tuple[str, str]]:
    """All that is known of one run."""
    info, target, judging, build = run.info, run.info["target"], run.settings.judging, run.settings.build
    facts = [
        ("Build", build.label),
        ("Hardware", "yes" if target["hardware"] else "no"),
        ("Host", build.host),
        ("Command", shlex.join(info["command"])),
        ("Working folder", build.folder),
        ("Run folder", str(run.folder)),
        ("Selection", info["selection"]),
        ("Results", f"{len(run.results):,} of {info['planned']:,} planned"),
        ("Seed", str(judging.seed)),
        ("Tolerance", judging.tolerance),
        ("Status codes", "documented only" if judging.strict_codes else "documented, or as stock CANN gives"),
        ("Waivers", ", ".join(judging.waivers)),
        ("Time", f"{info['started']} to {info['finished'] or 'no recorded end'}"),
        ("Seconds", ", ".join(f"{name} {seconds:,.1f}" for name, seconds in info["seconds"].items())),
        *target["details"].items(),
        *(("Library", f"{path} {digest}") for path, digest in target["libraries"].items()),
        ("Versions", ", ".join(f"{name} {version}" for name, version in info["versions"].items())),
    ]
    return [(name, text) for name, text in facts if text]
