"""The example kernel with a fault that every case shows: it rotates the wrong way."""

import kernel
import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.generic]


def rotary_position_embedding(x: Array, cos: Array, sin: Array, mode: int, out: Array, chip: str) -> None:
    kernel.rotary_position_embedding(x, cos, np.negative(sin), mode, out, chip)
