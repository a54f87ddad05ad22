"""The grammar of a call: each key with its form. The reader, the writer and the schema follow from it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from ropegen.casefiles import forms
from ropegen.casefiles import schema_parts as parts
from ropegen.casefiles.attribute_forms import AttributeForm, LayoutForm
from ropegen.casefiles.data_forms import FileForm, KeyForm, RecipeForm, ResultForm
from ropegen.casefiles.forms import Form, SizeForm
from ropegen.casefiles.schema_parts import Schema
from ropegen.casefiles.spec import AXES, CallSpec, TensorSpec
from ropegen.data.userfiles import stored_shape
from ropegen.errors import unknown
from ropegen.model.case import JUNK
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.parameter import LAYOUT, Operand
from ropegen.model.tensor import LAYOUTS
from ropegen.syntax import yamlfile
from ropegen.syntax.yamlfile import Node

MAX_RANK = 8
MAX_STEPS = 1000
MAX_SHIFT = 1 << 30

ALL = "all"  # every operator, dtype, layout, mode or variant
CHIP_SYMBOLS = ("cores", "ub")

_MAPPINGS = ("sizes", "attributes", "tensors")  # the parts of a spec that hold many keys


class Field(NamedTuple):
    part: str  # of the spec, which holds its value
    form: Form
    whole_case: bool = False  # a step of a sequence cannot set it


Grammar = Mapping[str, Field]


def size_names(op: Operator) -> tuple[str, ...]:
    return (*AXES, *op.sizes, "itemsize", *CHIP_SYMBOLS, *op.symbols)


@cache
def grammar_of(op: Operator, chips: tuple[Chip, ...] = (), numbers: tuple[str, ...] = ()) -> Grammar:
    """The keys that describe a call of this operator. `numbers` are an entry's own names for whole numbers."""
    size = SizeForm((*size_names(op), *numbers))
    fields = {
        "dtype": Field("dtype", forms.DTypeForm()),
        "layout": Field("layout", LayoutForm(op.layouts, op.takes_layout)),
    }
    for attribute in op.attributes:
        if attribute.field != LAYOUT.field:
            fields[attribute.field] = Field("attributes", AttributeForm(attribute, size))
    fields |= dict.fromkeys((*AXES, *op.sizes, *numbers), Field("sizes", size))
    fields |= {
        "table": Field("table", forms.TableForm()),
        "variant": Field("variant", forms.VariantForm("variant", op.variants)),
        "view": Field("views", forms.ViewsForm(op.operands)),
        "data": Field("data", RecipeForm()),
    }
    of_tensors = tensor_grammar(size)
    for name, operand in op.operands.items():
        fields[name] = Field("tensors", TensorForm(operand, of_tensors))
    fields |= {
        "expect": Field("expect", forms.ExpectForm()),
        "seed": Field("seed", forms.WholeForm(0, (1 << 64) - 1)),
        "draw": Field("draw", forms.WholeForm(0, 1 << 32)),
        "junk": Field("junk", forms.WordForm("junk", JUNK)),
        "shift": Field("shift", forms.ShiftForm(0, MAX_SHIFT)),
    }
    inputs = [name for name, operand in op.operands.items() if operand.role != "out"]
    outputs = [name for name, operand in op.operands.items() if operand.written]
    return fields | {
        "result": Field("result", ResultForm(outputs), whole_case=True),
        "fence": Field("fence", forms.FenceForm("tensor", op.operands, inputs), whole_case=True),
        "repeat": Field("repeat", forms.WholeForm(1, MAX_STEPS), whole_case=True),
        "sequence": Field("sequence", SequenceForm(fields), whole_case=True),
        "where": Field("where", size, whole_case=True),
        "chips": Field("chips", forms.ChipsForm(chips), whole_case=True),
        "path": Field("path", forms.WordForm("path", ["supported"]), whole_case=True),
    }


def tensor_grammar(size: SizeForm) -> Grammar:
    """The keys of a tensor's long form."""
    dimensions = forms.SizesForm(size, MAX_RANK, "dimensions")
    return {
        "shape": Field("shape", dimensions),
        "strides": Field("strides", dimensions),
        "offset": Field("offset", size),
        "buffer": Field("buffer", forms.BufferForm()),
        "dtype": Field("dtype", forms.DTypeForm()),
        "format": Field("format", forms.FormatForm()),
        "data": Field("data", RecipeForm()),
        "file": Field("data", FileForm()),
        "key": Field("key", KeyForm()),
        "layout": Field("layout", LayoutForm(LAYOUTS)),
        "table": Field("table", forms.TableForm()),
        **dict.fromkeys(AXES, Field("sizes", size)),
    }


