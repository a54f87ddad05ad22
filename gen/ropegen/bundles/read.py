"""Read bundles back. They may have travelled, so nothing in them is trusted."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import xxhash

from ropegen.bundles.names import FORMAT, MANIFEST, buffer_file
from ropegen.catalog import Catalog
from ropegen.data.memory import Buffers
from ropegen.data.tensor_formats import mapped_bytes
from ropegen.errors import InputError
from ropegen.model.case import Case, Data, Fence, Step
from ropegen.model.chip import computing_in
from ropegen.model.dtype import Array, dtype_named
from ropegen.model.operator import Call
from ropegen.model.parameter import Attribute, Value
from ropegen.model.rule import Expectation
from ropegen.model.tensor import FORMATS, Tensor
from ropegen.numerics.expected import has_result
from ropegen.syntax.yamlfile import read_input


class StoredCall(NamedTuple):
    folder: Path
    step: Step
    checksums: dict[str, str]  # by the buffer's name

    def inputs(self) -> Buffers:
        """The buffers as they were generated, mapped and checked."""
        buffers = {}
        for name, size in self.step.call.buffer_bytes.items():
            file = self.folder / buffer_file(name)
            buffers[name] = mapped(file)
            if buffers[name].size != size or xxhash.xxh3_64_hexdigest(buffers[name].data) != self.checksums[name]:
                raise InputError(f"{file} no longer matches its checksum; results belong in result_{file.name}")
        return buffers


class Bundle(NamedTuple):
    case: Case
    calls: list[StoredCall]
    seed: int | None


def mapped(file: Path) -> Array:
    try:
        return mapped_bytes(file)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None


def read_bundle(folder: Path, catalog: Catalog) -> Bundle:
    place = folder
    try:
        manifest = _manifest(folder)
        calls = []
        for name in manifest.get("calls", ()):
            place = folder / _plain(name, r"\d+")
            calls.append(_call(place, _manifest(place), catalog))
        calls = calls or [_call(folder, manifest, catalog)]
        inside = tuple((dtype_named(own), dtype_named(other)) for own, other in manifest.get("inside", {}).items())
        chip = computing_in(catalog.chip(manifest.get("soc") or manifest["chip"]), inside)
        case = Case(_plain(manifest["id"], r"[\w+.:/-]+"), chip, tuple(call.step for call in calls))
        return Bundle(case, calls, None if manifest.get("seed") is None else int(manifest["seed"]))
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise InputError(f"{place / MANIFEST}: damaged: {cause}. Write it again with `ropecheck gen`") from None


def _manifest(folder: Path) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(read_input(folder / MANIFEST))
    if manifest["format"] != FORMAT:
        raise InputError(
            f"{folder / MANIFEST}: format {manifest['format']}, but this ropecheck reads {FORMAT}; upgrade it"
        )
    return manifest


def _plain(text: str, pattern: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(f"{text!r} is not a plain name")
    return text


def _call(folder: Path, manifest: dict[str, Any], catalog: Catalog) -> StoredCall:
    op, made, stated = catalog.operator(manifest["op"]), manifest["made"], manifest["expect"]
    tensors: dict[str, Tensor | None] = {}
    for name in op.operands:
        fields = manifest["tensors"][name]
        tensors[name] = None if fields is None else _tensor(fields)
    attrs: dict[str, Value] = {}
    for each in op.attributes:
        attrs[each.name] = each.default if each.fixed else _attribute(each, manifest["attrs"][each.name])
    call = Call(op, tensors, attrs, str(made["axes"]))
    codes, documented = tuple(map(int, stated["codes"])), tuple(map(int, stated["documented"]))
    expect = Expectation(stated["kind"], tuple(map(str, stated["rules"])), codes, documented)
    is_possible = expect.kind == "reject" or (expect.kind in ("accept", "either") and has_result(call))
    if not is_possible:
        raise ValueError(f"its call cannot be expected to {expect.kind}")
    data = {name: Data(recipe, tuple(map(float, args))) for name, (recipe, *args) in made["data"].items()}
    step = Step(call, expect, int(made["stream"]), data, made["junk"], int(made["shift"]), str(made["view"]))
    if "fence" in manifest:
        step = step._replace(fence=Fence(manifest["fence"]["tensor"], int(manifest["fence"]["slack"])))
        if manifest["fence"]["tensor"] not in call.present:
            raise ValueError("its fence names no tensor of the call")
    return StoredCall(folder, step, {name: manifest["files"][buffer_file(name)]["xxh3"] for name in call.buffer_bytes})


def _attribute(attribute: Attribute, stated: Any) -> Value:
    value = tuple(stated) if isinstance(stated, list) else stated
    if not attribute.takes(value):
        raise ValueError(f"{stated!r} is no value of {attribute.name}")
    return value


def _tensor(stated: dict[str, Any]) -> Tensor:
    shape, strides, offset = tuple(map(int, stated["shape"])), tuple(map(int, stated["strides"])), int(stated["offset"])
    if len(shape) != len(strides) or min((offset, *shape, *strides)) < 0 or stated["format"] not in FORMATS:
        raise ValueError(f"{stated} is no tensor")
    buffer = _plain(stated["file"], r"\w+\.bin").removesuffix(".bin")
    return Tensor(buffer, dtype_named(stated["dtype"]), shape, strides, offset, stated["format"])
