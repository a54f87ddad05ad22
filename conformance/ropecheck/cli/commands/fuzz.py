"""Run seeded random calls, valid and nearly valid, against a target. Each failure is saved as a case file."""

from __future__ import annotations

import signal
from argparse import ArgumentTypeError, Namespace
from math import inf

from ropecheck.cli import options

DEFAULT_COUNT = 1000


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a count. Give a whole number above 0")
    return int(text)


def configure(add: options.Add) -> None:
    options.target(add)
    add(
        "--count",
        metavar="N",
        type=_count,
        help=f"Stop after this many cases. Without --time, the default is {DEFAULT_COUNT}.",
    )
    add("--time", metavar="TIME", type=options.seconds, help="Stop after this long, such as 90, 10m or 2h.")
    add("-x", dest="exit_first", action="store_true", help="Stop at the first failure.")
    options.call_selectors(add)
    options.supports(add)
    options.seed(add)
    options.judging(add)
    options.run_folder(add)


def main(args: Namespace) -> int:
    from ropecheck.run.request import Request
    from ropecheck.tools.fuzz.fuzz_run import FuzzLimits, fuzz
    from ropegen.catalog import Catalog

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    count = args.count or (inf if args.time else DEFAULT_COUNT)
    return fuzz(Request.of(args, Catalog.from_environment()), FuzzLimits(count, args.time or inf, args.exit_first))
