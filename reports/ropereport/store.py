"""Write a run folder so that it survives a kill, and read one back."""

from __future__ import annotations

import gc
import json
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from ropereport.records import FORMAT, MergeInfo, Result, RunError, RunInfo, column_name
from ropereport.shapes import mismatch

INFO_FILE = "run.json"
RESULTS_FILE = "results.jsonl"

_PIECE = 1 << 18  # characters that are parsed and checked at a time, while they are in the cache
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def write_atomically(path: Path, pieces: Iterable[str]) -> None:
    """Replace a file with the whole of the new text, or leave it as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            file.writelines(pieces)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Results hold no cycles, and looking for some would double the time that a large run takes."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class RunWriter:
    """Appends results to a run folder. `earlier` holds the results to keep when a run is resumed."""

    def __init__(self, folder: Path, info: RunInfo, earlier: Iterable[Result] = ()) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / RESULTS_FILE, map(_line, earlier))
        self.save(info)
        self._file = (folder / RESULTS_FILE).open("ab", buffering=0)

    def add(self, result: Result) -> None:
        """Append one whole line. On a full disk, take back the part that was written and raise OSError."""
        line, end = _line(result).encode(), self._file.seek(0, os.SEEK_END)
        try:
            while line:
                line = line[self._file.write(line) :]
        except OSError:
            self._file.truncate(end)
            raise

    def save(self, info: RunInfo) -> None:
        write_atomically(self.folder / INFO_FILE, [json.dumps(info, indent=2), "\n"])

    def close(self) -> None:
        self._file.close()


def _line(result: Result) -> str:
    """One line of strict JSON, which has no infinity, without the optional keys that are empty."""
    optional = Result.__optional_keys__
    kept = {
        key: value
        for key, value in result.items()
        if key not in optional or (math.isfinite(value) if isinstance(value, float) else value)
    }
    return _encode(kept) + "\n"


@dataclass
class Run:
    """A run folder in memory. A merged folder lists its runs in `parts`, and has the `info` of the first."""

    folder: Path
    info: RunInfo
    results: list[Result]
    parts: list[Run] = field(default_factory=list)
    text: str = field(default="", repr=False, compare=False)  # the results as they were read, for a merge to copy

    @property
    def complete(self) -> bool:
        if self.parts:
            return all(part.complete for part in self.parts)
        distinct = {(column_name(result), result["id"]) for result in self.results}
        return self.info["complete"] and len(distinct) >= self.info["planned"]

    @classmethod
    def load(cls, path: Path | str) -> Run:
        """Read a run or a merge of runs, given its folder or its run.json."""
        path = Path(path)
        folder = path.parent if path.name == INFO_FILE else path
        header = _read_header(folder / INFO_FILE)
        with collector_paused():
            if "merged" in header:
                return _load_merged(folder, header)
            info = cast(RunInfo, _checked(header, RunInfo, folder / INFO_FILE))
            text = _read_lines(folder / RESULTS_FILE, may_be_torn=not info["complete"])
            run = cls(folder, info, _parse_results(text, folder / RESULTS_FILE), text=text)
            info["complete"] = run.complete
        return run


def single_runs(runs: Iterable[Run]) -> list[Run]:
    """The runs themselves, with each merge replaced by its parts."""
    return [part for run in runs for part in run.parts or [run]]


def save_merged(runs: Sequence[Run], folder: Path) -> None:
    """Keep several runs in one folder that `Run.load` reads: their results in order, and each one's info and count."""
    if (folder / INFO_FILE).exists() and "merged" not in _read_header(folder / INFO_FILE):
        raise RunError(f"{folder} holds a run, which the merge would overwrite. Give --out another folder.")
    parts = single_runs(runs)
    merged = [{"folder": str(part.folder), "results": len(part.results), "info": part.info} for part in parts]
    folder.mkdir(parents=True, exist_ok=True)
    texts = (run.text or "".join(map(_line, run.results)) for run in runs)
    write_atomically(folder / RESULTS_FILE, (t[at : at + _PIECE] for t in texts for at in range(0, len(t), _PIECE)))
    write_atomically(folder / INFO_FILE, [json.dumps({"format": FORMAT, "merged": merged}, indent=2), "\n"])


def _load_merged(folder: Path, header: dict[str, Any]) -> Run:
    entries = _checked(header, MergeInfo, folder / INFO_FILE)["merged"]
    text = _read_lines(folder / RESULTS_FILE, may_be_torn=False)
    results = _parse_results(text, folder / RESULTS_FILE)
    listed = sum(entry["results"] for entry in entries)
    if not entries or listed != len(results):
        raise RunError(
            f"{folder / RESULTS_FILE}: holds {len(results)} results, but {INFO_FILE} lists {listed} "
            f"from {len(entries)} runs. Merge the runs again."
        )
    parts, start = [], 0
    for entry in entries:
        parts.append(Run(Path(entry["folder"]), entry["info"], results[start : start + entry["results"]]))
        start += entry["results"]
    return Run(folder, parts[0].info, results, parts, text)


def _read(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig", "surrogateescape")
    except OSError as error:
        raise RunError(f"{path}: {error.strerror}. Give a folder that `ropecheck run` or `report` wrote.") from None


def _parse(data: str, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise RunError(f"{path}:{first_line + error.lineno - 1}: damaged, not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise RunError(f"{path}:{first_line}: damaged, not JSON: {error}") from None


def _checked(record: Any, shape: Any, place: Path | str) -> Any:
    if problem := mismatch([record], shape, "the record"):
        raise RunError(f"{place}: damaged: {problem}")
    return record


def _read_header(path: Path) -> dict[str, Any]:
    header = _parse(_read(path), path)
    version = header.get("format") if isinstance(header, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise RunError(f"{path}: the run has format {version}, and this ropecheck reads {FORMAT}. Upgrade ropecheck.")
    if version != FORMAT:
        raise RunError(f'{path}: not a ropecheck run: it lacks "format": {FORMAT}')
    return cast("dict[str, Any]", header)


def _read_lines(path: Path, may_be_torn: bool) -> str:
    """The whole lines of a file, each with its line break."""
    text = _read(path)
    if may_be_torn:
        return text[: text.rfind("\n") + 1]
    return text if text.endswith("\n") or not text else text + "\n"


def _parse_results(text: str, path: Path) -> list[Result]:
    results: list[Result] = []
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        results += _parse_lines(text[start : end - 1], path, len(results) + 1)
        start = end
    return results


def _parse_lines(text: str, path: Path, first_line: int) -> list[Result]:
    with suppress(RunError):  # the pass below names the line
        # As one array, which is quicker and shares the keys of all lines.
        results: list[Result] = _parse("[{}]".format(text.replace("\n", ",")), path)
        if len(results) == text.count("\n") + 1 and not mismatch(results, Result, "the record"):
            return results
    lines = enumerate(text.split("\n"), first_line)
    return [_checked(_parse(line, path, number), Result, f"{path}:{number}") for number, line in lines]
