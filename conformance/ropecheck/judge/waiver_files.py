"""Read waivers from users' files and from the shipped sets."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cache
from math import inf
from pathlib import Path

from ropecheck.judge.waivers import FailedCall, Waiver, Waivers
from ropegen.casefiles.patterns import PATTERN_KEYS, PatternReader
from ropegen.catalog import LIBRARY, Catalog
from ropegen.errors import InputError, unknown
from ropegen.syntax import yamlfile
from ropegen.syntax.yamlfile import Node
from ropereport.model.records import FAILURES

FORMAT = 1
MAX_INCLUDES = 32

_KEYS = ("reason", "link", "failure", "status", "max_error", "expires", *PATTERN_KEYS)


@cache
def shipped() -> dict[str, Path]:
    """The shipped sets by name, the narrowest first."""
    return {path.stem: path for path in sorted((LIBRARY / "waivers").glob("*.yaml"), key=lambda path: path.stem)}


def load_waivers(names: Iterable[str], catalog: Catalog) -> Waivers:
    """From files and the names of shipped sets, with all that they include."""
    reader = _WaiverReader(catalog)
    return Waivers(waiver for name in names for waiver in reader.load(_find(name, Path())))


def stock_set(failed: FailedCall, catalog: Catalog) -> str:
    """The narrowest shipped set that would excuse this failure, if any."""
    for name, waivers in _stock_sets(catalog).items():
        if waivers.excusing(failed):
            return name
    return ""


@cache
def _stock_sets(catalog: Catalog) -> dict[str, Waivers]:
    return {name: load_waivers([name], catalog) for name in shipped()}


def _find(name: str, folder: Path) -> Path:
    if not name:
        raise InputError("the name of a waiver file is empty")
    path = shipped().get(name, folder / name)
    if not os.path.exists(path):
        raise InputError(f"there is no waiver file {path}, and it is an {unknown('waiver set', name, shipped())}")
    return path


class _WaiverReader:
    """It reads each file once, however often it is included."""

    def __init__(self, catalog: Catalog) -> None:
        self.patterns = PatternReader(catalog)
        self.files_read: set[str] = set()
        self.waivers_at: Counter[str] = Counter()

    def load(self, path: Path, depth: int = 0) -> Iterator[Waiver]:
        if os.path.realpath(path) in self.files_read:
            return
        self.files_read.add(os.path.realpath(path))
        root = yamlfile.load(path)
        required = [] if "include" in root.mapping() else ["waivers"]
        top = root.mapping(("format", "include", "anchors", "waivers"), required)
        if "format" in top and top["format"].integer() != FORMAT:
            raise top["format"].error(f"this ropecheck reads waiver files of format {FORMAT}; upgrade it")
        if "include" in top:
            yield from self._included(top["include"], depth)
        if "waivers" in top and top["waivers"].value:
            is_shipped = path in shipped().values()
            for node in top["waivers"].items():
                yield self._read(node, is_shipped)

    def _included(self, include: Node, depth: int) -> Iterator[Waiver]:
        for node in include.items():
            if depth == MAX_INCLUDES:
                raise node.error(f"includes are nested deeper than the limit of {MAX_INCLUDES} files")
            name = node.text()
            with node.blamed():
                path = _find(name, node.file.parent)
            yield from self.load(path, depth + 1)

    def _read(self, node: Node, is_shipped: bool) -> Waiver:
        keys = node.mapping(_KEYS, ("reason", "link"))
        if not keys["reason"].text():
            raise keys["reason"].error("a waiver needs a reason")
        pattern, failures = self.patterns.read(keys), _failures(node, keys)
        return Waiver(
            set=node.file.stem,
            place=self._place(node, is_shipped),
            reason=keys["reason"].text(),
            link=keys["link"].text(),
            pattern=pattern,
            failures=failures,
            statuses=_statuses(keys["status"], failures) if "status" in keys else frozenset(),
            max_error=_max_error(keys["max_error"], failures) if "max_error" in keys else None,
            expires=_day(keys["expires"]) if "expires" in keys else None,
            shipped=is_shipped,
        )

    def _place(self, node: Node, is_shipped: bool) -> str:
        """No two waivers have the same, even on one line."""
        line = f"{node.file.name}:{node.line}" if is_shipped else node.place
        self.waivers_at[line] += 1
        return line if self.waivers_at[line] == 1 else f"{line}, item {self.waivers_at[line]}"


def _failures(node: Node, keys: Mapping[str, Node]) -> frozenset[str]:
    if "failure" in keys:
        return frozenset(item.choice("failure", FAILURES) for item in keys["failure"].some())
    if "max_error" in keys:
        return frozenset(["values"])
    if "rule" in keys:
        return frozenset(["accepted"])
    raise node.error(f"say which kind of failure this waives, with `failure`: {', '.join(FAILURES)}")


def _statuses(node: Node, failures: frozenset[str]) -> frozenset[int]:
    statuses = frozenset(item.integer() for item in node.some())
    if 0 not in statuses and failures <= {"accepted", "values"}:
        raise node.error("a call that fails in this way has status 0; for a refusal, add `failure: refused` or `code`")
    return statuses


def _max_error(node: Node, failures: frozenset[str]) -> float:
    if "values" not in failures:
        raise node.error("max_error limits wrong values, so `failure` must include values")
    if not 0 < node.number() < inf:
        raise node.error("max_error is the largest error that is excused, in times the bound: a number above 0")
    return node.number()


def _day(node: Node) -> date:
    """The year must come first, since 01/02/2027 is another day in each country."""
    match = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", node.text())
    if not match:
        raise node.error(f"{node.text()[:80]!r} is not a date. Write it as year-month-day, such as 2027-03-31")
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise node.error(f"there is no day {node.text()}: write it as year-month-day, such as 2027-03-31") from None
