"""Shrink a run's failure against the live target, and write a folder for a bug report. It starts the target that the
run names, so call it from the folder in which the run was started.
"""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("run", metavar="RUN", help="a folder that `run`, `fuzz`, `verify` or `report` wrote")
    add("id", metavar="ID", help="the id of a case that failed in it")
    add("--out", metavar="DIR", type=Path, required=True, help="a new folder for the bug report")
    options.chips(add, "the first on which it failed")
    add(
        "--time",
        metavar="TIME",
        type=options.seconds,
        default=120.0,
        help="stop shrinking after this long (default: 2m)",
    )
    options.target(add)


def main(args: Namespace) -> int:
    import shlex
    from dataclasses import replace

    from ropecheck.process.allocator import keep_freed_memory
    from ropecheck.process.target import Target
    from ropecheck.run import planning
    from ropecheck.tools.repro.origin import find_failure
    from ropecheck.tools.repro.package import write_package
    from ropecheck.tools.repro.reproducer import Reproducer
    from ropegen.errors import InputError
    from ropegen.selection import Selection
    from ropereport.text import visible

    keep_freed_memory()
    if args.out.exists() and any(args.out.iterdir()):
        raise InputError(f"{args.out} is not empty; give --out a new folder")
    origin = find_failure(args.run, args.id, args.chips or [])
    wanted, used = origin.result, vars(origin.options)
    used |= {name: getattr(args, name) or used.get(name) for name in ("target", "timeout")}
    if not used["target"]:
        raise InputError(f"{args.run} judged stored results; name the live target to shrink against with --target")
    policy = planning.policy_of(origin.options)
    with Target(used["target"], (args.devices or [0])[0], used["timeout"]) as target:
        chip = wanted["chip"] if target.description.soc else wanted["soc"] or wanted["chip"]
        case = origin.case(planning.on_target(Selection(chips=(chip,)), target.description).chips[0])
        print(f"Shrinking {case} ({wanted['failure']}) against {target.spec}", flush=True)
        if not (
            found := Reproducer(target, replace(policy, dtypes=[str(wanted["traits"]["dtype"])]), wanted).run(
                case, args.time
            )
        ):
            kept = f" The run kept its output in {wanted['evidence']}." if "evidence" in wanted else ""
            print(f"NO VERDICT: it does not fail in that way now. It may be fixed, rare, or need earlier cases.{kept}")
            return 3
        command = write_package(args.out, origin, found, target, policy)
    print(visible("\n".join([*(f"  {step.call}" for step in found.case.steps), found.result["message"]])))
    print("" if found.smallest else "\nShrinking stopped early; --time gives it longer.")
    print(
        f"Wrote {args.out / 'README.md'}.",
        f"Without ropecheck: cd {shlex.quote(str(args.out))} && {command}" * bool(command),
    )
    return 0
