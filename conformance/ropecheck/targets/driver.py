"""Our C++ driver, built on first use and kept running. Its worker.h has the protocol."""

from __future__ import annotations

import os
import socket
import subprocess
from contextlib import suppress

from ropecheck.binaries.exchange import bundled, take_results
from ropecheck.binaries.results import parse_report, read_report
from ropecheck.cann.compiler import built_driver
from ropecheck.cann.environment import environment
from ropecheck.cann.install import find_install
from ropecheck.cann.libraries import Libraries
from ropecheck.cann.origin import DeviceFacts, describe_build, require_operator
from ropecheck.protocol.backend import Backend, Job, Setup
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted, Reply, death
from ropegen.model.dtype import Array


class Driver(Backend):
    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        return environment(setup.argument)

    def __init__(self, setup: Setup) -> None:
        install = find_install(setup.argument)
        self.vendor, self.scratch = install.vendor, setup.scratch
        program = built_driver(install)
        options = ["--device", str(setup.device)]
        if self.vendor:
            options += ["--vendor", str(self.vendor.folder)]
        self.channel, theirs = socket.socketpair()
        with theirs:
            words = [str(program), "--serve", str(theirs.fileno()), *options]
            self.process = subprocess.Popen(words, pass_fds=[theirs.fileno()])
        self.answers = self.channel.makefile("rb")
        machine = parse_report(b"\n".join(iter(self._answer, b"")))
        if "soc" not in machine:
            raise CannotStart("\n".join(machine.get("text", ())) or death("the driver", self.process.wait()).message)
        facts = DeviceFacts(machine["soc"][0], machine["cann"][0], "saturates" in machine, "simulator" in machine)
        self.description = describe_build(install, facts, setup.catalog)
        self.description.operators = Libraries(install).entry_points(setup.catalog.operators)
        self.description.fences = "fences" in machine

    def _answer(self) -> bytes:
        """Empty if the driver has ended."""
        with suppress(ConnectionError):
            return self.answers.readline().rstrip(b"\n")
        return b""

    def call(self, job: Job, arena: Array) -> Reply:
        op = job.case.op
        require_operator(self.vendor, op, job.case.chip)
        repeats = 0 if job.step.expect.kind == "reject" else job.timed_repeats
        with bundled(job, arena, self.scratch, goldens=False) as folder:
            request = f"{'step' if job.in_sequence else 'call'} {repeats} {job.timeout} {folder}\n"
            with suppress(ConnectionError):
                self.channel.sendall(os.fsencode(request))
            word = self._answer()
            if not word:
                raise death("the driver", self.process.wait())
            if word.startswith(b"text "):
                raise CallAborted("error", f"the driver failed: {os.fsdecode(word.removeprefix(b'text '))}", fatal=True)
            report = read_report(folder)
            self.description.details |= {f"library of {op.name}": file for file in report.get("library", ())}
            for caveat in report.get("caveat", ()):
                self.description.warn(caveat)
            try:
                return take_results(folder, report, job, arena, self.description)
            except CallAborted as aborted:
                aborted.fatal |= word == b"lost"
                raise

    def close(self) -> None:
        self.channel.shutdown(socket.SHUT_WR)
        self.process.wait()


BACKEND = Driver
