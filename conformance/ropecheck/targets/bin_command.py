"""`exec:COMMAND` with `--bin`: an existing binary that reads and writes a raw file for each tensor."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ropecheck.protocol.backend import Job, Setup
from ropecheck.protocol.observation import CallAborted, Reply
from ropecheck.targets.bin_files import FIELD, BadOutput, BinFile, command_words, filled, run_on_files
from ropecheck.targets.command import Command, ending, last_output
from ropecheck.targets.python import plain_call
from ropegen.errors import InputError
from ropegen.model.case import Case, Step
from ropegen.model.dtype import Array
from ropegen.model.operator import Operator
from ropegen.model.traits import traits
from ropegen.numerics.expected import expected_outputs


class BinCommand(Command):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.description.needs_control_call = False  # it is sent no call that it must refuse
        self.description.warn("With --bin, only valid dense calls are sent, and guard bands are not checked.")

    def call(self, job: Job, arena: Array) -> Reply:
        self.notice_rebuilds()
        files, fields = files_of(job.step, self.setup.bin_files), fields_of(job.step)
        if job.in_sequence or not can_be_sent(job.case) or not fields.keys() >= set(FIELD.findall(self.setup.argument)):
            raise CallAborted("skip", "with --bin, the command cannot be told about this call")
        words = filled(command_words(self.setup.argument, files), fields)
        views = plain_call(job.step, job.case.chip, job.placement).views
        os.environ["ROPECHECK_DEVICE"] = str(self.setup.device)
        with tempfile.TemporaryDirectory(dir=self.setup.scratch) as scratch:
            try:
                code = run_on_files(words, files, views, arena, Path(scratch))
            except BadOutput as bad:
                raise CallAborted("error", f"{bad}{last_output()}") from None
        if code:
            raise ending(code)
        return Reply(0, unchecked=("guard bands", "writes to the inputs"))


def can_be_sent(case: Case) -> bool:
    """Whether it is one valid call, with each tensor dense in a buffer of its own."""
    tensors = case.steps[0].call.present.values()
    if len(case.steps) > 1 or not case.valid or len({tensor.buffer for tensor in tensors}) < len(tensors):
        return False
    return all(tensor.contiguous and not tensor.offset and tensor.format == "ND" for tensor in tensors)


def fields_of(step: Step) -> dict[str, str]:
    """What each name in braces stands for."""
    call, known = step.call, traits(step)
    fields = {name: str(value) for name, value in known.items() if isinstance(value, int)}
    fields |= {name: str(known[name]) for name in ("dtype", "layout", "mode", "table") if name in known}
    for attribute in call.op.attributes:
        value = call.attrs[attribute.name]
        if isinstance(value, tuple):
            fields[attribute.field] = ",".join(map(str, value))
        elif attribute.names:
            fields[attribute.field] = attribute.label(value)
        elif isinstance(value, bool):
            fields[attribute.field] = "1" if value else "0"
        else:
            fields[attribute.field] = "" if value is None else str(value)
    return fields | {"op": call.op.short}


def files_of(step: Step, options: Sequence[str]) -> list[BinFile]:
    """The files of the call's tensors. An output that the call gives no meaning is not read."""
    call = step.call
    judged = {expected.name for expected in expected_outputs(call)} if step.expect.kind != "reject" else set()
    files = [file for file in read_options(options, call.op) if file.name in call.present]
    return [file if file.name in judged else file._replace(output="") for file in files]


def read_options(options: Sequence[str], op: Operator) -> list[BinFile]:
    """The values of --bin that name this operator's tensors. Each is NAME=PATH, or NAME=IN:OUT."""
    files = []
    for option in options:
        name, paths = split_option(option)
        operand = op.operands.get(name)
        if operand is None:
            continue
        if len(paths) == 2 and not operand.in_place:
            raise InputError(f"--bin {option}: {name} is not updated in place, so it has only one file")
        input_file = "" if operand.role == "out" else paths[0]
        output_file = paths[-1] if operand.written else ""
        files.append(BinFile(name, input_file, output_file))
    return files


def split_option(option: str) -> tuple[str, list[str]]:
    name, _, rest = option.partition("=")
    paths = [path.strip() for path in rest.split(":")]
    if len(paths) > 2 or not all(Path(path).name not in ("", "..") for path in paths):
        raise InputError(f"--bin {option}: write it as TENSOR=FILE, or as TENSOR=IN:OUT for one updated in place")
    if any(os.path.isabs(path) for path in paths):
        raise InputError(f"--bin {option}: each call runs in a new working folder, so give the path from there")
    return name.strip(), [os.path.normpath(path) for path in paths]


BACKEND = BinCommand
