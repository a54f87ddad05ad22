"""The faulty kernels whose arithmetic is right: they refuse, accept, write or remember the wrong thing."""

from __future__ import annotations

from dataclasses import replace

from ropecheck.tools.audit import mistakes as m
from ropecheck.tools.audit.fault import Fault as F
from ropecheck.tools.audit.kernels import Launch
from ropecheck.tools.audit.permitted import PERMITTED
from ropecheck.tools.audit.triggers import (
    AFTER_REFUSAL,
    BF16,
    FIRST,
    FP32,
    INTERLEAVE,
    MANY_TOKENS,
    ONE_TOKEN,
    PARTIAL,
    QUARTER,
    REPEATED,
    Trigger,
    above,
    always,
    breaks,
    changed,
    compared,
    only,
    strided,
    tensors,
    when,
)
from ropecheck.tools.audit.work import wrong
from ropegen.model.call import Tensor
from ropegen.operators.common import INVALID_PARAMETER, NULL_POINTER

_ACCEPTS = m.answers(0)
_INNER_ERROR = 561000
_TND = only(layout="TND")
_FUSED = PERMITTED["fused cosine product"].kernel
_ODD_REPEAT = REPEATED & Trigger(lambda launch: launch.number % 2)
_MUST_ACCEPT = Trigger(lambda launch: launch.derived.kind == "accept")


def _start(tensor: Tensor) -> int:
    return tensor.offset * tensor.dtype.itemsize


def _end(tensor: Tensor) -> int:
    return tensor.extent


def _end_of_row(tensor: Tensor) -> int:
    return _start(tensor) + tensor.shape[-1] * tensor.dtype.itemsize


def _heads_past(limit: str, extra: int) -> Trigger:
    """Query and key together have this many heads more than one of the chip's limits."""

    def holds(launch: Launch) -> object:
        symbol, found = launch.call.op.symbols.get(limit), launch.traits
        sized = symbol and found.get("L") and (first := next(iter(launch.call.present.values())))
        return symbol and sized and found["heads"] == symbol({"L": int(found["L"])}, first.dtype, launch.chip) + extra

    return Trigger(holds, frozenset(["heads"]), {"B": 1, "Nk": 1, "N": f"{limit} - 1 + {extra}"})


