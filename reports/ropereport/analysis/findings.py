"""Group failures into findings: one for each bug, with what separates its cases from the passing ones."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from ropereport.analysis.case_sets import Cases, Index, cases_at, positions_of
from ropereport.analysis.conditions import Condition, Traits, Value, describe, with_derived
from ropereport.analysis.symptoms import TITLES, Symptom, symptoms_of
from ropereport.analysis.triggers import Learner, Trigger
from ropereport.model.cause_names import NOT_DIAGNOSED
from ropereport.model.records import Result
from ropereport.text import counted, listed

_RARE_SHARE = 0.02  # a diagnosis that was made in a smaller share of a finding's cases does not head it
_NEARLY_ALL = 0.85
_MAX_SPLITS = 8  # of the failures within one trigger
_MAX_COMPARED = 25_000  # more passes than this tell the learner nothing new
_MAX_EXAMPLES = 5000  # among which the smallest is looked for
_FEW_CASES = 20  # fewer failures than this have much in common by accident
_FEW_NEIGHBOURS = 60  # and so have fewer than this, if they come from one or two entries of a case file
_CASES_PER_CONDITION = 4
_RIVAL_BITS = 8  # a trigger must score this much more than any other that fits a few failures
_LIKE_RIVAL_BITS = 5  # or this much, if both are a limit on a size: sizes grow together, so such a rival always fits


@dataclass(frozen=True)
class Finding:
    symptom: Symptom
    diagnosed: int  # how many of the cases have the symptom's cause
    examined: int  # in how many a cause was looked for; a long run does that for a sample
    also: tuple[str, ...]  # the other kinds of failure among its cases, each with its count
    conditions: Trigger
    passing: int  # comparable cases that meet the conditions and pass
    members: list[int]  # positions in the results
    example: int  # the position of its smallest diagnosed case
    call: str  # of the example, where the cases are too few to show a trigger

    @property
    def cause(self) -> str:
        return self.symptom.cause

    @property
    def name(self) -> str:
        """What is wrong, without any count."""
        return f"{self.symptom.title}: {self.cause}" if self.cause else self.symptom.title

    @property
    def title(self) -> str:
        title = self.name
        if self.cause and self.examined < len(self.members):
            title += f" (diagnosed in {self.diagnosed:,} of a sample of {self.examined:,})"
        elif self.cause and self.diagnosed < len(self.members):
            title += f" (diagnosed in {self.diagnosed:,})"
        return f"{title}. Also: {listed(self.also, limit=3)}" if self.also else title

    @property
    def text(self) -> str:
        """`412 cases: bfloat16 and interleave, when D is not a multiple of 16`."""
        cases = counted(len(self.members), "case")
        passes = counted(self.passing, "pass", "passes")
        if self.conditions:
            luck = f" ({counted(self.passing, 'such case passes', 'such cases pass')})" if self.passing else ""
            return f"{cases}: {describe(self.conditions)}{luck}"
        if not self.passing:
            return f"{cases}: no comparable case passes"
        if _nearly_all(len(self.members), self.passing):
            return f"{cases}: no simple trigger, since nearly all fail ({passes})"
        if self.call:
            subject = "The call is" if len(self.members) == 1 else "One call is"
            return f"{cases}: too few to show a trigger. {subject} {self.call}"
        return f"{cases}: no simple trigger, against {passes}"


def find(results: Sequence[Result], columns: Sequence[str] | None = None) -> list[Finding]:
    """The findings of these results, the gravest first. `columns` names each result's column, by default its SoC."""
    families: dict[object, dict[int, Symptom]] = defaultdict(dict)
    for position, symptom in symptoms_of(results).items():
        families[symptom.family][position] = symptom
    if not families:
        return []
    columns = columns or [result.column for result in results]
    silent = list(families.get(("silent",), ()))
    computed = []
    refusals = defaultdict(list)  # by the rules that they break
    for position, result in enumerate(results):
        if result.outcome == "pass" and result.status == 0:
            computed.append(position)
        elif result.outcome == "pass":
            refusals[tuple(sorted(result.rules))].append(position)
    findings: list[Finding] = []
    for failures in families.values():
        symptom = next(iter(failures.values()))
        if symptom.rules:
            passes = refusals[symptom.rules]
        elif symptom.invalid:
            passes = [position for positions in refusals.values() for position in positions]
        else:
            passes = _without_empty_calls(results, computed, list(failures))
        # A call that gave wrong values did not crash and was not refused, so it speaks against those triggers too.
        unlike = [] if symptom.silent or symptom.invalid else silent
        findings += _Comparison(results, columns, failures, passes, unlike).findings()
    return sorted(findings, key=_gravity)


