"""The command line. Each command is a module of `ropecheck.cli.commands`, imported only when it is chosen."""

from __future__ import annotations

import gc
import os
import sys
from argparse import REMAINDER, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from io import TextIOWrapper
from typing import NoReturn

from ropecheck.cli import options
from ropecheck.process.allocator import keep_freed_memory

COMMANDS = {
    "run": "Run cases against a target, and report by chip.",
    "list": "Show the selected cases, with their expectations.",
    "gen": "Write cases as bundles of .bin files.",
    "verify": "Judge stored results, in bundles or in a case file.",
    "report": "Merge runs into one report.",
    "diff": "Compare the runs of two builds.",
    "history": "Follow findings and slowdowns over many nights.",
    "repro": "Shrink a failure, and package it for a bug report.",
    "import": "Turn another tool's cases or a model's configuration into a case file.",
    "fuzz": "Run random calls against a target.",
    "audit": "Score cases by the rules that they reach and the faults that they catch.",
    "doctor": "Check this machine's CANN, devices and operator packages.",
}
_EPILOG = """
Start with:
  ropecheck run --target reference --suite smoke     See it at work, with no NPU.
  ropecheck run --target aclnn:VENDOR_DIR            Qualify a kernel build.

The exit status is 0 for a pass, 1 for a failure, 2 for bad usage or input, and 3 if there is no verdict."""


@contextmanager
def failing_cleanly(leave: Callable[[int, str], NoReturn]) -> Iterator[None]:
    """Turn what users can cause into a message and an exit status."""
    from ropecheck.protocol.cannot_start import CannotStart
    from ropegen.errors import InputError
    from ropereport.model.records import RunError

    try:
        yield
    except (InputError, RunError) as error:
        leave(2, str(error))
    except CannotStart as error:
        leave(3, str(error))
    except KeyboardInterrupt:
        leave(3, "the command was interrupted")
    except BrokenPipeError:  # as in `ropecheck list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        leave(141, "")
    except OSError as error:
        misnamed = isinstance(
            error, FileNotFoundError | FileExistsError | NotADirectoryError | IsADirectoryError | PermissionError
        )
        leave(2 if misnamed else 3, f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except MemoryError:
        leave(3, "the host ran out of memory; leave large cases out with --max-bytes")


def _leave(status: int, message: str) -> NoReturn:
    if message:
        print(f"ropecheck: {message}", file=sys.stderr)
    sys.exit(status)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a CI job's locale may be ASCII
    listing = "\n".join(f"  {name:8}{text}" for name, text in COMMANDS.items())
    top = ArgumentParser(
        "ropecheck",
        usage="ropecheck COMMAND [--help] ...",
        description=f"Conformance suite for the rotary position embedding operators of Ascend CANN.\n\n{listing}",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="store_true", help="Show the version and exit.")
    top.add_argument(
        "command", metavar="COMMAND", nargs="?", choices=COMMANDS, help="Choose one of the commands above."
    )
    top.add_argument("rest", metavar="...", nargs=REMAINDER, help="Give the command's own arguments.")
    chosen = top.parse_args(argv)
    if chosen.version:
        print("ropecheck", import_module("importlib.metadata").version("ropecheck"))
        return 0
    if not chosen.command:
        top.print_help(sys.stderr)
        return 2
    command = import_module(f"ropecheck.cli.commands.{chosen.command}")
    parser = ArgumentParser(f"ropecheck {chosen.command}", description=command.__doc__, allow_abbrev=False)
    command.configure(options.refusing_empty(parser.add_argument))
    args = parser.parse_intermixed_args(chosen.rest)
    keep_freed_memory()
    with failing_cleanly(_leave):
        status: int = command.main(args)
        sys.stdout.flush()
        gc.freeze()  # spares the exit a last search for cycles among all the results
        return status
