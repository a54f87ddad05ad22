"""The faulty kernels whose arithmetic is right: they refuse, accept, write or remember the wrong thing."""

from __future__ import annotations

from dataclasses import replace

from ropecheck.tools.audit import answers, mistakes
from ropecheck.tools.audit.fault import Fault
from ropecheck.tools.audit.fault_triggers import (
    AFTER_REFUSAL,
    BF16,
    FP32,
    INTERLEAVE,
    MANY_TOKENS,
    MUST_ACCEPT,
    ODD_REPEAT,
    ONE_TOKEN,
    PARTIAL,
    QUARTER,
    REPEATED,
    TND,
    Trigger,
    above,
    always,
    breaks,
    changed,
    compared,
    null,
    only,
    strided,
    tensors,
    when,
)
from ropecheck.tools.audit.kernels import Launch
from ropecheck.tools.audit.operands import COS, FIRST, INDEX, LAST_WRITTEN, OUT, SECOND, SECOND_OUT, SIN
from ropecheck.tools.audit.permitted import FUSED, PERMITTED
from ropecheck.tools.audit.work import wrong
from ropegen.model.rule import INVALID_PARAMETER, NULL_POINTER

_INNER_ERROR = 561000
_FUSED = PERMITTED[FUSED].kernel


def _heads_past(limit: str, extra: int) -> Trigger:
    """The call has this many heads more than one of the chip's limits."""

    def holds(launch: Launch) -> bool:
        symbol, dtype, traits = launch.call.op.symbols.get(limit), launch.call.dtype, launch.traits
        if not (symbol and dtype and traits.get("L") and traits.get("heads")):
            return False
        sizes = {name: int(traits[name]) for name in ("D", "L")}
        return traits["heads"] == symbol(sizes, dtype, launch.chip) + extra

    return Trigger(holds, {"B": 1, "Nk": 1, "N": f"{limit} - 1 + {extra}"})


