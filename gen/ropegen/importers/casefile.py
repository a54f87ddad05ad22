"""Check drafts with the case-file reader itself, and write those that it takes as YAML."""

from __future__ import annotations

import re
import textwrap
from itertools import count, groupby
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from ropegen.casefiles.entries import FORMAT, entry_name, read_entries
from ropegen.catalog import chips
from ropegen.errors import InputError
from ropegen.importers.drafts import Draft, Reading
from ropegen.model.rule import Expectation
from ropegen.syntax import yamlfile

_WIDTH = 120
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class CaseFile(NamedTuple):
    text: str
    entries: int
    cases: int
    unaccepted: list[str]  # each case that no chip must accept, with the rules


def case_file(reading: Reading, source: Path) -> CaseFile:
    """The file for a reading. A draft that the reader refuses joins the reading's rows that were left out."""
    drafts: list[Draft] = []
    names: set[str] = set()
    unaccepted, cases = [], 0
    for draft in reading.drafts:
        with reading.row(draft.row):
            draft.entry["name"] = name = _unused(entry_name(_printable(draft.entry["name"])), names)
            expected = _expectations(draft.entry)
            if all(expect.kind == "reject" for by_chip in expected.values() for expect in by_chip.values()):
                draft.entry["expect"] = "reject"
                draft.notes.append("every chip rejects this; `ropecheck list` names the rules")
            for case_id, by_chip in expected.items():
                if all(expect.kind != "accept" for expect in by_chip.values()):
                    unaccepted.append(f"{case_id}  {_by_rule(by_chip)}")
            drafts.append(draft)
            names.add(name)
            cases += len(expected)
    text = _text(reading, drafts, source)
    yamlfile.parse(text, Path(f"the case file for {source}"))  # the whole is within the limits too
    return CaseFile(text, len(drafts), cases, unaccepted)


def _unused(name: str, taken: set[str]) -> str:
    return name if name not in taken else next(other for n in count(2) if (other := f"{name}-{n}") not in taken)


def _expectations(entry: dict[str, Any]) -> dict[str, dict[str, Expectation]]:
    """What the rules say of each case on each chip. With an `expect`, the reader takes a call that all reject."""
    found: dict[str, dict[str, Expectation]] = {}
    try:
        (read,) = read_entries(yamlfile.parse(_flow({"cases": [entry | {"expect": "reject"}]}), Path("draft")))
        for case in read.cases(list(chips().values()), 0):
            found.setdefault(case.id, {})[case.chip.id] = case.steps[0].overrules or case.steps[0].expect
    except InputError as error:
        raise InputError(re.sub(r"^draft:\d+: (\S+ on \S+: )?", "", str(error))) from None
    return found


def _by_rule(by_chip: dict[str, Expectation]) -> str:
    pairs = sorted((f"{expect.kind} ({', '.join(expect.rules)})", chip) for chip, expect in by_chip.items())
    return "; ".join(f"{' '.join(chip for _, chip in on)}: {text}" for text, on in groupby(pairs, lambda pair: pair[0]))


def _text(reading: Reading, drafts: list[Draft], source: Path) -> str:
    lines = _comment(f"Made by `ropecheck import` from {source.name}, {reading.origin}.")
    for remark in (*reading.remarks, *(f"Left out: {row}" for row in reading.left_out)):
        lines += _comment(remark)
    lines.append(f"format: {FORMAT}")
    ops = {draft.entry["op"] for draft in drafts}
    lines += [f"op: {op}" for op in ops if len(ops) == 1]
    lines.append("cases:")
    for draft in drafts:
        body = [line for note in draft.notes for line in _comment(note)]
        name, *rest = _block({key: value for key, value in draft.entry.items() if key != "op" or len(ops) > 1})
        lines += [f"  - {name}", *(f"    {line}" for line in body + rest), ""]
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
    style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True, "width": 1 << 30}
    return str(yaml.dump([_tidied(value)], Dumper=_DUMPER, **style)).strip()[1:-1]


def _tidied(value: Any) -> Any:
    """A copy with whole numbers written as such. It shares no parts, which YAML would write as aliases."""
    if isinstance(value, dict):
        return {key: _tidied(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_tidied(each) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON can hold half of a character, and YAML cannot
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e9 else value


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(_printable(text), _WIDTH - 6, break_on_hyphens=False)]
