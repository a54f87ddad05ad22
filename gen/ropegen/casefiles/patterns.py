"""Patterns that pick calls by their operator, chip, traits and sizes. Waivers and `--supports` both use them."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Protocol

from ropegen.casefiles.attribute_forms import read_attribute
from ropegen.casefiles.views import VIEWS
from ropegen.catalog import Catalog
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case, Step
from ropegen.model.dtype import dtype_named
from ropegen.model.operator import Call
from ropegen.model.parameter import LAYOUT, Attribute
from ropegen.model.tensor import Tensor
from ropegen.model.traits import traits
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node, tree

LABEL_KEYS = ("dtype", "layout", "mode")
TRAIT_KEYS = (*LABEL_KEYS, "table", "view", "data")
PATTERN_KEYS = ("op", "chip", "id", "rule", "expected", *TRAIT_KEYS, "when")

_SIZES = ("B", "S", "N", "T", "D", "rows", "tokens", "heads", "itemsize", "cores")


def _gap(tensor: Tensor) -> int:
    """The elements from the end of a row to the start of the next. It is negative where rows overlap."""
    return tensor.strides[-2] - tensor.shape[-1] if len(tensor.shape) > 1 else 0


_TENSOR_FACTS: dict[str, Callable[[Tensor], int]] = {
    "size": lambda tensor: tensor.size,
    "rank": lambda tensor: len(tensor.shape),
    "D": lambda tensor: tensor.shape[-1] if tensor.shape else 1,
    "least": lambda tensor: min(tensor.shape, default=1),
    "dense": lambda tensor: int(tensor.contiguous),
    "step": lambda tensor: tensor.strides[-1] if tensor.shape else 1,
    "gap": _gap,
}


class KnownCall(Protocol):
    """What a pattern looks at: a call of a case, or what a stored result says of one."""

    @property
    def id(self) -> str: ...

    @property
    def names(self) -> Mapping[str, tuple[str, ...]]:
        """Its values for the keys `op`, `chip`, `rule` and `expected`."""

    @property
    def traits(self) -> Mapping[str, int | str]: ...

    @property
    def facts(self) -> Mapping[str, int]:
        """The numbers that `when` may name beside the traits."""


class CallOfCase:
    """Traits and facts are worked out only if a pattern asks for them."""

    def __init__(self, case: Case, step: Step) -> None:
        self.step = step
        self.chip = case.chip
        self.id = case.id
        self.names = {
            "op": (step.call.op.name,),
            "chip": (case.chip.id, case.chip.name),
            "rule": step.expect.rules,
            "expected": (step.expect.kind,),
        }

    @cached_property
    def traits(self) -> Mapping[str, int | str]:
        return traits(self.step)

    @cached_property
    def facts(self) -> Mapping[str, int]:
        return facts_of(self.step.call) | {"cores": self.chip.cores}


def facts_of(call: Call) -> dict[str, int]:
    """The numbers in the attributes, and `cos_size`, `cos_rank` and so on for each tensor that is not null."""
    facts = {"itemsize": call.dtype.itemsize} if call.dtype else {}
    for attribute in call.op.attributes:
        value = call.attrs[attribute.name]
        if isinstance(value, int):
            facts[attribute.name] = int(value)
        elif attribute.c_type == "array":
            entries = value if isinstance(value, tuple) else ()
            facts |= dict(zip(_array_facts(attribute), (len(entries), *entries), strict=False))
    for name, tensor in call.tensors.items():
        if call.op.operands[name].optional:
            facts[f"{name}_given"] = int(tensor is not None)
        if tensor is not None:
            facts |= {f"{name}_{fact}": measure(tensor) for fact, measure in _TENSOR_FACTS.items()}
    return facts


def _array_facts(attribute: Attribute) -> list[str]:
    """The names of an array's size, which is 0 if it is null, and of its first entries."""
    return [f"{attribute.field}_{fact}" for fact in ("size", 0, 1, 2, 3)]


