"""The forms of value in case files. Each says how it is read, how it is written, and what its schema is."""

from __future__ import annotations

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ropegen.casefiles import schema_parts as parts
from ropegen.casefiles.schema_parts import Schema
from ropegen.casefiles.spec import AttributeSpec, NamedView, Size, Written
from ropegen.casefiles.views import VIEWS
from ropegen.data.recipes import RECIPES
from ropegen.errors import unknown
from ropegen.model.case import Data
from ropegen.model.chip import Chip
from ropegen.model.dtype import ALIASES, COMPUTED, DTYPES, DType, dtype_named
from ropegen.model.parameter import LAYOUT, Attribute, Value
from ropegen.model.rule import Kind
from ropegen.model.tensor import FORMATS, LAYOUTS
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node

MAX_ARRAY = 64  # entries of an attribute
MAX_ARGUMENT = 1e300  # of a data recipe

_BUFFER_NAME = "(?!golden_|result_)[A-Za-z0-9_]{1,64}"
_KINDS: dict[str, Kind] = {"accept": "accept", "either": "either", "reject": "reject"}


class Form(ABC):
    may_be_list = False

    @abstractmethod
    def read(self, node: Node) -> Any: ...

    @abstractmethod
    def schema(self) -> Schema:
        """For editors: it offers the usual spellings and flags typing mistakes. `read` has the last word."""

    def write(self, value: Any) -> object:
        """Plain data that reads back to the value."""
        return value

    def label(self, value: Any) -> str | None:
        """Its part of an id. Without one, that is the key and the text as it was written."""
        return None

    def every_value(self) -> list[str] | None:
        """What `all` stands for in a matrix, if it may stand there."""
        return None

    @property
    def is_list_of_sizes(self) -> bool:
        """Whether a plain list in a matrix is one value, such as a shape."""
        return False


def _choice(node: Node, what: str, text: str, names: Collection[str]) -> str:
    return Node(text, node.file, node.line).choice(what, names)


@dataclass
class WholeForm(Form):
    low: int
    high: int

    def read(self, node: Node) -> int:
        if not self.low <= node.integer() <= self.high:
            raise node.error(f"expected a number from {self.low} to the limit of {self.high:,}")
        return node.integer()

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class ShiftForm(WholeForm):
    def read(self, node: Node) -> int:
        shift = super().read(node)
        if shift % 32:
            raise node.error("a shift must be a multiple of 32 bytes, as device addresses are")
        return shift

    def schema(self) -> Schema:
        return super().schema() | {"multipleOf": 32}


@dataclass
class WordForm(Form):
    what: str
    words: Collection[str]

    def read(self, node: Node) -> str:
        return node.choice(self.what, self.words)

    def schema(self) -> Schema:
        return parts.word(self.words)


class VariantForm(WordForm):
    def label(self, value: str) -> str:
        return value

    def every_value(self) -> list[str]:
        return list(self.words)


@dataclass
class FenceForm(WordForm):
    inputs: list[str]  # for which `all` stands

    def label(self, value: str) -> str:
        return value

    def every_value(self) -> list[str]:
        return self.inputs


@dataclass
class SizeForm(Form):
    names: Collection[str]

    def read(self, node: Node) -> Size:
        expression = read_expression(node, self.names)
        return expression if expression.constant is None else expression.constant

    def write(self, value: Size) -> object:
        return value.text if isinstance(value, Expression) else value

    def schema(self) -> Schema:
        return parts.reference("size")


@dataclass
class SizesForm(Form):
    size: SizeForm
    most: int
    what: str
    may_be_list = True

    def read(self, node: Node) -> tuple[Size, ...]:
        if len(node.items()) > self.most:
            raise node.error(f"more than the limit of {self.most} {self.what}")
        return tuple(self.size.read(item) for item in node.items())

    def write(self, value: tuple[Size, ...]) -> object:
        return [self.size.write(each) for each in value]

    def schema(self) -> Schema:
        return parts.several(self.size.schema(), maxItems=self.most)


