"""DIR/CHIP.txt lists the bundles in DIR/CHIP/, so that one which goes missing on its travels is noticed."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from ropegen.bundles.names import MANIFEST, folder_name
from ropegen.errors import InputError
from ropegen.model.case import Case


def _index(chip_folder: Path) -> Path:
    return chip_folder.parent / f"{chip_folder.name}.txt"


def _listed(chip_folder: Path) -> list[str]:
    index = _index(chip_folder)
    names = index.read_text("utf-8-sig", "replace").split() if index.is_file() else []
    if any(Path(name).name != name or name == ".." for name in names):
        raise InputError(f"{index}: damaged: each line must be the name of a folder in {chip_folder}")
    return names


def add_to_index(folder: Path, cases: Iterable[Case]) -> None:
    """List these cases, after the bundles of earlier calls that are still there."""
    names: dict[Path, list[str]] = {}
    for case in cases:
        names.setdefault(folder / case.chip.name, []).append(folder_name(case.id))
    for home, new in names.items():
        kept = [name for name in _listed(home) if (home / name / MANIFEST).exists()]
        _index(home).write_text("".join(f"{name}\n" for name in dict.fromkeys(kept + new)), "utf-8")


def find_bundles(folder: Path) -> list[Path]:
    """The bundles that should be in DIR or DIR/CHIP, or the one that `folder` is."""
    if (folder / MANIFEST).exists():
        return [folder]
    if not folder.is_dir():
        raise InputError(f"{folder} is no folder; give one that `ropecheck gen` wrote")
    found = []
    for home in (folder.absolute(), *sorted(path for path in folder.iterdir() if path.is_dir())):
        if not (home / MANIFEST).exists():
            present = sorted(manifest.parent.name for manifest in home.glob(f"*/{MANIFEST}"))
            found += [home / name for name in dict.fromkeys(_listed(home) + present)]
    if not found:
        raise InputError(f"{folder} holds no bundles; give a folder that `ropecheck gen` wrote")
    return found
