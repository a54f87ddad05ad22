"""`ropecheck.record`: the calls that PyTorch code makes of torch_npu's operators, as a case file."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import yaml

from ropecheck.cann.install import find_install
from ropecheck.targets.torch_npu import InstalledTorch, torch_parameters
from ropegen.casefiles.build import check_defined, check_memory
from ropegen.casefiles.entries import FORMAT
from ropegen.casefiles.fields import grammar_of, write_spec
from ropegen.casefiles.writer import explicit_spec
from ropegen.catalog import Catalog
from ropegen.data.memory import ALIGNMENT
from ropegen.errors import InputError
from ropegen.model.case import Step
from ropegen.model.derivation import derive
from ropegen.model.dtype import dtype_named
from ropegen.model.operator import Call, Operator
from ropegen.model.parameter import LAYOUT
from ropegen.model.tensor import Tensor, dense_strides
from ropegen.model.torch_route import Parameters, TorchCall
from ropereport.storage.files import write_atomically

_HEADING = "# Recorded by ropecheck.record, which may replace this file. Delete this line to keep your changes.\n"


@contextmanager
def record(path: str | os.PathLike[str]) -> Iterator[None]:
    """Write each distinct call that the block makes of torch_npu's rotary operators, backward ones too, as a case.

    A case has the call's shapes, strides, shared storage, dtypes and attributes, but not its values. The file is
    written even if the block raises.
    """
    file = Path(path).absolute()
    if file.exists() and not (file.is_file() and file.read_bytes().startswith(_HEADING.encode())):
        raise FileExistsError(f"{file} exists, and is not a recording. Name another file")
    file.parent.mkdir(parents=True, exist_ok=True)
    recording = Recording(Catalog.from_environment())
    try:
        with _intercepting(recording):
            yield
    finally:
        if recording.entries:
            content = {"format": FORMAT, "cases": recording.entries}
            write_atomically(file, [_HEADING, yaml.safe_dump(content, default_flow_style=None, sort_keys=False)])
        else:
            warnings.warn(f"no rotary operator of torch_npu was called, so {file} was not written", stacklevel=3)


def _intercepting(recording: Recording) -> Any:
    """Only a dispatch mode also sees the calls that autograd makes."""
    dispatch_mode: Any = import_module("torch.utils._python_dispatch").TorchDispatchMode

    class Intercepting(dispatch_mode):  # type: ignore[misc]
        def __torch_dispatch__(self, overload: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            recording.note(overload, args, kwargs or {})
            return overload(*args, **(kwargs or {}))

    return Intercepting()


class Recording:
    def __init__(self, catalog: Catalog) -> None:
        self.entries: list[dict[str, object]] = []
        self._torch = import_module("torch")
        soc = import_module("torch_npu").npu.get_device_name()
        self._chip = catalog.chip(soc)
        self._build = InstalledTorch(find_install(), self._chip.id)
        self._operators: dict[str, list[Operator]] = {}  # by their function's name in torch
        for op in catalog.operators:
            if op.torch:
                self._operators.setdefault(f"npu::{op.torch.function}", []).append(op)
        self._seen: set[str] = set()

    def note(self, overload: Any, positional: Sequence[Any], keywords: Mapping[str, Any]) -> None:
        """It never disturbs the program: a call that no case file can hold gets a warning."""
        if overload.name() not in self._operators:
            return
        defaults = torch_parameters(overload)
        arguments = {**defaults, **dict(zip(defaults, positional, strict=False)), **keywords}
        try:
            made = self._described(arguments)
            if repr(made) + overload.name() in self._seen:
                return
            self._seen.add(repr(made) + overload.name())
            for op in self._operators[overload.name()]:
                assert op.torch
                parameters = op.torch.parameters(made, self._build)
                if parameters is not None:
                    self._add(call_of(op, parameters))
        except InputError as error:
            warnings.warn(f"a call of {overload.name()} was not recorded: {error}", stacklevel=1)

    def _described(self, arguments: Mapping[str, Any]) -> TorchCall:
        """Each storage becomes a buffer, which starts at the last aligned address before its first tensor."""
        tensors = {name: value for name, value in arguments.items() if isinstance(value, self._torch.Tensor)}
        sharing: dict[object, list[str]] = {}
        for name, tensor in tensors.items():
            sharing.setdefault(tensor.untyped_storage().data_ptr() or name, []).append(name)
        described = {name: tuple(value) if isinstance(value, list) else value for name, value in arguments.items()}
        for names in sharing.values():
            first_byte = min(tensors[name].storage_offset() * tensors[name].element_size() for name in names)
            for name in names:
                tensor = tensors[name]
                offset = tensor.storage_offset() - (first_byte - first_byte % ALIGNMENT) // tensor.element_size()
                dtype = dtype_named(str(tensor.dtype))
                described[name] = Tensor(names[0], dtype, tuple(tensor.shape), tensor.stride(), offset)
        return TorchCall(described, [name for name, tensor in tensors.items() if tensor.requires_grad])

    def _add(self, call: Call) -> None:
        if repr(call) in self._seen:
            return
        self._seen.add(repr(call))
        check_memory(call)
        check_defined(call)
        spec = replace(explicit_spec(Step(call, derive(call, self._chip), 0, {}), self._chip, Path()), seed=None)
        if spec.expect:  # this chip refuses it, and another may not
            spec = replace(spec, chips=frozenset([self._chip.id]))
        heading = {"name": f"call-{len(self.entries) + 1}", "op": call.op.short}
        self.entries.append(heading | write_spec(grammar_of(call.op), spec))


def call_of(op: Operator, parameters: Parameters) -> Call:
    """With dense outputs. A buffer takes the name of its tensor, or the names of all that share it."""
    inputs = {name: value for name, value in parameters.items() if isinstance(value, Tensor)}
    tensors: dict[str, Tensor | None] = dict.fromkeys(op.operands)
    for name, operand in op.operands.items():
        if name in inputs:
            sharing = [other for other, tensor in inputs.items() if tensor.buffer == inputs[name].buffer]
            tensors[name] = inputs[name]._replace(buffer="_".join(sharing))
        elif operand.role == "out":
            model = inputs[operand.like]
            tensors[name] = Tensor(name, model.dtype, model.shape, dense_strides(model.shape))
    attrs: dict[str, Any] = {each.name: parameters.get(each.name, each.default) for each in op.attributes}
    return Call(op, tensors, attrs, LAYOUT.labels.get(attrs.get(LAYOUT.name), ""))
