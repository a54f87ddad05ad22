"""When a fault strikes. Triggers combine with `&`, and each carries the fields of a case that pulls it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ropecheck.tools.audit.kernels import Launch
from ropegen.model.call import Call, Tensor

FIRST = "FIRST"  # stands for the name of the operator's first tensor: query or x


@dataclass(frozen=True, eq=False)
class Trigger:
    holds: Callable[[Launch], object]
    traits: frozenset[str] = frozenset()  # those of `ropegen.model.case.traits` that it depends on
    example: Mapping[str, object] = field(default_factory=dict)
    invalid: bool = False  # it is for calls that must be refused, and not for the others

    def __and__(self, other: Trigger) -> Trigger:
        return Trigger(
            lambda launch: self.holds(launch) and other.holds(launch),
            self.traits | other.traits,
            {**self.example, **other.example},
            self.invalid or other.invalid,
        )


def tensor_name(call: Call, name: str) -> str:
    return next(iter(call.tensors)) if name == FIRST else name


def _tensor(launch: Launch, name: str) -> Tensor | None:
    return launch.call.tensors.get(tensor_name(launch.call, name))


def always(**example: object) -> Trigger:
    """Every call, though it may take the example's data or shapes to show the fault."""
    return Trigger(lambda launch: True, example=example)


def when(names: str, test: Callable[..., object], **example: object) -> Trigger:
    """A test of some traits. It fails for a call that lacks one."""
    keys = names.split()

    def holds(launch: Launch) -> object:
        values = [launch.traits.get(key) for key in keys]
        return None not in values and test(*values)

    return Trigger(holds, frozenset(keys), example)


def only(**wanted: int | str) -> Trigger:
    """Traits that are also fields of a case, with these very values."""
    return when(" ".join(wanted), lambda *values: values == tuple(wanted.values()), **wanted)


def above(name: str, limit: int, **example: object) -> Trigger:
    return when(name, lambda value: value > limit, **(example or {name: limit + 1}))


def by_cores(name: str, test: Callable[[Any, int], object], **example: object) -> Trigger:
    """A test of one trait and the chip's cores."""
    return Trigger(
        lambda launch: name in launch.traits and test(launch.traits[name], launch.chip.cores),
        frozenset([name]),
        example,
    )


def tokens(test: Callable[[Any, int], object], example: str) -> Trigger:
    return by_cores("tokens", test, B=1, S=example)


def strided(name: str, view: str = "padded", test: Callable[[Tensor], object] = lambda tensor: True) -> Trigger:
    def holds(launch: Launch) -> object:
        tensor = _tensor(launch, name)
        return tensor and not tensor.contiguous and test(tensor)

    return Trigger(holds, frozenset(["strided"]), {"view": f"{name}.{view}"})


def offset(name: str) -> Trigger:
    return Trigger(
        lambda launch: (tensor := _tensor(launch, name)) and tensor.offset,
        frozenset(["offset"]),
        {"view": f"{name}.offset"},
    )


def breaks(rule: str, **example: object) -> Trigger:
    """Calls that must be refused for this rule alone."""
    return Trigger(
        lambda launch: launch.derived.rules == (rule,), example={**example, "expect": "reject"}, invalid=True
    )


def tensors(names: str, test: Callable[..., object]) -> Trigger:
    """A test of the tensors themselves, any of which may be null."""
    return Trigger(lambda launch: test(*(_tensor(launch, name) for name in names.split())))


def compared(name: str, other: str, axis: int, sign: int) -> Trigger:
    """On this axis, counted from the last, one tensor is larger (1) or smaller (-1) than the other."""

    def test(one: Tensor | None, two: Tensor | None) -> object:
        sized = one and two and min(len(one.shape), len(two.shape)) >= -axis
        return one and two and sized and (one.shape[axis] - two.shape[axis]) * sign > 0

    return tensors(f"{name} {other}", test)


def changed(aspects: str, change: str) -> Trigger:
    """The call before was computed, and differs in the first of these aspects and at most in the others."""
    needed, *others = aspects.split()

    def holds(launch: Launch) -> bool:
        if not launch.previous or launch.previous.derived.kind == "reject":
            return False
        return set(launch.step.changes(launch.previous.step)).difference(others) == {needed}

    return Trigger(holds, example={"sequence": f"[{{}}, {{{change}}}]"})


FP16, BF16, FP32 = only(dtype="float16"), only(dtype="bfloat16"), only(dtype="float32")
HALF, INTERLEAVE, QUARTER = only(mode="half"), only(mode="interleave"), only(mode="quarter")
PARTIAL = when("partial", lambda partial: partial == "yes", L=64)
ONE_TOKEN = when("tokens", lambda count: count == 1, B=1, S=1)
MANY_TOKENS = tokens(lambda count, cores: count > cores, "2 * cores + 1")
REPEATED = Trigger(lambda launch: launch.previous and launch.step.repeats(launch.previous.step), example={"repeat": 3})
AFTER_REFUSAL = Trigger(
    lambda launch: launch.previous and launch.previous.derived.kind == "reject",
    example={"sequence": "[{sin: null, expect: reject}, {}]"},
)
