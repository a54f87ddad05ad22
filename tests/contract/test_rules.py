"""Calls worked out by hand, on both sides of every rule and limit."""

import pytest

from contract.making import CHIPS, apply, rpe
from helpers import CATALOG
from ropegen.errors import InputError
from ropegen.model.derivation import derive
from ropegen.model.dtype import DTYPES

Q, K, C = (2, 3, 4, 128), (2, 3, 2, 128), (2, 3, 1, 128)
GROUPS = {"classic": "310p a2 a3 kirin", "a": "a2 a3", "small": "310p kirin"}


def heads(count, tokens=1, width=128, dim=128, **rest):
    return apply((1, tokens, count - 1, dim), (1, tokens, 1, dim), (1, tokens, 1, width), **rest)


def dims(dim, width=None, **rest):
    return heads(2, width=dim if width is None else width, dim=dim, **rest)


def row(dim, **rest):
    return rpe((2, 3, 4, dim), (1, 3, 1, dim), **rest)


# A call, and what it breaks: "CHIPS: RULES; ...", where the first match counts and other chips accept it.
# A rule with ? leaves the target the choice. "-" is a chip that the line does not speak of.
APPLY = [
    (apply(Q, K, C), ""),
    (apply(Q, K, C, op="apply_v1"), ""),
    (apply(None, K, C), "all: null"),
    (apply(Q, None, C), "all: null"),
    (apply(Q, K, None, C), "all: null"),
    (apply(Q, K, C, None), "all: null"),
    (apply(None, None, None), "all: null"),
    (apply(Q, K, C, dtype="float32"), ""),
    (apply(Q, K, C, dtype="bfloat16"), "small: dtype"),
    (apply(Q, K, C, dtype="float64"), "all: dtype"),
    (heads(900, dtype="int32"), "all: dtype"),
    (apply(Q, K, C, {"shape": C, "dtype": "float32"}), "all: same-dtype"),
    (apply(Q, {"shape": K, "format": "FRACTAL_NZ"}, C), "all: format"),
    (apply({"shape": Q, "format": "NCHW"}, K, C), "all: format?"),
    (apply(Q, K, C, layout=2), "classic: layout"),
    (apply((2, 4, 3, 128), (2, 2, 3, 128), (2, 1, 3, 128), layout=3), "classic: layout"),
    (apply(Q[1:], K[1:], C[1:], layout=4), ""),
    *[(apply(Q, K[1:], (5, 5), layout=layout), "all: layout") for layout in (0, 5, -1)],
    *[(apply(Q, K, C, mode=mode), "classic: mode") for mode in ("interleave", "quarter")],
    *[(apply(Q, K, C, mode=mode), "all: mode") for mode in ("Half", "", "half ", "0", "interleave-half")],
    (apply(Q, K, C, layout=4), "all: rank"),
    (apply(Q[1:], K[1:], C[1:]), "all: rank"),
    (apply(Q, (7, 7), C), "all: rank"),
    (apply((), K, C), "all: rank"),
    (apply(Q, (1, 3, 2, 128), C), "all: key-tokens"),
    (apply(Q, (3, 2, 2, 128), C), "all: key-tokens"),
    (apply(Q, (2, 3, 2, 64), C), "all: key-dim"),
    (apply(Q, K, C, (2, 3, 1, 64)), "all: table-shape"),
    (apply(Q, K, Q), "all: table-heads"),
    (apply(Q, K, (2, 1, 1, 128)), "all: table-tokens"),
    (apply(Q, K, (3, 3, 1, 128)), "all: table-tokens"),
    (apply(Q, K, (1, 3, 1, 128)), "classic: table-tokens"),
    (apply(Q, K, (2, 1, 1, 128), layout=2), "classic: layout"),
    (apply(Q, K, (1, 3, 1, 128), layout=2), "classic: layout; 950: table-tokens"),
    (apply(Q[1:], K[1:], (1, 1, 128), layout=4), "all: table-tokens"),
    (dims(64), ""),
    (dims(128, 64), ""),
    *[(call, "classic: head-dim") for call in (dims(96), dims(128, 32), dims(256, 128), dims(2), dims(1024))],
    (dims(1026, 64), "all: head-dim"),
    (dims(64, 128), "all: rotary-dim"),
    *[(call, "classic: head-dim; 950: divisible") for call in (dims(7), dims(7, 4), dims(8, 3))],
    (dims(12, 4, mode="quarter"), "classic: mode head-dim"),
    *[(dims(d, w, mode="quarter"), "classic: mode head-dim; 950: divisible") for d, w in ((6, 4), (8, 6))],
    (heads(2, tokens=0), "classic: empty"),
    (apply((2, 3, 0, 128), (2, 3, 0, 128), C), "classic: empty"),
    (apply(Q, (2, 3, 0, 128), C), "classic: empty; 950: half-empty?"),
    (dims(128, 0), "classic: head-dim empty; 950: half-empty?"),
    # Kirin holds 101 heads of float16 (one token: 127), and 310p 204 (255).
    (heads(101), ""),
    (heads(102), "kirin: ub?"),
    (heads(102, tokens=2), "kirin: ub"),
    (heads(127), "kirin: ub?"),
    (heads(128), "kirin: ub"),
    (heads(152, tokens=49), "kirin: ub"),
    (heads(153, tokens=48), "kirin: ub; a: ub?"),
    (heads(153, tokens=49), "kirin a: ub"),
    (apply((7, 7, 152, 128), (7, 7, 1, 128), (7, 7, 1, 128)), "kirin a: ub"),
    (heads(191), "kirin: ub; a: ub?"),
    (heads(192), "kirin a: ub"),
    (heads(204, tokens=11), "kirin a: ub"),
    (heads(205, tokens=10), "kirin a: ub; 310p: ub?"),
    (heads(205, tokens=11), "classic: ub"),
    (heads(255), "kirin a: ub; 310p: ub?"),
    (heads(256), "classic: ub head-count?"),
    *[
        (heads(count, dtype=dtype), f"small: -; a: {broken}")
        for dtype in ("bfloat16", "float32")
        for count, broken in ((76, ""), (77, "ub?"), (95, "ub?"), (96, "ub"))
    ],
    (heads(255, width=64), "kirin: ub?"),
    (heads(256, width=64), "kirin: ub head-count?; classic: head-count?"),
]

