"""Rules on null pointers, types and memory, and other parts from which any operator can build its own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from ropegen.model.operator import Call, Facts
from ropegen.model.rule import INVALID_PARAMETER, NULL_POINTER, Codes, Rule
from ropegen.model.tensor import Shape


def _none_is_null(facts: Facts) -> bool:
    call = facts.call
    if len(facts.tensors) == len(call.tensors):
        return True
    return all(call.op.operands[name].optional for name, tensor in call.tensors.items() if tensor is None)


def _dtypes_are_legal(facts: Facts) -> bool:
    operands = facts.call.op.operands
    for name, tensor in facts.call.tensors.items():
        own = operands[name].dtype
        legal = (own,) if own else facts.chip.dtypes
        if tensor is not None and tensor.dtype not in legal:
            return False
    return True


def _dtypes_are_equal(facts: Facts) -> bool:
    tensors = [facts.call.tensors[name] for name in facts.call.op.typed_by_call]
    return len({tensor.dtype for tensor in tensors if tensor is not None}) <= 1


def _null_tensors(facts: Facts) -> str:
    operands = facts.call.op.operands
    null = [name for name, tensor in facts.call.tensors.items() if tensor is None and not operands[name].optional]
    return " and ".join(f"{name} is null" for name in null)


def _illegal_dtype(facts: Facts) -> str:
    for name, tensor in facts.call.present.items():
        own = facts.call.op.operands[name].dtype
        if own and tensor.dtype is not own:
            return f"{name} is {tensor.dtype}, and must be {own}"
        if not own and tensor.dtype not in facts.chip.dtypes:
            return f"{name} is {tensor.dtype}, and {facts.chip.id} takes {alternatives(facts.chip.dtypes)}"
    return each_dtype(facts)


def each_dtype(facts: Facts) -> str:
    return ", ".join(f"{name} is {tensor.dtype}" for name, tensor in facts.call.present.items())


def _other_formats(facts: Facts) -> str:
    others = [f"{name} is {tensor.format}" for name, tensor in facts.call.present.items() if tensor.format != "ND"]
    return f"{' and '.join(others)}, not ND"


def empty_tensors(facts: Facts) -> str:
    empty = [f"{name} {list(tensor.shape)}" for name, tensor in facts.call.present.items() if 0 in tensor.shape]
    return f"there is no element in {' or '.join(empty)}"


def alternatives(values: Iterable[object]) -> str:
    """Such as `64, 96 or 128`."""
    words = [str(value) for value in values]
    if len(words) < 2:
        return words[0] if words else "none"
    return f"{', '.join(words[:-1])} or {words[-1]}"


def tensor_rules(stock: tuple[int, ...] = ()) -> tuple[Rule, Rule, Rule, Rule]:
    """`null`, `dtype`, `same-dtype` and `format`, with the codes that stock gives beside the documented ones."""
    invalid = Codes((INVALID_PARAMETER,), stock)
    return (
        Rule(
            "null",
            "no tensor is null, unless it is optional",
            _none_is_null,
            Codes((NULL_POINTER,), stock),
            why=_null_tensors,
        ),
        Rule(
            "dtype",
            "each dtype is one of the chip's, or the tensor's own",
            _dtypes_are_legal,
            invalid,
            why=_illegal_dtype,
        ),
        Rule(
            "same-dtype",
            "the dtypes are equal, but for tensors with one of their own",
            _dtypes_are_equal,
            invalid,
            why=each_dtype,
        ),
        Rule(
            "format",
            "each format is ND; only FRACTAL_NZ must be refused",
            lambda f: {tensor.format for tensor in f.tensors} <= {"ND"},
            invalid,
            either=lambda f: all(tensor.format != "FRACTAL_NZ" for tensor in f.tensors),
            why=_other_formats,
        ),
    )


def overlapping_output(call: Call) -> str | None:
    """For `Operator.undefined`: which output shares memory with another tensor, if any does."""
    tensors = call.present
    for name, tensor in tensors.items():
        if call.op.operands[name].role != "out":
            continue
        for other in tensors:
            if other != name and tensor.overlaps(tensors[other]):
                return f"the output {name} overlaps {other} in the buffer {tensor.buffer}"
    return None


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


def broadcasts(table: Shape, values: Shape) -> bool:
    """Whether each size of the table is 1 or that of the values, counted from the last axis."""
    pairs = zip(reversed(table), reversed(values), strict=False)
    return len(table) <= len(values) and all(own in (1, size) for own, size in pairs)
