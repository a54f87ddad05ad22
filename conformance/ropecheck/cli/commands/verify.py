"""Judge the results that a binary left in bundles, or a run's evidence, with the same reports as a live run."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("folder", metavar="DIR", type=Path, help="what `gen` wrote: all of it, one chip's folder, or one bundle")
    options.call_selectors(add)
    options.id_selectors(add)
    options.judging(add)
    options.shard(add, "the folder holds this shard alone, so do not wait for the others")
    add("--again", action="store_true", help="judge results that an earlier `verify` has judged")
    options.run_folder(add)


def main(args: Namespace) -> int:
    from ropecheck.process.allocator import keep_freed_memory
    from ropecheck.run.request import Request
    from ropecheck.run.verification import verify
    from ropegen.catalog import Catalog

    keep_freed_memory()
    return verify(args.folder, Request.of(args), Catalog.from_environment())
