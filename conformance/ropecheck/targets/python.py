"""The user's Python: a file or a module with a function for each operator."""

from __future__ import annotations

import errno
import importlib
import os
import re
import sys
import traceback
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from types import ModuleType

from ropecheck.protocol.backend import Backend, Job, Setup, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted, Reply, digest_of_bits
from ropecheck.targets.calling import (
    FunctionRaised,
    PlainCall,
    UserFunction,
    WrongReturn,
    adapter_for,
    load_module,
    store_outputs,
)
from ropecheck.targets.protected_page import before_protected_page
from ropecheck.targets.tensor_adapters import View
from ropegen.data.memory import Placement
from ropegen.model.case import Step
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array, preload
from ropegen.model.operator import Call
from ropegen.model.tensor import Tensor, dense_strides
from ropereport.model.settings import CODE_FOLDER

_OURS = (str(Path(__file__).parent), "<frozen", str(Path(importlib.__file__).parent))  # frames that tell users nothing
_OUR_PACKAGES = ("ropecheck", "ropegen", "ropereport")
_PACKAGE_FOLDERS = {"site-packages", "dist-packages"}
_SYSTEM_FOLDERS = (sys.base_prefix, "/usr", "/lib", "/lib64", "/tmp")
_HOST_LIMITS = (errno.ENOMEM, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.EAGAIN)


class Python(Backend):
    def __init__(self, setup: Setup) -> None:
        preload()
        self._seen_modules = set(sys.modules)
        self._module = module = _load(setup.argument)
        self._called: set[str] = set()
        operators = setup.catalog.operators
        wanted = dict.fromkeys(op.function for op in operators)
        defined = [name for name in wanted if callable(getattr(module, name, None))]
        if not defined:
            raise CannotStart(f"it defines none of the functions {', '.join(wanted)}")
        self.adapter = adapter_for(module, setup.device)
        self.functions = {name: UserFunction(getattr(module, name), self.adapter) for name in defined}
        self.description = TargetInfo(any_chip=all(function.takes_chip for function in self.functions.values()))
        self.description.fences = not self.adapter.restart_after_error  # only the host's memory has protected pages
        self.description.details["tensors"] = str(self.adapter)
        if module.__file__:
            self.description.details[CODE_FOLDER] = str(Path(module.__file__).parent)
        self.description.operators = frozenset(op.name for op in operators if op.function in defined)
        self._hash_new_files()

    def _hash_new_files(self) -> None:
        for file in _own_files(self._module, sys.modules.keys() - self._seen_modules):
            if str(file) not in self.description.libraries:
                self.description.add_library(file)
        self._seen_modules = set(sys.modules)

    def call(self, job: Job, arena: Array) -> Reply:
        """A function may import a module, or load a library, only when it is called."""
        name = job.case.op.function
        try:
            return self._call(job, arena)
        finally:
            if name not in self._called or len(sys.modules) != len(self._seen_modules):
                self._called.add(name)
                self._hash_new_files()

    def _call(self, job: Job, arena: Array) -> Reply:
        name = job.step.call.op.function
        if name not in self.functions:
            raise CallAborted("error", f"the target has no function {name}; narrow the run with --op")
        function, call = self.functions[name], plain_call(job.step, job.case.chip, job.placement)
        own_outputs = function.own_outputs(call)
        check_expressible(job.step.call, own_outputs)
        try:
            with fenced(job, arena) as memory:
                answer = function.call(call, memory)
        except WrongReturn as wrong:
            raise CallAborted("fail", str(wrong), "values", 0) from None
        except FunctionRaised as raised:
            raise self._meaning_of(raised.error) from None
        replaced = []
        for output, array in answer.returned.items():
            if output not in own_outputs:
                left = digest_of_bits(call.views[output].of(arena))
                if left != digest_of_bits(array):
                    replaced.append((output, left))
        store_outputs(answer.returned, call.views, arena)
        unchecked = ("in-place update",) if replaced or own_outputs else ()
        return Reply(answer.status, text=answer.text, unchecked=unchecked, replaced=tuple(replaced))

    def _meaning_of(self, error: BaseException) -> CallAborted:
        text = _exception_text(error)
        if isinstance(error, self.adapter.memory_errors) or os.strerror(errno.ENOMEM) in str(error):
            advice = "leave large cases out with --max-bytes"
            return CallAborted("error", f"there is too little memory for the function; {advice}. It {text}", fatal=True)
        if isinstance(error, OSError) and error.errno in _HOST_LIMITS:
            return CallAborted("error", f"the function met a limit of the host. It {text}", fatal=True)
        if isinstance(error, NotImplementedError):
            text += "\nIf the kernel supports only part of the contract, say which part with --supports FILE."
        return CallAborted("fail", text, "exception", fatal=self.adapter.restart_after_error)


