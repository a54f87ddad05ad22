"""The options that commands share, declared once for the command line and for the pytest plugin."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

Add = Callable[..., Any]  # like ArgumentParser.add_argument

_UNSET = "If it comes from a variable, check that the variable is set"
_BYTES = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30, "t": 1 << 40}
_SECONDS = {"": 1, "s": 1, "m": 60, "min": 60, "h": 3600}


def refusing_empty(add: Add) -> Add:
    """An empty value comes from a variable that is not set, and must never stand for the default."""

    def add_checked(*names: str, **settings: Any) -> Any:
        convert = settings.get("type", str)

        @wraps(convert, updated=())
        def checked(text: str) -> Any:
            return convert(_filled(text))

        if settings.get("action") != "store_true":
            settings["type"] = checked
        return add(*names, **settings)

    return add_checked


def _filled(text: str) -> str:
    if not text.strip():
        raise ArgumentTypeError(f"the value is empty. {_UNSET}")
    return text


def _names(text: str) -> list[str]:
    return [_filled(name).strip() for name in text.split(",")]


def _target(text: str) -> str:
    route, colon, argument = text.partition(":")
    if colon and not argument.strip():
        raise ArgumentTypeError(f"nothing follows `{route}:`. {_UNSET}")
    return text


def _devices(text: str) -> list[int]:
    numbers: list[int] = []
    for part in _names(text):
        match = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part)
        if not match or int(match[2] or match[1]) < int(match[1]):
            raise ArgumentTypeError(f"{text!r} is not a list of devices. Write it as 0,1,2 or 0-7")
        numbers += range(int(match[1]), int(match[2] or match[1]) + 1)
    return numbers


def byte_count(text: str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?(?:e\d\d?)?) ?([kmgt]?)i?b?", text.lower())
    if not match:
        raise ArgumentTypeError(f"{text!r} is not a size. Write it as 1000000, 64M or 2G")
    return int(float(match[1]) * _BYTES[match[2]])


def seconds(text: str) -> float:
    match = re.fullmatch(r"(\d*\.?\d+) ?(s|m|min|h|)", text.lower())
    if not match or float(match[1]) == 0:
        raise ArgumentTypeError(f"{text!r} is not a time. Write it as 90, 0.5s, 10m or 2h")
    return float(match[1]) * _SECONDS[match[2]]


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"{text!r} is not a shard. Write it as K/N, with K from 1 to N")
    return int(match[1]), int(match[2])


def _several(add: Add, flag: str, dest: str, metavar: str, text: str) -> None:
    add(flag, dest=dest, metavar=metavar, action="extend", type=_names, help=f"{text} Repeat it, or use commas.")


def paths(add: Add) -> None:
    add("paths", metavar="PATH", nargs="*", help="Use these case files and folders instead of the built-in cases.")


def chips(add: Add, default: str = "the device's chip, or else all") -> None:
    _several(add, "--chip", "chips", "CHIP", f"Select a chip id, a SoC name or all. The default is {default}.")


def call_selectors(add: Add) -> None:
    """Those that look at the calls, and so apply to random and stored cases too."""
    chips(add)
    _several(add, "--op", "ops", "OP", "Select an operator by its aclnn name or its id, or select all.")
    _several(add, "--dtype", "dtypes", "DTYPE", "Select only calls in this dtype.")
    _several(add, "--layout", "layouts", "LAYOUT", "Select only calls in this layout.")
    _several(add, "--mode", "modes", "MODE", "Select only calls in this mode.")
    add(
        "--max-bytes",
        dest="max_bytes",
        metavar="SIZE",
        type=byte_count,
        help="Leave out cases above this size, such as 2G.",
    )
    add("--valid-only", dest="valid_only", action="store_true", help="Select only calls that must be accepted.")


def id_selectors(add: Add) -> None:
    add(
        "-k",
        dest="keyword",
        metavar="WORDS",
        help="Select ids that contain these words. Join words with and, or and not.",
    )
    _several(add, "--id", "ids", "ID", "Select the case with exactly this id.")


def seed(add: Add) -> None:
    add("--seed", dest="seed", metavar="N", type=int, help="Choose other random data. The default is 0.")


def supports(add: Add) -> None:
    add("--supports", dest="supports", metavar="FILE", help="Test only the part of the contract that this file claims.")


def selectors(add: Add) -> None:
    text = "Choose the suite. The default is standard, or full if you give PATH or --id."
    add("--suite", dest="suite", type=str.lower, choices=("smoke", "standard", "full"), help=text)
    call_selectors(add)
    id_selectors(add)
    supports(add)
    seed(add)


def shard(add: Add, text: str = "Take only the K-th of N equal parts of the selection.") -> None:
    add("--shard", dest="shard", metavar="K/N", type=_shard, help=text)


def target(add: Add) -> None:
    text = (
        "Test reference, FILE.py, a module, exec:COMMAND, or aclnn, driver or torch_npu with an optional :VENDOR_DIR."
    )
    add("--target", dest="target", metavar="TARGET", type=_target, help=text)
    text = "Name the raw file in which an exec: binary reads or writes this tensor. Repeat it for each tensor."
    add("--bin", dest="bin_files", metavar="TENSOR=FILE", action="append", help=text)
    devices(add)


def devices(add: Add) -> None:
    add(
        "--devices",
        dest="devices",
        metavar="LIST",
        type=_devices,
        help="Use these devices, such as 0-7. The default is 0.",
    )
    add(
        "--timeout",
        dest="timeout",
        metavar="SECONDS",
        type=seconds,
        help="Allow each call this long. The default grows with the call's size.",
    )


def judging(add: Add) -> None:
    text = "Judge values by bound, cann, mere, torch or rtol=R,atol=A. The default is bound."
    add("--tolerance", dest="tolerance", metavar="NAME", help=text)
    add("--strict-codes", dest="strict_codes", action="store_true", help="Accept only documented status codes.")
    text = "Waive the failures in this file, or in stock-cann or stock-cann-2025. Repeat it for more."
    add("--waivers", dest="waivers", metavar="FILE", action="append", help=text)
    text = "Give a verdict although nothing proves that the package's kernel ran."
    add("--trust-package", dest="trust_package", action="store_true", help=text)


def run_folder(add: Add) -> None:
    add(
        "--out",
        dest="out",
        metavar="DIR",
        type=Path,
        help="Write the run here. The default is a new folder in ropecheck-runs/.",
    )
    add("--label", dest="label", metavar="TEXT", help="Name the build in all reports, for example by its commit.")
    force(add)


def force(add: Add) -> None:
    add("--force", dest="force", action="store_true", help="Let --out replace what would otherwise be lost.")


def running(add: Add) -> None:
    """All of `run`, but for what pytest itself provides: paths, -x, -n and --tx."""
    target(add)
    selectors(add)
    shard(add)
    add("--failed", dest="failed", metavar="RUN", help="Run only the failures of that run, with its settings.")
    judging(add)
    add("--kernel-time", dest="kernel_time", action="store_true", help="Also time each kernel with device events.")
    run_folder(add)
    add("--resume", dest="resume", action="store_true", help="Finish the run in --out.")
