"""The commands in this process, on a kernel in this process, for tests that need hundreds of them."""

import contextlib
import io
import itertools
import mmap
import shlex
from argparse import ArgumentParser
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import numpy as np

from helpers import CATALOG
from ropecheck.cli import options
from ropecheck.cli.main import failing_cleanly
from ropecheck.protocol.backend import TargetInfo
from ropecheck.run.live import LiveRun
from ropecheck.run.request import Request
from ropecheck.targets.reference import model

CASES = """
    op: rpe
    cases:
      - {name: c, D: 32, matrix: {dtype: [float16, bfloat16], S: [1, 2]}}
"""
IDS = [f"rpe/c/{dtype}-S{size}" for dtype in ("float16", "bfloat16") for size in (1, 2)]
WAIVERS = "waivers: [{failure: values, reason: known, link: none}]"


@dataclass
class Kernel:
    hash: str = "1"  # all that a run can see of it
    wrong_in: str = ""  # a dtype
    operators: frozenset | None = None


class Commands:
    """Calling it with a command line gives the exit status. `kernel` is the build that any target stands for."""

    def __init__(self, monkeypatch):
        self.kernel = Kernel()
        self.output = ""
        self.calls = []  # the ids that the kernel got
        monkeypatch.setattr(
            "ropecheck.process.target.Child", lambda spec, catalog, device, memory, *_: _Child(self, memory)
        )
        monkeypatch.setattr("signal.signal", lambda *_: None)
        monkeypatch.setattr("gc.freeze", lambda: None)
        monkeypatch.setattr("gc.disable", lambda: None)

    def __call__(self, line, killed_after=None):
        name, *words = shlex.split(line)
        command, parser = import_module(f"ropecheck.cli.commands.{name}"), ArgumentParser()
        command.configure(options.refusing_empty(parser.add_argument))
        self.calls.clear()
        with io.StringIO() as output, contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            try:
                with failing_cleanly(_leave):
                    args = parser.parse_intermixed_args(words)
                    status = command.main(args) if killed_after is None else _killed_run(args, killed_after)
            except SystemExit as stop:
                status = stop.code
            self.output = " ".join(output.getvalue().split())
        return status


def _leave(status, message):
    print(message)
    raise SystemExit(status)


def _killed_run(args, killed_after):
    """A killed run writes nothing more, and its lock goes."""
    run = LiveRun(Request.of(args, CATALOG), progress=False)
    run.recorder.add_all(itertools.islice(run.records(), killed_after))
    run.close_target()
    run.recorder._writer.close()
    run.recorder._lock.close()
    return -9


class _Child:
    def __init__(self, commands, memory):
        self.commands, self.kernel, self.memory = commands, commands.kernel, memory
        libraries = {str(Path("kernel.so").absolute()): self.kernel.hash}
        self.description = TargetInfo(libraries=libraries, operators=self.kernel.operators)

    def begin(self, job):
        self.commands.calls.append(job.case.id)
        call = job.step.call
        buffers = job.placement.buffers(np.frombuffer(mmap.mmap(self.memory, 0), np.uint8))
        reply = model(call, job.case.chip, buffers)
        if call.dtype and call.dtype.name == self.kernel.wrong_in and not reply.status:
            buffers["out"][1::2] ^= 0x40
        self.reply = reply

    def answer(self):
        return self.reply, 0.0

    def close(self):
        pass

    kill = close


def run_binary(folder, cann="8.5", wrong_in=None):
    """What a binary leaves in each bundle below `folder`."""
    for manifest in Path(folder).rglob("case.json"):
        bundle = manifest.parent
        source = "x.bin" if wrong_in and wrong_in in bundle.name.split("__")[-1].split("-") else "golden_out.bin"
        (bundle / "result_out.bin").write_bytes((bundle / source).read_bytes())
        (bundle / "status.txt").write_text("0\n")
        (bundle / "report.txt").write_text(f"cann {cann}\n")
