"""A case on one chip: one or more calls in order, each with its data and its expectation."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ropegen.model.chip import Chip
from ropegen.model.operator import Call, Operator
from ropegen.model.rule import Expectation
from ropegen.model.tensor import round_up

SUITES = ("smoke", "standard", "full")  # each includes those before it
JUNK = ("nan", "finite")
CONTROL = "control"  # the name in the ids of control calls
COPY_BLOCK = 32  # bytes: the unit of a kernel's copies


class Data(NamedTuple):
    """Where a tensor's values come from: a recipe with its arguments, or a file."""

    recipe: str = "uniform"
    args: tuple[float, ...] = ()
    file: Path | None = None
    key: str = ""  # of the tensor, in a file that holds several


class Fence(NamedTuple):
    """Unmapped memory after a dense tensor, at which a read past its end faults."""

    tensor: str
    slack: int  # bytes that a kernel may read after the tensor's last 32-byte block

    def room(self, size: int) -> int:
        """The bytes that stay mapped, from the start of a buffer of this size."""
        return round_up(size, COPY_BLOCK) + self.slack


class Step(NamedTuple):
    """One call. Its bytes depend on nothing but this record."""

    call: Call
    expect: Expectation
    seed: int
    data: Mapping[str, Data]  # for each input
    junk: str = "nan"  # what fills gaps, guard bands and fresh outputs
    shift: int = 0  # bytes by which the buffers move, for a call at other addresses
    view: str = "dense"  # how the case file named its views
    overrules: Expectation | None = None  # what the rules say, where the case file says otherwise
    fence: Fence | None = None
    result: tuple[tuple[str, Data], ...] = ()  # of a call that has happened: the file of each output

    def repeats(self, other: Step) -> bool:
        """Whether the two must give the same bits."""
        return (self.call, self.seed, self.data) == (other.call, other.seed, other.data)

    def changes(self, earlier: Step) -> list[str]:
        """The aspects in which it differs from an earlier call, which a kernel may wrongly remember."""
        now, before = _aspects(self), _aspects(earlier)
        return [aspect for aspect in now if now[aspect] != before[aspect]]


class Case(NamedTuple):
    id: str
    chip: Chip
    steps: tuple[Step, ...]

    @property
    def op(self) -> Operator:
        return self.steps[0].call.op

    @property
    def is_control(self) -> bool:
        return self.id.startswith(f"{self.op.short}/{CONTROL}/")

    @property
    def valid(self) -> bool:
        return all(step.expect.kind == "accept" for step in self.steps)

    @property
    def bytes(self) -> int:
        """The buffers of its largest call."""
        return max(sum(step.call.buffer_bytes.values()) for step in self.steps)

    def __str__(self) -> str:
        return f"{self.id} on {self.chip.name}"


def labels(call: Call) -> dict[str, str]:
    """The dtype, the layout and each attribute by name, as selectors and matrices see them."""
    dtype = call.dtype
    found = {
        "dtype": dtype.name if dtype else "none",
        "layout": call.layout or "none",
        "mode": call.op.mode(call) if call.op.mode else "none",
    }
    for attribute in call.op.attributes:
        found[attribute.field] = attribute.label(call.attrs[attribute.name])
    return found


def _aspects(step: Step) -> dict[str, object]:
    tensors = step.call.present.values()
    found: dict[str, object] = {"data": (step.seed, step.data), "addresses": step.shift, **labels(step.call)}
    found["shape"] = [tensor.shape for tensor in tensors]
    found["strides"] = [tensor.strides for tensor in tensors]
    found["offset"] = [tensor.offset for tensor in tensors]
    return found
