"""Faults of the backward pass, and of the sums in it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from ropecheck.tools.audit import answers, mistakes
from ropecheck.tools.audit.beliefs import (
    believing,
    earlier_input,
    misread_input,
    other_mode,
)
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BATCHED_TABLE,
    BF16,
    BNSD,
    FP16,
    FP32,
    INTERLEAVE,
    MANY_TOKENS,
    MUST_ACCEPT,
    ODD_REPEAT,
    QUARTER,
    SBND,
    SHARED_TABLE,
    TND,
    Trigger,
    above,
    always,
    changed,
    offset,
    only,
    strided,
    when,
)
from ropecheck.tools.audit.kernels import Kernel, Launch, right
from ropecheck.tools.audit.operands import FIRST, SECOND, SECOND_OUT
from ropecheck.tools.audit.terms import (
    Terms,
    accumulated_in,
    doubling,
    in_order,
    in_pairs,
    in_parts,
    keeping_index_0_of,
    losing,
    losing_the_last_of,
    over_neighbouring_rows,
    right_sums,
    summing,
)
from ropecheck.tools.audit.work import last_row, wrong
from ropegen.data.memory import views
from ropegen.model.dtype import BFLOAT16, FLOAT16, Array
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.numerics.expected import expected_outputs
from ropegen.numerics.floats import widen
from ropegen.numerics.sums import SumOfProducts

_SUMS = Trigger(lambda launch: launch.sum_length is not None)
_BACKWARD = when("with_x", lambda given: True)
_WITHOUT_X = when("with_x", lambda given: given == "no")
_LAST_TERM_LOST = summing(losing(lambda terms: terms.number == terms.count - 1))
_EXACT = always(data="exact-sum")


def _terms(test: Callable[[int], object], **example: object) -> Trigger:
    """A test of the length of the sums."""
    return Trigger(lambda launch: launch.sum_length is not None and test(launch.sum_length), example)


def _longer_than(count: int) -> Trigger:
    return _terms(lambda length: length > count, B=1, S=count + 1, N=1, D=16, table="none") & _EXACT


def _table(pattern: str) -> Trigger:
    return _SUMS & only(table=pattern)


def _parts_held_in_the_dtype(terms: Terms) -> Array:
    """Each core's part goes through a workspace of the output's dtype."""
    return in_order(mistakes.held_in(terms.expected.dtype)(in_parts(terms.products, terms.cores)))


def _last_part_lost(terms: Terms) -> Array:
    return in_order(in_parts(terms.products, terms.cores)[:-1])


def _products_rounded(terms: Terms) -> Array:
    return in_order(mistakes.held_in(terms.expected.dtype)(terms.products))


def _truncated(terms: Terms) -> Array:
    return mistakes.keeping_bits(terms.expected.dtype.precision)(right_sums(terms))


def _onto_the_old_contents(terms: Terms) -> Array:
    return right_sums(terms) + widen(terms.earlier, np.float32).ravel()


def _unwritten(terms: Terms) -> Array:
    return terms.earlier.copy()


def _sums_swapped(launch: Launch, arena: Array) -> int:
    status = right(launch, arena)
    outputs = views(launch.call, launch.placement.buffers(arena))
    sums = [outputs[each.name] for each in expected_outputs(launch.call) if isinstance(each, SumOfProducts)]
    for output, values in zip(sums, [each.copy() for each in reversed(sums)], strict=True):
        if output.shape == values.shape:
            output[...] = values
    return status


def _sums_misread(placeholder: str, changes: Callable[[Tensor], dict[str, Any]]) -> Kernel:
    return believing(misread_input(placeholder, changes), SumOfProducts)


def _dense(tensor: Tensor) -> dict[str, Any]:
    return {"strides": dense_strides(tensor.shape)}


_LOST = (
    Fault("last-term-lost", _terms(lambda length: length > 1), _LAST_TERM_LOST),
    Fault("last-term-lost-bf16-interleave", _terms(lambda length: length > 1) & BF16 & INTERLEAVE, _LAST_TERM_LOST),
    Fault("last-term-lost-fp32-tnd", _terms(lambda length: length > 1) & FP32 & TND, _LAST_TERM_LOST),
    Fault(
        "first-term-lost-in-the-second-sum",
        _terms(lambda length: length > 1),
        summing(losing(lambda terms: terms.number == 0), output=1),
    ),
    Fault("odd-term-lost", _terms(lambda length: length > 1 and length % 2, B=1), _LAST_TERM_LOST),
    Fault(
        "one-term-of-hundreds-lost-bf16", _longer_than(256) & BF16, summing(losing(lambda terms: terms.number == 256))
    ),
    Fault(
        "one-term-of-thousands-lost-fp16",
        _longer_than(4096) & FP16,
        summing(losing(lambda terms: terms.number == 4096)),
    ),
    Fault("one-term-of-thousands-lost-fp32", _longer_than(8192) & FP32, _LAST_TERM_LOST),
    Fault("terms-past-65535-lost", _longer_than(65535), summing(losing(lambda terms: terms.number >= 65535))),
    Fault(
        "terms-past-the-last-block-lost",
        _terms(lambda length: length > 16 and length % 16, N=17),
        summing(losing(lambda terms: terms.number >= terms.count // 16 * 16)),
    ),
    Fault("last-cores-terms-lost", _longer_than(128), summing(_last_part_lost)),
    Fault("last-head-of-each-batch-lost", _SUMS & above("N", 1) & SHARED_TABLE, summing(losing_the_last_of("N"))),
    Fault("last-batch-lost-with-many-tokens", _SUMS & SHARED_TABLE & above("S", 64), summing(losing_the_last_of("B"))),
    Fault(
        "last-term-lost-with-padded-D",
        _terms(lambda length: length > 1) & when("D", lambda d: d % 16, D=24),
        _LAST_TERM_LOST,
    ),
    Fault("second-tensor-left-out-of-the-sums", _SUMS, summing(losing(lambda terms: terms.expected.term_groups > 0))),
    Fault(
        "extra-key-heads-left-out-of-the-sums",
        _SUMS & when("N Nk", lambda n, nk: nk > n, Nk=5),
        summing(losing(lambda terms: terms.index_on("N") >= int(terms.launch.traits["N"]))),
    ),
    Fault(
        "first-term-added-twice", _terms(lambda length: length > 1), summing(doubling(lambda terms: terms.number == 0))
    ),
    Fault("tiles-of-terms-overlap", _longer_than(64) & FP16, summing(doubling(lambda terms: terms.number == 64))),
)
_ACCUMULATORS = (
    Fault("bf16-accumulator", _terms(lambda length: length > 2) & BF16, summing(accumulated_in(BFLOAT16))),
    Fault("fp16-accumulator", _terms(lambda length: length > 2) & FP16, summing(accumulated_in(FLOAT16))),
    Fault("fp16-accumulator-for-fp32", _SUMS & FP32, summing(accumulated_in(FLOAT16))),
    Fault("bf16-accumulator-in-long-sums", _longer_than(1000) & BF16, summing(accumulated_in(BFLOAT16))),
    Fault("fp16-accumulator-in-long-sums", _longer_than(10000) & FP16, summing(accumulated_in(FLOAT16))),
    Fault("bf16-tree-in-long-sums", _longer_than(1000) & BF16, summing(accumulated_in(BFLOAT16, in_pairs))),
    Fault("fp16-tree-in-long-sums", _longer_than(10000) & FP16, summing(accumulated_in(FLOAT16, in_pairs))),
    Fault(
        "bf16-accumulator-interleave-sbnd",
        _terms(lambda length: length > 2) & BF16 & INTERLEAVE & SBND,
        summing(accumulated_in(BFLOAT16)),
    ),
    Fault(
        "partial-sums-held-in-bf16",
        _longer_than(128) & BF16 & always(data="uniform"),
        summing(_parts_held_in_the_dtype),
    ),
    Fault("terms-rounded-to-fp16", _terms(lambda length: length > 1) & FP16, summing(_products_rounded)),
    Fault("sum-truncated-bf16", _SUMS & BF16, summing(_truncated)),
)
_AXES = (
    Fault("batches-not-summed", _SUMS & SHARED_TABLE, summing(keeping_index_0_of("B"))),
    Fault("batches-not-summed-sbnd-fp32", _SUMS & SHARED_TABLE & SBND & FP32, summing(keeping_index_0_of("B"))),
    Fault("heads-not-summed", _SUMS & above("N", 1), summing(keeping_index_0_of("N"))),
    Fault("heads-not-summed-batched-table", _SUMS & BATCHED_TABLE & BF16, summing(keeping_index_0_of("N"))),
    Fault("positions-not-summed", _table("none"), summing(keeping_index_0_of("S"))),
    Fault("positions-not-summed-table-of-heads", _table("N"), summing(keeping_index_0_of("S"))),
    Fault("bnsd-summed-as-bsnd", _SUMS & BNSD, summing(over_neighbouring_rows)),
    Fault("bsnd-summed-as-sbnd", _SUMS & SHARED_TABLE & only(layout="BSND"), summing(over_neighbouring_rows)),
    Fault(
        "mean-instead-of-sum", _terms(lambda length: length > 1), summing(lambda terms: right_sums(terms) / terms.count)
    ),
    Fault("nothing-to-sum-so-unwritten", _terms(lambda length: length == 1, table="BSN"), summing(_unwritten)),
    Fault("empty-sum-unwritten", _terms(lambda length: length == 0, N=0), summing(_unwritten)),
)
_BACKWARD_PASS = (
    Fault("own-sine-in-the-gradient", always(), wrong(mistakes.own_sine)),
    Fault("own-sine-in-the-gradient-bf16-interleave", BF16 & INTERLEAVE, wrong(mistakes.own_sine)),
    Fault("own-sine-without-x", _WITHOUT_X & FP32, wrong(mistakes.own_sine)),
    Fault("forward-sign-without-x", _WITHOUT_X & BF16, wrong(mistakes.negated_sine)),
    Fault("last-row-dropped-without-x", _WITHOUT_X & MANY_TOKENS, wrong(mistakes.unwritten, last_row)),
    Fault("refused-without-x", _WITHOUT_X & MUST_ACCEPT & FP16, answers.refuses),
    Fault("second-sum-negated", _SUMS, summing(lambda terms: -right_sums(terms), output=1)),
    Fault("second-sum-negated-quarter", _SUMS & QUARTER & FP16, summing(lambda terms: -right_sums(terms), output=1)),
    Fault("second-sum-unwritten", _SUMS & FP32, summing(_unwritten, output=1)),
    Fault("sums-swapped", _SUMS, _sums_swapped),
    Fault("sums-not-cleared-first", _SUMS, summing(_onto_the_old_contents)),
    Fault("sums-always-half", _SUMS & INTERLEAVE, believing(other_mode("half"), SumOfProducts)),
    Fault(
        "sums-interleave-for-interleave-half",
        _SUMS & only(mode="interleave-half"),
        believing(other_mode("interleave"), SumOfProducts),
    ),
    Fault(
        "gradient-of-stride-0-read-densely",
        _BACKWARD & strided(FIRST, "expanded", lambda tensor: 0 in tensor.strides),
        believing(misread_input(FIRST, _dense)),
    ),
    Fault("sums-read-the-first-densely", _SUMS & strided(FIRST), _sums_misread(FIRST, _dense)),
    Fault("sums-read-the-second-densely", _SUMS & strided(SECOND), _sums_misread(SECOND, _dense)),
    Fault("sums-ignore-the-seconds-offset", _SUMS & offset(SECOND), _sums_misread(SECOND, lambda _: {"offset": 0})),
    Fault("sums-of-the-call-before", _SUMS & changed("data", draw=1), believing(earlier_input(SECOND), SumOfProducts)),
    Fault("byte-past-the-first-sum", _SUMS & FP16, answers.scribbles(SECOND_OUT, answers.past_the_end)),
    Fault("forward-input-changed", _SUMS & BF16, answers.scribbles(SECOND, answers.first_byte)),
    Fault(
        "order-of-summation-varies",
        _terms(lambda length: length > 2) & ODD_REPEAT & FP32,
        summing(lambda terms: in_order(terms.products[::-1])),
    ),
)

KINDS = {
    "lost terms": _LOST,
    "narrow accumulator": _ACCUMULATORS,
    "wrong axis summed": _AXES,
    "backward": _BACKWARD_PASS,
}
