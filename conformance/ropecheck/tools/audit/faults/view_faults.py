"""Faults in where a kernel reads and writes: views, tables, and heads that rotate only in part."""

from __future__ import annotations

import numpy as np

from ropecheck.tools.audit import mistakes
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BATCHED_TABLE,
    BF16,
    BNSD,
    FP16,
    FP32,
    HALF,
    INTERLEAVE,
    LONG,
    MANY_TOKENS,
    ONE_TOKEN,
    PARTIAL,
    QUARTER,
    SBND,
    SHARED_TABLE,
    TND,
    above,
    always,
    by_cores,
    offset,
    only,
    strided,
    tensors,
    when,
)
from ropecheck.tools.audit.operands import COS, FIRST, OUT, SECOND, SIN
from ropecheck.tools.audit.work import last_row, wrong

_STRIDES = (
    Fault("first-read-densely", strided(FIRST), wrong(mistakes.restrided(FIRST), output=FIRST)),
    Fault("key-read-densely", strided(SECOND), wrong(mistakes.restrided(SECOND), output=SECOND)),
    Fault("cos-read-densely", strided(COS), wrong(mistakes.restrided(COS))),
    Fault("sin-read-densely", strided(SIN), wrong(mistakes.restrided(SIN))),
    Fault("sin-read-densely-bf16-tnd", strided(SIN) & BF16 & TND, wrong(mistakes.restrided(SIN))),
    Fault("key-read-densely-fp32-quarter", strided(SECOND) & FP32 & QUARTER, wrong(mistakes.restrided(SECOND))),
    Fault("key-written-densely", strided(SECOND), wrong(mistakes.written_densely, output=SECOND)),
    Fault("out-written-densely", strided(OUT), wrong(mistakes.written_densely)),
    Fault(
        "last-stride-taken-for-1",
        strided(FIRST, "columns", lambda tensor: tensor.strides[-1] > 1),
        wrong(mistakes.restrided(FIRST, lambda tensor: (*tensor.strides[:-1], 1))),
    ),
    Fault(
        "cos-last-stride-taken-for-1",
        strided(COS, "columns", lambda tensor: tensor.strides[-1] > 1),
        wrong(mistakes.restrided(COS, lambda tensor: (*tensor.strides[:-1], 1))),
    ),
    Fault(
        "transposed-taken-for-dense",
        strided(FIRST, "transposed", lambda tensor: tensor.extent == tensor.size * tensor.dtype.itemsize),
        wrong(mistakes.restrided(FIRST)),
    ),
    Fault(
        "batch-stride-derived",
        strided(FIRST, "prefix") & only(layout="BSND"),
        wrong(mistakes.restrided(FIRST, lambda tensor: (tensor.shape[1] * tensor.strides[1], *tensor.strides[1:]))),
    ),
    Fault(
        "expanded-table-read-densely",
        strided(COS, "expanded", lambda tensor: 0 in tensor.strides),
        wrong(mistakes.restrided(COS)),
    ),
    Fault(
        "unaligned-stride-rounded",
        strided(FIRST, "ragged"),
        wrong(mistakes.restrided(FIRST, lambda tensor: tuple(s - s % 8 if s > 8 else s for s in tensor.strides))),
    ),
    Fault("first-offset-ignored", offset(FIRST), wrong(mistakes.misread(FIRST, lambda tensor: {"offset": 0}))),
    Fault("key-offset-ignored", offset(SECOND), wrong(mistakes.misread(SECOND, lambda tensor: {"offset": 0}))),
    Fault("sin-offset-ignored-fp32", offset(SIN) & FP32, wrong(mistakes.misread(SIN, lambda tensor: {"offset": 0}))),
)
_PARTIAL = (
    Fault("pairs-half-of-D-apart", PARTIAL & HALF, wrong(mistakes.split_at(lambda work: work.grid.width))),
    Fault("pairs-quarter-of-D-apart", PARTIAL & QUARTER, wrong(mistakes.split_at(lambda work: work.grid.width))),
    Fault("rotates-the-end", PARTIAL, wrong(mistakes.rotates_the_end)),
    Fault("rotates-the-end-interleave", PARTIAL & INTERLEAVE & BF16, wrong(mistakes.rotates_the_end)),
    Fault("tail-zeroed-one-key-head", PARTIAL & only(Nk=1), wrong(mistakes.tail(np.zeros_like), output=SECOND)),
    Fault("tail-loses-negative-zero", PARTIAL & always(data="zeros"), wrong(mistakes.tail(lambda rest: rest + 0))),
    Fault(
        "tail-through-float16",
        PARTIAL & BF16 & always(data="wide"),
        wrong(mistakes.tail(lambda rest: rest.astype("f2"))),
    ),
    Fault("table-rows-a-head-apart", PARTIAL, wrong(mistakes.table_rows_a_head_apart)),
    Fault(
        "table-rows-a-head-apart-bf16-many-tokens",
        PARTIAL & BF16 & MANY_TOKENS,
        wrong(mistakes.table_rows_a_head_apart),
    ),
)
_BATCH_0 = mistakes.table_row("B", np.zeros_like)
_AXES = (
    Fault("table-batch-0", BATCHED_TABLE, wrong(_BATCH_0)),
    Fault("table-batch-0-sbnd-bf16", BATCHED_TABLE & SBND & BF16, wrong(_BATCH_0)),
    Fault("table-batch-0-one-position", BATCHED_TABLE & only(S=1), wrong(_BATCH_0)),
    Fault(
        "table-head-0",
        when("table", lambda table: "N" in table, table="BSN"),
        wrong(mistakes.table_row("N", lambda at: at * 0)),
    ),
    Fault(
        "table-head-0-without-positions",
        when("table S", lambda table, s: table == "BN" and s > 1, table="BN"),
        wrong(mistakes.table_row("N", lambda at: at * 0)),
    ),
    Fault(
        "shared-table-steps-by-batch",
        SHARED_TABLE & BNSD,
        wrong(mistakes.table_row("S", lambda at: at + 1), lambda grid: grid.batch > 0),
    ),
    Fault(
        "layout-guessed-when-S-equals-N",
        when("S N", lambda s, n: s == n > 1, S=3),
        wrong(mistakes.table_row("S", lambda at: at[::-1])),
    ),
    Fault(
        "all-axes-equal",
        when("B S N", lambda b, s, n: b == s == n > 1, B=3, S=3) & FP32,
        wrong(mistakes.table_row("S", lambda at: at * 0)),
    ),
    Fault(
        "more-key-heads-than-query-heads",
        when("N Nk", lambda n, nk: nk > n, Nk=5),
        wrong(mistakes.unwritten, lambda grid: grid.head == grid.heads - 1, SECOND),
    ),
    Fault(
        "batches-split-evenly",
        BNSD & by_cores("B", lambda b, cores: b % cores == 0, B="cores"),
        wrong(mistakes.unwritten, last_row),
    ),
    Fault(
        "positions-split-evenly-fp16",
        BNSD & FP16 & by_cores("S", lambda s, cores: s % cores == 0, S="cores"),
        wrong(mistakes.unwritten, last_row),
    ),
)
_TWO_FEATURES = (
    Fault("partial-and-strided", PARTIAL & strided(FIRST), wrong(mistakes.restrided(FIRST))),
    Fault("partial-and-strided-sin", PARTIAL & strided(SIN) & FP32, wrong(mistakes.restrided(SIN))),
    Fault("partial-and-one-token", PARTIAL & ONE_TOKEN, wrong(mistakes.rotates_the_end)),
    Fault(
        "partial-and-many-tokens", PARTIAL & MANY_TOKENS & HALF, wrong(mistakes.split_at(lambda work: work.grid.width))
    ),
    Fault("partial-and-shared-table", PARTIAL & SHARED_TABLE, wrong(mistakes.unwritten, lambda grid: grid.batch > 0)),
    Fault("strided-and-one-token", strided(FIRST) & ONE_TOKEN, wrong(mistakes.restrided(FIRST))),
    Fault("strided-and-many-tokens", strided(COS) & MANY_TOKENS, wrong(mistakes.restrided(COS))),
    Fault(
        "strided-and-thousands-of-tokens",
        strided(FIRST) & above("tokens", 1024, **LONG, S=1025) & BF16,
        wrong(mistakes.restrided(FIRST)),
    ),
    Fault("strided-and-batched-table", strided(SIN) & BATCHED_TABLE & BNSD, wrong(mistakes.restrided(SIN))),
    Fault(
        "fused-and-many-tokens",
        tensors(lambda first, second: first.buffer == second.buffer, FIRST, SECOND)
        & MANY_TOKENS
        & always(view="fused", N=1, D=64),
        wrong(mistakes.misread(SECOND, lambda tensor: {"offset": 0})),
    ),
    Fault(
        "unaligned-and-strided", strided(FIRST) & when("D", lambda d: d % 16, D=24), wrong(mistakes.restrided(FIRST))
    ),
)

KINDS = {
    "strides ignored": _STRIDES,
    "partial rotary": _PARTIAL,
    "axis mix-up": _AXES,
    "two features at once": _TWO_FEATURES,
}
