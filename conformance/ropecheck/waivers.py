"""Waivers: known failures, each with its reason. A waived result stays visible, but does not fail the run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from ropecheck.judge.verdict import Verdict
from ropegen import yamlfile
from ropegen.calls import Tensor
from ropegen.case import Case, Step, traits
from ropegen.contract.catalog import LIBRARY, chip_named, operator_named, operators
from ropegen.contract.rules import outcomes
from ropegen.errors import InputError, unknown
from ropegen.expressions import Expression, read_expression
from ropegen.selection import label_named
from ropegen.yamlfile import Node
from ropereport.records import FAILURES, WaiverNote

FORMAT = 1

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

    @property
    def note(self) -> WaiverNote:
        return WaiverNote(set=self.set, reason=self.reason, link=self.link)

    @property
    def shipped(self) -> bool:
        return self.set in shipped()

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
    seen: set[Path] = set()
    return tuple(waiver for name in names for waiver in _load(name, Path(), seen))


@cache
def stock_waivers() -> tuple[Waiver, ...]:
    return load_waivers(shipped())


def _load(name: str, folder: Path, seen: set[Path]) -> Iterator[Waiver]:
    path = shipped().get(name, folder / name)
    if not path.exists():
        raise InputError(f"there is no waiver file {path}, and it is an {unknown('waiver set', name, shipped())}")
    if path.resolve() in seen:
        return
    seen.add(path.resolve())
    top = yamlfile.load(path).mapping(("format", "include", "anchors", "waivers"), ["waivers"])
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads waiver files of format {FORMAT}; upgrade it")
    for node in top["include"].items() if "include" in top else ():
        yield from _load(node.text(), path.parent, seen)
    for node in top["waivers"].items() if top["waivers"].value else ():
        yield _read(path.stem, node)


def _read(name: str, node: Node) -> Waiver:
    keys = node.mapping(_KEYS, ("reason", "link"))
    wanted = {
        key: frozenset(_value(key, item) for item in value.items())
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
    return Waiver(name, f"{node.file.name}:{node.line}", keys["reason"].text(), keys["link"].text(), wanted, when)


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
        return label_named(key, text) if key in _LABELS else text
