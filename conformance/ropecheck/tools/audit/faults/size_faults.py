"""Faults that only some sizes bring out."""

from __future__ import annotations

from ropecheck.tools.audit import answers, mistakes
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    BATCHED_TABLE,
    BF16,
    FP16,
    FP32,
    HALF,
    INTERLEAVE,
    LONG,
    MANY_TOKENS,
    MUST_ACCEPT,
    QUARTER,
    TND,
    Trigger,
    above,
    always,
    only,
    strided,
    tensors,
    tokens,
    when,
)
from ropecheck.tools.audit.kernels import Launch
from ropecheck.tools.audit.operands import FIRST, SECOND
from ropecheck.tools.audit.work import Grid, last_row, wrong
from ropegen.model.dtype import Array

_SEVERAL_TILES = tokens(lambda count, cores: count > cores, "8 * cores") & always(N=32)
_LAST_ROW_UNWRITTEN = wrong(mistakes.unwritten, last_row)
_LAST_HEAD_UNWRITTEN = wrong(mistakes.unwritten, lambda grid: grid.head == grid.heads - 1)
_PADDED_D = when("D", lambda d: d % 16, D=50)


def _later_tiles(grid: Grid) -> Array:
    return grid.token % grid.tokens_per_core >= grid.tile


def _bytes_above(limit: int, **example: object) -> Trigger:
    return tensors(lambda first: first.size * first.dtype.itemsize > limit, FIRST) & always(**example)


def _has_far_batches(launch: Launch) -> bool:
    """Whether the first tensor is dense, and the step from one batch to the next does not fit 32 bits."""
    first, batches = launch.tensor(FIRST), int(launch.traits.get("B", 1))
    if not (first and first.contiguous and batches > 1 and launch.call.layout.startswith("B")):
        return False
    return (first.strides[0] - first.shape[-1]) * first.dtype.itemsize >= 1 << 32


