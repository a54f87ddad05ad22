"""The installed CANN, or a vendor's package in it, through ctypes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from ctypes import byref, c_int64, c_uint64, c_void_p
from typing import Any

import numpy as np

from ropecheck.binaries.results import timing
from ropecheck.cann.device import Stopwatch, open_device
from ropecheck.cann.device_memory import CallMemory, DeviceBlock, OnDevice
from ropecheck.cann.install import find_install
from ropecheck.cann.libraries import Libraries, Phases
from ropecheck.protocol.backend import Job, Setup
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
from ropecheck.targets.on_cann import OnCann
from ropegen.data.memory import Slot
from ropegen.model.dtype import Array
from ropegen.model.tensor import FORMATS, Tensor

_POISON = 0xFF  # NaN in every float type
_GUARD, _GUARD_BYTES = 0xA5, 1 << 14  # after the workspace


class Aclnn(OnCann):
    def __init__(self, setup: Setup) -> None:
        self.start(open_device(Libraries(find_install(setup.argument)), setup.device), setup.catalog)
        self.description.details["devices"] = str(self.device.count())
        self.description.details["optional symbols absent"] = ", ".join(self.acl.absent) or "none"
        self.memory, self.workspace = CallMemory(self.device), DeviceBlock(self.device)
        self.description.fences = self.memory.fences

    def call(self, job: Job, arena: Array) -> Reply:
        call, phases = job.step.call, self.prepare(job)
        with self.memory.holding(job.placement) as held, self._arguments(job, held) as arguments:
            held.write(arena)
            with self.witness.watching(call):
                reply = self._run(phases, arguments)
            held.read(arena)
            if not reply.status:
                reply = reply._replace(unproven=self.unproven(job))
            if not reply.status and job.timed_repeats and job.step.expect.kind != "reject":
                times = self.stopwatch.times(lambda: self._run(phases, arguments, self.stopwatch), job.timed_repeats)
                reply = reply._replace(timing=timing(call, times))
        if not job.in_sequence:
            self.memory.trim()
            self.workspace.trim()
        return reply

    @contextmanager
    def _arguments(self, job: Job, held: OnDevice) -> Iterator[list[Any]]:
        """Those of phase one. They live until the block ends, as CANN may read them up to the synchronize."""
        call = job.step.call
        arguments: list[Any] = []
        with ExitStack() as handles:
            for parameter in call.op.signature:
                tensor, value = call.tensors.get(parameter.name), call.attrs.get(parameter.name)
                if tensor is not None:
                    arguments.append(self._tensor(tensor, job.placement.slots[tensor.buffer], held))
                    handles.callback(self.acl.aclDestroyTensor, arguments[-1])
                elif isinstance(value, tuple):
                    arguments.append(self._array(value))
                    handles.callback(self.acl.aclDestroyIntArray, arguments[-1])
                else:
                    arguments.append(value.encode() if isinstance(value, str) else value)  # None is a null pointer
            yield arguments

    def _array(self, values: tuple[int, ...]) -> int:
        handle: int | None = self.acl.aclCreateIntArray((c_int64 * len(values))(*values), len(values))
        if not handle:
            raise CallAborted("error", f"aclCreateIntArray could not make {list(values)}. {self.acl.error_text()}")
        return handle

    def _tensor(self, tensor: Tensor, slot: Slot, held: OnDevice) -> int:
        rank = len(tensor.shape)
        shape, strides = (c_int64 * rank)(*tensor.shape), (c_int64 * rank)(*tensor.strides)
        storage, data = c_int64(slot.room // tensor.dtype.itemsize), held.addresses[tensor.buffer]
        handle: int | None = self.acl.aclCreateTensor(
            shape, rank, tensor.dtype.acl, strides, tensor.offset, FORMATS[tensor.format], storage, 1, data
        )
        if not handle:  # passing it on would test a null pointer instead
            raise CallAborted("error", f"aclCreateTensor could not make {tensor}. {self.acl.error_text()}")
        return handle

    def _run(self, phases: Phases, arguments: list[Any], stopwatch: Stopwatch | None = None) -> Reply:
        """Both phases, and the wait for the kernel."""
        size, executor = c_uint64(), c_void_p()
        self.acl.error_text()  # unread text piles up
        status = phases.plan(*arguments, byref(size), byref(executor))
        if status:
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
        guard = np.empty(_GUARD_BYTES, np.uint8)
        self.device.read(workspace + size, guard)
        return damage_in(guard, _GUARD, WORKSPACE, size, size)

    def close(self) -> None:
        if "stopwatch" in vars(self):
            self.stopwatch.close()
        self.memory.release()
        self.workspace.release()
        self.device.close()


BACKEND = Aclnn
