"""The faulty kernels, by the kinds of bug that real RoPE kernels have had. Most sit on one path only."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ropecheck.tools.audit import mistakes as m
from ropecheck.tools.audit.fault import Fault as F
from ropecheck.tools.audit.interface_faults import KINDS as INTERFACE_KINDS
from ropecheck.tools.audit.triggers import (
    BF16,
    FIRST,
    FP16,
    FP32,
    HALF,
    INTERLEAVE,
    MANY_TOKENS,
    ONE_TOKEN,
    PARTIAL,
    QUARTER,
    above,
    always,
    by_cores,
    offset,
    only,
    strided,
    tensors,
    tokens,
    when,
)
from ropecheck.tools.audit.work import Grid, wrong
from ropegen.model.dtype import BFLOAT16, FLOAT16, Array

_TND, _BNSD, _SBND = only(layout="TND"), only(layout="BNSD"), only(layout="SBND")
_BATCHED_TABLE = when("table", lambda table: "B" in table, table="BS")
_SHARED_TABLE = when("B table", lambda batches, table: batches > 1 and table == "S", table="S")
_SEVERAL_TILES = tokens(lambda count, cores: count > cores, "8 * cores") & always(N=32)
_LONG = {"B": 1, "N": 1, "D": 64}
_FIRST_ROW = m.table_row("B", lambda at: at * 0)


def _last_row(grid: Grid) -> Array:
    return grid.row == grid.rows - 1


def _later_tiles(grid: Grid) -> Array:
    return grid.token % grid.share >= grid.tile


def _first_half_twice(table: Array) -> Array:
    return np.tile(table[:, : table.shape[-1] // 2], 2)


# fmt: off
_STRIDES = (
    F("first-read-densely", strided(FIRST), wrong(m.restrided(FIRST), output=FIRST), "strides"),
    F("key-read-densely", strided("key"), wrong(m.restrided("key"), output="key"), "strides"),
    F("cos-read-densely", strided("cos"), wrong(m.restrided("cos")), "strides"),
    F("sin-read-densely", strided("sin"), wrong(m.restrided("sin")), "strides"),
    F("sin-read-densely-bf16-tnd", strided("sin") & BF16 & _TND, wrong(m.restrided("sin")), "strides"),
    F("key-read-densely-fp32-quarter", strided("key") & FP32 & QUARTER, wrong(m.restrided("key")), "strides"),
    F("key-written-densely", strided("key"), wrong(m.written_densely, output="key"), "strides"),
    F("out-written-densely", strided("out"), wrong(m.written_densely), "strides"),
    F("last-stride-taken-for-1", strided(FIRST, "columns", lambda t: t.strides[-1] > 1),
      wrong(m.restrided(FIRST, lambda t: (*t.strides[:-1], 1))), "strides"),
    F("cos-last-stride-taken-for-1", strided("cos", "columns", lambda t: t.strides[-1] > 1),
      wrong(m.restrided("cos", lambda t: (*t.strides[:-1], 1))), "strides"),
    F("transposed-taken-for-dense", strided(FIRST, "transposed", lambda t: t.extent == t.size * t.dtype.itemsize),
      wrong(m.restrided(FIRST)), "strides"),
    F("batch-stride-derived", strided(FIRST, "prefix") & only(layout="BSND"),
      wrong(m.restrided(FIRST, lambda t: (t.shape[1] * t.strides[1], *t.strides[1:]))), "strides"),
    F("expanded-table-read-densely", strided("cos", "expanded", lambda t: 0 in t.strides),
      wrong(m.restrided("cos")), "strides"),
    F("unaligned-stride-rounded", strided(FIRST, "ragged"),
      wrong(m.restrided(FIRST, lambda t: tuple(s - s % 8 if s > 8 else s for s in t.strides))), "strides"),
    F("first-offset-ignored", offset(FIRST), wrong(m.misread(FIRST, lambda t: {"offset": 0})), "offset"),
    F("key-offset-ignored", offset("key"), wrong(m.misread("key", lambda t: {"offset": 0})), "offset"),
    F("sin-offset-ignored-fp32", offset("sin") & FP32, wrong(m.misread("sin", lambda t: {"offset": 0})), "offset"),
)
_HEAD_DIM = (
    F("split-at-a-power-of-two", HALF & when("D", lambda d: d & d - 1, D=96),
      wrong(m.split_at(lambda work: 1 << (work.expected.width - 1).bit_length())), "rotated-part"),
    F("split-at-a-block-bf16", HALF & BF16 & when("D", lambda d: d % 32, D=48),
      wrong(m.split_at(lambda work: -(-work.expected.width // 32) * 32)), "rotated-part"),
    F("padded-store", when("D", lambda d: d % 8, D=6), wrong(m.padded_store)),
    F("padded-store-fp32-interleave", FP32 & INTERLEAVE & when("D", lambda d: d % 8, D=6), wrong(m.padded_store)),
    F("register-remainder-dropped", when("D", lambda d: d > 128 and d % 128 == 2, D=130),
      wrong(m.in_columns(m.unwritten, lambda at, width: at == width - 1)), "unwritten"),
    F("quarter-segment-of-65", QUARTER & only(D=260), wrong(m.negated_sine), "sign"),
    F("columns-past-512-dropped", above("D", 512, D=640), wrong(m.in_columns(m.unwritten, lambda at, _: at >= 512)),
      "unwritten"),
    F("one-pair-swapped-fp16", FP16 & only(D=2), wrong(m.swapped_tables), "swapped"),
)
_INDEX_WIDTH = (
    F("rows-past-65535", above("rows", 65535, **_LONG, S=65537), wrong(m.unwritten, lambda g: g.row > 65535),
      "unwritten"),
    F("position-in-8-bits", above("S", 256), wrong(m.table_row("S", lambda at: at % 256)), "table-row"),
    F("position-in-16-bits", above("S", 65536, **_LONG, S=65537), wrong(m.table_row("S", lambda at: at % 65536)),
      "table-row"),
    F("tnd-position-in-16-bits", _TND & above("T", 65536, **_LONG, S=65537),
      wrong(m.table_row("S", lambda at: at % 65536)), "table-row"),
    F("batch-in-8-bits-bf16", BF16 & above("B", 255), wrong(m.unwritten, lambda g: g.batch >= 255), "unwritten"),
    F("batch-in-16-bits", above("B", 65535, B=65536, S=1, N=1, D=64), wrong(m.unwritten, lambda g: g.batch >= 65535),
      "unwritten"),
    F("heads-in-8-bits", above("N", 255, N=256, D=64), wrong(m.unwritten, lambda g: g.head >= 255), "unwritten"),
    F("copy-of-4096-blocks", above("tokens", 4095, **_LONG, S=4097) & FP32 & INTERLEAVE,
      wrong(m.unwritten, lambda g: g.token % 4096 == 4095), "unwritten"),
    F("stride-in-16-bits", strided(FIRST, "far", lambda t: max(t.strides) > 65535),
      wrong(m.restrided(FIRST, lambda t: tuple(s % 65536 for s in t.strides))), "strides"),
    F("index-in-float32", when("rows D", lambda rows, d: rows * d > 1 << 24, B=1, S=4097, N=32),
      wrong(m.unwritten, _last_row), "unwritten"),
    F("stride-in-31-bits", strided(FIRST, "distant", lambda t: max(t.strides) >= 1 << 31),
      wrong(m.restrided(FIRST, lambda t: tuple(s % (1 << 31) for s in t.strides))), "strides"),
    F("index-in-31-bits", when("rows D", lambda rows, d: rows * d > 1 << 31, B=1, S=524289, N=32),
      wrong(m.unwritten, lambda g: g.row * g.width >= 1 << 31), "unwritten"),
)
_PARTIAL = (
    F("pairs-half-of-D-apart", PARTIAL & HALF, wrong(m.split_at(lambda work: work.grid.width)), "rotated-part"),
    F("pairs-quarter-of-D-apart", PARTIAL & QUARTER, wrong(m.split_at(lambda work: work.grid.width)), "rotated-part"),
    F("rotates-the-end", PARTIAL, wrong(m.rotates_the_end), "rotated-part"),
    F("rotates-the-end-interleave", PARTIAL & INTERLEAVE & BF16, wrong(m.rotates_the_end), "rotated-part"),
    F("tail-zeroed-one-key-head", PARTIAL & only(Nk=1), wrong(m.tail(np.zeros_like), output="key")),
    F("tail-loses-negative-zero", PARTIAL & always(data="zeros"), wrong(m.tail(lambda rest: rest + 0))),
    F("tail-through-float16", PARTIAL & BF16 & always(data="wide"), wrong(m.tail(lambda rest: rest.astype("f2")))),
)
_RACES = (
    F("second-tile-has-old-angles", _SEVERAL_TILES, wrong(m.previous_tile, _later_tiles), "table-row"),
    F("second-tile-has-old-angles-bf16-tnd", _SEVERAL_TILES & BF16 & _TND, wrong(m.previous_tile, _later_tiles),
      "table-row"),
    F("third-tile-unwritten-interleave", _SEVERAL_TILES & INTERLEAVE & always(S="16 * cores"),
      wrong(m.unwritten, lambda g: g.token % g.share == 2 * g.tile), "unwritten"),
    F("cores-overlap-by-a-token", MANY_TOKENS, wrong(m.rotated_twice, lambda g: g.token == g.share)),
    F("reads-its-own-result", HALF & FP32, wrong(m.reads_own_result)),
    F("one-element-in-thousands-of-tokens", above("tokens", 2000, **_LONG, S=2001),
      wrong(m.in_columns(m.unwritten, lambda at, _: at == 1), lambda g: g.row == 1999), "unwritten"),
)
_AXES = (
    F("table-batch-0", _BATCHED_TABLE, wrong(_FIRST_ROW), "table-row"),
    F("table-batch-0-sbnd-bf16", _BATCHED_TABLE & _SBND & BF16, wrong(_FIRST_ROW), "table-row"),
    F("table-batch-0-one-position", _BATCHED_TABLE & only(S=1), wrong(_FIRST_ROW), "table-row"),
    F("table-head-0", when("table", lambda table: "N" in table, table="BSN"),
      wrong(m.table_row("N", lambda at: at * 0)), "table-row"),
    F("table-head-0-without-positions", when("table S", lambda table, s: table == "BN" and s > 1, table="BN"),
      wrong(m.table_row("N", lambda at: at * 0)), "table-row"),
    F("shared-table-steps-by-batch", _SHARED_TABLE & _BNSD, wrong(m.table_row("S", lambda at: at + 1),
      lambda g: g.batch > 0), "table-row"),
    F("layout-guessed-when-S-equals-N", when("S N", lambda s, n: s == n > 1, S=3),
      wrong(m.table_row("S", lambda at: at[::-1])), "table-row"),
    F("all-axes-equal", when("B S N", lambda b, s, n: b == s == n > 1, B=3, S=3) & FP32,
      wrong(m.table_row("S", lambda at: at * 0)), "table-row"),
    F("more-key-heads-than-query-heads", when("N Nk", lambda n, nk: nk > n, Nk=5),
      wrong(m.unwritten, lambda g: g.head == g.heads - 1, "key"), "unwritten"),
    F("batches-split-evenly", _BNSD & by_cores("B", lambda b, cores: b % cores == 0, B="cores"),
      wrong(m.unwritten, _last_row), "unwritten"),
    F("positions-split-evenly-fp16", _BNSD & FP16 & by_cores("S", lambda s, cores: s % cores == 0, S="cores"),
      wrong(m.unwritten, _last_row), "unwritten"),
)
_PRECISION = (
    F("bf16-truncated", BF16, wrong(m.truncated), "truncation"),
    F("fp16-truncated", FP16, wrong(m.truncated), "truncation"),
    F("bf16-truncated-key-tnd", BF16 & _TND, wrong(m.truncated, output="key"), "truncation"),
    F("bf16-products-rounded", BF16, wrong(m.products_in(BFLOAT16)), "narrow"),
    F("fp16-products-rounded", FP16, wrong(m.products_in(FLOAT16)), "narrow"),
    F("bf16-products-rounded-interleave-half", BF16 & only(mode="interleave-half"), wrong(m.products_in(BFLOAT16)),
      "narrow"),
    F("fp32-products-in-fp16", FP32, wrong(m.products_in(FLOAT16)), "narrow"),
    F("fp32-tables-of-19-bits", FP32, wrong(m.tables(m.keeping_bits(19))), "narrow"),
    F("bf16-tables-through-fp16", BF16 & always(data="wide"), wrong(m.tables(lambda table: table.astype("f2"))),
      "narrow"),
    F("last-element-4-ulp-off", always(data="constant"),
      wrong(m.in_columns(m.off_by(4), lambda at, width: at == width - 1), _last_row)),
    F("small-normals-flushed", FP32 & always(data="subnormal"), wrong(m.flushed_early)),
    F("overflow-clamped", always(data="overflow"), wrong(m.clamped)),
    F("values-clamped-to-fp16", FP32 & always(data="wide"), wrong(m.values(lambda x: x.clip(-65504, 65504)))),
    F("tables-clamped-to-1", always(data="normal"), wrong(m.tables(lambda table: table.clip(-1, 1)))),
    F("nan-becomes-zero", always(data="nonfinite"), wrong(m.results(lambda y: np.where(np.isnan(y), 0, y)))),
    F("nan-spreads-along-the-row", always(data="nonfinite"),
      wrong(m.results(lambda y: y + 0 * y.max(-1, keepdims=True))), "nan-spread"),
    F("nan-spreads-to-a-neighbour-quarter", QUARTER & BF16 & always(data="nonfinite"),
      wrong(m.results(lambda y: y + 0 * np.roll(y, 1, -1))), "nan-spread"),
    F("gap-masked-by-zero", strided(FIRST), wrong(m.masks_by_zero, output=FIRST), "nan-leak"),
)
_FORMULA = (
    F("always-half", when("mode", lambda mode: mode != "half", mode="interleave"), wrong(m.in_mode("half")), "mode"),
    F("half-for-one-token", INTERLEAVE & ONE_TOKEN, wrong(m.in_mode("half")), "mode"),
    F("half-for-quarter-fp32-sbnd", QUARTER & FP32 & _SBND, wrong(m.in_mode("half")), "mode"),
    F("half-on-the-fast-path", INTERLEAVE & only(B=1, N=32, D=128), wrong(m.in_mode("half")), "mode"),
    F("half-for-key", INTERLEAVE, wrong(m.in_mode("half"), output="key"), "mode"),
    F("interleave-for-interleave-half", only(mode="interleave-half"), wrong(m.in_mode("interleave")), "mode"),
    F("interleave-at-D-64-bf16", HALF & BF16 & only(D=64), wrong(m.in_mode("interleave")), "mode"),
    F("sine-negated", always(), wrong(m.negated_sine), "sign"),
    F("sine-negated-bf16-interleave-bnsd", BF16 & INTERLEAVE & _BNSD, wrong(m.negated_sine), "sign"),
    F("tables-swapped", always(), wrong(m.swapped_tables), "swapped"),
    F("tables-swapped-fp32-tnd", FP32 & _TND, wrong(m.swapped_tables), "swapped"),
    F("nothing-written", always(), wrong(m.unwritten), "unwritten"),
    F("key-scaled", always(), wrong(m.results(lambda y: y * 1.0625), output="key"), "one-output"),
    F("query-scaled-bf16", BF16, wrong(m.results(lambda y: y * 0.125), output="query"), "one-output"),
)
_TWO_FEATURES = (
    F("partial-and-strided", PARTIAL & strided(FIRST), wrong(m.restrided(FIRST)), "strides"),
    F("partial-and-strided-sin", PARTIAL & strided("sin") & FP32, wrong(m.restrided("sin")), "strides"),
    F("partial-and-one-token", PARTIAL & ONE_TOKEN, wrong(m.rotates_the_end), "rotated-part"),
    F("partial-and-many-tokens", PARTIAL & MANY_TOKENS & HALF, wrong(m.split_at(lambda work: work.grid.width)),
      "rotated-part"),
    F("partial-and-shared-table", PARTIAL & _SHARED_TABLE, wrong(m.unwritten, lambda g: g.batch > 0), "unwritten"),
    F("strided-and-one-token", strided(FIRST) & ONE_TOKEN, wrong(m.restrided(FIRST)), "strides"),
    F("strided-and-many-tokens", strided("cos") & MANY_TOKENS, wrong(m.restrided("cos")), "strides"),
    F("strided-and-thousands-of-tokens", strided(FIRST) & above("tokens", 1024, **_LONG, S=1025) & BF16,
      wrong(m.restrided(FIRST)), "strides"),
    F("strided-and-batched-table", strided("sin") & _BATCHED_TABLE & _BNSD, wrong(m.restrided("sin")), "strides"),
    F("fused-and-many-tokens", tensors("query key", lambda q, k: q and k and q.buffer == k.buffer) & MANY_TOKENS
      & always(view="fused"), wrong(m.misread("key", lambda t: {"offset": 0})), "offset"),
    F("unaligned-and-strided", strided(FIRST) & when("D", lambda d: d % 16, D=24), wrong(m.restrided(FIRST)),
      "strides"),
)
_REMAINDERS = (
    F("last-row-dropped", always(), wrong(m.unwritten, _last_row), "unwritten"),
    F("odd-head-dropped", when("N", lambda n: n > 1 and n % 2), wrong(m.unwritten, lambda g: g.head == g.heads - 1),
      "unwritten"),
    F("head-block-remainder-dropped", when("N", lambda n: n > 16 and n % 16, N=17),
      wrong(m.unwritten, lambda g: g.head >= g.heads // 16 * 16, FIRST), "unwritten"),
    F("head-block-runs-into-next-token", when("Nk", lambda n: n > 4 and n % 4, Nk=5),
      wrong(m.rotated_twice, lambda g: (g.head == 0) & (g.token > 0), "key"), "one-output"),
    F("core-remainder-dropped", tokens(lambda count, cores: count > cores and count % cores, "cores + 1"),
      wrong(m.unwritten, lambda g: g.token >= g.tokens // g.cores * g.cores), "unwritten"),
    F("one-token-for-each-core", tokens(lambda count, cores: count == cores, "cores") & FP32,
      wrong(m.unwritten, _last_row), "unwritten"),
    F("last-core-idle", tokens(lambda count, cores: count == 2 * cores - 1, "2 * cores - 1") & _TND,
      wrong(m.unwritten, _last_row), "unwritten"),
)
_HALVES = (
    F("first-half-of-tables-reused", HALF, wrong(m.tables(_first_half_twice)), "table-column"),
    F("first-half-reused-bf16-sbnd", HALF & BF16 & _SBND, wrong(m.tables(_first_half_twice)), "table-column"),
    F("even-columns-reused", INTERLEAVE, wrong(m.tables(lambda table: table[:, ::2].repeat(2, -1))), "table-column"),
    F("first-quarters-reused", QUARTER, wrong(m.tables(_first_half_twice)), "table-column"),
)
# fmt: on

_KINDS = {
    "strides ignored": _STRIDES,
    "D not a power of two": _HEAD_DIM,
    "index width": _INDEX_WIDTH,
    "partial rotary": _PARTIAL,
    "races": _RACES,
    "axis mix-up": _AXES,
    "precision": _PRECISION,
    "mode or formula": _FORMULA,
    "two features at once": _TWO_FEATURES,
    "remainders": _REMAINDERS,
    "halves assumed equal": _HALVES,
    **INTERFACE_KINDS,
}
FAULTS = {fault.name: replace(fault, kind=kind) for kind, faults in _KINDS.items() for fault in faults}
