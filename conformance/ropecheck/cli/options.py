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
        raise ArgumentTypeError(
            f"nothing follows `{route}:`. If it comes from a variable, check that the variable is set"
        )
    return text


def _numbers(text: str) -> list[int]:
    spans = [re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", part) for part in _names(text)]
    numbers = [n for span in spans if span for n in range(int(span[1]), int(span[2] or span[1]) + 1)]
    if not all(spans) or not numbers:
        raise ArgumentTypeError(f"{text!r} is no list of devices: write it as 0,1,2 or 0-7")
    return numbers


def byte_count(text: str) -> int:
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?(?:e\d\d?)?) ?([kmgt]?)i?b?", text.lower())):
        raise ArgumentTypeError(f"{text!r} is no size: write it as 1000000, 64M or 2G")
    return int(float(match[1]) * 1024 ** " kmgt".index(match[2] or " "))


def seconds(text: str) -> float:
    match = re.fullmatch(r"(\d*\.?\d+) ?(s|m|min|h|)", text.lower())
    if not match or not float(match[1]):
        raise ArgumentTypeError(f"{text!r} is no time: write it as 90, 0.5s, 10m or 2h")
    return float(match[1]) * {"m": 60, "h": 3600}.get(match[2][:1], 1)


def _shard(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)/(\d+)", text)) or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"{text!r} is no shard: write it as K/N, with K from 1 to N")
    return int(match[1]), int(match[2])


def _several(add: Add, flag: str, dest: str, metavar: str, text: str) -> None:
    add(flag, dest=dest, metavar=metavar, action="extend", type=_names, help=f"{text}; repeat it, or use commas")


def paths(add: Add) -> None:
    add("paths", metavar="PATH", nargs="*", help="case files and folders (default: the built-in cases)")


def chips(add: Add, default: str = "the device's, else all") -> None:
    _several(add, "--chip", "chips", "CHIP", f"a chip id, a SoC name or all (default: {default})")


def call_selectors(add: Add) -> None:
    """Those that look at the calls, and so apply to random and stored cases too."""
    chips(add)
    _several(add, "--op", "ops", "OP", "an aclnn name, a short one such as rpe, or all")
    _several(add, "--dtype", "dtypes", "DTYPE", "only calls in this dtype")
    _several(add, "--layout", "layouts", "LAYOUT", "only calls in this layout")
    _several(add, "--mode", "modes", "MODE", "only calls in this mode")
    add("--max-bytes", dest="max_bytes", metavar="SIZE", type=byte_count, help="leave out larger cases, as in 2G")
    add("--valid-only", dest="valid_only", action="store_true", help="only calls that must be accepted")


def id_selectors(add: Add) -> None:
    add("-k", dest="keyword", metavar="WORDS", help="ids that hold these words, with pytest's and, or and not")
    _several(add, "--id", "ids", "ID", "the case with exactly this id")


def seed(add: Add) -> None:
    add("--seed", dest="seed", metavar="N", type=int, help="other data for the same ids (default: 0)")


def supports(add: Add) -> None:
    add("--supports", dest="supports", metavar="FILE", help="only the part of the contract that this file claims")


def selectors(add: Add) -> None:
    text = "each includes the one before (default: standard; with PATH or --id, all)"
    add("--suite", dest="suite", type=str.lower, choices=("smoke", "standard", "full"), help=text)
    call_selectors(add)
    id_selectors(add)
    supports(add)
    seed(add)


def shard(add: Add, text: str = "only the K-th of N even parts of the selection") -> None:
    add("--shard", dest="shard", metavar="K/N", type=_shard, help=text)


def target(add: Add) -> None:
    text = (
        "reference, FILE.py, a module, aclnn[:VENDOR_DIR], driver[:VENDOR_DIR], torch_npu[:VENDOR_DIR] or exec:COMMAND"
    )
    add("--target", dest="target", metavar="TARGET", type=_target, help=text)
    text = "with exec:, the raw file in which the binary has this tensor, or IN:OUT; repeat it for each tensor"
    add("--bin", dest="bin_files", metavar="TENSOR=FILE", action="append", help=text)
    add("--devices", dest="devices", metavar="LIST", type=_numbers, help="device numbers, as in 0-7 (default: 0)")
    add(
        "--timeout",
        dest="timeout",
        metavar="SECONDS",
        type=seconds,
        help="for each call (default: grows with its size)",
    )


def judging(add: Add) -> None:
    text = "bound (default), cann, mere, torch, or rtol=R,atol=A"
    add("--tolerance", dest="tolerance", metavar="NAME", help=text)
    add("--strict-codes", dest="strict_codes", action="store_true", help="a refusal must give the documented status")
    text = "a waiver file, stock-cann or stock-cann-2025; repeat it for more"
    add("--waivers", dest="waivers", metavar="FILE", action="append", help=text)
    text = "give a verdict although nothing proves that the package's kernel ran"
    add("--trust-package", dest="trust_package", action="store_true", help=text)


def run_folder(add: Add) -> None:
    add("--out", dest="out", metavar="DIR", type=Path, help="the run's folder (default: a new one in ropecheck-runs/)")
    add("--label", dest="label", metavar="TEXT", help="your name for the build, such as a commit; reports show it")
    force(add)


def force(add: Add) -> None:
    add("--force", dest="force", action="store_true", help="let --out replace what would otherwise be lost")


def running(add: Add) -> None:
    """All of `run`, but for what pytest itself provides: paths, -x, -n and --tx."""
    target(add)
    selectors(add)
    shard(add)
    add("--failed", dest="failed", metavar="RUN", help="only the cases that failed in that run, with its settings")
    judging(add)
    add("--kernel-time", dest="kernel_time", action="store_true", help="also time each kernel with device events")
    run_folder(add)
    add("--resume", dest="resume", action="store_true", help="finish the run in --out")
