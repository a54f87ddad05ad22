"""The operators as PyTorch users reach them. What torch_npu cannot express, or would change unasked, is a skip."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from ropecheck.cann.install import environment, find_install
from ropecheck.cann.libraries import Libraries
from ropecheck.cann.log import KernelLog
from ropecheck.cann.origin import describe_build, record_origin, require_kernels
from ropecheck.protocol.backend import Backend, CannotStart, Job, Setup
from ropecheck.protocol.observation import SYNCHRONIZE, CallAborted, Reply, answer
from ropecheck.targets.calling import new_arrays, store_outputs
from ropecheck.targets.python import check_expressible, plain_call
from ropecheck.targets.tensor_adapters import TorchAdapter
from ropegen.model.call import Call
from ropegen.model.case import labels
from ropegen.model.dtype import Array

_APPLY_V1, _APPLY_V2, _RPE = "aclnnApplyRotaryPosEmb", "aclnnApplyRotaryPosEmbV2", "aclnnRotaryPositionEmbedding"
_FUNCTIONS = {_APPLY_V1: "npu_apply_rotary_pos_emb", _APPLY_V2: "npu_apply_rotary_pos_emb", _RPE: "npu_rotary_mul"}
_STATUS = re.compile(r"\b(?:error code|errno|status|ret)(?: is)?\W{0,3}([1-5]\d{5})\b", re.IGNORECASE)


class TorchNpu(Backend):
    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        return environment(setup.argument) | {"TASK_QUEUE_ENABLE": "0"}  # a queued call would be refused too late

    def __init__(self, setup: Setup) -> None:
        install = find_install(setup.argument)
        self.vendor = install.vendor
        self.adapter = TorchAdapter("npu", setup.device)
        self.module = import_module("torch_npu")
        self.acl = Libraries(install)
        self.anywhere = Libraries(install._replace(vendor=None))  # as torch_npu searches for entry points
        self.log = KernelLog(self.acl)
        soc = self.module.npu.get_device_name(setup.device)
        self.description = describe_build(install, soc, self.acl.version(), self.acl.saturating())
        self.description.details |= {"tensors": str(self.adapter), "torch_npu": str(self.module.__version__)}
        for file in Path(self.module.__file__ or "").parent.glob("lib/libtorch_npu.so"):
            self.description.add_library(file)

    def call(self, job: Job, arena: Array) -> Reply:
        call = job.step.call
        try:
            function, keywords = self._route(job)
        except CannotStart as error:
            raise CallAborted("error", str(error)) from None
        plain, arrays = plain_call(job.step, job.case.chip, job.placement), {}
        with self.adapter.tensors(plain.views, arena) as tensors:
            inputs = [tensors[name] for name, operand in call.op.operands.items() if operand.role != "out"]
            with self.log.listening(call):
                returned, refusal = self._run(lambda: function(*inputs, **keywords), job)
            if refusal:
                return refusal
            if call.op.name == _RPE and job.step.expect.kind != "reject":
                arrays = new_arrays(returned, plain.outputs, tensors, self.adapter)
        store_outputs(arrays, plain.views, arena)
        record_origin(self.description, job.case, job.step, self.log.named(call), self.vendor)
        return Reply(0, unchecked=("the workspace", *["guard bands of the output"] * (call.op.name == _RPE)))

    def _route(self, job: Job) -> tuple[Callable[..., Any], Mapping[str, str]]:
        """The function that makes exactly this aclnn call, and its keywords."""
        call = job.step.call
        if not (function := getattr(self.module, _FUNCTIONS.get(call.op.name, ""), None)):
            raise CallAborted("error", f"torch_npu has no way to {call.op.name}; narrow the run with --op")
        self.description.details[f"library of {call.op.name}"] = str(self.acl.phases(call.op).file)
        require_kernels(self.vendor, call.op, job.case.chip)
        if None in call.tensors.values():
            raise CallAborted("skip", "torch has no null tensor")
        check_expressible(call, [name for name, operand in call.op.operands.items() if operand.role == "out"])
        if any(call.attrs[attribute.name] not in attribute.labels for attribute in call.op.attributes):
            raise CallAborted(
                "skip", "torch_npu takes layouts and modes by name, and replaces or refuses an unknown one"
            )
        return function, self._rpe_keywords(job) if call.op.name == _RPE else self._apply_keywords(call)

    def _apply_keywords(self, call: Call) -> dict[str, str]:
        named, schema = labels(call), self.adapter.torch.ops.npu.npu_apply_rotary_pos_emb.default._schema
        reached = _APPLY_V2 if "rotary_mode" in str(schema) and self.anywhere.exporter(_APPLY_V2) else _APPLY_V1
        if call.op.name != reached:
            raise CallAborted("skip", f"this torch_npu calls {reached} instead")
        return {"layout": named["layout"]} | ({"rotary_mode": named["mode"]} if reached == _APPLY_V2 else {})

    def _rpe_keywords(self, job: Job) -> dict[str, str]:
        call = job.step.call
        mode = labels(call)["mode"]
        if job.case.chip.id == "310p":
            raise CallAborted("skip", "on this chip npu_rotary_mul runs another operator")
        if mode not in ("half", "interleave"):
            raise CallAborted("skip", f"npu_rotary_mul has no mode {mode}")
        if len({tensor.dtype for tensor in call.present.values()}) > 1:
            raise CallAborted("skip", "npu_rotary_mul would cast cos and sin to the dtype of x")
        caveat = f"torch_npu may reach the kernel of {_RPE} through {_RPE}V2."
        if caveat not in self.description.caveats and self.anywhere.exporter(f"{_RPE}V2"):
            self.description.caveats.append(caveat)
        return {} if mode == "half" else {"rotary_mode": mode}

    def _run(self, function: Callable[[], Any], job: Job) -> tuple[Any, Reply | None]:
        """What it returned, or its refusal."""
        try:
            returned = function()
        except (RuntimeError, TypeError, ValueError, IndexError) as error:
            return None, self._refusal(error, job)
        try:
            self.adapter.wait()
        except RuntimeError as error:
            reply = _reply(error)
            answer(reply._replace(phase=SYNCHRONIZE))
            raise CallAborted("crash", f"the kernel failed: {reply.text}") from None
        return returned, None

    def _refusal(self, error: Exception, job: Job) -> Reply:
        if (reply := _reply(error)).status:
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
