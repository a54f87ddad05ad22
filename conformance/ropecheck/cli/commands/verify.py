"""Judge the results that a binary left in bundles, or a run's evidence, with the same reports as a live run."""

from __future__ import annotations

import time
from argparse import Namespace
from pathlib import Path

from ropecheck.cli import options


def configure(add: options.Add) -> None:
    add("folder", metavar="DIR", type=Path, help="what `gen` wrote: all of it, one chip's folder, or one bundle")
    options.call_selectors(add)
    options.id_selectors(add)
    options.judging(add)
    options.run_folder(add)


def main(args: Namespace) -> int:
    from ropecheck.binaries.stored import Stored
    from ropecheck.process.allocator import keep_freed_memory
    from ropecheck.run import planning
    from ropecheck.run.case_runner import Record
    from ropecheck.run.examiner import Examiner
    from ropecheck.run.recorder import Plan, Recorder, new_folder
    from ropegen.errors import InputError
    from ropegen.selection import Selection

    keep_freed_memory()
    selection, stored = Selection.of(args), Stored(args.folder)
    admits = selection.stored_filter()
    chosen = [bundle for bundle in stored.bundles.values() if admits(bundle.case)]
    bundles = [bundle for bundle in chosen if not bundle.case.is_control] or chosen
    if not bundles:
        raise InputError(f"no bundle in {args.folder} is selected by: {selection.filters}")
    stored.survey(bundles)
    cases = [bundle.case for bundle in bundles]
    chips = list(dict.fromkeys(case.chip for case in cases))
    plan = Plan(
        cases,
        planning.columns_of(chips, [case.op for case in cases]),
        f"the bundles in {args.folder}; {selection.filters}",
        bundles[0].seed or 0,
        planning.for_cases(planning.policy_of(args), cases),
        ["ropecheck", "verify", str(args.folder), *options.repeated(args)],
    )
    recorder = Recorder(new_folder(args.out), plan, plan.info(stored.description.info("bundles")))
    names = {name for chip in (chips if selection.chips else ()) for name in (chip.id, chip.name)}
    if missing := [path for path in stored.missing if not names or path.parent.name in names]:
        recorder.stop(f"{len(missing)} of the bundles that `gen` wrote are missing, such as {missing[0]}")
    examiner = Examiner(stored, plan.policy)
    try:
        for case in cases:
            started = time.perf_counter()
            stored.select_chip(case.chip)
            results = examiner.examine(case)
            seconds = {"judge": time.perf_counter() - started}
            recorder.add(Record(results=results, seconds=seconds, waivers=examiner.take_used_waivers()))
    except KeyboardInterrupt:
        recorder.stop("interrupted")
    recorder.add(Record(target=stored.description.info("bundles")))  # with the origins of the kernels
    return recorder.finish()