_HEAD_DIM = (
    Fault(
        "split-at-a-power-of-two",
        HALF & when("D", lambda d: d & d - 1, D=96),
        wrong(mistakes.split_at(lambda work: 1 << (work.expected.width - 1).bit_length())),
    ),
    Fault(
        "split-at-a-block-bf16",
        HALF & BF16 & when("D", lambda d: d % 32, D=48),
        wrong(mistakes.split_at(lambda work: -(-work.expected.width // 32) * 32)),
    ),
    Fault("padded-store", when("D", lambda d: d % 8, D=6), wrong(mistakes.padded_store)),
    Fault(
        "padded-store-fp32-interleave",
        FP32 & INTERLEAVE & when("D", lambda d: d % 8, D=6),
        wrong(mistakes.padded_store),
    ),
    Fault(
        "register-remainder-dropped",
        when("D", lambda d: d > 128 and d % 128 == 2, D=130),
        wrong(mistakes.in_columns(mistakes.unwritten, lambda at, width: at == width - 1)),
    ),
    Fault("quarter-segment-of-65", QUARTER & only(D=260), wrong(mistakes.negated_sine)),
    Fault(
        "columns-past-512-dropped",
        above("D", 512, D=640),
        wrong(mistakes.in_columns(mistakes.unwritten, lambda at, _: at >= 512)),
    ),
    Fault("one-pair-swapped-fp16", FP16 & only(D=2), wrong(mistakes.swapped_tables)),
)
_INDEX_WIDTH = (
    Fault(
        "rows-past-65535",
        above("rows", 65535, **LONG, S=65537),
        wrong(mistakes.unwritten, lambda grid: grid.row > 65535),
    ),
    Fault("position-in-8-bits", above("S", 256), wrong(mistakes.table_row("S", lambda at: at % 256))),
    Fault(
        "position-in-16-bits", above("S", 65536, **LONG, S=65537), wrong(mistakes.table_row("S", lambda at: at % 65536))
    ),
    Fault(
        "tnd-position-in-16-bits",
        TND & above("T", 65536, **LONG, S=65537),
        wrong(mistakes.table_row("S", lambda at: at % 65536)),
    ),
    Fault("batch-in-8-bits-bf16", BF16 & above("B", 255), wrong(mistakes.unwritten, lambda grid: grid.batch >= 255)),
    Fault(
        "batch-in-16-bits",
        above("B", 65535, B=65536, S=1, N=1, D=64),
        wrong(mistakes.unwritten, lambda grid: grid.batch >= 65535),
    ),
    Fault("heads-in-8-bits", above("N", 255, N=256, D=64), wrong(mistakes.unwritten, lambda grid: grid.head >= 255)),
    Fault(
        "copy-of-4096-blocks",
        above("tokens", 4095, **LONG, S=4097) & FP32 & INTERLEAVE,
        wrong(mistakes.unwritten, lambda grid: grid.token % 4096 == 4095),
    ),
    Fault(
        "stride-in-16-bits",
        strided(FIRST, "far", lambda tensor: max(tensor.strides) > 65535),
        wrong(mistakes.restrided(FIRST, lambda tensor: tuple(s % 65536 for s in tensor.strides))),
    ),
    Fault(
        "index-in-float32",
        when("rows D", lambda rows, d: rows * d > 1 << 24, B=1, S=4097, N=32),
        wrong(mistakes.unwritten, last_row),
    ),
    Fault(
        "stride-in-31-bits",
        strided(FIRST, "distant", lambda tensor: max(tensor.strides) >= 1 << 31),
        wrong(mistakes.restrided(FIRST, lambda tensor: tuple(s % (1 << 31) for s in tensor.strides))),
    ),
    Fault(
        "index-in-31-bits",
        when("rows D", lambda rows, d: rows * d > 1 << 31, B=1, S=524289, N=32),
        wrong(mistakes.unwritten, lambda grid: grid.row * grid.width >= 1 << 31),
    ),
)
_RACES = (
    Fault("second-tile-has-old-angles", _SEVERAL_TILES, wrong(mistakes.previous_tile, _later_tiles)),
    Fault(
        "second-tile-has-old-angles-bf16-tnd", _SEVERAL_TILES & BF16 & TND, wrong(mistakes.previous_tile, _later_tiles)
    ),
    Fault(
        "third-tile-unwritten-interleave",
        _SEVERAL_TILES & INTERLEAVE & always(S="16 * cores"),
        wrong(mistakes.unwritten, lambda grid: grid.token % grid.tokens_per_core == 2 * grid.tile),
    ),
    Fault(
        "cores-overlap-by-a-token",
        MANY_TOKENS,
        wrong(mistakes.rotated_twice, lambda grid: grid.token == grid.tokens_per_core),
    ),
    Fault("reads-its-own-result", HALF & FP32, wrong(mistakes.reads_own_result)),
    Fault(
        "one-element-in-thousands-of-tokens",
        above("tokens", 2000, **LONG, S=2001),
        wrong(mistakes.in_columns(mistakes.unwritten, lambda at, _: at == 1), lambda grid: grid.row == 1999),
    ),
)
_REMAINDERS = (
    Fault("last-row-dropped", always(), wrong(mistakes.unwritten, last_row)),
    Fault(
        "odd-head-dropped",
        when("N", lambda n: n > 1 and n % 2),
        wrong(mistakes.unwritten, lambda grid: grid.head == grid.heads - 1),
    ),
    Fault(
        "head-block-remainder-dropped",
        when("N", lambda n: n > 16 and n % 16, N=17),
        wrong(mistakes.unwritten, lambda grid: grid.head >= grid.heads // 16 * 16, FIRST),
    ),
    Fault(
        "head-block-runs-into-next-token",
        when("Nk", lambda n: n > 4 and n % 4, Nk=5),
        wrong(mistakes.rotated_twice, lambda grid: (grid.head == 0) & (grid.token > 0), SECOND),
    ),
    Fault(
        "core-remainder-dropped",
        tokens(lambda count, cores: count > cores and count % cores, "cores + 1"),
        wrong(mistakes.unwritten, lambda grid: grid.token >= grid.tokens // grid.cores * grid.cores),
    ),
    Fault(
        "one-token-for-each-core",
        tokens(lambda count, cores: count == cores, "cores") & FP32,
        wrong(mistakes.unwritten, last_row),
    ),
    Fault(
        "last-core-idle",
        tokens(lambda count, cores: count == 2 * cores - 1, "2 * cores - 1") & TND,
        wrong(mistakes.unwritten, last_row),
    ),
)
_CORNERS = (
    Fault(
        "D-192-with-64-heads",
        HALF & when("D N", lambda d, n: 128 < d < 256 and n >= 64, D=192, N=64),
        _LAST_HEAD_UNWRITTEN,
    ),
    Fault(
        "wide-and-many-heads-bf16",
        BF16 & when("D N", lambda d, n: d > 256 and n > 32, D=512, N=33),
        _LAST_HEAD_UNWRITTEN,
    ),
    Fault("wide-and-many-tokens", above("D", 512, D=640) & MANY_TOKENS, _LAST_ROW_UNWRITTEN),
    Fault(
        "many-batches-and-many-heads", when("B N", lambda b, n: b > 48 and n > 48, B=49, S=1, N=49), _LAST_ROW_UNWRITTEN
    ),
    Fault(
        "many-batches-and-positions-fp32",
        FP32 & when("B S", lambda b, s: b > 48 and s > 48, B=49, S=50, N=1),
        _LAST_ROW_UNWRITTEN,
    ),
    Fault("three-large-axes", when("B S N", lambda b, s, n: min(b, s, n) > 16, B=17, S=18, N=17), _LAST_ROW_UNWRITTEN),
    Fault("launch-of-65536-blocks-of-8", above("S", 524280, **LONG, S=524281) & MUST_ACCEPT, answers.status(561000)),
    Fault("launch-of-65536-blocks-of-2-bf16", BF16 & above("tokens", 131070, **LONG, S=131071), _LAST_ROW_UNWRITTEN),
    Fault("wrong-past-100-MB", _bytes_above(100_000_000, B=1, S=32768, N=32), _LAST_ROW_UNWRITTEN),
    Fault("wrong-past-256-MiB", _bytes_above(256 << 20, B=1, S=65537, N=32), _LAST_ROW_UNWRITTEN),
    Fault(
        "batch-gap-in-32-bits",
        Trigger(_has_far_batches, {"B": 2, "S": 1048577, "N": 32}),
        wrong(mistakes.unwritten, lambda grid: grid.batch > 0),
    ),
)
_EXACT_COUNTS = (
    Fault(
        "255-rows-for-each-core-fp32",
        FP32 & tokens(lambda count, cores: count == 255 * cores, "255 * cores"),
        _LAST_ROW_UNWRITTEN,
    ),
    Fault(
        "256-heads-and-many-tokens",
        only(N=256) & tokens(lambda count, cores: count >= cores, "cores") & always(D=64),
        _LAST_HEAD_UNWRITTEN,
    ),
    Fault("256-heads-and-batched-table", only(N=256) & BATCHED_TABLE & always(D=64), _LAST_HEAD_UNWRITTEN),
    Fault("256-positions-and-padded-D", only(S=256) & _PADDED_D, _LAST_ROW_UNWRITTEN),
    Fault("256-batches-and-several-heads-bf16", BF16 & only(B=256) & above("N", 1), _LAST_ROW_UNWRITTEN),
    Fault(
        "4096-tokens-and-several-heads",
        when("tokens N", lambda count, n: count == 4096 and n > 1, B=1, S=4096),
        _LAST_ROW_UNWRITTEN,
    ),
    Fault(
        "one-token-past-the-cores-and-padded-D",
        tokens(lambda count, cores: count == cores + 1, "cores + 1") & _PADDED_D & INTERLEAVE,
        _LAST_ROW_UNWRITTEN,
    ),
    Fault(
        "padded-D-split-over-batches",
        INTERLEAVE & _PADDED_D & when("B N", lambda b, n: b > 8 and b * n > 300, B=9, N=37),
        wrong(mistakes.unwritten, lambda grid: grid.batch == grid.batches - 1),
    ),
    Fault(
        "padded-D-split-over-heads",
        INTERLEAVE & when("D N", lambda d, n: d > 64 and d % 16 and n > 96, D=126, N=97),
        _LAST_HEAD_UNWRITTEN,
    ),
)

KINDS = {
    "D not a power of two": _HEAD_DIM,
    "index width": _INDEX_WIDTH,
    "races": _RACES,
    "remainders": _REMAINDERS,
    "corners of the sizes": _CORNERS,
    "exact counts": _EXACT_COUNTS,
}
