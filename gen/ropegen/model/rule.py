"""Rules, and the expectation that they give a call on a chip."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ropegen.model.call import Call, Tensor

if TYPE_CHECKING:
    from ropegen.model.chip import Chip

Kind = Literal["accept", "reject", "either"]


class Codes(NamedTuple):
    """The statuses that may refuse a broken rule."""

    documented: tuple[int, ...]
    stock: tuple[int, ...] = ()  # what the vendor's own kernels also give


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    text: str  # when it holds, for people
    holds: Callable[[Any], object]  # of the operator's facts
    codes: Codes
    needs: frozenset[str] = frozenset()  # tensors and rules without which it has no meaning
    either: bool | Callable[[Any], object] = False  # when a target may accept a call that breaks it
    optional: bool = False  # applies only on chips whose file lists it
    why: Callable[[Any], str] | None = None  # how a call breaks it, in numbers; by default, its tensors' shapes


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


def _check(call: Call, chip: Chip) -> tuple[dict[Rule, Kind], set[str]]:
    """The broken rules, each with what it alone expects; and the names of all that does not hold or has no meaning."""
    support = chip.support(call.op)
    facts = call.op.facts(call, chip, support.limits)
    unmet = {name for name, tensor in call.tensors.items() if tensor is None}
    broken: dict[Rule, Kind] = {}
    for rule in support.rules:
        if unmet and not unmet.isdisjoint(rule.needs):
            unmet.add(rule.id)
        elif not rule.holds(facts):
            unmet.add(rule.id)
            lenient = rule.either(facts) if callable(rule.either) else rule.either
            broken[rule] = "either" if lenient else "reject"
    return broken, unmet


def outcomes(call: Call, chip: Chip) -> list[tuple[Rule, Kind]]:
    """Each rule that has a meaning for the call, and what that rule alone expects."""
    broken, unmet = _check(call, chip)
    meant = (rule for rule in chip.support(call.op).rules if rule in broken or rule.id not in unmet)
    return [(rule, broken.get(rule, "accept")) for rule in meant]


def derive(call: Call, chip: Chip) -> Expectation:
    if not (broken := _check(call, chip)[0]):
        return ACCEPT
    kind: Kind = "reject" if "reject" in broken.values() else "either"
    return refusal(kind, tuple([rule.id for rule in broken]), [rule.codes for rule in broken])


def reasons(call: Call, chip: Chip) -> dict[str, str]:
    """For each rule that the call breaks, by its id: how, in numbers."""
    facts = call.op.facts(call, chip, chip.support(call.op).limits)
    return {rule.id: rule.why(facts) if rule.why else _plain_reason(rule, call) for rule in _check(call, chip)[0]}


def _plain_reason(rule: Rule, call: Call) -> str:
    """With the tensors and the attributes that the rule names."""
    words = {*re.findall(r"\w+", rule.text), *rule.needs}
    facts = [f"{name} is {_shape(tensor)}" for name, tensor in call.tensors.items() if name in words]
    for attribute in call.op.attributes:
        value = call.attrs[attribute.name]
        if attribute.field in words:
            facts.append(f"{attribute.field} is {list(value) if isinstance(value, tuple) else value}")
    return f"it must hold that {rule.text}, but {', '.join(facts) or f'the call is {call}'}"


def _shape(tensor: Tensor | None) -> str:
    if tensor is None:
        return "null"
    return str(list(tensor.shape)) if tensor.contiguous else f"{list(tensor.shape)} with strides {list(tensor.strides)}"


def why_refused(call: Call, chip: Chip) -> str:
    """Such as `ub (N + Nk is 80, and a2 takes at most 76 in bfloat16)`. It is empty for a valid call."""
    return " and ".join(f"{rule} ({reason})" for rule, reason in reasons(call, chip).items())


def refusal(kind: Kind, rules: tuple[str, ...], codes: list[Codes]) -> Expectation:
    documented = tuple(dict.fromkeys(code for pair in codes for code in pair.documented))
    every = tuple(dict.fromkeys((*documented, *(code for pair in codes for code in pair.stock))))
    return Expectation(kind, rules, every, documented)
