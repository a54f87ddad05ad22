"""Kernels that add up the terms of a sum in their own way, rightly or wrongly."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import prod

import numpy as np

from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropegen.data.memory import views
from ropegen.model.chip import Arithmetic
from ropegen.model.dtype import Array, DType
from ropegen.numerics.arithmetic import cast
from ropegen.numerics.blocks import Block
from ropegen.numerics.expected import Inputs, expected_outputs
from ropegen.numerics.floats import widen
from ropegen.numerics.golden import write_region
from ropegen.numerics.matrix_rotation import MatrixRotation
from ropegen.numerics.sums import SumOfProducts


class Terms:
    """The terms of some sums. `p` and `q` have a row for each term, in index order, and a column for each sum."""

    def __init__(self, launch: Launch, expected: SumOfProducts, inputs: Inputs, block: Block, earlier: Array) -> None:
        self.launch, self.expected, self.inputs, self.block = launch, expected, inputs, block
        self.p, self.q = expected.terms(inputs, block, np.float32)
        self.earlier = earlier[block.slices]  # what the output held before the call
        self.count, self.cores = len(self.p), launch.chip.cores
        self.number = np.arange(self.count)

    @property
    def products(self) -> Array:
        return self.p * self.q

    def index_on(self, letter: str) -> Array:
        """For each term, its index on one axis."""
        letters = [each.replace("T", "S") for each in self.launch.call.axes(self.expected.sources[0].name)[:-1]]
        return dict(zip(letters, self.expected.term_indices, strict=False)).get(letter, np.zeros_like(self.number))


Adder = Callable[[Terms], Array]  # gives each sum, before the final cast
Chosen = Callable[[Terms], Array]  # says for each term whether it is meant


def summing(adder: Adder, output: int | None = None) -> Kernel:
    """A kernel that is right, but leaves its sums to `adder`: all of them, or the output with this number."""

    def kernel(launch: Launch, arena: Array) -> int:
        status, call = right(launch, arena), launch.call
        before, after = (views(call, launch.placement.buffers(each)) for each in (launch.before, arena))
        sums = [each for each in expected_outputs(call) if isinstance(each, SumOfProducts)]
        if output is not None:
            sums = sums[output : output + 1]
        for expected in sums:
            earlier = expected.region.within(before[expected.name])
            write_region(expected, partial(_added_up, adder, launch, expected, earlier), before, after[expected.name])
        return status

    return kernel


def _added_up(
    adder: Adder, launch: Launch, expected: SumOfProducts, earlier: Array, inputs: Inputs, block: Block
) -> Array:
    terms = Terms(launch, expected, inputs, block, earlier)
    total = adder(terms)
    if total.dtype != expected.dtype.numpy:
        total = cast(total.astype(np.float32), expected.dtype, launch.chip.arithmetic(launch.call.op, expected.dtype))
    return total.reshape(terms.earlier.shape)


def in_order(products: Array) -> Array:
    """Each partial sum is rounded to the products' own dtype."""
    if not len(products):
        return np.zeros(products.shape[1:], products.dtype)
    return np.add.accumulate(products, axis=0, dtype=products.dtype)[-1]


def in_pairs(products: Array) -> Array:
    while len(products) > 1:
        even = len(products) - len(products) % 2
        products = np.concatenate([products[0:even:2] + products[1:even:2], products[even:]])
    return in_order(products)


def in_parts(products: Array, count: int) -> Array:
    """The sums of `count` runs of terms."""
    return np.stack([in_order(part) for part in np.array_split(products, count)])


def right_sums(terms: Terms) -> Array:
    return in_order(terms.products)


def losing(lost: Chosen) -> Adder:
    return lambda terms: in_order(terms.products[~lost(terms)])


def doubling(doubled: Chosen) -> Adder:
    return lambda terms: right_sums(terms) + in_order(terms.products[doubled(terms)])


def keeping_index_0_of(letter: str) -> Adder:
    return losing(lambda terms: terms.index_on(letter) > 0)


def losing_the_last_of(letter: str) -> Adder:
    def lost(terms: Terms) -> Array:
        index = terms.index_on(letter)
        is_last: Array = index == index.max(initial=1)
        return is_last

    return losing(lost)


def accumulated_in(dtype: DType, order: Callable[[Array], Array] = in_order) -> Adder:
    return lambda terms: widen(order(terms.products.astype(dtype.numpy)), np.float32)


def over_neighbouring_rows(terms: Terms) -> Array:
    """Each sum takes as many rows as it should, but neighbours in memory, whichever axis they lie on."""
    expected, width = terms.expected, terms.expected.width
    totals = [
        products.reshape(prod(expected.shape[:-1]), -1, width).sum(axis=1)
        for products in expected.all_products(terms.inputs, np.float32)
    ]
    whole: Array = np.sum(totals, axis=0).reshape(expected.shape)
    return whole[terms.block.slices].ravel()


Multiplier = Callable[[Array, Array], Array]  # rows times a matrix, all in float32


def multiplying(multiplier: Multiplier) -> Kernel:
    """A kernel that is right, but leaves its product with a matrix to `multiplier`."""

    def compute(expected: MatrixRotation, arithmetic: Arithmetic, inputs: Inputs, block: Block) -> Array:
        x, cos, sin, matrix = expected.operands(inputs, block, np.float32)
        partners = multiplier(x.reshape(-1, len(matrix)), matrix).reshape(x.shape).astype(np.float32)
        return cast(x * cos + partners * sin, expected.dtype, arithmetic)

    def kernel(launch: Launch, arena: Array) -> int:
        status, call = right(launch, arena), launch.call
        before, after = (views(call, launch.placement.buffers(each)) for each in (launch.before, arena))
        for expected in expected_outputs(call):
            if isinstance(expected, MatrixRotation):
                arithmetic = launch.chip.arithmetic(call.op, expected.dtype)
                write_region(expected, partial(compute, expected, arithmetic), before, after[expected.name])
        return status

    return kernel


def in_steps(size: int, held: Callable[[Array], Array]) -> Multiplier:
    """`size` columns of the rows at a time. `held` rounds the running total after each step."""

    def multiplier(rows: Array, matrix: Array) -> Array:
        total = np.zeros(rows.shape, np.float32)
        for start in range(0, len(matrix), size):
            part = rows[:, start : start + size].astype(np.float64) @ matrix[start : start + size].astype(np.float64)
            total = held(total + part).astype(np.float32)
        return total

    return multiplier