class DTypeForm(Form):
    def read(self, node: Node) -> DType:
        return node.parsed(dtype_named)

    def write(self, value: DType) -> str:
        return value.name

    def label(self, value: DType) -> str:
        return value.name

    def every_value(self) -> list[str]:
        return [dtype.name for dtype in COMPUTED]

    def schema(self) -> Schema:
        return parts.word(DTYPES, ALIASES, ["acl_", "dt_", "torch."])


def read_attribute(attribute: Attribute, node: Node) -> Value:
    """A name, a number, or `{raw: VALUE}` for a value that is passed as it stands."""
    if isinstance(node.value, dict):
        raw = node.mapping(["raw"], ["raw"])["raw"]
        value = _scalar(attribute, raw)
        if isinstance(value, str):
            value = str(raw.value)  # spaces and all
    elif not attribute.names or (attribute.c_type == "int" and re.fullmatch(r"[-+]?\d+", node.text())):
        value = _scalar(attribute, node)
    else:
        names = {name.lower(): value for name, value in attribute.names.items()}
        text = node.text().lower().replace("_", "-")
        text = attribute.aliases.get(text, text)
        if text not in names:
            cause = unknown(attribute.field, node.text(), attribute.names)
            raise node.error(f"{cause}. To send a wrong one on purpose, write {{raw: VALUE}}")
        value = names[text]
    if attribute.fixed and value != attribute.default:
        raise node.error(f"this operator takes no {attribute.field}: it is always {attribute.label(attribute.default)}")
    return value


def _scalar(attribute: Attribute, node: Node) -> Value:
    if attribute.c_type == "bool":
        return node.text() == "1" if node.text() in ("0", "1") else node.boolean()  # logs print a bool as a number
    if attribute.c_type == "int":
        return WholeForm(-(1 << 63), (1 << 63) - 1).read(node)
    if attribute.c_type == "double":
        return node.number()
    if not (node.text() and str(node.value).isprintable()) and node.value != "":
        raise node.error("a string argument may hold only printable characters")
    return node.text()


class AttributeForm(Form):
    """The entries of an array, and a number that the sizes would give, may be written as sizes are."""

    def __init__(self, attribute: Attribute, size: SizeForm) -> None:
        self.attribute = attribute
        self.may_be_list = attribute.c_type == "array"
        self.as_sizes: Form | None = None
        if attribute.c_type == "array":
            self.as_sizes = SizesForm(size, MAX_ARRAY, f"entries in {attribute.field}")
        elif attribute.c_type == "int" and attribute.from_sizes:
            self.as_sizes = size

    @property
    def is_list_of_sizes(self) -> bool:
        return self.may_be_list

    def read(self, node: Node) -> AttributeSpec:
        if node.value is None and self.attribute.optional:
            return None
        return self.as_sizes.read(node) if self.as_sizes else read_attribute(self.attribute, node)

    def write(self, value: Any) -> object:
        if value is None:
            return None
        if self.as_sizes:
            return self.as_sizes.write(value)
        if self.attribute.names or self.attribute.c_type == "string":
            return self.attribute.labels.get(value, {"raw": value})
        return value

    def label(self, value: Any) -> str | None:
        return None if self.as_sizes else self.attribute.label(value)

    def every_value(self) -> list[str] | None:
        if self.attribute.fixed:
            return [self.attribute.label(self.attribute.default)] if self.attribute.names else None
        return list(self.attribute.names) or None

    def schema(self) -> Schema:
        null = [{"type": "null"}] if self.attribute.optional else []
        if self.as_sizes:
            number = parts.either(parts.reference("size"), {"type": "integer"})  # a wrong one may be negative
            return parts.either(parts.several(number, maxItems=MAX_ARRAY) if self.may_be_list else number, *null)
        if self.attribute.c_type == "bool":
            return parts.either(parts.boolean(), {"enum": [0, 1]})
        named = parts.word(self.attribute.names) if self.attribute.names else {"type": "string"}
        raw = parts.mapping({"raw": {"type": ["string", "number"]}}, required=["raw"])
        return parts.either(named, {"type": "number"}, raw, *null)


