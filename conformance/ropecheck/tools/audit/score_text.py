"""An audit as text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ropecheck.tools.audit.scoring import Audit, Place

_MOST_ALARMS = 10


def summary(audit: Audit, verbose: bool) -> Iterator[str]:
    yield from _by_place(audit)
    yield from _section("Rules not reached", _unreached(audit))
    yield from _section("Faults by kind", _by_kind(audit))
    if verbose:
        firsts = ((fault, next(filter(None, audit.catches[fault].values()))) for fault in audit.caught)
        yield from _section("Caught", (f"{fault.name}: {case_id}" for fault, case_id in firsts))
    survivors = [fault for fault in audit.shown if fault not in audit.caught]
    yield from _section("Survived", (f"{fault.name} ({fault.kind})" for fault in survivors))
    missed = {fault: [place for place, found in audit.catches[fault].items() if not found] for fault in audit.caught}
    partly = (f"{fault.name}: {_places(places)}" for fault, places in missed.items() if places)
    yield from _section("Caught, but not on", partly)
    hidden = (fault.name for fault, places in audit.catches.items() if not places)
    yield from _section("Not scored, since no selected chip or operator can show them", hidden)
    alarms = (f"{case}, with {kernel}: {message}" for case, kernel, message in audit.alarms[:_MOST_ALARMS])
    yield from _section(f"False alarms (at most the first {_MOST_ALARMS})", alarms)
    yield ""
    yield f"Caught {len(audit.caught)} of {len(audit.shown)} faults ({audit.score:.1f}%)."
    yield f"False alarms: {len(audit.alarms):,} in {audit.permitted_runs:,} runs of permitted kernels."


def _section(title: str, lines: Iterable[str]) -> list[str]:
    indented = [f"  {line}" for line in lines]
    return ["", f"{title}:", *indented] if indented else []


def _by_place(audit: Audit) -> Iterator[str]:
    yield f"{'operator':16}{'chip':16}{'rules kept':>12}{'rules broken':>14}{'faults caught':>15}"
    for place, sides in sorted(audit.sides.items(), key=lambda item: (item[0].op.short, item[0].chip.name)):
        kept = _ratio("accept" in kinds for kinds in sides.values())
        broken = _ratio(kinds - {"accept"} for kinds in sides.values())
        caught = _ratio(places[place] for places in audit.catches.values() if place in places)
        yield f"{place.op.short:16}{place.chip.name:16}{kept:>12}{broken:>14}{caught:>15}"


def _unreached(audit: Audit) -> Iterator[str]:
    gaps: dict[str, list[Place]] = defaultdict(list)
    for place, sides in audit.sides.items():
        for rule, kinds in sides.items():
            if "accept" not in kinds:
                gaps[f"{rule} is never kept"].append(place)
            if kinds <= {"accept"}:
                gaps[f"{rule} is never broken"].append(place)
    return (f"{gap}: {_places(places)}" for gap, places in gaps.items())


def _by_kind(audit: Audit) -> Iterator[str]:
    kinds: dict[str, list[bool]] = defaultdict(list)
    for fault in audit.shown:
        kinds[fault.kind].append(any(audit.catches[fault].values()))
    return (f"{kind:26}{_ratio(caught):>8}" for kind, caught in kinds.items())


def _ratio(results: Iterable[object]) -> str:
    listed = [bool(result) for result in results]
    return f"{sum(listed)}/{len(listed)}"


def _places(places: Iterable[Place]) -> str:
    chips: dict[str, list[str]] = defaultdict(list)
    for op, chip in places:
        chips[op.short].append(chip.name)
    return "; ".join(f"{op} on {' '.join(sorted(names))}" for op, names in sorted(chips.items()))
