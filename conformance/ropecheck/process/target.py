"""A live target: it draws each call's inputs, has the child make the call, and replaces a child that failed."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ropecheck import targets
from ropecheck.process.arenas import Arenas
from ropecheck.process.child import START_SECONDS, Child
from ropecheck.protocol.backend import CannotStart, Job, TargetInfo
from ropecheck.protocol.observation import NO_FENCE, CallAborted, Observation, Reply, guard_damage, past_fence
from ropegen.data.memory import place
from ropegen.errors import InputError
from ropegen.model.case import Case, Step

_BYTES_A_SECOND = 2 << 20  # what the default timeout allows: enough for a kernel that loops in Python
_RESTART_PAUSES = (0, 1, 3)  # seconds; a device may need a moment after a fault
_LOADING_MARGIN = 4  # a kernel may take this many times as long to load as it did in an earlier process

_Kernel = tuple[str, str]  # an operator and a dtype


def _kernel_of(step: Step) -> _Kernel:
    return step.call.op.name, str(step.call.dtype)


class Target:
    def __init__(
        self,
        spec: str,
        device: int = 0,
        timeout: float | None = None,
        timed_repeats: int = 0,
        bin_files: Sequence[str] = (),
    ) -> None:
        self.spec = spec
        self.anchored_spec = targets.anchored(spec)
        self.bin_files = tuple(bin_files)
        self.device = device
        self.timeout = timeout
        self.timed_repeats = timed_repeats
        self.arenas = Arenas()
        self.restart_count = 0  # how many of its processes have been lost
        self.seconds: dict[str, float] = defaultdict(float)  # spent on starting, on data and in the target
        self._child: Child | None = None
        self._loaded: set[_Kernel] = set()  # those that the present process has computed with
        self._loading_seconds: dict[_Kernel, float] = defaultdict(lambda: START_SECONDS)  # what a first call may take
        self.description: TargetInfo = self._running().description

    def __enter__(self) -> Target:
        return self

    def __exit__(self, *_: Any) -> None:
        self.close()

    def default_timeout(self, size: int) -> float:
        return self.description.base_timeout + size / _BYTES_A_SECOND

    def time_limit(self, step: Step, size: int, new_process: bool = False) -> float:
        """The first call of each operator and dtype in a process may compile or load its kernel, and gets longer."""
        if self.timeout:
            return self.timeout
        if new_process or _kernel_of(step) not in self._loaded:
            return max(self.default_timeout(size), self._loading_seconds[_kernel_of(step)] + size / _BYTES_A_SECOND)
        return self.default_timeout(size)

    def observe(self, case: Case) -> Iterator[Observation]:
        """Make the case's calls one by one. Each observation's buffers last until the next call."""
        for step in case.steps:
            yield self._observe_fenced(case, step) if step.fence else self._observe(case, step)

    def _observe_fenced(self, case: Case, step: Step) -> Observation:
        """The fence caused a crash only if the same call runs without it."""
        can_fence = self.description.fences
        if can_fence:
            try:
                return self._observe(case, step)
            except CallAborted as aborted:
                if aborted.outcome != "crash":
                    raise
        seen = self._observe(case, step._replace(fence=None))
        if can_fence:
            reply = seen.reply._replace(memory_errors=(past_fence(step), *seen.reply.memory_errors))
        else:
            reply = seen.reply._replace(unchecked=(*seen.reply.unchecked, NO_FENCE))
        return seen._replace(step=step, reply=reply)

    def _observe(self, case: Case, step: Step) -> Observation:
        child = self._running()
        started = time.perf_counter()
        placement = place(step)
        try:
            private, shared = self.arenas.sized(placement.size)
            before = self.arenas.fill(step, placement)
        except OSError as error:
            cause = f"the host cannot hold the case: {error.strerror}"
            raise CallAborted("error", f"{cause}. Leave it out with --max-bytes") from None
        except InputError as error:  # a user's tensor file changed under the run
            raise CallAborted("error", str(error)) from None
        self.seconds["data"] += time.perf_counter() - started
        timeout = self.time_limit(step, placement.size)
        job = Job(case._replace(steps=(step,)), placement, len(case.steps) > 1, timeout, self.timed_repeats)
        reply = self._call(child, job)
        damage = guard_damage(placement, private, shared)
        if damage:
            reply = reply._replace(damage=(*damage, *reply.damage))
        return Observation(step, before, placement.buffers(shared), reply)

    def _call(self, child: Child, job: Job) -> Reply:
        started = time.perf_counter()
        try:
            answer, seconds = child.call(job)
        except CallAborted as aborted:
            answer, seconds = aborted, time.perf_counter() - started
        except BaseException:  # Ctrl-C: the child may be anywhere in the call
            self._lose(child)
            raise
        self.seconds["target"] += seconds
        self.description = child.description
        if _kernel_of(job.step) not in self._loaded:
            self._learn_from_first_call(job.step, answer, seconds)
        if isinstance(answer, Reply):
            return answer
        if answer.fatal or answer.outcome in ("crash", "timeout"):
            self._lose(child)
        raise answer

    def _learn_from_first_call(self, step: Step, answer: Reply | CallAborted, seconds: float) -> None:
        """A kernel that hangs is loaded again and again, so the allowance must come down, or it costs the night."""
        kernel = _kernel_of(step)
        if isinstance(answer, CallAborted):
            if answer.outcome == "timeout":
                self._loading_seconds[kernel] /= 2
        elif answer.status == 0 and step.expect.kind == "accept" and all(t.size for t in step.call.present.values()):
            self._loaded.add(kernel)
            self._loading_seconds[kernel] = min(START_SECONDS, _LOADING_MARGIN * seconds)

    def _lose(self, child: Child) -> None:
        child.kill()
        self._child = None
        self.restart_count += 1

    def _running(self) -> Child:
        started = time.perf_counter()
        pauses = list(_RESTART_PAUSES if self.restart_count else [0])
        while self._child is None:
            time.sleep(pauses.pop(0))
            try:
                self._child = Child(self.spec, self.device, self.arenas.descriptor, self.bin_files)
                self._loaded.clear()
            except CannotStart as error:
                if not pauses:
                    again = " again after a failure" if self.restart_count else ""
                    raise CannotStart(f"the target {self.spec} cannot start{again}: {error}") from None
            self.seconds["start"] += time.perf_counter() - started
        return self._child

    def stop(self) -> None:
        """End its process. The next call starts a new one."""
        if self._child:
            self._child.close()
            self._child = None

    def close(self) -> None:
        self.stop()
        self.arenas.close()
