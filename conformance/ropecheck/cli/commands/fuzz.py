"""Run seeded random calls, valid and nearly valid, against a target. Each failure is saved as a case file."""

from __future__ import annotations

import signal
import time
from argparse import ArgumentTypeError, Namespace
from itertools import chain, islice
from math import inf

from ropecheck.cli import options

DEFAULT_COUNT = 1000
SAVED = "cases"  # the folder, within the run, of the failures' case files


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is no count: give a whole number above 0")
    return int(text)


def configure(add: options.Add) -> None:
    options.target(add)
    add(
        "--count",
        metavar="N",
        type=_count,
        help=f"stop after this many cases (default, without --time: {DEFAULT_COUNT})",
    )
    add("--time", metavar="TIME", type=options.seconds, help="stop after this long, as in 90, 10m or 2h")
    add("-x", dest="exit_first", action="store_true", help="stop at the first failure")
    options.call_selectors(add)
    options.seed(add)
    options.judging(add)
    options.run_folder(add)


def main(args: Namespace) -> int:
    from ropecheck.process.allocator import keep_freed_memory
    from ropecheck.process.target import Target
    from ropecheck.run import planning
    from ropecheck.run.case_runner import CaseRunner
    from ropecheck.run.recorder import Plan, Recorder, digest_of, new_folder
    from ropecheck.tools.fuzz.cases import Fuzzer
    from ropegen.casefiles.writer import write_case
    from ropegen.errors import InputError
    from ropegen.model.case import Case
    from ropegen.selection import Selection
    from ropereport.records import FAILING

    if not args.target:
        raise InputError("say what to fuzz with --target, as in --target aclnn or --target kernel.py")
    if len(args.devices or ()) > 1:
        raise InputError("fuzz uses one device. Start one for each device, each with its own --seed")
    keep_freed_memory()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    policy, count = planning.policy_of(args), args.count or (None if args.time else DEFAULT_COUNT)
    with Target(args.target, (args.devices or [0])[0], args.timeout) as target:
        selection = planning.on_target(Selection.of(args), target.description)
        fuzzer, folder = Fuzzer(selection), new_folder(args.out)
        stream = islice(fuzzer, count)
        first = list(islice(stream, 50))
        done: list[Case] = []  # the plan grows as the run goes
        plan = Plan(
            done,
            planning.columns_of(selection.chosen_chips, fuzzer.ops),
            f"random calls; {selection.filters}",
            selection.seed,
            planning.for_cases(policy, first),
            ["ropecheck", "run", str(folder / SAVED), *options.repeated(args)],
        )
        recorder = Recorder(folder, plan, plan.info(target.description.info(target.spec)), progress=False)
        runner, deadline = CaseRunner(target, plan.policy, selection.seed), time.monotonic() + (args.time or inf)
        print(f"Fuzzing. Each failure is saved at once in {folder / SAVED}", flush=True)
        try:
            for case in chain(first, stream):
                recorder.add(record := runner.run(case))
                done.append(case)
                if failed := "results" in record and record["results"][-1]["outcome"] in FAILING:  # not a control's
                    write_case(folder / SAVED / f"{case.id.partition('/')[2]}.yaml", case)
                if recorder.no_verdict or (failed and args.exit_first) or time.monotonic() > deadline:
                    break
        except KeyboardInterrupt:
            recorder.stop("interrupted")
    recorder.run.info |= {"planned": len(done), "cases": digest_of(done)}
    return recorder.finish()
