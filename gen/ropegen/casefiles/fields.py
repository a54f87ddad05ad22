"""The fields that describe a call in a case file, each read into its typed value."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection
from functools import cache, partial
from typing import Any, NamedTuple

from ropegen.casefiles.views import VIEWS
from ropegen.catalog import chips
from ropegen.data.recipes import RECIPES
from ropegen.data.userfiles import stored_shape
from ropegen.errors import unknown
from ropegen.model.call import FORMATS, LAYOUTS, Value
from ropegen.model.case import JUNK, Data
from ropegen.model.dtype import DType, dtype_named
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT, Attribute, Operand
from ropegen.model.rule import Kind
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node

MAX_RANK = 8
MAX_ARRAY = 64  # entries of an attribute
MAX_STEPS = 1000
MAX_SHIFT = 1 << 30
MAX_ARGUMENT = 1e300  # of a data recipe

Fields = dict[str, Any]
Reader = Callable[[Node], Any]

AXES = ("B", "S", "N", "T", "D")
BUFFER_NAME = "(?!golden_|result_)[A-Za-z0-9_]{1,64}"
CHIP_SYMBOLS = ("cores", "ub")
WHOLE_CASE = ("sequence", "repeat", "where", "chips")  # fields that a step of a sequence cannot set

_LISTS = ("view", "expect", "sequence", "chips")
_KINDS: dict[str, Kind] = {"accept": "accept", "either": "either", "reject": "reject"}


class Written(NamedTuple):
    """An `expect` that the user wrote."""

    kind: Kind
    codes: tuple[int, ...] = ()


class NamedView(NamedTuple):
    tensors: tuple[str, ...]
    view: str
    label: str


def read_fields(op: Operator, nodes: dict[str, Node]) -> Fields:
    known = readers(op)
    for key, node in nodes.items():
        if key not in known:
            raise node.error(unknown("key", key, known))
        if isinstance(node.value, list) and key not in _LISTS and not takes_a_list(op, key):
            raise node.error(f"{key} takes one value, not a list; to try several, list them under `matrix`")
    return {key: known[key](node) for key, node in nodes.items()}


def takes_a_list(op: Operator, field: str) -> bool:
    """Whether one value of the field is a list of numbers: a shape, or an array."""
    return field in op.operands or any(each.field == field and each.c_type == "array" for each in op.attributes)


def merged(base: Fields, more: Fields) -> Fields:
    """`more` over `base`. What the two say of one tensor adds up."""
    result = base | more
    for key, value in more.items():
        if type(value) is dict and base.get(key):
            result[key] = base[key] | value
    return result


def size_names(op: Operator) -> tuple[str, ...]:
    return (*AXES, *op.sizes, "itemsize", *CHIP_SYMBOLS, *op.symbols)


@cache
def readers(op: Operator) -> dict[str, Reader]:
    size = partial(read_expression, names=size_names(op))
    return {
        "dtype": _dtype,
        "layout": partial(_operators_layout, op),
        **{attribute.field: partial(_attribute, attribute, size) for attribute in op.attributes},
        **dict.fromkeys((*AXES, *op.sizes), size),
        "table": _table,
        "view": partial(_views, op),
        "data": _recipe,
        **{name: partial(_tensor, operand, size) for name, operand in op.operands.items()},
        "expect": _expect,
        "seed": partial(_within, 0, (1 << 64) - 1),
        "draw": partial(_within, 0, 1 << 32),
        "junk": lambda node: node.choice("junk", JUNK),
        "shift": _shift,
        "repeat": partial(_within, 1, MAX_STEPS),
        "sequence": partial(_sequence, op),
        "where": size,
        "chips": lambda node: frozenset(item.choice("chip", chips()) for item in node.some()),
    }


def _dtype(node: Node) -> DType:
    return node.parsed(dtype_named)


def _attribute(attribute: Attribute, size: Reader, node: Node) -> Value | Expression | list[Expression]:
    """The entries of an array, and a number that the sizes would give, may be written as sizes are."""
    if node.value is None and attribute.optional:
        return None
    if attribute.c_type == "array":
        if len(node.items()) > MAX_ARRAY:
            raise node.error(f"more than the limit of {MAX_ARRAY} entries in {attribute.field}")
        return [size(item) for item in node.items()]
    if attribute.from_sizes and attribute.c_type == "int":
        return size(node)
    return read_attribute(attribute, node)


def _operators_layout(op: Operator, node: Node) -> Value:
    layout = _axis_order(node)
    if LAYOUT.labels[layout] not in op.layouts:
        raise node.error(f"the tensors of {op} are always in the layout {' or '.join(op.layouts)}")
    return layout


def read_attribute(attribute: Attribute, node: Node) -> Value:
    """A name, a number, or `{raw: VALUE}` for a value that is passed as it stands."""
    if isinstance(node.value, dict):
        raw = node.mapping(["raw"], ["raw"])["raw"]
        value = _scalar(attribute, raw)
        value = raw.value if isinstance(value, str) and isinstance(raw.value, str) else value  # spaces and all
    elif not attribute.names or (attribute.c_type == "int" and re.fullmatch(r"[-+]?\d+", node.text())):
        value = _scalar(attribute, node)
    else:
        names = {name.lower(): value for name, value in attribute.names.items()}
        text = node.text().lower().replace("_", "-")
        if (text := attribute.aliases.get(text, text)) not in names:
            cause = unknown(attribute.field, node.text(), attribute.names)
            raise node.error(f"{cause}. To send a wrong one on purpose, write {{raw: VALUE}}")
        value = names[text]
    if attribute.fixed and value != attribute.default:
        raise node.error(f"this operator takes no {attribute.field}: it is always {attribute.label(attribute.default)}")
    return value


def _scalar(attribute: Attribute, node: Node) -> Value:
    if attribute.c_type == "bool":
        return node.boolean()
    if attribute.c_type == "int":
        return _within(-(1 << 63), (1 << 63) - 1, node)
    if attribute.c_type == "double":
        return node.number()
    if not (node.text() and str(node.value).isprintable()) and node.value != "":
        raise node.error("a string argument may hold only printable characters")
    return node.text()


def _axis_order(node: Node) -> Value:
    if (layout := read_attribute(LAYOUT, node)) not in LAYOUT.labels:
        raise node.error(unknown("layout", str(layout), LAYOUTS))
    return layout


def _within(low: int, high: int, node: Node) -> int:
    if not low <= node.integer() <= high:
        raise node.error(f"expected a number from {low} to the limit of {high:,}")
    return node.integer()


def _shift(node: Node) -> int:
    if _within(0, MAX_SHIFT, node) % 32:
        raise node.error("a shift must be a multiple of 32 bytes, as device addresses are")
    return node.integer()


def _table(node: Node) -> str:
    """The axes along which a table varies: `BS`, `none`, or a pattern such as `B1SD`."""
    text = node.text().upper()
    if text != "NONE" and not re.fullmatch("[BSNTD1]+", text):
        raise node.error(f"{node.text()!r} is no table pattern: name the axes that it varies on, such as BS, or none")
    return "" if text == "NONE" else "".join(axis for axis in "BSN" if axis in text.replace("T", "BS"))


def _views(op: Operator, node: Node) -> tuple[NamedView, ...]:
    """Each is `VIEW` or `TENSOR+TENSOR.VIEW`."""
    found = []
    for item in node.items():
        owners, _, name = item.text().rpartition(".")
        view = _choice(item, "view", name, VIEWS)
        tensors = tuple(_choice(item, "tensor", owner, op.operands) for owner in owners.split("+") if owners)
        usual = tuple(name for name, operand in op.operands.items() if operand.role in VIEWS[view].roles)
        found.append(NamedView(tensors or usual, view, f"{'+'.join(tensors)}.{view}" if tensors else view))
    return tuple(found)


def _choice(node: Node, what: str, text: str, names: Collection[str]) -> str:
    return Node(text, node.file, node.line).choice(what, names)


def _recipe(node: Node) -> Data:
    """`NAME` or `{NAME: ARGUMENTS}`."""
    if not isinstance(node.value, dict):
        return Data(node.choice("data recipe", RECIPES))
    if len(node.mapping(RECIPES)) != 1:
        raise node.error("name one recipe, as in {uniform: [-5, 5]}")
    ((name, given),) = node.value.items()
    args, wanted = tuple(item.number() for item in given.items()), RECIPES[name].args
    if len(args) != len(wanted):
        raise node.error(f"{name} takes {', '.join(wanted) or 'no arguments'}")
    if cause := _fault(dict(zip(wanted, args, strict=True))):
        raise node.error(f"{name} takes {', '.join(wanted)}, but {cause}")
    return Data(name, args)


def _fault(args: dict[str, float]) -> str | None:
    """What is wrong with a recipe's arguments. Only a constant may be NaN or Inf."""
    for name, value in args.items():
        if not (abs(value) <= MAX_ARGUMENT or (name == "value" and not math.isfinite(value))):
            return f"{name} is not a number within the limit of ±{MAX_ARGUMENT:g}; for NaN and Inf, use nonfinite"
    if args.get("low", -math.inf) > args.get("high", math.inf):
        return "low is above high"
    return "std is negative" if args.get("std", 0) < 0 else None


