"""Waivers: known failures, each with its reason. A waived result stays visible, but does not fail the run."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from ropecheck.judge.verdict import Verdict
from ropegen.casefiles.patterns import label_named
from ropegen.casefiles.views import VIEWS
from ropegen.catalog import LIBRARY, Catalog, chip_named, operator_named, operators
from ropegen.data.recipes import RECIPES
from ropegen.errors import InputError, unknown
from ropegen.model.call import Tensor
from ropegen.model.case import Case, Step, traits
from ropegen.model.rule import outcomes
from ropegen.syntax import yamlfile
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node
from ropereport.records import FAILURES, WaiverNote

FORMAT = 1
MAX_INCLUDES = 32

_LABELS = ("dtype", "layout", "mode")
_TRAITS = ("table", "view", "data")
_KEYS = ("reason", "link", "op", "chip", "id", "rule", "expected", "failure", *_LABELS, *_TRAITS, "when")
_SIZES = ("B", "S", "N", "T", "D", "rows", "tokens", "heads")
_TENSOR_FACTS: dict[str, Callable[[Tensor], int]] = {
    "size": lambda tensor: tensor.size,
    "D": lambda tensor: (1, *tensor.shape)[-1],
    "least": lambda tensor: min(tensor.shape, default=1),
    "dense": lambda tensor: int(tensor.contiguous),
}


@dataclass(frozen=True)
class Waiver:
    set: str
    place: str
    reason: str
    link: str
    wanted: dict[str, frozenset[str]]  # for each key that it names, the values that match
    when: str | None
    shipped: bool = False

    @property
    def note(self) -> WaiverNote:
        return WaiverNote(set=self.set, reason=self.reason, link=self.link)

    def covers(self, case: Case, step: Step) -> bool:
        """Whether it is about this call, whatever became of it."""
        chip, expect = case.chip, step.expect
        found: dict[str, set[str]] = {
            "op": {case.op.name},
            "chip": {chip.id, chip.name},
            "rule": set(expect.rules),
            "expected": {expect.kind},
        }
        if any(names.isdisjoint(self.wanted[key]) for key, names in found.items() if key in self.wanted):
            return False
        if "id" in self.wanted and not any(fnmatchcase(case.id, pattern) for pattern in self.wanted["id"]):
            return False
        known = traits(step)
        if any(known.get(key) not in self.wanted[key] for key in (*_LABELS, *_TRAITS) if key in self.wanted):
            return False
        if self.when is None:
            return True
        sizes = {name: value for name, value in known.items() if isinstance(value, int)}
        sizes |= {name: value for name, value in step.call.attrs.items() if isinstance(value, int)}
        sizes |= {
            f"{name}_{fact}": of(t) for name, t in step.call.present.items() for fact, of in _TENSOR_FACTS.items()
        }
        condition = Expression(self.when)
        try:
            return sizes.keys() >= set(condition.names) and bool(condition(sizes))
        except InputError:  # it divides by a size that is 0 in this call
            return False


def matching(waivers: Iterable[Waiver], case: Case, verdict: Verdict) -> list[Waiver]:
    """The waivers that excuse a failure. For an accepted call, they must cover every rule that rejects it."""
    step = verdict.step
    found = [each for each in waivers if verdict.failure in each.wanted["failure"] and each.covers(case, step)]
    if found and verdict.failure == "accepted" and all("rule" in each.wanted for each in found):
        rejecting = {rule.id for rule, kind in outcomes(step.call, case.chip) if kind == "reject"}
        if not rejecting <= frozenset.union(*(each.wanted["rule"] for each in found)):
            return []
    return found


def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted((LIBRARY / "waivers").glob("*.yaml"), key=lambda path: path.stem)}


def load_waivers(names: Iterable[str]) -> tuple[Waiver, ...]:
    """From files and the names of shipped sets, with all that they include."""
    seen: set[str] = set()
    return tuple(waiver for name in names for waiver in _load(_find(name, Path()), seen, 0))


def stock_set(case: Case, verdict: Verdict) -> str:
    """The narrowest shipped set that would excuse this failure, if any."""
    return next((name for name, waivers in _stock_sets().items() if matching(waivers, case, verdict)), "")


@cache
def _stock_sets() -> dict[str, tuple[Waiver, ...]]:
    return {name: load_waivers([name]) for name in shipped()}


def _find(name: str, folder: Path) -> Path:
    path = shipped().get(name, folder / name)
    if not os.path.exists(path):
        raise InputError(f"there is no waiver file {path}, and it is an {unknown('waiver set', name, shipped())}")
    return path


def _load(path: Path, seen: set[str], depth: int) -> Iterator[Waiver]:
    if os.path.realpath(path) in seen:
        return
    seen.add(os.path.realpath(path))
    root = yamlfile.load(path)
    top = root.mapping(("format", "include", "anchors", "waivers"), () if "include" in root.mapping() else ["waivers"])
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads waiver files of format {FORMAT}; upgrade it")
    for node in top["include"].items() if "include" in top else ():
        if depth == MAX_INCLUDES:
            raise node.error(f"includes are nested deeper than the limit of {MAX_INCLUDES} files")
        name = node.text()
        with node.blamed():
            included = _find(name, path.parent)
        yield from _load(included, seen, depth + 1)
    is_shipped = path in shipped().values()
    for node in top["waivers"].items() if "waivers" in top and top["waivers"].value else ():
        yield _read(node, is_shipped)


def _read(node: Node, is_shipped: bool) -> Waiver:
    keys = node.mapping(_KEYS, ("reason", "link"))
    if not keys["reason"].text():
        raise keys["reason"].error("a waiver needs a reason")
    wanted = {
        key: frozenset(_value(key, item) for item in value.some())
        for key, value in keys.items()
        if key not in ("reason", "link", "when")
    }
    if "failure" not in wanted:
        if "rule" not in wanted:
            raise node.error(f"say which kind of failure this waives, with `failure`: {', '.join(FAILURES)}")
        wanted["failure"] = frozenset(["accepted"])
    own = {f"{tensor}_{what}" for op in operators() for tensor in op.operands for what in _TENSOR_FACTS}
    own |= {each.name for op in operators() for each in op.attributes if isinstance(each.default, int)}
    sizes = dict.fromkeys((*_SIZES, *(size for op in operators() for size in op.sizes), *sorted(own)))
    when = read_expression(keys["when"], sizes).text if "when" in keys else None
    place = f"{node.file.name}:{node.line}" if is_shipped else node.place
    return Waiver(node.file.stem, place, keys["reason"].text(), keys["link"].text(), wanted, when, is_shipped)


def _value(key: str, node: Node) -> str:
    choices: dict[str, dict[str, None]] = {
        "rule": dict.fromkeys(rule.id for op in operators() for rule in op.rules),
        "failure": dict.fromkeys(FAILURES),
        "expected": dict.fromkeys(("accept", "either", "reject")),
    }
    if key in choices:
        return node.choice(key, choices[key])
    text = node.text()
    with node.blamed():
        if key == "op":
            return operator_named(text).name
        if key == "chip":
            return chip_named(text).name
        if key in _TRAITS:
            return _trait(key, text)
        return label_named(key, text, Catalog.from_environment()) if key in _LABELS else text


def _trait(key: str, text: str) -> str:
    """A table, a view or a recipe as results spell it. A mistyped one would match nothing."""
    if key == "table":
        if not re.fullmatch("NONE|[BSTN]+", text.upper()):
            raise InputError(f"{text!r} is no table: name the axes that it varies on, such as BS or T, or none")
        return "none" if text.upper() == "NONE" else "".join(axis for axis in "BSTN" if axis in text.upper())
    known = [*RECIPES, "file"] if key == "data" else [*VIEWS, "explicit"]
    for part in text.lower().split("+" if key == "data" else "_"):
        if (name := part.rpartition(".")[2]) not in known:
            raise InputError(unknown(key, name, known))
    return text.lower()
