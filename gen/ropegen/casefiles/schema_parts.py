"""Small pieces of JSON Schema."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

NUMBER = {"type": ["number", "string"], "pattern": r"^[-+]?([0-9.][0-9_.eE+-]*|\.?([iI][nN][fF]|[nN][aA][nN]))$"}


def any_case(names: Iterable[str]) -> str:
    """A pattern for any of the names. JSON Schema's patterns have no flag for letter case."""
    spelt = (re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", name.lower()) for name in names)
    return f"({'|'.join(spelt).replace('.', '[.]').replace('-', '[-_]')})"


def word(names: Iterable[str], others: Iterable[str] = (), prefixes: Iterable[str] = ()) -> Schema:
    """Editors offer `names`, and take those and `others` in any letter case."""
    names = list(names)
    prefix = f"{any_case(prefixes)}?" if prefixes else ""
    return either({"enum": names}, {"type": "string", "pattern": f"^{prefix}{any_case([*names, *others])}$"})


def boolean() -> Schema:
    return either({"type": "boolean"}, word(["yes", "no"], ["on", "off"]))


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def several(item: Schema, **limits: int) -> Schema:
    """A list, for which one item may also stand."""
    return either(item, {"type": "array", "items": item, **limits})


def mapping(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}
