"""The endless stream of cases. Each depends only on the seed, its number and the selectors."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from random import Random

from ropecheck.tools.fuzz.mutations import mutated
from ropecheck.tools.fuzz.valid import Parts, Space
from ropegen.casefiles.build import check_defined, check_memory
from ropegen.errors import InputError
from ropegen.model.case import Case, Step
from ropegen.model.derivation import derive
from ropegen.numerics.expected import has_result
from ropegen.selection import Selection

_ATTEMPTS = 20
_USUAL_BYTES, _MOST_BYTES = 256 << 10, 8 << 20  # one case in ten may be large


class Fuzzer:
    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.admits = selection.call_filter()
        self.ops = selection.chosen_ops
        spaces = (Space(op, chip, selection) for chip in selection.chosen_chips for op in self.ops if chip.has(op))
        self.spaces = [space for space in spaces if not space.empty and self._case(space, 0)]
        if not self.spaces:
            raise InputError(f"no valid call was found with: {selection.filters}. Give fewer selectors")

    def __iter__(self) -> Iterator[Case]:
        for number in count(1):
            case = self._case(self.spaces[number % len(self.spaces)], number)
            if case:
                yield case

    def _case(self, space: Space, number: int) -> Case | None:
        seed = self.selection.seed
        random = Random(f"{seed}:{number}")
        most = self.selection.max_bytes or _MOST_BYTES
        for _ in range(_ATTEMPTS):
            found = space.valid(random, most if random.random() < 0.1 else min(most, _USUAL_BYTES))
            if found:
                steps = self._steps(space, *found, random)
                case = Case(f"{space.op.short}/fuzz-{seed}-{number}", space.chip, steps)
                if case.bytes <= most and self.admits(case):
                    return case
        return None

    def _steps(self, space: Space, parts: Parts, step: Step, random: Random) -> tuple[Step, ...]:
        """The valid call itself; a neighbour of it; or, now and then, both in one process."""
        kind = random.random()
        if kind < 0.56:
            return (step,)
        if kind < 0.6:
            moved = step._replace(shift=512, junk="finite")
            return step, random.choice((moved, space.step(space.viewed(parts, random), step.seed) or moved))
        if kind < 0.7:
            change = space.viewed(parts, random) if kind < 0.63 else space.changed(parts, random)
            neighbour = space.step(change, step.seed)
        else:
            neighbour = _mutant(space, step, random)
        if not neighbour or not (neighbour.expect.kind == "reject" or has_result(neighbour.call)):
            return (step,)
        return (neighbour, step) if kind > 0.98 else (neighbour,)


def _mutant(space: Space, step: Step, random: Random) -> Step | None:
    call = mutated(step.call, random)
    try:
        check_memory(call)
        check_defined(call)
    except InputError:
        return None
    data = {name: each for name, each in step.data.items() if call.tensors[name]}
    return step._replace(call=call, expect=derive(call, space.chip), data=data)
