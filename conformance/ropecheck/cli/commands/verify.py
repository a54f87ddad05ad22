"""Judge stored results, with the same reports as a live run: those that a binary left in bundles, a run's evidence,
or the `result` that a case file names.
"""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    text = "Judge what `gen` wrote, one chip's folder, one bundle, or a case file whose cases have a `result`."
    add("folder", metavar="PATH", type=Path, help=text)
    options.call_selectors(add)
    options.id_selectors(add)
    options.supports(add)
    options.judging(add)
    options.shard(add, "Expect only this shard in the folder.")
    add("--again", action="store_true", help="Judge results that an earlier `verify` has judged.")
    options.run_folder(add)


def main(args: Namespace) -> int:
    from ropecheck.run.request import Request
    from ropecheck.run.saved_results import verify_saved
    from ropecheck.run.verification import verify
    from ropegen.catalog import Catalog

    judge = verify_saved if args.folder.suffix.lower() in (".yaml", ".yml") and not args.folder.is_dir() else verify
    return judge(args.folder, Request.of(args, Catalog.from_environment()))
