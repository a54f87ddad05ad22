"""The forms of value in case files. Each says how it is read, how it is written, and what its schema is."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ropegen.casefiles import schema_parts as parts
from ropegen.casefiles.schema_parts import Schema
from ropegen.casefiles.spec import NamedView, Size, StatedExpectation
from ropegen.casefiles.views import VIEWS
from ropegen.model.chip import Chip
from ropegen.model.dtype import ALIASES, COMPUTED, DTYPES, DType, dtype_named
from ropegen.model.rule import Kind
from ropegen.model.tensor import FORMATS
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node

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
            named = owners.split("+") if owners else []
            tensors = tuple(_choice(item, "tensor", owner, self.tensors) for owner in named)
            found.append(NamedView(view, tensors))
        return tuple(found)

    def write(self, value: tuple[NamedView, ...]) -> object:
        return [view.label for view in value]

    def label(self, value: tuple[NamedView, ...]) -> str:
        return "_".join(view.label for view in value)

    def schema(self) -> Schema:
        owned = {"type": "string", "pattern": rf"^\w+(\+\w+)*[.]{parts.any_case(VIEWS)}$"}
        return parts.several(parts.either(parts.word(VIEWS), owned))


class ExpectForm(Form):
    """`accept`, `either`, `reject`, status codes, or `either` with codes."""

    may_be_list = True

    def read(self, node: Node) -> StatedExpectation:
        status = WholeForm(-(1 << 31), (1 << 31) - 1)
        words = [item for item in node.items() if item.text()[:1].isalpha()]
        codes = tuple(status.read(item) for item in node.items() if not item.text()[:1].isalpha())
        kind = _KINDS[words[0].choice("expectation", _KINDS)] if words else "reject"
        if codes == (0,) and not words:
            return StatedExpectation("accept")
        has_wrong_codes = 0 in codes or (codes and kind == "accept")
        if not node.items() or len(words) > 1 or has_wrong_codes:
            raise node.error("expected accept, either, reject, or the status codes of a refusal")
        return StatedExpectation(kind, codes)

    def write(self, value: StatedExpectation) -> object:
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
