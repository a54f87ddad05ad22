"""What `gen` wrote, so that a bundle, a chip or a shard that goes missing on its travels is noticed.

DIR/CHIP.txt lists the bundles in DIR/CHIP/. Each call of `gen` also leaves a Batch inside DIR/CHIP/, where it travels
with them.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from ropegen.bundles.names import MANIFEST, folder_name
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.syntax.yamlfile import read_input


class Batch(msgspec.Struct, frozen=True, kw_only=True):
    """One call of `gen`, as one chip's folder sees it."""

    description: str  # of the selection
    digest: str  # of its cases on all its chips, before sharding
    shard: tuple[int, int] | None
    built_in: bool
    extensions: dict[str, str]  # each file of ROPECHECK_EXTEND, with its hash
    subset: dict[str, Any] | None = None  # what --supports claims, as a run records it
    chips: tuple[str, ...]  # all those that it wrote a folder for
    bundles: tuple[str, ...]  # in this folder

    @property
    def shard_count(self) -> int:
        return self.shard[1] if self.shard else 1

    @property
    def file_name(self) -> str:
        number, count = self.shard or (1, 1)
        return f"gen-{self.digest}-{number}-of-{count}.json"


def index_file(home: Path) -> Path:
    """`home` is a chip's folder, here and below."""
    return home.parent / f"{home.name}.txt"


def is_index(file: Path) -> bool:
    """Whether `gen` wrote this file: each line is a case's id, spelt as a folder."""
    names = os.fsdecode(read_input(file)).lstrip("\ufeff").split()
    return bool(names) and all("__" in name and Path(name).name == name for name in names)


def batches_in(home: Path) -> list[Batch]:
    batches = []
    for file in sorted(home.glob("gen-*-of-*.json")):
        try:
            batch = msgspec.json.decode(read_input(file), type=Batch)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise InputError(f"{file}: damaged: {error}. Delete it, and run `ropecheck gen` again") from None
        batches.append(batch)
        _check_names([*batch.bundles, *batch.chips], file)
    return batches


def listed_in(home: Path) -> list[str]:
    """The bundles that `gen` wrote there."""
    index, names = index_file(home), []
    if index.is_file() and is_index(index):
        names += os.fsdecode(read_input(index)).lstrip("\ufeff").split()
    elif index.is_file() and not batches_in(home) and _present_in(home):
        raise InputError(f"{index}: damaged: each line must be the name of a folder in {home}")
    for batch in batches_in(home):
        names += [os.fsdecode(name.encode()) for name in batch.bundles]
    return list(dict.fromkeys(names))


def _check_names(names: Iterable[str], file: Path) -> None:
    if any(Path(name).name != name or name == ".." for name in names):
        raise InputError(f"{file}: damaged: it names a folder outside {file.parent}")


def _present_in(home: Path) -> list[str]:
    return sorted(manifest.parent.name for manifest in home.glob(f"*/{MANIFEST}"))


def add_batch(home: Path, batch: Batch) -> None:
    """An earlier batch is forgotten if none of its own bundles is left."""
    home.mkdir(parents=True, exist_ok=True)
    present = set(_present_in(home))
    for earlier in batches_in(home):
        own = {os.fsdecode(name.encode()) for name in set(earlier.bundles) - set(batch.bundles)}
        is_sibling = (earlier.digest, earlier.shard_count) == (batch.digest, batch.shard_count)
        if not (is_sibling or own & present):
            (home / earlier.file_name).unlink(missing_ok=True)
    (home / batch.file_name).write_bytes(msgspec.json.format(msgspec.json.encode(batch)) + b"\n")


def add_to_index(folder: Path, cases: Iterable[Case]) -> None:
    """List these cases, after the bundles of earlier calls that are still there."""
    new: dict[Path, list[str]] = defaultdict(list)
    for case in cases:
        new[folder / case.chip.name].append(folder_name(case.id))
    for home, names in new.items():
        every = dict.fromkeys([*_present_in(home), *names])
        index_file(home).write_bytes(b"".join(os.fsencode(name) + b"\n" for name in every))


def chip_folders(folder: Path) -> list[Path]:
    """Those that should be in DIR, whether they are or not; or the one that `folder` is."""
    if not folder.is_dir():
        raise InputError(f"{folder} is no folder; give one that `ropecheck gen` wrote")
    folder = Path(os.path.abspath(folder))
    homes = {path for path in folder.iterdir() if path.is_dir() and not (path / MANIFEST).exists()}
    homes = {home for home in homes if _present_in(home) or batches_in(home)}
    for home in list(homes):
        for batch in batches_in(home):
            homes |= {folder / chip for chip in batch.chips}
    homes |= {index.with_suffix("") for index in folder.glob("*.txt") if index.is_file() and is_index(index)}
    if _present_in(folder) or listed_in(folder):
        homes.add(folder)
    if not homes:
        raise InputError(f"{folder} holds no bundles; give a folder that `ropecheck gen` wrote")
    return sorted(homes)


def bundles_in(home: Path) -> list[Path]:
    """Those that should be there, and any others that are."""
    return [home / name for name in dict.fromkeys(listed_in(home) + _present_in(home))]
