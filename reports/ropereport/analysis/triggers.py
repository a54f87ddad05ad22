"""Learn triggers: short lists of conditions that separate failing cases from passing ones.

A trigger scores the bits that it saves in telling which cases fail, less the bits that it takes to state. So a
condition appears only where enough cases speak for it, and a few lucky passes do not add one.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import lgamma, log, log2

from ropereport.analysis.case_sets import Cases, Index
from ropereport.analysis.conditions import LISTS, SELF_EXPLAINING, Condition, Relation, items_of

Trigger = tuple[Condition, ...]

MAX_CONDITIONS = 5
MAX_TRIGGERS = 8
CHANCE_BITS = 10  # what the best of thousands of triggers may score on failures that are random
DIVISORS = (2, 3, 4, 8, 16, 32, 40, 48, 56, 64, 72, 128, 256, 512, 1024)  # alignments and common core counts
_GRID = 8  # limits that are tried in each step of the search for the best one
_MAX_VALUES = 8  # of one trait, that are tried one by one
_RELATION_BITS = {
    "is": 4.0,
    "in": 4.0,
    "includes": 4.5,
    "is not": 5.5,
    "more than": 7.0,
    "not multiple of": 7.0,
    "at most": 7.5,
    "multiple of": 8.0,
}
_EXTRA_BITS = {"op": 0.25, "chip": 0.5, "elements": 1, "view": 2, "rules": 3, "relations": 4}  # these lose a tie
_LUCKY = ("data", "view")  # a value of these may hide a bug, so "is not" would say where it hides and not where it is


@dataclass(frozen=True)
class Learner:
    index: Index
    failing: Cases
    passing: Cases
    weight: float = 1.0  # of each case as evidence
    ignored: frozenset[str] = frozenset()  # traits

    def cover(self) -> list[Trigger]:
        """Triggers for as many of the failing cases as chance cannot account for, the broadest first."""
        triggers: list[Trigger] = []
        while len(triggers) < MAX_TRIGGERS:
            trigger = self._without(triggers).best()
            if not trigger:
                break
            triggers.append(trigger)
        if len(triggers) > 1:  # each was learnt with the cases of later ones in its way, so learn it again
            for place in range(len(triggers)):
                triggers[place] = self._without(triggers[:place] + triggers[place + 1 :]).best()
        triggers = [trigger for trigger in triggers if trigger]
        # Contrived triggers and leftover cases are often parts of one trigger that no conditions state exactly.
        plain = [trigger for trigger in triggers if not _contrived(trigger)]
        patches = len(triggers) - len(plain)
        if self._without(triggers).failing:
            patches += 1
        if patches > 1:
            shared = self._without(plain)._climb((), whole=True)
            if shared:
                return [*plain, shared]
        return triggers

    def best(self) -> Trigger:
        """The best single trigger. It is empty if chance could do as well."""
        if not (self.failing and self.passing):
            return ()
        shared = self._climb((), whole=True)
        return max(self._climb(shared), self._climb(()), key=self.score)

    def score(self, trigger: Trigger) -> float:
        failures, passes, bits_without_trigger = self._totals
        inside = self.index.among(self.failing, trigger).bit_count()
        lucky = self.index.among(self.passing, trigger).bit_count() if inside else 0
        saved = 0.0
        if inside * passes > lucky * failures:  # cases fail more often inside the trigger than outside it
            saved = bits_without_trigger - _bits(inside, lucky) - _bits(failures - inside, passes - lucky)
            saved -= log2(inside + lucky) / 2  # the cost of stating a second rate of failure
        return self.weight * saved - sum(map(self._cost, trigger))

    @cached_property
    def _totals(self) -> tuple[int, int, float]:
        failures, passes = self.failing.bit_count(), self.passing.bit_count()
        return failures, passes, _bits(failures, passes)

    def _without(self, triggers: list[Trigger]) -> Learner:
        """A learner of the failing cases that none of these triggers covers."""
        left = self.failing
        for trigger in filter(None, triggers):
            left ^= self.index.among(left, trigger)
        return replace(self, failing=left)

    def _climb(self, trigger: Trigger, whole: bool = False) -> Trigger:
        """Add, drop or replace a condition for as long as that helps. With `whole`, all failing cases must meet it."""
        while True:
            stems = [trigger[:place] + trigger[place + 1 :] for place in range(len(trigger))]
            options = [trigger, *stems]
            if len(trigger) < MAX_CONDITIONS:
                stems.append(trigger)
            options += [(*stem, condition) for stem in stems for condition in self._conditions(stem)]
            if whole:
                options = [option for option in options if self.index.among(self.failing, option) == self.failing]
            better = max(options, key=self.score)
            if self.score(better) <= self.score(trigger) + 1e-6:
                return trigger if self.score(trigger) > CHANCE_BITS else ()
            trigger = better

    def _cost(self, condition: Condition) -> float:
        bits = _RELATION_BITS[condition.relation] + _EXTRA_BITS.get(condition.trait, 0) + len(condition.values) - 1
        if condition.trait in self.index.sizes and condition.relation in ("is", "in"):
            bits += 3 * len(condition.values)
        if "×" in condition.trait:
            bits += 1.5
        return bits

    def _conditions(self, stem: Trigger) -> Iterator[Condition]:
        """Those that are worth trying as the next condition."""
        failing = self.index.among(self.failing, stem)
        for trait in self.index.positions:
            if trait in self.ignored:
                continue
            if trait in self.index.sizes:
                yield from self._on_size(trait, stem)
            if trait in LISTS:
                yield from self._on_items(trait, failing)
            # The exact value of a product, or of a list of tensors, singles out cases and not a path of the kernel.
            is_product = trait in ("rows", "elements", "stride") or "×" in trait
            if not is_product and (trait == "table" or trait not in LISTS):
                yield from self._on_values(trait, failing)

    def _on_values(self, trait: str, failing: Cases) -> Iterator[Condition]:
        counts = {value: (cases & failing).bit_count() for value, cases in self.index.by_value(trait).items()}
        common = sorted((value for value in counts if counts[value]), key=lambda value: counts[value], reverse=True)
        for value in common[:_MAX_VALUES]:
            yield Condition(trait, "is", value)
        for count in range(2, min(len(common), 4, len(counts) - 1) + 1):
            yield Condition(trait, "in", tuple(sorted(common[:count], key=lambda value: (type(value) is str, value))))
        if trait not in _LUCKY and trait not in self.index.sizes:
            for value in [value for value in counts if not counts[value]][:_MAX_VALUES]:
                yield Condition(trait, "is not", value)

    def _on_items(self, trait: str, failing: Cases) -> Iterator[Condition]:
        by_value = self.index.by_value(trait)
        items = sorted({item for value in by_value if by_value[value] & failing for item in items_of(trait, value)})
        most_items = 1 if trait == "relations" else 3
        for count in range(1, most_items + 1):
            for chosen in combinations(items[: 2 * _MAX_VALUES], count):
                yield Condition(trait, "includes", chosen)
        if "none" in by_value:
            yield Condition(trait, "is", "none")
            yield Condition(trait, "is not", "none")

    def _on_size(self, trait: str, stem: Trigger) -> Iterator[Condition]:
        yield self._best_limit(trait, "more than", stem)
        yield self._best_limit(trait, "at most", stem)
        if trait != "stride":
            for divisor in DIVISORS:
                yield Condition(trait, "not multiple of", divisor)
                yield Condition(trait, "multiple of", divisor)

    def _best_limit(self, trait: str, relation: Relation, stem: Trigger) -> Condition:
        """Zoom in on the best limit. The lowest of equal ones wins, so that its number is a case's own."""
        sizes = self.index.sizes[trait]
        while True:
            step = len(sizes) // _GRID + 1
            places = [*range(0, len(sizes) - 1, step), len(sizes) - 1]
            scores = [self.score((*stem, Condition(trait, relation, sizes[place]))) for place in places]
            equal = [place for place, score in zip(places, scores, strict=True) if score == max(scores)]
            if step == 1:
                return Condition(trait, relation, sizes[equal[0]])
            peak = equal[-1] if relation == "more than" and max(scores) > 0 else equal[0]
            sizes = sizes[max(peak - step, 0) : peak + step]


def _contrived(trigger: Trigger) -> bool:
    for condition in trigger:
        lists_values = condition.relation == "in" and condition.trait not in (*SELF_EXPLAINING, "chip")
        if lists_values or condition.trait in ("calls", *_LUCKY):
            return True
    return len(trigger) > 3


def _bits(failing: int, passing: int) -> float:
    """The bits that it takes to say which of these cases fail."""
    return (lgamma(failing + passing + 1) - lgamma(failing + 1) - lgamma(passing + 1)) / log(2)
