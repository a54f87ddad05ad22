"""aclnnApplyRotaryPosEmbV2 and its V1: rotate query and key in place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import prod
from typing import Any, NamedTuple

from ropegen.model.dtype import BFLOAT16, DType
from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call, Facts, Operator, TorchRoute
from ropegen.model.parameter import LAYOUT, Attribute, Operand
from ropegen.model.rule import INVALID_PARAMETER, TILING_ERROR, Codes, Rule, needs
from ropegen.model.tensor import LAYOUTS, Shape
from ropegen.model.torch_route import NotExpressible, Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature
from ropegen.numerics.region import region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators.common import alternatives, empty_tensors, tensor_rules
from ropegen.operators.rotation import MODES, divisor, indivisible
from ropegen.operators.torch_arguments import name_of
from ropegen.syntax.yamlfile import Node

MODE = Attribute(
    "rotaryMode",
    "mode",
    "half",
    names={name: name for name in MODES},
    aliases={str(number): name for number, name in enumerate(MODES)},
    c_type="string",
)
MOST_HEADS = 255


class _Copies(NamedTuple):
    """How many copies of a token's data the UB holds."""

    of_heads: int
    of_table_row: int


_MANY_TOKENS = _Copies(of_heads=5, of_table_row=4)
_ONE_TOKEN = _Copies(of_heads=4, of_table_row=2)


class ApplyLimits(NamedTuple):
    layouts: frozenset[int]
    modes: frozenset[str]
    head_dims: frozenset[int]  # if any, the only legal values of D and L
    max_head_dim: int
    shared_batch: bool  # whether one table may serve every batch


def read_limits(node: Node) -> ApplyLimits:
    keys = node.mapping(ApplyLimits._fields, ApplyLimits._fields)
    return ApplyLimits(
        frozenset(LAYOUTS[item.choice("layout", LAYOUTS)] for item in keys["layouts"].items()),
        frozenset(item.choice("mode", MODES) for item in keys["modes"].items()),
        frozenset(item.integer() for item in keys["head_dims"].items()),
        keys["max_head_dim"].integer(),
        keys["shared_batch"].boolean(),
    )


def _ub_need(copies: _Copies, heads: int, width: int, dtype: DType) -> int:
    """Bytes of the on-chip buffer for one token. bfloat16 is held as float32."""
    held_size = 4 if dtype is BFLOAT16 else dtype.itemsize
    cast_tables = 8 if dtype is BFLOAT16 else 0
    return width * (copies.of_heads * heads * held_size + copies.of_table_row * dtype.itemsize + cast_tables)


class ApplyFacts(Facts):
    def __init__(self, call: Call, chip: Hardware, limits: ApplyLimits) -> None:
        super().__init__(call, chip, limits)
        shapes = [tensor.shape if tensor else () for tensor in call.tensors.values()]
        self.query, self.key, self.cos, self.sin, *_ = shapes
        self.mode = str(call.attrs[MODE.name])
        self.axes = LAYOUT.labels.get(call.attrs[LAYOUT.name], "N")
        self.head_axis = self.axes.index("N")

    def tokens(self, shape: Shape) -> Shape:
        return shape[: self.head_axis] + shape[self.head_axis + 1 : -1]

    @property
    def heads(self) -> int:
        return self.query[self.head_axis] + self.key[self.head_axis]

    def tables_cover_tokens(self) -> bool:
        wanted, given = self.tokens(self.query), self.tokens(self.cos)
        if given == wanted:
            return True
        letters = self.axes.replace("N", "")[:-1]
        shared = tuple(1 if letter == "B" else size for letter, size in zip(letters, wanted, strict=True))
        return bool(self.limits.shared_batch and given == shared)

    def head_dims_are_legal(self) -> bool:
        legal = self.limits.head_dims
        return self.query[-1] <= self.limits.max_head_dim and (not legal or {self.query[-1], self.cos[-1]} <= legal)

    def fits(self, copies: _Copies) -> bool:
        return _ub_need(copies, self.heads, self.cos[-1], self.tensors[0].dtype) <= self.chip.ub

    def nothing_empty(self) -> bool:
        return all(0 not in tensor.shape for tensor in self.tensors)

    def wrong_layout(self) -> str:
        legal = alternatives(LAYOUT.label(layout) for layout in sorted(self.limits.layouts))
        layout = self.call.attrs[LAYOUT.name]
        return f"the layout is {LAYOUT.labels.get(layout, layout)}, and {self.chip.id} takes {legal}"

    def wrong_mode(self) -> str:
        legal = alternatives(mode for mode in MODES if mode in self.limits.modes)
        return f"the mode is {self.mode!r}, and {self.chip.id} takes {legal}"

    def wrong_rank(self) -> str:
        ranks = {name: len(tensor.shape) for name, tensor in self.call.present.items()}
        wrong = [f"{name} has rank {rank}" for name, rank in ranks.items() if rank != len(self.axes)]
        return f"{' and '.join(wrong)}, and the layout {self.axes} needs {len(self.axes)}"

    def wrong_head_dims(self) -> str:
        legal = alternatives(sorted(self.limits.head_dims)) if self.limits.head_dims else None
        limit = legal or f"at most {self.limits.max_head_dim}"
        return f"D is {self.query[-1]} and L is {self.cos[-1]}, and {self.chip.id} takes {limit}"

    def too_many_heads(self) -> str:
        dtype, width = self.tensors[0].dtype, self.cos[-1]
        most = max(0, _max_heads(_MANY_TOKENS, {"L": width}, dtype, self.chip))
        return f"N + Nk is {self.heads}, and {self.chip.id} takes at most {most} in {dtype} when L is {width}"


