"""Run a command, and take its wall time and the peak memory of all its processes."""

import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import psutil


class Measured(NamedTuple):
    seconds: float
    peak: int  # bytes
    output: str


def measure(command: Sequence[object], env: Mapping[str, str] | None = None, status: int = 0) -> Measured:
    with tempfile.TemporaryFile("w+") as output:
        started, peak = time.perf_counter(), 0
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=output, env=os.environ | dict(env or {}))
        while process.returncode is None:
            with suppress(psutil.Error):
                peak = max(peak, _resident(process))
            with suppress(subprocess.TimeoutExpired, psutil.TimeoutExpired):
                process.wait(0.04)
        seconds = time.perf_counter() - started
        output.seek(0)
        text = output.read()
    if process.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command))} exited with {process.returncode}:\n{text[-3000:]}")
    return Measured(seconds, peak, text)


def _resident(process: psutil.Process) -> int:
    """Each process's own pages, and the shared ones once."""
    each = [member.memory_info() for member in (process, *process.children(recursive=True))]
    return sum(info.rss - info.shared for info in each) + max(info.shared for info in each)
