"""Waivers: known failures, each with its reason. A waived result stays visible, but does not fail the run."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import xxhash

from ropecheck.judge.verdict import Verdict
from ropegen.casefiles.patterns import CallOfCase, CallPattern, KnownCall
from ropegen.model.case import Case
from ropegen.model.derivation import outcomes
from ropereport.model.records import Failure, Result, WaiverNote


class FailedCall(NamedTuple):
    """All that is wrong with one call."""

    call: KnownCall
    kinds: Sequence[Failure]
    status: int | None
    error_ratio: float  # the worst error, in times the bound; 0 if there were no values to measure
    rejected_by: Sequence[str]  # for an invalid call that was accepted, the rules that reject it

    @classmethod
    def of_verdict(cls, case: Case, verdict: Verdict) -> FailedCall:
        step, rejected_by = verdict.step, []
        if "accepted" in verdict.kinds:
            rejected_by = [rule.id for rule, kind in outcomes(step.call, case.chip) if kind == "reject"]
        return cls(CallOfCase(case, step), verdict.kinds, verdict.status, verdict.share, rejected_by)

    @classmethod
    def of_result(cls, result: Result) -> FailedCall:
        """Only a result that has `facts` tells all that is wrong with its case."""
        names = {
            "op": (result.op,),
            "chip": (result.chip, result.column),
            "rule": tuple(result.rules),
            "expected": (result.expected,),
        }
        call = _StoredCall(result.id, names, result.traits, result.facts or {})
        return cls(call, result.kinds, result.status, result.share, result.rejected_by)


class _StoredCall(NamedTuple):
    id: str
    names: Mapping[str, tuple[str, ...]]
    traits: Mapping[str, int | str]
    facts: Mapping[str, int]


@dataclass(frozen=True)
class Waiver:
    set: str
    place: str
    reason: str
    link: str
    pattern: CallPattern
    failures: frozenset[str]
    statuses: frozenset[int] = frozenset()  # none: any
    max_error: float | None = None
    expires: date | None = None  # the last day on which it holds
    shipped: bool = False

    @property
    def note(self) -> WaiverNote:
        return WaiverNote(set=self.set, reason=self.reason, link=self.link)

    def excuses(self, kind: Failure, failed: FailedCall) -> bool:
        if kind not in self.failures:
            return False
        if self.statuses and failed.status not in self.statuses:
            return False
        if kind == "values" and self.max_error is not None and not 0 < failed.error_ratio <= self.max_error:
            return False
        return self.pattern.matches(failed.call)

    def __str__(self) -> str:
        return f"{self.place} ({self.reason})"


class Waivers:
    """The waivers that hold on the day on which a run starts. Those for exact ids are looked up, never searched."""

    def __init__(self, waivers: Iterable[Waiver] = (), today: date | None = None) -> None:
        today = today or date.today()
        self.expired: list[str] = []  # a description of each waiver that has run out
        self._holding: list[Waiver] = []
        self._by_id: dict[str, list[Waiver]] = defaultdict(list)
        self._general: list[Waiver] = []
        for waiver in waivers:
            if waiver.expires and waiver.expires < today:
                self.expired.append(f"{waiver}: its last day was {waiver.expires}")
                continue
            self._holding.append(waiver)
            for case_id in waiver.pattern.exact_ids:
                self._by_id[case_id].append(waiver)
            if not waiver.pattern.exact_ids:
                self._general.append(waiver)

    def __iter__(self) -> Iterator[Waiver]:
        return iter(self._holding)

    def __len__(self) -> int:
        return len(self._holding)

    @property
    def digest(self) -> str:
        """It changes with what the waivers excuse, and not with their order, wording or files. Empty for none."""
        meanings = {f"{each.pattern} {sorted(each.failures)} {sorted(each.statuses)} {each.max_error}" for each in self}
        return xxhash.xxh3_64_hexdigest("\n".join(sorted(meanings)).encode()) if meanings else ""

    def excusing(self, failed: FailedCall) -> list[Waiver]:
        """The waivers that together excuse every kind of this failure; or none, if any kind is left over."""
        candidates = [*self._by_id.get(failed.call.id, ()), *self._general]
        found: list[Waiver] = []
        for kind in failed.kinds:
            own = [waiver for waiver in candidates if waiver.excuses(kind, failed)]
            if not own or (kind == "accepted" and not _cover_rules(own, failed.rejected_by)):
                return []
            found += own
        return found

    def used_by(self, results: Iterable[Result]) -> set[str]:
        """The places of the waivers that excuse these stored results."""
        places: set[str] = set()
        notes = set()
        for result in results:
            if result.waiver and result.facts:
                places.update(waiver.place for waiver in self.excusing(FailedCall.of_result(result)))
            elif result.waiver:
                notes.add(tuple(result.waiver.values()))
        return places | {waiver.place for waiver in self if tuple(waiver.note.values()) in notes}

    def unused(self, used: Collection[str], cases: Iterable[Case]) -> list[str]:
        """A description of each waiver whose place is not in `used`. A shipped one about other calls is left out."""
        unused = [waiver for waiver in self if waiver.place not in used]
        relevant = self._about(unused, cases)
        descriptions = []
        for waiver in unused:
            if waiver.place in relevant:
                descriptions.append(str(waiver))
            elif not waiver.shipped:
                descriptions.append(f"{waiver}: no case of this run is about it")
        return descriptions

    def _about(self, waivers: Sequence[Waiver], cases: Iterable[Case]) -> set[str]:
        """The places of those waivers that are about some call of the cases, whatever became of it."""
        found: set[str] = set()
        general = [waiver for waiver in waivers if not waiver.pattern.exact_ids]
        if not waivers:
            return found
        for case in cases:
            for step in case.steps:
                call = CallOfCase(case, step)
                candidates = [*self._by_id.get(case.id, ()), *general]
                places = {waiver.place for waiver in candidates if waiver.pattern.matches(call)}
                if places:
                    found |= places
                    general = [waiver for waiver in general if waiver.place not in places]
        return found


def _cover_rules(waivers: Sequence[Waiver], rules: Sequence[str]) -> bool:
    """Whether every one of the rules is waived. A waiver that names no rule is about them all."""
    named: set[str] = set()
    for waiver in waivers:
        if "rule" not in waiver.pattern.wanted:
            return True
        named |= waiver.pattern.wanted["rule"]
    return named.issuperset(rules)
