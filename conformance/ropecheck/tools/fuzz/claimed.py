"""Random calls within a claim. Few of the usual ones fit a narrow claim, so calls made to fit it come in between."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, product, zip_longest

from ropecheck.tools.fuzz.cases import Fuzzer
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.supports.claim import Claim
from ropegen.supports.filler import Filler


def within(claim: Claim, fuzzer: Fuzzer) -> Iterator[Case]:
    usual, numbers = iter(fuzzer), count(1)
    for fitted in _fitted(claim, fuzzer):
        for case in (fitted, next(usual)):
            if claim.matching(case):
                case_id = f"{case.op.short}/fuzz-{fuzzer.selection.seed}-{next(numbers)}"
                yield claim.adapted(case._replace(id=case_id))


def _fitted(claim: Claim, fuzzer: Fuzzer) -> Iterator[Case]:
    """When the claim has no more distinct calls, they come again with other data."""
    selection = fuzzer.selection
    fillers = []
    for chip, op in product(selection.chosen_chips, fuzzer.ops):
        fillers += [Filler(op, chip, item) for item in claim.items_for(op)]
    for turn in count():
        streams = [filler.cases((selection.seed << 32) + turn, f"{selection.seed}:{turn}") for filler in fillers]
        found = False
        for cases in zip_longest(*streams):
            for case in cases:
                if case and fuzzer.admits(case):
                    found = True
                    yield case
        if not found:
            raise InputError(f"no valid call was found with: {selection.filters}. Give fewer selectors")
