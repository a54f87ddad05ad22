"""Score the selected cases: the rules that they reach on each side, the faulty kernels that they catch, and the
permitted kernels that they fail. The kernels are models in this process, so no target is needed.
"""

from __future__ import annotations

from argparse import ArgumentTypeError, Namespace
from dataclasses import replace

from ropecheck.cli import options

_COPIES = 2  # of a case's buffers that a kernel and the judge need


def _percentage(text: str) -> float:
    number = text.removesuffix("%")
    if not number.replace(".", "", 1).isdecimal() or float(number) > 100:
        raise ArgumentTypeError(f"{text!r} is not a percentage. Write a number from 0 to 100")
    return float(number)


def configure(add: options.Add) -> None:
    options.paths(add)
    options.selectors(add)
    text = "Exit with 1 if a smaller share of the faults is caught. The default is 0."
    add("--min-score", metavar="PERCENT", type=_percentage, default=0.0, help=text)
    text = "Report only which combinations of size classes the cases reach."
    add("--sizes", action="store_true", help=text)
    add("-v", "--verbose", action="store_true", help="Also name a case that catches each fault, and every hole.")


def main(args: Namespace) -> int:
    from ropecheck.protocol import headroom
    from ropecheck.tools.audit.faults import FAULTS
    from ropecheck.tools.audit.score_text import summary
    from ropecheck.tools.audit.scoring import audit
    from ropecheck.tools.audit.size_text import size_summary
    from ropegen.catalog import Catalog
    from ropegen.errors import InputError
    from ropegen.selection import Selection
    from ropegen.size_coverage.goals import FULL, STANDARD

    selection = Selection.of(args, Catalog.from_environment())
    cases = list(selection.cases())
    measures = (*STANDARD, FULL) if selection.suite == "full" else STANDARD
    if args.sizes:
        print("\n".join([f"Selection: {selection}", *size_summary(cases, measures, args.verbose)]))
        return 0
    largest = max(cases, key=lambda case: case.bytes)
    needed = _COPIES * largest.bytes
    if needed > headroom.available_memory():
        raise InputError(f"{largest.id} needs {needed / 2**30:.1f} GiB of memory; leave it out with --max-bytes")
    print(f"Auditing {len(cases):,} cases. Selection: {selection}\n", flush=True)
    if not (selection.paths or replace(selection, ops=()).narrowing or selection.suite == "smoke"):
        print("\n".join(size_summary(cases, measures, args.verbose)), end="\n\n", flush=True)
    found = audit(cases, FAULTS.values())
    print("\n".join(summary(found, args.verbose)))
    too_low = found.score < args.min_score
    if too_low:
        print(f"The score is below --min-score {args.min_score:g}.")
    return 1 if too_low or found.alarms else 0
