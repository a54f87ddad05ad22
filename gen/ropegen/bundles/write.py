"""Write bundles."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import xxhash

from ropegen.bundles.names import FLAT, FORMAT, MANIFEST, REPORT, RESULT, SEQUENCE, STATUS, buffer_file
from ropegen.data.inputs import generate
from ropegen.data.memory import Buffers, Placement, place, views
from ropegen.model.case import Case, Step
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.model.parameter import Attribute, Operand, Value
from ropegen.model.tensor import FORMATS, Tensor
from ropegen.numerics import golden
from ropegen.numerics.blocks import in_background


def write_bundle(folder: Path, case: Case, seed: int, goldens: bool = True) -> None:
    """Generate a case into `folder`. A sequence has a numbered folder for each call. `seed` is only recorded."""
    clear_results(folder)
    folders = call_folders(folder, case)
    for own, step in zip(folders, case.steps, strict=True):
        write_call(own, case, step, generate(step), goldens, seed)
    if len(folders) > 1:
        names = [own.name for own in folders]
        (folder / SEQUENCE).write_text("".join(f"{name}\n" for name in names), "utf-8")
        _save(folder, _header(case, seed) | {"calls": names})


def call_folders(folder: Path, case: Case) -> list[Path]:
    return [folder / str(number + 1) for number in range(len(case.steps))] if len(case.steps) > 1 else [folder]


def clear_results(folder: Path) -> None:
    """Delete what a binary left here, and what made the folder a bundle, so that nothing stale is ever judged."""
    folder.mkdir(parents=True, exist_ok=True)
    for file in folder.iterdir():
        if file.name in (STATUS, REPORT, MANIFEST, FLAT, SEQUENCE) or file.name.startswith(RESULT):
            file.unlink()


def output_buffers(call: Call) -> list[str]:
    """The buffers that a binary must write back after a success."""
    buffers = [tensor.buffer for name, tensor in call.present.items() if call.op.operands[name].written]
    return list(dict.fromkeys(buffers))


def write_call(folder: Path, case: Case, step: Step, buffers: Buffers, goldens: bool, seed: int | None = None) -> None:
    """One call of a case, with inputs that are already made."""
    clear_results(folder)
    call, expect = step.call, step.expect
    writes = {buffer_file(name): _write(folder / buffer_file(name), content) for name, content in buffers.items()}
    results = golden.goldens(call, views(call, buffers)) if goldens and expect.kind != "reject" else {}
    golden_files = {name: f"golden_{name}.bin" for name in results}
    for name, file in golden_files.items():
        writes[file] = _write(folder / file, results[name].reshape(-1).view("u1"))
    files = {name: wait_for_write() for name, wait_for_write in writes.items()}
    placement = place(step)
    for name, slot in placement.slots.items():
        files[buffer_file(name)]["allocate"] = slot.room
    tensors = {name: _tensor_fields(tensor) if tensor else None for name, tensor in call.tensors.items()}
    (folder / FLAT).write_text("".join(f"{line}\n" for line in _flat(case, step, placement)), "utf-8")
    body = {
        "attrs": {each.name: call.attrs[each.name] for each in call.op.attributes if not each.fixed},
        "tensors": tensors,
        "outputs": [buffer_file(name) for name in output_buffers(call)],
        "goldens": golden_files,
        "expect": {"kind": expect.kind, "codes": expect.codes, "rules": expect.rules, "documented": expect.documented},
        "files": files,
        "made": {
            "axes": call.layout,
            "view": step.view,
            "stream": str(step.seed),
            "data": {name: [data.recipe, *map(repr, data.args)] for name, data in step.data.items()},
            "junk": step.junk,
            "shift": step.shift,
        },
    }
    fence = {"fence": step.fence._asdict()} if step.fence else {}
    _save(folder, _header(case._replace(steps=(step,)), seed) | body | fence)


def _tensor_fields(tensor: Tensor) -> dict[str, Any]:
    return {
        "file": buffer_file(tensor.buffer),
        "dtype": tensor.dtype.name,
        "format": tensor.format,
        "shape": tensor.shape,
        "strides": tensor.strides,
        "offset": tensor.offset,
    }


def _header(case: Case, seed: int | None) -> dict[str, Any]:
    chip = case.chip
    header = {"format": FORMAT, "id": case.id, "op": case.op.name, "chip": chip.id, "soc": chip.soc, "seed": seed}
    if chip.inside:
        return header | {"inside": {dtype.name: inside.name for dtype, inside in chip.inside}}
    return header


def _save(folder: Path, manifest: dict[str, Any]) -> None:
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in manifest.items())
    (folder / MANIFEST).write_text("{" + ",\n ".join(lines) + "}\n", "utf-8")


def _write(path: Path, content: Array) -> Callable[[], dict[str, int | str]]:
    def write() -> dict[str, int | str]:
        path.write_bytes(content.data)
        return {"bytes": content.nbytes, "xxh3": xxhash.xxh3_64_hexdigest(content.data)}

    return in_background(write, content.nbytes)


def _attribute_line(attribute: Attribute, value: Value) -> str:
    if value is None:
        return f"null {attribute.name}"
    if isinstance(value, tuple):
        return " ".join(map(str, ("array", attribute.name, len(value), *value)))
    return f"{attribute.c_type} {attribute.name} {int(value) if isinstance(value, bool) else value}"


def _tensor_line(name: str, tensor: Tensor | None) -> str:
    if tensor is None:
        return f"null {name}"
    numbers = [tensor.dtype.acl, tensor.dtype.itemsize, FORMATS[tensor.format], tensor.offset, len(tensor.shape)]
    numbers += [*tensor.shape, *tensor.strides]
    return f"tensor {name} {buffer_file(tensor.buffer)} {' '.join(map(str, numbers))}"


def _flat(case: Case, step: Step, placement: Placement) -> Iterator[str]:
    """The call as lines of words, with the arguments in the order of the C signature."""
    call = step.call
    yield from (f"format {FORMAT}", f"id {case.id}", f"op {call.op.name}", f"chip {case.chip.id}")
    yield f"control {int(case.is_control)}"
    yield f"arena {placement.size}"
    outputs = output_buffers(call)
    for name, slot in placement.slots.items():
        numbers = (slot.size, slot.room, int(name in outputs), slot.begin, slot.start, slot.end, slot.junk)
        yield f"buffer {buffer_file(name)} {' '.join(map(str, numbers))}"
    if step.fence:
        yield f"fence {buffer_file(placement.fenced)} {step.fence.tensor}"
    for parameter in call.op.signature:
        if isinstance(parameter, Operand):
            yield _tensor_line(parameter.name, call.tensors[parameter.name])
        else:
            yield _attribute_line(parameter, call.attrs[parameter.name])
