"""`verify`: plan and judge the results that a binary left in bundles."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
import xxhash
from msgspec.structs import replace

from ropecheck.binaries.stored import Stored
from ropecheck.run import planning
from ropecheck.run.case_runner import Record
from ropecheck.run.examiner import Examiner, Source
from ropecheck.run.planning import Plan
from ropecheck.run.recorder import Recorder
from ropecheck.run.request import Request
from ropegen.bundles.index import Batch
from ropegen.bundles.names import folder_name
from ropegen.bundles.read import Bundle
from ropegen.digests import cases_digest
from ropegen.errors import InputError
from ropegen.model.chip import Chip
from ropegen.selection import Selection
from ropereport.analysis.merge import missing_shards
from ropereport.model.settings import Fingerprint, RunSettings, SelectionRecord, Subset
from ropereport.text import counted, listed

TARGET = "bundles"


def verify(folder: Path, request: Request) -> int:
    """Returns the exit status."""
    if request.selection.supports:
        raise InputError("bundles keep the claim that they were written with, so give --supports to `gen` instead")
    stored = Stored(folder, request.catalog)
    bundles = _selected(stored, request.selection)
    stored.survey(bundles)
    if not request.again:
        stored.refuse_judged(bundles)
    plan = _plan(stored, bundles, request)
    recorder = Recorder(plan, request, stored.description.info(TARGET))
    recorder.add_all(records_of(stored, plan, stored.select_chip))
    if not recorder.no_verdict:
        stored.mark_judged(bundles)
    recorder.add(Record(target=stored.description.info(TARGET)))  # with the origins of the kernels
    return recorder.finish()


def records_of(source: Source, plan: Plan, select_chip: Callable[[Chip], None] = lambda chip: None) -> Iterator[Record]:
    examiner = Examiner(source, plan.policy)
    for case in plan.cases:
        started = time.perf_counter()
        select_chip(case.chip)
        results = examiner.examine(case)
        seconds = {"judge": time.perf_counter() - started}
        yield Record(results=results, seconds=seconds, waivers=examiner.take_used_waivers())


def _selected(stored: Stored, selection: Selection) -> list[Bundle]:
    admits = selection.stored_filter()
    chosen = [bundle for bundle in stored.bundles.values() if admits(bundle.case)]
    known = {bundle.case.id for bundle in stored.bundles.values()}
    missing = {path.name for path in stored.missing}
    for case_id in selection.ids:
        if case_id not in known and folder_name(case_id) not in missing:
            raise InputError(f"no bundle in {stored.folder} has the id {case_id}")
    if not chosen and not any(_gaps(stored, [], selection)):
        raise InputError(f"no bundle in {stored.folder} is selected by: {selection.filters}")
    return [bundle for bundle in chosen if not bundle.case.is_control or bundle.case.id in selection.ids] or chosen


def _plan(stored: Stored, bundles: Sequence[Bundle], request: Request) -> Plan:
    cases = [bundle.case for bundle in bundles]
    homes = _chosen_homes(stored, request.selection)
    batches = {home: stored.batches[home] for home in homes}
    every = [batch for own in batches.values() for batch in own]
    record = SelectionRecord(
        source="bundles",
        paths=(str(stored.folder),),
        description=_description(stored, every, request.selection),
        digest=cases_digest(cases),
        built_in=bool(every) and all(batch.built_in for batch in every),
        extensions=planning.extensions_of(request.catalog),
        subset=_subset(stored, every),
    )
    gaps = list(_gaps(stored, bundles, request.selection))
    if any(sorted(batch.extensions.values()) != sorted(record.extensions.values()) for batch in every):
        raise InputError(f"{stored.folder} was written with other extensions; set ROPECHECK_EXTEND as it was for `gen`")
    shards = {(batch.digest, batch.shard) for batch in every}
    if request.shard and {shard for _, shard in shards} != {request.shard}:
        raise InputError(f"{stored.folder} does not hold shard {request.shard[0]} of {request.shard[1]} alone")
    if len(shards) == 1 and every[0].shard:
        narrowing = request.selection.narrowing
        digest = xxhash.xxh3_64_hexdigest(repr((every[0].digest, narrowing)).encode())
        record = replace(record, digest=digest, shard=every[0].shard, shard_stands_alone=bool(request.shard))
    elif not request.selection.ids:
        gaps += [gap for home, own in batches.items() for gap in _shard_gaps(home.name, own)]
    if request.selection.ids:  # those cases are the whole selection
        record = replace(record, shard=None)

    policy = request.policy(record.built_in)
    judging = replace(request.judging(policy), seed=(bundles[0].seed or 0) if bundles else 0)
    versions = {chip: min(builds)[0] for chip, builds in stored.builds.items()}
    fingerprints = {
        chip: Fingerprint(cann=versions.get(chip, ""), hashes=hashes) for chip, hashes in stored.hashes.items()
    }
    build = replace(request.build(), fingerprints=fingerprints, package="vendor package" in stored.description.details)
    columns = planning.columns_of(dict.fromkeys(case.chip for case in cases), [case.op for case in cases])
    return Plan(cases, columns, RunSettings(record, judging, build), planning.for_cases(policy, cases), gaps)


def _subset(stored: Stored, batches: Sequence[Batch]) -> Subset | None:
    try:
        return msgspec.convert(next((batch.subset for batch in batches if batch.subset), None), Subset | None)
    except msgspec.ValidationError as error:
        raise InputError(f"{stored.folder}: its record of --supports is damaged: {error}. Run `gen` again") from None


def _description(stored: Stored, batches: Sequence[Batch], selection: Selection) -> str:
    generated = " and ".join(dict.fromkeys(batch.description for batch in batches))
    source = f"bundles of {generated}" if generated else f"the bundles in {stored.folder}"
    return "; ".join([source, *selection.narrowing])


def _chosen_homes(stored: Stored, selection: Selection) -> list[Path]:
    """The chips' folders that --chip is about. One that is not named by its chip may be any."""
    if not selection.chips or "all" in selection.chips:
        return list(stored.batches)
    chosen = {chip.id for chip in selection.chosen_chips}
    homes = []
    for home in stored.batches:
        try:
            if selection.catalog.chip(home.name).id in chosen:
                homes.append(home)
        except InputError:
            homes.append(home)
    return homes


