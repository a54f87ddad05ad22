"""`verify CASE.yaml`: judge calls that have already happened, from the tensors that their cases name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ropecheck.protocol.backend import TargetInfo
from ropecheck.protocol.observation import CallAborted, Observation, Reply
from ropecheck.run import planning
from ropecheck.run.planning import Plan
from ropecheck.run.recorder import Recorder
from ropecheck.run.request import Request
from ropecheck.run.verification import records_of
from ropegen.data.inputs import generate
from ropegen.data.memory import view
from ropegen.data.userfiles import stored_values
from ropegen.digests import cases_digest, file_digest
from ropegen.errors import InputError
from ropegen.model.case import Case
from ropegen.supports.subset import Coverage
from ropereport.model.settings import Build, RunSettings, SelectionRecord

TARGET = "saved results"


class SavedResults:
    """It stands in for a live target."""

    restart_count = 0

    def __init__(self) -> None:
        self.description = TargetInfo(caveats=["The results were saved by the user, and do not say what they ran on."])

    def observe(self, case: Case) -> Iterator[Observation]:
        (step,) = case.steps
        try:
            before = generate(step)
            after = {name: buffer.copy() for name, buffer in before.items()}
            for name, source in step.result:
                tensor = step.call.tensor(name)
                view(tensor, after)[...] = stored_values(source, tensor)
        except InputError as error:  # a file has changed since the case was read
            raise CallAborted("error", str(error)) from None
        yield Observation(step, before, after, Reply(0, unchecked=("guard bands", "writes to the inputs")))


def verify_saved(file: Path, request: Request) -> int:
    """Returns the exit status."""
    selection = replace(request.selection, paths=(str(file),))
    if len(selection.chosen_chips) != 1:
        raise InputError(f"say on which chip the calls in {file} were made, with one --chip")
    if request.shard:
        raise InputError("--shard is for the bundles that `gen` wrote, and not for a case file")
    coverage = Coverage()
    cases, source = list(selection.cases(coverage=coverage)), SavedResults()
    for case in cases:
        if not case.steps[0].result:
            raise InputError(
                f"{file}: {case.id} has no `result` to judge. Add one, as in result: {{out: {{file: y.npy}}}}, "
                "or make the call with `ropecheck run`"
            )
    for path in dict.fromkeys(data.file for case in cases for _, data in case.steps[0].result if data.file):
        source.description.libraries[str(path)] = file_digest(path)
    record = SelectionRecord(
        source="saved",
        paths=selection.paths,
        description=selection.description,
        digest=cases_digest(cases),
        extensions=planning.extensions_of(request.catalog),
    )
    record = planning.with_claim(record, selection, coverage)
    policy = request.policy(built_in=False)
    own = request.build()
    build = Build(target=TARGET, kind=TARGET, label=own.label, host=own.host, folder=own.folder)
    columns = planning.columns_of(selection.chosen_chips, [case.op for case in cases])
    plan = Plan(cases, columns, RunSettings(record, request.judging(policy), build), policy)
    recorder = Recorder(plan, request, source.description.info(TARGET))
    recorder.add_all(records_of(source, plan))
    return recorder.finish()
