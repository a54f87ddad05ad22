"""What an output must be. An operator states it in one of three forms, and the rest of the program only asks.

The forms are `Copy`, `TwoProducts` and `SumOfProducts`, which has `MatrixRotation` as a variant. They hold no data:

    for expected in expected_outputs(call):
        inputs = expected.load(arrays)
        for block in expected.blocks:
            golden = expected.golden(inputs, block)
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor
from ropegen.numerics.blocks import Block, blocks
from ropegen.numerics.region import Arrays, Region, Source

Inputs = Sequence[Array]  # what `Expected.load` gives

_MANY_BLOCKS = 8


class Screened(NamedTuple):
    """How some elements of a region fared."""

    largest: float  # of their error ratios
    places: Array  # of those that fail, in C order
    ratios: Array  # of those that fail


class Expected(ABC):
    """One region of one output. What no region covers must keep its bits.

    The methods that take a block give an array of the block's shape. Call them with floating-point warnings off, as
    `blocks.for_each` does.
    """

    def __init__(self, region: Region, sources: Sequence[Source]) -> None:
        self.region = region
        self.sources = tuple(sources)
        self.name = region.name
        self.shape = region.tensor.shape
        self.width = self.shape[-1]
        self.dtype = region.tensor.dtype

    @property
    def input_names(self) -> tuple[str, ...]:
        """The tensors that it is computed from."""
        return tuple(dict.fromkeys(name for source in self.sources for name in source.names))

    @property
    def blocks(self) -> list[Block]:
        return blocks(self.shape)

    @property
    def model_is_quicker(self) -> bool:
        """Whether `model` takes less time than the bound does."""
        return True

    def load(self, arrays: Arrays) -> Inputs:
        """Do once what all blocks share. `arrays` holds the call's tensors as they were before it."""
        return [source.read(arrays) for source in self.sources]

    @abstractmethod
    def is_defined(self) -> bool:
        """Whether the shapes and dtypes fit together, which a call that breaks a rule need not do."""

    @abstractmethod
    def exact(self, inputs: Inputs, block: Block) -> Array:
        """The result before any rounding, as nearly as float64 holds it."""

    @abstractmethod
    def golden(self, inputs: Inputs, block: Block) -> Array:
        """The exact result, rounded once to the output's dtype with ties to even."""

    @abstractmethod
    def model(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        """What the chip's own arithmetic gives, in the output's dtype."""

    @abstractmethod
    def error_ratios(self, inputs: Inputs, block: Block, got: Array, arithmetic: Arithmetic) -> Array:
        """The error of each of the block's results `got`, divided by its bound. A ratio above 1 fails."""

    @abstractmethod
    def interval(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> tuple[Array, Array]:
        """The least and the greatest result that passes. Both are NaN where the right results are no interval."""

    @abstractmethod
    def may_overflow(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        """Whether a value on the way to each result can leave the range of the chip's arithmetic."""

    def screen(self, inputs: Inputs, span: Sequence[Block], got: Array, arithmetic: Arithmetic) -> Iterator[Screened]:
        """Find the failures in some blocks, where `got` is the whole region.

        The model is a right kernel, so a block with its very bits is right. If the first of many blocks has them,
        the others are compared with the model too, and only those that differ are measured against the bound.
        """

        def equals_model(block: Block) -> bool:
            model, bits = self.model(inputs, block, arithmetic), self.dtype.bits
            return np.array_equal(model.view(bits), got[block.slices].view(bits))

        if len(span) >= _MANY_BLOCKS and self.model_is_quicker and equals_model(span[0]):
            span = [span[0], *(block for block in span[1:] if not equals_model(block))]
        return self._measure(inputs, span, got, arithmetic)

    def _measure(self, inputs: Inputs, span: Sequence[Block], got: Array, arithmetic: Arithmetic) -> Iterator[Screened]:
        for block in span:
            ratios = self.error_ratios(inputs, block, got[block.slices], arithmetic).reshape(-1)
            failing = np.flatnonzero(ratios > 1)
            yield Screened(float(ratios.max()), block.start + failing, ratios[failing])


class Unjudged(NamedTuple):
    """An output that the call gives no meaning. A kernel may write anything to it, or nothing."""

    name: str


def expected_outputs(call: Call) -> list[Expected]:
    """What the regions of a call's outputs must be. An output may have several."""
    return [each for each in call.op.expected(call) if isinstance(each, Expected)]


def writable(call: Call) -> list[Tensor]:
    """All memory that a kernel may change when it accepts the call."""
    tensors = []
    for each in call.op.expected(call):
        tensor = each.region.tensor if isinstance(each, Expected) else call.tensors[each.name]
        if tensor is not None:
            tensors.append(tensor)
    return tensors


def has_result(call: Call) -> bool:
    """Whether a call that breaks a rule still has a result that can be judged."""
    for name, tensor in call.tensors.items():
        if tensor is None and not call.op.operands[name].optional:
            return False
    try:
        return all(expected.is_defined() for expected in expected_outputs(call))
    except (ValueError, LookupError):
        return False
