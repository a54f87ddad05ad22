"""Write a run folder so that it survives a kill, and read one back."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from ropereport.model.records import FORMAT, MergedPart, MergeInfo, Result, RunError, RunInfo
from ropereport.model.settings import RunSettings
from ropereport.storage import upgrade
from ropereport.storage.collector import collector_paused
from ropereport.storage.files import replacing, write_atomically
from ropereport.storage.json_records import as_record, opened, parse_json
from ropereport.storage.result_lines import ResultReader, line_of, write_results

INFO_FILE = "run.json"
RESULTS_FILE = "results.jsonl"


class RunWriter:
    """Appends results to a run folder. `earlier` holds the results to keep when a run is resumed."""

    def __init__(self, folder: Path, info: RunInfo, earlier: Sequence[Result] = ()) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / RESULTS_FILE) as draft:
            write_results(draft, earlier)
        self.save(info)
        self._file = (folder / RESULTS_FILE).open("ab", buffering=0)
        self._size = self._file.seek(0, os.SEEK_END)

    def add(self, result: Result) -> None:
        """Append one whole line. On a full disk, take back the part that was written and raise OSError."""
        line, written = line_of(result), 0
        try:
            while written < len(line):
                written += self._file.write(line[written:])
        except OSError:
            self._file.truncate(self._size)
            raise
        self._size += written

    def save(self, info: RunInfo) -> None:
        write_atomically(self.folder / INFO_FILE, [_indented(info)])

    def close(self) -> None:
        self._file.close()


def _indented(info: RunInfo | MergeInfo) -> str:
    return json.dumps(msgspec.to_builtins(info), indent=2) + "\n"


@dataclass
class Run:
    """A run folder in memory. A merged folder lists its runs in `parts`, and has the `info` of the first."""

    folder: Path
    info: RunInfo
    results: list[Result]
    parts: list[Run] = field(default_factory=list)

    @property
    def settings(self) -> RunSettings:
        return self.info.get("settings") or self._upgraded_settings

    @cached_property
    def _upgraded_settings(self) -> RunSettings:
        return upgrade.settings_of(self.info)

    @property
    def complete(self) -> bool:
        if self.parts:
            return all(part.complete for part in self.parts)
        distinct = {(result.soc or result.chip, result.id) for result in self.results}
        return self.is_complete_with(len(distinct))

    def is_complete_with(self, distinct_results: int) -> bool:
        return self.info["complete"] and distinct_results >= self.info["planned"]

    @classmethod
    def load(cls, path: Path | str) -> Run:
        """Read a run or a merge, given its folder or its run.json."""
        return load_runs([path])[0]


def load_runs(paths: Sequence[Path | str]) -> list[Run]:
    """Read several runs or merges. That takes less time and memory than reading each alone."""
    reader = ResultReader()
    with collector_paused():
        runs = [_load(Path(path), reader, more_follow=number < len(paths)) for number, path in enumerate(paths, 1)]
    for run in single_runs(runs):
        if "settings" not in run.info:
            upgrade.add_keys(run.results)
    return runs


def _load(path: Path, reader: ResultReader, more_follow: bool) -> Run:
    folder = path.parent if path.name == INFO_FILE else path
    header = _read_header(folder / INFO_FILE)
    if "merged" in header:
        merged = as_record(header, MergeInfo, folder / INFO_FILE)["merged"]
        results = reader.read(folder / RESULTS_FILE, may_be_torn=False, more_follow=more_follow)
        return _split_merge(folder, merged, results)
    info = as_record(header, RunInfo, folder / INFO_FILE)
    results = reader.read(folder / RESULTS_FILE, may_be_torn=not info["complete"], more_follow=more_follow)
    return Run(folder, info, results)


def holds_run(folder: Path) -> bool:
    """Whether ropecheck has written a run or a merge there."""
    try:
        _read_header(folder / INFO_FILE)
    except RunError:
        return False
    return True


def single_runs(runs: Iterable[Run]) -> list[Run]:
    """The runs themselves, with each merge replaced by its parts."""
    return [part for run in runs for part in run.parts or [run]]


def save_merged(runs: Sequence[Run], folder: Path) -> None:
    """Keep several runs in one folder that `Run.load` reads: their results in order, and each one's info and count."""
    parts = single_runs(runs)
    merged = [MergedPart(folder=str(part.folder), results=len(part.results), info=part.info) for part in parts]
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(folder / INFO_FILE) as info_draft, replacing(folder / RESULTS_FILE) as results_draft:
        write_results(results_draft, [result for part in parts for result in part.results])
        info_draft.write_text(_indented(MergeInfo(format=FORMAT, merged=merged)), "ascii")


def refuse_to_lose_results(runs: Sequence[Run], folder: Path) -> None:
    """A merge of `runs` may replace the one in `folder` only if all its results stay somewhere."""
    header = _read_header(folder / INFO_FILE)
    advice = "Give --out another folder, or add --force."
    if "merged" not in header:
        raise RunError(f"{folder} holds a run, which the merge would overwrite. {advice}")
    kept = [run.info for run in single_runs(runs)]
    for part in as_record(header, MergeInfo, folder / INFO_FILE)["merged"]:
        copies = [*kept, *_infos_in(Path(part["folder"]), ignored=folder)]
        if not any(_is_same_run(part["info"], info) for info in copies):
            raise RunError(
                f"{folder} holds the only copy of the run that was in {part['folder']}. "
                f"To keep it, name {folder} among the runs to merge. Otherwise: {advice}"
            )


def _infos_in(folder: Path, ignored: Path) -> list[RunInfo]:
    if folder.resolve() == ignored.resolve():
        return []
    try:
        return [run.info for run in single_runs([Run.load(folder)])]
    except RunError:
        return []


def _is_same_run(old: RunInfo, new: RunInfo) -> bool:
    """A run that has been resumed since is still the same."""
    if "identity" in old:
        return old["identity"] == new.get("identity")
    return (old["started"], old["command"], old["cases"]) == (new["started"], new["command"], new["cases"])


def _split_merge(folder: Path, entries: list[MergedPart], results: list[Result]) -> Run:
    listed = sum(entry["results"] for entry in entries)
    if not entries or listed != len(results):
        raise RunError(
            f"{folder / RESULTS_FILE}: the file holds {len(results)} results, but {INFO_FILE} lists {listed} "
            f"from {len(entries)} runs. Merge the runs again."
        )
    parts, start = [], 0
    for entry in entries:
        parts.append(Run(Path(entry["folder"]), entry["info"], results[start : start + entry["results"]]))
        start += entry["results"]
    return Run(folder, parts[0].info, results, parts)


def _read_header(path: Path) -> dict[str, Any]:
    with opened(path) as file:
        header: dict[str, Any] = parse_json(file.read(), path)
    version = header.get("format") if isinstance(header, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise RunError(f"{path}: the run has format {version}, and this ropecheck reads {FORMAT}. Upgrade ropecheck.")
    if version != FORMAT:
        raise RunError(f'{path}: this is not a ropecheck run, since it lacks "format": {FORMAT}')
    return header
