"""An output whose elements are each a sum of products, as in the gradient of a table that was broadcast."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from math import prod
from typing import Any, NamedTuple

import numpy as np

from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import COMPUTED, FLOAT32, Array, DType
from ropegen.model.tensor import Shape
from ropegen.numerics.arithmetic import cast, held_inside
from ropegen.numerics.blocks import BLOCK, Block, blocks, for_each
from ropegen.numerics.expected import Inputs
from ropegen.numerics.floats import widen
from ropegen.numerics.region import Region, Source
from ropegen.numerics.sum_bound import FLOAT64_ROUNDOFF, BoundedSum, Extremes, Totals, growth

_PIECE = BLOCK // 2  # products that are formed at one time
_ALL_DIGITS = 2.0**48  # a product this far above the smallest normal value has no digit below it


class Products(NamedTuple):
    """Terms p·q. `factors` gets the same rows of each source, widened, and only rearranges and negates them."""

    sources: Sequence[Source]
    factors: Callable[..., tuple[Array, Array]]

    @property
    def shape(self) -> Shape:
        return np.broadcast_shapes(*(source.shape for source in self.sources))


class _Piece(NamedTuple):
    """Some of the terms of one block: the first axes of the arrays are summed, and the others are the block's."""

    arrays: list[Array]
    factors: Callable[..., tuple[Array, Array]]
    elements: int  # of the block

    def widened(self, wide: Any) -> tuple[Array, Array]:
        """The factors, with a row for each term and a column for each element of the block."""
        p, q = self.factors(*[widen(array, wide) for array in self.arrays])
        return p.reshape(-1, self.elements), q.reshape(-1, self.elements)