def _expect(node: Node) -> Written:
    """`accept`, `either`, `reject`, status codes, or `either` with codes."""
    words = [item for item in node.items() if item.text()[:1].isalpha()]
    codes = tuple(_within(-(1 << 31), (1 << 31) - 1, item) for item in node.items() if not item.text()[:1].isalpha())
    kind = _KINDS[words[0].choice("expectation", _KINDS)] if words else "reject"
    if codes == (0,) and not words:
        return Written("accept")
    if len(words) > 1 or not (words or codes) or 0 in codes or (codes and kind == "accept"):
        raise node.error("expected accept, either, reject, or the status codes of a refusal")
    return Written(kind, codes)


def _sequence(op: Operator, node: Node) -> tuple[Fields, ...]:
    if not 1 <= len(node.items()) <= MAX_STEPS:
        raise node.error(f"a sequence holds from 1 to the limit of {MAX_STEPS} calls")
    keys = [key for key in readers(op) if key not in WHOLE_CASE]
    return tuple(read_fields(op, step.mapping(keys)) for step in node.items())


def tensor_readers(size: Reader) -> dict[str, Reader]:
    def sizes(node: Node) -> tuple[Expression, ...]:
        if len(node.items()) > MAX_RANK:
            raise node.error(f"more than the limit of {MAX_RANK} dimensions")
        return tuple(size(item) for item in node.items())

    return {
        "shape": sizes,
        "strides": sizes,
        "offset": size,
        "buffer": _buffer,
        "dtype": _dtype,
        "format": lambda node: _choice(node, "format", node.text().upper().removeprefix("ACL_FORMAT_"), FORMATS),
        "data": _recipe,
        "file": lambda node: Data("file", file=(node.file.parent / node.text()).absolute()),
        "layout": _axis_order,
        "table": _table,
        **dict.fromkeys(AXES, size),
    }


