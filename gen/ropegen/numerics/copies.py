"""An output that is a copy."""

from __future__ import annotations

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import Block
from ropegen.numerics.expected import Expected, Inputs
from ropegen.numerics.region import Region, Source


class Copy(Expected):
    """The region has the bits of its source, down to the sign of a zero and the payload of a NaN."""

    def __init__(self, region: Region, source: Source) -> None:
        super().__init__(region, [source])

    def is_defined(self) -> bool:
        (source,) = self.sources
        return source.shape == self.shape and source.dtype is self.dtype

    def exact(self, inputs: Inputs, block: Block) -> Array:
        return self.golden(inputs, block).astype(np.float64)

    def golden(self, inputs: Inputs, block: Block) -> Array:
        return inputs[0][block.slices]

    def model(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        return self.golden(inputs, block)

    def error_ratios(self, inputs: Inputs, block: Block, got: Array, arithmetic: Arithmetic) -> Array:
        bits = self.dtype.bits
        return np.where(got.view(bits) == self.golden(inputs, block).view(bits), 0.0, np.inf)

    def interval(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> tuple[Array, Array]:
        exact = self.exact(inputs, block)
        return exact, exact

    def may_overflow(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        return np.zeros(self.golden(inputs, block).shape, bool)
