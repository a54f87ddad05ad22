"""Which cases a binary gets with `--bin`. It knows only what its command line says, so nothing else may vary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ropecheck.targets.bin_command import can_be_sent, fields_of, read_options, split_option
from ropecheck.targets.bin_files import FIELD
from ropegen.casefiles.control_calls import controls
from ropegen.casefiles.spec import AXES
from ropegen.catalog import Catalog
from ropegen.errors import InputError, unknown
from ropegen.model.case import Case

_LOOK_AHEAD = 200
_NAMED = ("op", "dtype", "layout", "mode", "table")  # each is also a key of --supports


class _BinCall(NamedTuple):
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
        calls = [_BinCall(case, fields_of(case.steps[0])) for case in cases if can_be_sent(case)]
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
        usable = [call for call in fitting if call.fields.keys() >= set(self.told)]
        if not usable:
            raise InputError(f"no call has all of {', '.join(self.told)}. A case that gives shapes needs a `layout`")
        varying = [name for name in _aspects(usable) if not self._is_known(name, usable)]
        if varying or len(usable) < len(calls):
            raise InputError(self._advice(calls, usable, varying))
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

    def _lacking_files(self, calls: Sequence[_BinCall]) -> str:
        case = next((call.case for call in calls if call.case.op in self.operators), calls[0].case)
        if case.op not in self.operators:
            shorts = " or ".join(op.short for op in self.operators)
            return f"the tensors of --bin are those of {shorts}, and no such case is selected. Name it with --op"
        lacking = [name for name in case.steps[0].call.present if name not in self.names]
        return f"--bin names no file for {', '.join(lacking)} of {case.op.short}. Add --bin {lacking[0]}=FILE"

    def _is_known(self, name: str, calls: Sequence[_BinCall]) -> bool:
        """Whether the binary is told it, or can take it for granted."""
        if name in self.told or len({call.fields.get(name) for call in calls}) == 1:
            return True
        if name == "table":
            return _one_table_pattern(calls)
        if name not in _NAMED and "mode" in self.told and _goes_with_mode(name, calls):
            return True
        return any(all(call.fields.get(name) == call.fields[other] for call in calls) for other in self.told)

    def _advice(self, calls: Sequence[_BinCall], usable: Sequence[_BinCall], varying: list[str]) -> str:
        """The line fixes all that is not told, and not only what varies now, since --supports adds further cases."""
        with_files = {call.case.op for call in usable}
        for call in calls:
            if call.case.op in with_files and not self._has_files(call.case):
                return f"{self._lacking_files([call])}, or leave out the calls that have that tensor"
        for name in ("layout", "op"):
            if name not in varying and {call.fields[name] for call in calls} != {call.fields[name] for call in usable}:
                varying = [name, *varying]
        keys, conditions = self._line_for(usable, varying)
        if conditions:
            keys["when"] = " and ".join(conditions)
        line = ", ".join(f"{key}: {value}" for key, value in keys.items())
        braces = " ".join(f"{{{name}}}" for name in varying if name not in self.told and name != "op")
        advice = f"Add {braces} to the command, or keep" if braces else "Keep"
        return (
            f"the calls vary in {', '.join(varying) or 'their axes'}, and the command cannot tell the binary that. "
            f"{advice} to the calls that it is built for, with a line like this in a --supports file:\n"
            f"  calls: [{{{line}}}]"
        )

    def _line_for(self, calls: Sequence[_BinCall], varying: Sequence[str]) -> tuple[dict[str, str], list[str]]:
        """The keys and the conditions on sizes. Each choice narrows the calls for the next."""
        keys, conditions = {}, []
        needs_axes = any(name in AXES[:-1] for name in self.told)  # which not every layout has
        for name in _aspects(calls):
            if name in self.told and not (name == "layout" and name in varying and needs_axes):
                continue
            op = calls[0].case.op
            twin = op.sizes.get(name, "")  # the size that it equals by default
            if twin in AXES:
                conditions.append(f"{name} == {twin}")
                calls = [call for call in calls if call.fields.get(name) == call.fields.get(twin)] or calls
                continue
            counts = Counter(call.fields[name] for call in calls if name in call.fields)
            if not counts or (name not in _NAMED and len(counts) > 1 and self._is_known(name, calls)):
                continue
            usual = fields_of(controls(op, calls[0].case.chip)[0].steps[0]).get(name, "")
            value = usual if usual in counts else counts.most_common(1)[0][0]
            calls = [call for call in calls if call.fields.get(name) == value]
            if name in _NAMED:
                keys[name] = value
            else:
                conditions += _conditions_on(name, calls[0])
        return keys | {"view": "dense"}, conditions

    def _check_distinct(self, calls: Sequence[_BinCall]) -> None:
        """A difference that has no name in braces, such as the dtype of the tables or a null tensor."""
        first_with: dict[tuple[str, ...], Case] = {}
        for case, fields in calls:
            other = first_with.setdefault(tuple(fields[name] for name in self.told), case)
            if _files(other) != _files(case):
                raise InputError(
                    f"{other.id} and {case.id} give the same command, but other files:\n  {other.steps[0].call}\n"
                    f"  {case.steps[0].call}\nKeep to one kind with `when` in --supports"
                )


def _aspects(calls: Iterable[_BinCall]) -> list[str]:
    """All that shapes a call, the coarsest first."""
    names = [*_NAMED, *AXES]
    for op in dict.fromkeys(call.case.op for call in calls):
        names += [*op.sizes, *(attribute.field for attribute in op.attributes)]
    return list(dict.fromkeys(names))


def _conditions_on(name: str, call: _BinCall) -> list[str]:
    """For `when`, which knows an attribute by its name in the C signature, and cannot look at an array."""
    for attribute in call.case.op.attributes:
        if attribute.field == name:
            value = call.case.steps[0].call.attrs[attribute.name]
            gives_the_mode = attribute.c_type == "bool" and call.case.op.mode
            return [f"{attribute.name} == {int(value)}"] if isinstance(value, int) and not gives_the_mode else []
    return [f"{name} == {call.fields[name]}"]


def _one_table_pattern(calls: Sequence[_BinCall]) -> bool:
    """A table does not vary along an axis of size 1, and is of the same pattern all the same."""
    axes = [set(call.fields.get("table", "none").replace("none", "")) for call in calls]
    pattern = set().union(*axes)
    for call, own in zip(calls, axes, strict=True):
        if any(call.fields.get(axis, "1") != "1" for axis in pattern - own):
            return False
    return True


def _goes_with_mode(name: str, calls: Sequence[_BinCall]) -> bool:
    """Whether it is the flag from which an operator's mode comes."""
    pairs = {(call.fields["mode"], call.fields.get(name)) for call in calls}
    return len(pairs) == len({mode for mode, _ in pairs}) and {value for _, value in pairs} <= {"0", "1"}


def _files(case: Case) -> dict[str, tuple[str, int]]:
    return {name: (tensor.dtype.name, tensor.size) for name, tensor in case.steps[0].call.present.items()}
