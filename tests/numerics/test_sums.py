"""The bound on sums: it passes every order, and fails a lost term and a narrow accumulator."""

from fractions import Fraction

import numpy as np
import pytest
import xxhash
from hypothesis import given, settings
from hypothesis import strategies as st

from contract.exact import FORMATS, largest, tiny
from contract.making import NAMES, Trial
from numerics.by_definition import apply_grad, rpe_grad, with_matrix
from ropecheck.judge.tolerances import standard_named
from ropegen.data.recipes import RECIPES
from ropegen.model.dtype import DTYPES
from ropegen.numerics.expected import expected_outputs


def in_order(terms, accumulator=np.float32):
    return np.add.accumulate(terms.astype(accumulator), axis=0)[-1].astype(np.float32)


def as_tree(terms, accumulator=np.float32):
    terms = terms.astype(accumulator)
    while len(terms) > 1:
        terms = np.concatenate([terms[:-1:2] + terms[1::2], terms[len(terms) // 2 * 2 :]])
    return terms[0].astype(np.float32)


def fused(p, q):
    total = np.zeros(p.shape[1:], np.float32)
    for term in p.astype(np.float64) * q:
        total = (total + term).astype(np.float32)
    return total


def flushed(values, name):
    return np.where(abs(values) < tiny(name), values * 0, values)


def flushing(p, q, name):
    total = np.zeros(p.shape[1:], np.float32)
    for term in flushed(flushed(p, name) * flushed(q, name), "float32"):
        total = flushed(total + term, "float32")
    return flushed(total, name)


ORDERS = {
    "in order": lambda p, q, name: in_order(p * q),
    "backwards": lambda p, q, name: in_order((p * q)[::-1]),
    "sorted": lambda p, q, name: in_order(np.sort(p * q, axis=0)),
    "tree": lambda p, q, name: as_tree(p * q),
    "fused": lambda p, q, name: fused(p, q),
    "float64": lambda p, q, name: (p.astype(np.float64) * q).sum(axis=0),
    "flushing": flushing,
}


def column_sums(length, name, recipe, width=16, seed=1):
    """A right result in which dcos is the sum down each column of p·q."""
    trial = Trial(rpe_grad((1, length, 1, width), (1, 1, 1, width), name), recipe=recipe, seed=seed).run()
    with np.errstate(invalid="ignore"):
        return trial, *(trial.inputs[each].astype(np.float32).reshape(length, width) for each in ("dy", "x"))


def passes(trial, output, values):
    """For each column, whether it passes with these values."""
    trial.got[output][...] = np.asarray(values).astype(trial.got[output].dtype)
    wrong = [each for each in trial.verdict().values if each.count]
    assert {each.name for each in wrong} <= {output}
    return wrong[0].columns == 0 if wrong else np.ones(trial.got[output].shape[-1], bool)


@pytest.fixture(autouse=True)
def no_warnings():
    with np.errstate(all="ignore"):
        yield


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recipe", RECIPES)
def test_every_order_passes(name, recipe):
    for length in (1, 2, 3, 37):
        trial, p, q = column_sums(length, name, recipe, width=64)
        for order, add_up in ORDERS.items():
            assert passes(trial, "dcos", add_up(p, q, name)).all(), (length, order)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(NAMES), st.sampled_from(list(RECIPES)), st.integers(1, 300), st.integers(0, 2**32))
def test_any_shuffle_passes_and_lies_in_the_interval(name, recipe, length, seed):
    trial, p, q = column_sums(length, name, recipe, seed=seed)
    assert passes(trial, "dcos", in_order(np.random.default_rng(seed).permutation(p * q))).all()
    dcos = expected_outputs(trial.call)[1]
    arithmetic = trial.chip.arithmetic(trial.call.op, dcos.dtype)
    low, high = dcos.interval(dcos.load(trial.inputs), dcos.blocks[0], arithmetic)
    result = trial.got["dcos"].astype(np.float64)
    assert not ((result < low) | (result > high)).any()


@pytest.mark.parametrize("name", NAMES)
def test_the_bound_is_that_of_the_textbook(name):
    length = 40
    trial, p, q = column_sums(length, name, "uniform")
    u, u_out = Fraction(1, 2**24), 0 if name == "float32" else Fraction(1, 2 ** FORMATS[name][0])
    centre, seen = trial.got["dcos"].copy(), set()
    for ulps in (-3000, -300, -30, -2, -1, 0, 1, 2, 30, 300, 3000) if name == "float32" else (-2, -1, 0, 1, 2):
        values = (centre.view(f"i{centre.itemsize}") + ulps).view(centre.dtype)
        for column, passed in enumerate(passes(trial, "dcos", values)):
            terms = [
                Fraction(a) * Fraction(b) for a, b in zip(p[:, column].tolist(), q[:, column].tolist(), strict=True)
            ]
            drift = length * u / (1 - length * u) * sum(map(abs, terms))
            bound = drift + u_out * (abs(sum(terms)) + drift)
            assert passed == (abs(Fraction(float(values.flat[column])) - sum(terms)) <= bound)
            seen.add(bool(passed))
    assert seen == {True, False}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("length", [1, 2, 3, 4, 33, 1000, 70_001])
def test_exact_sums_show_any_lost_or_doubled_term(name, length):
    trial, p, q = column_sums(length, name, "exact-sum", width=4)
    terms = p * q
    assert passes(trial, "dcos", as_tree(terms)).all()
    smallest = np.take_along_axis(terms, abs(terms).argmin(axis=0)[None], axis=0)[0]
    assert not passes(trial, "dcos", terms.sum(axis=0) - smallest).any()
    assert not passes(trial, "dcos", terms.sum(axis=0) + smallest).any()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("accumulator", ["float16", "bfloat16"])
@pytest.mark.parametrize("length", [3, 4, 64, 5000])
def test_exact_sums_show_a_16_bit_accumulator(name, accumulator, length):
    trial, p, q = column_sums(length, name, "exact-sum")
    passes_its_limit = abs(np.cumsum(p * q, axis=0)).max() > 2 ** FORMATS[accumulator][0]
    assert passes_its_limit or (name, accumulator) == ("bfloat16", "float16")
    for add_up in (in_order, as_tree):
        assert passes(trial, "dcos", add_up(p * q, DTYPES[accumulator].numpy)).all() != passes_its_limit


def test_exact_sums_have_the_same_bytes_everywhere():
    sums = Trial(rpe_grad((2, 3, 5, 8), (1, 3, 1, 8), "bfloat16"), recipe="exact-sum")
    matrix = Trial(with_matrix((1, 3, 2, 8), (1, 3, 1, 8)), "a2", "exact-sum")
    digests = [xxhash.xxh3_64_hexdigest(trial.before.data) for trial in (sums, matrix)]
    assert digests == ["cd9941257e304305", "49cc66273973c3a9"]


def test_exact_sums_stay_exact_for_dsin_and_across_query_and_key():
    trial = Trial(apply_grad((3, 2, 70, 8), (3, 2, 9, 8), (1, 2, 1, 8), "bfloat16"), recipe="exact-sum").run()
    assert trial.verdict().outcome == "pass"
    for output in ("dcos", "dsin"):
        right = trial.got[output].copy()
        assert abs(right.astype(np.float32)).max() < 512
        assert not passes(trial, output, right.astype(np.float32) + 4).any()
        trial.got[output][...] = right


@pytest.mark.parametrize(
    ("terms", "result", "wanted"),
    [
        ([1, np.inf, 1], np.inf, True),
        ([1, np.inf, 1], np.nan, False),
        ([1, np.inf, 1], -np.inf, False),
        ([1, np.inf, 1], largest("float32"), False),
        ([np.inf, -np.inf, 1], np.nan, True),
        ([np.nan, 1, 1], 2, False),
        ([0.5, 1, 1], np.nan, False),
        ([0.5, 1, 1], np.inf, False),
        ([3e38, 3e38, -3e38], np.inf, True),  # a partial sum may overflow, but only upwards
        ([3e38, 3e38, -3e38], -np.inf, False),
        ([3e38, 3e38, -3e38], np.nan, False),
        ([3e38, -3e38, 1], np.inf, False),
        ([-3e38, -3e38, np.inf], np.nan, True),
        ([1e-39, 0, 0], 0, True),
        ([1e-30, 0, 0], 0, False),
        ([0, 0, 0], 1e-38, False),
        ([2**23, 1, -(2**23) + 1], 3, False),  # whole numbers must be added exactly
    ],
)
def test_the_ends_of_the_range(terms, result, wanted):
    trial = Trial(rpe_grad((3, 1, 1, 2), (1, 1, 1, 2), "float32"))
    trial.inputs["x"][...] = 1
    trial.inputs["dy"][...] = np.array(terms, np.float32).reshape(3, 1, 1, 1)
    assert passes(trial.run(), "dcos", result).tolist() == [wanted, wanted]


def test_a_subnormal_factor_may_be_flushed_although_its_product_is_whole():
    trial = Trial(rpe_grad((2, 1, 1, 2), (1, 1, 1, 2)))
    trial.inputs["dy"][:, 0, 0], trial.inputs["x"][:, 0, 0] = [[2.0**-15], [3]], [[2.0**15], [1]]
    assert passes(trial.run(), "dcos", [3, 2]).tolist() == [True, False]


def test_an_empty_sum_is_zero():
    trial = Trial(rpe_grad((0, 2, 1, 4), (1, 2, 1, 4))).run()
    assert trial.verdict().outcome == "pass"
    assert not trial.got["dcos"].any()
    assert trial.untouched().verdict().failure == "values"


def test_a_long_sum_is_judged_in_pieces_and_names_its_element():
    trial = Trial(rpe_grad((3, 5, 300, 128), (1, 5, 1, 128), "bfloat16"), recipe="exact-sum").run()
    assert trial.verdict(standard=standard_named("cann")).outcome == "pass"
    wanted = np.einsum("bsnd,bsnd->sd", *(trial.inputs[each].astype(np.float64) for each in ("dy", "x")))
    assert np.array_equal(trial.got["dcos"][0, :, 0].astype(np.float64), wanted)
    trial.got["dcos"][0, 3, 0, 77] += 2
    assert "dcos: 1 of 640 elements are outside the bound. Worst: dcos[0, 3, 0, 77]" in trial.verdict().message


def matrix_trial(name, recipe, width=32):
    """A right result; the terms of x @ M on a first axis; and the rest of the formula."""
    trial = Trial(with_matrix((1, 6, 2, width), (1, 6, 1, width), name), "a2", recipe).run()
    x, cos, sin, matrix = (trial.inputs[each].astype(np.float32) for each in ("x", "cos", "sin", "rotate"))
    p, q = np.broadcast_arrays(np.moveaxis(x, -1, 0)[..., None], matrix[:, None, None, None, :])
    return trial, p, q, lambda partner: x * cos + partner.astype(np.float32) * sin


def truncating(p, q):
    total = np.zeros(p.shape[1:])
    for term in p.astype(np.float64) * q:
        total = ((total + term).view(np.int64) >> 29 << 29).view(np.float64)
    return total


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recipe", RECIPES)
def test_a_matrix_product_passes_in_every_order(name, recipe):
    trial, p, q, finish = matrix_trial(name, recipe)
    partners = {order: add_up(p, q, name) for order, add_up in ORDERS.items()}
    partners["flushing"] = flushing(flushed(p, name), flushed(q, name), "float32")  # x @ M stays in float32
    partners["truncating"] = truncating(p, q)
    for order, partner in partners.items():
        assert passes(trial, "out", finish(partner)).all(), order


@pytest.mark.parametrize("name", NAMES)
def test_a_wrong_matrix_product_fails(name):
    trial, p, q, finish = matrix_trial(name, "exact-sum", width=894)
    assert not passes(trial, "out", finish(in_order((p * q)[:-1]))).any()
    assert not passes(trial, "out", finish(in_order(p * q, np.float16))).all()
    trial, p, q, finish = matrix_trial(name, "uniform")
    assert not passes(trial, "out", finish(in_order(p * q.swapaxes(0, -1)))).any()
    assert not passes(trial, "out", finish(in_order(p * q).astype(np.float16))).all()


def test_a_nan_in_x_frees_its_own_row_only():
    trial = Trial(with_matrix((1, 2, 1, 4), (1, 2, 1, 4)), "a2")
    trial.inputs["x"][0, 0, 0, 1] = np.inf
    trial.run().got["out"][0, 0] = 7
    assert trial.verdict().outcome == "pass"
    trial.got["out"][0, 1, 0, 0] = np.nan
    assert trial.verdict().failure == "values"
