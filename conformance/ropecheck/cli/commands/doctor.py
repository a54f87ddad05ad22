"""Check this machine: its CANN, devices, vendor packages and compiler, and one valid call of each operator."""

from __future__ import annotations

from argparse import Namespace

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("vendor", metavar="VENDOR_DIR", nargs="?", default="", help="an operator package (default: the built-in one)")
    options.target(lambda flag, **keywords: None if flag == "--target" else add(flag, **keywords))


def main(args: Namespace) -> int:
    from ropecheck.tools.doctor import PROBLEM, check_machine

    problems = 0
    for finding in check_machine(args.vendor, args.devices or [0], args.timeout):
        problems += finding.mark == PROBLEM
        text = finding.text.replace("\n", "\n" + " " * 10)
        print(f"{finding.mark:8}{finding.subject}: {text}", flush=True)
    ready = f"Ready for: ropecheck run --target aclnn{args.vendor and ':'}{args.vendor}"
    print(f"\n{problems} problem{'s' * (problems > 1)}." if problems else f"\n{ready}")
    return 3 if problems else 0
