"""`fuzz`: run random calls until there are enough, and save each failure as a case file."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from ropecheck.process.target import Target
from ropecheck.run import planning
from ropecheck.run.bin_cases import BinCases
from ropecheck.run.case_runner import CaseRunner, Record
from ropecheck.run.folders import SAVED_CASES
from ropecheck.run.planning import Plan
from ropecheck.run.recorder import Recorder
from ropecheck.run.request import Request
from ropecheck.tools.fuzz.cases import Fuzzer
from ropecheck.tools.fuzz.claimed import within
from ropegen.casefiles.writer import write_case
from ropegen.digests import cases_digest
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropereport.model.records import FAILING
from ropereport.model.settings import RunSettings, SelectionRecord

_LOOK_AHEAD = 50  # cases that show which dtypes the controls should prefer


class FuzzLimits(NamedTuple):
    cases: float = inf
    seconds: float = inf
    exit_first: bool = False


def fuzz(request: Request, limits: FuzzLimits) -> int:
    """Returns the exit status."""
    if not request.target:
        raise InputError("say what to fuzz with --target, as in --target aclnn or --target kernel.py")
    if len(request.devices) > 1:
        raise InputError("fuzz uses one device. Start one for each device, each with its own --seed")
    policy = request.policy(built_in=True)
    bin_cases = BinCases(request.target, request.bin_files, request.catalog) if request.bin_files else None
    with Target(
        request.target, request.catalog, request.devices[0], request.timeout, bin_files=request.bin_files
    ) as target:
        selection = planning.on_target(request.selection, target.description)
        fuzzer = Fuzzer(selection)
        stream = within(selection.claim, fuzzer) if selection.claim else iter(fuzzer)
        if bin_cases:
            stream = bin_cases.select_endless(stream)
        first = list(islice(stream, _LOOK_AHEAD))
        done: list[Case] = []  # the plan grows as the run goes
        record = SelectionRecord(
            source="random",
            description="; ".join(["random calls", *selection.narrowing]),
            extensions=planning.extensions_of(request.catalog),
        )
        record = planning.with_claim(record, selection)
        settings = RunSettings(record, request.judging(policy), request.build())
        columns = planning.columns_of(selection.chosen_chips, fuzzer.ops)
        plan = Plan(
            done,
            columns,
            settings,
            planning.for_cases(policy, first),
            absent=planning.absent_ops(selection, target.description),
        )
        recorder = Recorder(plan, request, target.description.info(target.spec), progress=False)
        saved = recorder.run.folder / SAVED_CASES
        record = replace(record, paths=(str(saved),))
        recorder.change_settings(replace(settings, selection=record))
        runner = CaseRunner(target, plan.policy, selection.seed)

        def records() -> Iterator[Record]:
            deadline = time.monotonic() + limits.seconds
            for case in chain(first, stream):
                outcome = runner.run(case)
                done.append(case)
                failed = "results" in outcome and outcome["results"][-1].outcome in FAILING  # not a control's
                if failed:
                    plain = case._replace(id=case.id.removesuffix(selection.claim.suffix if selection.claim else ""))
                    write_case(saved / f"{plain.id.partition('/')[2]}.yaml", plain)
                yield outcome
                if (failed and limits.exit_first) or len(done) >= limits.cases or time.monotonic() > deadline:
                    return

        print(f"Fuzzing. Each failure is saved at once in {saved}", flush=True)
        recorder.add_all(records())
    recorder.change_settings(replace(settings, selection=replace(record, digest=cases_digest(done))))
    return recorder.finish()
