"""The combinations of an entry: its matrix, crossed with its pairwise rows and its written rows, less the excluded."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import combinations, count, product
from math import prod

from ropegen.casefiles.covering_rows import pairwise
from ropegen.casefiles.fields import CHIP_SYMBOLS, MAX_RANK, Grammar
from ropegen.casefiles.matrix import (
    EACH,
    Axis,
    Choice,
    axis_length,
    is_labelled,
    is_own_axis,
    read_axis,
    read_choice,
    slug,
)
from ropegen.errors import unknown
from ropegen.syntax.expressions import FUNCTIONS
from ropegen.syntax.yamlfile import Node

MAX_AXES = 32
MAX_PAIRS = 100_000  # of values, in a pairwise section of three axes or more
MAX_DEAD_ENDS = 50_000  # met while looking for pairwise rows that are not excluded

_LEFT_OPEN = "-"  # in a written row

Row = tuple[Choice, ...]
Exclusion = dict[int, set[int]]  # for each axis that it names, the choices that it bans in that combination


def number_axes(grammar: Grammar, keys: Mapping[str, Node]) -> tuple[str, ...]:
    """The axes of plain numbers that a size refers to, as in `N: 64 // tp`. One that nothing uses is a mistyped key."""
    axes: list[tuple[str, Node]] = []
    for key in ("matrix", "pairwise"):
        if key in keys:
            axes += keys[key].mapping().items()
    names = [name for name, node in axes if name not in grammar and name != EACH and not is_labelled(node)]
    if not names:
        return ()
    words: set[str] = set()
    for key, node in keys.items():
        if key != "name":
            words.update(_words(node))
    return tuple(name for name in names if name in words and name not in (*FUNCTIONS, *CHIP_SYMBOLS))


def _words(node: Node) -> Iterator[str]:
    if isinstance(node.value, str):
        yield from re.findall(r"[A-Za-z_]\w*", node.value)
    elif node.value:
        children = node.value.values() if isinstance(node.value, dict) else node.value
        for child in children:
            yield from _words(child)


class Combinations:
    def __init__(self, grammar: Grammar, entry: Node, keys: Mapping[str, Node]) -> None:
        self.grammar = grammar
        self.entry = entry
        self.keys = keys
        self.crossed = keys["matrix"].mapping() if "matrix" in keys else {}
        self.paired = keys["pairwise"].mapping() if "pairwise" in keys else {}

    def estimate(self) -> int:
        """About how many there are, without reading them."""
        crossed = [axis_length(node) or 1 for node in self.crossed.values()]
        paired = [axis_length(node) or 1 for node in self.paired.values()]
        if len(crossed) + len(paired) > MAX_AXES:
            raise self.entry.error(f"more than the limit of {MAX_AXES} axes in one entry")
        if len(paired) > 2 and sum(map(prod, combinations(paired, 2))) > MAX_PAIRS:
            raise self.keys["pairwise"].error(f"more than the limit of {MAX_PAIRS:,} pairs of values; split the entry")
        written = self.keys["rows"].text().count("\n") if "rows" in self.keys else 1
        pairings = prod(sorted(paired)[-2:])  # the two longest axes decide
        return prod(crossed) * pairings * written

    def rows(self) -> list[Row]:
        for name, node in (*self.crossed.items(), *self.paired.items()):
            if self._is_set_by_entry(name) or (name in self.crossed and name in self.paired):
                raise node.error(f"{name} is given twice in this entry")
        axes = {name: read_axis(self.grammar, name, node) for name, node in (self.crossed | self.paired).items()}
        excluded = [self._exclusion(node, axes) for node in self._items("exclude")]
        choices = list(axes.values())
        heads = product(*(range(len(axis)) for axis in choices[: len(self.crossed)]))
        tails = self._pairings([len(axis) for axis in choices[len(self.crossed) :]], excluded)
        rows = []
        for head, tail in product(heads, tails):
            if not excluded or _is_allowed(dict(enumerate(head + tail)), excluded):
                rows.append(tuple([axis[value] for axis, value in zip(choices, head + tail, strict=True)]))
        if not rows and excluded:
            raise self.keys["exclude"].error("this excludes every combination")
        if "rows" in self.keys:
            return [row + written for row, written in product(rows, self._written_rows())]
        return rows

    def _items(self, key: str) -> list[Node]:
        return self.keys[key].items() if key in self.keys else []

    def _is_set_by_entry(self, name: str) -> bool:
        """What an entry and an axis say of one tensor adds up, so both may name it."""
        is_tensor = name in self.grammar and self.grammar[name].part == "tensors"
        return name in self.entry.mapping() and not is_tensor

    def _pairings(self, lengths: list[int], excluded: list[Exclusion]) -> list[tuple[int, ...]]:
        dead_ends = count()

        def is_open(row: dict[int, int]) -> bool:
            if not excluded or _is_allowed({len(self.crossed) + axis: value for axis, value in row.items()}, excluded):
                return True
            if next(dead_ends) > MAX_DEAD_ENDS:
                raise self.keys["exclude"].error(
                    f"the search for pairs met more than the limit of {MAX_DEAD_ENDS:,} excluded rows; "
                    "remove the values that are excluded altogether, or split the entry"
                )
            return False

        return list(pairwise(lengths, is_open))

    def _exclusion(self, node: Node, axes: dict[str, Axis]) -> Exclusion:
        banned = {}
        for name, values in node.mapping(axes).items():
            labels = {choice.label: place for place, choice in enumerate(axes[name])}
            if is_own_axis(self.grammar, name, (self.crossed | self.paired)[name]):
                given = [slug(item.text()) for item in values.some()]
            elif axis_length(values) > max(len(labels), MAX_RANK):
                raise values.error(f"this excludes more values of {name} than the entry has")
            else:
                given = [choice.label for choice in read_axis(self.grammar, name, values)]
            for label in given:
                if label not in labels:
                    raise values.error(unknown(f"value of {name}", label, labels))
            banned[list(axes).index(name)] = {labels[label] for label in given}
        return banned

    def _written_rows(self) -> list[Row]:
        """A block of text: a line of keys, and then a line of values for each case."""
        block = self.keys["rows"]
        lines = []
        for number, line in enumerate(block.text().splitlines(), block.line + 1):
            words = line.partition("#")[0].split()
            if words:
                lines.append((number, words))
        if len(lines) < 2:
            raise block.error("write `rows: |`, and below it a line of keys and a line of values for each case")
        keys = lines[0][1]
        for key in keys:
            if keys.count(key) > 1 or key in self.crossed or key in self.paired or self._is_set_by_entry(key):
                raise block.error(f"{key} is given twice in this entry")
        known: dict[tuple[str, str], Choice] = {}
        rows = []
        for number, words in lines[1:]:
            if len(words) != len(keys):
                cause = f"this row has {len(words)} values for {len(keys)} keys; a value cannot hold a space"
                raise Node(None, block.file, number).error(cause)
            cells = [cell for cell in zip(keys, words, strict=True) if cell[1] != _LEFT_OPEN]
            for key, text in cells:
                if (key, text) not in known:
                    known[key, text] = read_choice(self.grammar, key, Node(text, block.file, number))
            rows.append(tuple([known[cell] for cell in cells]))
        return rows


def _is_allowed(row: dict[int, int], excluded: list[Exclusion]) -> bool:
    return not any(_bans(exclusion, row) for exclusion in excluded)


def _bans(exclusion: Exclusion, row: dict[int, int]) -> bool:
    return all(row.get(axis) in banned for axis, banned in exclusion.items())
