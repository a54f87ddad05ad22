"""Rules, the statuses that refuse a call which breaks one, and what a call is expected to do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

NULL_POINTER = 161001
INVALID_PARAMETER = 161002
RUNTIME_ERROR = 361001
TILING_ERROR = 561002
INNER_NULL_POINTER = 561103

Kind = Literal["accept", "reject", "either"]


class Codes(NamedTuple):
    """The statuses that may refuse a broken rule."""

    documented: tuple[int, ...]
    stock: tuple[int, ...] = ()  # what the vendor's own kernels also give


@dataclass(frozen=True, eq=False)
class Rule:
    id: str
    text: str  # when it holds, for people
    holds: Callable[[Any], object]  # of the operator's facts
    codes: Codes
    needs: frozenset[str] = frozenset()  # tensors and rules without which it has no meaning
    either: bool | Callable[[Any], object] = False  # when a target may accept a call that breaks it
    optional: bool = False  # applies only on chips whose file lists it
    why: Callable[[Any], str] | None = None  # how a call breaks it, in numbers; by default, its tensors' shapes


def needs(names: str) -> frozenset[str]:
    return frozenset(names.split())


class Expectation(NamedTuple):
    kind: Kind
    rules: tuple[str, ...] = ()  # the broken ones
    codes: tuple[int, ...] = ()  # every status that may refuse the call
    documented: tuple[int, ...] = ()  # those of them that the documents name

    def __str__(self) -> str:
        codes = f" {'|'.join(map(str, self.codes))}" if self.codes else ""
        return f"{self.kind}{codes} ({', '.join(self.rules)})" if self.rules else f"{self.kind}{codes}"


ACCEPT = Expectation("accept")


def refusal(kind: Kind, rules: tuple[str, ...], codes: list[Codes]) -> Expectation:
    documented: list[int] = []
    stock: list[int] = []
    for each in codes:
        documented += each.documented
        stock += each.stock
    return Expectation(kind, rules, tuple(dict.fromkeys(documented + stock)), tuple(dict.fromkeys(documented)))
