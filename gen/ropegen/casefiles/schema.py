"""The JSON Schema of case files, made from the operator records. `python -m ropegen.casefiles.schema` prints it.

It is for editors: it offers the usual spellings and flags typing mistakes. The reader has the last word.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from ropegen.casefiles.entries import FORMAT
from ropegen.casefiles.fields import (
    AXES,
    BUFFER_NAME,
    MAX_RANK,
    MAX_SHIFT,
    MAX_STEPS,
    WHOLE_CASE,
    readers,
    size_names,
)
from ropegen.casefiles.views import VIEWS
from ropegen.catalog import chips, operators
from ropegen.data.recipes import RECIPES
from ropegen.model.call import FORMATS
from ropegen.model.case import JUNK, SUITES
from ropegen.model.dtype import ALIASES, DTYPES
from ropegen.model.parameter import LAYOUT, Attribute
from ropegen.syntax.expressions import FUNCTIONS

Schema = dict[str, Any]

_NUMBER = {"type": ["number", "string"], "pattern": r"^[-+]?([0-9.][0-9_.eE+-]*|\.?([iI][nN][fF]|[nN][aA][nN]))$"}


def _any_case(names: Iterable[str]) -> str:
    """A pattern for any of the names. JSON Schema's patterns have no flag for letter case."""
    spelt = (re.sub("[a-z]", lambda letter: f"[{letter[0]}{letter[0].upper()}]", name.lower()) for name in names)
    return f"({'|'.join(spelt).replace('.', '[.]').replace('-', '[-_]')})"


def _word(names: Iterable[str], others: Iterable[str] = (), prefixes: Iterable[str] = ()) -> Schema:
    """Editors offer `names`, and take those and `others` in any letter case."""
    names, prefix = list(names), f"{_any_case(prefixes)}?" if prefixes else ""
    return {"anyOf": [{"enum": names}, {"type": "string", "pattern": f"^{prefix}{_any_case([*names, *others])}$"}]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _several(item: Schema, **limits: int) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item, **limits}]}


def _mapping(properties: Schema, **more: Any) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False, **more}


def _whole(least: int, most: int) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _attribute(attributes: list[Attribute]) -> Schema:
    if attributes[0].c_type == "array":
        return {"anyOf": [{"type": "null"}, _several(_ref("size"))]}
    if attributes[0].c_type == "bool":
        return {"type": "boolean"}
    names = dict.fromkeys(name for each in attributes for name in each.names)
    named = _word(names) if all(each.names for each in attributes) else {"type": "string"}
    return {"anyOf": [named, {"type": "number"}, _mapping({"raw": {"type": ["string", "number"]}}, required=["raw"])]}


def _values() -> dict[str, Schema]:
    """The kinds of value that several fields share."""
    words = [*dict.fromkeys(name for op in operators() for name in size_names(op)), *FUNCTIONS]
    token = rf"({'|'.join(words)}|and|or|not|if|else)\b|[0-9][0-9_]*([.e][0-9]+)?\b|[-+*/%()<>=!,\s]"
    tensors = "|".join(dict.fromkeys(name for op in operators() for name in op.operands))
    owned = {"type": "string", "pattern": rf"^({tensors})(\+({tensors}))*[.]{_any_case(VIEWS)}$"}
    arguments = {
        name: _several(_NUMBER, minItems=len(recipe.args), maxItems=len(recipe.args))
        for name, recipe in RECIPES.items()
        if recipe.args
    }
    shape = {"type": "array", "items": _ref("size"), "maxItems": MAX_RANK}
    long_form = {
        "shape": {"anyOf": [_ref("size"), shape]},
        "strides": {"anyOf": [_ref("size"), shape]},
        "buffer": {"type": "string", "pattern": f"^{BUFFER_NAME}$"},
        "format": _word(FORMATS, prefixes=["acl_format_"]),
        "file": {"type": "string"},
        **{name: _ref(name) for name in ("dtype", "data", "layout", "table")},
        **dict.fromkeys(("offset", *AXES), _ref("size")),
    }
    return {
        "size": {"type": ["integer", "string"], "minimum": 0, "pattern": f"^({token})+$"},
        "tensor": {"anyOf": [{"type": "null"}, shape, _mapping(long_form)]},
        "dtype": _word(DTYPES, ALIASES, ["acl_", "dt_", "torch."]),
        "table": {"type": ["string", "integer"], "pattern": f"^({_any_case(['none'])}|[BSNTD1bsntd]+)$"},
        "view": _several({"anyOf": [_word(VIEWS), owned]}),
        "data": {"anyOf": [_word(RECIPES), _mapping(arguments, minProperties=1, maxProperties=1)]},
    }


def _fields() -> dict[str, Schema]:
    """Each field of any operator."""
    attributes = [LAYOUT, *(each for op in operators() for each in op.attributes)]
    chip = {"anyOf": [_word(chips()), {"enum": [int(name) for name in chips() if name.isdigit()]}]}
    return {
        **{each.field: _attribute([a for a in attributes if a.field == each.field]) for each in attributes},
        **{name: _ref("size") for op in operators() for name in (*AXES, *op.sizes, "where")},
        **{name: _ref("tensor") for op in operators() for name in op.operands},
        "expect": _several({"anyOf": [_word(["accept", "either", "reject"]), {"type": "integer"}]}, minItems=1),
        "seed": _whole(0, (1 << 64) - 1),
        "draw": _whole(0, 1 << 32),
        "junk": _word(JUNK),
        "shift": _whole(0, MAX_SHIFT) | {"multipleOf": 32},
        "repeat": _whole(1, MAX_STEPS),
        "sequence": _several(_ref("call"), minItems=1, maxItems=MAX_STEPS),
        "chips": _several(chip, minItems=1),
    }


def schema() -> Schema:
    fields = {name: _ref(name) for op in operators() for name in readers(op)}
    span = _mapping({key: {"type": "integer"} for key in ("from", "to", "step")}, required=["from", "to"])
    axes = {name: _several({"anyOf": [value, _ref("range")]}, minItems=1) for name, value in fields.items()}
    labelled = {"type": "object", "additionalProperties": _ref("fields"), "minProperties": 1}
    entry = {
        "name": {"type": ["string", "number"]},
        "op": _several(_word(name for op in operators() for name in (op.name, op.short)), minItems=1),
        "suite": _word(SUITES),
        "valid_only": {"anyOf": [{"type": "boolean"}, _word(["yes", "no"], ["on", "off"])]},
        "matrix": _ref("axes"),
        "pairwise": _ref("axes"),
        "exclude": _several({"type": "object"}),
    }
    definitions = {
        "entry": _mapping(entry | fields),
        "fields": _mapping(fields),
        "call": _mapping({name: value for name, value in fields.items() if name not in WHOLE_CASE}),
        "axes": _mapping(axes, additionalProperties=labelled),
        "range": span,
    }
    top = {
        "format": {"const": FORMAT},
        "op": entry["op"],
        "defaults": _ref("entry"),
        "anchors": {},
        "cases": _several({"allOf": [_ref("entry")], "required": ["name"]}, minItems=1),
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A ropecheck case file"}
    return header | _mapping(top, required=["cases"], definitions=definitions | _values() | _fields())


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
