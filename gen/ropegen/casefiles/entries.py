"""A case file is a list of entries, and an entry is a matrix of cases for one operator."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ropegen.casefiles.build import CallPlan, seed_of
from ropegen.casefiles.fields import ALL, Grammar, grammar_of, read_spec, unknown_key
from ropegen.casefiles.matrix import MAX_CASES, slug
from ropegen.casefiles.paths import on_supported_path
from ropegen.casefiles.rows import Combinations, Row, number_axes
from ropegen.casefiles.spec import CallSpec, merged
from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.model.case import CONTROL, SUITES, Case, Step
from ropegen.model.chip import Chip
from ropegen.model.derivation import why_refused
from ropegen.model.operator import Operator
from ropegen.syntax.yamlfile import Node

FORMAT = 1
FILE_KEYS = ("format", "op", "defaults", "anchors", "cases")
SWITCHES = ("valid_only", "rules_decide")
ENTRY_KEYS = ("name", "op", "suite", *SWITCHES, "matrix", "pairwise", "rows", "exclude")


class CallsOnChip(NamedTuple):
    chip: Chip
    steps: tuple[Step, ...]
    plan: CallPlan


@dataclass
class Entry:
    op: Operator
    name: str
    suite: str
    node: Node
    keys: dict[str, Node]  # its own, over the file's defaults
    catalog: Catalog
    only_shown: bool = False  # its cases are not run, so a refusal needs no `expect`

    @property
    def prefix(self) -> str:
        return f"{self.op.short}/{self.name}"

    @property
    def size(self) -> int:
        """About how many combinations it has, without reading them."""
        return Combinations(self.grammar, self.node, self.keys).estimate()

    @cached_property
    def grammar(self) -> Grammar:
        chips = tuple(self.catalog.chips.values())
        return grammar_of(self.op, chips, number_axes(grammar_of(self.op, chips), self.keys))

    @cached_property
    def spec(self) -> CallSpec:
        """What all its cases have in common."""
        return read_spec(self.grammar, {key: node for key, node in self.keys.items() if key not in ENTRY_KEYS})

    @cached_property
    def rows(self) -> dict[str, Row]:
        """The choices of each combination, by its id."""
        found = {}
        for row in Combinations(self.grammar, self.node, self.keys).rows():
            labels = "-".join([choice.label for choice in row if choice.label])
            case_id = f"{self.prefix}/{labels}" if labels else self.prefix
            if case_id in found:
                raise self.node.error("two combinations of this entry have the same id; change a label")
            found[case_id] = row
        return found

    def cases(self, on: Sequence[Chip], seed: int, wanted: Callable[[str], bool] | None = None) -> Iterator[Case]:
        """Its cases on the given chips, or those whose id is `wanted`."""
        valid_only, rules_decide = self._switch("valid_only"), self._switch("rules_decide")
        complaint = self.unmarked_refusal(on)
        if complaint and not self.only_shown:
            raise complaint
        on = [chip for chip in on if chip.has(self.op) and self._may_run_on(chip)]
        if not on:
            return
        for case_id in self.rows:
            if wanted is not None and not wanted(case_id):
                continue
            try:
                calls = list(self.calls(case_id, on, seed))
            except InputError:
                if rules_decide and any(item.text().lower() == ALL for item in self.keys["op"].items()):
                    continue  # such as a view that the tensors of one operator cannot have
                raise
            for chip, steps, _ in calls:
                if rules_decide and any(step.overrules for step in steps):
                    steps = tuple(step._replace(expect=step.overrules or step.expect, overrules=None) for step in steps)
                if not valid_only or all(step.expect.kind != "reject" for step in steps):
                    yield Case(case_id, chip, steps)

    def calls(self, case_id: str, on: Iterable[Chip], seed: int) -> Iterator[CallsOnChip]:
        """One combination on each chip where it exists. Chips that are alike share the work."""
        spec = merged(self.spec, *[choice.spec for choice in self.rows[case_id]])
        steps: tuple[Step, ...] = ()
        plan = last_kind = None
        for chip in on:
            if not chip.has(self.op) or (spec.chips and chip.answers_to.isdisjoint(spec.chips)):
                continue
            kind = (chip.model, chip.cores, chip.most_cores)
            if kind != last_kind:
                try:
                    if plan is None or plan.chip_matters or spec.path:
                        plan = self._plan(case_id, spec, chip, seed)
                    steps = plan.on(chip) if plan else ()
                except InputError as error:
                    raise self.node.error(f"{case_id} on {chip.name}: {error}") from error
                last_kind = kind
            if plan and steps:
                yield CallsOnChip(chip, steps, plan)

    def _plan(self, case_id: str, spec: CallSpec, chip: Chip, seed: int) -> CallPlan | None:
        whole = on_supported_path(self.op, spec, chip, seed_of(case_id, 0)) if spec.path else spec
        return CallPlan(self.op, whole, chip, seed_of(case_id, seed)) if whole else None

    def _switch(self, key: str) -> bool:
        return key in self.keys and self.keys[key].boolean()

    def _may_run_on(self, chip: Chip) -> bool:
        """Written rows are for their entry's chips alone, so that thousands of them need not be read for others."""
        if "rows" not in self.keys or not self.spec.chips:
            return True
        return not chip.answers_to.isdisjoint(self.spec.chips)

    def unmarked_refusal(self, chosen: Sequence[Chip]) -> InputError | None:
        """A mistyped shape must not become a negative case that passes. This is the error to raise if one could."""
        return None if self._switch("rules_decide") else self.refused_everywhere(chosen)

    def refused_everywhere(self, chosen: Sequence[Chip]) -> InputError | None:
        """The error for a call without `expect` that every chip refuses in every combination."""
        refusals: dict[int, list[tuple[Step, Chip]]] = {}  # by the call's place in its sequence
        cleared: set[int] = set()  # the places at which some chip need not refuse some combination
        has_calls = False
        for chip, steps, plan in self._calls_on_every_chip(chosen):
            has_calls = True
            for place, step in enumerate(steps):
                _, stated = plan.steps[place]
                if stated:
                    continue
                if step.expect.kind == "reject":
                    refusals.setdefault(place, []).append((step, chip))
                else:
                    cleared.add(place)
            if cleared >= refusals.keys() and (cleared or self.spec.expect):
                return None
        if not has_calls:
            raise self.node.error(f"{self.prefix} has no call on any chip; check its `where` and `chips`")
        for place in sorted(refusals.keys() - cleared):
            # The clearest example is on a chosen chip, and breaks few rules.
            step, chip = min(refusals[place], key=lambda pair: (pair[1] not in chosen, len(pair[0].expect.rules)))
            which = f"call {place + 1} of" if "sequence" in self.keys else "every call of"
            return self.node.error(
                f"{which} {self.prefix} is rejected on every chip, by the rule {why_refused(step.call, chip)}. "
                "Correct the call, or write `expect: reject` if that is meant"
            )
        return None

    def _calls_on_every_chip(self, chosen: Sequence[Chip]) -> Iterator[CallsOnChip]:
        """The chosen chips come first. A call that cannot be made on another chip is no mistake."""
        for case_id in self.rows:
            on_chosen = list(self.calls(case_id, chosen, 0))
            yield from on_chosen
            for chip in self.catalog.chips.values():
                if chip in chosen:
                    continue
                try:
                    yield from self.calls(case_id, [chip], 0)
                except InputError:
                    if not on_chosen:
                        raise


