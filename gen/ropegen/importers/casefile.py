"""Check drafts with the case-file reader itself, and write those that it takes as YAML."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ropegen.casefiles.entries import FORMAT, entry_name, read_entries
from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.importers.drafts import Draft, Reading
from ropegen.model.case import Case
from ropegen.model.derivation import reasons
from ropegen.syntax import yamlfile

_WIDTH = 120


class CaseFile(NamedTuple):
    text: str
    entries: int
    cases: int
    unaccepted: list[str]  # each case that no chip must accept, with the rules


def case_file(catalog: Catalog, reading: Reading, source: Path) -> CaseFile:
    """The file for a reading. A draft that the reader refuses joins the reading's rows that were left out."""
    drafts: list[Draft] = []
    names: dict[str, set[str]] = defaultdict(set)  # by the operator
    unaccepted, cases = [], 0
    for draft in reading.drafts:
        with reading.row(draft.row):
            taken = names[draft.entry["op"]]
            name = _unused(entry_name(_printable(draft.entry["name"])), taken)
            draft.entry["name"] = name
            by_id = _cases(catalog, draft.entry)
            if all(_kind(case) == "reject" for case in chain.from_iterable(by_id.values())):
                draft.entry["expect"] = "reject"
                draft.notes.append("every chip rejects this; `ropecheck list` says why")
            for case_id, on_chips in by_id.items():
                if all(_kind(case) != "accept" for case in on_chips):
                    unaccepted.append(f"{case_id}  {_by_rule(on_chips)}")
            drafts.append(draft)
            taken.add(name)
            cases += len(by_id)
    text = _text(reading, drafts, source)
    yamlfile.parse(text, Path(f"the case file for {source}"))  # the whole is within the limits too
    return CaseFile(text, len(drafts), cases, unaccepted)


def _unused(name: str, taken: set[str]) -> str:
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}-{number}"
    return candidate


def _cases(catalog: Catalog, fields: dict[str, Any]) -> dict[str, list[Case]]:
    """An entry's cases on every chip, by their ids."""
    (entry,) = read_entries(yamlfile.tree({"cases": [_tidied(fields)]}), catalog)
    found: dict[str, list[Case]] = {}
    try:
        for case in replace(entry, only_shown=True).cases(list(catalog.chips.values()), 0):
            found.setdefault(case.id, []).append(case)
    except InputError as error:
        raise InputError(str(error.__cause__ or error)) from None  # the row has no id and no chip yet
    return found


def _kind(case: Case) -> str:
    return case.steps[0].expect.kind


def _by_rule(on_chips: list[Case]) -> str:
    """What each chip expects, and the reasons of the chip that objects least."""
    chips: dict[str, list[str]] = {}
    for case in on_chips:
        rules = ", ".join(case.steps[0].expect.rules)
        chips.setdefault(f"{_kind(case)} ({rules})", []).append(case.chip.id)
    mildest = min(on_chips, key=lambda case: len(case.steps[0].expect.rules))
    why = "; ".join(reasons(mildest.steps[0].call, mildest.chip).values())
    expectations = "; ".join(f"{' '.join(ids)}: {text}" for text, ids in chips.items())
    return f"{expectations}  # {why}"


def _text(reading: Reading, drafts: list[Draft], source: Path) -> str:
    lines = _comment(f"Made by `ropecheck import` from {source.name}, {reading.origin}.")
    for remark in (*reading.remarks, *(f"Left out: {row}" for row in reading.left_out)):
        lines += _comment(remark)
    lines.append(f"format: {FORMAT}")
    ops = {draft.entry["op"] for draft in drafts}
    if len(ops) == 1:
        lines.append(f"op: {drafts[0].entry['op']}")
    lines.append("cases:")
    for draft in drafts:
        fields = dict(draft.entry)
        if len(ops) == 1:
            del fields["op"]
        name_line, *field_lines = _block(fields)
        lines.append(f"  - {name_line}")
        for note in draft.notes:
            lines += [f"    {line}" for line in _comment(note)]
        lines += [f"    {line}" for line in field_lines]
        lines.append("")
    return "\n".join(lines)


def _block(fields: dict[str, Any]) -> list[str]:
    """A line for each field. A matrix has one for each axis, and for each labelled choice."""
    lines = []
    for key, value in fields.items():
        if key == "matrix" or (isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())):
            lines += [f"{key}:", *(f"  {line}" for line in _block(value))]
        else:
            lines.append(f"{key}: {_flow(value)}")
    return lines


def _flow(value: Any) -> str:
    """On one line. It is dumped inside a list, whose brackets are then cut, or YAML would end a scalar with `...`."""
    style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True, "width": 1 << 30}
    return str(yaml.safe_dump([_tidied(value)], **style)).strip()[1:-1]


def _tidied(value: Any) -> Any:
    """A copy with whole numbers written as such. It shares no parts, which YAML would write as aliases."""
    if isinstance(value, dict):
        return {key: _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can hold half of a character, and YAML cannot
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e9:
        return int(value)
    return value


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(_printable(text), _WIDTH - 6, break_on_hyphens=False)]
