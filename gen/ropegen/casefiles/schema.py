"""The JSON Schema of case files, made from their grammar. `python -m ropegen.casefiles.schema` prints it.

It is for editors: it offers the usual spellings and flags typing mistakes. The reader has the last word.
"""

from __future__ import annotations

import json

from ropegen.casefiles.entries import FORMAT, SWITCHES
from ropegen.casefiles.fields import ALL, MAX_RANK, Field, grammar_of, size_names, tensor_grammar
from ropegen.casefiles.forms import SizeForm, WordForm
from ropegen.casefiles.matrix import EACH
from ropegen.casefiles.schema_parts import Schema, boolean, either, mapping, reference, several, word
from ropegen.catalog import Catalog
from ropegen.model.case import SUITES
from ropegen.syntax.expressions import FUNCTIONS


def _size(catalog: Catalog) -> Schema:
    words = [*dict.fromkeys(name for op in catalog.operators for name in size_names(op)), *FUNCTIONS]
    words.append("[a-z][a-z0-9_]+")  # an axis of plain numbers; a single letter is a mistyped size
    token = rf"({'|'.join(words)})\b|[0-9][0-9_]*([.e][0-9]+)?\b|[-+*/%()<>=!,\s]"
    return {"type": ["integer", "string"], "minimum": 0, "pattern": f"^({token})+$"}


def _tensor() -> Schema:
    long_form = {key: field.form.schema() for key, field in tensor_grammar(SizeForm(())).items()}
    shape = {"type": "array", "items": reference("size"), "maxItems": MAX_RANK}
    return either({"type": "null"}, shape, mapping(long_form))


def _value(fields: list[Field]) -> Schema:
    """What any operator takes for a key."""
    distinct = list({json.dumps(field.form.schema()): field.form.schema() for field in fields}.values())
    return distinct[0] if len(distinct) == 1 else either(*distinct)


def _axis(key: str, fields: list[Field]) -> Schema:
    values = [reference(f"key-{key}"), reference("range")]
    if any(field.form.every_value() is not None for field in fields):
        values.append({"const": ALL})
    if isinstance(fields[0].form, WordForm):
        values.append(reference("labelled"))
    return several(either(*values), minItems=1)


def schema(catalog: Catalog) -> Schema:
    by_key: dict[str, list[Field]] = {}
    for op in catalog.operators:
        for key, field in grammar_of(op, tuple(catalog.chips.values())).items():
            by_key.setdefault(key, []).append(field)
    fields = {key: reference(f"key-{key}") for key in by_key}
    axes = {key: _axis(key, own) for key, own in by_key.items()}
    axes[EACH] = either({"type": "array", "items": reference("tensor")}, reference("labelled"))
    numbers = several(either({"type": "integer"}, reference("range")), minItems=1)
    operator_names: list[str] = []
    for op in catalog.operators:
        operator_names += [op.name, op.short]
    entry = {
        "name": {"type": ["string", "number"]},
        "op": several(word([*operator_names, ALL]), minItems=1),
        "suite": word(SUITES),
        **dict.fromkeys(SWITCHES, boolean()),
        "matrix": reference("axes"),
        "pairwise": reference("axes"),
        "rows": {"type": "string"},
        "exclude": several({"type": "object"}),
    }
    definitions = {
        "entry": mapping(entry | fields),
        "fields": mapping(fields),
        "call": mapping({key: fields[key] for key, own in by_key.items() if not own[0].whole_case}),
        "axes": mapping(axes, additionalProperties=either(reference("labelled"), numbers)),
        "labelled": {"type": "object", "additionalProperties": reference("fields"), "minProperties": 1},
        "range": mapping({key: {"type": "integer"} for key in ("from", "to", "step")}, required=["from", "to"]),
        "size": _size(catalog),
        "tensor": _tensor(),
        **{f"key-{key}": _value(own) for key, own in by_key.items()},
    }
    top = {
        "format": {"const": FORMAT},
        "op": entry["op"],
        "defaults": reference("entry"),
        "anchors": {},
        "cases": several({"allOf": [reference("entry")], "required": ["name"]}, minItems=1),
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A ropecheck case file"}
    return header | mapping(top, required=["cases"], definitions=definitions)


if __name__ == "__main__":
    print(json.dumps(schema(Catalog.from_environment()), indent=1))