def read_entries(root: Node, catalog: Catalog, only: Collection[Operator] | None = None) -> list[Entry]:
    """With `only`, the entries of other operators are neither made nor checked."""
    top = root.mapping(FILE_KEYS, ["cases"])
    if "format" in top and top["format"].integer() != FORMAT:
        raise top["format"].error(f"this ropecheck reads case files of format {FORMAT}; upgrade it")
    defaults = {key: node for key, node in top.items() if key == "op"}
    if "defaults" in top:
        defaults |= top["defaults"].mapping()
    entries: list[Entry] = []
    for node in top["cases"].some():
        entries += _entries(node, defaults | node.mapping(), catalog, only)
    total = 0
    for entry in entries:
        total += entry.size
        if total > MAX_CASES:
            raise entry.node.error(f"the matrices give more than the limit of {MAX_CASES:,} cases in one file")
    return with_distinct_names(entries)


def with_distinct_names(entries: list[Entry]) -> list[Entry]:
    seen: dict[str, Entry] = {}
    for entry in entries:
        first = seen.setdefault(entry.prefix, entry)
        if first is not entry:
            raise entry.node.error(
                f"the name {entry.name!r} is already used for {entry.op} at {first.node.place}; rename one of the two"
            )
    return entries


def entry_name(text: str) -> str:
    """A name as it stands in ids."""
    name = slug(text).strip("-._")
    if not any(letter.isalnum() for letter in name) or name == CONTROL:
        raise InputError(f"a name needs a letter or a digit, and {CONTROL!r} is taken")
    return name


def _entries(node: Node, keys: dict[str, Node], catalog: Catalog, only: Collection[Operator] | None) -> Iterator[Entry]:
    if "op" not in keys or not keys["op"].items():
        raise node.error("name the operator with `op`, at the top of the file or in this entry")
    ops: list[Operator] = []
    for item in keys["op"].items():
        ops += catalog.operators if item.text().lower() == ALL else [item.parsed(catalog.operator)]
    for op in ops:
        if only is not None and op not in only:
            continue
        grammar = grammar_of(op)
        for key, value in keys.items():
            if key not in grammar and key not in ENTRY_KEYS:
                raise value.error(unknown_key("key", key, (*ENTRY_KEYS, *grammar)))
        if "name" not in keys:
            raise node.error("the key 'name' is missing")
        suite = keys["suite"].choice("suite", SUITES) if "suite" in keys else "standard"
        yield Entry(op, keys["name"].parsed(entry_name), suite, node, keys, catalog)
