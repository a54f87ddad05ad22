"""Random bits that are the same on every platform and NumPy version, whatever the block size or the strides."""

from __future__ import annotations

import threading
from dataclasses import dataclass
from math import prod

import numpy as np
import xxhash

from ropegen.model.dtype import Array, DType
from ropegen.model.operator import Call
from ropegen.model.tensor import Shape

_thread = threading.local()


@dataclass(slots=True)
class Draw:
    """One block of one input, as a recipe sees it. Element i of a tensor always gets the i-th bits of a stream."""

    call: Call
    name: str
    dtype: DType
    seed: int
    start: int
    shape: Shape

    @property
    def role(self) -> str:
        return self.call.op.operands[self.name].role

    @property
    def index(self) -> Array:
        """Each element's place in the whole tensor."""
        return np.arange(self.start, self.start + prod(self.shape)).reshape(self.shape)

    def bits(self, stream: str, width: int, shared: bool = False) -> Array:
        """Unsigned numbers of `width` bytes. A shared stream is the same for all tensors of the call."""
        in_one_word = 8 // width
        first, skip = divmod(self.start, in_one_word)
        count = prod(self.shape)
        word_count = (skip + count + in_one_word - 1) // in_one_word
        owner = "" if shared else self.name
        words = _words(f"{self.seed}:{owner}:{stream}", first, word_count)
        return words.view(f"u{width}")[skip : skip + count].reshape(self.shape)

    def unit(self, stream: str, shared: bool = False) -> Array:
        """Uniform in [0, 1)."""
        return self.bits(stream, 4, shared) * 2.0**-32

    def below(self, stream: str, count: int, shared: bool = False) -> Array:
        """Whole numbers from 0 to `count` - 1."""
        return (self.unit(stream, shared) * count).astype(np.int32)

    def sign(self) -> Array:
        return 1.0 - 2.0 * (self.bits("sign", 1) & 1).astype(np.float64)

    @property
    def rows(self) -> Draw:
        """A draw of one value for each row."""
        width = self.shape[-1]
        return Draw(self.call, self.name, self.dtype, self.seed, self.start // width, (*self.shape[:-1], 1))


def _words(key: str, first: int, count: int) -> Array:
    """64-bit words of the stream that the key names. Each thread reuses one generator, as making one is slow."""
    if not hasattr(_thread, "generator"):
        _thread.generator = np.random.PCG64(0)
    generator: np.random.PCG64 = _thread.generator
    state = xxhash.xxh3_128_intdigest(key.encode())
    generator.state = {"bit_generator": "PCG64", "state": {"state": state, "inc": 1}, "has_uint32": 0, "uinteger": 0}
    if first:
        generator.advance(first)
    return generator.random_raw(count)
