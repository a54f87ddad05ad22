"""aclnnRotaryPositionEmbedding: rotate x into out, with tables that broadcast against it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call, Facts, Operator, TorchRoute
from ropegen.model.parameter import Attribute, Operand
from ropegen.model.rule import INNER_NULL_POINTER, TILING_ERROR, Codes, Rule, needs
from ropegen.model.tensor import LAYOUTS, Shape
from ropegen.model.torch_route import NotExpressible, Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators.common import alternatives, broadcasts, empty_tensors, tensor_rules
from ropegen.operators.rotation import MODES, divisor, indivisible
from ropegen.operators.torch_arguments import cast_like, name_of, require_one_dtype, value_named
from ropegen.syntax.expressions import Expression, read_expression
from ropegen.syntax.yamlfile import Node

MODE = Attribute("mode", "mode", 0, {name: number for number, name in enumerate(MODES)})


class Pattern(NamedTuple):
    """The documented tables for x in one layout."""

    layout: str
    tables: tuple[str, ...]  # such as B1SD
    when: Expression

    def tables_like(self, x: Shape, cos: Shape) -> list[str]:
        """Those that give cos its shape, if x is read in this layout."""
        if len(x) != len(self.layout):
            return []
        sizes = dict(zip(self.layout, x, strict=True))
        sizes["1"] = 1
        return [table for table in self.tables if tuple(map(sizes.get, table)) == cos]

    def fits(self, x: Shape, cos: Shape, symbols: dict[str, int]) -> bool:
        for table in self.tables_like(x, cos):
            numbers = {**symbols, "B": 1, "varies_B": "B" in table, "varies_N": "N" in table}
            numbers.update(zip(self.layout, x, strict=True))
            if self.when(numbers):
                return True
        return False


class RpeLimits(NamedTuple):
    patterns: dict[str, tuple[Pattern, ...]]  # for each of the chip's modes
    max_head_dim: int
    head_dim_step: int
    may_exceed: Expression  # when a larger D may be accepted


def _read_pattern(layout: str, node: Node) -> Pattern:
    keys = node.mapping(("cos", "when"), ["cos"])
    for item in keys["cos"].items():
        table = item.text()
        if len(table) != len(layout) or any(own not in ("1", axis) for own, axis in zip(table, layout, strict=True)):
            raise item.error(f"{table} is no pattern for {layout}: each place holds its own letter or 1")
    tables = tuple(item.text().replace("T", "S") for item in keys["cos"].items())
    names = (*"BSND", "itemsize", "cores", "varies_B", "varies_N", "with_x")
    when = read_expression(keys["when"], names) if "when" in keys else Expression("1")
    return Pattern(layout.replace("T", "S"), tables, when)


def read_limits(node: Node) -> RpeLimits:
    keys = node.mapping(RpeLimits._fields, ("patterns", "max_head_dim"))
    patterns = {}
    for mode, layouts in keys["patterns"].mapping(MODES).items():
        if layouts.value is not None:
            patterns[mode] = tuple(_read_pattern(layout, own) for layout, own in layouts.mapping(LAYOUTS).items())
    return RpeLimits(
        patterns,
        keys["max_head_dim"].integer(),
        max(1, keys["head_dim_step"].integer()) if "head_dim_step" in keys else 1,
        read_expression(keys["may_exceed"], ("D", "mode")) if "may_exceed" in keys else Expression("0"),
    )


class RpeFacts(Facts):
    """`x` is the shape of the first tensor, whatever an operator that shares these rules calls it."""

    def __init__(self, call: Call, chip: Hardware, limits: RpeLimits) -> None:
        super().__init__(call, chip, limits)
        self.x, self.cos, self.sin, *_ = [tensor.shape if tensor else () for tensor in call.tensors.values()]
        self.mode = MODE.label(call.attrs[MODE.name])

    def is_documented_pattern(self) -> bool:
        symbols = {"itemsize": self.tensors[0].dtype.itemsize, "cores": self.chip.most_cores}
        symbols["with_x"] = self.call.tensors.get("x") is not None
        return any(pattern.fits(self.x, self.cos, symbols) for pattern in self.limits.patterns[self.mode])

    def out_stands_alone(self) -> bool:
        out = self.call.tensor("out")
        return out.contiguous and not any(map(out.overlaps, self.tensors[:-1]))

    def wrong_mode(self) -> str:
        mode = self.call.attrs[MODE.name]
        legal = alternatives(self.limits.patterns)
        return f"the mode is {MODE.labels.get(mode, mode)}, and {self.chip.id} takes {legal}"

    def wrong_pattern(self) -> str:
        first_name = next(iter(self.call.tensors))
        shapes = f"{first_name} is {list(self.x)} and cos is {list(self.cos)}"
        tables: dict[str, None] = {}
        for pattern in self.limits.patterns[self.mode]:
            if pattern.tables_like(self.x, self.cos):
                return f"{shapes}, which {self.chip.id} takes as {pattern.layout} only if {pattern.when.text}"
            tables |= dict.fromkeys(pattern.tables)
        return f"{shapes}, and in {self.mode} mode {self.chip.id} takes the tables {alternatives(tables)}"

    def wrong_out_view(self) -> str:
        out = self.call.tensor("out")
        return "out shares memory with an input" if out.contiguous else f"out is {out}, which is not contiguous"


_rule = partial(Rule, codes=Codes((TILING_ERROR,), (INNER_NULL_POINTER,)))

RULES = (
    *tensor_rules(stock=(INNER_NULL_POINTER,)),
    _rule("mode", "the mode is one of the chip's", lambda f: f.mode in f.limits.patterns, why=RpeFacts.wrong_mode),
    _rule("rank", "x has rank 3 or 4", lambda f: len(f.x) in (3, 4), needs=needs("x")),
    _rule("out-shape", "out has x's shape", lambda f: f.call.tensor("out").shape == f.x, needs=needs("x out")),
    _rule("table-shape", "cos and sin have one shape", lambda f: f.cos == f.sin, needs=needs("cos sin")),
    _rule("table-dim", "L = D", lambda f: f.cos[-1:] == f.x[-1:], needs=needs("x cos rank")),
    _rule("broadcast", "cos broadcasts to x's shape", lambda f: broadcasts(f.cos, f.x), needs=needs("x cos rank")),
    _rule(
        "divisible",
        "D divides by 2, in quarter mode by 4, and by the chip's step",
        lambda f: f.x[-1] % divisor(f.mode) == 0 and f.x[-1] % f.limits.head_dim_step == 0,
        why=lambda f: indivisible(f.mode, f.limits.head_dim_step, D=f.x[-1]),
        needs=needs("rank"),
    ),
    _rule(
        "head-dim",
        "D is within the chip's limit; on some chips a call just past it may be accepted",
        lambda f: f.x[-1] <= f.limits.max_head_dim,
        why=lambda f: f"D is {f.x[-1]}, and {f.chip.id} takes at most {f.limits.max_head_dim}",
        needs=needs("rank"),
        either=lambda f: f.limits.may_exceed({"D": f.x[-1], "mode": f.call.attrs[MODE.name]}),
    ),
    _rule(
        "pattern",
        "some layout makes the shapes one of the chip's documented patterns, within its limits",
        RpeFacts.is_documented_pattern,
        why=RpeFacts.wrong_pattern,
        needs=needs("dtype same-dtype mode table-dim broadcast"),
        either=True,
    ),
    _rule(
        "empty",
        "x is not empty",
        lambda f: 0 not in f.x,
        needs=needs("x"),
        either=True,
        optional=True,
        why=empty_tensors,
    ),
    _rule(
        "out-view",
        "out is contiguous and shares no memory with an input",
        RpeFacts.out_stands_alone,
        why=RpeFacts.wrong_out_view,
        needs=needs("out"),
        either=True,
    ),
)


def rotated(call: Call) -> list[TwoProducts]:
    width = region_of(call, "x").shape[-1]
    out, *inputs = (region_of(call, name, stop=width) for name in ("out", "x", "cos", "sin"))
    return [TwoProducts(out, inputs, MODES[MODE.label(call.attrs[MODE.name])])]


IN_TORCH = "npu_rotary_mul"
V2_NAME = "aclnnRotaryPositionEmbeddingV2"  # which torch_npu prefers


TORCH_SIGNATURE = TorchSignature(("input", "r1", "r2", "rotate"), {"rotary_mode": "half"}, optional=("rotate",))


def torch_mode(call: Call) -> dict[str, str]:
    """The keyword for the mode. Older releases have none, and compute half."""
    mode = name_of(call, MODE)
    return {} if mode == "half" else {"rotary_mode": mode}


def inputs_from_torch(made: TorchCall) -> Parameters:
    x = made.arguments["input"]
    cos, sin = (cast_like(made.arguments[name], x) for name in ("r1", "r2"))
    return {"x": x, "cos": cos, "sin": sin, MODE.name: value_named(made, "rotary_mode", MODE.names)}


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    if build.chip_id == "310p":
        raise NotExpressible(f"on this chip {IN_TORCH} runs another operator")
    require_one_dtype(call)
    caveat = f"torch_npu may reach the kernel of {call.op.name} through {V2_NAME}." if build.exports(V2_NAME) else ""
    return TorchArguments([tensors["x"], tensors["cos"], tensors["sin"]], torch_mode(call), caveat)


def _from_torch(made: TorchCall, build: TorchBuild) -> Parameters | None:
    return None if build.takes(IN_TORCH, "rotate") and build.exports(V2_NAME) else inputs_from_torch(made)


RPE = Operator(
    name="aclnnRotaryPositionEmbedding",
    short="rpe",
    function="rotary_position_embedding",
    parameters=(
        Operand("x"),
        Operand("cos", "cos"),
        Operand("sin", "sin", like="cos"),
        MODE,
        Operand("out", "out", like="x"),
    ),
    rules=RULES,
    expected=rotated,
    facts=RpeFacts,
    kernel="RotaryPositionEmbedding",
    core=True,
    section="rpe",
    read_limits=read_limits,
    torch=TorchRoute(IN_TORCH, _torch_arguments, _from_torch, TORCH_SIGNATURE),
)
OPERATORS = (RPE,)