# fmt: off
_CAPACITY = (
    F("most-heads-refused", _heads_past("max_heads", 0) & FP32, m.refuses),
    F("most-heads-overflow-the-buffer", _heads_past("max_heads", 0) & BF16 & MANY_TOKENS,
      wrong(m.unwritten, lambda g: g.head == g.heads - 1, "key"), "unwritten"),
    F("one-token-limit-overflows", _heads_past("max_heads_one_token", 0) & ONE_TOKEN,
      wrong(m.unwritten, lambda g: g.head == g.heads - 1, "key"), "unwritten"),
    F("one-head-too-many-accepted", breaks("ub", S=49) & _heads_past("max_heads", 1), _ACCEPTS),
    F("many-heads-refused", above("N", 64, N=65, D=64), m.refuses),
    F("ordinary-bnsd-refused", only(layout="BNSD") & when("B N", lambda b, n: b * n > 64, N=40, S=16), m.refuses),
    F("largest-D-refused", only(D=1024), m.refuses),
    F("largest-classic-D-refused", only(D=894), m.refuses),
)
_REFUSALS = (
    F("strided-table-refused", strided("cos"), m.refuses),
    F("partial-refused-in-tnd", PARTIAL & _TND, m.refuses),
    F("D-64-refused-fp32", only(D=64) & FP32, m.refuses),
    F("one-token-refused-bf16-quarter", ONE_TOKEN & BF16 & QUARTER, m.refuses),
    F("heads-must-divide", when("N Nk", lambda n, nk: nk and n % nk, Nk=2), m.refuses),
    F("unaligned-D-refused", when("D", lambda d: d % 16, D=24) & INTERLEAVE, m.refuses),
)
_EMPTY = (
    F("no-heads-divides-by-zero", only(N=0) & _MUST_ACCEPT, m.answers(_INNER_ERROR)),
    F("no-batches-refused", only(B=0) & _MUST_ACCEPT, m.refuses),
    F("no-tokens-one-written", _TND & when("T", lambda t: t == 0, S=0), m.scribbles(None, _start)),
    F("empty-key-skips-query", only(Nk=0), wrong(m.unwritten), "unwritten"),
    F("empty-key-accepted", breaks("empty") & only(Nk=0), _ACCEPTS),
)
_ACCEPTED = (
    F("narrower-key", breaks("key-dim", L=64, key="{D: 64}") & compared("key", "query", -1, -1), _ACCEPTS),
    F("wider-key", breaks("key-dim", D=64, key="{D: 128}") & compared("key", "query", -1, 1), _ACCEPTS),
    F("longer-key", breaks("key-tokens", key="{S: 6}") & compared("key", "query", -3, 1), _ACCEPTS),
    F("key-of-fewer-batches", breaks("key-tokens", key="{B: 1}") & compared("key", "query", -4, -1), _ACCEPTS),
    F("longer-tables-tnd", breaks("table-tokens", cos="{S: 6}") & _TND & compared("cos", FIRST, -3, 1), _ACCEPTS),
    F("shorter-tables", breaks("table-tokens", cos="{S: 4}") & compared("cos", FIRST, -3, -1), _ACCEPTS),
    F("tables-with-heads", breaks("table-heads", cos="{N: 3}"), _ACCEPTS),
    F("wider-tables", breaks("rotary-dim", D=64, L=128), _ACCEPTS),
    F("narrower-sin", breaks("table-shape", sin="{D: 64}") & compared("sin", "cos", -1, -1), _ACCEPTS),
    F("longer-sin-bf16", breaks("table-shape", sin="{S: 6}") & BF16 & compared("sin", "cos", -3, 1), _ACCEPTS),
    F("larger-out", breaks("out-shape", out="{S: 6}") & compared("out", "x", -3, 1), _ACCEPTS),
    F("out-of-the-same-size", breaks("out-shape", out="{S: 3, N: 5}")
      & tensors("x out", lambda x, out: x.size == out.size), _ACCEPTS),
    F("no-broadcast-interleave", breaks("broadcast", cos="{S: 4}") & INTERLEAVE, _ACCEPTS),
    F("null-sin", breaks("null", sin="null") & tensors("cos sin", lambda cos, sin: cos and not sin), _ACCEPTS),
    F("sin-of-another-dtype", breaks("same-dtype", sin="{dtype: float32}")
      & tensors("cos sin", lambda cos, sin: cos.dtype != sin.dtype), _ACCEPTS),
    F("dtypes-of-one-size", breaks("same-dtype", cos="{dtype: bfloat16}")
      & tensors(f"{FIRST} cos", lambda x, cos: x.dtype != cos.dtype and x.dtype.bits == cos.dtype.bits), _ACCEPTS),
    F("float64", breaks("dtype") & only(dtype="float64"), _ACCEPTS),
    F("missing-bfloat16", breaks("dtype") & BF16, _ACCEPTS),
    F("fractal-cos", breaks("format", cos="{format: FRACTAL_NZ}") & tensors("cos", lambda t: t.format != "ND"),
      _ACCEPTS),
    F("layout-0", breaks("layout", layout=0) & when("layout", lambda layout: layout == "layout:0"), _ACCEPTS),
    F("missing-layout", breaks("layout") & only(layout="SBND"), _ACCEPTS),
    F("missing-mode", breaks("mode") & QUARTER, _ACCEPTS),
    F("mode-in-capitals", breaks("mode", mode="{raw: HALF}") & when("mode", lambda mode: "H" in mode), _ACCEPTS),
    F("rank-5", breaks("rank", **{FIRST: "[1, 2, 5, 3, 128]"}) & tensors(FIRST, lambda t: len(t.shape) == 5), _ACCEPTS),
    F("quarter-divides-by-2", breaks("divisible", D=62) & QUARTER, _ACCEPTS),
    F("D-past-1024", breaks("head-dim", D=1056) & above("D", 1024, D=1056), _ACCEPTS),
)
_CODES = (
    F("null-as-bad-parameter", breaks("null", cos="null"), m.answers(INVALID_PARAMETER)),
    F("bad-dtype-as-null", breaks("same-dtype", sin="{dtype: float32}"), m.answers(NULL_POINTER)),
    F("bad-shape-as-inner-error", breaks("table-shape", sin="{S: 6}") & FP32, m.answers(_INNER_ERROR)),
    F("capacity-as-minus-one", breaks("ub", N=110, S=49), m.answers(-1)),
)
_STRAYS = (
    F("byte-past-the-output", always(), m.scribbles(None, _end)),
    F("byte-before-the-output", FP32 & _TND, m.scribbles(None, lambda tensor: -1)),
    F("byte-past-the-output-many-tokens", MANY_TOKENS & BF16, m.scribbles(None, _end)),
    F("byte-in-a-stride-gap", strided("key", test=lambda t: t.strides[-2] > t.shape[-1] * t.strides[-1]),
      m.scribbles("key", _end_of_row)),
    F("sin-changed", INTERLEAVE, m.scribbles("sin", _start)),
    F("x-changed", tensors("x out", lambda x, out: x and x.buffer != out.buffer) & FP32, m.scribbles("x", _start)),
    F("written-before-a-refusal", breaks("table-shape", sin="{S: 6}"), m.scribbles(None, _start)),
    F("query-written-before-key-is-checked", breaks("key-tokens", key="{S: 6}"), m.scribbles("query", _start)),
)
_STALE = (
    F("old-addresses", changed("addresses", "shift: 1024"), wrong(m.unwritten), "unwritten"),
    F("old-tables", changed("data", "draw: 1"), wrong(m.earlier_tables)),
    F("old-tables-bf16-tnd", changed("data", "draw: 1") & BF16 & _TND, wrong(m.earlier_tables)),
    F("old-offsets", changed("offset", "view: offset"), wrong(m.as_before("offset")), "offset"),
    F("old-strides", changed("strides offset", "view: padded"), wrong(m.as_before("strides")), "strides"),
    F("old-dtype", changed("dtype", "dtype: float32"), wrong(m.as_before("dtype"))),
    F("old-dtype-of-the-same-size", BF16 & changed("dtype", "dtype: bfloat16") & always(dtype="float16"),
      wrong(m.as_before("dtype"))),
    F("old-mode", changed("mode", "mode: interleave"), wrong(m.earlier_mode), "mode"),
    F("old-layout", changed("layout shape strides", "layout: TND"), wrong(m.table_row("S", lambda at: at * 0)),
      "table-row"),
    F("old-tiling", changed("shape strides", "S: 9"), wrong(m.unwritten, lambda g: g.token == g.tokens - 1),
      "unwritten"),
    F("refusal-sticks", AFTER_REFUSAL, m.refuses),
    F("sixteenth-call-skipped", Trigger(lambda launch: launch.number == 15, example={"repeat": 16}),
      wrong(m.unwritten), "unwritten"),
)
_UNSTEADY = (
    F("fused-every-other-call", _ODD_REPEAT & FP32, _FUSED),
    F("fused-every-other-call-many-tokens", _ODD_REPEAT & FP32 & MANY_TOKENS & _TND, _FUSED),
    F("last-bit-on-the-third-call", REPEATED & Trigger(lambda launch: launch.number == 2) & FP32,
      wrong(m.in_columns(m.off_by(1), lambda at, _: at == 0), lambda g: g.row == 0)),
    F("either-refused-every-other-call", _ODD_REPEAT & Trigger(lambda launch: launch.derived.rules == ("format",))
      & always(cos="{format: NCHW}"), m.answers(INVALID_PARAMETER)),
)
# fmt: on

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
