"""Where case files are found: in the folders that a user names, or in the built-in library."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from ropegen.casefiles.entries import Entry, read_entries, with_distinct_names
from ropegen.catalog import LIBRARY, Catalog
from ropegen.errors import InputError
from ropegen.model.operator import Operator
from ropegen.syntax import yamlfile


def load_entries(paths: Iterable[Path], catalog: Catalog) -> list[Entry]:
    """The entries of the given files and folders."""
    files: dict[str, Path] = {}  # by their real paths, so that one which is reached in two ways is read once
    for path in paths:
        files |= {os.path.realpath(file): file for file in _files(path)}
    entries = []
    for file in files.values():
        entries += read_entries(yamlfile.load(file), catalog)
    return with_distinct_names(entries)


def built_in_entries(catalog: Catalog, ops: Collection[Operator], words: Collection[str] = ()) -> list[Entry]:
    """Those of these operators. A file that holds none of the `words`, such as names of entries, is not parsed."""
    entries = []
    for file in built_in_files(ops):
        content = yamlfile.read_input(file)
        if content and (not words or any(word.encode() in content for word in words)):
            entries += read_entries(yamlfile.parse(content, file), catalog, ops)
    return with_distinct_names(entries)


def built_in_files(ops: Collection[Operator]) -> list[Path]:
    """Those that may hold cases of these operators. A file in `operators` is named by the start of their ids."""
    files = _files(LIBRARY / "suites") if any(op.core for op in ops) else []
    files += [file for file in _files(LIBRARY / "operators") if any(op.short.startswith(file.stem) for op in ops)]
    files += _files(LIBRARY / "common")
    sizes = [LIBRARY / "sizes" / f"{op.short}.yaml" for op in ops]
    return files + [file for file in sizes if file.is_file()]


def _unreadable(error: OSError) -> None:
    raise InputError(f"{error.filename}: {error.strerror}")


def _files(path: Path) -> list[Path]:
    """Linked folders count too."""
    if not path.is_dir():
        return [path]
    found: list[Path] = []
    visited = set()
    for folder, subfolders, names in os.walk(path, onerror=_unreadable, followlinks=True):
        visited.add(os.path.realpath(folder))
        shown = sorted(name for name in subfolders if not name.startswith("."))
        subfolders[:] = [name for name in shown if os.path.realpath(Path(folder, name)) not in visited]
        for file in (Path(folder, name) for name in names if not name.startswith(".")):
            if not file.exists():  # it may stand for a folder of cases, on a share that is not mounted
                raise InputError(f"{file} is a link to {file.readlink()}, which does not exist. Mend it, or remove it")
            if file.suffix.lower() in (".yaml", ".yml"):
                found.append(file)
    found.sort()
    if not found:
        raise InputError(f"{path}: this folder holds no .yaml case file")
    return found
