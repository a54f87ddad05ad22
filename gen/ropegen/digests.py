"""Digests that tell one selection from another by content, wherever its files lie."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec
import xxhash

from ropegen.errors import InputError
from ropegen.model.case import Case


def file_digest(path: Path) -> str:
    digest = xxhash.xxh3_128()
    try:
        with path.open("rb") as file:
            while piece := file.read(1 << 20):
                digest.update(piece)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return f"xxh128:{digest.hexdigest()}"


def cases_digest(cases: Iterable[Case]) -> str:
    """It changes with any case's id, calls, data or expectation, and with the bytes of its tensor files."""
    digest, content_of = xxhash.xxh3_64(), cache(file_digest)
    encode = msgspec.msgpack.Encoder(enc_hook=content_of).encode  # msgspec cannot encode a path, and gets its digest
    for case in cases:
        for step in case.steps:
            call = step.call
            try:
                digest.update(encode((case.id, case.chip.name, call.tensors, call.attrs, step[1:])))
            except OverflowError:
                raise InputError(f"{case} holds a number that does not fit 64 bits") from None
    return digest.hexdigest()
