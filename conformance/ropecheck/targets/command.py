"""The user's binary, run once for each call as `COMMAND BUNDLE_DIR`."""

from __future__ import annotations

import os
import shlex
import shutil
import signal
import subprocess
from pathlib import Path

from ropecheck.binaries.exchange import bundled, take_results
from ropecheck.binaries.results import ANONYMOUS, describe, read_report
from ropecheck.protocol.backend import SIMULATOR, Backend, Job, Setup, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted, Reply, death
from ropecheck.targets.bin_files import FIELD
from ropegen.model.dtype import Array

_BASE_TIMEOUT = 300.0  # seconds: each call starts a process, and opens a device or a simulator
_CRASHES = (signal.SIGILL, signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGKILL, signal.SIGSEGV)
_TAIL = 1500  # bytes of its output


class Command(Backend):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        try:
            program, *arguments = shlex.split(setup.argument) or [""]
        except ValueError as error:
            raise CannotStart(f"its command cannot be split into words: {error}") from None
        found = shutil.which(os.path.expanduser(program))
        if not found:
            raise CannotStart(
                f"{program!r} is not a program that can be run. Write it as exec:./PROGRAM or exec:'sh FILE'"
            )
        self.words = [found, *arguments]
        self.description = TargetInfo(needs_control_call=True, base_timeout=_BASE_TIMEOUT)
        if _starts_simulator(self.words):
            self.description.warn(SIMULATOR)
        for word in filter(os.path.isfile, self.words):
            self.description.add_library(Path(word).absolute())
        files = map(Path, self.description.libraries)
        programs = [file for file in files if os.access(file, os.X_OK) or file.suffix in (".sh", ".py")]
        self._written = {file: file.stat().st_mtime_ns for file in programs}

    def notice_rebuilds(self) -> None:
        """Each call starts the program anew, so a run must learn when it is no longer the same."""
        for file, written in self._written.items():
            if file.stat().st_mtime_ns != written:
                self._written[file] = file.stat().st_mtime_ns
                self.description.add_library(file)

    def call(self, job: Job, arena: Array) -> Reply:
        self.notice_rebuilds()
        if job.in_sequence:
            raise CallAborted("skip", "a sequence needs one process for all its calls, and exec: starts one for each")
        told = {"ROPECHECK_DEVICE": str(self.setup.device), "ROPECHECK_KERNEL_TIME": str(job.timed_repeats)}
        with bundled(job, arena, self.setup.scratch, goldens=True) as folder:
            code = subprocess.run([*self.words, folder], env=os.environ | told, check=False).returncode
            report = read_report(folder)
            self.description = describe(self.description, report, job.case.chip)
            try:
                reply = take_results(folder, report, job, arena, self.description)
            except CallAborted as aborted:
                if aborted.outcome == "error" and not aborted.status:
                    if FIELD.search(self.setup.argument):
                        aborted.message = f"braces in the command are filled only with --bin, and {aborted.message}"
                    raise _explained(aborted, code) from None
                raise
        if "soc" not in report:
            self.description.warn(ANONYMOUS)
        return _with_ending(reply, code)


def _starts_simulator(words: list[str]) -> bool:
    """In one of the vendor's ways: through npusim or `msprof op simulator`, or with its libraries ahead."""
    libraries = f"{os.environ.get('LD_PRELOAD')}:{os.environ.get('LD_LIBRARY_PATH')}"
    names = {Path(word).name for word in words}
    has_launcher = "npusim" in names or {"msprof", "simulator"} <= names
    return has_launcher or "camodel" in libraries or "/tools/simulator/" in libraries


def _with_ending(reply: Reply, code: int) -> Reply:
    """A binary may pass its refusal on as its exit code. Any other bad ending is a crash, whatever it wrote."""
    if code == 0 or (reply.status and (code == reply.status % 256 or not signal_in(code))):
        return reply
    aborted = ending(code)
    if aborted.outcome == "error":
        raise aborted
    return reply._replace(death=f"after it gave status {reply.status}, {aborted.message}")


def _explained(aborted: CallAborted, code: int) -> CallAborted:
    """Missing results, with how the binary ended."""
    if signal_in(code):
        return ending(code)
    if aborted.status is None:
        aborted.message += f" (it exited with status {code}){last_output()}"
    return aborted


def signal_in(code: int) -> int:
    """The signal that ended a binary, or 0. A shell or a launcher adds 128 to its child's."""
    if code < 0:
        return -code
    return code - 128 if code - 128 in _CRASHES else 0


def ending(code: int) -> CallAborted:
    return death("the binary", -signal_in(code) or code, last_output())


def last_output() -> str:
    """The end of what the binary printed. This process's standard output is a file, emptied before each call."""
    size = os.fstat(1).st_size
    output = os.pread(1, _TAIL, max(0, size - _TAIL)).decode(errors="replace").replace("\0", "").strip()
    return f". Its last output:\n{output}" if output else ""


BACKEND = Command