X, T = (2, 3, 4, 64), (1, 3, 1, 64)
RPE = [
    (rpe(X, T), ""),
    (rpe(None, T, out=X), "all: null"),
    (rpe(X, None, T), "all: null"),
    (rpe(X, T, None), "all: null"),
    (rpe(X, T, out=None), "all: null"),
    (rpe(X, T, dtype="bfloat16"), "310p: dtype"),
    (rpe(X, (64,), dtype="int8"), "all: dtype"),
    (rpe(X, T, out={"shape": X, "dtype": "float32"}), "all: same-dtype"),
    (rpe(X, T, out={"shape": X, "format": "FRACTAL_NZ"}), "all: format"),
    (rpe({"shape": X[1:], "format": "NCL"}, T[1:]), "all: format?"),
    (rpe(X, T, mode=1), "310p: mode"),
    *[(rpe(X, T, mode=mode), "classic: mode") for mode in (2, 3)],
    *[(rpe(X, (64,), mode=mode), "all: mode") for mode in (4, -1)],
    *[(rpe(shape, shape), "all: rank") for shape in ((), (64,), (3, 64), (1, *X))],
    (rpe(X, T, out=(3, 2, 4, 64)), "all: out-shape"),
    (rpe(X, T, out=(0,)), "all: out-shape"),
    (rpe(X, T, X), "all: table-shape"),
    (rpe(X, (1, 3, 1, 1)), "all: table-dim"),
    (rpe(X, (1, 3, 1, 32)), "all: table-dim broadcast"),
    (rpe(X, (1, 2, 1, 64)), "all: broadcast"),
    (rpe(X[1:], T), "all: broadcast"),
    (rpe((1, 1, 4, 64), T), "all: broadcast"),
    (row(7), "all: divisible"),
    (row(48), "310p: divisible"),
    (row(6, mode=2), "classic: mode divisible; 950: divisible"),
    (row(6, mode=3), "310p: mode divisible; a: mode"),
    (row(128), ""),
    (row(160), "310p: head-dim"),
    (row(894), "310p: divisible head-dim"),
    (row(896), "310p: head-dim; a: head-dim?"),
    (row(898), "310p: -; a: head-dim"),
    (row(898, mode=1), "310p: -; a: head-dim?"),
    (row(1024), "classic: head-dim"),
    (row(1026, mode=1), "310p: -; a: head-dim?; 950: head-dim"),
    *[(rpe(X, (*cos, 64)), "") for cos in ((1, 1, 4), (2, 1, 4), (2, 3, 4), (2, 3, 1), (2, 1, 1))],
    *[(rpe(X, (*cos, 64)), "classic: pattern?") for cos in ((1, 1, 1), (1, 3, 4))],
    (rpe((2, 1, 4, 64), (1, 1, 1, 64)), ""),
    *[(rpe(X, cos), "all: pattern?") for cos in ((3, 1, 64), (4, 64), (64,))],
    *[(rpe(X[1:], cos), "") for cos in ((3, 1, 64), (3, 4, 64))],
    *[(rpe(X[1:], cos), "all: pattern?") for cos in ((1, 1, 64), (1, 4, 64))],
    *[(rpe(X, (*cos, 64), mode=1), "310p: mode") for cos in ((1, 1, 4), (2, 1, 1))],
    *[(rpe(X, cos, mode=1), "310p: mode; a: pattern?") for cos in (X, (2, 3, 1, 64), (2, 1, 4, 64))],
    (rpe(X[1:], X[1:], mode=1), "310p: mode; a: pattern?"),
    (rpe((999, 3, 999, 64), T), ""),
    *[(rpe(x, T), "classic: pattern?") for x in ((1000, 3, 4, 64), (2, 3, 1000, 64))],
    (rpe((2000, 999, 64), (2000, 1, 64)), ""),
    (rpe((3, 1000, 64), (3, 1, 64)), "classic: pattern?"),
    (rpe((27, 3, 37, 64), T, mode=1), "310p: mode"),
    (rpe((25, 3, 40, 64), T, mode=1), "310p: mode; a: pattern?"),
    # BNSD: B·N ≤ 8·S where half a row is a whole number of 32-byte blocks, else D ≥ 80 or 2·B·N ≤ ceil(S / 48).
    (rpe((4, 4, 2, 64), (1, 1, 2, 64)), ""),
    (rpe((3, 6, 2, 64), (1, 1, 2, 64)), "classic: pattern?"),
    (rpe((3, 6, 2, 80), (1, 1, 2, 80)), "310p: -"),
    (rpe((3, 6, 2, 80), (1, 1, 2, 80), dtype="float32"), "310p: -; a: pattern?"),
    (rpe((3, 6, 2, 78), (1, 1, 2, 78)), "310p: -; a: pattern?"),
    (rpe((2, 2, 337, 78), (1, 1, 337, 78)), "310p: -"),
    (rpe((2, 2, 336, 78), (1, 1, 336, 78)), "310p: -; a: pattern?"),
    # 310p, SBND: (B·N - 1)·D·s / 32 < 65535, so B·N ≤ 8192 at D = 128 in float16.
    (rpe((2, 64, 128, 128), (2, 1, 1, 128)), ""),
    (rpe((2, 17, 482, 128), (2, 1, 1, 128)), "310p: pattern?"),
    (rpe((2, 3, 0, 64), T), "classic: empty?"),
    (rpe(X, T, out={"shape": X, "strides": (1536, 512, 128, 1)}), "all: out-view?"),
    (rpe(X, T, out={"shape": X, "buffer": "x"}), "all: out-view?"),
    (rpe(X, T, out={"shape": X, "buffer": "sin", "offset": 191}), "all: out-view?"),
    (rpe(X, T, out={"shape": X, "buffer": "sin", "offset": 192}), ""),
    (rpe({"shape": X, "strides": (1536, 512, 128, 2)}, T), ""),
]