_rule = partial(Rule, codes=Codes((INVALID_PARAMETER,), (TILING_ERROR,)))
_CAPACITY = needs("query key cos rank dtype same-dtype")

RULES = (
    *tensor_rules(),
    _rule(
        "layout",
        "the layout is one of the chip's",
        lambda f: f.call.attrs[LAYOUT.name] in f.limits.layouts,
        why=ApplyFacts.wrong_layout,
    ),
    _rule(
        "mode",
        "the mode is one of the chip's, spelt exactly",
        lambda f: f.mode in f.limits.modes,
        why=ApplyFacts.wrong_mode,
    ),
    _rule(
        "rank",
        "every tensor has rank 3 in layout 4, else rank 4",
        lambda f: all(len(tensor.shape) == len(f.axes) for tensor in f.tensors),
        needs=needs("layout"),
        why=ApplyFacts.wrong_rank,
    ),
    _rule(
        "key-tokens",
        "key's B and S (or T) equal query's",
        lambda f: f.tokens(f.key) == f.tokens(f.query),
        needs=needs("query key rank"),
    ),
    _rule("key-dim", "key's D equals query's", lambda f: f.key[-1] == f.query[-1], needs=needs("query key rank")),
    _rule("table-shape", "cos and sin have one shape", lambda f: f.cos == f.sin, needs=needs("cos sin")),
    _rule("table-heads", "cos has N = 1", lambda f: f.cos[f.head_axis] == 1, needs=needs("cos rank")),
    _rule(
        "table-tokens",
        "cos's S (or T) equals query's; so does its B, which some chips allow to be 1",
        ApplyFacts.tables_cover_tokens,
        needs=needs("query cos rank"),
    ),
    _rule(
        "head-dim",
        "D and L are within the chip's limits",
        ApplyFacts.head_dims_are_legal,
        why=ApplyFacts.wrong_head_dims,
        needs=needs("query cos rank"),
    ),
    _rule(
        "rotary-dim",
        "L ≤ D",
        lambda f: f.cos[-1] <= f.query[-1],
        needs=needs("query cos rank"),
        why=lambda f: f"L is {f.cos[-1]}, which is more than D, {f.query[-1]}",
    ),
    _rule(
        "divisible",
        "D and L divide by 2, in quarter mode by 4",
        lambda f: f.query[-1] % divisor(f.mode) == 0 and f.cos[-1] % divisor(f.mode) == 0,
        why=lambda f: indivisible(f.mode, D=f.query[-1], L=f.cos[-1]),
        needs=needs("query cos rank"),
        optional=True,
    ),
    _rule("empty", "no tensor is empty", ApplyFacts.nothing_empty, optional=True, why=empty_tensors),
    _rule(
        "half-empty",
        "no tensor is empty, or query and key both are",
        lambda f: f.nothing_empty() or (0 in f.query and 0 in f.key),
        needs=needs("query key"),
        why=empty_tensors,
        either=True,
        optional=True,
    ),
    _rule(
        "ub",
        "the documented need fits the UB; a call that fits with one token on each core may be accepted",
        lambda f: f.fits(_MANY_TOKENS),
        why=ApplyFacts.too_many_heads,
        needs=_CAPACITY,
        either=lambda f: prod(f.tokens(f.query)) <= f.chip.most_cores and f.fits(_ONE_TOKEN),
        optional=True,
    ),
    _rule(
        "head-count",
        f"query and key have at most {MOST_HEADS} heads together",
        lambda f: f.heads <= MOST_HEADS,
        why=lambda f: f"N + Nk is {f.heads}, and {f.chip.id} need not take more than {MOST_HEADS}",
        needs=_CAPACITY,
        either=True,
        optional=True,
    ),
)


