"""The installed CANN, or a vendor's package in it, through ctypes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from ctypes import byref, c_int64, c_uint64, c_void_p
from functools import cached_property
from typing import Any

import numpy as np

from ropecheck.binaries.results import timing
from ropecheck.cann.device import Block, Device, Stopwatch
from ropecheck.cann.install import environment, find_install
from ropecheck.cann.libraries import Libraries, Phases
from ropecheck.cann.log import KernelLog
from ropecheck.cann.origin import describe_build, record_origin, require_kernels
from ropecheck.protocol.backend import Backend, CannotStart, Job, Setup
from ropecheck.protocol.observation import (
    PHASE_ONE,
    PHASE_TWO,
    WORKSPACE,
    CallAborted,
    Damage,
    Reply,
    answer,
    damage_in,
)
from ropegen.data.memory import Slot
from ropegen.model.call import FORMATS, Tensor
from ropegen.model.dtype import Array
from ropegen.model.operator import Operand

_POISON = 0xFF  # NaN in every float type
_GUARD, _GUARD_BYTES = 0xA5, 1 << 14  # after the workspace
_WARM_UPS = 3


class Aclnn(Backend):
    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        return environment(setup.argument)

    def __init__(self, setup: Setup) -> None:
        install = find_install(setup.argument)
        self.vendor = install.vendor
        self.acl = Libraries(install)
        self.device = Device(self.acl, setup.device)
        self.description = describe_build(install, self.device.soc, self.acl.version(), self.acl.saturating())
        self.description.details["devices"] = str(self.device.count)
        self.description.details["optional symbols absent"] = ", ".join(self.acl.absent) or "none"
        self.log = KernelLog(self.acl)
        self.memory, self.workspace = Block(self.device), Block(self.device)

    @cached_property
    def stopwatch(self) -> Stopwatch:
        return Stopwatch(self.device)

    def call(self, job: Job, arena: Array) -> Reply:
        call = job.step.call
        try:
            phases = self.acl.phases(call.op)
        except CannotStart as error:
            raise CallAborted("error", str(error)) from None
        require_kernels(self.vendor, call.op, job.case.chip)
        self.description.details[f"library of {call.op.name}"] = str(phases.file)
        self.device.limit(job.timeout)
        base = self.memory.holding(arena.size)
        self.device.write(base, arena)
        with self._arguments(job, base) as arguments:
            with self.log.listening(call):
                reply = self._run(phases, arguments)
            self.device.read(base, arena)
            if not reply.status:
                record_origin(self.description, job.case, job.step, self.log.named(call), self.vendor)
                if job.timed_repeats and job.step.expect.kind != "reject":
                    reply = reply._replace(timing=timing(call, self._times(phases, arguments, job.timed_repeats)))
        if not job.in_sequence:
            self.memory.trim()
            self.workspace.trim()
        return reply

    @contextmanager
    def _arguments(self, job: Job, base: int) -> Iterator[list[Any]]:
        """Those of phase one. They live until the block ends, as CANN may read them up to the synchronize."""
        call = job.step.call
        arguments: list[Any] = []
        with ExitStack() as tensors:
            for parameter in call.op.signature:
                if not isinstance(parameter, Operand):
                    value = call.attrs[parameter.name]
                    arguments.append(value.encode() if isinstance(value, str) else value)
                elif tensor := call.tensors[parameter.name]:
                    arguments.append(self._tensor(tensor, job.placement.slots[tensor.buffer], base))
                    tensors.callback(self.acl.aclDestroyTensor, arguments[-1])
                else:
                    arguments.append(None)
            yield arguments

    def _tensor(self, tensor: Tensor, slot: Slot, base: int) -> int:
        rank = len(tensor.shape)
        shape, strides = (c_int64 * rank)(*tensor.shape), (c_int64 * rank)(*tensor.strides)
        storage = c_int64(slot.room // tensor.dtype.itemsize)
        handle: int | None = self.acl.aclCreateTensor(
            shape, rank, tensor.dtype.acl, strides, tensor.offset, FORMATS[tensor.format], storage, 1, base + slot.start
        )
        if not handle:  # passing it on would test a null pointer instead
            raise CallAborted("error", f"aclCreateTensor could not make {tensor}. {self.acl.error_text()}")
        return handle

    def _run(self, phases: Phases, arguments: list[Any], stopwatch: Stopwatch | None = None) -> Reply:
        """Both phases, and the wait for the kernel."""
        size, executor = c_uint64(), c_void_p()
        self.acl.error_text()  # unread text piles up
        if status := phases.plan(*arguments, byref(size), byref(executor)):
            return answer(Reply(status, PHASE_ONE, self.acl.error_text()))
        try:
            workspace = self._poisoned_workspace(size.value)
        except CallAborted:
            self.acl.aclDestroyAclOpExecutor(executor)
            raise
        with stopwatch.running() if stopwatch else nullcontext():
            status = phases.launch(workspace, size, executor, self.device.stream)
        text = self.acl.error_text() if status else ""
        self.device.synchronize()  # a failed launch may have queued work too
        return answer(Reply(status, PHASE_TWO if status else "", text, self._overrun(workspace, size.value)))

    def _poisoned_workspace(self, size: int) -> int | None:
        if not size:
            return None
        address = self.workspace.holding(size + _GUARD_BYTES)
        self.device.fill(address, _POISON, size)
        self.device.write(address + size, np.full(_GUARD_BYTES, _GUARD, np.uint8))
        return address

    def _overrun(self, workspace: int | None, size: int) -> tuple[Damage, ...]:
        if not workspace:
            return ()
        self.device.read(workspace + size, guard := np.empty(_GUARD_BYTES, np.uint8))
        return damage_in(guard, _GUARD, WORKSPACE, size, size)

    def _times(self, phases: Phases, arguments: list[Any], repeats: int) -> list[float]:
        times = []
        for _ in range(_WARM_UPS + repeats):
            if (reply := self._run(phases, arguments, self.stopwatch)).status:
                raise CallAborted("fail", f"accepted the call, but refused its repeat: {reply}", "nondeterministic")
            times.append(self.stopwatch.microseconds())
        return times[_WARM_UPS:]

    def close(self) -> None:
        if "stopwatch" in vars(self):
            self.stopwatch.close()
        self.memory.release()
        self.workspace.release()
        self.device.close()


BACKEND = Aclnn
