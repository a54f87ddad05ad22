"""The cache, interleave and partial operators: goldens pair by pair in fractions, the vendor's results, and rules."""

import json
from pathlib import Path

import numpy as np
import pytest
import xxhash

import ropecheck
from helpers import one_case
from inputs.support import entry, refusal
from numerics.by_definition import assert_same_values, pairs, rounded_sums
from ropegen.data.inputs import generate
from ropegen.data.memory import views
from ropegen.errors import InputError
from ropegen.model.dtype import DTYPES
from ropegen.numerics.golden import goldens

DTYPE_NAMES = ("float16", "bfloat16", "float32")


def made(op, fields, chip="a2"):
    (step,) = one_case(op, fields, chip).steps
    arrays = views(step.call, generate(step))
    return step.call, arrays, goldens(step.call, arrays)


def row_terms(mode, x, cos, sin):
    """The two exact products of each rotated column."""
    x, cos, sin = (each.astype(np.float64).tolist() for each in (x, cos, sin))
    terms = {}
    for p, q, j, k in pairs(mode, len(cos)):
        terms[j] = [x[p] * cos[j], -x[q] * sin[j]]
        terms[k] = [x[q] * cos[k], x[p] * sin[k]]
    return terms


def assert_row(found, mode, x, cos, sin):
    assert_same_values(found, rounded_sums(row_terms(mode, x, cos, sin), found))


def axis_of_pair(section, woven, pair):
    if woven:
        return pair % 3 if pair < 3 * section[pair % 3] else 0
    return next(axis for axis in range(len(section)) if pair < sum(section[: axis + 1]))


