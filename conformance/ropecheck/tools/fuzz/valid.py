"""Random valid calls: draw every part of a spec, then draw parts again until no rule is broken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from random import Random

from ropegen.casefiles.build import build
from ropegen.casefiles.spec import CallSpec, NamedView, Size, TensorSpec, merged
from ropegen.casefiles.views import VIEWS
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError
from ropegen.model.case import JUNK, Data, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT, Attribute, Value
from ropegen.model.tensor import LAYOUTS
from ropegen.selection import Selection
from ropegen.syntax.expressions import Expression

Parts = dict[str, CallSpec]  # of one spec, by the name of what each sets
Drawer = Callable[[Random], CallSpec]

_REPAIRS = 200
_TRIALS = 40
_NO_CALL = "(no call)"
_EDGES = (16, 32, 64, 128, 256, 1000, 1024)
_TABLES = ("", "B", "S", "N", "BS", "BN", "SN", "BSN")


class Space:
    """The calls of one operator on one chip."""

    def __init__(self, op: Operator, chip: Chip, selection: Selection) -> None:
        self.op = op
        self.chip = chip
        choices = _choices(op, chip, selection)
        self.empty = not all(choices.values())
        self.drawers: dict[str, Drawer] = {name: partial(Random.choice, seq=specs) for name, specs in choices.items()}
        sizes = {"B": _batches, "S": self._count, "N": self._count, "D": self._width}
        for name, draw in sizes.items():
            self.drawers[name] = partial(_with_size, name, draw)
        for name in op.sizes:
            self.drawers[name] = partial(self._own_size, name)
        self.drawers["table"] = _table

    def valid(self, random: Random, most_bytes: int) -> tuple[Parts, Step] | None:
        """A call that the chip must accept, with the parts that gave it."""
        recipe = "uniform" if random.random() < 0.25 else random.choice(list(RECIPES))
        parts = self._drawn(random)
        parts["data"] = CallSpec(data=Data(recipe), junk=random.choice((*JUNK, "nan")))
        seed = random.getrandbits(64)
        candidate, flaws = parts, [_NO_CALL]
        for _ in range(_REPAIRS):
            step = self.step(candidate, seed)
            found = self._flaws(step, most_bytes)
            if step and not found:
                return self._with_views(candidate, step, random, most_bytes)
            if flaws == [_NO_CALL] or (step and len(found) <= len(flaws)):
                parts, flaws = candidate, found
            helpful = self._repairs[random.choice(flaws)]
            name = random.choice(helpful if helpful and random.random() < 0.8 else list(self.drawers))
            candidate = parts | {name: self.drawers[name](random)}
        return None

    def _drawn(self, random: Random) -> Parts:
        return {name: draw(random) for name, draw in self.drawers.items()}

    @cached_property
    def _repairs(self) -> dict[str, list[str]]:
        """For each flaw, the parts whose change has ended it in some trials. They are the ones to draw again."""
        random = Random(0)
        repairs: dict[str, list[str]] = defaultdict(list)
        for _ in range(_TRIALS):
            parts = self._drawn(random)
            before = self._flaws(self.step(parts, 0), 1 << 20)
            for name, draw in self.drawers.items():
                after = self._flaws(self.step(parts | {name: draw(random)}, 0), 1 << 20)
                for flaw in before:
                    if flaw not in after and _NO_CALL not in after:
                        repairs[flaw].append(name)
        return repairs

    @cached_property
    def _always_broken(self) -> tuple[str, ...]:
        """The rules that even the operator's control breaks, on a chip that may refuse every call of it."""
        (control,) = build(self.op, CallSpec(dtype=self.chip.dtypes[0], sizes=self.op.control), self.chip)
        return control.expect.rules if control.expect.kind == "either" else ()

    def _flaws(self, step: Step | None, most_bytes: int) -> list[str]:
        """The broken rules, and what else keeps a call from being an ordinary one."""
        if not step:
            return [_NO_CALL]
        flaws = [rule for rule in step.expect.rules if rule not in self._always_broken]
        if sum(step.call.buffer_bytes.values()) > most_bytes:
            flaws.append("(large)")
        if any(0 in tensor.shape for tensor in step.call.present.values()):
            flaws.append("(empty)")
        return flaws

    def _with_views(self, parts: Parts, dense: Step, random: Random, most_bytes: int) -> tuple[Parts, Step]:
        viewed = self.viewed(parts, random)
        step = self.step(viewed, dense.seed) if random.random() < 0.55 else None
        return (viewed, step) if step and not self._flaws(step, most_bytes) else (parts, dense)

    def changed(self, parts: Parts, random: Random) -> Parts:
        """With one part drawn again."""
        name = random.choice(list(self.drawers))
        return parts | {name: self.drawers[name](random)}

    def viewed(self, parts: Parts, random: Random) -> Parts:
        """With one view for its usual tensors, or one each for some."""
        if random.random() < 0.4:
            views = [NamedView(random.choice(list(VIEWS)))]
        else:
            names = random.sample(list(self.op.operands), random.randint(1, min(3, len(self.op.operands))))
            views = [NamedView(random.choice(list(VIEWS)), (name,)) for name in names]
        return parts | {"view": CallSpec(views=tuple(views))}

    def step(self, parts: Parts, seed: int) -> Step | None:
        """The call of these parts, unless they mean none."""
        try:
            return build(self.op, merged(*parts.values()), self.chip, seed)[0]
        except InputError:
            return None

    def _count(self, random: Random) -> Size:
        """Mostly a few; often beside the core count, a power of two or one of the operator's limits."""
        kind, beside = random.random(), random.choice((-1, 0, 1))
        if kind < 0.15:
            return random.choice((1, 1, 2, 3)) * self.chip.cores + beside
        if kind < 0.25:
            return random.choice(_EDGES) + beside
        if kind < 0.33 and self.op.symbols:
            return Expression(f"{random.choice(list(self.op.symbols))} - {random.randrange(4)}")
        return _up_to(random, 12 if kind < 0.8 else 5000)

    def _width(self, random: Random) -> int:
        if random.random() < 0.1:
            return random.choice((896, 1024)) + random.choice((-2, 0, 2))
        aligned = random.choice((2, 4, 16, 32)) * _up_to(random, 64)
        return random.choice((64, self.op.control["D"], aligned, 2 * _up_to(random, 520)))

    def _own_size(self, name: str, random: Random) -> CallSpec:
        """A size of the operator's own: left open, a part of its default, or any size of that kind."""
        default, kind = self.op.sizes[name], random.random()
        if kind < 0.4:
            return CallSpec()
        if kind < 0.6:
            return CallSpec(sizes={name: Expression(f"({default}) // {random.choice((2, 4))}")})
        return _with_size(name, self._width if "D" in default else self._count, random)


