"""Write the selected cases as bundles, with the controls that their refusals depend on."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    options.paths(add)
    add("--out", metavar="DIR", type=Path, required=True, help="where to write CHIP/CASE/ folders")
    options.selectors(add)
    options.shard(add)


def main(args: Namespace) -> int:
    import shutil

    from ropecheck.process import headroom
    from ropecheck.process.allocator import keep_freed_memory
    from ropegen.bundles.index import add_to_index
    from ropegen.bundles.names import folder_name
    from ropegen.bundles.write import write_bundle
    from ropegen.casefiles.entries import controls
    from ropegen.errors import InputError
    from ropegen.selection import Selection, shard

    keep_freed_memory(whole_tensors=True)
    selection = Selection.of(args)
    cases = list(selection.cases())
    cases = shard(cases, *args.shard) if args.shard else cases
    needed = dict.fromkeys((case.op, case.chip) for case in cases)
    cases = [control for op, chip in needed for control in controls(op, chip)] + [c for c in cases if not c.is_control]
    sizes = [case.bytes for case in cases]
    args.out.mkdir(parents=True, exist_ok=True)
    if 2 * max(sizes, default=0) > headroom.available_memory() or sum(sizes) > shutil.disk_usage(args.out).free:
        raise InputError(
            f"the inputs take {sum(sizes) / 2**30:.1f} GiB, and the largest case {max(sizes) / 2**30:.1f} GiB: "
            "too much for this machine's disk or memory. Narrow the selection, for example with --max-bytes"
        )
    add_to_index(args.out, cases)
    for case in cases:
        write_bundle(args.out / case.chip.name / folder_name(case.id), case, selection.seed)
    print(f"Wrote {len(cases):,} bundles to {args.out}, with {sum(c.is_control for c in cases)} controls.")
    print(f"Run a binary on each folder, then: ropecheck verify {args.out}")
    return 0
