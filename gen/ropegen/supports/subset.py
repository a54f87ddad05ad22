"""The cases within a claim: the built-in ones that it matches, enough seeded ones, and its controls."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ropegen.casefiles.control_calls import controls
from ropegen.casefiles.patterns import LABEL_KEYS
from ropegen.model.case import CONTROL, SUITES, Case, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.supports.claim import Claim
from ropegen.supports.filler import NAME, Filler

# How many valid cases a suite must have on each chip: in all, and for each item and operator.
_WANTED = {"smoke": (60, 10), "standard": (2000, 100)}
_CONTROL_CHOICES = 30


@dataclass
class Coverage:
    """How much of a selection a claim covers. It is counted as the cases are made."""

    covered: int = 0
    total: int = 0
    added: int = 0
    left_out: set[tuple[str, ...]] = field(default_factory=set)  # chip and operator, perhaps with dtype, layout, mode
    tested_items: set[str] = field(default_factory=set)  # those of the claim that some selected case matches

    def note_items(self, claim: Claim, case: Case) -> None:
        if len(self.tested_items) < len(claim.items):
            self.tested_items.update(map(str, claim.matching(case)))

    def untested_items(self, claim: Claim) -> tuple[int, ...]:
        """By their numbers in the file."""
        return tuple(number for number, item in enumerate(claim.items, 1) if str(item) not in self.tested_items)

    def count(self, case: Case, is_covered: bool) -> None:
        self.total += 1
        if is_covered:
            self.covered += 1
        elif case.valid:
            known = labels(case.steps[0].call)
            self.left_out.add((case.chip.id, case.op.name, *(known[key] for key in LABEL_KEYS)))

    def take_back(self, case: Case) -> None:
        """For a case within the claim that cannot be sent after all."""
        if case.id.split("/")[1] == NAME:
            self.added -= 1
        else:
            self.covered -= 1


class Filling:
    """Watches the built-in cases go by, then makes up for what they lack."""

    def __init__(self, claim: Claim, ops: Sequence[Operator], seed: int) -> None:
        self.claim, self.ops, self.seed = claim, ops, seed
        # The valid cases within the claim, by suite and chip; and by those, the operator and the item.
        self._in_all: Counter[tuple[str, Chip]] = Counter()
        self._by_item: Counter[tuple[str, Chip, Operator, str]] = Counter()

    def covers(self, case: Case, suite: str) -> bool:
        items = self.claim.matching(case)
        if items and case.valid:
            for counted in _suites_from(suite):
                self._in_all[counted, case.chip] += 1
                for item in items:
                    self._by_item[counted, case.chip, case.op, str(item)] += 1
        return bool(items)

    def cases(self, chip: Chip, suite: str) -> list[Case]:
        """Each suite has those of the suites before it."""
        fillers = self._fillers(chip)
        streams = {filler: filler.cases(self.seed) for filler in fillers}
        found: dict[str, Case] = {}
        taken: Counter[Filler] = Counter()

        def take(filler: Filler) -> None:
            case = next(streams[filler], None)
            if case is None:
                del streams[filler]
            else:
                found[case.id] = case
                taken[filler] += 1

        for name in SUITES[: SUITES.index(suite) + 1]:
            in_all, for_each = _WANTED.get(name, (0, 0))
            for filler in fillers:
                built_in = self._by_item[name, chip, filler.op, str(filler.item)]
                while filler in streams and built_in + taken[filler] < for_each:
                    take(filler)
            while streams and self._in_all[name, chip] + len(found) < in_all:
                for filler in list(streams):
                    take(filler)
        return list(found.values())

    def with_ids(self, chip: Chip, ids: Collection[str]) -> list[Case]:
        found: dict[str, Case] = {}
        for filler in self._fillers(chip):
            own = {name for name in ids if name.startswith(f"{filler.op.short}/{NAME}/")} - found.keys()
            if own:
                found |= {case.id: case for case in filler.find(own.__contains__, len(own), self.seed)}
        return list(found.values())

    def _fillers(self, chip: Chip) -> list[Filler]:
        return [Filler(op, chip, item) for op in self.ops for item in self.claim.items_for(op)]


def _suites_from(suite: str) -> Iterator[str]:
    return (name for name in SUITES[SUITES.index(suite) :] if name in _WANTED)


def controls_within(claim: Claim | None, op: Operator, chip: Chip) -> list[Case]:
    """The operator's control calls. Where the claim has none of them, its own smallest calls take their place."""
    usual = controls(op, chip)
    if claim is None:
        return usual
    found = [case for case in usual if claim.matching(case)]
    if not found:
        drawn: list[Case] = []
        for item in claim.items_for(op):
            drawn += islice(Filler(op, chip, item).cases(0), _CONTROL_CHOICES)
        smallest: dict[str, Case] = {}
        for case in sorted(drawn, key=lambda case: case.bytes):
            smallest.setdefault(labels(case.steps[0].call)["dtype"], case)
        found = [case._replace(id=f"{op.short}/{CONTROL}/{dtype}") for dtype, case in smallest.items()]
    return [claim.adapted(case) for case in found or usual]
