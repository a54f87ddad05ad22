"""The text of `list`. A large selection is expanded on all cores."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from ropecheck.process import forked
from ropegen.casefiles.entries import Entry
from ropegen.model.case import Case
from ropegen.model.chip import Chip
from ropegen.model.derivation import reasons
from ropegen.selection import NothingSelected, Selection, shard

_MANY = 5000  # combinations, which repay the start of processes

Part = tuple[str, Counter[tuple[str, str]]]  # lines, and the count of each chip's kinds


def listing(selection: Selection, part: tuple[int, int] | None, verbose: bool) -> str:
    def describe(entries: list[Entry]) -> Part:
        cases = list(selection.cases(entries))
        return _describe(selection, shard(cases, *part) if part else cases, verbose)

    entries = [replace(entry, only_shown=True) for entry in selection.entries()]
    many = not (selection.ids or selection.claim) and sum(entry.size for entry in entries) > _MANY
    parts = _on_all_cores(describe, entries) if many else [describe(entries)]
    counts = sum((count for _, count in parts), Counter[tuple[str, str]]())
    lines = ["".join(text for text, _ in parts), f"Selection: {selection}"]
    for chip in selection.chosen_chips:
        valid, refused, either = (counts[chip.name, kind] for kind in ("accept", "reject", "either"))
        kinds = f"{valid:,} valid, {refused:,} to refuse, {either:,} either"
        lines.append(f"{chip.name}: {valid + refused + either:,} cases: {kinds}")
    complaints = [entry.unmarked_refusal(selection.chosen_chips) for entry in entries]
    lines += [f"`run` and `gen` will stop at {complaint}" for complaint in complaints if complaint]
    return "\n".join(lines)


def _on_all_cores(describe: Callable[[list[Entry]], Part], entries: list[Entry]) -> list[Part]:
    def work(entry: Entry) -> Part | None:
        with suppress(NothingSelected):
            return describe([entry])
        return None

    with forked.mapping(work, entries) as parts:
        return list(filter(None, parts)) or [describe([])]  # which raises that nothing is selected


def _describe(selection: Selection, cases: list[Case], verbose: bool) -> Part:
    chips, lines = selection.chosen_chips, []
    for _, group in groupby(cases, lambda case: case.id):
        same = list(group)
        lines.append(_line(same, chips))
        if verbose:
            lines += dict.fromkeys(f"    {step.call}" for case in same for step in case.steps)
    return "".join(f"{line}\n" for line in lines), Counter((case.chip.name, _kind(case)) for case in cases)


def _line(same: list[Case], chips: list[Chip]) -> str:
    """One id on all its chips. The reasons for refusals follow a `#`."""
    by_expectation: dict[str, list[str]] = {}
    for case in same:
        by_expectation.setdefault(_expectation(case), []).append(case.chip.name)
    lacking = [chip.name for chip in chips if not chip.has(same[0].op)]
    if lacking:
        by_expectation["n/a"] = lacking
    line = f"{same[0].id}  " + "; ".join([f"{' '.join(on)}: {text}" for text, on in by_expectation.items()])
    why = _reasons(same)
    return f"{line}  # {'; '.join(why)}" if why else line


def _reasons(same: list[Case]) -> list[str]:
    """Of chips that differ only in their names, the first speaks for all."""
    found: list[str] = []
    models = set()
    for case in same:
        if case.chip.model not in models:
            models.add(case.chip.model)
            for step in case.steps:
                if step.expect.rules:
                    found += reasons(step.call, case.chip).values()
    return list(dict.fromkeys(found))


def _kind(case: Case) -> str:
    kinds = [step.expect.kind for step in case.steps]
    if "reject" in kinds:
        return "reject"
    return "either" if "either" in kinds else "accept"


def _expectation(case: Case) -> str:
    texts = [
        f"{step.expect} [written; the rules say {step.overrules}]" if step.overrules else str(step.expect)
        for step in case.steps
    ]
    return texts[0] if len(texts) == 1 else f"{len(texts)} calls: {', then '.join(text for text, _ in groupby(texts))}"
