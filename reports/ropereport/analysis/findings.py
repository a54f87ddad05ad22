"""Group failures into findings: one for each bug, with what separates its cases from the passing ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ropereport.analysis.conditions import Condition, Index, Value, bitsets, describe, positions_of, with_derived
from ropereport.analysis.triggers import Trigger, learn, reliable
from ropereport.causes import ARITHMETIC, CAUSES, SYMPTOMS, UNEXPLAINED
from ropereport.records import FAILING, Result, column_name
from ropereport.text import counted, listed

_TITLES = {  # the gravest first, which is the order of findings
    "crash": "Crash",
    "timeout": "Timeout",
    "memory": "Memory changed that must not change",
    "values": "Wrong values",
    "nondeterministic": "Results differ between repeats",
    "exception": "Exception",
    "refused": "Valid call refused",
    "accepted": "Invalid call accepted",
    "code": "Refused with a wrong status code",
}
_FLUKE = 0.02  # a diagnosis made in a smaller share of its cases does not head a finding
_SILENT = ("values", "memory", "nondeterministic")  # the call returns 0


class _Kind(NamedTuple):
    """Failures of different kinds are one finding only if they share a trigger."""

    failure: str
    status: int | None  # of a valid call that was refused
    rules: tuple[str, ...]  # that an accepted or wrongly coded call breaks
    invalid: bool  # whether the calls should have been refused

    @property
    def title(self) -> str:
        title = _TITLES[self.failure]
        if self.rules:
            title += f" (breaks {listed(self.rules)})"
        elif self.invalid and self.failure not in ("accepted", "code"):
            title += " on an invalid call"
        return title if self.status is None else f"{title} with status {self.status}"


class _Group(NamedTuple):
    """A finding in the making. Its cases are bits of the index."""

    kind: _Kind
    cause: str
    trigger: Trigger
    cases: int

    @property
    def vague(self) -> bool:
        """Whether it is what many a bug looks like."""
        return self.kind.failure in _SILENT and (not self.cause or self.cause in SYMPTOMS)

    def explains(self, other: _Group) -> bool:
        """Whether the bug behind this group may well show as the other in some calls."""
        if self.kind.failure == other.kind.failure == "refused":  # each operator has its own codes
            return True
        if self.cause in ARITHMETIC:
            return other.kind == self.kind and other.cause in ("", CAUSES["one-output"])
        return self.kind.failure in ("values", other.kind.failure) and other.vague  # wrong values hide the other kinds


@dataclass(frozen=True)
class Finding:
    failure: str
    status: int | None
    rules: tuple[str, ...]
    invalid: bool
    cause: str  # the diagnosis, or empty
    diagnosed: int  # how many of the cases have that diagnosis; the others are unexplained or show a symptom
    also: tuple[str, ...]  # the other kinds of failure among its cases, each with its count
    conditions: tuple[Condition, ...]
    passing: int  # comparable cases that meet the conditions and pass
    members: list[int]  # positions in the results
    example: int  # the position of its smallest diagnosed case

    @property
    def title(self) -> str:
        title = _Kind(self.failure, self.status, self.rules, self.invalid).title
        if self.cause:
            title += f": {self.cause}"
            title += f" (diagnosed in {self.diagnosed:,})" if self.diagnosed < len(self.members) else ""
        return f"{title}. Also: {'; '.join(self.also)}" if self.also else title

    @property
    def text(self) -> str:
        """`412 cases: bfloat16 and interleave, when D is not a multiple of 16`."""
        cases = counted(len(self.members), "case")
        if not self.passing and not self.conditions:
            return f"{cases}: no comparable case passes"
        if not self.conditions and reliable(len(self.members), self.passing):
            return f"{cases}: no simple trigger, since nearly all fail ({counted(self.passing, 'pass', 'passes')})"
        if not self.conditions:
            return f"{cases}: no simple trigger, against {counted(self.passing, 'pass', 'passes')}"
        luck = f" ({counted(self.passing, 'such case passes', 'such cases pass')})" if self.passing else ""
        return f"{cases}: {describe(self.conditions)}{luck}"


def find(results: Sequence[Result], columns: Sequence[str] | None = None) -> list[Finding]:
    """The findings of these results, the gravest first. `columns` names each result's column, by default its SoC."""
    kinds = _failures_by_kind(results)
    if not kinds:
        return []
    columns = columns or [column_name(result) for result in results]
    passes = [position for position, result in enumerate(results) if result["outcome"] == "pass"]
    findings: list[Finding] = []
    # A failure to compute is held against the computed passes, and a failure to refuse against the right refusals.
    for invalid in (False, True):
        side = {kind: positions for kind, positions in kinds.items() if kind.invalid == invalid}
        if side:
            controls = [position for position in passes if (results[position]["status"] != 0) == invalid]
            findings += _Comparison(results, columns, side, controls).findings()
    order = list(_TITLES)
    return sorted(findings, key=lambda each: (each.invalid, order.index(each.failure), -len(each.members), each.title))