def broken_on(chip, text):
    for clause in filter(None, text.split("; ")):
        chips, rules = clause.split(":")
        if chips == "all" or chip in " ".join(GROUPS.get(name, name) for name in chips.split()).split():
            return rules.split()
    return []


@pytest.mark.parametrize(("call", "text"), APPLY + RPE)
def test_expectation(call, text):
    for chip in map(CATALOG.chip, CHIPS):
        if chip.has(call.op) and (rules := broken_on(chip.id, text)) != ["-"]:
            kind = "accept" if not rules else "either" if all(rule.endswith("?") for rule in rules) else "reject"
            expect = derive(call, chip)
            assert (expect.kind, list(expect.rules)) == (kind, [rule.rstrip("?") for rule in rules]), (chip, str(call))


def test_the_tables_break_every_rule():
    for table in (APPLY, RPE):
        named = {word.rstrip("?;") for _, text in table for word in text.replace(";", " ").split()}
        assert {rule.id for rule in table[0][0].op.rules} <= named


@pytest.mark.parametrize(
    ("call", "documented", "stock"),
    [
        (apply(Q, K, C), (), ()),
        (apply(Q, K, C, None), (161001,), ()),
        (apply(Q, K, C, dtype="int8"), (161002,), ()),
        (apply(Q, K, C, layout=9), (161002,), (561002,)),
        (heads(153), (161002,), (561002,)),
        (apply(Q, K, C, None, layout=9), (161001, 161002), (561002,)),
        (rpe(X, T, None), (161001,), (561103,)),
        (rpe(X, T, dtype="int8"), (161002,), (561103,)),
        (row(7), (561002,), (561103,)),
        (rpe(X, (64,)), (561002,), (561103,)),
    ],
)
def test_codes(call, documented, stock):
    expect = derive(call, CATALOG.chip("a2"))
    assert (expect.documented, expect.codes) == (documented, documented + stock)


