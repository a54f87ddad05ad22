"""NumPy kernels with one planted bug each, written apart from the audit's faults and the diagnosis's hypotheses."""

import numpy as np
from numpy.lib.stride_tricks import as_strided

from diagnosis.model_source import ModelSource
from helpers import CATALOG, one_case
from ropecheck.run.examiner import Examiner, Policy
from ropegen.data.memory import views


def rope(x, cos, sin, dtype=np.float32):
    """Half mode."""
    x, cos, sin = (tensor.astype(dtype) for tensor in (x, cos, sin))
    a, b = np.split(x, 2, axis=-1)
    return x * cos + np.concatenate((-b, a), axis=-1) * sin


def interleaved(x, cos, sin):
    x = x.astype(np.float32)
    return x * cos + np.stack((-x[..., 1::2], x[..., 0::2]), axis=-1).reshape(x.shape) * sin


def truncated(x, cos, sin):
    exact = rope(x, cos, sin)
    nearest = exact.astype(x.dtype)
    return (nearest.view(np.uint16) - (abs(nearest.astype(np.float32)) > abs(exact))).view(x.dtype)


def dense(tensor):
    return as_strided(tensor, tensor.shape, np.empty(tensor.shape, tensor.dtype).strides)


def moved(tensor, elements):
    """The same view, this many elements on in its buffer."""
    start = as_strided(tensor, (2,), (elements * tensor.itemsize,))[1:]
    return as_strided(start, tensor.shape, tensor.strides)


def wrong_in(*index):
    """Adds 1 to the result there."""

    def compute(x, cos, sin):
        result = rope(x, cos, sin)
        result[index] += 1
        return result

    return compute


def source(compute):
    """`compute(x, cos, sin)` gives each output's rows, or None to leave them."""

    def kernel(launch, arena):
        arrays = views(launch.call, launch.placement.buffers(arena))
        for value, output in [("x", "out")] if "out" in arrays else [("query", "query"), ("key", "key")]:
            if (result := compute(arrays[value], arrays["cos"], arrays["sin"])) is not None:
                arrays[output][...] = result
        return 0

    return ModelSource(kernel)


def diagnosed(compute, op="rpe", chip="950", **fields):
    fields = {"dtype": "float16", "B": 2, "S": 6, "N": 4, "D": 64, **fields}
    case = one_case(op, ", ".join(f"{key}: {value}" for key, value in fields.items()), chip)
    return Examiner(source(compute), Policy(CATALOG)).examine(case)[-1]
