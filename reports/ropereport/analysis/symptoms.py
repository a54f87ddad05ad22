"""How a case fails, and which ways to fail one bug can explain."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ropereport.model.cause_names import ARITHMETIC, CAUSES, SYMPTOMS
from ropereport.model.records import FAILING, Result
from ropereport.text import listed

TITLES = {  # the gravest first, which is the order of findings
    "crash": "Crash",
    "timeout": "Timeout",
    "memory": "Memory written or read where it must not be",
    "values": "Wrong values",
    "nondeterministic": "Results differ between repeats",
    "exception": "Exception",
    "refused": "Valid call refused",
    "accepted": "Invalid call accepted",
    "code": "Refused with a wrong status code",
}
_SILENT = ("values", "memory", "nondeterministic")  # the call returns 0


class Symptom(NamedTuple):
    failure: str
    status: int | None  # of a valid call that was refused
    rules: tuple[str, ...]  # that an accepted or wrongly coded call breaks
    invalid: bool  # whether the call should have been refused
    cause: str  # the diagnosis, or empty

    @property
    def title(self) -> str:
        title = TITLES[self.failure]
        if self.rules:
            title += f" (breaks {listed(self.rules)})"
        elif self.invalid and self.failure not in ("accepted", "code"):
            title += " on an invalid call"
        return title if self.status is None else f"{title} with status {self.status}"

    @property
    def silent(self) -> bool:
        return self.failure in _SILENT and not self.invalid

    @property
    def family(self) -> tuple[object, ...]:
        """One bug may show as any symptom of a family."""
        return ("silent",) if self.silent else (self.failure, self.invalid, self.rules)

    @property
    def vague(self) -> bool:
        """Whether many different bugs look like this."""
        return self.silent and (not self.cause or self.cause in SYMPTOMS)

    def explains(self, other: Symptom) -> bool:
        """Whether the bug behind this symptom may well show as the other one in some calls."""
        if self.cause in ARITHMETIC:
            return other.failure == self.failure and other.cause in ("", CAUSES["one-output"])
        return other.vague or other.failure == "refused"  # each operator has its own codes


def symptom_of(result: Result) -> Symptom:
    failure = result.failure or "exception"
    about_rules = failure in ("accepted", "code")
    return Symptom(
        failure,
        status=result.status if failure == "refused" else None,
        rules=tuple(sorted(result.rules)) if about_rules else (),
        invalid=about_rules or result.expected == "reject",
        cause=CAUSES.get(result.cause_key, ""),
    )


def symptoms_of(results: Sequence[Result]) -> dict[int, Symptom]:
    """The symptom of each failure, by its position."""
    symptoms = {position: symptom_of(result) for position, result in enumerate(results) if result.outcome in FAILING}
    seen = set(symptoms.values())
    for position, symptom in symptoms.items():
        # A call that breaks two rules shows nothing new if one of them alone already fails.
        simpler = (symptom._replace(rules=(rule,)) for rule in symptom.rules)
        symptoms[position] = next((each for each in simpler if each in seen), symptom)
    return symptoms
