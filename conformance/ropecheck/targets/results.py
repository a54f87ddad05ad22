"""The files that a binary leaves in a bundle. docs/targets.md has the format."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import inf
from pathlib import Path
from statistics import median
from typing import cast

from ropecheck.observation import WORKSPACE, Damage, Ended, Reply, raise_unless_answer
from ropecheck.targets.backend import STAND_IN, Description
from ropegen.bundles.names import REPORT, RESULT, STATUS, buffer_file
from ropegen.bundles.read import mapped
from ropegen.bundles.write import output_buffers
from ropegen.calls import Call
from ropegen.case import Step
from ropegen.contract.chips import Chip
from ropegen.data.memory import Buffers, place
from ropegen.dtypes import Array
from ropegen.errors import InputError
from ropegen.yamlfile import read_input
from ropereport.records import FAILURES, OUTCOMES, Failure, Outcome, Timing

Report = Mapping[str, list[str]]  # for each first word of a line, the rest of those lines

# Where a status came from. Only the first two are the operator's own word.
PHASE_ONE, PHASE_TWO, SYNCHRONIZE, RUNTIME = "phase one", "phase two", "synchronize", "the runtime"
_RUNTIME_FAILURES = range(507000, 508000)

ANONYMOUS = "The results do not say what they were run on."


def answer(reply: Reply) -> Reply:
    """The reply, if it is the operator's. A failed synchronize, allocation or copy must never pass for a refusal."""
    try:
        raise_unless_answer(reply)
    except Ended as ended:
        ended.fatal |= reply.phase == SYNCHRONIZE
        raise
    if reply.status and reply.phase == SYNCHRONIZE:
        raise Ended("crash", f"the kernel failed: {reply}", status=reply.status)
    if reply.status and (reply.phase == RUNTIME or reply.status in _RUNTIME_FAILURES):
        raise Ended("error", f"the device failed: {reply}", status=reply.status, fatal=True)
    return reply


def read_report(folder: Path) -> Report:
    return parse_report(read_input(folder / REPORT) if (folder / REPORT).exists() else b"")


def parse_report(content: bytes) -> Report:
    report: dict[str, list[str]] = {}
    for line in content.decode("utf-8-sig", "replace").splitlines():
        key, _, rest = line.strip().partition(" ")
        report.setdefault(key, []).append(rest)
    return report


def describe(known: Description, report: Report, chip: Chip) -> Description:
    """`known`, with what a report says of the machine that it was made on."""
    versions = report.get("cann", [])
    caveats = [*known.caveats, *report.get("caveat", ()), *(STAND_IN for each in versions if "stand-in" in each)]
    details = {**known.details}
    for key, name in (("soc", "SoC"), ("cann", "CANN"), ("vendor", "vendor package"), ("library", "libraries")):
        if key in report:
            details[name] = ", ".join(dict.fromkeys(filter(None, (*details.get(name, "").split(", "), *report[key]))))
    return replace(
        known,
        hardware=("SoC" in details or known.hardware) and STAND_IN not in caveats,
        saturates=known.saturates or (report.get("saturates") == ["1"] and chip.overflow == "inf"),
        caveats=list(dict.fromkeys(caveats)),
        details=details,
    )


def read_results(folder: Path, report: Report, step: Step) -> tuple[Reply, dict[str, Array]]:
    """The reply, and the buffers that were written back. Missing, short and unreadable results raise Ended."""
    try:
        text = "\n".join(report.get("text", ()))
        for ended in report.get("ended", ()):
            outcome, _, failure = ended.partition(" ")
            if outcome not in OUTCOMES or outcome in ("pass", "waived") or (outcome == "fail") != (failure in FAILURES):
                raise ValueError(f"`ended {ended}` is none of crash, timeout, skip and error")
            raise Ended(cast(Outcome, outcome), text or outcome, cast(Failure, failure) or None)
        if not (folder / STATUS).exists():
            raise Ended("error", f"the binary left no {STATUS} in the bundle")
        status = int(read_input(folder / STATUS).decode("utf-8-sig"))
        damage = tuple(_damage(*line.split()) for line in report.get("damage", ()))
        times = [_duration(word) for line in report.get("kernel_us", ()) for word in line.split()]
        reply = answer(Reply(status, "".join(report.get("phase", ())), text, damage))
        written = dict(_written_back(folder, step, needed=not status and step.expect.kind != "reject"))
    except (InputError, ValueError, TypeError) as error:
        raise Ended("error", f"the results in {folder.name} cannot be read: {error}") from None
    unchecked = list(report.get("unchecked", ()))
    unchecked += [] if "guards" in report else ["guard bands"]
    unchecked += [] if written.keys() == step.call.buffer_bytes.keys() else ["buffers that were not written back"]
    return reply._replace(unchecked=tuple(unchecked), timing=timing(step.call, times)), written


def _duration(word: str) -> float:
    if not 0 <= float(word) < inf:
        raise ValueError(f"`kernel_us {word}` is no time")
    return float(word)


def _damage(file: str, *numbers: str) -> Damage:
    return Damage(file.removesuffix(".bin"), *map(int, numbers))


def _written_back(folder: Path, step: Step, needed: bool) -> Iterator[tuple[str, Array]]:
    for name, slot in place(step).slots.items():
        file = folder / (RESULT + buffer_file(name))
        if file.exists():
            content = mapped(file)
            if not slot.size <= content.size <= slot.room:
                raise Ended("error", f"{file.name} holds {content.size:,} bytes, but the buffer has {slot.size:,}")
            yield name, content[: slot.size]
        elif needed and name in output_buffers(step.call):
            raise Ended("error", f"the binary reported success, but left no {file.name}")


def timing(call: Call, microseconds: list[float]) -> Timing | None:
    """The median of the repeats, their median distance from it, and the bytes that one call reads and writes."""
    if not microseconds:
        return None
    middle = median(microseconds)
    moved = sum(t.size * t.dtype.itemsize * (1 + call.op.operands[n].in_place) for n, t in call.present.items())
    return Timing(us=middle, noise_us=median(abs(each - middle) for each in microseconds), bytes=moved)


def write_results(folder: Path, given: Reply | Ended, after: Buffers, target: Description) -> None:
    """Leave what a live target did, as a binary would have."""
    lines = ["process live", *(f"caveat {caveat}" for caveat in target.caveats)]
    lines += [f"soc {target.soc}"] if target.soc else []
    lines += ["saturates 1"] if target.saturates else []
    if isinstance(given, Ended):
        lines += [
            f"ended {given.outcome} {given.failure or ''}",
            *(f"text {each}" for each in given.message.splitlines()),
        ]
    else:
        (folder / STATUS).write_text(f"{given.status}\n")
        lines += ["guards checked", f"phase {given.phase}", *(f"text {each}" for each in given.text.splitlines())]
        lines += [f"unchecked {each}" for each in given.unchecked]
        for name, *numbers in given.damage:
            lines.append(
                f"damage {name if name == WORKSPACE else buffer_file(str(name))} {' '.join(map(str, numbers))}"
            )
    for name, content in after.items():
        (folder / (RESULT + buffer_file(name))).write_bytes(content.data)
    (folder / REPORT).write_text("".join(f"{line}\n" for line in lines), "utf-8", "backslashreplace")