def traits_of(result: Result, column: str) -> dict[str, Value]:
    """All that a condition can be about."""
    return with_derived(result.traits) | _labels(result, column)


def _labels(result: Result, column: str) -> dict[str, Value]:
    return {"op": result.op, "chip": column, "rules": "+".join(sorted(result.rules)) or "none"}


def _gravity(finding: Finding) -> tuple[object, ...]:
    return finding.symptom.invalid, list(TITLES).index(finding.symptom.failure), -len(finding.members), finding.title


def _nearly_all(failing: int, passing: int) -> bool:
    return failing >= _NEARLY_ALL * (failing + passing)


def _are_like_limits(trigger: Trigger, rival: Trigger) -> bool:
    relations = [condition.relation for condition in (*trigger, *rival)]
    return relations in (["more than", "more than"], ["at most", "at most"])


def _without_empty_calls(results: Sequence[Result], passes: list[int], failures: list[int]) -> list[int]:
    """A call with a size of 0 passes whatever the kernel does with elements, unless that size also fails."""

    def zeros(position: int) -> set[str]:
        traits = results[position].traits
        return {name for name, value in traits.items() if value == 0}

    def empty_calls(positions: list[int]) -> list[int]:
        return [position for position in positions if 0 in results[position].traits.values()]

    failing_zeros = {name for position in empty_calls(failures) for name in zeros(position)}
    left_out = {position for position in empty_calls(passes) if not zeros(position) <= failing_zeros}
    return [position for position in passes if position not in left_out]


