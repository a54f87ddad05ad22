"""Rules, and the expectation that they give a call on a chip."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ropegen.calls import Call

if TYPE_CHECKING:
    from ropegen.contract.chips import Chip

Kind = Literal["accept", "reject", "either"]


class Codes(NamedTuple):
    """The statuses that may refuse a broken rule."""

    documented: tuple[int, ...]
    stock: tuple[int, ...] = ()  # what the vendor's own kernels also give


@dataclass(frozen=True)
class Rule:
    id: str
    text: str  # when it holds, for people
    holds: Callable[[Any], object]  # of the operator's facts
    codes: Codes
    needs: frozenset[str] = (
        frozenset()
    )  # tensors that must be there, and rules that must hold, for it to have a meaning
    either: bool | Callable[[Any], object] = False  # when a target may accept a call that breaks it
    optional: bool = False  # applies only on chips whose file lists it


def needs(names: str) -> frozenset[str]:
    return frozenset(names.split())


class Expectation(NamedTuple):
    kind: Kind
    rules: tuple[str, ...] = ()  # the broken ones
    codes: tuple[int, ...] = ()  # every status that may refuse the call
    documented: tuple[int, ...] = ()  # those of them that the documents name

    def __str__(self) -> str:
        codes = f" {'|'.join(map(str, self.codes))}" if self.codes else ""
        return f"{self.kind}{codes} ({', '.join(self.rules)})" if self.rules else f"{self.kind}{codes}"


ACCEPT = Expectation("accept")


def outcomes(call: Call, chip: Chip) -> Iterator[tuple[Rule, Kind]]:
    """Each rule that has a meaning for the call, and what that rule alone expects."""
    support = chip.support(call.op)
    facts = call.op.facts(call, chip, support.limits)
    unmet = {name for name, tensor in call.tensors.items() if tensor is None}
    for rule in support.rules:
        if unmet and not unmet.isdisjoint(rule.needs):
            unmet.add(rule.id)
        elif rule.holds(facts):
            yield rule, "accept"
        else:
            unmet.add(rule.id)
            lenient = rule.either(facts) if callable(rule.either) else rule.either
            yield rule, "either" if lenient else "reject"


def derive(call: Call, chip: Chip) -> Expectation:
    broken = [outcome for outcome in outcomes(call, chip) if outcome[1] != "accept"]
    if not broken:
        return ACCEPT
    rejected = any(kind == "reject" for _, kind in broken)
    rules = [rule for rule, _ in broken]
    return refusal("reject" if rejected else "either", tuple(rule.id for rule in rules), [r.codes for r in rules])


def refusal(kind: Kind, rules: tuple[str, ...], codes: list[Codes]) -> Expectation:
    documented = tuple(dict.fromkeys(code for pair in codes for code in pair.documented))
    every = tuple(dict.fromkeys((*documented, *(code for pair in codes for code in pair.stock))))
    return Expectation(kind, rules, every, documented)