class SumOfProducts(BoundedSum):
    """The sum, in any order, of all the products along each leading axis that the region lacks or has with size 1.

    An empty sum is 0. Where all products are whole numbers that the accumulator adds without error, the result must
    be the exact sum rounded once.
    """

    def __init__(self, region: Region, *products: Products) -> None:
        super().__init__(region, [source for each in products for source in each.sources])
        self.products = products

    @cached_property
    def length(self) -> int:
        return sum(prod(each.shape) for each in self.products) // max(1, prod(self.shape))

    @property
    def summed_shapes(self) -> list[Shape]:
        """For each group of products, the size of each leading axis that is summed, and 1 for the others."""
        found = []
        for each in self.products:
            own = self._padded_shape(len(each.shape))
            found.append(tuple(size if kept == 1 else 1 for size, kept in zip(each.shape[:-1], own, strict=False)))
        return found

    @cached_property
    def term_groups(self) -> Array:
        """For each term, in index order, the number of its group of products."""
        lengths = [prod(shape) for shape in self.summed_shapes]
        return np.repeat(np.arange(len(lengths)), lengths)

    @cached_property
    def term_indices(self) -> list[Array]:
        """For each leading axis, the index of each term on it. It is 0 on an axis that is not summed."""
        groups = [np.indices(shape).reshape(len(shape), prod(shape)) for shape in self.summed_shapes]
        return [np.concatenate(axis) for axis in zip(*groups, strict=False)]

    def all_products(self, inputs: Inputs, wide: Any) -> list[Array]:
        """For each group, its products in the shape of its sources. This takes as much memory as they do."""
        arrays, found = iter(inputs), []
        for each in self.products:
            p, q = each.factors(*[widen(np.broadcast_to(next(arrays), each.shape), wide) for _ in each.sources])
            found.append(p * q)
        return found

    @property
    def blocks(self) -> list[Block]:
        return blocks(self.shape, max(1, _PIECE // max(1, self.length)))

    def is_defined(self) -> bool:
        if self.dtype not in COMPUTED or any(source.dtype is not self.dtype for source in self.sources):
            return False
        if any(source.shape[-1] != self.width for source in self.sources):
            return False
        for each in self.products:
            if np.broadcast_shapes(each.shape, self.shape) != each.shape:
                return False
            if self.width:
                each.factors(*(np.zeros((1, self.width)) for _ in each.sources))  # it raises ValueError at a bad width
        return True

    def terms(self, inputs: Inputs, block: Block, wide: Any) -> tuple[Array, Array]:
        """The factors of all terms of a block: a row for each term, in index order, and a column for each element."""
        none = np.empty((0, prod(block.shape_in(self.shape))), wide)
        pairs = [(none, none), *(piece.widened(wide) for piece in self._pieces(inputs, block))]
        return np.concatenate([p for p, _ in pairs]), np.concatenate([q for _, q in pairs])

    def totals(self, inputs: Inputs, block: Block, inside: DType) -> Totals:
        def add_up(p: Array, q: Array) -> list[Array]:
            products = p * q
            return [products.sum(axis=0), np.abs(products).sum(axis=0), _count_fractions(products)]

        exact, magnitude, fractions = self._summed(inputs, block, add_up, 3)
        drift = magnitude * growth(self.length, inside.roundoff + 2 * FLOAT64_ROUNDOFF)
        drift[(fractions == 0) & (magnitude <= 2**inside.precision)] = 0
        return Totals(exact, magnitude, drift)

    def extremes(self, inputs: Inputs, block: Block, inside: DType) -> Extremes:
        def add_up(p: Array, q: Array) -> list[Array]:
            products = p * q
            finite = np.where(np.isfinite(products), products, 0)
            may_vanish = np.minimum(abs(p), abs(q)) < self.dtype.tiny
            is_tiny = (finite != 0) & (abs(finite) < inside.tiny * _ALL_DIGITS)
            parts = [np.where(may_vanish, abs(finite), 0), is_tiny, np.maximum(finite, 0), np.maximum(-finite, 0)]
            return [part.sum(axis=0) for part in (*parts, np.isinf(products) & may_vanish)]

        flushed, tiny_terms, positive, negative, undefined = self._summed(inputs, block, add_up, 5)
        flushed[tiny_terms > 0] += 2 * self.length * inside.tiny  # then each product and partial sum may be flushed
        return Extremes(flushed, positive, negative, undefined > 0, np.zeros(flushed.shape, bool))

    def exact_terms(self, inputs: Inputs, block: Block, places: Array) -> Array:
        pairs = (piece.widened(np.float64) for piece in self._pieces(inputs, block))
        return np.concatenate([p[:, places] * q[:, places] for p, q in pairs]).T

    def model(self, inputs: Inputs, block: Block, arithmetic: Arithmetic) -> Array:
        """One of the orders that a chip may take: each piece is added up, and then the pieces."""
        shape = block.shape_in(self.shape)
        total = np.zeros(prod(shape), np.float32)
        for piece in self._pieces(inputs, block):
            p, q = piece.widened(np.float32)
            products = held_inside(p * q, arithmetic)
            if arithmetic.inside is FLOAT32:
                products = products.sum(axis=0, keepdims=True)
            for term in products:
                total = held_inside(total + term, arithmetic)
        return cast(total, self.dtype, arithmetic).reshape(shape)

    def _padded_shape(self, rank: int) -> Shape:
        """Its shape, after as many sizes of 1 as give it this rank."""
        return (1,) * (rank - len(self.shape)) + self.shape

    def _summed(self, inputs: Inputs, block: Block, add_up: Callable[[Array, Array], list[Array]], count: int) -> Array:
        """The `count` figures that `add_up` gives for each element from float64 factors, over all pieces."""
        shape = block.shape_in(self.shape)
        sums = np.zeros((count, prod(shape)))
        for figures in for_each(lambda piece: add_up(*piece.widened(np.float64)), self._pieces(inputs, block)):
            for total, figure in zip(sums, figures, strict=True):
                total += figure
        return sums.reshape(count, *shape)

    def _pieces(self, inputs: Inputs, block: Block) -> list[_Piece]:
        """A block's terms, cut up so that a long sum needs little memory."""
        elements = prod(block.shape_in(self.shape))
        remaining, pieces = list(inputs), []
        for each in self.products:
            own, remaining = remaining[: len(each.sources)], remaining[len(each.sources) :]
            shape = each.shape
            extra = len(shape) - len(self.shape)
            padded = self._padded_shape(len(shape))
            summed = [axis for axis in range(len(shape) - 1) if padded[axis] == 1]
            slices = [slice(None)] * extra + list(block.slices)
            index = tuple(slice(None) if axis in summed else part for axis, part in enumerate(slices))
            arrays = [np.moveaxis(np.broadcast_to(array, shape)[index], summed, range(len(summed))) for array in own]
            for part in blocks((*(shape[axis] for axis in summed), elements), _PIECE):
                pieces.append(_Piece([array[part.slices] for array in arrays], each.factors, elements))
        return pieces


def _count_fractions(products: Array) -> Array:
    """For each column, a count that is zero only if all its products are whole. The first row often settles it."""
    first = products[0] != np.rint(products[0])
    return first if first.all() else np.count_nonzero(products != np.rint(products), axis=0)