def _expected(call: Call) -> list[TwoProducts]:
    cos = region_of(call, "cos")
    width, factors = cos.shape[-1], MODES[str(call.attrs[MODE.name])]
    sin = region_of(call, "sin", stop=width)
    rotated = [region_of(call, name, stop=width) for name in ("query", "key")]
    return [TwoProducts(part, (part, cos, sin), factors) for part in rotated]


def _max_heads(copies: _Copies, sizes: Mapping[str, int], dtype: DType, chip: Hardware) -> int:
    fixed = _ub_need(copies, 0, sizes["L"], dtype)
    return (chip.ub - fixed) // max(1, _ub_need(copies, 1, sizes["L"], dtype) - fixed)


def _fit(sizes: Mapping[str, int], dtype: DType, chip: Hardware) -> int:
    """How many tokens fit the UB at one time."""
    return max(1, chip.ub // max(1, _ub_need(_MANY_TOKENS, sizes["N"] + sizes["Nk"], sizes["L"], dtype)))


def head_traits(call: Call) -> dict[str, int | str]:
    query, key, cos, *_ = call.tensors.values()
    if not (query and key and cos and call.layout):
        return {}
    if any(len(tensor.shape) != len(call.layout) for tensor in (query, key, cos)):
        return {}
    head_axis = call.layout.index("N")
    heads, key_heads = query.shape[head_axis], key.shape[head_axis]
    is_partial = "yes" if cos.shape[-1] < query.shape[-1] else "no"
    return {"Nk": key_heads, "heads": heads + key_heads, "L": cos.shape[-1], "partial": is_partial}


_TENSORS = (
    Operand("query", in_place=True),
    Operand("key", in_place=True, sizes={"N": "Nk"}),
    Operand("cos", "cos", sizes={"D": "L"}),
    Operand("sin", "sin", sizes={"D": "L"}, like="cos"),
)

_IN_TORCH = "npu_apply_rotary_pos_emb"


_TORCH_SIGNATURE = TorchSignature(("query", "key", "cos", "sin"), {"layout": "BSND", "rotary_mode": "half"})


def _reached_by_torch(build: TorchBuild) -> Operator:
    return V2 if build.takes(_IN_TORCH, "rotary_mode") and build.exports(V2.name) else V1


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    reached = _reached_by_torch(build)
    if call.op is not reached:
        raise NotExpressible(f"this torch_npu calls {reached.name} instead")
    keywords = {"layout": name_of(call, LAYOUT)}
    if reached is V2:
        keywords["rotary_mode"] = name_of(call, MODE)
    return TorchArguments([tensors[operand.name] for operand in _TENSORS], keywords)


def _from_torch(short: str, made: TorchCall, build: TorchBuild) -> Parameters | None:
    """torch_npu takes an unknown layout for BSND, and drops the mode where it calls V1."""
    reached = _reached_by_torch(build)
    if reached.short != short:
        return None
    found = {operand.name: made.arguments[operand.name] for operand in _TENSORS}
    found[LAYOUT.name] = LAYOUTS.get(made.arguments["layout"], LAYOUT.default)
    found[MODE.name] = made.arguments["rotary_mode"] if reached is V2 else MODE.default
    return found


V2 = Operator(
    name="aclnnApplyRotaryPosEmbV2",
    short="apply_v2",
    function="apply_rotary_pos_emb",
    parameters=(*_TENSORS, LAYOUT, MODE),
    rules=RULES,
    expected=_expected,
    facts=ApplyFacts,
    kernel="ApplyRotaryPosEmb",
    core=True,
    section="apply",
    read_limits=read_limits,
    sizes={"Nk": "N", "L": "D"},
    symbols={
        "max_heads": partial(_max_heads, _MANY_TOKENS),
        "max_heads_one_token": partial(_max_heads, _ONE_TOKEN),
        "fit": _fit,
    },
    table="BS",
    torch=TorchRoute(_IN_TORCH, _torch_arguments, partial(_from_torch, "apply_v2"), _TORCH_SIGNATURE),
    traits=head_traits,
)
V1 = replace(
    V2,
    name="aclnnApplyRotaryPosEmb",
    short="apply_v1",
    parameters=(*_TENSORS, LAYOUT, replace(MODE, fixed=True)),
    torch=TorchRoute(_IN_TORCH, _torch_arguments, partial(_from_torch, "apply_v1"), _TORCH_SIGNATURE),
)
OPERATORS = (V2, V1)
