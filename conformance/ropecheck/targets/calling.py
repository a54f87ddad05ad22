"""Load a user's Python, and call one of its functions.

The programs that `repro` writes use a copy of this file. So it imports only files that are copied with it.
"""

from __future__ import annotations

import importlib
import inspect
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from ropecheck.protocol.statuses import AclnnError
from ropecheck.targets.tensor_adapters import Memory, TensorAdapter, TorchAdapter, View, as_numpy


class WrongReturn(Exception):
    """The function returned something that cannot be its outputs."""


class FunctionRaised(Exception):
    """The function raised `error`, which is no refusal."""

    def __init__(self, error: BaseException) -> None:
        super().__init__(error)
        self.error = error


class PlainCall(NamedTuple):
    """One call, as data that needs no ropecheck to be understood."""

    parameters: Sequence[str]  # in order
    views: Mapping[str, View]  # of the tensors that are not null
    attributes: Mapping[str, Any]
    outputs: Sequence[str]  # the tensors that it writes, in order
    write_only: Sequence[str]  # those of them that a function may allocate itself
    chip: str
    must_refuse: bool


class Answer(NamedTuple):
    status: int
    text: str
    returned: dict[str, Memory]  # the outputs that came back as new arrays


def load_module(name: str) -> ModuleType:
    """From a file's path, or by a module's name."""
    sys.dont_write_bytecode = True  # cached bytecode goes by the clock, and could outlive a quick edit
    if not name.endswith(".py"):
        sys.path.insert(0, os.getcwd())
        return importlib.import_module(name)
    path = Path(name).absolute()
    sys.path.insert(0, str(path.parent))
    module = ModuleType(path.stem if path.stem not in sys.modules else f"{path.stem}_target")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    return module


def adapter_for(module: ModuleType, device_number: int) -> TensorAdapter:
    device = getattr(module, "TORCH_DEVICE", None)
    return TorchAdapter(device, device_number) if device else TensorAdapter()


class UserFunction:
    def __init__(self, function: Callable[..., Any], adapter: TensorAdapter) -> None:
        self.function = function
        self.adapter = adapter
        try:
            parameters = list(inspect.signature(function).parameters.values())
        except ValueError:  # compiled functions often have no signature
            parameters = [inspect.Parameter("arguments", inspect.Parameter.VAR_POSITIONAL)]
        self.takes_chip = any(each.name == "chip" for each in parameters)
        self._takes_any_number = any(each.kind is each.VAR_POSITIONAL for each in parameters)
        positional = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)
        self._names = {each.name for each in parameters if each.kind in positional} - {"chip"}

    def own_outputs(self, call: PlainCall) -> list[str]:
        """The outputs for which it has no parameter, and which it must allocate and return."""
        if self._takes_any_number or len(self._names) >= len(call.parameters):
            return []
        return [name for name in call.write_only if name not in self._names]

    def call(self, call: PlainCall, memory: Memory) -> Answer:
        """Afterwards the memory holds what it did in place. What it returned is not stored there yet."""
        own_outputs = self.own_outputs(call)
        keywords = {"chip": call.chip} if self.takes_chip else {}
        with self.adapter.tensors(call.views, memory) as tensors:
            values = {**tensors, **call.attributes}
            arguments = [values.get(name) for name in call.parameters if name not in own_outputs]
            try:
                returned = self.function(*arguments, **keywords)
                self.adapter.wait()
            except AclnnError as refusal:
                return Answer(refusal.status, refusal.text, {})
            except (Exception, SystemExit) as error:
                raise FunctionRaised(error) from None
            if call.must_refuse:
                return Answer(0, "", {})
            if returned is None and own_outputs:
                raise WrongReturn("the function takes no output tensor, yet returned nothing")
            return Answer(0, "", new_arrays(returned, call.outputs, tensors, self.adapter))


def new_arrays(
    returned: Any, outputs: Sequence[str], tensors: Mapping[str, Any], adapter: TensorAdapter
) -> dict[str, Memory]:
    """The returned outputs that are not the caller's own tensors. None stands for an output that is left as it is."""
    if returned is None:
        return {}
    results = list(returned) if isinstance(returned, tuple | list) else [returned]
    if len(results) != len(outputs):
        raise WrongReturn(f"returned {len(results)} values, but should return {', '.join(outputs)} or None")
    arrays = {}
    for name, result in zip(outputs, results, strict=True):
        wanted = tensors.get(name)
        if result is None or wanted is None or result is wanted:
            continue
        is_tensor = isinstance(result, adapter.kind)
        if not is_tensor or (result.shape, result.dtype) != (wanted.shape, wanted.dtype):
            got = f"{result.dtype}{list(result.shape)}" if is_tensor else type(result).__name__
            raise WrongReturn(f"returned {got} for {name}, which is {wanted.dtype}{list(wanted.shape)}")
        arrays[name] = as_numpy(result)
    return arrays


def store_outputs(arrays: Mapping[str, Memory], views: Mapping[str, View], memory: Memory) -> None:
    """Put returned arrays where the outputs belong. One may be a view of another output, so those are copied first."""
    safe = {name: array.copy() if np.may_share_memory(array, memory) else array for name, array in arrays.items()}
    for name, array in safe.items():
        views[name].of(memory)[...] = array
