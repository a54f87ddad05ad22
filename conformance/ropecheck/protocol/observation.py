"""What a target did with one call. This is all that passes from the targets to the judge."""

from __future__ import annotations

import signal
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import xxhash

from ropecheck.protocol import statuses
from ropegen.data.memory import Buffers, Placement
from ropegen.model.case import Step
from ropegen.model.dtype import Array
from ropegen.numerics.blocks import BLOCK, blocks
from ropereport.model.records import Failure, Outcome, Timing

WORKSPACE = "workspace"
NO_FENCE = "reads past a buffer"  # what stays unchecked where a call runs without its fence

# Where a status came from. Only the first two are the operator's own word.
PHASE_ONE, PHASE_TWO, SYNCHRONIZE, RUNTIME = "phase one", "phase two", "synchronize", "the runtime"
_RUNTIME_FAILURES = range(507000, 508000)


class Damage(NamedTuple):
    """Changed bytes in one guard band."""

    buffer: str  # or WORKSPACE
    size: int  # of that buffer
    first: int  # counted from the buffer's start, so negative before it
    last: int
    changed: int


class Reply(NamedTuple):
    status: int
    phase: str = ""  # where a status other than 0 came from
    text: str = ""  # the target's own words
    damage: tuple[Damage, ...] = ()
    unchecked: tuple[str, ...] = ()  # what this target does not let the judge see
    timing: Timing | None = None
    replaced: tuple[tuple[str, str], ...] = ()  # each returned output, with the digest of the caller's tensor
    death: str = ""  # how a binary crashed after it had written its results
    memory_errors: tuple[str, ...] = ()  # what a sanitizer or a fence found, as sentences
    unproven: str = ""  # what doubt is left that the package under test served the call

    def __str__(self) -> str:
        words = statuses.describe(self.status)
        if self.phase:
            words += f" in {self.phase}"
        return f"{words}: {self.text}" if self.text else words


class Observation(NamedTuple):
    step: Step
    before: Buffers
    after: Buffers
    reply: Reply


@dataclass
class CallAborted(Exception):
    """A call that gave nothing to judge."""

    outcome: Outcome
    message: str
    failure: Failure | None = None  # of a `fail`
    status: int | None = None
    fatal: bool = False  # the target's process cannot be trusted afterwards, as after every crash and timeout
    seen: Observation | None = None  # the memory after a `fail`, which may show stray writes too

    def __reduce__(self) -> tuple[type[CallAborted], tuple[object, ...]]:
        return CallAborted, (self.outcome, self.message, self.failure, self.status, self.fatal)


def raise_unless_answer(reply: Reply) -> Reply:
    """Some statuses are no answer to the call, but news of a fault, a hang or the machine."""
    status = reply.status
    if status in statuses.FAULTS:
        raise CallAborted("crash", f"the kernel faulted: {reply}", status=status)
    if status in statuses.TIMEOUTS:
        raise CallAborted("timeout", f"the kernel did not finish: {reply}", status=status)
    if status in statuses.OUT_OF_MEMORY:
        raise CallAborted("error", f"{reply}. Leave large cases out with --max-bytes", status=status)
    if status in statuses.DEVICE_DOWN:
        raise CallAborted("error", f"the device failed: {reply}", status=status, fatal=True)
    return reply


def answer(reply: Reply) -> Reply:
    """The reply, if it is the operator's. A failed synchronize, allocation or copy must never pass for a refusal."""
    try:
        raise_unless_answer(reply)
    except CallAborted as aborted:
        aborted.fatal |= reply.phase == SYNCHRONIZE
        raise
    if reply.status and reply.phase == SYNCHRONIZE:
        raise CallAborted("crash", f"the kernel failed: {reply}", status=reply.status)
    if reply.status and (reply.phase == RUNTIME or reply.status in _RUNTIME_FAILURES):
        raise CallAborted("error", f"the device failed: {reply}", status=reply.status, fatal=True)
    return reply


def death(who: str, code: int | None, last_words: str = "") -> CallAborted:
    """What it means that a process ended, with this return code, in the middle of a call."""
    if code == -signal.SIGKILL:
        cause = "was killed from outside, most likely by the host for lack of memory (see --max-bytes)"
        return CallAborted("error", f"{who} {cause}", fatal=True)
    if code in (-signal.SIGXCPU, -signal.SIGXFSZ):
        return CallAborted("error", f"{who} met a limit of the host: {signal.strsignal(-code)}", fatal=True)
    if code is None:
        return CallAborted("crash", f"{who} closed its connection{last_words}")
    how = f"died of signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exited with status {code}"
    return CallAborted("crash", f"{who} {how}{last_words}")


def digest_of_bits(*tensors: Array) -> str:
    """Of their elements in C order, whatever their strides."""
    digest = xxhash.xxh3_64()
    for tensor in tensors:
        bits = tensor.view(f"u{tensor.itemsize}")
        for block in blocks(bits.shape, 4 * BLOCK):
            digest.update(np.ascontiguousarray(bits[block.slices]).data)
    return digest.hexdigest()


def past_fence(step: Step) -> str:
    """What it means that a call faults at its fence, and runs without it."""
    assert step.fence
    name = step.fence.tensor
    size = step.call.tensor(name).extent
    slack = step.fence.room(size) - size
    return (
        f"the kernel reaches past the end of {name} ({size:,} bytes) by more than the {slack} bytes that the chip's "
        "allocator leaves: it faults where unmapped memory follows, and runs where it does not"
    )


def damage_in(band: Array, original: Array | int, buffer: str, size: int, origin: int) -> tuple[Damage, ...]:
    """How a band of bytes differs from what it held. `origin` is its place, counted from the buffer's start."""
    changed = np.flatnonzero(band != original)
    if not changed.size:
        return ()
    return (Damage(buffer, size, origin + int(changed[0]), origin + int(changed[-1]), changed.size),)


def guard_damage(placement: Placement, before: Array, after: Array) -> tuple[Damage, ...]:
    """Compare the guard bands of two arenas."""
    found: tuple[Damage, ...] = ()
    for name, slot in placement.slots.items():
        for band in slot.bands:
            if band.stop - band.start > 1 << 16 or after[band].tobytes() != before[band].tobytes():
                found += damage_in(after[band], before[band], name, slot.size, band.start - slot.start)
    return found
