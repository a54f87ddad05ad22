"""Learn the short conjunctions of conditions that separate failing cases from passing ones.

A conjunction scores the bits that it saves in telling which cases fail, less the bits that it takes to state. So a
condition appears only where enough passing cases speak for it, and a few lucky passes do not add one.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import inf, lgamma, log
from typing import NamedTuple

from ropereport.analysis.conditions import DIVISORS, Condition, Index, Relation, Value, positions_of

Trigger = tuple[Condition, ...]

MAX_CONDITIONS = 5
MAX_TRIGGERS = 6
BEAM = 3
RELIABLE = 0.85  # a trigger is taken as it is when this share of its cases fail
_CHANCE_BITS = 12  # what the best of thousands of triggers can score on failures that are random
_GRID = 8  # thresholds tried at each zoom
_BITS = {"is": 4, "is not": 6, "in": 4, "includes": 4.5}
_BITS |= {"more than": 7, "at most": 7.5, "multiple of": 8, "not multiple of": 7}
_LAST_RESORT = {"L": 0.1, "op": 0.25, "chip": 0.5, "soc": 1, "view": 2, "rules": 3}  # these lose a tie
_LAST_RESORT |= {"elements": 1, "B × N": 1, "relations": 4}
_EXTENTS = ("rows", "elements", "B × N", "stride")  # an exact value of these singles out cases, and no path
_LUCKY = ("data", "view")  # some of their values hide a bug, as constant tables hide a wrong row


class _Scored(NamedTuple):
    score: float
    trigger: Trigger
    failing: int  # how many failing cases meet it
    passing: int

    @property
    def reliable(self) -> bool:
        return reliable(self.failing, self.passing)


def reliable(failing: int, passing: int) -> bool:
    return failing >= RELIABLE * (failing + passing)


def learn(index: Index, failing: int, passing: int) -> list[Trigger]:
    """Triggers that between them cover `failing`, the broadest first. Cases that none explains are left uncovered."""
    if not (failing and passing):
        return []
    # A handful of cases cannot pay for any condition, yet a clean split of them is worth stating.
    price = min(1.0, _information(failing.bit_count(), passing.bit_count()) / 16)
    triggers: list[Trigger] = []
    left = failing
    while left and len(triggers) < MAX_TRIGGERS and (trigger := _Search(index, left, passing, price).best()):
        triggers.append(trigger)
        left ^= index.among(left, trigger)
    for trigger in list(triggers) if len(triggers) > 1 else []:  # learn each again, without the other bugs' cases
        place = triggers.index(trigger)
        own = failing
        for other in triggers[:place] + triggers[place + 1 :]:
            own ^= index.among(own, other)
        better = _Search(index, own, passing, price).best(shared=failing ^ own) if own else ()
        triggers[place : place + 1] = [better] if better else []
    nearly_all_fail = reliable(failing.bit_count(), passing.bit_count())
    if nearly_all_fail and (left or len(triggers) > 2):  # the triggers only trace the luck of the few passes
        return []
    triggers = [_without_luck(index, trigger, failing, passing) for trigger in triggers]
    if not all(triggers):
        return []
    triggers = _needed(index, _widened(index, triggers, failing, passing), failing)
    return _unpatched(index, triggers, failing, passing, price)


def _unpatched(index: Index, triggers: list[Trigger], failing: int, passing: int, price: float) -> list[Trigger]:
    """Several contrived triggers are patches over one that no condition states. Say what all their cases share."""
    plain = [trigger for trigger in triggers if not _contrived(trigger)]
    patched = left = failing
    for trigger in triggers:
        left ^= index.among(left, trigger)
        patched ^= index.among(patched, trigger) if trigger in plain else 0
    patches = len(triggers) - len(plain) + bool(left)
    if patches < 2:
        return triggers
    search = _Search(index, patched, passing, price, whole=True)
    if not (common := search.best()) or (patches == 2 and search.top.score < search.unsplit / 3):
        return triggers
    return [*(each for each in plain if index.among(failing, each) & ~index.among(failing, common)), common]


def _contrived(trigger: Trigger) -> bool:
    lists = any(each.relation == "in" and each.trait not in ("op", "dtype", "layout", "mode") for each in trigger)
    return lists or len(trigger) > 3 or any(each.trait in ("calls", *_LUCKY) for each in trigger)


def _without_luck(index: Index, trigger: Trigger, failing: int, passing: int) -> Trigger:
    """Leave out "data is not constant" and the like, which say where a bug hides and not where it lies."""
    plain = tuple(each for each in trigger if each.relation != "is not" or each.trait not in _LUCKY)
    counts = (index.among(cases, plain).bit_count() for cases in (failing, passing))
    return plain if reliable(*counts) else trigger


def _needed(index: Index, triggers: list[Trigger], failing: int) -> list[Trigger]:
    """Those triggers that cover a case which no earlier one does."""
    kept = []
    for trigger in triggers:
        if covered := index.among(failing, trigger):
            kept.append(trigger)
            failing ^= covered
    return kept


def _widened(index: Index, triggers: list[Trigger], failing: int, passing: int) -> list[Trigger]:
    """Drop a condition that only fences off lucky passes, and with it splits one bug's cases in two."""
    for trigger in triggers:
        for wider in filter(None, _shortened(trigger)):
            inside, lucky = index.among(failing, wider), index.among(passing, wider).bit_count()
            others = [other for other in triggers if index.among(failing, other) & ~inside]
            gained = inside ^ index.among(inside, trigger)
            for other in others:
                gained ^= index.among(gained, other)
            added_passes = lucky - index.among(passing, trigger).bit_count()
            if gained and 4 * gained.bit_count() >= added_passes and reliable(inside.bit_count(), lucky):
                return _widened(index, [wider, *others], failing, passing)
    return triggers