def unknown_key(what: str, key: str, known: Collection[str]) -> str:
    """The key that is nearest to `mode` would be the wrong advice, since it means something else."""
    if key == "mode":
        return "this operator takes no mode; where it has several, another attribute or a `variant` chooses one"
    return unknown(what, key, known)


def read_spec(grammar: Grammar, nodes: Mapping[str, Node]) -> CallSpec:
    for key, node in nodes.items():
        if key not in grammar:
            raise node.error(unknown_key("key", key, grammar))
        if isinstance(node.value, list) and not grammar[key].form.may_be_list:
            raise node.error(f"{key} takes one value, not a list; to try several, list them under `matrix`")
        if node.value == ALL and grammar[key].form.every_value():
            raise node.error(f"{key} takes one value; to try them all, write `{key}: {ALL}` under `matrix`")
    return CallSpec(**_read_parts(grammar, nodes))


def spec_of(op: Operator, fields: Mapping[str, object]) -> CallSpec:
    """From plain data with the keys of a case file, such as {"dtype": "float16", "S": "cores + 1", "sin": None}."""
    return read_spec(grammar_of(op), yamlfile.tree(fields).mapping())


def _read_parts(grammar: Grammar, nodes: Mapping[str, Node]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, node in nodes.items():
        part, form, _ = grammar[key]
        if part in _MAPPINGS:
            found.setdefault(part, {})[key] = form.read(node)
        else:
            found[part] = form.read(node)
    return found


def write_spec(grammar: Grammar, spec: CallSpec | TensorSpec) -> dict[str, object]:
    """Plain data that reads back to the spec."""
    written = {}
    for key, (part, form, _) in grammar.items():
        value = getattr(spec, part)
        if part in _MAPPINGS:
            if key in value:
                written[key] = form.write(value[key])
        elif value is not None:
            written[key] = form.write(value)
    return written


@dataclass
class TensorForm(Form):
    """`null`, a shape, or the long form."""

    operand: Operand
    grammar: Grammar
    may_be_list = True

    @property
    def is_list_of_sizes(self) -> bool:
        return True

    def read(self, node: Node) -> TensorSpec | None:
        if node.value is None:
            return None
        if isinstance(node.value, str):
            raise node.error("a tensor is null, a shape such as [1, 7, 32, 128], or a mapping such as {shape: [...]}")
        nodes = node.mapping(self.grammar) if isinstance(node.value, dict) else {"shape": node}
        spec = TensorSpec(**_read_parts(self.grammar, nodes))
        self._check(node, nodes)
        if spec.data and spec.data.file:
            data = spec.data._replace(key=spec.key or "")
            spec = replace(spec, data=data)
            with nodes["file"].blamed():
                shape = stored_shape(data)
            if shape is not None and len(shape) > MAX_RANK:
                raise node.error(f"more than the limit of {MAX_RANK} dimensions")
            if spec.shape is None and not spec.sizes:
                return replace(spec, shape=shape)
        return spec

    def _check(self, node: Node, nodes: Mapping[str, Node]) -> None:
        for key in (*AXES, "table"):
            if key in nodes and "shape" in nodes:
                raise nodes[key].error(f"{key} has no effect beside a shape; give one or the other")
        if self.operand.role == "out" and ("data" in nodes or "file" in nodes):
            raise node.error(f"{self.operand.name} is only written, so it takes no data or file")
        if "key" in nodes and "file" not in nodes:
            raise nodes["key"].error("`key` names a tensor within a `file`, and there is none")
        if "data" in nodes and "file" in nodes:
            raise node.error("a tensor takes its values from `data` or from `file`, not both")

    def write(self, value: TensorSpec | None) -> object:
        if value is None:
            return None
        written = write_spec(self.grammar, value)
        if value.data:
            del written["data" if value.data.file else "file"]
        return written["shape"] if list(written) == ["shape"] else written

    def schema(self) -> Schema:
        return parts.reference("tensor")


@dataclass
class SequenceForm(Form):
    grammar: Grammar  # of one step
    may_be_list = True

    def read(self, node: Node) -> tuple[CallSpec, ...]:
        if not 1 <= len(node.items()) <= MAX_STEPS:
            raise node.error(f"a sequence holds from 1 to the limit of {MAX_STEPS} calls")
        return tuple(read_spec(self.grammar, step.mapping()) for step in node.items())

    def write(self, value: Collection[CallSpec]) -> object:
        return [write_spec(self.grammar, step) for step in value]

    def schema(self) -> Schema:
        return parts.several(parts.reference("call"), minItems=1, maxItems=MAX_STEPS)
