"""Faults in what a rotation computes."""

from __future__ import annotations

import numpy as np

from ropecheck.tools.audit import mistakes
from ropecheck.tools.audit.beliefs import (
    believing,
    changed_input,
    earlier_input,
    misread_input,
    without,
)
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BF16,
    BNSD,
    FP16,
    FP32,
    HALF,
    INTERLEAVE,
    ONE_TOKEN,
    QUARTER,
    SBND,
    TND,
    above,
    always,
    changed,
    offset,
    only,
    strided,
    tensors,
    when,
)
from ropecheck.tools.audit.kernels import Kernel
from ropecheck.tools.audit.operands import COS, FIRST, MATRIX, SECOND
from ropecheck.tools.audit.terms import (
    in_steps,
    multiplying,
)
from ropecheck.tools.audit.work import last_row, wrong
from ropegen.model.dtype import BFLOAT16, FLOAT16, Array
from ropegen.numerics.floats import widen

_WITH_MATRIX = tensors(lambda matrix: True, MATRIX) & always(MATRIX={})
_MIXED_DTYPES = tensors(lambda first, cos: first.dtype is not cos.dtype, FIRST, COS) & always(
    COS={"dtype": "float32"}, SIN={"dtype": "float32"}
)
_ONLY_INTERLEAVE_HALF = when("mode", lambda mode: mode == "interleave-half", mode="interleave-half")