@dataclass
class LayoutForm(Form):
    """An order of the axes. Only an operator that takes the layout as an argument can be sent a wrong one."""

    layouts: Collection[str]
    is_argument: bool = False

    def read(self, node: Node) -> Value:
        layout = read_attribute(LAYOUT, node)
        if not self.is_argument and layout not in LAYOUT.labels:
            raise node.error(unknown("layout", str(layout), LAYOUTS))
        if not self.is_argument and LAYOUT.labels[layout] not in self.layouts:
            raise node.error(f"the tensors of this operator are always in the layout {' or '.join(self.layouts)}")
        return layout

    def write(self, value: int) -> object:
        return LAYOUT.labels.get(value, {"raw": value})

    def label(self, value: int) -> str:
        return LAYOUT.label(value)

    def every_value(self) -> list[str]:
        return list(self.layouts)

    def schema(self) -> Schema:
        return AttributeForm(LAYOUT, SizeForm(())).schema()


class TableForm(Form):
    """The axes along which a table varies: `BS`, `none`, or a pattern such as `B1SD`."""

    def read(self, node: Node) -> str:
        text = node.text().upper().replace("H", "N")
        if text == "NONE":
            return ""
        if not re.fullmatch("[BSNTD1]+", text):
            raise node.error(
                f"{node.text()!r} is no table pattern: name the axes that it varies on, such as BS, or none"
            )
        return "".join(axis for axis in "BSN" if axis in text.replace("T", "BS"))

    def write(self, value: str) -> str:
        return value or "none"

    def schema(self) -> Schema:
        return {"type": ["string", "integer"], "pattern": f"^({parts.any_case(['none'])}|[BSNHTD1bsnhtd]+)$"}


@dataclass
class ViewsForm(Form):
    """Each is `VIEW` or `TENSOR+TENSOR.VIEW`."""

    tensors: Collection[str]
    may_be_list = True

    def read(self, node: Node) -> tuple[NamedView, ...]:
        found = []
        for item in node.items():
            owners, _, name = item.text().rpartition(".")
            view = _choice(item, "view", name, VIEWS)
            tensors = tuple(_choice(item, "tensor", owner, self.tensors) for owner in owners.split("+") if owners)
            found.append(NamedView(view, tensors))
        return tuple(found)

    def write(self, value: tuple[NamedView, ...]) -> object:
        return [view.label for view in value]

    def label(self, value: tuple[NamedView, ...]) -> str:
        return "_".join(view.label for view in value)

    def schema(self) -> Schema:
        owned = {"type": "string", "pattern": rf"^\w+(\+\w+)*[.]{parts.any_case(VIEWS)}$"}
        return parts.several(parts.either(parts.word(VIEWS), owned))


class RecipeForm(Form):
    """`NAME` or `{NAME: ARGUMENTS}`."""

    def read(self, node: Node) -> Data:
        if not isinstance(node.value, dict):
            return Data(node.choice("data recipe", RECIPES))
        if len(node.mapping(RECIPES)) != 1:
            raise node.error("name one recipe, as in {uniform: [-5, 5]}")
        ((name, given),) = node.value.items()
        args = tuple(item.number() for item in given.items())
        wanted = RECIPES[name].args
        if len(args) != len(wanted):
            raise node.error(f"{name} takes {', '.join(wanted) or 'no arguments'}")
        mistake = _mistake_in(dict(zip(wanted, args, strict=True)))
        if mistake:
            raise node.error(f"{name} takes {', '.join(wanted)}, but {mistake}")
        return Data(name, args)

    def write(self, value: Data) -> object:
        return {value.recipe: list(value.args)} if value.args else value.recipe

    def label(self, value: Data) -> str:
        return "_".join([value.recipe, *(f"{arg:g}" for arg in value.args)])

    def schema(self) -> Schema:
        arguments = {
            name: parts.several(parts.NUMBER, minItems=len(recipe.args), maxItems=len(recipe.args))
            for name, recipe in RECIPES.items()
            if recipe.args
        }
        return parts.either(parts.word(RECIPES), parts.mapping(arguments, minProperties=1, maxProperties=1))


def _mistake_in(args: dict[str, float]) -> str | None:
    """What is wrong with a recipe's arguments. Only a constant may be NaN or Inf."""
    for name, value in args.items():
        if not (abs(value) <= MAX_ARGUMENT or (name == "value" and not math.isfinite(value))):
            return f"{name} is not a number within the limit of ±{MAX_ARGUMENT:g}; for NaN and Inf, use nonfinite"
    if args.get("low", -math.inf) > args.get("high", math.inf):
        return "low is above high"
    return "std is negative" if args.get("std", 0) < 0 else None


