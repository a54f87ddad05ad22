"""One open device: its stream, its memory and its clock."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_float, c_uint32, c_void_p
from math import ceil

from ropecheck.cann.libraries import Libraries
from ropecheck.cann.origin import DeviceFacts
from ropecheck.cann.witness import on_simulator
from ropecheck.protocol import statuses
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import RUNTIME, SYNCHRONIZE, CallAborted, Reply, answer
from ropegen.model.dtype import Array

_ALREADY_INITIALIZED = 100002
_DETERMINISTIC, _INF_NAN = 0, 1
_TO_DEVICE, _TO_HOST = 1, 2
_LONGEST_LIMIT = 1091  # seconds that a device lets a kernel run
_WARM_UPS = 3


def open_device(acl: Libraries, number: int) -> Device:
    def require(function: str, status: int) -> None:
        if status:
            raise CannotStart(
                f"device {number} cannot be opened: {function} gave {statuses.describe(status)}. Check it with "
                f"`npu-smi info`, and that this user may use /dev/davinci*\n{acl.error_text()}".strip()
            )

    status = acl.aclInit(None)
    require("aclInit", 0 if status == _ALREADY_INITIALIZED else status)
    count, stream = c_uint32(), c_void_p()
    require("aclrtGetDeviceCount", acl.aclrtGetDeviceCount(byref(count)))
    if number >= count.value:
        raise CannotStart(
            f"there is no device {number}: CANN sees {count.value}. Check --devices and ASCEND_RT_VISIBLE_DEVICES"
        )
    require("aclrtSetDevice", acl.aclrtSetDevice(number))
    make_deterministic(acl)
    acl.aclrtSetDeviceSatMode(_INF_NAN)  # most chips have no such switch
    require("aclrtCreateStream", acl.aclrtCreateStream(byref(stream)))
    return Device(acl, number, stream)


def make_deterministic(acl: Libraries) -> None:
    """Versions differ in which of the two options they read, and some read it only as they start."""
    acl.aclrtCtxSetSysParamOpt(_DETERMINISTIC, 1)
    acl.aclrtSetSysParamOpt(_DETERMINISTIC, 1)


class Device:
    def __init__(self, acl: Libraries, number: int, stream: c_void_p) -> None:
        self.acl = acl
        self.number = number
        self.stream = stream
        self._limit = 0

    def facts(self) -> DeviceFacts:
        soc = (self.acl.aclrtGetSocName() or b"").decode(errors="replace")
        if not soc:
            raise CannotStart(f"CANN cannot name the SoC of device {self.number}. Check it with `npu-smi info`")
        return DeviceFacts(soc, self.acl.version(), self.acl.saturating(), on_simulator())

    def count(self) -> int:
        """How many devices CANN sees."""
        count = c_uint32()
        self.acl.aclrtGetDeviceCount(byref(count))
        return count.value

    def require(self, status: int, phase: str = RUNTIME) -> None:
        if status:
            answer(Reply(status, phase, self.acl.error_text()))

    def limit(self, seconds: float) -> None:
        """Have the device give up a hung kernel. Killing the process alone would leave it busy for 18 minutes."""
        limit = min(ceil(seconds) + 1, _LONGEST_LIMIT)
        if limit != self._limit:
            self._limit = limit
            self.acl.aclrtSetOpExecuteTimeOut(limit)

    def synchronize(self) -> None:
        self.require(self.acl.aclrtSynchronizeStream(self.stream), SYNCHRONIZE)

    def write(self, address: int, content: Array) -> None:
        if content.size:
            self.require(self.acl.aclrtMemcpy(address, content.size, content.ctypes.data, content.size, _TO_DEVICE))

    def read(self, address: int, into: Array) -> None:
        if into.size:
            self.require(self.acl.aclrtMemcpy(into.ctypes.data, into.size, address, into.size, _TO_HOST))

    def fill(self, address: int, byte: int, count: int) -> None:
        self.require(self.acl.aclrtMemset(address, count, byte, count))

    def close(self) -> None:
        self.acl.aclrtDestroyStream(self.stream)
        self.acl.aclrtResetDevice(self.number)
        self.acl.aclFinalize()


class Stopwatch:
    """Times queued work between two events on the device."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._events = c_void_p(), c_void_p()
        for event in self._events:
            device.require(device.acl.aclrtCreateEvent(byref(event)))

    @contextmanager
    def running(self) -> Iterator[None]:
        device, (start, end) = self._device, self._events
        device.require(device.acl.aclrtRecordEvent(start, device.stream))
        yield
        device.require(device.acl.aclrtRecordEvent(end, device.stream))

    def times(self, run: Callable[[], Reply], repeats: int) -> list[float]:
        """The microseconds of each repeat. `run` makes the call with this stopwatch running, and synchronizes."""
        times = []
        for _ in range(_WARM_UPS + repeats):
            reply = run()
            if reply.status:
                raise CallAborted("fail", f"accepted the call, but refused its repeat: {reply}", "nondeterministic")
            milliseconds = c_float()
            self._device.require(self._device.acl.aclrtEventElapsedTime(byref(milliseconds), *self._events))
            times.append(1000 * milliseconds.value)
        return times[_WARM_UPS:]

    def close(self) -> None:
        for event in self._events:
            self._device.acl.aclrtDestroyEvent(event)
