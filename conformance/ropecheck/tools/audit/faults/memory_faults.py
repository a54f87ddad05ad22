"""Faults that read past the end of a buffer. No output changes, so only a fence shows them."""

from __future__ import annotations

from collections.abc import Callable

from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BF16,
    BNSD,
    FP16,
    FP32,
    INTERLEAVE,
    MANY_TOKENS,
    ONE_TOKEN,
    TND,
    Trigger,
    above,
    always,
    when,
)
from ropecheck.tools.audit.kernels import Launch, reading
from ropecheck.tools.audit.operands import COS, FIRST, INDEX, MATRIX, SECOND, SIN
from ropegen.model.tensor import Tensor

Reach = Callable[[Launch, Tensor], int]  # the elements of a dense tensor that are read

_ODD_WIDTH = when("D", lambda d: d & (d - 1), D=96)


def _fault(name: str, placeholder: str, trigger: Trigger, reach: Reach) -> Fault:
    fenced = Trigger(lambda launch: launch.traits.get("fenced") == launch.name_of(placeholder), {"fence": placeholder})

    def reached_bytes(launch: Launch, tensor: Tensor) -> int:
        return (tensor.offset + reach(launch, tensor)) * tensor.dtype.itemsize

    return Fault(name, fenced & trigger, reading(reached_bytes))


def _row_padded_to_a_power_of_two(launch: Launch, tensor: Tensor) -> int:
    width = tensor.shape[-1]
    return tensor.size - width + (1 << (width - 1).bit_length())


def _in_tiles_of(rows: int) -> Reach:
    return lambda launch, tensor: tensor.size + -tensor.size % (rows * tensor.shape[-1])


def _in_blocks_of(elements: int) -> Reach:
    return lambda launch, tensor: tensor.size + -tensor.size % elements


def _as_many_rows_on_every_core(launch: Launch, tensor: Tensor) -> int:
    return _in_tiles_of(launch.chip.cores)(launch, tensor)


def _one_row_ahead(launch: Launch, tensor: Tensor) -> int:
    return tensor.size + tensor.shape[-1]


def _half_a_row_ahead(launch: Launch, tensor: Tensor) -> int:
    """The partners are loaded as a whole row that begins in the middle."""
    return tensor.size + tensor.shape[-1] // 2


KINDS = {
    "reads past a buffer": (
        _fault("cos-load-padded-to-a-power-of-two", COS, _ODD_WIDTH, _row_padded_to_a_power_of_two),
        _fault("sin-load-padded-to-a-power-of-two-fp32", SIN, _ODD_WIDTH & FP32, _row_padded_to_a_power_of_two),
        _fault("first-loaded-in-tiles-of-8-rows", FIRST, always(), _in_tiles_of(8)),
        _fault("first-loaded-in-tiles-bf16-tnd", FIRST, BF16 & TND, _in_tiles_of(8)),
        _fault("second-loaded-in-tiles-interleave", SECOND, INTERLEAVE, _in_tiles_of(4)),
        _fault("cos-loaded-in-tiles-bnsd-fp16", COS, BNSD & FP16, _in_tiles_of(16)),
        _fault("last-core-loads-a-whole-share", FIRST, MANY_TOKENS, _as_many_rows_on_every_core),
        _fault("next-table-row-prefetched", SIN, above("tokens", 1000, B=1, S=1001, N=1), _one_row_ahead),
        _fault("partners-loaded-as-a-row-for-one-token", FIRST, ONE_TOKEN & FP32, _half_a_row_ahead),
        _fault("positions-loaded-in-blocks-of-64", INDEX, always(), _in_blocks_of(64)),
        _fault("matrix-loaded-in-tiles-of-128", MATRIX, always(MATRIX={}, D=96), _in_tiles_of(128)),
    )
}