def fenced(job: Job, arena: Array) -> AbstractContextManager[Array]:
    """The memory to work on, which ends at a protected page if the call has a fence."""
    return before_protected_page(arena) if job.placement.fenced else nullcontext(arena)


def plain_call(step: Step, chip: Chip, placement: Placement) -> PlainCall:
    op = step.call.op
    return PlainCall(
        parameters=[parameter.name for parameter in op.parameters],
        views={name: view_in(placement, tensor) for name, tensor in step.call.present.items()},
        attributes=step.call.attrs,
        outputs=[name for name, operand in op.operands.items() if operand.written],
        write_only=[name for name, operand in op.operands.items() if operand.role == "out"],
        chip=chip.id,
        must_refuse=step.expect.kind == "reject",
    )


def view_in(placement: Placement, tensor: Tensor) -> View:
    start = placement.slots[tensor.buffer].start + tensor.offset * tensor.dtype.itemsize
    return View(tensor.dtype.name, tensor.shape, tensor.strides, start)


def check_expressible(call: Call, own_outputs: list[str]) -> None:
    """Skip a call that would reach the function as a different one. It allocates `own_outputs` itself."""
    if any(tensor.format != "ND" for tensor in call.present.values()):
        raise CallAborted("skip", "the case needs a format other than ND, which an array cannot have")
    for name in own_outputs:
        if not _is_usual_output(call, name):
            raise CallAborted("skip", f"the case is about {name}, which this target does not take")


def _is_usual_output(call: Call, name: str) -> bool:
    """Whether it is dense, has a buffer of its own, and has the shape and dtype of its input."""
    out, model = call.tensors[name], call.tensors.get(call.op.operands[name].like)
    if out is None or out.strides != dense_strides(out.shape):
        return False
    if [tensor.buffer for tensor in call.present.values()].count(out.buffer) > 1:
        return False
    return model is None or (model.shape, model.dtype) == (out.shape, out.dtype)


def _exception_text(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(_OURS)]
    lines = [f"  {frame.filename}:{frame.lineno} in {frame.name}: {frame.line}" for frame in frames[-4:]]
    return "\n".join([f"raised {type(error).__name__}: {str(error)[:2000]}", *lines])


def _load(name: str) -> ModuleType:
    path = Path(name).absolute()
    if name.endswith(".py") and not path.is_file():
        raise CannotStart(f"there is no file {path}")
    try:
        return load_module(name)
    except (Exception, SystemExit) as error:
        missing = isinstance(error, ModuleNotFoundError) and error.name == name.partition(".")[0]
        hint = ". A target is reference, aclnn, driver, torch_npu, exec:COMMAND, FILE.py or a module" if missing else ""
        raise CannotStart(f"importing it {_exception_text(error)}{hint}") from None


def _own_files(module: ModuleType, names: set[str]) -> list[Path]:
    """Its own, and those of the named modules and the loaded libraries that belong to the user's project."""
    if not module.__file__:
        return []
    names = {name for name in names if name.partition(".")[0] not in _OUR_PACKAGES}
    named = [getattr(sys.modules[name], "__dict__", {}).get("__file__") for name in names]
    mapped = re.findall(r" (/.*\.so(?:\.\d+)*)$", os.fsdecode(Path("/proc/self/maps").read_bytes()), re.MULTILINE)
    files = {Path(os.path.abspath(file)) for file in (*named, *mapped) if file}
    folders = [os.path.dirname(module.__file__), os.curdir, *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    roots = {Path(os.path.abspath(folder)) for folder in folders}
    own = {file for file in files if any(_is_in_project(file, root) for root in roots) and file.is_file()}
    return sorted(own | {Path(module.__file__)})


def _is_in_project(file: Path, root: Path) -> bool:
    """What is installed or cached may lie below the project's folder too, and differs from host to host."""
    if not file.is_relative_to(root) or _PACKAGE_FOLDERS.intersection(file.parts):
        return False
    if any(part.startswith(".") for part in file.relative_to(root).parts):
        return False
    return not any(file.is_relative_to(folder) and not root.is_relative_to(folder) for folder in _SYSTEM_FOLDERS)


BACKEND = Python
