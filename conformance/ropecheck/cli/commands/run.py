"""Run the built-in cases, or those in the given files and folders, against a target."""

from __future__ import annotations

import os
import signal
from argparse import ArgumentTypeError, Namespace
from typing import TYPE_CHECKING

from ropecheck.cli import options

if TYPE_CHECKING:
    from ropecheck.run.live import LiveRun

_MOST_WORKERS_A_DEVICE = 32  # each takes some of its memory and streams
_PYTEST = [f"--config-file={os.devnull}", "--rootdir=.", "--noconftest", "--assert=plain", "-propecheck"]
_XDIST = ["-pxdist", "--dist=load", "--max-worker-restart=0", "--maxschedchunk=32", "-o", "rsyncignore=*"]
_UNUSED_PLUGINS = (
    "terminal",
    "capture",
    "cacheprovider",
    "logging",
    "warnings",
    "faulthandler",
    "junitxml",
    "stepwise",
)


def _workers(text: str) -> str:
    if text != "auto" and not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is neither a number nor auto")
    return text


def _worker_count(args: Namespace) -> int:
    devices = len(args.devices or [0])
    if args.workers != "auto":
        return devices if args.workers is None else int(args.workers)
    cores = len(os.sched_getaffinity(0))
    return cores if args.target == "reference" else min(cores, _MOST_WORKERS_A_DEVICE * devices)


def configure(add: options.Add) -> None:
    options.paths(add)
    options.running(add)
    add("-x", dest="exit_first", action="store_true", help="Stop at the first failure.")
    add(
        "-n",
        dest="workers",
        metavar="N",
        type=_workers,
        help="Start this many workers, or auto. The default is one for each device.",
    )
    add("--tx", metavar="SPEC", action="append", help="Add a worker behind an xdist gateway, such as ssh=HOST.")


def main(args: Namespace) -> int:
    from ropecheck.run.live import LiveRun
    from ropecheck.run.request import Request
    from ropegen.catalog import Catalog

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled job ends as Ctrl-C does
    run = LiveRun(Request.of(args, Catalog.from_environment()))
    workers = _worker_count(args)
    if run.config.cases and (args.tx or workers > 1):
        _run_on_workers(run, args.tx or ["popen"] * workers, args.exit_first)
    elif run.config.cases:
        run.recorder.add_all(run.records(args.exit_first))
    return run.finish()


def _run_on_workers(run: LiveRun, gateways: list[str], exit_first: bool) -> None:
    import pytest

    from ropecheck.run.controller import Controller

    words = [*_PYTEST, *(f"-pno:{name}" for name in _UNUSED_PLUGINS), *_XDIST, *(f"--tx={spec}" for spec in gateways)]
    if exit_first:
        words.append("-x")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    pytest.main(words, plugins=[Controller(run)])
