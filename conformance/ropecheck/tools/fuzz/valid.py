"""Random valid calls: draw every field of a case file, then draw fields again until no rule is broken."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any

from ropegen.casefiles.build import Plan
from ropegen.casefiles.fields import read_fields
from ropegen.casefiles.patterns import label_named
from ropegen.casefiles.views import VIEWS
from ropegen.catalog import Catalog
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError
from ropegen.model.call import LAYOUTS
from ropegen.model.case import JUNK, Step
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.selection import Selection
from ropegen.syntax import yamlfile

Texts = dict[str, str]  # fields, as a case file would write them

_REPAIRS = 200
_TRIALS = 40
_NO_CALL = "(no call)"
_EDGES = (16, 32, 64, 128, 256, 1000, 1024)
_TABLES = ("none", "B", "S", "N", "BS", "BN", "SN", "BSN")


class Space:
    """The calls of one operator on one chip."""

    def __init__(self, op: Operator, chip: Chip, selection: Selection) -> None:
        self.op, self.chip = op, chip
        named = {"dtype": [dtype.name for dtype in chip.dtypes], "layout": list(LAYOUTS)}
        for each in op.attributes:
            if each.names:
                named[each.field] = [each.label(each.default)] if each.fixed else list(each.names)
        for field, given in (("dtype", selection.dtypes), ("layout", selection.layouts), ("mode", selection.modes)):
            if given and field in named:
                chosen = {label_named(field, name, Catalog.from_environment()) for name in given}
                named[field] = sorted(chosen.intersection(named[field]))
        self.empty = not all(named.values())
        self.shaping: dict[str, Callable[[Random], str]] = {
            **{field: partial(Random.choice, seq=names) for field, names in named.items()},
            "B": lambda random: str(random.choice((1, 1, 1, 2, 2, 3, 4, _count(random, 80)))),
            "S": self._count,
            "N": self._count,
            "D": _width,
            **{name: partial(self._own_size, default) for name, default in op.sizes.items()},
            "table": lambda random: random.choice(
                (op.table or "none", *_TABLES) if random.random() < 0.7 else (op.table or "none",)
            ),
        }

    def valid(self, random: Random, most_bytes: int) -> tuple[Texts, Step] | None:
        """A call that the chip must accept, with the fields that gave it."""
        texts = self._drawn(random)
        texts |= {"data": random.choice([*RECIPES, *["uniform"] * 4]), "junk": random.choice((*JUNK, "nan"))}
        seed, fields = random.getrandbits(64), list(self.shaping)
        candidate, faults = texts, None
        for _ in range(_REPAIRS):
            found = _faults(step := self.step(candidate, seed), most_bytes)
            if step and not found:
                return self._with_views(candidate, step, random, most_bytes)
            if faults is None or (step and len(found) <= len(faults)) or faults == [_NO_CALL]:
                texts, faults = candidate, found
            field = random.choice(self._repairs[random.choice(faults)] * 3 + fields)
            candidate = texts | {field: self.shaping[field](random)}
        return None

    def _drawn(self, random: Random) -> Texts:
        return {field: draw(random) for field, draw in self.shaping.items()}

    @cached_property
    def _repairs(self) -> dict[str, list[str]]:
        """For each fault, the fields whose change has ended it in some trials. They are the ones to draw again."""
        random = Random(0)
        repairs: dict[str, list[str]] = defaultdict(list)
        for _ in range(_TRIALS):
            texts = self._drawn(random)
            before = _faults(self.step(texts, 0), 1 << 20)
            for field, draw in self.shaping.items():
                after = _faults(self.step(texts | {field: draw(random)}, 0), 1 << 20)
                for fault in before:
                    repairs[fault] += [field] * (fault not in after and _NO_CALL not in after)
        return repairs

    def _with_views(self, texts: Texts, dense: Step, random: Random, most_bytes: int) -> tuple[Texts, Step]:
        viewed = texts | {"view": self.views(random)}
        step = self.step(viewed, dense.seed) if random.random() < 0.55 else None
        return (viewed, step) if step and not _faults(step, most_bytes) else (texts, dense)

    def changed(self, texts: Texts, random: Random) -> Texts:
        """With one field drawn again."""
        field = random.choice(list(self.shaping))
        return texts | {field: self.shaping[field](random)}

    def views(self, random: Random) -> str:
        """One view for its usual tensors, or one each for some."""
        if random.random() < 0.4:
            return random.choice(list(VIEWS))
        names = random.sample(list(self.op.operands), random.randint(1, min(3, len(self.op.operands))))
        return f"[{', '.join(f'{name}.{random.choice(list(VIEWS))}' for name in names)}]"

    def step(self, texts: Texts, seed: int) -> Step | None:
        """The call of these fields, unless they mean none."""
        try:
            fields = {field: _read(self.op, field, text) for field, text in texts.items()}
            return Plan(self.op, fields, self.chip, seed).on(self.chip)[0]
        except InputError:
            return None

    def _count(self, random: Random) -> str:
        """Mostly a few; often beside the core count, a power of two or one of the operator's limits."""
        kind, beside = random.random(), random.choice((" - 1", "", " + 1"))
        if kind < 0.15:
            return f"{random.choice((1, 1, 2, 3))} * cores{beside}"
        if kind < 0.25:
            return f"{random.choice(_EDGES)}{beside}"
        if kind < 0.33 and self.op.symbols:
            return f"{random.choice(list(self.op.symbols))} - {random.randrange(4)}"
        return str(_count(random, 12 if kind < 0.8 else 5000))

    def _own_size(self, default: str, random: Random) -> str:
        """A size of the operator's own: its default, a part of that, or any size of that kind."""
        other = _width if "D" in default else self._count
        return random.choice(
            (default, default, f"({default}) // {random.choice((2, 4))}", other(random), other(random))
        )


def _faults(step: Step | None, most_bytes: int) -> list[str]:
    """The broken rules, and what else keeps a call from being an ordinary one."""
    if not step:
        return [_NO_CALL]
    large = sum(step.call.buffer_bytes.values()) > most_bytes
    empty = any(0 in tensor.shape for tensor in step.call.present.values())
    return [*step.expect.rules, *["(large)"] * large, *["(hollow)"] * empty]


def _count(random: Random, most: int) -> int:
    """From 1 to `most`, each doubling as likely as the next."""
    return random.randint(1, min(most, 1 << random.randint(0, most.bit_length())))


def _width(random: Random) -> str:
    sizes = (64, 128, random.choice((2, 4, 16, 32)) * _count(random, 64), 2 * _count(random, 520))
    return str(
        random.choice(sizes) if random.random() < 0.9 else random.choice((896, 1024)) + random.choice((-2, 0, 2))
    )


@lru_cache(maxsize=1 << 14)
def _read(op: Operator, field: str, text: str) -> Any:
    return read_fields(op, {field: yamlfile.parse(text, Path("fuzz"))})[field]
