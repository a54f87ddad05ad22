"""Show the selected cases, each with its expectation and the rules behind it, by chip."""

from __future__ import annotations

import gc
from argparse import Namespace
from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from ropecheck import options

if TYPE_CHECKING:
    from ropegen.case import Case


def configure(add: options.Add) -> None:
    options.paths(add)
    options.selectors(add)
    options.shard(add)
    add("-v", "--verbose", action="store_true", help="also show each call")


def main(args: Namespace) -> int:
    from ropegen.selection import Selection, shard

    gc.disable()  # cases hold no cycles, and there are many
    selection = Selection.of(args)
    chips, cases = selection.chosen_chips, list(selection.cases())
    counts = {chip: Counter[str]() for chip in chips}
    lines = []
    for case_id, group in groupby(shard(cases, *args.shard) if args.shard else cases, lambda case: case.id):
        same = list(group)
        by_expectation: dict[str, list[str]] = {}
        for case in same:
            by_expectation.setdefault(_expectation(case), []).append(case.chip.name)
            counts[case.chip][_kind(case)] += 1
        if lacking := [chip.name for chip in chips if not chip.has(same[0].op)]:
            by_expectation["n/a"] = lacking
        lines.append(f"{case_id}  " + "; ".join([f"{' '.join(on)}: {text}" for text, on in by_expectation.items()]))
        if args.verbose:
            lines += dict.fromkeys(f"    {step.call}" for case in same for step in case.steps)
    lines += ["", f"Selection: {selection}"]
    for chip, count in counts.items():
        kinds = f"{count['accept']:,} valid, {count['reject']:,} to refuse, {count['either']:,} either"
        lines.append(f"{chip.name}: {count.total():,} cases: {kinds}")
    print("\n".join(lines))
    return 0


def _kind(case: Case) -> str:
    return max(step.expect.kind for step in case.steps)  # accept < either < reject


def _expectation(case: Case) -> str:
    texts = [
        f"{step.expect} [written; the rules say {step.overrules}]" if step.overrules else str(step.expect)
        for step in case.steps
    ]
    return texts[0] if len(texts) == 1 else f"{len(texts)} calls: {', then '.join(text for text, _ in groupby(texts))}"
