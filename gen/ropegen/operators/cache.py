"""aclnnRopeWithSinCosCache and its V2: rotate query and key by the rows of a cache that the tokens' positions pick."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ropegen.model.dtype import INT64, Array, DType
from ropegen.model.hardware import Hardware
from ropegen.model.operator import Call, Facts, Operator, TorchRoute
from ropegen.model.parameter import Attribute, Operand, Parameter, Value
from ropegen.model.rule import INNER_NULL_POINTER, INVALID_PARAMETER, RUNTIME_ERROR, TILING_ERROR, Codes, Rule, needs
from ropegen.model.tensor import Shape, Tensor
from ropegen.model.torch_route import NotExpressible, Parameters, TorchArguments, TorchBuild, TorchCall, TorchSignature
from ropegen.numerics.copies import Copy
from ropegen.numerics.expected import Expected
from ropegen.numerics.region import Gathered, region_of
from ropegen.numerics.two_products import TwoProducts
from ropegen.operators.common import outputs_are_contiguous, overlapping_output, tensor_rules
from ropegen.operators.rotation import MODES
from ropegen.operators.torch_arguments import name_of, value_named
from ropegen.syntax.yamlfile import Node

Section = tuple[int, ...]  # how many pairs of a head take their position from each row of `positions`

_PLAIN = (0, 0, 0)  # one position for each token, as with a null section
_LISTED_EVERYWHERE = ((16, 24, 24), (24, 20, 20))
_LISTED_ON_A2 = (*_LISTED_EVERYWHERE, (8, 12, 12), (16, 16, 16, 16))
_LISTED_FOR_V2_ON_A2 = (*_LISTED_ON_A2, (11, 11, 10))
_ALIGNMENT = 64  # bytes, of a head and of a row of the cache
_V2_NAME = "aclnnRopeWithSinCosCacheV2"


def _as_section(value: Value) -> Section:
    """Nothing, if the call is plain."""
    return value if isinstance(value, tuple) and value != _PLAIN else ()


def _width_of_section(value: Value) -> Mapping[str, int]:
    pairs = sum(_as_section(value))
    return {"L": 2 * pairs} if pairs > 0 else {}


SECTION = Attribute(
    "mropeSection",
    "section",
    _PLAIN,
    c_type="array",
    optional=True,
    to_sizes=_width_of_section,
    examples=(_PLAIN, *_LISTED_FOR_V2_ON_A2),
)
HEAD_SIZE = Attribute(
    "headSize",
    "head_size",
    0,
    from_sizes=lambda sizes: sizes["D"],
    to_sizes=lambda value: {"D": value} if isinstance(value, int) and value > 0 else {},
)
NEOX = Attribute("isNeoxStyle", "neox", True, c_type="bool")
CACHE_MODE = Attribute("cacheMode", "cache_mode", 0, {"default": 0, "interleave": 1})


def _section(call: Call) -> Section:
    return _as_section(call.attrs[SECTION.name])


def _head_size(call: Call) -> int:
    size = call.attrs[HEAD_SIZE.name]
    assert isinstance(size, int)
    return size


def _mode(call: Call) -> str:
    return "half" if call.attrs[NEOX.name] else "interleave"


def _positions_shape(section: Section, tokens: int) -> Shape:
    return (len(section), tokens) if section else (tokens,)


def _undefined(call: Call) -> str | None:
    section = _section(call)
    if section[:1] == (0,):
        return f"the section {list(section)} starts with 0 and is not {list(_PLAIN)}"
    is_unlisted = len(section) == 3 and section not in _LISTED_FOR_V2_ON_A2
    if call.attrs[CACHE_MODE.name] == 1 and is_unlisted and section[1] != section[2]:
        return f"in cache_mode 1, the documents and the kernels differ on the section {list(section)}"
    return overlapping_output(call)


def _read_sections(node: Node) -> frozenset[Section]:
    listed = node.mapping(["sections"], ["sections"])["sections"]
    return frozenset(tuple(entry.integer() for entry in item.items()) for item in listed.items())


def _bytes_for_one_head(head_size: int, width: int, neox: bool) -> int:
    """Of the on-chip buffer, which holds float32."""
    copies_of_rotated_part = 5 if neox else 6
    return 4 * (copies_of_rotated_part * width + 2 * head_size)


def _room(width: int, chip: Hardware) -> int:
    """Bytes of the on-chip buffer that are left for heads."""
    return chip.ub - 40 * width


class CacheFacts(Facts):
    def __init__(self, call: Call, chip: Hardware, limits: frozenset[Section]) -> None:
        super().__init__(call, chip, limits)
        shapes = [tensor.shape if tensor else () for tensor in call.tensors.values()]
        self.positions, self.query, self.key, self.cache, self.query_out, self.key_out = shapes
        self.section = _section(call)
        self.head_size = _head_size(call)
        self.cache_mode = call.attrs[CACHE_MODE.name]

    def heads_are_whole(self) -> bool:
        return self.head_size > 0 and self.query[1] % self.head_size == 0 and self.key[1] % self.head_size == 0

    def is_aligned(self) -> bool:
        step = _ALIGNMENT // self.call.tensor("query").dtype.itemsize
        return self.head_size % step == 0 and self.cache[1] % step == 0

    def section_covers_the_pairs(self) -> bool:
        if self.call.attrs[SECTION.name] in (None, _PLAIN):
            return True
        return len(self.section) in (3, 4) and min(self.section) >= 0 and 2 * sum(self.section) == self.cache[1]

    def one_head_fits(self) -> bool:
        width = self.cache[1]
        return _bytes_for_one_head(self.head_size, width, bool(self.call.attrs[NEOX.name])) <= _room(width, self.chip)


def _rules(codes: Codes, width_codes: Codes) -> tuple[Rule, ...]:
    rule = partial(Rule, codes=codes)
    shaped = needs("query key cache rank")
    return (
        *tensor_rules(stock=codes.stock),
        rule(
            "rank",
            "query, key and cache have rank 2",
            lambda f: len(f.query) == len(f.key) == len(f.cache) == 2,
            needs=needs("query key cache"),
        ),
        rule("empty", "no tensor is empty", lambda f: all(tensor.size for tensor in f.tensors)),
        rule("key-tokens", "key's T equals query's", lambda f: f.key[0] == f.query[0], needs=shaped),
        rule(
            "out-shape",
            "query_out and key_out have the shapes of query and key",
            lambda f: (f.query_out, f.key_out) == (f.query, f.key),
            needs=needs("query key query_out key_out"),
        ),
        rule(
            "positions",
            "positions has the shape (T), or with a section (its entries, T)",
            lambda f: f.positions == _positions_shape(f.section, f.query[0]),
            needs=shaped | {"positions"},
        ),
        rule(
            "heads",
            "head_size is above 0 and divides the widths of query and key",
            CacheFacts.heads_are_whole,
            needs=shaped,
        ),
        Rule(
            "aligned",
            "head_size and L divide by 32, in float32 by 16",
            CacheFacts.is_aligned,
            width_codes,
            shaped | {"dtype", "same-dtype"},
        ),
        Rule("rotary-dim", "L ≤ head_size", lambda f: f.cache[1] <= f.head_size, width_codes, shaped | {"heads"}),
        rule(
            "section",
            "the section is null, [0, 0, 0], or 3 or 4 entries, none negative, that sum to L / 2",
            CacheFacts.section_covers_the_pairs,
            needs=shaped,
        ),
        rule(
            "section-list",
            "the section is plain, or one of those that the documents list for the chip",
            lambda f: not f.section or f.section in f.limits,
            needs=needs("section"),
            either=True,
        ),
        rule(
            "ub",
            "one head of one token fits the UB",
            CacheFacts.one_head_fits,
            needs=needs("heads rotary-dim"),
            either=True,
        ),
        rule("out-view", "the outputs are contiguous", outputs_are_contiguous, either=True),
    )


_V1_CODES = Codes((INVALID_PARAMETER,), (INNER_NULL_POINTER, RUNTIME_ERROR))
_V2_CODES = Codes((TILING_ERROR,), (INVALID_PARAMETER, INNER_NULL_POINTER))
_V2_RULES = (
    *_rules(_V2_CODES, _V2_CODES._replace(documented=(RUNTIME_ERROR,))),
    Rule(
        "cache-mode",
        "cache_mode is 0 or 1, and 0 with a section of four entries",
        lambda f: f.cache_mode == 0 or (f.cache_mode == 1 and len(f.section) != 4),
        _V2_CODES,
    ),
    Rule(
        "chip", "the documents name the chip for this version", lambda f: False, _V2_CODES, either=True, optional=True
    ),
)


def _position_rows(section: Section, interleaved: bool) -> Array:
    """For each pair of a head, the row of `positions` that it follows."""
    if not interleaved:
        return np.repeat(np.arange(len(section)), section)
    pairs = np.arange(sum(section))
    turns = pairs % 3
    return np.where(pairs < 3 * np.take(section, turns), turns, 0)


def _table(call: Call, which: int, cache: Array, positions: Array) -> Array:
    """The cosines (0) or the sines (1), with one for each rotated column: (T, 1, L)."""
    half, section = np.split(cache, 2, axis=1)[which], _section(call)
    if section:
        rows = _position_rows(section, call.attrs[CACHE_MODE.name] == 1)
        picked = np.empty((positions.shape[1], len(rows)), cache.dtype)
        for row, own_positions in enumerate(positions):
            picked[:, rows == row] = half[own_positions][:, rows == row]
    else:
        picked = half[positions]
    doubled = np.tile(picked, 2) if _mode(call) == "half" else np.repeat(picked, 2, axis=1)
    return doubled[:, None]


def _tables(call: Call) -> list[Gathered]:
    positions, cache, section = call.tensor("positions"), call.tensor("cache"), _section(call)
    tokens, _ = call.tensor("query").shape
    rows, width = cache.shape
    can_pick = rows > 0 and positions.dtype.numpy.kind == "i" and positions.shape == _positions_shape(section, tokens)
    if not can_pick or width % 2 or (section and (min(section) < 0 or 2 * sum(section) != width)):
        raise ValueError("the positions and the section do not fit the cache")
    meaningful_modes = (0, 1) if len(section) in (0, 3) else (0,)
    if call.attrs[CACHE_MODE.name] not in meaningful_modes:
        raise ValueError("the cache mode has no meaning")
    shape = (tokens, 1, width)
    gathers = [partial(_table, call, which) for which in (0, 1)]
    return [Gathered("cache", "positions", shape, cache.dtype, gather, row_axis=-1) for gather in gathers]


def _expected(call: Call) -> list[Expected]:
    """The first L columns of each head rotate, and the rest are copied."""
    cos, sin = _tables(call)
    width, head_size = cos.shape[-1], _head_size(call)
    found: list[Expected] = []
    for name in ("query", "key"):
        out, own = (region_of(call, each, stop=width, head_size=head_size) for each in (f"{name}_out", name))
        found.append(TwoProducts(out, (own, cos, sin), MODES[_mode(call)]))
        if width < head_size:
            out, own = (region_of(call, each, start=width, head_size=head_size) for each in (f"{name}_out", name))
            found.append(Copy(out, own))
    return found


def _traits(call: Call) -> dict[str, int | str]:
    query, key, cache = (call.tensors[name] for name in ("query", "key", "cache"))
    head_size = _head_size(call)
    found: dict[str, int | str] = {"sections": len(_section(call))}
    if not (query and key and cache and head_size > 0):
        return found
    if any(len(tensor.shape) != 2 for tensor in (query, key, cache)):
        return found
    tokens, heads, key_heads = query.shape[0], query.shape[1] // head_size, key.shape[1] // head_size
    found |= {"T": tokens, "tokens": tokens, "N": heads, "Nk": key_heads, "heads": heads + key_heads}
    found |= {"rows": tokens * heads, "D": head_size, "P": cache.shape[0], "L": cache.shape[1]}
    return found | {"partial": "yes" if cache.shape[1] < head_size else "no"}


def _max_heads(neox: bool, sizes: Mapping[str, int], dtype: DType, chip: Hardware) -> int:
    """Of query or of key, for one token to fit the UB."""
    return _room(sizes["L"], chip) // max(1, _bytes_for_one_head(sizes["D"], sizes["L"], neox))


def _fit(neox: bool, sizes: Mapping[str, int], dtype: DType, chip: Hardware) -> int:
    """How many tokens fit the UB at one time."""
    return max(1, _max_heads(neox, sizes, dtype, chip) // max(1, sizes["N"], sizes["Nk"]))


def _is_column_major(tensor: Tensor) -> bool:
    return len(tensor.shape) == 2 and min(tensor.shape) > 1 and 0 < tensor.strides[0] < tensor.strides[1]


_TORCH_SIGNATURE = TorchSignature(
    ("positions", "query", "key", "cos_sin_cache"),
    {"head_size": None, "mrope_section": None, "rotary_mode": "half", "cache_mode": "default"},
)


def _version_in_torch(build: TorchBuild) -> str:
    return _V2_NAME if build.takes("npu_mrope", "cache_mode") and build.exports(_V2_NAME) else V1.name


def _torch_arguments(call: Call, tensors: Mapping[str, Any], build: TorchBuild) -> TorchArguments:
    if call.op.name != _version_in_torch(build):
        raise NotExpressible(f"this torch_npu calls {_version_in_torch(build)} instead")
    section = call.attrs[SECTION.name]
    if not isinstance(section, tuple):
        raise NotExpressible(f"torch_npu sends {list(_PLAIN)} in place of a null section")
    if _is_column_major(call.tensor("query")) or _is_column_major(call.tensor("key")):
        raise NotExpressible("torch_npu would give the output the strides of its input")
    keywords = {"mrope_section": list(section), "rotary_mode": _mode(call)}
    if call.op.name == _V2_NAME:
        keywords["cache_mode"] = name_of(call, CACHE_MODE)
    inputs = [tensors[name] for name in ("positions", "query", "key", "cache")]
    return TorchArguments([*inputs, _head_size(call)], keywords)


def _from_torch(version: str, made: TorchCall, build: TorchBuild) -> Parameters | None:
    if version != _version_in_torch(build):
        return None
    given = made.arguments
    return {
        **{name: given[name] for name in ("positions", "query", "key")},
        "cache": given["cos_sin_cache"],
        SECTION.name: tuple(given.get("mrope_section") or _PLAIN),
        HEAD_SIZE.name: given["head_size"],
        NEOX.name: value_named(made, "rotary_mode", {"half": True, "interleave": False}),
        CACHE_MODE.name: value_named(made, "cache_mode", CACHE_MODE.names),
    }


def _heads_of_tokens(name: str, heads: str) -> Operand:
    return Operand(name, sizes={"N": heads}, axes="TD", shape=lambda sizes, _: (sizes["T"], sizes[heads] * sizes["D"]))


def _parameters(cache_mode: Attribute) -> tuple[Parameter, ...]:
    positions = Operand(
        "positions",
        "index",
        dtype=INT64,
        indexes="cache",
        axes="AT",
        shape=lambda sizes, attrs: _positions_shape(_as_section(attrs[SECTION.name]), sizes["T"]),
    )
    cache = Operand("cache", "cos_sin", sizes={"D": "L"}, axes="PL", shape=lambda sizes, _: (sizes["P"], sizes["L"]))
    inputs = (positions, _heads_of_tokens("query", "N"), _heads_of_tokens("key", "Nk"), cache)
    outputs = (Operand("query_out", "out", like="query"), Operand("key_out", "out", like="key"))
    return (*inputs, SECTION, HEAD_SIZE, NEOX, cache_mode, *outputs)


def _in_both_modes(kinds: Mapping[str, Mapping[str, object]]) -> dict[str, Mapping[str, object]]:
    variants: dict[str, Mapping[str, object]] = {}
    for kind, fields in kinds.items():
        variants[f"half-{kind}"] = {"neox": True, **fields}
        variants[f"interleave-{kind}"] = {"neox": False, **fields}
    return variants


V1 = Operator(
    name="aclnnRopeWithSinCosCache",
    short="cache_v1",
    function="rope_with_sin_cos_cache",
    parameters=_parameters(replace(CACHE_MODE, fixed=True)),
    rules=_rules(_V1_CODES, _V1_CODES),
    expected=_expected,
    facts=CacheFacts,
    kernel="RopeWithSinCosCache",
    section="cache",
    chips={"a2": {"limits": {"sections": _LISTED_ON_A2}}, "950": {"limits": {"sections": _LISTED_EVERYWHERE}}},
    read_limits=_read_sections,
    sizes={"Nk": "N", "L": "D", "P": "min(2 * T + 1, 101)"},
    symbols={
        "max_heads": partial(_max_heads, True),
        "max_heads_interleaved": partial(_max_heads, False),
        "fit": partial(_fit, True),
        "fit_interleaved": partial(_fit, False),
    },
    layouts=("TND",),
    variants=_in_both_modes({"plain": {}, "sections": {"section": (16, 24, 24)}}),
    mode=_mode,
    traits=_traits,
    undefined=_undefined,
    torch=TorchRoute("npu_mrope", _torch_arguments, partial(_from_torch, "aclnnRopeWithSinCosCache"), _TORCH_SIGNATURE),
)
V2 = replace(
    V1,
    name=_V2_NAME,
    short="cache_v2",
    parameters=_parameters(CACHE_MODE),
    rules=_V2_RULES,
    section="cache_v2",
    base_section="cache",
    chips={"a2": {"limits": {"sections": _LISTED_FOR_V2_ON_A2}}, "950": {"rules": ["chip"]}},
    variants={**V1.variants, **_in_both_modes({"woven": {"section": (24, 20, 20), "cache_mode": 1}})},
    torch=TorchRoute("npu_mrope", _torch_arguments, partial(_from_torch, _V2_NAME), _TORCH_SIGNATURE),
)
OPERATORS = (V1, V2)
