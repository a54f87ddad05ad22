"""Ways to rotate some rows wrongly."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ropecheck.tools.audit.beliefs import in_other_mode
from ropecheck.tools.audit.work import Mistake, Work
from ropegen.model.dtype import Array, DType
from ropegen.model.tensor import Shape, Tensor, dense_strides
from ropegen.numerics.expected import expected_outputs, has_result
from ropegen.numerics.floats import widen
from ropegen.numerics.two_products import TwoProducts

Change = Callable[[Array], Array]


def unwritten(work: Work) -> Array:
    return work.held(work.output)


def negated_sine(work: Work) -> Array:
    p, q, r, s = work.factors()
    return work.sum(p, q, -r, s)


def own_sine(work: Work) -> Array:
    """A gradient takes each column's own sine and not its partner's, which true rotation tables hide."""
    p, q, r, _ = work.factors()
    signs = work.expected.factors(*(np.ones_like(p) for _ in work.expected.sources))[3]
    as_cos = work.expected.factors(work.values(), *reversed(work.tables()))[1]
    return work.sum(p, q, r, signs * as_cos)


def swapped_tables(work: Work) -> Array:
    return work.rotated(work.values(), *reversed(work.tables()))


def rotated_twice(work: Work) -> Array:
    return work.rotated(widen(work.rotated(), np.float32), *work.tables())


def reads_own_result(work: Work) -> Array:
    """The second half is worked out from a first half that is already overwritten."""
    x, result, half = work.values(), work.rotated(), work.expected.width // 2
    x[:, :half] = widen(result[:, :half], np.float32)
    result[:, half:] = work.rotated(x, *work.tables())[:, half:]
    return result


def in_mode(mode: str) -> Mistake:
    def mistake(work: Work) -> Array:
        other = in_other_mode(work.launch.call, mode)
        outputs = expected_outputs(other) if has_result(other) else []
        for expected in outputs:
            if isinstance(expected, TwoProducts) and expected.region == work.output:
                return replace(work, expected=expected).rotated()
        return work.rotated()

    return mistake


def results(change: Change) -> Mistake:
    return lambda work: change(widen(work.rotated(), np.float32))


def values(change: Change) -> Mistake:
    return lambda work: work.rotated(change(work.values()), *work.tables())


def tables(change: Change) -> Mistake:
    return lambda work: work.rotated(work.values(), *map(change, work.tables()))


def in_columns(mistake: Mistake, chosen: Callable[[Array, int], Array]) -> Mistake:
    """The mistake in the columns chosen by their number and the width."""

    def partly(work: Work) -> Array:
        width = work.expected.width
        return np.where(chosen(np.arange(width), width), mistake(work).astype(work.output.dtype.numpy), work.rotated())

    return partly


def table_row(axis: str, move: Change) -> Mistake:
    return lambda work: work.rotated(work.values(), *work.moved(axis, move).tables())


def previous_tile(work: Work) -> Array:
    return table_row("S", lambda at: np.maximum(at - work.grid.tile, 0))(work)


def table_rows_a_head_apart(work: Work) -> Array:
    """The tables are read as if their rows were as long as a whole head."""
    head = work.grid.width + work.output.start
    for source in work.expected.sources[1:]:
        work = work.believing(source.name, strides=dense_strides((*work.tensors[source.name].shape[:-1], head)))
    return work.rotated()


def misread(placeholder: str, belief: Callable[[Tensor], dict[str, object]]) -> Mistake:
    """One input is read with other strides or another offset."""

    def mistake(work: Work) -> Array:
        name = work.launch.name_of(placeholder)
        return work.believing(name, **belief(work.tensors[name])).rotated()

    return mistake


def as_if_dense(tensor: Tensor) -> Shape:
    return dense_strides(tensor.shape)


def restrided(placeholder: str, strides: Callable[[Tensor], Shape] = as_if_dense) -> Mistake:
    return misread(placeholder, lambda tensor: {"strides": strides(tensor)})


def written_densely(work: Work) -> Array:
    result = work.rotated()
    work.write(unwritten(work))
    work.believing(work.output.name, strides=as_if_dense(work.tensors[work.output.name])).write(result)
    return work.arena.view(result.dtype).take(work.addresses(work.output))


def split_at(width: Callable[[Work], int]) -> Mistake:
    """Columns are paired as if the rotated part had another width."""

    def mistake(work: Work) -> Array:
        p, q, _, s = work.factors()
        multiple_of_4 = width(work) + -width(work) % 4
        wider = work.read(work.value, multiple_of_4)
        partners = work.expected.factors(*(wider for _ in work.expected.sources))[2]
        return work.sum(p, q, partners[:, : work.expected.width], s)

    return mistake


def rotates_the_end(work: Work) -> Array:
    row, width = work.read(work.value, work.grid.width), work.expected.width
    row[:, -width:] = widen(work.rotated(row[:, -width:], *work.tables()), np.float32)
    return row


def tail(change: Change) -> Mistake:
    """The columns that must keep their bits do not."""

    def mistake(work: Work) -> Array:
        rest = work.read(work.value, work.grid.width)[:, work.expected.width :]
        return np.hstack([widen(work.rotated(), np.float32), change(rest)])

    return mistake


def tail_unwritten(work: Work) -> Array:
    """It shows only where the output is not the input."""
    return np.hstack([work.rotated(), work.held(work.output, work.grid.width)[:, work.expected.width :]])


def padded_store(work: Work) -> Array:
    """Each row is stored as whole blocks of 32 bytes. Later rows then overwrite what lands on them."""
    result = work.rotated()
    spare = -result.shape[-1] % (32 // result.itemsize)
    work.write(np.zeros((len(result), result.shape[-1] + spare), np.float32))
    return result


def keeping_bits(count: int) -> Change:
    """Truncate float32 values to this many bits of significand."""
    mask = np.uint32((0xFFFFFFFF << (24 - count)) & 0xFFFFFFFF)
    return lambda array: (array.view(np.uint32) & mask).view(np.float32)


def held_in(dtype: DType) -> Change:
    return lambda array: widen(array.astype(dtype.numpy), np.float32)


def truncated(work: Work) -> Array:
    p, q, r, s = work.factors()
    return keeping_bits(work.output.dtype.precision)(p * q + r * s)


def products_in(dtype: DType) -> Mistake:
    def mistake(work: Work) -> Array:
        p, q, r, s = work.factors()
        return held_in(dtype)(p * q) + held_in(dtype)(r * s)

    return mistake


def tables_in_the_values_dtype(work: Work) -> Array:
    return tables(held_in(work.output.dtype))(work)


def off_by(ulps: int) -> Mistake:
    def mistake(work: Work) -> Array:
        result, bits = work.rotated(), work.output.dtype.bits
        return (result.view(bits) + bits.type(ulps)).view(result.dtype)

    return mistake


def flushed_early(work: Work) -> Array:
    result = widen(work.rotated(), np.float32)
    return np.where(abs(result) < 4 * work.output.dtype.tiny, 0, result)


def clamped(work: Work) -> Array:
    return np.clip(widen(work.rotated(), np.float32), -work.output.dtype.largest, work.output.dtype.largest)


def masks_by_zero(work: Work) -> Array:
    """The element after each row is masked by multiplying it with 0."""
    after_the_row = work.read(work.value, work.expected.width + 1)[:, -1:]
    return widen(work.rotated(), np.float32) + 0 * after_the_row


def as_before(*kept: str) -> Mistake:
    """The inputs are read with these properties of the call before."""

    def mistake(work: Work) -> Array:
        assert work.launch.previous
        for name, tensor in work.launch.previous.call.present.items():
            if name in work.tensors:
                work = work.believing(name, **{key: getattr(tensor, key) for key in kept})
        return work.rotated()

    return mistake


def earlier_tables(work: Work) -> Array:
    assert work.launch.previous
    return work.rotated(work.values(), *replace(work, launch=work.launch.previous).tables())


def earlier_mode(work: Work) -> Array:
    assert work.launch.previous
    return in_mode(str(work.launch.previous.traits["mode"]))(work)
