"""Show the selected cases, each with its expectation and the rules behind it, by chip."""

from __future__ import annotations

from argparse import Namespace

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    options.paths(add)
    options.selectors(add)
    options.shard(add)
    add("-v", "--verbose", action="store_true", help="Also show each call.")


def main(args: Namespace) -> int:
    import gc

    from ropecheck.tools.listing import listing
    from ropegen.catalog import Catalog
    from ropegen.selection import Selection

    gc.disable()  # cases hold no cycles, and there are many
    print(listing(Selection.of(args, Catalog.from_environment()), args.shard, args.verbose))
    return 0