class FileForm(Form):
    """A path from the case file's folder."""

    def read(self, node: Node) -> Data:
        return Data("file", file=(node.file.parent / node.text()).absolute())

    def write(self, value: Data) -> str:
        return str(value.file)

    def schema(self) -> Schema:
        return {"type": "string"}


class KeyForm(Form):
    """The name of a tensor in a file that holds several."""

    def read(self, node: Node) -> str:
        return node.text()

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}


@dataclass
class ResultForm(Form):
    """For each output, `FILE` or `{file: FILE, key: KEY}`."""

    outputs: Collection[str]

    def read(self, node: Node) -> tuple[tuple[str, Data], ...]:
        if not node.mapping(self.outputs):
            raise node.error(f"this names no output. Give the file of {' and of '.join(self.outputs)}")
        found = []
        for name, saved in node.mapping().items():
            keys = saved.mapping(("file", "key"), ["file"]) if isinstance(saved.value, dict) else {"file": saved}
            key = keys["key"].text() if "key" in keys else ""
            found.append((name, FileForm().read(keys["file"])._replace(key=key)))
        return tuple(found)

    def schema(self) -> Schema:
        in_file = parts.mapping({"file": FileForm().schema(), "key": KeyForm().schema()}, required=["file"])
        saved = parts.either(FileForm().schema(), in_file)
        return {"type": "object", "additionalProperties": saved, "minProperties": 1}


class ExpectForm(Form):
    """`accept`, `either`, `reject`, status codes, or `either` with codes."""

    may_be_list = True

    def read(self, node: Node) -> Written:
        status = WholeForm(-(1 << 31), (1 << 31) - 1)
        words = [item for item in node.items() if item.text()[:1].isalpha()]
        codes = tuple(status.read(item) for item in node.items() if not item.text()[:1].isalpha())
        kind = _KINDS[words[0].choice("expectation", _KINDS)] if words else "reject"
        if codes == (0,) and not words:
            return Written("accept")
        if len(words) > 1 or not (words or codes) or 0 in codes or (codes and kind == "accept"):
            raise node.error("expected accept, either, reject, or the status codes of a refusal")
        return Written(kind, codes)

    def write(self, value: Written) -> object:
        return [value.kind, *value.codes] if value.codes else value.kind

    def schema(self) -> Schema:
        return parts.several(parts.either(parts.word(_KINDS), {"type": "integer"}), minItems=1)


@dataclass
class ChipsForm(Form):
    chips: Collection[Chip]
    may_be_list = True

    @property
    def ids(self) -> list[str]:
        return [chip.id for chip in self.chips]

    def read(self, node: Node) -> frozenset[str]:
        return frozenset(self._id(item) for item in node.some())

    def _id(self, node: Node) -> str:
        for chip in self.chips:
            if chip.is_called(node.text()):
                return chip.id
        raise node.error(f"unknown chip {node.text()[:160]!r}; valid: {', '.join(self.ids)}")

    def write(self, value: frozenset[str]) -> object:
        return min(value) if len(value) == 1 else sorted(value)

    def schema(self) -> Schema:
        others = [name for chip in self.chips for name in chip.nicknames]
        numbers = {"enum": [int(name) for name in self.ids if name.isdigit()]}
        return parts.several(parts.either(parts.word(self.ids, others), numbers), minItems=1)


class BufferForm(Form):
    def read(self, node: Node) -> str:
        if not re.fullmatch(_BUFFER_NAME, node.text()):
            raise node.error(
                "a buffer's name becomes a file's: use up to 64 ASCII letters, digits and `_`, "
                "and do not begin with golden_ or result_"
            )
        return node.text()

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^{_BUFFER_NAME}$"}


class FormatForm(Form):
    def read(self, node: Node) -> str:
        return _choice(node, "format", node.text().upper().removeprefix("ACL_FORMAT_"), FORMATS)

    def schema(self) -> Schema:
        return parts.word(FORMATS, prefixes=["acl_format_"])
