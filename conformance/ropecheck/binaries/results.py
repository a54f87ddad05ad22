"""The files that a binary leaves in a bundle. docs/targets.md has the format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from pathlib import Path
from statistics import median
from typing import cast

from ropecheck.protocol.backend import SIMULATOR, STAND_IN, TargetInfo
from ropecheck.protocol.observation import NO_FENCE, WORKSPACE, CallAborted, Damage, Reply, answer, past_fence
from ropegen.bundles.names import REPORT, RESULT, STATUS, buffer_file
from ropegen.bundles.read import mapped
from ropegen.bundles.write import output_buffers
from ropegen.data.memory import Buffers, place
from ropegen.errors import InputError
from ropegen.model.case import Step
from ropegen.model.chip import Chip
from ropegen.model.dtype import Array
from ropegen.model.operator import Call
from ropegen.syntax.yamlfile import read_input
from ropereport.model.records import FAILURES, Failure, Outcome, Timing

Report = Mapping[str, list[str]]  # for each first word of a line, the rest of those lines

ANONYMOUS = "The results do not say what they were run on."


def read_report(folder: Path) -> Report:
    return parse_report(read_input(folder / REPORT) if (folder / REPORT).exists() else b"")


def parse_report(content: bytes) -> Report:
    report: dict[str, list[str]] = {}
    for line in content.decode("utf-8-sig", "replace").splitlines():
        key, _, rest = line.strip().partition(" ")
        report.setdefault(key, []).append(rest)
    return report


def describe(known: TargetInfo, report: Report, chip: Chip) -> TargetInfo:
    """`known`, with what a report says of the machine that it was made on."""
    caveats = [*known.caveats, *report.get("caveat", ())]
    if any("stand-in" in version for version in report.get("cann", ())):
        caveats.append(STAND_IN)
    if report.get("simulator") == ["1"]:
        caveats.append(SIMULATOR)
    details = {**known.details}
    for key, name in (("soc", "SoC"), ("cann", "CANN"), ("vendor", "vendor package"), ("library", "libraries")):
        if key in report:
            values = [*details.get(name, "").split(", "), *report[key]]
            details[name] = ", ".join(value for value in dict.fromkeys(values) if value)
    return replace(
        known,
        hardware=("SoC" in details or known.hardware) and {STAND_IN, SIMULATOR}.isdisjoint(caveats),
        saturates=known.saturates or (report.get("saturates") == ["1"] and chip.overflow == "inf"),
        fences=known.fences or "fences" in report,
        caveats=list(dict.fromkeys(caveats)),
        libraries=known.libraries | hashes_in(report),
        details=details,
    )


def hashes_in(report: Report) -> dict[str, str]:
    """Of the build's files that the binary has used, by their paths."""
    lines = (line.partition(" ") for line in report.get("hash", ()))
    return {file: digest for digest, _, file in lines}


def read_results(folder: Path, report: Report, step: Step) -> tuple[Reply, dict[str, Array]]:
    """The reply, and the buffers that were written back. Missing, short and unreadable results raise CallAborted."""
    try:
        text = "\n".join(report.get("text", ()))
        if "ended" in report:
            raise _aborted(report["ended"][0], text)
        if not (folder / STATUS).exists():
            raise CallAborted("error", f"the binary left no {STATUS} in the bundle")
        status = int(read_input(folder / STATUS).decode("utf-8-sig"))
        damage = tuple(_damage(*line.split()) for line in report.get("damage", ()))
        times = [_duration(word) for line in report.get("kernel_us", ()) for word in line.split()]
        reply = answer(Reply(status, "".join(report.get("phase", ())), text, damage))
        replaced = tuple(_replaced(step.call, *line.split()) for line in report.get("replaced", ()))
        reply = reply._replace(replaced=replaced, death="\n".join(report.get("death", ())))
        memory_errors = list(report.get("memory_error", ()))
        if step.fence and "fence_fault" in report:
            memory_errors.append(past_fence(step))
        reply = reply._replace(memory_errors=tuple(memory_errors))
        written = dict(_written_back(folder, step, needed=not status and step.expect.kind != "reject"))
    except (InputError, ValueError, TypeError) as error:
        raise CallAborted("error", f"the results in {folder.name} cannot be read: {error}") from None
    unchecked = list(report.get("unchecked", ()))
    if "guards" not in report:
        unchecked.append("guard bands")
    if written.keys() != step.call.buffer_bytes.keys():
        unchecked.append("buffers that were not written back")
    if step.fence and "fences" not in report and NO_FENCE not in unchecked:
        unchecked.append(NO_FENCE)
    return reply._replace(unchecked=tuple(unchecked), timing=timing(step.call, times)), written