_CAPACITY = (
    Fault("most-heads-refused", _heads_past("max_heads", 0) & FP32 & MUST_ACCEPT, answers.refuses),
    Fault(
        "most-heads-overflow-the-buffer",
        _heads_past("max_heads", 0) & BF16 & MANY_TOKENS,
        wrong(mistakes.unwritten, lambda grid: grid.head == grid.heads - 1, SECOND),
    ),
    Fault(
        "one-token-limit-overflows",
        _heads_past("max_heads_one_token", 0) & ONE_TOKEN,
        wrong(mistakes.unwritten, lambda grid: grid.head == grid.heads - 1, SECOND),
    ),
    Fault("one-head-too-many-accepted", breaks("ub", S=49) & _heads_past("max_heads", 1), answers.accepts),
    Fault("many-heads-refused", above("N", 64, N=65, D=64) & MUST_ACCEPT, answers.refuses),
    Fault(
        "ordinary-bnsd-refused", only(layout="BNSD") & when("B N", lambda b, n: b * n > 64, N=40, S=16), answers.refuses
    ),
    Fault("largest-D-refused", only(D=1024) & MUST_ACCEPT, answers.refuses),
    Fault("largest-classic-D-refused", only(D=894) & MUST_ACCEPT, answers.refuses),
)
_REFUSALS = (
    Fault("strided-table-refused", strided(COS), answers.refuses),
    Fault("partial-refused-in-tnd", PARTIAL & TND, answers.refuses),
    Fault("D-64-refused-fp32", only(D=64) & FP32, answers.refuses),
    Fault("one-token-refused-bf16-quarter", ONE_TOKEN & BF16 & QUARTER, answers.refuses),
    Fault("heads-must-divide", when("N Nk", lambda n, nk: nk and n % nk, Nk=2), answers.refuses),
    Fault("unaligned-D-refused", when("D", lambda d: d % 16, D=24) & INTERLEAVE, answers.refuses),
    Fault(
        "null-section-refused",
        when("section", lambda section: section == "section:null", section=None),
        answers.refuses,
    ),
    Fault(
        "float32-tables-refused",
        tensors(lambda first, cos: first.dtype is not cos.dtype, FIRST, COS)
        & MUST_ACCEPT
        & always(COS={"dtype": "float32"}, SIN={"dtype": "float32"}),
        answers.refuses,
    ),
)
_EMPTY = (
    Fault("no-heads-divides-by-zero", only(N=0) & MUST_ACCEPT, answers.status(_INNER_ERROR)),
    Fault("no-batches-refused", only(B=0) & MUST_ACCEPT, answers.refuses),
    Fault(
        "no-tokens-one-written",
        TND & when("T", lambda tensor: tensor == 0, S=0),
        answers.scribbles(LAST_WRITTEN, answers.first_byte),
    ),
    Fault("empty-key-skips-query", only(Nk=0), wrong(mistakes.unwritten)),
    Fault("empty-key-accepted", breaks("empty") & only(Nk=0), answers.accepts),
)
_ACCEPTED = (
    Fault("narrower-key", breaks("key-dim", L=64, SECOND={"D": 64}) & compared(SECOND, FIRST, -1, -1), answers.accepts),
    Fault("wider-key", breaks("key-dim", D=64, SECOND={"D": 128}) & compared(SECOND, FIRST, -1, 1), answers.accepts),
    Fault("longer-key", breaks("key-tokens", SECOND={"S": 6}) & compared(SECOND, FIRST, -3, 1), answers.accepts),
    Fault(
        "key-of-fewer-batches", breaks("key-tokens", SECOND={"B": 1}) & compared(SECOND, FIRST, -4, -1), answers.accepts
    ),
    Fault(
        "longer-tables-tnd", breaks("table-tokens", COS={"S": 6}) & TND & compared(COS, FIRST, -3, 1), answers.accepts
    ),
    Fault("shorter-tables", breaks("table-tokens", COS={"S": 4}) & compared(COS, FIRST, -3, -1), answers.accepts),
    Fault("tables-with-heads", breaks("table-heads", COS={"N": 3}), answers.accepts),
    Fault("wider-tables", breaks("rotary-dim", D=64, L=128), answers.accepts),
    Fault("narrower-sin", breaks("table-shape", SIN={"D": 64}) & compared(SIN, COS, -1, -1), answers.accepts),
    Fault("longer-sin-bf16", breaks("table-shape", SIN={"S": 6}) & BF16 & compared(SIN, COS, -3, 1), answers.accepts),
    Fault("larger-out", breaks("out-shape", OUT={"S": 6}) & compared(OUT, FIRST, -3, 1), answers.accepts),
    Fault(
        "out-of-the-same-size",
        breaks("out-shape", OUT={"S": 3, "N": 5}) & tensors(lambda x, out: x.size == out.size, FIRST, OUT),
        answers.accepts,
    ),
    Fault("no-broadcast-interleave", breaks("broadcast", COS={"S": 4}) & INTERLEAVE, answers.accepts),
    Fault("null-sin", breaks("null") & null(SIN) & tensors(lambda cos: True, COS), answers.accepts),
    Fault(
        "sin-of-another-dtype",
        breaks("same-dtype", SIN={"dtype": "float32"}) & tensors(lambda cos, sin: cos.dtype != sin.dtype, COS, SIN),
        answers.accepts,
    ),
    Fault(
        "dtypes-of-one-size",
        breaks("same-dtype", COS={"dtype": "bfloat16"})
        & tensors(lambda x, cos: x.dtype != cos.dtype and x.dtype.bits == cos.dtype.bits, FIRST, COS),
        answers.accepts,
    ),
    Fault("float64", breaks("dtype") & only(dtype="float64"), answers.accepts),
    Fault("missing-bfloat16", breaks("dtype") & BF16, answers.accepts),
    Fault(
        "fractal-cos",
        breaks("format", COS={"format": "FRACTAL_NZ"}) & tensors(lambda tensor: tensor.format != "ND", COS),
        answers.accepts,
    ),
    Fault(
        "layout-0", breaks("layout", layout=0) & when("layout", lambda layout: layout == "layout:0"), answers.accepts
    ),
    Fault("missing-layout", breaks("layout") & only(layout="SBND"), answers.accepts),
    Fault("missing-mode", breaks("mode") & QUARTER, answers.accepts),
    Fault(
        "mode-in-capitals",
        breaks("mode", mode={"raw": "HALF"}) & when("mode", lambda mode: "H" in mode),
        answers.accepts,
    ),
    Fault(
        "rank-5",
        breaks("rank", FIRST=[1, 2, 5, 3, 128]) & tensors(lambda tensor: len(tensor.shape) == 5, FIRST),
        answers.accepts,
    ),
    Fault("quarter-divides-by-2", breaks("divisible", D=62) & QUARTER, answers.accepts),
    Fault("D-past-1024", breaks("head-dim", D=1056) & above("D", 1024, D=1056), answers.accepts),
    Fault("x-of-another-shape", breaks("x-shape", SECOND={"S": 6}), answers.accepts),
    Fault(
        "smaller-second-output",
        breaks("out-shape", SECOND_OUT={"S": 4}) & compared(SECOND_OUT, COS, -3, -1),
        answers.accepts,
    ),
    Fault("matrix-of-another-size", breaks("matrix-shape", MATRIX=[64, 64]), answers.accepts),
    Fault("matrix-on-any-chip", breaks("matrix-chip", MATRIX={}), answers.accepts),
    Fault(
        "int32-positions",
        breaks("dtype", INDEX={"dtype": "int32"}) & tensors(lambda index: index.dtype.name == "int32", INDEX),
        answers.accepts,
    ),
    Fault("too-few-positions", breaks("positions", INDEX=[3]), answers.accepts),
    Fault("width-of-no-whole-heads", breaks("heads", FIRST=[10, 200]), answers.accepts),
    Fault("unaligned-head", breaks("aligned", D=24), answers.accepts),
    Fault("section-of-another-sum", breaks("section", section=[16, 24, 20], L=128), answers.accepts),
    Fault("cache-mode-2", breaks("cache-mode", cache_mode=2), answers.accepts),
    Fault("slice-past-the-row", breaks("slice", start=96, L=64), answers.accepts),
    Fault(
        "tables-wider-than-the-slice",
        breaks("table-dim", start=0, L=64, COS={"D": 128}) & when("start", lambda start: True),
        answers.accepts,
    ),
    Fault(
        "odd-slice",
        breaks("divisible", start=0, L=63) & when("start L", lambda start, width: width % 2),
        answers.accepts,
    ),
)
_CODES = (
    Fault("null-as-bad-parameter", breaks("null", COS=None), answers.status(INVALID_PARAMETER)),
    Fault("bad-dtype-as-null", breaks("same-dtype", SIN={"dtype": "float32"}), answers.status(NULL_POINTER)),
    Fault("bad-shape-as-inner-error", breaks("table-shape", SIN={"S": 6}) & FP32, answers.status(_INNER_ERROR)),
    Fault("capacity-as-minus-one", breaks("ub", N=110, S=49), answers.status(-1)),
)
_STRAYS = (
    Fault("byte-past-the-output", always(), answers.scribbles(LAST_WRITTEN, answers.past_the_end)),
    Fault("byte-before-the-output", FP32 & TND, answers.scribbles(LAST_WRITTEN, lambda tensor: -1)),
    Fault(
        "byte-past-the-output-many-tokens", MANY_TOKENS & BF16, answers.scribbles(LAST_WRITTEN, answers.past_the_end)
    ),
    Fault(
        "byte-in-a-stride-gap",
        strided(SECOND, test=lambda tensor: tensor.strides[-2] > tensor.shape[-1] * tensor.strides[-1]),
        answers.scribbles(SECOND, answers.past_the_first_row),
    ),
    Fault("sin-changed", INTERLEAVE, answers.scribbles(SIN, answers.first_byte)),
    Fault(
        "x-changed",
        tensors(lambda x, out: x.buffer != out.buffer, FIRST, OUT) & FP32,
        answers.scribbles(FIRST, answers.first_byte),
    ),
    Fault(
        "written-before-a-refusal",
        breaks("table-shape", SIN={"S": 6}),
        answers.scribbles(LAST_WRITTEN, answers.first_byte),
    ),
    Fault(
        "query-written-before-key-is-checked",
        breaks("key-tokens", SECOND={"S": 6}),
        answers.scribbles(FIRST, answers.first_byte),
    ),
)
_STALE = (
    Fault("old-addresses", changed("addresses", shift=1024), wrong(mistakes.unwritten)),
    Fault("old-tables", changed("data", draw=1), wrong(mistakes.earlier_tables)),
    Fault("old-tables-bf16-tnd", changed("data", draw=1) & BF16 & TND, wrong(mistakes.earlier_tables)),
    Fault("old-offsets", changed("offset", view="offset"), wrong(mistakes.as_before("offset"))),
    Fault("old-strides", changed("strides offset", view="padded"), wrong(mistakes.as_before("strides"))),
    Fault("old-dtype", changed("dtype", dtype="float32"), wrong(mistakes.as_before("dtype"))),
    Fault(
        "old-dtype-of-the-same-size",
        BF16 & changed("dtype", dtype="bfloat16") & always(dtype="float16"),
        wrong(mistakes.as_before("dtype")),
    ),
    Fault("old-mode", changed("mode", mode="interleave"), wrong(mistakes.earlier_mode)),
    Fault(
        "old-layout", changed("layout shape strides", layout="TND"), wrong(mistakes.table_row("S", lambda at: at * 0))
    ),
    Fault(
        "old-tiling",
        changed("shape strides", S=9),
        wrong(mistakes.unwritten, lambda grid: grid.token == grid.tokens - 1),
    ),
    Fault("refusal-sticks", AFTER_REFUSAL, answers.refuses),
    Fault(
        "sixteenth-call-skipped",
        Trigger(lambda launch: launch.number == 15, example={"repeat": 16}),
        wrong(mistakes.unwritten),
    ),
)
_UNSTEADY = (
    Fault("fused-every-other-call", ODD_REPEAT & FP32, _FUSED),
    Fault("fused-every-other-call-many-tokens", ODD_REPEAT & FP32 & MANY_TOKENS & TND, _FUSED),
    Fault(
        "last-bit-on-the-third-call",
        REPEATED & Trigger(lambda launch: launch.number == 2) & FP32,
        wrong(mistakes.in_columns(mistakes.off_by(1), lambda at, _: at == 0), lambda grid: grid.row == 0),
    ),
    Fault(
        "either-refused-every-other-call",
        ODD_REPEAT & Trigger(lambda launch: launch.derived.rules == ("format",)) & always(COS={"format": "NCHW"}),
        answers.status(INVALID_PARAMETER),
    ),
)

KINDS = {
    "on-chip buffer": _CAPACITY,
    "valid call refused": _REFUSALS,
    "empty tensors": _EMPTY,
    "bad arguments accepted": tuple(replace(fault, name=f"accepts-{fault.name}") for fault in _ACCEPTED),
    "wrong code": _CODES,
    "stray write": _STRAYS,
    "stale state": _STALE,
    "nondeterminism": _UNSTEADY,
}