def _shortened(trigger: Trigger) -> list[Trigger]:
    return [trigger[:place] + trigger[place + 1 :] for place in range(len(trigger))]


def _information(failing: int, passing: int) -> float:
    """The bits that it takes to say which of these cases fail."""
    return (lgamma(failing + passing + 1) - lgamma(failing + 1) - lgamma(passing + 1)) / log(2)


class _Search:
    """A beam search for the best single trigger; with `whole`, for the best that every failing case meets."""

    def __init__(self, index: Index, failing: int, passing: int, price: float, whole: bool = False) -> None:
        self.index, self.failing, self.passing, self.price, self.whole = index, failing, passing, price, whole
        self.failures, self.passes = failing.bit_count(), passing.bit_count()
        self.unsplit = _information(self.failures, self.passes)
        self.top = _Scored(_CHANCE_BITS, (), 0, 0)
        self.top_reliable = _Scored(price * _CHANCE_BITS / 4, (), 0, 0)
        self.sample = positions_of(failing)[:: self.failures // 500 + 1]

    def best(self, shared: int = 0) -> Trigger:
        """The best trigger, or none. `shared` are failures that other triggers explain, which break ties."""
        beam: list[Trigger] = [()]
        for _ in range(MAX_CONDITIONS):
            children = sorted((child for trigger in beam for child in self._extend(trigger)), key=lambda c: -c.score)
            distinct = {child[2:]: child for child in reversed(children) if self._promising(child)}
            beam = [child.trigger for child in sorted(distinct.values(), key=lambda c: -c.score)[:BEAM]]
        polished: Trigger = ()
        while polished != (polished := self._choice().trigger):  # choose each condition again, given the others
            for rest in _shortened(polished):
                self._measure(rest, self.failing, self.passing, self.index.among(self.failing | self.passing, rest))
                self._extend(rest)
        return self._most_shared(polished, shared) if shared else polished

    def _most_shared(self, trigger: Trigger, shared: int) -> Trigger:
        """Of triggers that do equally well, prefer one that also holds where this bug overlaps another."""
        chosen = self._choice()
        rivals = [child for rest in _shortened(trigger) for child in self._extend(rest)]
        equals = [
            chosen,
            *(each for each in rivals if each.failing >= chosen.failing and each.passing <= chosen.passing),
        ]

        def merit(each: _Scored) -> float:
            return each.score + 2 * log(1 + self.index.among(shared, each.trigger).bit_count(), 2)

        return max(equals, key=merit).trigger

    def _choice(self) -> _Scored:
        """An unreliable trigger may be what two bugs share, so a reliable one wins if it explains a fair part."""
        fair = self.top_reliable.trigger and self.top_reliable.score > self.top.score / 3
        return self.top_reliable if fair or not self.top.trigger else self.top

    def _promising(self, scored: _Scored) -> bool:
        """Whether one more condition could beat the best so far, were it to shut out every pass."""
        ceiling = self._gain(scored.failing, 0) - self._cost(scored.trigger) - self.price * min(_BITS.values())
        return scored.passing > 0 and ceiling > self.top_reliable.score

    def _gain(self, failing: int, passing: int) -> float:
        if failing * self.passes <= passing * self.failures:
            return 0.0
        outside = _information(self.failures - failing, self.passes - passing)
        return self.unsplit - _information(failing, passing) - outside - self.price * log(failing + passing + 1, 4)

    def _cost(self, trigger: Trigger) -> float:
        bits = 0.0
        for condition in trigger:
            trait, relation, _ = condition
            each_value = 3 if trait in self.index.sizes and relation in ("is", "in") else 0
            bits += _BITS[relation] + _LAST_RESORT.get(trait, 0) + (each_value + 1) * len(condition.values) - 1
        return self.price * bits

    def _measure(self, trigger: Trigger, failing: int, passing: int, cases: int) -> _Scored:
        """Score a trigger that holds for those of `failing` and `passing` that are in `cases`, and keep the best."""
        failures = (failing & cases).bit_count()
        if self.whole and failures < self.failures:
            return _Scored(-inf, trigger, 0, 0)
        passes = (passing & cases).bit_count() if failures else 0
        scored = _Scored(self._gain(failures, passes) - self._cost(trigger), trigger, failures, passes)
        if scored.score > self.top.score:
            self.top = scored
        if scored.score > self.top_reliable.score and scored.reliable:
            self.top_reliable = scored
        return scored

    def _extend(self, trigger: Trigger) -> list[_Scored]:
        """Every trigger worth trying that has one more condition."""
        failing, passing = self.index.among(self.failing, trigger), self.index.among(self.passing, trigger)

        def measure(trait: str, relation: Relation, value: Value | tuple[Value, ...]) -> _Scored:
            condition = Condition(trait, relation, value)
            return self._measure((*trigger, condition), failing, passing, self.index.meeting(condition))

        def on_name(trait: str) -> Iterator[_Scored]:
            values = [value for value, cases in self.index.names[trait].items() if cases & failing]
            singles = {value: measure(trait, "is", value) for value in values}
            yield from singles.values()
            values.sort(key=lambda value: singles[value].passing / max(singles[value].failing, 1))
            for size in range(2, min(len(values), 4, len(self.index.names[trait]) - 1) + 1):
                yield measure(trait, "in", tuple(sorted(values[:size], key=str)))
            spared = [
                value for value, cases in self.index.names[trait].items() if value not in singles and cases & passing
            ]
            yield from (measure(trait, "is not", value) for value in spared[:4])

        def on_list(trait: str) -> Iterator[_Scored]:
            items = [item for item, cases in self.index.items[trait].items() if cases & failing]
            for size in (1,) if trait == "relations" else (1, 2, 3):
                yield from (measure(trait, "includes", chosen) for chosen in combinations(items, size))
            if "none" in self.index.names[trait]:
                yield from (measure(trait, "is", "none"), measure(trait, "is not", "none"))

        def threshold(trait: str, relation: Relation, sizes: list[int]) -> _Scored:
            """Zoom in on the best cut. The lowest of equal cuts wins, so that its number is a case's own."""
            step = len(sizes) // _GRID + 1
            tried = {place: measure(trait, relation, sizes[place]) for place in range(0, len(sizes), step)}
            best = max(each.score for each in tried.values())
            equal = [place for place, each in tried.items() if each.score == best]
            if step == 1:
                return tried[equal[0]]
            ends = sorted({equal[0], equal[-1]})  # the peak may lie just beyond either end of a plateau
            zoomed = (threshold(trait, relation, sizes[max(place - step + 1, 0) : place + step]) for place in ends)
            return max(zoomed, key=lambda each: each.score)

        def on_size(trait: str) -> Iterator[_Scored]:
            column = self.index.columns[trait]
            common = Counter(column[position] for position in self.sample).most_common(4)
            values = [value for value, _ in common if value is not None and trait not in _EXTENTS]
            yield from (measure(trait, "is", value) for value in values)
            yield from (measure(trait, "in", tuple(sorted(values[:size]))) for size in range(2, len(values) + 1))
            yield threshold(trait, "more than", self.index.sizes[trait])
            yield threshold(trait, "at most", self.index.sizes[trait])
            for divisor in DIVISORS if trait != "stride" else ():
                yield measure(trait, "not multiple of", divisor)
                yield measure(trait, "multiple of", divisor)

        passes = passing.bit_count()
        tensors = self.index.items.keys() - {"table"}  # "strided is not cos" would say nothing of a kernel
        children = [child for trait in self.index.names if trait not in tensors for child in on_name(trait)]
        children += [child for trait in self.index.items for child in on_list(trait)]
        children += [child for trait, sizes in self.index.sizes.items() if sizes for child in on_size(trait)]
        return [child for child in children if child.failing and child.passing < passes]
