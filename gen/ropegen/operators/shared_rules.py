"""Rules that one operator takes over from another."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ropegen.model.operator import Facts
from ropegen.model.rule import Codes, Rule


def borrowed(rules: Iterable[Rule], ids: str, codes: Codes, names: Mapping[str, str]) -> list[Rule]:
    """Some rules of another operator, with other codes and with other names for its tensors."""

    def renamed(word: str) -> str:
        return names.get(word, word)

    by_id = {rule.id: rule for rule in rules}
    found = []
    for rule_id in ids.split():
        rule = by_id[rule_id]
        text = re.sub(r"\w+", lambda word: renamed(word.group()), rule.text)
        found.append(replace(rule, text=text, codes=codes, needs=frozenset(map(renamed, rule.needs))))
    return found


def outputs_are_contiguous(facts: Facts) -> bool:
    call = facts.call
    return all(tensor.contiguous for name, tensor in call.present.items() if call.op.operands[name].written)
