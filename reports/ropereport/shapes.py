"""Check parsed JSON against a TypedDict, so that a damaged run is refused when it is read and not in a report."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from itertools import chain
from operator import itemgetter
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_JSON_NAMES = {str: "text", int: "a whole number", float: "a number", bool: "true or false", list: "a list"}
_fields = cache(get_type_hints)


def mismatch(values: Collection[Any], shape: Any, name: str) -> str | None:
    """Say how one of `values` departs from the type `shape`. A field is checked in all records at once, for speed."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType) and type(None) in arguments:
        return mismatch([value for value in values if value is not None], arguments[0], name)
    if origin is Literal:
        unknown = [value for value in values if value not in arguments]
        return f"{name} is {unknown[0]!r}, not one of {', '.join(arguments)}" if unknown else None
    kinds = arguments if origin is UnionType else (dict if is_typeddict(shape) else origin or shape,)
    if not set(map(type, values)) <= {*kinds, *([int] if float in kinds else [])}:
        return f"{name} is not {' or '.join(_JSON_NAMES.get(kind, 'an object') for kind in kinds)}"
    if origin is list:
        return mismatch(list(chain.from_iterable(values)), arguments[0], f"an item of {name}")
    if origin is dict:
        return mismatch(list(chain.from_iterable(map(dict.values, values))), arguments[1], f"a value of {name}")
    return _field_mismatch(values, shape, name) if is_typeddict(shape) else None


def _field_mismatch(records: Collection[Any], shape: Any, name: str) -> str | None:
    present = set().union(*records)
    for key, field_shape in _fields(shape).items():
        if key in shape.__required_keys__:
            try:
                values = list(map(itemgetter(key), records))
            except KeyError:
                return f"{name} lacks '{key}'"
        else:
            values = [record[key] for record in records if key in record] if key in present else []
        if values and (problem := mismatch(values, field_shape, f"'{key}'")):
            return problem
    return None
