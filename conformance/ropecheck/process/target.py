"""A live target: it draws each call's inputs, has the child make the call, and replaces a child that failed."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ropecheck import targets
from ropecheck.process.arenas import Arenas
from ropecheck.process.child import START_SECONDS, Child
from ropecheck.protocol.backend import Job, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import NO_FENCE, CallAborted, Observation, Reply, guard_damage, past_fence
from ropegen.catalog import Catalog
from ropegen.data.inputs import fill
from ropegen.data.memory import Buffers, Placement, place
from ropegen.errors import InputError
from ropegen.model.case import Case, Step
from ropegen.model.dtype import Array

_BYTES_A_SECOND = 2 << 20  # what the default timeout allows: enough for a kernel that loops in Python
_RESTART_PAUSES = (0, 1, 3)  # seconds; a device may need a moment after a fault
_LOADING_MARGIN = 4  # a kernel may take this many times as long to load as it did in an earlier process
_MOST_OVERLAPPED = 2 << 20  # bytes of an arena. A larger call keeps the cores busy by itself

_Kernel = tuple[str, str]  # an operator and a dtype


def _kernel_of(step: Step) -> _Kernel:
    return step.call.op.name, str(step.call.dtype)


def _is_plain(case: Case) -> bool:
    """One call, which is made once and on data that can always be drawn."""
    step = case.steps[0]
    return len(case.steps) == 1 and not step.fence and not any(data.file for data in step.data.values())


@dataclass
class _Call:
    case: Case
    step: Step
    placement: Placement
    before: Buffers
    private: Array  # the arena as it was before the call
    outcome: Observation | CallAborted | None = None


class Target:
    def __init__(
        self,
        spec: str,
        catalog: Catalog,
        device: int = 0,
        timeout: float | None = None,
        timed_repeats: int = 0,
        bin_files: Sequence[str] = (),
        meanwhile: Callable[[], None] = lambda: None,
    ) -> None:
        """`meanwhile` is called while its first process starts."""
        self.spec = spec
        self.catalog = catalog
        self.anchored_spec = targets.anchored(spec)
        self.bin_files = tuple(bin_files)
        self.device = device
        self.timeout = timeout
        self.timed_repeats = timed_repeats
        self.arenas = Arenas()
        self.restart_count = 0  # how many of its processes have been lost
        self.seconds: dict[str, float] = defaultdict(float)  # on starting, data, the target, and waiting for it
        self.next_case: Case | None = None  # that will be observed after the present one; its call may begin early
        self._child: Child | None = None
        self._early: _Call | None = None  # the call that has begun early
        self._loaded: set[_Kernel] = set()  # those that the present process has computed with
        self._loading_seconds: dict[_Kernel, float] = defaultdict(lambda: START_SECONDS)  # what a first call may take
        self.description: TargetInfo = self._running(meanwhile).description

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
        early = self._early
        if early and early.case is case:
            call, self._early = early, None
        else:
            if early and not early.outcome:  # another call comes between, such as a control
                self._complete(early, keep=True)
            call = self._prepared(case, step, place(step))
            self._begin(call)
        following = None if call.outcome or case.is_control else self._prepared_early(call)
        outcome = call.outcome or self._complete(call, keep=following is not None)
        if isinstance(outcome, CallAborted):
            raise outcome
        if following:
            _, shared = self.arenas.sized(following.private.size)
            shared[:] = following.private
            self._begin(following)
            self._early = following
        return outcome

    def _prepared(self, case: Case, step: Step, placement: Placement) -> _Call:
        """With its inputs where the target sees them."""
        self._running()
        started = time.perf_counter()
        try:
            private, _ = self.arenas.sized(placement.size)
            before = self.arenas.fill(step, placement)
        except OSError as error:
            cause = f"the host cannot hold the case: {error.strerror}"
            raise CallAborted("error", f"{cause}. Leave it out with --max-bytes") from None
        except InputError as error:  # a user's tensor file changed under the run
            raise CallAborted("error", str(error)) from None
        self.seconds["data"] += time.perf_counter() - started
        return _Call(case, step, placement, before, private)

    def _prepared_early(self, present: _Call) -> _Call | None:
        """The next case's call, drawn in memory of its own while the target works, if both are small and plain."""
        case, self.next_case = self.next_case, None
        if case is None or self.timed_repeats or not (_is_plain(present.case) and _is_plain(case)):
            return None
        started, step = time.perf_counter(), case.steps[0]
        placement = place(step)
        if max(present.placement.size, placement.size) > _MOST_OVERLAPPED:
            return None
        try:
            private = np.empty(placement.size, np.uint8)
            before = fill(step, placement, private)
        except MemoryError:  # the present call's answer must still be taken, or it would pass for the next one's
            return None
        self.seconds["data"] += time.perf_counter() - started
        return _Call(case, step, placement, before, private)

    def _begin(self, call: _Call) -> None:
        case, timeout = call.case, self.time_limit(call.step, call.placement.size)
        job = Job(case._replace(steps=(call.step,)), call.placement, len(case.steps) > 1, timeout, self.timed_repeats)
        assert self._child
        self._child.begin(job)

    def _complete(self, call: _Call, keep: bool) -> Observation | CallAborted:
        """Wait for the call. With `keep`, what it left is copied, because the next call comes before it is judged."""
        answer = self._answer(call.step)
        if isinstance(answer, Reply):
            call.outcome = self._observation(call, answer, keep)
        else:
            if answer.outcome == "fail":
                answer.seen = self._observation(call, Reply(0), keep)
            call.outcome = answer
        return call.outcome

    def _observation(self, call: _Call, reply: Reply, keep: bool) -> Observation:
        _, shared = self.arenas.sized(call.placement.size)
        after = shared.copy() if keep else shared
        damage = guard_damage(call.placement, call.private, after)
        if damage:
            reply = reply._replace(damage=(*damage, *reply.damage))
        return Observation(call.step, call.before, call.placement.buffers(after), reply)

    def _answer(self, step: Step) -> Reply | CallAborted:
        child, started = self._child, time.perf_counter()
        assert child
        answer: Reply | CallAborted
        try:
            answer, seconds = child.answer()
        except CallAborted as aborted:
            answer, seconds = aborted, time.perf_counter() - started
        except BaseException:  # Ctrl-C: the child may be anywhere in the call
            self._lose(child)
            raise
        self.seconds["target"] += seconds
        self.seconds["waiting"] += min(seconds, time.perf_counter() - started)
        self.description = child.description
        if _kernel_of(step) not in self._loaded:
            self._learn_from_first_call(step, answer, seconds)
        if isinstance(answer, CallAborted) and (answer.fatal or answer.outcome in ("crash", "timeout")):
            self._lose(child)
        return answer

    def _learn_from_first_call(self, step: Step, answer: Reply | CallAborted, seconds: float) -> None:
        """A kernel that hangs is loaded again and again, so the allowance must come down, or it costs the night."""
        kernel = _kernel_of(step)
        if isinstance(answer, CallAborted):
            if answer.outcome == "timeout":
                self._loading_seconds[kernel] /= 2
            return
        has_elements = all(tensor.size for tensor in step.call.present.values())
        if answer.status == 0 and step.expect.kind == "accept" and has_elements:
            self._loaded.add(kernel)
            self._loading_seconds[kernel] = min(START_SECONDS, _LOADING_MARGIN * seconds)

    def _lose(self, child: Child) -> None:
        child.kill()
        self._child = None
        self.restart_count += 1

    def _running(self, meanwhile: Callable[[], None] = lambda: None) -> Child:
        started = time.perf_counter()
        pauses = list(_RESTART_PAUSES if self.restart_count else [0])
        while self._child is None:
            time.sleep(pauses.pop(0))
            try:
                self._child = Child(
                    self.spec, self.catalog, self.device, self.arenas.descriptor, self.bin_files, meanwhile
                )
                self._loaded.clear()
            except CannotStart as error:
                if not pauses:
                    again = " again after a failure" if self.restart_count else ""
                    raise CannotStart(f"the target {self.spec} cannot start{again}: {error}") from None
            self.seconds["start"] += time.perf_counter() - started
        return self._child

    def stop(self) -> None:
        """End its process. The next call starts a new one."""
        self._early = None
        if self._child:
            self._child.close()
            self._child = None

    def close(self) -> None:
        self.stop()
        self.arenas.close()
