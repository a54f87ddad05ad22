"""A call's buffers on the device: all in one block, or each in its own with one of them before unmapped memory."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from ctypes import Structure, byref, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from typing import NamedTuple

from ropecheck.cann.device import Device
from ropecheck.cann.witness import on_simulator, under_sanitizer
from ropecheck.protocol.observation import CallAborted
from ropegen.data.memory import ALIGNMENT, Placement, Slot
from ropegen.model.dtype import Array

_GRAIN = 2 << 20  # blocks grow in steps of this many bytes
_KEPT = 256 << 20  # a larger block is given back after its case
_UNMAPPED = 32  # granules of addresses after a fence
_HUGE_PAGES, _ON_DEVICE = 4, 1  # ACL_HBM_MEM_HUGE and ACL_MEM_LOCATION_TYPE_DEVICE


class DeviceBlock:
    """Device memory that is kept between calls, so that their addresses repeat."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._pointer = c_void_p()
        self._size = 0

    def holding(self, size: int) -> int:
        """The address of at least this many bytes."""
        if size > self._size or not self._size:
            self.release()
            rounded, pointer = min(size + _GRAIN - size % _GRAIN, 1 << 62), c_void_p()
            self._device.require(self._device.acl.aclrtMalloc(byref(pointer), rounded + ALIGNMENT, 0))
            self._pointer, self._size = pointer, rounded
        address = self._pointer.value or 0
        return address + -address % ALIGNMENT

    def trim(self) -> None:
        if self._size > _KEPT:
            self.release()

    def release(self) -> None:
        if self._size:
            self._size = 0
            self._device.require(self._device.acl.aclrtFree(self._pointer))


class _PhysicalMemory(Structure):
    """aclrtPhysicalMemProp."""

    _fields_ = (
        ("handle_type", c_int),
        ("allocation_type", c_int),
        ("kind", c_int),
        ("device", c_uint32),
        ("location_type", c_int),
        ("reserved", c_uint64),
    )


class FencedBlock:
    """Device memory that is mapped onto the start of a larger range of addresses."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._properties = _PhysicalMemory(kind=_HUGE_PAGES, device=device.number, location_type=_ON_DEVICE)
        self._start = self._size = 0
        self._undo = ExitStack()

    def works(self) -> bool:
        """Some chips and releases lack the calls for it."""
        try:
            self.ending_with(1)
        except CallAborted:
            self.release()
            return False
        return True

    def ending_with(self, size: int) -> int:
        """The address of this many bytes, after which nothing is mapped."""
        if size > self._size:
            self.release()
            self._map(size)
        return self._start + self._size - size

    def _map(self, least: int) -> None:
        acl, require, properties = self._device.acl, self._device.require, byref(self._properties)
        granule, start, physical = c_size_t(), c_void_p(), c_void_p()
        require(acl.aclrtMemGetAllocationGranularity(properties, 0, byref(granule)))
        size = least + -least % granule.value
        require(acl.aclrtReserveMemAddress(byref(start), size + _UNMAPPED * granule.value, 0, None, 0))
        self._undo.callback(acl.aclrtReleaseMemAddress, start)
        require(acl.aclrtMallocPhysical(byref(physical), size, properties, 0))
        self._undo.callback(acl.aclrtFreePhysical, physical)
        require(acl.aclrtMapMem(start, size, 0, physical, 0))
        self._undo.callback(acl.aclrtUnmapMem, start)
        self._start, self._size = start.value or 0, size

    def release(self) -> None:
        self._size = 0
        self._undo.close()


class Piece(NamedTuple):
    """A part of the arena, and where it lies on the device."""

    part: slice
    address: int


class OnDevice(NamedTuple):
    device: Device
    pieces: list[Piece]
    addresses: dict[str, int]  # of each buffer's start

    def write(self, arena: Array) -> None:
        for part, address in self.pieces:
            self.device.write(address, arena[part])

    def read(self, arena: Array) -> None:
        for part, address in self.pieces:
            self.device.read(address, arena[part])


class CallMemory:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._block, self._fenced = DeviceBlock(device), FencedBlock(device)
        self._sanitized = under_sanitizer()
        self.fences = not on_simulator() and self._fenced.works()

    @contextmanager
    def holding(self, placement: Placement) -> Iterator[OnDevice]:
        if not placement.fenced:
            base = self._block.holding(placement.size)
            addresses = {name: base + slot.start for name, slot in placement.slots.items()}
            yield OnDevice(self._device, [Piece(slice(0, placement.size), base)], addresses)
            return
        held = OnDevice(self._device, [], {})
        with ExitStack() as allocations:
            for name, slot in placement.slots.items():
                if name == placement.fenced:
                    piece = Piece(slice(slot.begin, slot.end), self._fenced.ending_with(slot.end - slot.begin))
                else:
                    piece = self._allocated(slot)
                    allocations.callback(self._device.acl.aclrtFree, piece.address)
                held.pieces.append(piece)
                held.addresses[name] = piece.address + slot.start - piece.part.start
            yield held

    def _allocated(self, slot: Slot) -> Piece:
        """With its guard bands, so that only the fence can fault. But they would blind the sanitizer."""
        part = slice(slot.start, slot.start + slot.room) if self._sanitized else slice(slot.begin, slot.end)
        pointer = c_void_p()
        self._device.require(self._device.acl.aclrtMalloc(byref(pointer), part.stop - part.start, 0))
        return Piece(part, pointer.value or 0)

    def trim(self) -> None:
        self._block.trim()

    def release(self) -> None:
        self._block.release()
        self._fenced.release()