def _first_half_twice(table: Array) -> Array:
    return np.tile(table[:, : table.shape[-1] // 2], 2)


def _halves_interleaved(rows: Array) -> Array:
    return np.stack(np.split(rows, 2, axis=-1), axis=-1).reshape(rows.shape)


def _largest_entries_only(matrix: Array) -> Array:
    """As a kernel that takes every matrix for a signed permutation."""
    sizes = abs(widen(matrix, np.float32))
    return np.where(sizes == sizes.max(axis=0), matrix, np.zeros_like(matrix))


def _without_rows_from(first: int) -> Kernel:
    return multiplying(lambda rows, matrix: rows[:, :first] @ matrix[:first])


def _whole_tiles_only(rows: Array, matrix: Array) -> Array:
    kept = len(matrix) // 16 * 16
    return rows[:, :kept] @ matrix[:kept]


def _tiles_of_128_rows_only(rows: Array, matrix: Array) -> Array:
    partners: Array = rows @ matrix
    partners[len(rows) // 128 * 128 :] = 0
    return partners


_PRECISION = (
    Fault("bf16-truncated", BF16, wrong(mistakes.truncated)),
    Fault("fp16-truncated", FP16, wrong(mistakes.truncated)),
    Fault("bf16-truncated-key-tnd", BF16 & TND, wrong(mistakes.truncated, output=SECOND)),
    Fault("bf16-products-rounded", BF16, wrong(mistakes.products_in(BFLOAT16))),
    Fault("fp16-products-rounded", FP16, wrong(mistakes.products_in(FLOAT16))),
    Fault(
        "bf16-products-rounded-interleave-half",
        BF16 & only(mode="interleave-half"),
        wrong(mistakes.products_in(BFLOAT16)),
    ),
    Fault("fp32-products-in-fp16", FP32, wrong(mistakes.products_in(FLOAT16))),
    Fault("fp32-tables-of-19-bits", FP32, wrong(mistakes.tables(mistakes.keeping_bits(19)))),
    Fault(
        "bf16-tables-through-fp16", BF16 & always(data="wide"), wrong(mistakes.tables(lambda table: table.astype("f2")))
    ),
    Fault(
        "last-element-4-ulp-off",
        always(data="constant"),
        wrong(mistakes.in_columns(mistakes.off_by(4), lambda at, width: at == width - 1), last_row),
    ),
    Fault("small-normals-flushed", FP32 & always(data="subnormal"), wrong(mistakes.flushed_early)),
    Fault("overflow-clamped", always(data="overflow"), wrong(mistakes.clamped)),
    Fault(
        "values-clamped-to-fp16", FP32 & always(data="wide"), wrong(mistakes.values(lambda x: x.clip(-65504, 65504)))
    ),
    Fault("tables-clamped-to-1", always(data="normal"), wrong(mistakes.tables(lambda table: table.clip(-1, 1)))),
    Fault("nan-becomes-zero", always(data="nonfinite"), wrong(mistakes.results(lambda y: np.where(np.isnan(y), 0, y)))),
    Fault(
        "nan-spreads-along-the-row",
        always(data="nonfinite"),
        wrong(mistakes.results(lambda y: y + 0 * y.max(-1, keepdims=True))),
    ),
    Fault(
        "nan-spreads-to-a-neighbour-quarter",
        QUARTER & BF16 & always(data="nonfinite"),
        wrong(mistakes.results(lambda y: y + 0 * np.roll(y, 1, -1))),
    ),
    Fault("gap-masked-by-zero", strided(FIRST), wrong(mistakes.masks_by_zero, output=FIRST)),
    Fault("float32-tables-narrowed", _MIXED_DTYPES, wrong(mistakes.tables_in_the_values_dtype)),
    Fault("float32-tables-narrowed-bf16", _MIXED_DTYPES & BF16, wrong(mistakes.tables_in_the_values_dtype)),
)
_FORMULA = (
    Fault("always-half", when("mode", lambda mode: mode != "half", mode="interleave"), wrong(mistakes.in_mode("half"))),
    Fault("half-for-one-token", INTERLEAVE & ONE_TOKEN, wrong(mistakes.in_mode("half"))),
    Fault("half-for-quarter-fp32-sbnd", QUARTER & FP32 & SBND, wrong(mistakes.in_mode("half"))),
    Fault("half-on-the-fast-path", INTERLEAVE & only(B=1, N=32, D=128), wrong(mistakes.in_mode("half"))),
    Fault("half-for-key", INTERLEAVE, wrong(mistakes.in_mode("half"), output=SECOND)),
    Fault("interleave-for-interleave-half", only(mode="interleave-half"), wrong(mistakes.in_mode("interleave"))),
    Fault("interleave-at-D-64-bf16", HALF & BF16 & only(D=64), wrong(mistakes.in_mode("interleave"))),
    Fault("sine-negated", always(), wrong(mistakes.negated_sine)),
    Fault("sine-negated-bf16-interleave-bnsd", BF16 & INTERLEAVE & BNSD, wrong(mistakes.negated_sine)),
    Fault("tables-swapped", always(), wrong(mistakes.swapped_tables)),
    Fault("tables-swapped-fp32-tnd", FP32 & TND, wrong(mistakes.swapped_tables)),
    Fault("nothing-written", always(), wrong(mistakes.unwritten)),
    Fault("key-scaled", always(), wrong(mistakes.results(lambda y: y * 1.0625), output=SECOND)),
    Fault("query-scaled-bf16", BF16, wrong(mistakes.results(lambda y: y * 0.125), output=FIRST)),
    Fault("halves-left-interleaved", _ONLY_INTERLEAVE_HALF, wrong(mistakes.results(_halves_interleaved))),
    Fault(
        "halves-left-interleaved-one-position-bf16",
        _ONLY_INTERLEAVE_HALF & only(S=1) & BF16,
        wrong(mistakes.results(_halves_interleaved)),
    ),
    Fault(
        "halves-wrong-from-512-positions",
        _ONLY_INTERLEAVE_HALF & above("S", 511),
        wrong(mistakes.negated_sine, last_row),
    ),
)
_HALVES = (
    Fault("first-half-of-tables-reused", HALF, wrong(mistakes.tables(_first_half_twice))),
    Fault("first-half-reused-bf16-sbnd", HALF & BF16 & SBND, wrong(mistakes.tables(_first_half_twice))),
    Fault("even-columns-reused", INTERLEAVE, wrong(mistakes.tables(lambda table: table[:, ::2].repeat(2, -1)))),
    Fault("first-quarters-reused", QUARTER, wrong(mistakes.tables(_first_half_twice))),
)
_MATRIX = (
    Fault("matrix-ignored", _WITH_MATRIX, believing(without(MATRIX))),
    Fault("matrix-ignored-bf16-interleave", _WITH_MATRIX & BF16 & INTERLEAVE, believing(without(MATRIX))),
    Fault("matrix-transposed", _WITH_MATRIX, believing(changed_input(MATRIX, np.transpose))),
    Fault("matrix-transposed-fp32-bnsd", _WITH_MATRIX & FP32 & BNSD, believing(changed_input(MATRIX, np.transpose))),
    Fault("matrix-taken-for-a-permutation", _WITH_MATRIX, believing(changed_input(MATRIX, _largest_entries_only))),
    Fault(
        "matrix-offset-ignored",
        _WITH_MATRIX & offset(MATRIX),
        believing(misread_input(MATRIX, lambda _: {"offset": 0})),
    ),
    Fault("matrix-of-the-call-before", _WITH_MATRIX & changed("data", draw=1), believing(earlier_input(MATRIX))),
    Fault("matrix-rows-past-128-dropped", _WITH_MATRIX & above("D", 128, D=130), _without_rows_from(128)),
    Fault(
        "matrix-remainder-dropped",
        _WITH_MATRIX & when("D", lambda d: d > 16 and d % 16, D=24),
        multiplying(_whole_tiles_only),
    ),
    Fault(
        "matrix-last-tile-of-rows-dropped",
        _WITH_MATRIX & when("rows", lambda rows: rows > 128 and rows % 128, S=22),
        multiplying(_tiles_of_128_rows_only),
    ),
    Fault(
        "matrix-product-held-in-fp16",
        _WITH_MATRIX & FP16,
        multiplying(lambda rows, matrix: mistakes.held_in(FLOAT16)(rows @ matrix)),
    ),
    Fault("matrix-accumulated-in-bf16", _WITH_MATRIX & BF16, multiplying(in_steps(16, mistakes.held_in(BFLOAT16)))),
    Fault(
        "matrix-product-in-hf32",
        _WITH_MATRIX & FP32,
        multiplying(lambda rows, matrix: mistakes.keeping_bits(12)(rows) @ matrix),
    ),
)

KINDS = {
    "precision": _PRECISION,
    "mode or formula": _FORMULA,
    "halves assumed equal": _HALVES,
    "rotation matrix": _MATRIX,
}
