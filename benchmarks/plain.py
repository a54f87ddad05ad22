"""The plain script that ropecheck is measured against: whole arrays, float64 throughout, np.isclose.

    python plain.py CALLS.json [DIR]

With DIR, inputs and goldens go through a folder of .bin files for each call, as they do in `gen` and `verify`.
No kernel runs: the golden stands in for its output.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

DTYPES = {"float16": np.float16, "bfloat16": ml_dtypes.bfloat16, "float32": np.float32}
TOLERANCES = {"float16": 1e-3, "bfloat16": 1.6e-2, "float32": 1e-5}


def rope(x: Array, cos: Array, sin: Array, mode: str) -> Array:
    if mode == "interleave-half":
        x, mode = np.concatenate((x[..., ::2], x[..., 1::2]), axis=-1), "half"
    if mode == "interleave":
        rotated = np.stack((-x[..., 1::2], x[..., ::2]), axis=-1).reshape(x.shape)
    elif mode == "quarter":
        a, b, c, d = np.split(x, 4, axis=-1)
        rotated = np.concatenate((-b, a, -d, c), axis=-1)
    else:
        a, b = np.split(x, 2, axis=-1)
        rotated = np.concatenate((-b, a), axis=-1)
    return x * cos + rotated * sin


def check(call: dict[str, Any], rng: np.random.Generator, folder: Path | None) -> None:
    dtype, tolerance = DTYPES[call["dtype"]], TOLERANCES[call["dtype"]]
    cos, sin = (rng.uniform(-1, 1, call["table"]).astype(dtype) for _ in range(2))
    cos64, sin64 = cos.astype(np.float64), sin.astype(np.float64)
    if folder:
        folder.mkdir()
        cos.tofile(folder / "cos.bin")
        sin.tofile(folder / "sin.bin")
    for number, shape in enumerate(call["values"]):
        x = rng.uniform(-1, 1, shape).astype(dtype)
        result = golden = rope(x.astype(np.float64), cos64, sin64, call["mode"]).astype(dtype)
        if folder:
            x.tofile(folder / f"x{number}.bin")
            golden.tofile(folder / f"golden{number}.bin")
            result, golden = (np.fromfile(folder / f"golden{number}.bin", dtype) for _ in range(2))
        if not np.isclose(result.astype(np.float64), golden.astype(np.float64), tolerance, tolerance).all():
            raise AssertionError(call)


if __name__ == "__main__":
    started, generator = time.perf_counter(), np.random.default_rng(0)
    for number, each in enumerate(json.loads(Path(sys.argv[1]).read_text())):
        check(each, generator, Path(sys.argv[2], str(number)) if sys.argv[2:] else None)
    print(time.perf_counter() - started)