def test_the_expectation_takes_the_largest_core_count_whatever_the_soc():
    assert derive(heads(153, tokens=48), CATALOG.chip("Ascend910B4")).kind == "either"
    assert derive(rpe((2, 2, 336, 78), (1, 1, 336, 78)), CATALOG.chip("Ascend910B4")).kind == "either"


@pytest.mark.parametrize(("dtype", "limits"), [("float16", [152, 191]), ("bfloat16", [76, 95]), ("float32", [76, 95])])
def test_symbols_of_the_ub(dtype, limits):
    symbols = CATALOG.operator("apply_v2").symbols
    arguments = DTYPES[dtype], CATALOG.chip("a2")
    assert [symbols[name]({"L": 128}, *arguments) for name in ("max_heads", "max_heads_one_token")] == limits
    assert symbols["fit"]({"L": 128, "N": 32, "Nk": 8}, *arguments) == (3 if dtype == "float16" else 1)
    assert all(symbol({"L": 0, "N": 0, "Nk": 0}, *arguments) > 0 for symbol in symbols.values())


def test_an_operator_that_a_chip_lacks_has_no_expectation():
    lacking = [
        (chip, op.short) for chip in CHIPS for op in CATALOG.operators if op.core and not CATALOG.chip(chip).has(op)
    ]
    assert lacking == [("kirin", "rpe")]
    with pytest.raises(InputError, match="aclnnRotaryPositionEmbedding does not exist on kirin"):
        derive(rpe(X, T), CATALOG.chip("kirin"))
