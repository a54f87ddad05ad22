"""When a fault strikes. Triggers combine with `&`, and each carries the fields of a case that pulls it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ropecheck.tools.audit.kernels import Launch
from ropegen.model.tensor import Tensor


@dataclass(frozen=True, eq=False)
class Trigger:
    holds: Callable[[Launch], object]
    example: Mapping[str, object] = field(default_factory=dict)  # as in a case file, with placeholders for tensors
    invalid: bool = False  # it is for calls that must be refused, and not for the others

    def __and__(self, other: Trigger) -> Trigger:
        return Trigger(
            lambda launch: self.holds(launch) and other.holds(launch),
            {**self.example, **other.example},
            self.invalid or other.invalid,
        )


def always(**example: object) -> Trigger:
    """Every call, though it may take the example's data or shapes to show the fault."""
    return Trigger(lambda launch: True, example)


def when(names: str, test: Callable[..., object], **example: object) -> Trigger:
    """A test of some traits. It fails for a call that lacks one."""
    keys = names.split()

    def holds(launch: Launch) -> object:
        values = [launch.traits.get(key) for key in keys]
        return None not in values and test(*values)

    return Trigger(holds, example)


def only(**wanted: int | str) -> Trigger:
    """Traits that are also fields of a case, with these very values."""
    return when(" ".join(wanted), lambda *values: values == tuple(wanted.values()), **wanted)


def above(name: str, limit: int, **example: object) -> Trigger:
    return when(name, lambda value: value > limit, **(example or {name: limit + 1}))


def by_cores(name: str, test: Callable[[Any, int], object], **example: object) -> Trigger:
    """A test of one trait and the chip's cores."""
    return Trigger(lambda launch: name in launch.traits and test(launch.traits[name], launch.chip.cores), example)


def tokens(test: Callable[[Any, int], object], example: str) -> Trigger:
    return by_cores("tokens", test, B=1, S=example)


def _listed_in(trait: str, launch: Launch, placeholder: str) -> bool:
    return launch.name_of(placeholder) in str(launch.traits[trait]).split("+")


def strided(placeholder: str, view: str = "padded", test: Callable[[Tensor], object] = lambda tensor: True) -> Trigger:
    def holds(launch: Launch) -> object:
        return _listed_in("strided", launch, placeholder) and test(launch.call.tensor(launch.name_of(placeholder)))

    return Trigger(holds, {"view": f"{placeholder}.{view}"})


def offset(placeholder: str) -> Trigger:
    return Trigger(lambda launch: _listed_in("offset", launch, placeholder), {"view": f"{placeholder}.offset"})


def breaks(rule: str, **example: object) -> Trigger:
    """Calls that must be refused for this rule alone."""
    return Trigger(lambda launch: launch.derived.rules == (rule,), example, invalid=True)


def tensors(test: Callable[..., object], *placeholders: str) -> Trigger:
    """A test of the tensors themselves. It fails for a call that lacks one."""

    def holds(launch: Launch) -> object:
        found = [launch.tensor(placeholder) for placeholder in placeholders]
        return None not in found and test(*found)

    return Trigger(holds)


def null(placeholder: str) -> Trigger:
    return Trigger(lambda launch: launch.name_of(placeholder) and not launch.tensor(placeholder), {placeholder: None})


def compared(name: str, other: str, axis: int, sign: int) -> Trigger:
    """On this axis, counted from the last, one tensor is larger (1) or smaller (-1) than the other."""

    def test(one: Tensor, two: Tensor) -> bool:
        both_have_it = min(len(one.shape), len(two.shape)) >= -axis
        return both_have_it and (one.shape[axis] - two.shape[axis]) * sign > 0

    return tensors(test, name, other)


def changed(aspects: str, **change: object) -> Trigger:
    """The call before was computed, and differs in the first of these aspects and at most in the others."""
    needed, *others = aspects.split()

    def holds(launch: Launch) -> bool:
        if not launch.previous or launch.previous.derived.kind == "reject":
            return False
        return set(launch.step.changes(launch.previous.step)).difference(others) == {needed}

    return Trigger(holds, {"sequence": [{}, change]})


LONG = {"B": 1, "N": 1, "D": 64}  # the other sizes of an example with very many tokens

FP16, BF16, FP32 = only(dtype="float16"), only(dtype="bfloat16"), only(dtype="float32")
HALF, INTERLEAVE, QUARTER = only(mode="half"), only(mode="interleave"), only(mode="quarter")
TND, BNSD, SBND = only(layout="TND"), only(layout="BNSD"), only(layout="SBND")
PARTIAL = when("partial", lambda partial: partial == "yes", L=64)
BATCHED_TABLE = when("table", lambda table: "B" in table, table="BS")
SHARED_TABLE = when("B table", lambda batches, table: batches > 1 and table == "S", table="S")
ONE_TOKEN = when("tokens", lambda count: count == 1, B=1, S=1)
MANY_TOKENS = tokens(lambda count, cores: count > cores, "2 * cores + 1")
MUST_ACCEPT = Trigger(lambda launch: launch.derived.kind == "accept")
REPEATED = Trigger(lambda launch: launch.previous and launch.step.repeats(launch.previous.step), {"repeat": 3})
ODD_REPEAT = REPEATED & Trigger(lambda launch: launch.number % 2)
AFTER_REFUSAL = Trigger(
    lambda launch: launch.previous and launch.previous.derived.kind == "reject", {"sequence": [{"COS": None}, {}]}
)
