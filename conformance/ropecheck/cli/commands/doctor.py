"""Check this machine: its CANN, devices, vendor packages and compiler, and one valid call of each operator."""

from __future__ import annotations

import shlex
from argparse import Namespace

from ropecheck.cli import options

_INDENT = "          "


def configure(add: options.Add) -> None:
    add("vendor", metavar="VENDOR_DIR", nargs="?", help="Check this package instead of the built-in operators.")
    options.devices(add)


def main(args: Namespace) -> int:
    from ropecheck.tools.doctor import PROBLEM, check_machine
    from ropegen.catalog import Catalog
    from ropereport.text import counted

    problems = 0
    for check in check_machine(args.vendor or "", args.devices or [0], args.timeout, Catalog.from_environment()):
        if check.mark == PROBLEM:
            problems += 1
        text = check.text.replace("\n", "\n" + _INDENT)
        print(f"{check.mark:8}{check.subject}: {text}", flush=True)
    if problems:
        print(f"\nThe checks found {counted(problems, 'problem')}.")
        return 3
    target = f"aclnn:{args.vendor}" if args.vendor else "aclnn"
    print(f"\nReady for: ropecheck run --target {shlex.quote(target)}")
    return 0
