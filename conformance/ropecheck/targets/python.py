"""The user's Python: a file or a module with a function for each operator."""

from __future__ import annotations

import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from ropecheck.protocol.backend import Backend, CannotStart, Job, Setup, TargetInfo
from ropecheck.protocol.observation import CallAborted, Reply
from ropecheck.protocol.statuses import AclnnError
from ropecheck.targets.tensor_adapters import TensorAdapter, TorchAdapter
from ropegen.catalog import operators
from ropegen.model.call import Call, dense_strides
from ropegen.model.dtype import Array, preload
from ropegen.model.operator import Operand

_OURS = (str(Path(__file__).parent), "<frozen", str(Path(importlib.__file__).parent))  # frames that tell users nothing


class Python(Backend):
    def __init__(self, setup: Setup) -> None:
        preload()
        loaded = set(sys.modules)
        module = _load(setup.argument)
        wanted = dict.fromkeys(op.function for op in operators())
        self.functions = {name: getattr(module, name) for name in wanted if callable(getattr(module, name, None))}
        if not self.functions:
            raise CannotStart(f"it defines none of the functions {', '.join(wanted)}")
        self.parameters = {name: _parameters(function) for name, function in self.functions.items()}
        device = getattr(module, "TORCH_DEVICE", None)
        self.adapter = TorchAdapter(device, setup.device) if device else TensorAdapter()
        self.description = TargetInfo(any_chip=all("chip" in names for names in self.parameters.values()))
        self.description.details["tensors"] = str(self.adapter)
        for file in _own_files(module, sys.modules.keys() - loaded):
            self.description.add_library(file)

    def call(self, job: Job, arena: Array) -> Reply:
        call = job.step.call
        if call.op.function not in self.functions:
            raise CallAborted("error", f"the target has no function {call.op.function}; narrow the run with --op")
        known = self.parameters[call.op.function]
        takes_all = "*" in known or len(known - {"chip"}) >= len(call.op.parameters)
        dropped = [n for n, part in call.op.operands.items() if part.role == "out" and not (takes_all or n in known)]
        passed = [part for part in call.op.parameters if part.name not in dropped]
        check_expressible(call, dropped)
        keywords = {"chip": job.case.chip.id} if "chip" in known else {}
        with self.adapter.tensors(job, arena) as tensors:
            arguments = [tensors.get(p.name) if isinstance(p, Operand) else call.attrs[p.name] for p in passed]
            try:
                returned = self.functions[call.op.function](*arguments, **keywords)
                self.adapter.wait()
            except AclnnError as refusal:
                return Reply(refusal.status, text=refusal.text)
            except (Exception, SystemExit) as error:
                raise CallAborted(
                    "fail", _exception_text(error), "exception", fatal=self.adapter.restart_after_error
                ) from None
            if job.step.expect.kind == "reject":
                return Reply(0)
            if returned is None and dropped:
                raise CallAborted(
                    "fail", f"{call.op.function} takes no output tensor, yet returned nothing", "values", 0
                )
            return Reply(0, unchecked=store_returned(call, returned, tensors, self.adapter))


def _parameters(function: Callable[..., Any]) -> set[str]:
    """The names of its positional parameters, `chip` if it takes one, and `*` if it takes any number."""
    try:
        parameters = inspect.signature(function).parameters
    except ValueError:  # compiled functions often have no signature
        return {"*"}
    taken = {name: each for name, each in parameters.items() if each.kind <= each.VAR_POSITIONAL or name == "chip"}
    return {"*" if each.kind is each.VAR_POSITIONAL else name for name, each in taken.items()}


def check_expressible(call: Call, dropped: list[str]) -> None:
    """Skip a call that would reach the function as a different one. `dropped` are outputs that it allocates itself."""
    if any(tensor.format != "ND" for tensor in call.present.values()):
        raise CallAborted("skip", "an array has no format")
    for name in dropped:
        out, model = call.tensors[name], call.tensors.get(call.op.operands[name].like)
        plain = (
            out
            and out.strides == dense_strides(out.shape)
            and [t.buffer for t in call.present.values()].count(out.buffer) == 1
        )
        if not out or not plain or (model and (model.shape, model.dtype) != (out.shape, out.dtype)):
            raise CallAborted("skip", f"the case is about {name}, which this target does not take")


def store_returned(call: Call, returned: Any, tensors: Mapping[str, Any], adapter: TensorAdapter) -> tuple[str, ...]:
    """Put returned arrays where the outputs belong, and say what is then left unchecked."""
    if returned is None:
        return ()
    names = [name for name, operand in call.op.operands.items() if operand.written]
    results = list(returned) if isinstance(returned, tuple | list) else [returned]
    if len(results) != len(names):
        raise CallAborted(
            "fail", f"returned {len(results)} values, but should return {', '.join(names)} or None", "values", 0
        )
    fresh = {}
    for name, result in zip(names, results, strict=True):
        wanted = tensors[name]
        if not isinstance(result, adapter.kind) or (result.shape, result.dtype) != (wanted.shape, wanted.dtype):
            got = f"{result.dtype}{list(result.shape)}" if isinstance(result, adapter.kind) else type(result).__name__
            raise CallAborted(
                "fail", f"returned {got} for {name}, which is {wanted.dtype}{list(wanted.shape)}", "values", 0
            )
        if result is not wanted:
            fresh[name] = adapter.copy(result) if len(names) > 1 else result
    for name, result in fresh.items():
        tensors[name][...] = result
    return ("in-place update",) if fresh else ()


def _exception_text(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(_OURS)]
    lines = [f"  {frame.filename}:{frame.lineno} in {frame.name}: {frame.line}" for frame in frames[-4:]]
    return "\n".join([f"raised {type(error).__name__}: {str(error)[:2000]}", *lines])


def _load(name: str) -> ModuleType:
    path = Path(name).absolute()
    if name.endswith(".py") and not path.is_file():
        raise CannotStart(f"there is no file {path}")
    sys.dont_write_bytecode = True  # cached bytecode goes by the clock, and could outlive a quick edit
    sys.path.insert(0, str(path.parent) if name.endswith(".py") else os.getcwd())
    try:
        if not name.endswith(".py"):
            return importlib.import_module(name)
        module = ModuleType(path.stem if path.stem not in sys.modules else f"{path.stem}_target")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module
        exec(compile(path.read_bytes(), path, "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and error.name == name.partition(".")[0]
        hint = ". A target is reference, aclnn, driver, torch_npu, exec:COMMAND, FILE.py or a module" if missing else ""
        raise CannotStart(f"importing it {_exception_text(error)}{hint}") from None
    return module


def _own_files(module: ModuleType, names: set[str]) -> list[Path]:
    """The module's file, and those of the named modules that lie beside or below it and are not installed."""
    if not module.__file__:
        return []
    home = Path(module.__file__).parent
    files = {Path(file) for name in names if (file := getattr(sys.modules[name], "__dict__", {}).get("__file__"))}
    own = {file for file in files if file.is_relative_to(home) and "site-packages" not in file.parts and file.is_file()}
    return sorted(own | {Path(module.__file__)})


BACKEND = Python
