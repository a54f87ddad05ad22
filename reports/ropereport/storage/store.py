"""Write a run folder so that it survives a kill, and read one back."""

from __future__ import annotations

import codecs
import gc
import json
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from sys import intern
from typing import Any, BinaryIO, TypeVar

import msgspec
from msgspec.structs import replace

from ropereport.model.records import FORMAT, NO_ERROR, MergedPart, MergeInfo, Result, RunError, RunInfo
from ropereport.model.settings import RunSettings
from ropereport.storage import upgrade
from ropereport.storage.files import replacing, write_atomically

INFO_FILE = "run.json"
RESULTS_FILE = "results.jsonl"

Record = TypeVar("Record")

_encode = msgspec.json.Encoder().encode
_encode_lines = msgspec.json.Encoder().encode_lines
_BATCH = 100  # results that are written at a time
_decode_result = msgspec.json.Decoder(Result).decode


def _json_escapes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end]).strip('"'), error.end


codecs.register_error("ropereport.json", _json_escapes)


def never_free(value: object) -> None:
    """For a command that is about to end. Freeing a large run result by result would take a tenth of its time."""
    cycle = [value]
    cycle.append(cycle)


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
        with replacing(folder / RESULTS_FILE) as draft:
            _write_results(draft, earlier)
        self.save(info)
        self._file = (folder / RESULTS_FILE).open("ab", buffering=0)
        self._size = self._file.seek(0, os.SEEK_END)

    def add(self, result: Result) -> None:
        """Append one whole line. On a full disk, take back the part that was written and raise OSError."""
        line, written = _line(result), 0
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


def _line(result: Result) -> bytes:
    """One line of strict JSON, in ASCII."""
    if not math.isfinite(result.share):
        result = replace(result, share=NO_ERROR, infinite_error=True)
    result.share = result.share or NO_ERROR
    try:
        line = _encode(result)
        if line.isascii():
            return line + b"\n"
    except UnicodeEncodeError:  # a file name that is not UTF-8
        pass
    return json.dumps(msgspec.to_builtins(result), separators=(",", ":")).encode() + b"\n"


def _write_results(path: Path, results: Iterable[Result]) -> None:
    remaining = iter(results)
    with path.open("wb") as file:
        for batch in iter(lambda: list(islice(remaining, _BATCH)), []):
            file.write(_lines(batch))


def _lines(results: list[Result]) -> bytes:
    """All at once, which is quicker, unless one of them needs care."""
    with suppress(UnicodeEncodeError):
        if math.isfinite(sum([result.share for result in results])):
            return _encode_lines(results).decode().encode("ascii", "ropereport.json")
    return b"".join(map(_line, results))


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
    def load(cls, path: Path | str, like: Run | None = None) -> Run:
        """Read a run or a merge, given its folder or its run.json. It shares memory with a run that it is `like`."""
        path = Path(path)
        folder = path.parent if path.name == INFO_FILE else path
        header = _read_header(folder / INFO_FILE)
        twins = {result.id: result for result in like.results} if like else {}
        with collector_paused():
            if "merged" in header:
                run = _load_merged(folder, _checked(header, MergeInfo, folder / INFO_FILE), twins)
            else:
                info = _checked(header, RunInfo, folder / INFO_FILE)
                run = cls(folder, info, _read_results(folder / RESULTS_FILE, twins, may_be_torn=not info["complete"]))
        for part in single_runs([run]):
            if "settings" not in part.info:
                upgrade.add_keys(part.results)
        return run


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
        _write_results(results_draft, (result for part in parts for result in part.results))
        info_draft.write_text(_indented(MergeInfo(format=FORMAT, merged=merged)), "ascii")


def refuse_to_lose_results(runs: Sequence[Run], folder: Path) -> None:
    """A merge of `runs` may replace the one in `folder` only if all its results stay somewhere."""
    header = _read_header(folder / INFO_FILE)
    advice = "Give --out another folder, or add --force."
    if "merged" not in header:
        raise RunError(f"{folder} holds a run, which the merge would overwrite. {advice}")
    kept = [run.info for run in single_runs(runs)]
    for part in _checked(header, MergeInfo, folder / INFO_FILE)["merged"]:
        copies = [*kept, *_infos_in(Path(part["folder"]), but=folder)]
        if not any(_is_same_run(part["info"], info) for info in copies):
            raise RunError(
                f"{folder} holds the only copy of the run that was in {part['folder']}. "
                f"To keep it, name {folder} among the runs to merge. Otherwise: {advice}"
            )


def _infos_in(folder: Path, but: Path) -> list[RunInfo]:
    if folder.resolve() == but.resolve():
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


def _load_merged(folder: Path, header: MergeInfo, twins: dict[str, Result]) -> Run:
    entries = header["merged"]
    results = _read_results(folder / RESULTS_FILE, twins, may_be_torn=False)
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
    return Run(folder, parts[0].info, results, parts)


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """The file, after any byte order mark."""
    try:
        with path.open("rb", buffering=1 << 18) as file:
            if file.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
                file.seek(0)
            yield file
    except OSError as error:
        raise RunError(f"{path}: {error.strerror}. Give a folder that `ropecheck run` or `report` wrote.") from None


def _parse(data: bytes, path: Path, first_line: int = 1) -> Any:
    try:
        return json.loads(data.decode("utf-8", "surrogateescape"))
    except json.JSONDecodeError as error:
        raise RunError(f"{path}:{first_line + error.lineno - 1}: damaged, not JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise RunError(f"{path}:{first_line}: damaged, not JSON: {error}") from None


def _checked(parsed: Any, shape: type[Record], place: Path | str) -> Record:
    try:
        return msgspec.convert(parsed, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise RunError(f"{place}: damaged: {error}") from None


def _read_header(path: Path) -> dict[str, Any]:
    with _opened(path) as file:
        header: dict[str, Any] = _parse(file.read(), path)
    version = header.get("format") if isinstance(header, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise RunError(f"{path}: the run has format {version}, and this ropecheck reads {FORMAT}. Upgrade ropecheck.")
    if version != FORMAT:
        raise RunError(f'{path}: not a ropecheck run: it lacks "format": {FORMAT}')
    return header


def _read_results(path: Path, twins: dict[str, Result], may_be_torn: bool) -> list[Result]:
    """`twins` holds a result for each id so far. One case on five chips repeats itself, and is kept only once."""
    results = []
    same_call: dict[str, Result] = {}
    with _opened(path) as file:
        for number, line in enumerate(file, 1):
            if may_be_torn and not line.endswith(b"\n"):
                break
            try:
                result = _decode_result(line)
            except (msgspec.DecodeError, ValueError, RecursionError):  # damage, or text that is not valid Unicode
                result = _checked(_parse(line.rstrip(), path, number), Result, f"{path}:{number}")
            if result.infinite_error:
                result.share, result.infinite_error = math.inf, False
            twin = twins.setdefault(result.id, result)
            result.id = twin.id
            _share_memory(result, same_call.setdefault(result.call, result) if twin is result else twin)
            results.append(result)
    return results


def _share_memory(result: Result, twin: Result) -> None:
    result.op, result.chip, result.expected = intern(result.op), intern(result.chip), intern(result.expected)
    if result.soc:
        result.soc = intern(result.soc)
    if result is not twin and result.call == twin.call and result.traits == twin.traits:
        result.call, result.traits = twin.call, twin.traits
        if result.digest == twin.digest and result.rules == twin.rules:
            result.digest, result.rules = twin.digest, twin.rules
    else:
        for name, value in result.traits.items():
            if type(value) is str:
                result.traits[name] = intern(value)
