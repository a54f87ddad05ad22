"""The child process: start one backend, and make its calls on memory that is shared with the parent."""

from __future__ import annotations

import faulthandler
import mmap
import os
import pickle
import subprocess
import sys
import time
from copy import deepcopy
from multiprocessing.connection import Connection

import numpy as np

from ropecheck import targets
from ropecheck.process.allocator import keep_freed_memory
from ropecheck.protocol.backend import Backend, Job
from ropecheck.protocol.cannot_start import CannotStart
from ropecheck.protocol.observation import CallAborted, Reply, raise_unless_answer
from ropecheck.targets.tensor_adapters import DeviceError
from ropegen.errors import InputError


def _die_with_parent() -> None:
    """Standard input is a pipe from the parent. When it closes, a shell kills this whole process group.

    That works whatever the kernel is stuck in, and reaches the programs that a backend started too.
    """
    quiet = subprocess.DEVNULL
    subprocess.Popen(["/bin/sh", "-c", "read line; kill -KILL 0"], stdout=quiet, stderr=quiet, env={})
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def _serve(backend: Backend, connection: Connection, memory: int) -> None:
    arena, last_sent = np.empty(0, np.uint8), deepcopy(backend.description)
    connection.send(last_sent)
    job: Job
    for job in iter(connection.recv, None):
        started = time.perf_counter()
        answer: Reply | CallAborted
        try:
            if job.placement.size > arena.size:
                arena = np.empty(0, np.uint8)  # let go of the old mapping first
                arena = np.frombuffer(mmap.mmap(memory, 0), np.uint8)
            answer = raise_unless_answer(backend.call(job, arena[: job.placement.size]))
        except CallAborted as aborted:
            answer = aborted
        except DeviceError as error:
            answer = CallAborted("error", str(error), fatal=True)
        except MemoryError:
            answer = CallAborted("error", "the host ran out of memory. Leave the case out with --max-bytes", fatal=True)
        except OSError as error:
            answer = CallAborted("error", f"the machine failed: {error}", fatal=True)
        seconds = time.perf_counter() - started
        news = None
        if backend.description != last_sent:
            news = last_sent = deepcopy(backend.description)
        connection.send_bytes(pickle.dumps((answer, seconds, news)))
    backend.close()


def main() -> None:
    channel, memory = map(int, sys.argv[1:])
    os.set_inheritable(channel, False)
    os.set_inheritable(memory, False)
    _die_with_parent()
    faulthandler.enable()
    keep_freed_memory()
    connection = Connection(channel)
    spec, setup = connection.recv()
    try:
        backend_class, _ = targets.parse(spec, bool(setup.bin_files))
        backend = backend_class(setup)
    except (CannotStart, DeviceError, InputError) as error:
        connection.send(CannotStart(str(error)))
    else:
        _serve(backend, connection, memory)
    sys.stdout.flush()
