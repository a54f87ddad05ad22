"""Run a command, and take its wall time, its processor time and the peak memory of all its processes."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent
EXAMPLES = HERE.parent / "examples"
ROPECHECK = [sys.executable, "-m", "ropecheck"]

_SAMPLE_SECONDS = 0.05
_SAMPLES_A_SEARCH = 8  # the search for child processes is slow enough to disturb what is measured

_scratch = tempfile.TemporaryDirectory(prefix="ropecheck-benchmark-")
_numbers = count()


class Measured(NamedTuple):
    seconds: float
    processor_seconds: float
    peak: int  # bytes
    output: str


def fresh_path() -> Path:
    return Path(_scratch.name, str(next(_numbers)))


def measure(command: Sequence[object], env: Mapping[str, str] | None = None, status: int = 0) -> Measured:
    words, samples, finished = list(map(str, command)), [0], threading.Event()
    with tempfile.TemporaryFile("w+") as output:
        before, started = os.times(), time.perf_counter()
        process = subprocess.Popen(words, stdout=output, stderr=output, env=os.environ | dict(env or {}))
        sampler = threading.Thread(target=_sample_memory, args=(psutil.Process(process.pid), samples, finished))
        sampler.start()
        process.wait()
        seconds, after = time.perf_counter() - started, os.times()
        finished.set()
        sampler.join()
        output.seek(0)
        text = output.read()
    if process.returncode != status:
        raise SystemExit(f"{' '.join(words)} exited with {process.returncode}:\n{text[-3000:]}")
    processor_seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return Measured(seconds, processor_seconds, max(samples), text)


def _sample_memory(process: psutil.Process, samples: list[int], finished: threading.Event) -> None:
    """Each process's own pages, and the shared ones once."""
    members = [process]
    for turn in count():
        if finished.wait(_SAMPLE_SECONDS):
            return
        with suppress(psutil.Error):
            if turn % _SAMPLES_A_SEARCH == 0:
                members = [process, *process.children(recursive=True)]
            usage = [member.memory_info() for member in members if member.is_running()]
            own = sum(each.rss - each.shared for each in usage)
            samples.append(own + max((each.shared for each in usage), default=0))


def measure_run(
    words: Sequence[object],
    target: object,
    env: Mapping[str, str] | None = None,
    status: int = 0,
    program: Sequence[object] = ROPECHECK,
) -> tuple[Measured, dict[str, float]]:
    """`ropecheck run`, with the seconds that it says it spent on each part."""
    out = fresh_path()
    measured = measure([*program, "run", *words, "--target", target, "--out", out], env, status)
    return measured, json.loads((out / "run.json").read_text())["seconds"]


def row(*cells: object) -> str:
    texts = [f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells]
    return f"| {' | '.join(texts)} |"


def header(*cells: str) -> str:
    return f"{row(*cells)}\n{'|---' * len(cells)}|"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.0f}"
