"""What every importer gives: entries on their way into a case file, and the rows that were left out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ropegen.errors import InputError


class Draft(NamedTuple):
    row: str  # where it came from, for people
    entry: dict[str, Any]
    notes: list[str]  # what was assumed or approximated


@dataclass
class Reading:
    origin: str  # the kind of file
    drafts: list[Draft] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # each a row with its reason
    remarks: list[str] = field(default_factory=list)  # on the file as a whole

    @contextmanager
    def row(self, label: str) -> Iterator[None]:
        """An error in one row leaves that row out, and the others go on."""
        try:
            yield
        except InputError as error:
            self.left_out.append(f"{label}: {error}")


def shown(value: object) -> str:
    """A user's value, short enough for a message."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def real(value: object, what: str) -> float:
    try:
        if type(value) in (int, float, str):
            return float(value)  # type: ignore[arg-type]
    except (ValueError, OverflowError):
        pass
    raise InputError(f"{what} must be a number, not {shown(value)}")


def whole(value: object, what: str, least: int = 0) -> int:
    number = real(value, what)
    if not (number.is_integer() and least <= number < 2**53):
        raise InputError(f"{what} must be a whole number of {least} or more, not {shown(value)}")
    return int(number)


def sizes(value: object, what: str) -> list[int]:
    if not isinstance(value, list | tuple):
        raise InputError(f"{what} must be a list of sizes, not {shown(value)}")
    return [whole(size, f"each size in {what}") for size in value]
