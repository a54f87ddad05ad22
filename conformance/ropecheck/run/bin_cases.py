"""Which cases a binary gets with `--bin`. It knows only what its command line says, so nothing else may vary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ropecheck.targets.bin_command import can_be_sent, fields_of, read_options, split_option
from ropecheck.targets.bin_files import FIELD
from ropegen.casefiles.spec import AXES
from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case
from ropegen.model.operator import Operator

_LOOK_AHEAD = 200
_NAMED = ("op", "dtype", "layout", "mode", "table")  # each is also a key of --supports


class _Call(NamedTuple):
    case: Case
    fields: Mapping[str, str]


class BinCases:
    def __init__(self, target: str, options: Sequence[str], catalog: Catalog) -> None:
        """It checks all that needs no cases."""
        if not target.startswith("exec:"):
            raise InputError("--bin names the files of a binary, so it needs --target 'exec:COMMAND'")
        self.told = list(dict.fromkeys(FIELD.findall(target)))
        tensors = {name: None for op in catalog.operators for name in op.operands}
        self.names: list[str] = []
        owners: dict[str, str] = {}
        for option in options:
            name, paths = split_option(option)
            if name not in tensors:
                raise InputError(f"--bin {option}: {unknown('tensor', name, tensors)}")
            if name in self.names:
                raise InputError(f"--bin names {name} twice. For a tensor updated in place, write {name}=IN:OUT")
            self.names.append(name)
            for path in paths:
                if owners.setdefault(path, name) != name:
                    raise InputError(f"--bin gives {owners[path]} and {name} the same file, {path}")
        self.operators = [op for op in catalog.operators if op.operands.keys() >= set(self.names)]
        if not self.operators:
            raise InputError(f"--bin: no operator has all of the tensors {', '.join(self.names)}")
        self.options = options

    def select(self, cases: Iterable[Case]) -> list[Case]:
        """Those that can be sent. It is an error if the binary could not tell them apart."""
        calls = [_Call(case, fields_of(case.steps[0])) for case in cases if can_be_sent(case)]
        if not calls:
            raise InputError("with --bin only single, valid, dense calls are sent, and the selection holds none")
        fitting = [call for call in calls if self._has_files(call.case)]
        if not fitting:
            raise InputError(self._lacking_files(calls))
        for op in {call.case.op for call in fitting}:
            read_options(self.options, op)
        known = {name: None for call in fitting for name in call.fields}
        for name in self.told:
            if name not in known:
                raise InputError(f"the command holds {{{name}}}, which is an {unknown('name', name, known)}")
        fixed = self._untold(calls, fitting)
        if fixed:
            raise InputError(_advice(fixed))
        self._check_distinct(calls)
        return [call.case for call in calls]

    def select_endless(self, cases: Iterator[Case]) -> Iterator[Case]:
        """For random cases. The first ones show what the binary may take for granted."""
        first = self.select(islice(cases, _LOOK_AHEAD))
        yield from first
        yield from (case for case in cases if self.can_tell_apart(first[0], case))

    def can_tell_apart(self, first: Case, second: Case) -> bool:
        try:
            return len(self.select([first, second])) == 2
        except InputError:
            return False

    def _has_files(self, case: Case) -> bool:
        return case.op in self.operators and set(self.names) >= case.steps[0].call.present.keys()

    def _lacking_files(self, calls: Sequence[_Call]) -> str:
        case = next((call.case for call in calls if call.case.op in self.operators), calls[0].case)
        if case.op not in self.operators:
            shorts = " or ".join(op.short for op in self.operators)
            return f"the tensors of --bin are those of {shorts}, and no such case is selected. Name it with --op"
        lacking = [name for name in case.steps[0].call.present if name not in self.names]
        return f"--bin names no file for {', '.join(lacking)} of {case.op.short}. Add --bin {lacking[0]}=FILE"

    def _untold(self, calls: Sequence[_Call], fitting: list[_Call]) -> dict[str, str]:
        """What varies and must not, each with the value to keep. One step narrows the calls for the next."""
        fixed: dict[str, str] = {}
        kept = [call for call in fitting if call.fields.keys() >= set(self.told)]
        if not kept:
            raise InputError(f"no call has all of {', '.join(self.told)}. A case that gives shapes needs a `layout`")
        for name in _aspects(call.case.op for call in kept):
            values = Counter(call.fields.get(name, "") for call in kept)
            some_are_lost = {call.fields.get(name, "") for call in calls} != values.keys()
            if not self._is_known(name, kept) or (
                name in ("op", "layout") and some_are_lost and len(kept) < len(calls)
            ):
                fixed[name] = values.most_common(1)[0][0]
                kept = [call for call in kept if call.fields.get(name, "") == fixed[name]]
                calls = [call for call in calls if call.fields.get(name, "") == fixed[name]]
        for call in calls:
            if not self._has_files(call.case):
                raise InputError(self._lacking_files([call]))
        return fixed

    def _is_known(self, name: str, calls: Sequence[_Call]) -> bool:
        """Whether the binary is told it, or can take it for granted."""
        if name in self.told or len({call.fields.get(name) for call in calls}) == 1:
            return True
        if name == "table":
            return _one_table_pattern(calls)
        if name not in _NAMED and "mode" in self.told and _goes_with_mode(name, calls):
            return True
        return any(all(call.fields.get(name) == call.fields[other] for call in calls) for other in self.told)

    def _check_distinct(self, calls: Sequence[_Call]) -> None:
        """A difference that has no name in braces, such as the dtype of the tables or a null tensor."""
        first_with: dict[tuple[str, ...], Case] = {}
        for case, fields in calls:
            other = first_with.setdefault(tuple(fields[name] for name in self.told), case)
            if _files(other) != _files(case):
                raise InputError(
                    f"{other.id} and {case.id} give the same command, but other files:\n  {other.steps[0].call}\n"
                    f"  {case.steps[0].call}\nKeep to one kind with `when` in --supports"
                )


def _aspects(ops: Iterable[Operator]) -> list[str]:
    """All that shapes a call, the coarsest first."""
    names = [*_NAMED, *AXES]
    for op in dict.fromkeys(ops):
        names += [*op.sizes, *(attribute.field for attribute in op.attributes)]
    return list(dict.fromkeys(names))


def _one_table_pattern(calls: Sequence[_Call]) -> bool:
    """A table does not vary along an axis of size 1, and is of the same pattern all the same."""
    axes = [set(call.fields.get("table", "none").replace("none", "")) for call in calls]
    pattern = set().union(*axes)
    for call, own in zip(calls, axes, strict=True):
        if any(call.fields.get(axis, "1") != "1" for axis in pattern - own):
            return False
    return True


def _goes_with_mode(name: str, calls: Sequence[_Call]) -> bool:
    """Whether it is the flag from which an operator's mode comes."""
    pairs = {(call.fields["mode"], call.fields.get(name)) for call in calls}
    return len(pairs) == len({mode for mode, _ in pairs}) and {value for _, value in pairs} <= {"0", "1"}


def _files(case: Case) -> dict[str, tuple[str, int]]:
    return {name: (tensor.dtype.name, tensor.size) for name, tensor in case.steps[0].call.present.items()}


def _advice(fixed: Mapping[str, str]) -> str:
    keys = [f"{name}: {value}" for name, value in fixed.items() if name in _NAMED]
    sizes = [f"{name} == {value}" for name, value in fixed.items() if name not in _NAMED and value.isdigit()]
    if sizes:
        keys.append(f"when: {' and '.join(sizes)}")
    fields = " ".join(f"{{{name}}}" for name in fixed if name != "op")
    other_way = f"Add {fields} to the command, or keep" if fields else "Keep"
    return (
        f"the calls vary in {', '.join(fixed)}, which the command is not told. {other_way} to the calls that the "
        f"binary is built for, with these keys in a --supports file:\n  calls: [{{{', '.join(keys)}}}]"
    )