@dataclass(frozen=True)
class CallPattern:
    """It matches a call if every key does. A key matches if any of its values does."""

    wanted: Mapping[str, frozenset[str]]
    when: str | None = None

    def matches(self, call: KnownCall) -> bool:
        for key, names in call.names.items():
            if key in self.wanted and self.wanted[key].isdisjoint(names):
                return False
        if "id" in self.wanted and not self._matches_id(call.id):
            return False
        for key in TRAIT_KEYS:
            if key in self.wanted and call.traits.get(key) not in self.wanted[key]:
                return False
        return self.when is None or _holds(Expression(self.when), call)

    @cached_property
    def exact_ids(self) -> frozenset[str]:
        """The only ids that it can match. It is empty if the pattern names none, or has a wildcard."""
        ids = self.wanted.get("id", frozenset())
        has_wildcard = any(re.search(r"[*?\[]", each) for each in ids)
        return frozenset() if has_wildcard else ids

    def _matches_id(self, case_id: str) -> bool:
        if self.exact_ids:
            return case_id in self.exact_ids
        return any(fnmatchcase(case_id, pattern) for pattern in self.wanted["id"])

    def __str__(self) -> str:
        parts = [f"{key}: [{', '.join(sorted(self.wanted[key]))}]" for key in PATTERN_KEYS if key in self.wanted]
        if self.when is not None:
            parts.append(f"when: {self.when}")
        return f"{{{', '.join(parts)}}}"


def _holds(condition: Expression, call: KnownCall) -> bool:
    """A condition on a name that the call lacks does not hold."""
    numbers = {}
    for name in condition.names:
        value = call.traits.get(name)
        if not isinstance(value, int):
            value = call.facts.get(name)
        if value is None:
            return False
        numbers[name] = value
    try:
        return bool(condition(numbers))
    except InputError:  # it divides by a size that is 0 in this call
        return False


class PatternReader:
    """A mistyped name would match nothing, so each is checked against the catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def read(self, nodes: Mapping[str, Node]) -> CallPattern:
        """The pattern that the `PATTERN_KEYS` among `nodes` state."""
        wanted = {}
        for key in PATTERN_KEYS:
            if key in nodes and key != "when":
                wanted[key] = frozenset(self._value(key, item) for item in nodes[key].some())
        when = read_expression(nodes["when"], self._numbers).text if "when" in nodes else None
        return CallPattern(wanted, when)

    @cached_property
    def _numbers(self) -> dict[str, None]:
        names = list(_SIZES)
        for op in self.catalog.operators:
            names += op.sizes
            names += [attribute.name for attribute in op.attributes if isinstance(attribute.default, int)]
            names += [f"{tensor}_{fact}" for tensor in op.operands for fact in _TENSOR_FACTS]
            names += [f"{name}_given" for name, operand in op.operands.items() if operand.optional]
            for attribute in op.attributes:
                if attribute.c_type == "array":
                    names += _array_facts(attribute)
        return dict.fromkeys(names)

    @cached_property
    def _rules(self) -> dict[str, None]:
        return dict.fromkeys(rule.id for op in self.catalog.operators for rule in op.rules)

    def _value(self, key: str, node: Node) -> str:
        """A value as results spell it."""
        if key == "rule":
            return node.choice(key, self._rules)
        if key == "expected":
            return node.choice(key, ("accept", "either", "reject"))
        text = node.text()
        with node.blamed():
            if key == "op":
                return self.catalog.operator(text).name
            if key == "chip":
                return self.catalog.chip(text).name
            if key in LABEL_KEYS:
                return label_named(key, text, self.catalog)
            if key == "table":
                return _table_named(text)
            if key == "view":
                return _joined_names(key, text, "_", [*VIEWS, "explicit"])
            if key == "data":
                return _joined_names(key, text, "+", [*RECIPES, "file"])
        return text


def label_named(field: str, text: str, catalog: Catalog) -> str:
    """The label of the dtype, layout or mode that a user typed."""
    if field == "dtype":
        return dtype_named(text).name
    known_names: list[str] = []
    for op in catalog.operators:
        for attribute in (*op.attributes, LAYOUT):
            if attribute.field != field:
                continue
            try:
                return attribute.label(read_attribute(attribute, tree(text)))
            except InputError:
                known_names += attribute.names
    raise InputError(unknown(field, text, known_names))


def _table_named(text: str) -> str:
    if text.lower() == "none":
        return "none"
    if not re.fullmatch("[BSTN]+", text.upper()):
        raise InputError(f"{text!r} is no table: name the axes that it varies on, such as BS or T, or none")
    return "".join(axis for axis in "BSTN" if axis in text.upper())


def _joined_names(key: str, text: str, separator: str, known: list[str]) -> str:
    """One or more views or recipes. A view may follow the names of its tensors and a dot."""
    without_tensors = re.sub(r"[\w+]+\.", "", text.lower())
    for name in without_tensors.split(separator):
        if name not in known:
            raise InputError(unknown(key, name, known))
    return text.lower()
