"""From the options of `run` to a plan: which cases, on which chips, and what is left of an earlier attempt."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ropecheck.cli import options
from ropecheck.judge.tolerances import standard_named
from ropecheck.judge.verdict import Criteria
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.process.target import Target
from ropecheck.protocol.backend import CannotStart, TargetInfo
from ropecheck.run.examiner import Policy
from ropecheck.run.recorder import Plan, Recorder, digest_of, holds_run, new_folder
from ropegen.casefiles.entries import Entry
from ropegen.catalog import Catalog, chip_named
from ropegen.errors import InputError
from ropegen.model.case import Case, labels
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.selection import Selection, shard
from ropereport.records import FAILING, Column, RunInfo, TargetRecord, column_name
from ropereport.store import Run


def policy_of(args: Namespace) -> Policy:
    catalog = Catalog.from_environment()
    criteria = Criteria(standard_named(args.tolerance), args.strict_codes, built_in=not getattr(args, "paths", ()))
    return Policy(criteria, load_waivers(args.waivers or (), catalog), catalog=catalog)


def for_cases(policy: Policy, cases: Sequence[Case]) -> Policy:
    return replace(policy, dtypes=frozenset(labels(case.steps[0].call)["dtype"] for case in cases if case.valid))


def on_target(selection: Selection, description: TargetInfo) -> Selection:
    """The selection on the chips that this target can be."""
    asked = selection.chosen_chips
    if description.soc:
        found = chip_named(description.soc)
        every = not selection.chips or "all" in selection.chips
        if not every and any(chip.name.lower() not in (found.id.lower(), found.name.lower()) for chip in asked):
            raise InputError(
                f"--chip {', '.join(selection.chips)} contradicts the device, which is {found.soc} ({found.id})"
            )
        return replace(selection, chips=(found.name,))
    if not description.any_chip and len(asked) != 1:
        names = ", ".join(chip.name for chip in asked)
        raise InputError(f"this target needs one --chip to be judged as: one of {names}, or a SoC's name")
    return selection


def check_device(target: Target, chip: str | None) -> None:
    """A worker's device must be the chip that the cases were planned for."""
    try:
        if chip and target.description.soc:
            on_target(Selection(chips=(chip,)), target.description)
    except InputError as error:
        target.close()
        raise CannotStart(f"device {target.device}: {error}") from None


def columns_of(chips: Sequence[Chip], ops: Sequence[Operator]) -> list[Column]:
    lacks = {chip: [op.name for op in dict.fromkeys(ops) if not chip.has(op)] for chip in chips}
    return [Column(chip=chip.id, soc=chip.soc, lacks=lacks[chip]) for chip in chips]


def failures_of(folder: str, selection: Selection) -> tuple[Selection, set[tuple[str, str]]]:
    """The selection narrowed to what failed in an earlier run, with that run's seed, and the chip of each failure."""
    run = Run.load(folder)
    failed = [result for result in run.results if result.outcome in FAILING]
    if not failed:
        raise InputError(f"nothing failed in {folder}")
    narrowed = replace(
        selection,
        ids=tuple(dict.fromkeys(result.id for result in failed)),
        chips=selection.chips or tuple(dict.fromkeys(map(column_name, failed))),
        seed=selection.seed or run.info["seed"],
    )
    return narrowed, {(result.chip, result.id) for result in failed}


def make_plan(
    args: Namespace, selection: Selection, entries: list[Entry], policy: Policy, only: set[tuple[str, str]]
) -> Plan:
    cases = [case for case in selection.cases(entries) if not only or (case.chip.id, case.id) in only]
    own = shard(cases, *args.shard) if args.shard else cases
    if not own:
        raise InputError(f"nothing is left to run of: {selection}")
    columns = columns_of(selection.chosen_chips, [entry.op for entry in entries])
    rerun = ["ropecheck", "run", *selection.paths, *options.repeated(args, selection.seed)]
    text = f"{selection}; the failures of {args.failed}" if only else str(selection)
    return Plan(own, columns, text, selection.seed, for_cases(policy, cases), rerun, args.shard, digest_of(cases))


def open_recorder(plan: Plan, target: TargetRecord, out: Path | None, resume: bool, progress: bool) -> Recorder:
    info = plan.info(target)
    if resume and out is None:
        raise InputError("--resume needs the --out of the run to finish")
    if not (resume and out and holds_run(out)):
        return Recorder(new_folder(out), plan, info, progress=progress)
    earlier = Run.load(out)
    if earlier.parts or (changes := _changes(earlier.info, info)):
        cause = "it is a merge of runs" if earlier.parts else f"{' and '.join(changes)} changed"
        raise InputError(f"cannot resume {out}: {cause}. Start a new run with another --out")
    info |= {"started": earlier.info["started"], "target": earlier.info["target"], "seconds": earlier.info["seconds"]}
    return Recorder(out, plan, info, [result for result in earlier.results if result.outcome != "error"], progress)


def _changes(old: RunInfo, new: RunInfo) -> list[str]:
    before, now = old["target"], new["target"]
    same = {
        "the target": before["name"] == now["name"],
        "the build": now["libraries"].items() <= before["libraries"].items(),
        "the seed": old["seed"] == new["seed"],
        "the cases": old["seed"] != new["seed"] or (old["cases"], old["shard"]) == (new["cases"], new["shard"]),
        "the tolerance": (old["tolerance"], old["strict_codes"]) == (new["tolerance"], new["strict_codes"]),
    }
    return [what for what, holds in same.items() if not holds]
