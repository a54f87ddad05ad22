"""The parent's handle on one child process."""

from __future__ import annotations

import fcntl
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Pipe
from pathlib import Path
from select import select
from typing import Any

from ropecheck import targets
from ropecheck.process.sanitizer import with_findings
from ropecheck.protocol.backend import Job, Setup, TargetInfo
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted, death
from ropegen.catalog import Catalog

START_SECONDS = 600  # the first use of a device, a build of the driver, or the compiling of a kernel
_CLOSE_SECONDS = 10
_POLL_SECONDS = 0.25
_LOG_TAIL = 1500  # bytes

# The working folder stays off the path, so that a file such as ./numpy.py cannot replace a library.
_MAIN = "import sys; sys.path[:] = filter(None, sys.path); from ropecheck.process.host import main; main()"


class Child:
    """Started by exec, since a device cannot be used across a fork. Its output goes to a log, never to ours."""

    def __init__(
        self,
        spec: str,
        catalog: Catalog,
        device: int,
        memory: int,
        bin_files: tuple[str, ...],
        meanwhile: Callable[[], None],
    ) -> None:
        backend, argument = targets.parse(spec, bool(bin_files))
        self._catalog = catalog
        self._scratch = tempfile.TemporaryDirectory(prefix="ropecheck-", ignore_cleanup_errors=True)
        setup = Setup(argument, catalog, device, Path(self._scratch.name), bin_files)
        environment = os.environ | backend.environment(setup) | {"PYTHONUNBUFFERED": "1"}
        self._log = tempfile.TemporaryFile("a+b", buffering=0)  # noqa: SIM115 (kill closes it)
        fcntl.fcntl(self._log, fcntl.F_SETFL, os.O_APPEND)  # else, once it is emptied, a write leaves NUL bytes
        self._connection, theirs = Pipe()
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _MAIN, str(theirs.fileno()), str(memory)],
                stdin=subprocess.PIPE,
                stdout=self._log,
                stderr=self._log,
                env=environment,
                pass_fds=(theirs.fileno(), memory),
                start_new_session=True,
            )
        try:
            self._send((spec, setup), START_SECONDS)
            meanwhile()
            answer = self._receive()
        except CallAborted as aborted:
            answer = CannotStart(f"while starting, {aborted.message}")
        except BaseException:
            self.kill()
            raise
        if isinstance(answer, CannotStart):
            self.kill()
            raise answer
        self.description: TargetInfo = answer
        self._log.truncate(0)

    def begin(self, job: Job) -> None:
        self._send(job, job.timeout)

    def answer(self) -> tuple[Any, float]:
        """To the job that has begun: the backend's Reply or CallAborted, and the seconds that it took."""
        answer, seconds, news = self._receive()
        self.description = news or self.description
        size = os.fstat(self._log.fileno()).st_size
        if size:
            answer = with_findings(answer, os.pread(self._log.fileno(), size, 0))
            self._log.truncate(0)
        return answer, seconds

    def _send(self, message: object, timeout: float) -> None:
        self._timeout, self._deadline = timeout, time.monotonic() + timeout
        with suppress(ConnectionError):  # `_receive` says how it ended
            self._connection.send_bytes(self._catalog.pickled(message))

    def _receive(self) -> Any:
        with suppress(EOFError, ConnectionError):
            while not self._has_answered():
                if self._process.poll() is not None:  # something that it forked may hold the pipe open
                    raise EOFError
                if time.monotonic() >= self._deadline:
                    text = (
                        f"the target gave no answer within {self._timeout:.3g} s (see --timeout){self._last_output()}"
                    )
                    raise CallAborted("timeout", text)
            return self._connection.recv()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_CLOSE_SECONDS)
        raise death("the target's process", self._process.returncode, self._last_output())

    def _has_answered(self) -> bool:
        """It waits a little, and never past the deadline."""
        seconds = max(0, min(_POLL_SECONDS, self._deadline - time.monotonic()))
        readable, _, _ = select([self._connection], [], [], seconds)
        return bool(readable)

    def _last_output(self) -> str:
        size = os.fstat(self._log.fileno()).st_size
        tail = os.pread(self._log.fileno(), 16 * _LOG_TAIL, max(0, size - 16 * _LOG_TAIL)).decode(errors="replace")
        ours = (str(Path(__file__).parents[1]), "Extension modules:", '"<string>"', " thread 0x")
        text = "\n".join(line for line in tail.splitlines() if line and not any(mark in line for mark in ours))
        return f". Its last output:\n{text[-_LOG_TAIL:]}" if text else ""

    def close(self) -> None:
        """Let the backend release its device, then make sure that nothing is left."""
        with suppress(OSError, subprocess.TimeoutExpired):
            self._connection.send(None)
            self._connection.poll(_CLOSE_SECONDS)
            self._process.wait(1)
        self.kill()

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        with suppress(subprocess.TimeoutExpired):  # a process stuck in the device's driver may never end
            self._process.communicate(timeout=_CLOSE_SECONDS)
        self._connection.close()
        self._log.close()
        self._scratch.cleanup()
