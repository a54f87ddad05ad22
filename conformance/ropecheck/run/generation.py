"""`gen`: write the selected cases as bundles, with a record of the selection for `verify`."""

from __future__ import annotations

import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ropecheck.binaries.judged import judged_files
from ropecheck.protocol import headroom
from ropecheck.run.planning import extensions_of, subset_of
from ropegen.bundles.index import Batch, add_batch, add_to_index, index_file, is_index, listed_in
from ropegen.bundles.names import MANIFEST, STATUS, folder_name
from ropegen.bundles.write import call_folders, write_bundle
from ropegen.digests import cases_digest
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.selection import Selection, shard
from ropegen.supports.subset import Coverage, controls_within
from ropereport.storage.files import sole_writer

_ADVICE = "Give --out another folder, or add --force"


def generate(selection: Selection, part: tuple[int, int] | None, out: Path, force: bool) -> list[Case]:
    """Returns the cases that it wrote. Even an empty shard has its controls, which tell what it was run on."""
    coverage = Coverage()
    selected = list(selection.cases(coverage=coverage))
    own = shard(selected, *part) if part else selected
    needed = dict.fromkeys((case.op, case.chip) for case in selected)
    cases = [control for op, chip in needed for control in controls_within(selection.claim, op, chip)]
    cases += [case for case in own if not case.is_control]
    by_chip: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        by_chip[case.chip.name].append(case)
    with sole_writer(out):
        _check_room(out, cases)
        if not force:
            for chip, chip_cases in by_chip.items():
                _refuse_to_lose_files(out / chip, chip_cases)
        digest = cases_digest(selected)
        for chip, chip_cases in by_chip.items():
            batch = Batch(
                description=selection.description,
                digest=digest,
                shard=part,
                built_in=not selection.paths,
                extensions=extensions_of(selection.catalog),
                subset=msgspec.to_builtins(subset_of(selection, coverage)),
                chips=tuple(by_chip),
                bundles=tuple(os.fsencode(folder_name(case.id)).decode() for case in chip_cases),
            )
            for case in chip_cases:  # if `gen` is cut short, no earlier bundle may pass for one of these
                (out / chip / folder_name(case.id) / MANIFEST).unlink(missing_ok=True)
            add_batch(out / chip, batch)
        add_to_index(out, cases)
        for case in cases:
            write_bundle(out / case.chip.name / folder_name(case.id), case, selection.seed)
    return cases


def _check_room(out: Path, cases: Sequence[Case]) -> None:
    sizes = [case.bytes for case in cases]
    if 2 * max(sizes) > headroom.available_memory() or sum(sizes) > shutil.disk_usage(out).free:
        raise InputError(
            f"the inputs take {sum(sizes) / 2**30:.1f} GiB, and the largest case {max(sizes) / 2**30:.1f} GiB: "
            "too much for this machine's disk or memory. Narrow the selection, for example with --max-bytes"
        )


def _refuse_to_lose_files(home: Path, cases: Sequence[Case]) -> None:
    index = index_file(home)
    if index.exists() and not is_index(index):
        raise InputError(f"{index} is not a list of bundles, and would be overwritten. {_ADVICE}")
    ours = set(listed_in(home))
    for case in cases:
        folder = home / folder_name(case.id)
        if not folder.exists():
            continue
        if folder.name not in ours and not (folder / MANIFEST).exists() and any(folder.iterdir()):
            raise InputError(f"{folder} is not a bundle, and its files could be overwritten. {_ADVICE}")
        for call in call_folders(folder, case):
            if (call / STATUS).exists() and STATUS not in judged_files(call) and not case.is_control:
                raise InputError(f"{call} holds results that `verify` has not judged. {_ADVICE}")