def _gaps(stored: Stored, bundles: Sequence[Bundle], selection: Selection) -> Iterator[str]:
    wanted = {folder_name(case_id) for case_id in selection.ids}
    for home in _chosen_homes(stored, selection):
        missing = [path for path in stored.missing if path.parent == home and (not wanted or path.name in wanted)]
        if not home.is_dir():
            yield f"The folder {home}, which `gen` wrote, is missing."
        elif missing:
            count = counted(len(missing), "bundle that `gen` wrote is", "bundles that `gen` wrote are")
            yield f"{count} missing, such as {missing[0]}."
    if bundles and "all" not in selection.chips:
        judged = {name for bundle in bundles for name in (bundle.case.chip.id, bundle.case.chip.name)}
        for chip in selection.catalog.chips_named(selection.chips):
            if chip.name not in judged:
                yield f"No bundle for {chip.name} was judged."
    for name, builds in stored.builds.items():
        if len(builds) > 1:
            named = [" with ".join(filter(None, build)) for build in sorted(builds)]
            yield f"The results for {name} come from different builds: CANN {listed(named)}."
    for name, files in stored.changed_files.items():
        yield f"The results for {name} come from different builds, which differ in {listed(sorted(files), limit=3)}."


def _shard_gaps(chip: str, batches: Sequence[Batch]) -> list[str]:
    """For a folder that several calls of `gen` wrote to."""
    present: dict[tuple[str, int], list[int]] = defaultdict(list)
    whole = {batch.digest for batch in batches if not batch.shard}
    for batch in batches:
        if batch.shard and batch.digest not in whole:
            present[batch.digest, batch.shard[1]].append(batch.shard[0])
    return [gap for (_, count), numbers in present.items() for gap in missing_shards(chip, numbers, count)]
