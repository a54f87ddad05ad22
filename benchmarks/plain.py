"""The plain script that ropecheck is measured against: whole arrays, float64 throughout, np.isclose.

    python plain.py CALLS.json [DIR]

With DIR, inputs and goldens go through a folder of .bin files for each call, as they do in `gen` and `verify`.
No kernel runs: the golden stands in for its output.
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Call = dict[str, Any]
Draw = Callable[[str], Array]  # an input by its name, in float64

DTYPES = {"float16": np.float16, "bfloat16": ml_dtypes.bfloat16, "float32": np.float32}
TOLERANCES = {"float16": 1e-3, "bfloat16": 1.6e-2, "float32": 1e-5}


def turned(x: Array, mode: str) -> Array:
    if mode == "interleave":
        return np.stack((-x[..., 1::2], x[..., ::2]), axis=-1).reshape(x.shape)
    if mode == "quarter":
        a, b, c, d = np.split(x, 4, axis=-1)
        return np.concatenate((-b, a, -d, c), axis=-1)
    a, b = np.split(x, 2, axis=-1)
    return np.concatenate((-b, a), axis=-1)


def rope(x: Array, cos: Array, sin: Array, mode: str) -> Array:
    if mode == "interleave-half":
        x, mode = np.concatenate((x[..., ::2], x[..., 1::2]), axis=-1), "half"
    return x * cos + turned(x, mode) * sin


def forward(call: Call, draw: Draw) -> Iterator[Array]:
    cos, sin = draw("cos"), draw("sin")
    for name in ("query", "key", "x"):
        if name not in call["inputs"]:
            continue
        if "rotate" in call["inputs"]:
            x = draw(name)
            yield x * cos + (x @ draw("rotate")) * sin
        else:
            yield rope(draw(name), cos, sin, call["mode"])


def backward(call: Call, draw: Draw) -> Iterator[Array]:
    cos, sin, mode = draw("cos"), draw("sin"), call["mode"]
    summed = tuple(axis for axis, size in enumerate(cos.shape) if size == 1)
    dcos, dsin = np.zeros(cos.shape), np.zeros(cos.shape)
    for gradient, value in (("gq", "query"), ("gk", "key"), ("dy", "x")):
        if gradient in call["inputs"]:
            dy, x = draw(gradient), draw(value)
            yield dy * cos - turned(dy * sin, mode)
            dcos += (dy * x).sum(axis=summed, keepdims=True)
            dsin += (dy * turned(x, mode)).sum(axis=summed, keepdims=True)
    yield dcos
    yield dsin


def sliced(call: Call, draw: Draw) -> Iterator[Array]:
    cos, sin, is_backward = draw("cos"), draw("sin"), "dy" in call["inputs"]
    x, columns = draw("dy" if is_backward else "x"), slice(*call["attrs"]["partialSlice"])
    if is_backward:
        x[..., columns] = x[..., columns] * cos - turned(x[..., columns] * sin, "interleave")
    else:
        x[..., columns] = rope(x[..., columns], cos, sin, "interleave")
    yield x


def cached(call: Call, draw: Draw) -> Iterator[Array]:
    cache = draw("cache")
    positions = np.random.default_rng(0).integers(len(cache), size=call["inputs"]["positions"])
    halves = np.split(cache[positions][:, None], 2, axis=-1)
    cos, sin = (np.tile(half, 2) if call["mode"] == "half" else np.repeat(half, 2, axis=-1) for half in halves)
    for name in ("query", "key"):
        x = draw(name).reshape(len(positions), -1, call["attrs"]["headSize"])
        x[..., : cos.shape[-1]] = rope(x[..., : cos.shape[-1]], cos, sin, call["mode"])
        yield x


FORMULAS = {"rpe_grad": backward, "apply_grad": backward, "partial": sliced, "partial_grad": sliced}
FORMULAS |= {"cache_v1": cached, "cache_v2": cached}


def check(call: Call, rng: np.random.Generator, folder: Path | None) -> None:
    dtype, tolerance = DTYPES[call["dtype"]], TOLERANCES[call["dtype"]]
    if folder:
        folder.mkdir()

    def draw(name: str) -> Array:
        values = rng.uniform(-1, 1, call["inputs"][name]).astype(dtype)
        if folder:
            values.tofile(folder / f"{name}.bin")
        return values.astype(np.float64)

    for number, exact in enumerate(FORMULAS.get(call["op"], forward)(call, draw)):
        result = golden = exact.astype(dtype)
        del exact
        if folder:
            golden.tofile(folder / f"golden{number}.bin")
            result, golden = (np.fromfile(folder / f"golden{number}.bin", dtype) for _ in range(2))
        if not np.isclose(result.astype(np.float64), golden.astype(np.float64), tolerance, tolerance).all():
            raise AssertionError(call)


if __name__ == "__main__":
    started, generator = time.perf_counter(), np.random.default_rng(0)
    for number, each in enumerate(json.loads(Path(sys.argv[1]).read_text())):
        check(each, generator, Path(sys.argv[2], str(number)) if sys.argv[2:] else None)
    print(time.perf_counter() - started)
