"""The expectation that an operator's rules give a call on a chip, and the reasons for it."""

from __future__ import annotations

import re

from ropegen.model.chip import Chip
from ropegen.model.operator import Call
from ropegen.model.rule import ACCEPT, Expectation, Kind, Rule, refusal
from ropegen.model.tensor import Tensor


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
    meaningful = [rule for rule in chip.support(call.op).rules if rule in broken or rule.id not in unmet]
    return [(rule, broken.get(rule, "accept")) for rule in meaningful]


def derive(call: Call, chip: Chip) -> Expectation:
    broken, _ = _check(call, chip)
    if not broken:
        return ACCEPT
    kind: Kind = "reject" if "reject" in broken.values() else "either"
    return refusal(kind, tuple([rule.id for rule in broken]), [rule.codes for rule in broken])


def reasons(call: Call, chip: Chip) -> dict[str, str]:
    """For each rule that the call breaks, by its id: how, in numbers."""
    facts = call.op.facts(call, chip, chip.support(call.op).limits)
    broken, _ = _check(call, chip)
    return {rule.id: rule.why(facts) if rule.why else _plain_reason(rule, call) for rule in broken}


def _plain_reason(rule: Rule, call: Call) -> str:
    """With the tensors and the attributes that the rule names."""
    words = {*re.findall(r"\w+", rule.text), *rule.needs}
    facts = [f"{name} is {_shape(tensor)}" for name, tensor in call.tensors.items() if name in words]
    for attribute in call.op.attributes:
        value = call.attrs[attribute.name]
        if attribute.field in words:
            facts.append(f"{attribute.field} is {list(value) if isinstance(value, tuple) else value}")
    found = ", ".join(facts) or f"the call is {call}"
    return f"it must hold that {rule.text}, but {found}"


def _shape(tensor: Tensor | None) -> str:
    if tensor is None:
        return "null"
    return str(list(tensor.shape)) if tensor.contiguous else f"{list(tensor.shape)} with strides {list(tensor.strides)}"


def why_refused(call: Call, chip: Chip) -> str:
    """Such as `ub (N + Nk is 80, and a2 takes at most 76 in bfloat16)`. It is empty for a valid call."""
    return " and ".join(f"{rule} ({reason})" for rule, reason in reasons(call, chip).items())