def _tensor(operand: Operand, size: Reader, node: Node) -> Fields | None:
    """`null`, a shape, or the long form."""
    if node.value is None:
        return None
    known = tensor_readers(size)
    if isinstance(node.value, str):
        raise node.error("a tensor is null, a shape such as [1, 7, 32, 128], or a mapping such as {shape: [...]}")
    nodes = node.mapping(known) if isinstance(node.value, dict) else {"shape": node}
    spec = {key: known[key](value) for key, value in nodes.items()}
    if "shape" in spec and (axis := next((key for key in (*AXES, "table") if key in spec), None)):
        raise nodes[axis].error(f"{axis} has no effect beside a shape; give one or the other")
    if operand.role == "out" and not spec.keys().isdisjoint(("data", "file")):
        raise node.error(f"{operand.name} is only written, so it takes no data or file")
    if "file" in spec:
        if "data" in spec:
            raise node.error("a tensor takes its values from `data` or from `file`, not both")
        spec["data"] = spec.pop("file")
        with nodes["file"].blamed():
            shape = stored_shape(spec["data"].file)
        if shape is not None and spec.keys().isdisjoint(("shape", *AXES)):
            lengths = [Node(str(length), node.file, node.line) for length in shape]
            spec["shape"] = known["shape"](Node(lengths, node.file, node.line))
    return spec


def _buffer(node: Node) -> str:
    if not re.fullmatch(BUFFER_NAME, node.text()):
        raise node.error(
            "a buffer's name becomes a file's: use up to 64 ASCII letters, digits and `_`, "
            "and do not begin with golden_ or result_"
        )
    return node.text()