def _choices(op: Operator, chip: Chip, selection: Selection) -> dict[str, Sequence[CallSpec]]:
    """The parts that have a few values each, with those that the selectors admit."""
    wanted = selection.wanted_labels()

    def admitted(field: str, label: str) -> bool:
        return field not in wanted or label in wanted[field]

    choices: dict[str, Sequence[CallSpec]] = {
        "dtype": [CallSpec(dtype=dtype) for dtype in chip.dtypes if admitted("dtype", dtype.name)],
        "layout": [CallSpec(layout=LAYOUTS[name]) for name in op.layouts if admitted("layout", name)],
        "variant": [CallSpec(), *(CallSpec(variant=name) for name in op.variants)],
    }
    for each in op.attributes:
        if each.field != LAYOUT.field:
            values = [value for value in known_values(each) if admitted(each.field, each.label(value))]
            left_open = [] if each.names else [CallSpec()]
            choices[each.field] = left_open + [CallSpec(attributes={each.field: value}) for value in values]
    for name, operand in op.operands.items():
        if operand.optional:
            choices[name] = [
                CallSpec(),
                CallSpec(),
                CallSpec(tensors={name: None}),
                CallSpec(tensors={name: TensorSpec()}),
            ]
    return choices


def known_values(attribute: Attribute) -> Sequence[Value]:
    """Those that are likely to be valid."""
    if attribute.fixed:
        return [attribute.default]
    if attribute.c_type == "bool":
        return [False, True]
    return [*attribute.names.values(), *attribute.examples]


def _with_size(name: str, draw: Callable[[Random], Size], random: Random) -> CallSpec:
    return CallSpec(sizes={name: draw(random)})


def _batches(random: Random) -> int:
    return random.choice((1, 1, 1, 2, 2, 3, 4, _up_to(random, 80)))


def _table(random: Random) -> CallSpec:
    return CallSpec(table=random.choice(_TABLES)) if random.random() < 0.6 else CallSpec()


def _up_to(random: Random, most: int) -> int:
    """From 1 to `most`, each doubling as likely as the next."""
    return random.randint(1, min(most, 1 << random.randint(0, most.bit_length())))