def _aborted(ending: str, text: str) -> CallAborted:
    """From the rest of an `ended` line. Only the outcome `fail` has a kind of failure after it."""
    outcome, _, failure = ending.partition(" ")
    if outcome == "fail":
        is_valid = failure in FAILURES
    else:
        is_valid = outcome in ("crash", "timeout", "skip", "error") and failure not in FAILURES
    if not is_valid:
        raise ValueError(f"`ended {ending}` is none of crash, timeout, skip and error")
    kind = cast(Failure, failure) if outcome == "fail" else None
    return CallAborted(cast(Outcome, outcome), text or outcome, kind)


def _duration(word: str) -> float:
    if not 0 <= float(word) < inf:
        raise ValueError(f"`kernel_us {word}` is not a time")
    return float(word)


def _damage(file: str, *numbers: str) -> Damage:
    return Damage(file.removesuffix(".bin"), *map(int, numbers))


def _replaced(call: Call, name: str, digest: str) -> tuple[str, str]:
    if name not in call.present:
        raise ValueError(f"`replaced {name}` names no tensor of the call")
    return name, digest


def _written_back(folder: Path, step: Step, needed: bool) -> Iterator[tuple[str, Array]]:
    for name, slot in place(step).slots.items():
        file = folder / (RESULT + buffer_file(name))
        if file.exists():
            content = mapped(file)
            if not slot.size <= content.size <= slot.room:
                raise CallAborted(
                    "error", f"{file.name} holds {content.size:,} bytes, but the buffer has {slot.size:,}"
                )
            yield name, content[: slot.size]
        elif needed and name in output_buffers(step.call):
            raise CallAborted("error", f"the binary reported success, but left no {file.name}")


def timing(call: Call, microseconds: list[float]) -> Timing | None:
    """The median of the repeats, their median distance from it, and the bytes that one call reads and writes."""
    if not microseconds:
        return None
    middle = median(microseconds)
    moved = 0
    for name, tensor in call.present.items():
        passes = 2 if call.op.operands[name].in_place else 1  # it is read, and then written
        moved += passes * tensor.size * tensor.dtype.itemsize
    return Timing(us=middle, noise_us=median(abs(each - middle) for each in microseconds), bytes=moved)


def write_results(folder: Path, given: Reply | CallAborted, after: Buffers, target: TargetInfo) -> None:
    """Leave what a live target did, as a binary would have."""
    lines = ["process live", *(f"caveat {caveat}" for caveat in target.caveats)]
    if target.soc:
        lines.append(f"soc {target.soc}")
    if target.saturates:
        lines.append("saturates 1")
    if target.fences:
        lines.append("fences 1")
    if isinstance(given, CallAborted):
        lines += [
            f"ended {given.outcome} {given.failure or ''}",
            *(f"text {each}" for each in given.message.splitlines()),
        ]
    else:
        (folder / STATUS).write_text(f"{given.status}\n")
        lines += ["guards checked", f"phase {given.phase}", *(f"text {each}" for each in given.text.splitlines())]
        lines += [f"unchecked {each}" for each in given.unchecked]
        lines += [f"replaced {name} {digest}" for name, digest in given.replaced]
        lines += [f"death {each}" for each in given.death.splitlines()]
        lines += [f"memory_error {each}" for each in given.memory_errors]
        for damage in given.damage:
            file = WORKSPACE if damage.buffer == WORKSPACE else buffer_file(damage.buffer)
            lines.append(f"damage {file} {damage.size} {damage.first} {damage.last} {damage.changed}")
    for name, content in after.items():
        (folder / (RESULT + buffer_file(name))).write_bytes(content.data)
    (folder / REPORT).write_text("".join(f"{line}\n" for line in lines), "utf-8", "backslashreplace")
