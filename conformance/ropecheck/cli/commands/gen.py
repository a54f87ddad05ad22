"""Write the selected cases as bundles, with the controls that their refusals depend on."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    options.paths(add)
    add("--out", metavar="DIR", type=Path, required=True, help="Write the CHIP/CASE/ folders here.")
    options.selectors(add)
    options.shard(add)
    options.force(add)


def main(args: Namespace) -> int:
    from ropecheck.run.generation import generate
    from ropegen.catalog import Catalog
    from ropegen.selection import Selection

    cases = generate(Selection.of(args, Catalog.from_environment()), args.shard, args.out, args.force)
    print(f"Wrote {len(cases):,} bundles to {args.out}, with {sum(case.is_control for case in cases)} controls.")
    print(f"Run a binary on each folder, then: ropecheck verify {args.out}")
    return 0
