"""The rules once more, as plain conditions that share no code or data with the product."""

from itertools import product
from math import ceil, prod

UB = {"310p": 262144, "a2": 196608, "a3": 196608, "950": 253952, "kirin": 131072}
CORES = {"310p": 10, "a2": 48, "a3": 48, "950": 72, "kirin": 1}
AXES = {1: "BSND", 2: "SBND", 3: "BNSD", 4: "TND"}
HALF = {"BNSD": "11SD B1SD BNSD", "BSND": "1S1D BS1D BSND", "SBND": "S11D SB1D SBND", "TND": "T1D TND"}
INTERLEAVE = {"BNSD": "11SD", "BSND": "1S1D", "SBND": "S11D", "TND": "T1D"}


class Broken(dict):
    """Each broken rule, with "reject" or "either"."""

    def check(self, rule, holds, either=False):
        if not holds:
            self[rule] = "either" if either else "reject"
        return holds


def basics(call, chip):
    broken, there = Broken(), call.present.values()
    dtypes, formats = {t.dtype.name for t in there}, {t.format for t in there}
    broken.check("null", len(there) == 4)
    broken.check("dtype", dtypes <= {"float16", "float32", "" if chip in ("310p", "kirin") else "bfloat16"})
    broken.check("same-dtype", len(dtypes) <= 1)
    broken.check("format", formats <= {"ND"}, either="FRACTAL_NZ" not in formats)
    return broken


def apply(call, chip):
    broken, classic = basics(call, chip), chip != "950"
    layout, mode = call.attrs["layout"], call.attrs["rotaryMode"]
    broken.check("layout", layout in ((1, 4) if classic else (1, 2, 3, 4)))
    broken.check("mode", mode in (("half",) if classic else ("half", "interleave", "quarter")))
    if "null" in broken:
        return broken
    query, key, cos, sin = shapes = [call.tensors[name].shape for name in ("query", "key", "cos", "sin")]
    broken.check("table-shape", cos == sin)
    empty = any(0 in shape for shape in shapes)
    broken.check("empty", not (classic and empty))
    broken.check("half-empty", classic or not empty or (0 in query and 0 in key), either=True)
    if "layout" in broken or not broken.check("rank", all(len(shape) == len(AXES[layout]) for shape in shapes)):
        return broken
    q, k, c = ({"B": 1} | dict(zip(AXES[layout].replace("T", "S"), s, strict=True)) for s in (query, key, cos))
    dim, width, heads, size = q["D"], c["D"], q["N"] + k["N"], call.tensors["query"].dtype.itemsize
    broken.check("key-tokens", (k["B"], k["S"]) == (q["B"], q["S"]))
    broken.check("key-dim", k["D"] == dim)
    broken.check("table-heads", c["N"] == 1)
    broken.check("table-tokens", c["S"] == q["S"] and (c["B"] == q["B"] or (not classic and c["B"] == 1)))
    broken.check("head-dim", {dim, width} <= {64, 128} if classic else dim <= 1024)
    broken.check("rotary-dim", width <= dim)
    parts = 4 if mode == "quarter" else 2
    broken.check("divisible", classic or (dim % parts == 0 and width % parts == 0))
    if classic and not broken.keys() & {"dtype", "same-dtype"}:
        wide, cast = (4, 1) if call.tensors["query"].dtype.name == "bfloat16" else (size, 0)
        need = 5 * heads * width * wide + 4 * width * size + 8 * width * cast
        one_token = 4 * heads * width * wide + 2 * width * size + 8 * width * cast
        broken.check("ub", need <= UB[chip], either=q["B"] * q["S"] <= CORES[chip] and one_token <= UB[chip])
        broken.check("head-count", heads <= 255, either=True)
    return broken


def within_limits(chip, mode, layout, sizes, size):
    b, n, s, d = sizes.get("B", 1), sizes["N"], sizes.get("S"), sizes["D"]
    if mode == 1:
        return b * n < 1000
    if b >= 1000 or n >= 1000:
        return False
    if layout == "BNSD" and (chip == "310p" or d // 2 % (32 // size) == 0):
        return b * n <= 8 * s
    if layout == "BNSD":
        return d >= 80 or 2 * b * n <= ceil(s / CORES[chip])
    if chip == "310p" and layout != "TND":
        return ((n if layout == "BSND" else b * n) - 1) * d * size / 32 < 65535
    return True


def documented(chip, mode, x, cos, size):
    if len(cos) != len(x):
        return False
    if chip == "950":
        return len(x) == 4 or cos[0] == x[0]
    for layout, patterns in (INTERLEAVE if mode == 1 else HALF).items():
        if len(layout) == len(x):
            sizes = dict(zip(layout, x, strict=True))
            shapes = [tuple(sizes.get(letter, 1) for letter in pattern) for pattern in patterns.split()]
            if cos in shapes and within_limits(chip, mode, layout, sizes, size):
                return True
    return False


def addresses(tensor):
    """The first byte of every element, in C order."""
    steps = [[i * stride for i in range(size)] for size, stride in zip(tensor.shape, tensor.strides, strict=True)]
    return [(tensor.offset + sum(parts)) * tensor.dtype.itemsize for parts in product(*steps)]


def rpe(call, chip):
    """For calls whose `out` is dense and has a buffer of its own."""
    broken, mode = basics(call, chip), call.attrs["mode"]
    broken.check("mode", mode in {"310p": (0,), "950": (0, 1, 2, 3)}.get(chip, (0, 1)))
    if "null" in broken:
        return broken
    x, cos, sin, out = (call.tensors[name].shape for name in ("x", "cos", "sin", "out"))
    broken.check("out-shape", out == x)
    broken.check("table-shape", cos == sin)
    broken.check("empty", chip == "950" or prod(x) > 0, either=True)
    if not broken.check("rank", len(x) in (3, 4)):
        return broken
    dim = x[-1]
    broken.check("table-dim", cos[-1:] == (dim,))
    broken.check("broadcast", len(cos) <= len(x) and all(c in (1, n) for c, n in zip(cos[::-1], x[::-1], strict=False)))
    broken.check("divisible", dim % (32 if chip == "310p" else 4 if mode == 2 else 2) == 0)
    lenient = chip in ("a2", "a3") and (dim == 896 or mode == 1)
    broken.check("head-dim", dim <= {"310p": 128, "950": 1024}.get(chip, 895), either=lenient)
    if not broken.keys() & {"dtype", "same-dtype", "mode", "table-dim", "broadcast"}:
        broken.check("pattern", documented(chip, mode, x, cos, call.tensors["x"].dtype.itemsize), either=True)
    return broken


def codes(is_apply, rule):
    """The documented status for a broken rule, then any that stock also gives."""
    if rule == "null":
        return (161001,) if is_apply else (161001, 561103)
    if rule in ("dtype", "same-dtype", "format"):
        return (161002,) if is_apply else (161002, 561103)
    return (161002, 561002) if is_apply else (561002, 561103)
