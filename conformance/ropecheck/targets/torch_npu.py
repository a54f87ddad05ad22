"""The operators as PyTorch users reach them. What torch_npu cannot express, or would change unasked, is a skip."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from ctypes import c_void_p
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from ropecheck.binaries.results import timing
from ropecheck.cann.device import Device, make_deterministic
from ropecheck.cann.environment import environment
from ropecheck.cann.install import Install, find_install
from ropecheck.cann.libraries import Libraries
from ropecheck.protocol.backend import Job, Setup
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import SYNCHRONIZE, CallAborted, Reply, answer
from ropecheck.targets.calling import WrongReturn, new_arrays, store_outputs
from ropecheck.targets.on_cann import OnCann
from ropecheck.targets.python import check_expressible, plain_call
from ropecheck.targets.tensor_adapters import TorchAdapter
from ropegen.model.dtype import Array
from ropegen.model.torch_route import NotExpressible

_STATUS = re.compile(r"\b(?:error code|errno|status|ret)(?: is)?\W{0,3}([1-5]\d{5})\b", re.IGNORECASE)
_FORCED = {
    "TASK_QUEUE_ENABLE": "0",  # a queued call would be refused too late
    "TORCH_NPU_COMPACT_ERROR_OUTPUT": "0",  # the compact text has no status
}
_NCDHW_RANK = 5
_HOST_TIME = "Through torch_npu, a kernel's time includes the host's work for the call."


class InstalledTorch:
    """What the operators' routes may ask about this torch_npu and the CANN behind it."""

    def __init__(self, install: Install, chip_id: str) -> None:
        self.chip_id = chip_id
        self._exporter = cache(Libraries(install._replace(vendor=None)).exporter)  # torch_npu searches every package

    def exports(self, entry_point: str) -> bool:
        return self._exporter(entry_point) is not None

    def takes(self, function: str, keyword: str) -> bool:
        return keyword in torch_parameters(getattr(import_module("torch").ops.npu, function).default)


def torch_parameters(overload: Any) -> dict[str, Any]:
    """Those of an operator of torch, with their defaults. Its schema is their only source."""
    return {argument.name: argument.default_value for argument in overload._schema.arguments}


class TorchNpu(OnCann):
    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        return environment(setup.argument) | _FORCED

    def __init__(self, setup: Setup) -> None:
        install = find_install(setup.argument)
        if install.vendor:
            _require_owner(install.vendor.wrappers)
        acl = Libraries(install)
        self.adapter = TorchAdapter("npu", setup.device)
        self.module, torch = import_module("torch_npu"), self.adapter.torch
        make_deterministic(acl)
        torch.use_deterministic_algorithms(True)
        torch.utils.deterministic.fill_uninitialized_memory = False  # that would need another operator
        self.start(Device(acl, setup.device, c_void_p(torch.npu.current_stream().npu_stream)), setup.catalog)
        self.build = InstalledTorch(install, setup.catalog.chip(self.description.soc or "").id)
        reached = [op for op in setup.catalog.operators if op.torch and hasattr(self.module, op.torch.function)]
        self.description.operators = acl.entry_points(reached)
        self.description.details |= {"tensors": str(self.adapter), "torch_npu": str(self.module.__version__)}
        for file in Path(self.module.__file__ or "").parent.glob("lib/libtorch_npu.so"):
            self.description.add_library(file)

    def call(self, job: Job, arena: Array) -> Reply:
        call, route = job.step.call, job.case.op.torch
        if route is None or not hasattr(self.module, route.function):
            raise CallAborted("error", f"torch_npu has no way to {call.op.name}; narrow the run with --op")
        self.prepare(job)
        if any(call.tensors[name] is None and not operand.optional for name, operand in call.op.operands.items()):
            raise CallAborted("skip", "torch has no null tensor")
        if any(len(tensor.shape) == _NCDHW_RANK for tensor in call.present.values()):
            raise CallAborted("skip", f"torch_npu would send a tensor of rank {_NCDHW_RANK} in the format NCDHW")
        plain, arrays = plain_call(job.step, job.case.chip, job.placement), {}
        check_expressible(call, list(plain.write_only))
        with self.adapter.tensors(plain.views, arena) as tensors:
            try:
                arguments = route.arguments(call, tensors, self.build)
            except NotExpressible as reason:
                raise CallAborted("skip", str(reason)) from None
            if arguments.caveat:
                self.description.warn(arguments.caveat)
            function = partial(getattr(self.module, route.function), *arguments.positional, **arguments.keywords)
            with self.witness.watching(call):
                returned, reply = self._run(function, job)
            if reply.status:
                return reply
            if plain.write_only and not plain.must_refuse:
                try:
                    arrays = new_arrays(returned, plain.outputs, tensors, self.adapter)
                except WrongReturn as wrong:
                    raise CallAborted("fail", str(wrong), "values", 0) from None
        store_outputs(arrays, plain.views, arena)
        unchecked = ("the workspace", "guard bands of the output") if plain.write_only else ("the workspace",)
        reply = Reply(0, unchecked=unchecked, unproven=self.unproven(job))
        if job.timed_repeats and not plain.must_refuse:
            reply = reply._replace(timing=timing(call, self._times(function, job)))
        return reply

    def _run(self, function: Callable[[], Any], job: Job) -> tuple[Any, Reply]:
        """What it returned, and its status."""
        self.acl.error_text()  # unread text piles up, and torch_npu would quote it
        try:
            returned = function()
        except (RuntimeError, TypeError, ValueError, IndexError) as error:
            return None, _refusal(error, job)
        try:
            self.adapter.wait()
        except RuntimeError as error:
            reply = _reply(error)
            answer(reply._replace(phase=SYNCHRONIZE))
            raise CallAborted("crash", f"the kernel failed: {reply.text}") from None
        return returned, Reply(0)

    def _times(self, function: Callable[[], Any], job: Job) -> list[float]:
        def timed() -> Any:
            with self.stopwatch.running():
                return function()

        self.description.warn(_HOST_TIME)
        return self.stopwatch.times(lambda: self._run(timed, job)[1], job.timed_repeats)


def _require_owner(wrappers: Path) -> None:
    owner = wrappers.stat().st_uid
    if owner not in (0, os.getuid()):
        raise CannotStart(
            f"{wrappers} belongs to user {owner}. torch_npu skips a package that neither this user nor root owns, and "
            "would call CANN's own operators. Change its owner, test a copy, or use --target aclnn"
        )


def _refusal(error: Exception, job: Job) -> Reply:
    reply = _reply(error)
    if reply.status:
        return answer(reply)
    if "out of memory" in reply.text:
        raise CallAborted("error", f"{reply.text}. Leave large cases out with --max-bytes")
    if job.step.expect.kind != "accept":
        raise CallAborted("skip", f"torch_npu refused the call, but gave no status of CANN's: {reply.text}")
    raise CallAborted("fail", f"raised {type(error).__name__}: {reply.text}", "exception", fatal=True)


def _reply(error: Exception) -> Reply:
    match = _STATUS.search(str(error))
    return Reply(int(match[1]) if match else 0, text=str(error)[:2000])


BACKEND = TorchNpu