class _Comparison:
    """One family of failures and what they are held against, numbered in one index: failures first, in order of id."""

    def __init__(
        self,
        results: Sequence[Result],
        columns: Sequence[str],
        failures: dict[int, Symptom],
        passes: list[int],
        unlike: list[int],
    ) -> None:
        self.results, self.columns, self.passes = results, columns, passes
        self.positions = sorted(failures, key=lambda position: (results[position].id, columns[position]))
        self.symptoms = [failures[position] for position in self.positions]
        self.failures = [results[position] for position in self.positions]
        self.examined = cases_at([case for case, each in enumerate(self.failures) if each.cause_key != NOT_DIAGNOSED])
        compared = passes + unlike  # the cases that do not fail in this way
        if len(compared) > _MAX_COMPARED:
            compared = Random(0).sample(compared, _MAX_COMPARED)
        self.index = Index(self._groups(self.positions + compared) if compared else ())
        self.compared = cases_at(range(len(failures), len(failures) + len(compared)))

    def findings(self) -> Iterator[Finding]:
        for trigger, cases in self._cover(cases_at(range(len(self.failures))), self.compared):
            for own_trigger, part in self._split(trigger, cases):
                yield self._finding(own_trigger, part)

    def _groups(self, positions: list[int]) -> Iterator[tuple[Traits, list[int]]]:
        """The results of one case on several chips share their traits, which are then read once."""
        by_traits, by_labels = defaultdict(list), defaultdict(list)
        for case, position in enumerate(positions):
            result = self.results[position]
            by_traits[id(result.traits)].append(case)
            by_labels[result.op, self.columns[position], tuple(result.rules)].append(case)
        for cases in by_labels.values():
            first = positions[cases[0]]
            yield _labels(self.results[first], self.columns[first]), cases
        for cases in by_traits.values():
            traits = with_derived(self.results[positions[cases[0]]].traits)
            for name in ("op", "chip", "rules"):  # an added operator's attribute may have such a name
                traits.pop(name, None)
            yield traits, cases

    def _traits(self, position: int) -> dict[str, Value]:
        return traits_of(self.results[position], self.columns[position])

    def _ids(self, cases: Cases) -> set[str]:
        return {self.failures[case].id for case in positions_of(cases)}

    def _learner(self, failing: Cases, passing: Cases) -> Learner:
        """One case that fails on five chips is one piece of evidence."""
        return Learner(self.index, failing, passing, weight=len(self._ids(failing)) / failing.bit_count())

    def _cover(self, failing: Cases, passing: Cases) -> list[tuple[Trigger, Cases]]:
        """Triggers with their cases, and last the cases that have none."""
        groups, left = [], failing
        for trigger in self._learner(failing, passing).cover():
            cases = self.index.among(left, trigger)
            if cases and not self._may_be_chance(trigger, cases, passing):
                groups.append((trigger, cases))
                left ^= cases
        if _nearly_all(failing.bit_count(), passing.bit_count()) and (left or len(groups) > 2):
            return [((), failing)]  # the triggers only trace the luck of the few passes
        return [*groups, ((), left)] if left else groups

    def _few(self, cases: Cases) -> bool:
        ids = self._ids(cases)
        entries = {name.rpartition("/")[0] for name in ids}
        return len(ids) < (_FEW_NEIGHBOURS if len(entries) <= 2 else _FEW_CASES)

    def _may_be_chance(self, trigger: Trigger, cases: Cases, passing: Cases) -> bool:
        """Whether the failures are too few for it, or are few and fit about as well a trigger on other traits."""
        if len(self._ids(cases)) < _CASES_PER_CONDITION * len(trigger):
            return True
        if not self._few(cases):
            return False
        learner, positions = self._learner(cases, passing), self.index.positions
        for condition in trigger:
            same = frozenset(trait for trait in positions if positions[trait] == positions[condition.trait])
            rival = replace(learner, ignored=same).best()
            margin = _LIKE_RIVAL_BITS if _are_like_limits(trigger, rival) else _RIVAL_BITS
            if learner.score(rival) > learner.score(trigger) - margin:
                return True
        return False

    def _split(self, trigger: Trigger, cases: Cases) -> list[tuple[Trigger, Cases]]:
        """Take out the symptoms that point to another bug than the main symptom does."""
        by_symptom = self._by_symptom(cases)
        main, *others = by_symptom
        main_cases, parts = cases_at(by_symptom[main]), []
        for symptom in others[:_MAX_SPLITS]:
            own = cases_at(by_symptom[symptom]) & cases
            if not own or (main.explains(symptom) and (trigger or symptom.vague)):
                continue
            is_rare = own.bit_count() < self._least_count(cases)
            if (is_rare or (symptom.vague and trigger)) and not self._learner(own, main_cases).best():
                continue  # it strikes the same calls
            for own_trigger, part in self._cover(own, self.compared | main_cases):
                if own_trigger and symptom.cause:  # the cases that were not examined go with the narrower bug
                    part |= self.index.among(cases & ~self.examined & ~main_cases, own_trigger)
                parts.append((own_trigger, part))
                cases &= ~part
        return [*self._cover(cases, self.compared), *parts] if parts else [(trigger, cases)]

    def _least_count(self, cases: Cases) -> float:
        """A symptom that fewer of these cases show is rare."""
        return _RARE_SHARE * (cases & self.examined).bit_count()

    def _by_symptom(self, cases: Cases) -> dict[Symptom, list[int]]:
        """The cases of each symptom, first that which says the most about their bug."""
        groups = defaultdict(list)
        for case in positions_of(cases):
            groups[self.symptoms[case]].append(case)
        least = self._least_count(cases)

        def merit(symptom: Symptom) -> tuple[int, ...]:
            count = len(groups[symptom])
            return count >= least, not symptom.vague, symptom.failure == "values", bool(symptom.cause), count

        return {symptom: groups[symptom] for symptom in sorted(groups, key=merit, reverse=True)}

    def _finding(self, trigger: Trigger, cases: Cases) -> Finding:
        by_symptom = self._by_symptom(cases)
        main = next(iter(by_symptom))
        others: Counter[str] = Counter()
        for symptom, members in by_symptom.items():
            if symptom.title != main.title:
                others[symptom.title] += len(members)
            further = (kind for case in members for kind in self.failures[case].kinds[1:] if kind != main.failure)
            others.update(TITLES[kind] for kind in further)
        example = min(by_symptom[main][:_MAX_EXAMPLES], key=lambda case: _size(self.failures[case]))
        passes = self.passes
        for condition in trigger:
            passes = self._meeting(passes, condition)
        return Finding(
            main,
            diagnosed=len(by_symptom[main]),
            examined=(cases & self.examined).bit_count(),
            also=tuple(f"{title} ({count:,})" for title, count in others.most_common()),
            conditions=trigger,
            passing=len(passes),
            members=[self.positions[case] for case in positions_of(cases)],
            example=self.positions[example],
            call=self.failures[example].call if not trigger and self._few(cases) else "",
        )

    def _meeting(self, positions: list[int], condition: Condition) -> list[int]:
        """The index may hold only a sample of the passes, and this looks at them all."""
        trait = condition.trait
        if any(trait in failure.traits for failure in self.failures):
            values = [self.results[position].traits.get(trait) for position in positions]
        else:
            values = [self._traits(position).get(trait) for position in positions]
        wanted = {value for value in set(values) if condition.holds(value)}
        return [position for position, value in zip(positions, values, strict=True) if value in wanted]


def _size(result: Result) -> int:
    """For the choice of an example: small, but not empty."""
    sizes = [value for name, value in result.traits.items() if isinstance(value, int) and name != "stride"]
    return sum(sizes) + (1000 if 0 in sizes else 0)
