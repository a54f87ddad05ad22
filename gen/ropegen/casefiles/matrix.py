"""Matrices: axes of labelled choices, and the labels that they give to ids."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ropegen.casefiles.fields import ALL, Grammar, TensorForm, read_spec, unknown_key
from ropegen.casefiles.forms import WordForm
from ropegen.casefiles.spec import CallSpec
from ropegen.casefiles.views import VIEWS
from ropegen.syntax.yamlfile import Node

EACH = "each"  # each tensor in turn
MAX_CASES = 1_000_000  # of one file
MAX_RANGE = 100_000

_SPELLED = {"*": "x", "//": "div", "%": "mod", " ": "", "(": "_", ")": "_"}


class Choice(NamedTuple):
    label: str  # its part of the id
    spec: CallSpec


Axis = Sequence[Choice]

_NO_CHOICE = Choice("", CallSpec())  # for all the modes or variants of an operator that has none


def slug(text: str) -> str:
    """Text that needs no quoting in a shell or in -k, and cannot leave a folder."""
    safe = re.sub(r"(?:[^\w+.:-]|\.\.)+", "-", unicodedata.normalize("NFC", text))
    return re.sub(r"_+", "_", safe)


def axis_length(node: Node) -> int:
    """How many choices an axis has, without reading them."""
    if is_labelled(node):
        return len(node.mapping())
    return sum(len(_range(item) or [item]) for item in node.items())


def is_labelled(node: Node) -> bool:
    return isinstance(node.value, dict) and "from" not in node.value


def _range(node: Node) -> range | None:
    if not isinstance(node.value, dict) or "from" not in node.value:
        return None
    keys = node.mapping(("from", "to", "step"), ("from", "to"))
    first, last = keys["from"].integer(), keys["to"].integer()
    step = keys["step"].integer() if "step" in keys else 1
    if step < 1 or not 0 <= (last - first) // step < MAX_RANGE:
        raise node.error(f"a range counts upwards, through at most the limit of {MAX_RANGE:,} values")
    return range(first, last + 1, step)


def is_own_axis(grammar: Grammar, name: str, node: Node) -> bool:
    """Whether the axis has a name of the user's own. That may be a key which takes a word, if it gets a mapping."""
    if name not in grammar and name != EACH:
        return True
    return is_labelled(node) and (name == EACH or isinstance(grammar[name].form, WordForm))


def read_axis(grammar: Grammar, name: str, node: Node) -> Axis:
    """A field with its values, or any other name with a mapping of labels to sets of fields."""
    if name == "mode" and name not in grammar and node.value == ALL:
        return [_NO_CHOICE]
    if is_own_axis(grammar, name, node):
        if not is_labelled(node):
            hint = "An axis of plain numbers must be used in a size, as in `N: 64 // tp`"
            raise node.error(f"{unknown_key('field', name, grammar)}. {hint}")
        choices = [Choice(slug(label), read_spec(grammar, item.mapping())) for label, item in node.mapping().items()]
    elif name == EACH:
        choices = [read_choice(grammar, tensor, item) for tensor, item in product(_tensors(grammar), node.items())]
    elif node.value == ALL:
        choices = _every_choice(grammar, name, node)
    else:
        choices = [read_choice(grammar, name, value) for value in _listed_values(grammar, name, node)]
    labels = [choice.label for choice in choices]
    if not labels:
        raise node.error(f"{name} has no values, so the entry would have no cases")
    if len(set(labels)) < len(labels):
        ((repeated, _),) = Counter(labels).most_common(1)
        raise node.error(f"{name} holds {repeated} twice")
    return choices


def _tensors(grammar: Grammar) -> dict[str, TensorForm]:
    return {name: field.form for name, field in grammar.items() if isinstance(field.form, TensorForm)}


def _every_choice(grammar: Grammar, name: str, node: Node) -> list[Choice]:
    values = grammar[name].form.every_value()
    if values is None:
        raise node.error(f"`{ALL}` stands only for dtypes, layouts, variants and named values; list those of {name}")
    return [read_choice(grammar, name, Node(value, node.file, node.line)) for value in values] or [_NO_CHOICE]


def _views_of_each(grammar: Grammar, node: Node) -> list[Node]:
    """`each.VIEW` is that view on one tensor at a time, but never one that repeats elements on a written tensor."""
    if not (isinstance(node.value, str) and node.text().startswith(f"{EACH}.")):
        return [node]
    view = Node(node.text().removeprefix(f"{EACH}."), node.file, node.line).choice("view", VIEWS)
    names = [name for name, form in _tensors(grammar).items() if not (form.operand.written and VIEWS[view].repeats)]
    return [Node(f"{name}.{view}", node.file, node.line) for name in names]


def _listed_values(grammar: Grammar, name: str, node: Node) -> list[Node]:
    """The values of a field's axis, with ranges and `each.VIEW` written out."""
    is_one_value = grammar[name].form.is_list_of_sizes and any(isinstance(item.value, str) for item in node.items())
    items = [node] if is_one_value else node.items()
    values: list[Node] = []
    for item in items:
        numbers = _range(item)
        if numbers is not None:
            values += [Node(str(number), item.file, item.line) for number in numbers]
        elif name == "view":
            values += _views_of_each(grammar, item)
        else:
            values.append(item)
    return values


def read_choice(grammar: Grammar, name: str, node: Node) -> Choice:
    spec = read_spec(grammar, {name: node})
    part, form, _ = grammar[name]
    value = getattr(spec, part)
    label = form.label(value[name] if isinstance(value, dict) else value)
    if label is None:
        label = name + re.sub(r"//|[* %()]", lambda match: _SPELLED[match[0]], _flat(node))
    return Choice(slug(label), spec)


def _flat(node: Node) -> str:
    if isinstance(node.value, dict):
        return "".join(f".{key}{_flat(value)}" for key, value in node.value.items())
    if isinstance(node.value, list):
        return "x".join(map(_flat, node.value))
    return ".null" if node.value is None else node.value
