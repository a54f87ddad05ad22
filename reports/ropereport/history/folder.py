"""Build a history from an earlier one and runs, and keep what it remembers in its folder."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ropereport.history.nights import FORMAT, History
from ropereport.history.tracking import add_night, identity_of
from ropereport.model.records import RunError
from ropereport.storage.collector import collector_paused
from ropereport.storage.files import refuse_to_overwrite, replacing
from ropereport.storage.store import Run

SUMMARY_FILE, PAGE_FILE, STYLE_FILE, STATE_FILE = "history.json", "history.html", "history.css", "history-state.gz"
HISTORY_FILES = (SUMMARY_FILE, PAGE_FILE, STYLE_FILE, STATE_FILE)
_MAX_STATE_BYTES = 1 << 30


class _Header(msgspec.Struct):
    format: int


def build_history(paths: Sequence[Path]) -> History:
    """The first path may be an earlier history. Only one night's results are in memory at a time."""
    earlier = _history_folder(paths[0])
    history = _load(earlier) if earlier else History()
    latest = history.nights[-1].identity if history.nights else None
    run_paths = paths[1:] if earlier else paths
    with collector_paused():
        for path in run_paths:
            if _history_folder(path):
                raise RunError(f"{path} is a history. Give only one, before the runs that come after it.")
            run = Run.load(path)
            if identity_of(run) != latest:  # a pipeline's step may be repeated
                add_night(history, run)
            latest = None
            del run  # before the next one is read
    return history


def refuse_to_lose_nights(history: History, folder: Path) -> None:
    """The folder's own history may be replaced only by one that holds all its nights."""
    if not (folder / STATE_FILE).exists():
        refuse_to_overwrite(folder, HISTORY_FILES)
        return
    kept = {night.identity for night in history.nights}
    lost = [night.label for night in _load(folder).nights if night.identity not in kept]
    if lost:
        raise RunError(
            f"{folder} holds a history with nights that would be lost, such as {lost[0]}. "
            f"To extend it, name {folder} before the runs. Otherwise give --out another folder, or add --force."
        )


def save_state(history: History, folder: Path) -> None:
    text = json.dumps(msgspec.to_builtins(history), separators=(",", ":"))  # it holds names that are not UTF-8, too
    with replacing(folder / STATE_FILE) as draft:
        draft.write_bytes(gzip.compress(text.encode(), compresslevel=3, mtime=0))


def _history_folder(path: Path) -> Path | None:
    """The folder of the history that this path names, if it names one."""
    if path.name in HISTORY_FILES:
        return path.parent
    is_history = any((path / name).exists() for name in (STATE_FILE, SUMMARY_FILE))
    return path if is_history else None


def _load(folder: Path) -> History:
    path = folder / STATE_FILE
    if not path.exists():
        raise RunError(f"{path} is missing. To extend a history, keep its whole folder.")
    try:
        with gzip.open(path) as file:
            state = json.loads(file.read(_MAX_STATE_BYTES))
        version = msgspec.convert(state, _Header).format
        if version > FORMAT:
            raise RunError(f"{path}: the history has format {version}, and this ropecheck reads {FORMAT}. Upgrade it.")
        history = msgspec.convert(state, History, str_keys=True)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError, msgspec.ValidationError) as error:
        raise RunError(
            f"{path}: the file is damaged: {error}. Make the history again from its runs, with --force."
        ) from None
    trends = [*history.findings, *history.slowdowns]
    if not history.nights or any(len(each.marks) != len(history.nights) or not each.bad_nights for each in trends):
        raise RunError(f"{path}: the file is damaged: its findings do not fit its nights. Make it again, with --force.")
    return history
