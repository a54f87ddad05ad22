"""Follow each finding by its cases, so that it stays one finding although its wording changes."""

from __future__ import annotations

from collections.abc import Sequence

from ropereport.analysis.conditions import describe
from ropereport.analysis.findings import Finding, find, traits_of
from ropereport.analysis.placed_result import PlacedResult
from ropereport.analysis.symptoms import Symptom, symptom_of
from ropereport.history.marks import Numbered, add_mark, marks_before
from ropereport.history.nights import FindingTrend, History, Night
from ropereport.model.records import FAILING
from ropereport.text import first_line, listed


def follow_findings(history: History, entries: Numbered, passed: set[int]) -> None:
    failures = {number: entry for number, entry in entries.items() if entry.result.failure}
    symptoms = {number: symptom_of(entry.result) for number, entry in failures.items()}
    left = dict(failures)
    showing: list[Numbered] = []
    for trend in history.findings:
        showing.append(_take(trend, [number for number in trend.cases if number in left], left, symptoms))
    for trend, shown in zip(history.findings, showing, strict=True):
        if trend.conditions:  # a race strikes other cases of its trigger each night
            failing = [number for number, entry in left.items() if entry.result.outcome in FAILING]
            alike = [number for number in failing if _fits(trend, symptoms[number])]
            shown |= _take(trend, [number for number in alike if _meets(trend, left[number])], left, symptoms)
    for finding, cases in _new_findings(entries, left):
        trend = _trend_of(finding, history.nights, cases, symptoms)
        twins = [place for place, old in enumerate(history.findings) if _continues(old, trend, showing[place])]
        if twins:
            showing[twins[0]] |= cases
        else:
            history.findings.append(trend)
            showing.append(cases)
    for trend, shown in zip(history.findings, showing, strict=True):
        # A crash hides whether the values are still wrong, but wrong values of another cause do not.
        still_wrong = trend.cases & symptoms.keys()
        replaced = {number for number in still_wrong if _same_family(symptoms[number], trend.symptom)}
        add_mark(trend, shown, (trend.cases & passed) | replaced)
        if shown:
            typical = [number for number in shown if symptoms[number] == trend.symptom]
            example = shown[min(typical or shown)]
            trend.example = f"{example.result.id} on {example.column}: {first_line(example.result.message)}"
            trend.rerun = example.rerun


def _continues(old: FindingTrend, new: FindingTrend, showing: Numbered) -> bool:
    """Whether failures without a trigger are more of an earlier finding that has none either."""
    if new.conditions or not old.scattered or old.symptom != new.symptom:
        return False
    return new.scattered or bool(showing)


def _same_family(symptom: Symptom, other: Symptom) -> bool:
    """A call that breaks two rules belongs to the finding about either."""
    if symptom._replace(rules=()).family != other._replace(rules=()).family:
        return False
    return set(other.rules) <= set(symptom.rules)


def _fits(trend: FindingTrend, symptom: Symptom) -> bool:
    seen_before = (symptom.failure, symptom.cause) in trend.symptoms
    return _same_family(symptom, trend.symptom) and (seen_before or trend.symptom.explains(symptom))


def _meets(trend: FindingTrend, entry: PlacedResult) -> bool:
    traits = traits_of(entry.result, entry.column)
    return all(condition.holds(traits.get(condition.trait)) for condition in trend.conditions)


def _take(trend: FindingTrend, candidates: list[int], left: Numbered, symptoms: dict[int, Symptom]) -> Numbered:
    """Take from `left` the candidates that show this finding. Vague failures alone do not bring a fixed one back."""
    fitting = [number for number in candidates if _fits(trend, symptoms[number])]
    main = trend.symptom.failure, trend.symptom.cause
    if trend.open or any((symptoms[number].failure, symptoms[number].cause) == main for number in fitting):
        return {number: left.pop(number) for number in fitting}
    return {}


def _new_findings(entries: Numbered, left: Numbered) -> list[tuple[Finding, Numbered]]:
    """Those of the failures that no known finding explains. Waived ones start none, as in a report."""
    if not any(entry.result.outcome in FAILING for entry in left.values()):
        return []
    numbers = [number for number, entry in entries.items() if entry.result.outcome == "pass" or number in left]
    chosen = [entries[number] for number in numbers]
    findings = find([entry.result for entry in chosen], [entry.column for entry in chosen])
    return [(finding, {numbers[member]: chosen[member] for member in finding.members}) for finding in findings]


def _trend_of(finding: Finding, nights: Sequence[Night], cases: Numbered, symptoms: dict[int, Symptom]) -> FindingTrend:
    ids = list(dict.fromkeys(entry.result.id for entry in cases.values()))
    if finding.conditions:
        title = f"{finding.name} ({describe(finding.conditions)})"
    elif finding.call:
        title = f"{finding.name}, in {listed(ids, limit=1)}"
    else:
        title = finding.name
    return FindingTrend(
        title=title,
        marks=marks_before(nights, cases),
        symptom=finding.symptom,
        symptoms={(symptoms[number].failure, symptoms[number].cause) for number in cases},
        conditions=finding.conditions,
        scattered=not finding.conditions and not finding.call,
    )