@pytest.mark.parametrize("neox", [True, False])
@pytest.mark.parametrize(
    ("dtype", "section", "woven", "more"),
    [
        ("float16", None, 0, "L: 32, D: 64, data: nonfinite"),
        ("float32", [0, 0, 0], 1, "D: 32, view: columns"),
        ("bfloat16", [16, 24, 24], 0, "D: 160, data: cancel"),
        ("float16", [16, 16, 16, 16], 0, "D: 128, view: fused"),
        ("float32", [24, 20, 20], 1, "D: 128, data: ties"),
        ("bfloat16", [11, 11, 10], 1, "D: 64, view: column-major"),
    ],
)
def test_each_pair_takes_its_own_position(neox, dtype, section, woven, more):
    fields = f"dtype: {dtype}, T: 3, N: 2, Nk: 1, P: 50, neox: {neox}, cache_mode: {woven}, {more}"
    call, given, found = made("cache_v2", f"{fields}, section: {json.dumps(section)}")
    cache, head_size = given["cache"], call.attrs["headSize"]
    half = cache.shape[1] // 2
    for token in range(3):
        if given["positions"].ndim == 1:
            rows = [given["positions"][token]] * half
        else:
            rows = [given["positions"][axis_of_pair(section, woven, pair), token] for pair in range(half)]
        pair_of = [column % half if neox else column // 2 for column in range(2 * half)]
        cos, sin = (np.array([cache[rows[pair], first + pair] for pair in pair_of]) for first in (0, half))
        for name in ("query", "key"):
            heads = (array[token].reshape(-1, head_size) for array in (given[name], found[f"{name}_out"]))
            for head, result in zip(*heads, strict=True):
                assert_row(result[: 2 * half], "half" if neox else "interleave", head, cos, sin)
                assert result[2 * half :].tobytes() == head[2 * half :].tobytes()


@pytest.mark.parametrize("dtype", DTYPE_NAMES)
def test_interleave_writes_two_halves(dtype):
    _, given, found = made("interleave", f"dtype: {dtype}, B: 2, N: 2, S: 3, D: 64, data: cancel", "950")
    for b, n, s in np.ndindex(2, 2, 3):
        tables = (given[name][b, 0, s] for name in ("cos", "sin"))
        assert_row(found["out"][b, n, s], "interleave-half", given["x"][b, n, s], *tables)


@pytest.mark.parametrize("dtype", DTYPE_NAMES)
@pytest.mark.parametrize("tables", ["{}", "{dtype: float32}"])
def test_partial_pairs_from_an_odd_start_and_keeps_the_rest(dtype, tables):
    fields = f"dtype: {dtype}, B: 2, S: 2, N: 2, D: 16, slice: [3, 13], cos: {tables}, sin: {tables}, data: ties"
    _, given, found = made("partial", fields)
    for b, s, n in np.ndindex(2, 2, 2):
        before, after = given["x"][b, s, n], found["x"][b, s, n]
        assert_row(after[3:13], "interleave", before[3:13], given["cos"][b, s, 0], given["sin"][b, s, 0])
        assert (after[:3].tobytes(), after[13:].tobytes()) == (before[:3].tobytes(), before[13:].tobytes())


def test_the_results_of_the_vendors_kernels_conform():
    """The a2 kernels of cann/ops-transformer c29bc10 gave these on a CPU emulation of Ascend C, not on hardware."""
    stored = np.load(Path(__file__).with_name("stock_serving.npz"))
    numbers = sorted({key.split("/")[0] for key in stored})
    assert len(numbers) == 12
    for number in numbers:
        arrays = {key.split("/")[1]: stored[key] for key in stored if key.startswith(number)}
        call = json.loads(str(arrays.pop("call")))
        arrays = {n: a if n == "positions" else a.view(DTYPES[call["dtype"]].numpy) for n, a in arrays.items()}
        results = {name.removeprefix("result_"): array for name, array in arrays.items() if "result" in name}
        inputs = {name: array for name, array in arrays.items() if "result" not in name} | call["attributes"]
        ropecheck.assert_conforms(call["op"], "a2", results, **inputs)
        table = "cache" if "cache" in inputs else "sin"
        with pytest.raises(AssertionError, match="outside the bound"):
            ropecheck.assert_conforms(call["op"], "a2", results, **inputs | {table: np.roll(inputs[table], 1, 0)})


def test_a_true_cache_holds_the_angles_of_its_rows():
    _, given, _ = made("cache_v1", "dtype: float32, D: 32, P: 300, data: rotation")
    angles = np.arange(300)[:, None] * 10_000.0 ** (-np.arange(16) / 16)
    np.testing.assert_allclose(given["cache"], np.hstack([np.cos(angles), np.sin(angles)]), atol=1e-6)


def test_positions_and_a_true_cache_keep_their_bytes():
    fields = "dtype: bf16, T: 40, D: 128, P: 5000, section: [16, 24, 24], data: rotation"
    buffers = generate(one_case("cache_v2", fields, "a2").steps[0])
    digests = [xxhash.xxh3_64_hexdigest(buffers[name].data) for name in ("positions", "cache")]
    assert digests == ["0852acb52c2980d4", "4c8fa8f3e7020028"]


def test_positions_reach_both_ends_and_differ_between_rows():
    _, given, _ = made("cache_v1", "dtype: float16, T: 9, D: 128, P: 1000, section: [16, 24, 24]")
    positions = given["positions"]
    assert (positions.dtype, positions.min(), positions.max()) == (np.int64, 0, 999)
    assert len({row.tobytes() for row in positions}) == 3


V1, V2 = "161002|561103|361001", "561002|161002|561103"
EXPECTATIONS = [
    ("cache_v1", "a2", "", "accept"),
    ("cache_v1", "950", "section: null", "accept"),
    ("cache_v2", "950", "", f"either {V2} (chip)"),
    ("cache_v1", "a2", "positions: null", "reject 161001|561103|361001 (null)"),
    ("cache_v1", "a2", "positions: {dtype: int32}", f"reject {V1} (dtype)"),
    ("cache_v1", "a2", "query: [4, 352]", f"reject {V1} (heads)"),
    ("cache_v1", "a2", "head_size: 0", f"reject {V1} (heads)"),
    ("cache_v2", "a2", "L: 48", "reject 361001|161002|561103 (aligned)"),
    ("cache_v2", "a2", "L: 48, query: {dtype: fp32}, key: {dtype: fp32}, cache: {dtype: fp32}", "accept"),
    ("cache_v2", "a2", "L: 160", "reject 361001|161002|561103 (rotary-dim)"),
    ("cache_v1", "a2", "section: [16, 24, 24], positions: [4]", f"reject {V1} (positions)"),
    ("cache_v1", "a2", "section: [16, 24, 24], L: 64", f"reject {V1} (section)"),
    ("cache_v1", "a3", "section: [8, 12, 12]", "accept"),
    ("cache_v1", "950", "section: [8, 12, 12]", f"either {V1} (section-list)"),
    ("cache_v1", "a2", "section: [11, 11, 10]", f"either {V1} (section-list)"),
    ("cache_v2", "a2", "section: [11, 11, 10], cache_mode: 1", "accept"),
    ("cache_v2", "a2", "section: [16, 16, 16, 16], cache_mode: 1", f"reject {V2} (cache-mode)"),
    ("cache_v1", "a2", "sequence: {D: 2880}", "accept"),  # 68 · 2880 bytes fit the UB, and 68 · 2912 do not
    ("cache_v1", "a2", "sequence: {D: 2912}", f"either {V1} (ub)"),
    ("cache_v1", "a2", "view: key_out.padded", f"either {V1} (out-view)"),
    ("interleave", "a2", "sequence: {D: 64}, table: B", "accept"),
    ("interleave", "a2", "sequence: {D: 64, dtype: float32}", "reject 161002|561103 (dtype)"),
    ("interleave", "950", "sequence: {D: 64, dtype: float32}, table: S, view: x.padded", "accept"),
    ("interleave", "a2", "sequence: {D: 64}, table: S", "either 561002|561103 (pattern)"),
    ("interleave", "a2", "sequence: {D: 64}, view: x.padded", "either 561002|561103 (out-view)"),
    ("interleave", "a2", "", "reject 561002|561103 (head-dim)"),
    ("interleave", "950", "table: BSN", "either 561002|561103 (head-dim, table-heads)"),
    ("partial", "a2", "slice: [1, 65], cos: {dtype: float32}", "accept"),
    ("partial", "950", "", "either 161002|561002 (pattern)"),
    ("partial", "950", "table: BN", "accept"),
    ("partial", "a2", "cos: {dtype: bfloat16}", "reject 161002 (same-dtype)"),
    ("partial", "a2", "slice: [66, 130]", "reject 161002|561002 (slice)"),
    ("partial", "a2", "slice: [0, 63]", "reject 161002|561002 (divisible)"),
    ("partial", "a2", "slice: [7, 7]", "accept"),
    ("partial", "a2", "mode: half", "reject 161002|561002 (mode)"),
]


@pytest.mark.parametrize(("op", "chip", "fields", "wanted"), EXPECTATIONS)
def test_what_the_documents_expect(op, chip, fields, wanted):
    case = one_case(op, f"rules_decide: true, dtype: float16, B: 2, S: 2, N: 3, D: 128, {fields}", chip)
    assert str(case.steps[0].expect) == wanted


@pytest.mark.parametrize(
    ("op", "fields", "named"),
    [
        ("cache_v1", "P: 7, positions: {data: {constant: 7}}", "positions holds 7, but cache has the rows 0 to 6"),
        ("cache_v1", "positions: {data: {uniform: [-1, 2]}}", "positions holds -1"),
        ("cache_v1", "section: [0, 32, 32]", "[0, 32, 32] starts with 0"),
        ("cache_v2", "section: [16, 32, 16], cache_mode: 1", "[16, 32, 16]"),
        ("cache_v2", "view: query+query_out.aliased", "query_out overlaps query"),
        ("cache_v1", "view: [positions.fused, key.fused]", "positions overlaps key"),
        ("cache_v2", "positions: {buffer: both}, cache: {buffer: both}", "positions overlaps cache"),
        ("interleave", "view: aliased", "out overlaps x"),
        ("partial", "slice: null", "slice is null"),
        ("partial", "slice: []", "slice is []"),
    ],
)
def test_a_call_without_a_defined_result_is_never_sent(op, fields, named):
    message = refusal(entry(f"dtype: float16, S: 2, D: 128, {fields}", op))
    assert message.startswith("cases.yaml:3") and named in message and "never sent" in message


@pytest.mark.parametrize("dtype", ["int8", "int16", "float16", "bfloat16"])
def test_positions_of_a_wrong_type_still_lie_within_the_cache(dtype):
    fields = f"dtype: float16, T: 9, D: 32, P: 40000, positions: {{dtype: {dtype}}}, expect: reject"
    (step,) = one_case("cache_v1", fields, "a2").steps
    positions = views(step.call, generate(step))["positions"].astype(np.float64)
    assert positions.min() == 0 and 0 < positions.max() < 40000


def test_a_file_of_positions_is_checked_too(tmp_path):
    np.save(tmp_path / "positions.npy", np.array([0, 9]))
    fields = f"dtype: float16, T: 2, D: 64, P: 9, positions: {{file: {tmp_path / 'positions.npy'}}}"
    assert "positions holds 9" in refusal(entry(fields, "cache_v1"))


def test_the_library_takes_arrays_and_flags_and_names_what_is_wrong():
    rows = {name: np.ones((2, 32), np.float16) for name in ("query", "key", "cache")}
    call = {**rows, "positions": np.array([1, 0]), "head_size": 32}
    assert ropecheck.golden("cache_v1", **call, section=[0, 0, 0], neox=False)["key_out"][0, :2].tolist() == [0, 2]
    assert ropecheck.golden("cache_v1", **call, section=None)["key_out"][0, :2].tolist() == [0, 0]
    for change, named in [
        ({"positions": np.array([1, -1])}, "positions holds -1"),
        ({"section": (0, 8, 8)}, "starts with 0"),
        ({"section": 5}, "section takes"),
        ({"neox": "no"}, "neox takes"),
        ({"head_size": 32.5}, "head_size takes"),
    ]:
        with pytest.raises(InputError, match=named):
            ropecheck.golden("cache_v1", **call | change)
    with pytest.raises(InputError, match="needs the argument head_size"):
        ropecheck.golden("cache_v1", **rows, positions=np.array([1, 0]))