def _failures_by_kind(results: Sequence[Result]) -> dict[_Kind, list[int]]:
    kinds: dict[_Kind, list[int]] = defaultdict(list)
    for position, result in enumerate(results):
        if result["outcome"] in FAILING:
            failure = result["failure"] or "exception"
            about_rules = failure in ("accepted", "code")
            status = result["status"] if failure == "refused" else None
            rules = tuple(sorted(result["rules"])) if about_rules else ()
            kinds[_Kind(failure, status, rules, about_rules or result["expected"] == "reject")].append(position)
    for kind in sorted(kinds, key=lambda each: (-len(each.rules), each.rules)):
        # A call that breaks two rules shows nothing new if one of them alone already fails.
        simpler = [other for other in kinds if other.failure == kind.failure and set() < {*other.rules} < {*kind.rules}]
        if simpler:
            kinds[min(simpler, key=lambda each: each.rules)] += kinds.pop(kind)
    return kinds


class _Comparison:
    """Failures and the passes that they are held against, numbered in one index: failures first, in order of id."""

    def __init__(
        self, results: Sequence[Result], columns: Sequence[str], kinds: dict[_Kind, list[int]], controls: list[int]
    ) -> None:
        self.positions: list[int] = []
        self.kinds: dict[_Kind, range] = {}
        for kind, positions in kinds.items():
            self.kinds[kind] = range(len(self.positions), len(self.positions) + len(positions))
            self.positions += sorted(positions, key=lambda position: (results[position]["id"], columns[position]))
        self.passing = (1 << len(controls)) - 1 << len(self.positions)
        self.positions += controls
        self.results = [results[position] for position in self.positions]
        self.empty = bitsets([_is_empty(result) for result in self.results]).get(True, 0)
        known: dict[str, list[Value | None]] = defaultdict(lambda: [None] * len(self.results))
        for case, result in enumerate(self.results):
            for name, value in with_derived(result["traits"]).items():
                known[name][case] = value
        values: dict[str, Sequence[Value | None]] = dict(sorted(known.items()))
        values["op"] = [result["op"] for result in self.results]
        values["chip"] = [result["chip"] for result in self.results]
        values["soc"] = [columns[position] for position in self.positions]
        values["rules"] = ["+".join(sorted(result["rules"])) or "none" for result in self.results]
        self.index = Index(values)

    def findings(self) -> Iterator[Finding]:
        groups: list[_Group] = []
        for kind, cases in self.kinds.items():
            causes = bitsets([self.results[case].get("cause", UNEXPLAINED) for case in cases])
            shifted = {str(cause): causes[cause] << cases.start for cause in sorted(causes, key=str)}
            groups += self._explain(kind, shifted)
        return map(self._finding, self._merged(groups))

    def _explain(self, kind: _Kind, causes: dict[str, int]) -> Iterator[_Group]:
        """Cover each cause's cases with triggers. Unexplained cases join a diagnosis that shares their trigger."""
        passing = self._controls(kind)
        unexplained = causes.pop(UNEXPLAINED, 0) | causes.pop("", 0)
        general = learn(self.index, unexplained, passing)
        loose: dict[str, int] = {}  # diagnosed cases that no trigger covers
        for cause, diagnosed in sorted(causes.items(), key=lambda item: -item[1].bit_count()):
            for trigger in self._triggers(diagnosed, unexplained, general, passing):
                named, joined = self.index.among(diagnosed, trigger), self.index.among(unexplained, trigger)
                diagnosed, unexplained = diagnosed ^ named, unexplained ^ joined
                yield _Group(kind, cause, trigger, named | joined)
            if diagnosed:
                loose[cause] = diagnosed
        for trigger in learn(self.index, unexplained, passing) if causes else general:
            joined = self.index.among(unexplained, trigger)
            unexplained ^= joined
            yield _Group(kind, "", trigger, joined)
        for cause, diagnosed in (loose or ({"": 0} if unexplained else {})).items():
            yield _Group(kind, cause, (), diagnosed | unexplained)
            unexplained = 0

    def _triggers(self, diagnosed: int, unexplained: int, general: list[Trigger], passing: int) -> list[Trigger]:
        """A diagnosis made in few of a bug's cases takes the trigger of the rest, which say more about it."""
        for trigger in general:
            named = self.index.among(diagnosed, trigger).bit_count()
            if 0.9 * diagnosed.bit_count() <= named <= self.index.among(unexplained, trigger).bit_count():
                return [trigger]
        return learn(self.index, diagnosed, passing)

    def _merged(self, groups: list[_Group]) -> list[_Group]:
        """One bug may show in several ways. A group joins the first one within whose trigger it lies, if it can."""
        kept: list[_Group] = []
        for group in sorted(
            groups, key=lambda each: (each.vague, each.kind.failure != "values", -each.cases.bit_count())
        ):
            for place, host in enumerate(kept):
                if (trigger := self._shared_trigger(host, group)) is not None:
                    if not host.explains(group) and (own := self._trigger_within(host, group)):
                        kept.append(group._replace(trigger=own))
                    else:
                        kept[place] = host._replace(trigger=trigger, cases=host.cases | group.cases)
                    break
            else:
                kept.append(group)
        return kept

    def _shared_trigger(self, host: _Group, group: _Group) -> Trigger | None:
        """One that covers both, if they are not just neighbours. Failures on invalid calls go by their rules."""
        inside, passing = self.index.among(group.cases, host.trigger), self._controls(host.kind)
        everywhere = host.kind.failure in _SILENT and reliable(host.cases.bit_count(), passing.bit_count())
        if host.kind.invalid or not (host.trigger or everywhere):
            return None
        if inside == group.cases:
            return host.trigger
        stragglers = 10 * (group.cases ^ inside).bit_count() <= host.cases.bit_count()
        mostly_inside = inside.bit_count() >= 0.7 * group.cases.bit_count()
        if host[:2] == group[:2] or not host.explains(group) or not (stragglers or mostly_inside):
            return None
        shared = self._sole_trigger(host.cases | group.cases, passing)
        no_looser = self.index.among(passing, shared).bit_count() <= self.index.among(passing, host.trigger).bit_count()
        return shared if shared and (mostly_inside or (no_looser and len(shared) <= len(host.trigger))) else None

    def _trigger_within(self, host: _Group, group: _Group) -> Trigger:
        """What marks a second bug that lies within the first one's trigger."""
        if not self._sole_trigger(group.cases, host.cases):
            return ()
        return self._sole_trigger(group.cases, host.cases | self._controls(group.kind)) or group.trigger

    def _sole_trigger(self, cases: int, others: int) -> Trigger:
        triggers = learn(self.index, cases, others)
        return triggers[0] if triggers and self.index.among(cases, triggers[0]) == cases else ()

    def _controls(self, kind: _Kind) -> int:
        own = (1 << self.kinds[kind].stop) - (1 << self.kinds[kind].start)
        if not kind.invalid and not own & self.empty:
            return self.passing & ~self.empty
        if not kind.rules:
            return self.passing
        return self.passing & self.index.names["rules"].get("+".join(kind.rules), 0)

    def _finding(self, group: _Group) -> Finding:
        kind, cause, trigger, cases = group
        members = positions_of(cases)
        own = [case for case in members if case in self.kinds[kind]]
        named = [case for case in own if cause and self.results[case].get("cause") == cause]
        if len(named) < _FLUKE * len(own):
            cause, named = "", []
        others = {other: sum(case in span for case in members) for other, span in self.kinds.items() if other != kind}
        example = min((named or own)[:5000], key=lambda case: _size(self.results[case]))
        return Finding(
            *kind,
            cause=cause,
            diagnosed=len(named),
            also=tuple(f"{other.title} ({count:,})" for other, count in sorted(others.items(), key=str) if count),
            conditions=trigger,
            passing=self.index.among(self._controls(kind), trigger).bit_count(),
            members=[self.positions[case] for case in members],
            example=self.positions[example],
        )


def _is_empty(result: Result) -> bool:
    """A call on empty tensors passes whatever the kernel does with its elements."""
    traits = result["traits"]
    rows = ("heads", "tokens") if "heads" in traits else ("rows",)  # the first tensor's may be none, and the key's some
    return 0 in map(traits.get, (*rows, "D", "L"))


def _size(result: Result) -> int:
    """For the choice of an example: small, but not empty."""
    sizes = [value for name, value in result["traits"].items() if isinstance(value, int) and name != "stride"]
    return sum(sizes) + 1000 * (0 in sizes)
