"""The forms of an operator's attributes in case files, and of the layout."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ropegen.casefiles import schema_parts as parts
from ropegen.casefiles.forms import Form, SizeForm, SizesForm, WholeForm
from ropegen.casefiles.schema_parts import Schema
from ropegen.casefiles.spec import AttributeSpec
from ropegen.errors import unknown
from ropegen.model.parameter import LAYOUT, Attribute, Value
from ropegen.model.tensor import LAYOUTS
from ropegen.syntax.yamlfile import Node

MAX_ARRAY = 64  # entries of an attribute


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
    if node.value != "" and not (node.text() and str(node.value).isprintable()):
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
