"""The goldens of the gradients and of the matrix, against fractions, autograd and the vendor's own kernel."""

import json
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import ropecheck
from contract.exact import MODES, nearest, rotated
from contract.making import NAMES, Trial, rpe
from numerics.by_definition import (
    apply_grad,
    assert_same_values,
    gradient_terms,
    partial_grad,
    rounded_sums,
    rpe_grad,
    with_matrix,
)
from ropegen.model.dtype import DTYPES
from ropegen.numerics.golden import goldens

RECIPES = ("uniform", "ties", "cancel", "wide", "subnormal", "overflow", "nonfinite", "exact-sum")
TABLES = ((1, 3, 1, 8), (2, 1, 1, 8), (1, 1, 1, 8), (2, 3, 2, 8))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("mode", MODES)
def test_gradients_are_exact_sums_rounded_once(name, mode):
    for number, recipe in enumerate(RECIPES):
        trial = Trial(rpe_grad((2, 3, 2, 8), TABLES[number % 4], name, mode), recipe=recipe)
        terms = gradient_terms(mode, *(trial.inputs[each] for each in ("dy", "cos", "sin", "x")))
        found = goldens(trial.call, trial.inputs)
        assert list(found) == ["dx", "dcos", "dsin"]
        for output, golden in found.items():
            assert_same_values(golden, rounded_sums(terms[output], golden))


@pytest.mark.parametrize(
    ("name", "terms", "wanted"),
    [
        ("bfloat16", [1, 2**-8, 2**-90], 1 + 2**-7),  # float64 loses the last term, and sees a tie
        ("bfloat16", [2**80, 3, -(2**80)], 3),
        ("float32", [1, 2**-24, 2**-100], 1 + 2**-23),
        ("float32", [1, 2**-24, 0], 1),
    ],
)
def test_a_sum_that_float64_cannot_hold(name, terms, wanted):
    trial = Trial(rpe_grad((3, 1, 1, 2), (1, 1, 1, 2), name))
    trial.inputs["x"][...] = 1
    trial.inputs["dy"][:, 0, 0, 0] = np.array(terms, np.float64)
    assert float(goldens(trial.call, trial.inputs)["dcos"].flat[0]) == wanted


@pytest.mark.parametrize(("layout", "cos"), [(1, (1, 3, 1, 8)), (2, (2, 1, 1, 8)), (1, (2, 3, 1, 8))])
def test_the_tables_of_query_and_key_sum_over_both(layout, cos):
    trial = Trial(apply_grad((2, 3, 3, 8), (2, 3, 2, 8), cos, "bfloat16", layout=layout))
    given, found = trial.inputs, goldens(trial.call, trial.inputs)
    gradient, x = (np.concatenate([given[a], given[b]], axis=2) for a, b in (("gq", "gk"), ("query", "key")))
    terms = gradient_terms("half", gradient, given["cos"], given["sin"], x)
    assert_same_values(np.concatenate([found["dq"], found["dk"]], axis=2), rounded_sums(terms["dx"], gradient))
    for output in ("dcos", "dsin"):
        assert_same_values(found[output], rounded_sums(terms[output], found[output]))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("tables", NAMES)
def test_a_slice_counts_its_pairs_from_an_odd_start_with_tables_of_any_dtype(name, tables):
    for recipe in ("uniform", "ties", "subnormal"):
        call = partial_grad((2, 3, 2, 15), {"shape": (2, 3, 1, 8), "dtype": tables}, (3, 11), name)
        trial = Trial(call, recipe=recipe)
        dy, golden = trial.inputs["dy"], goldens(call, trial.inputs)["dy"]
        wanted = dy.astype(np.float64)
        terms = gradient_terms("interleave", dy[..., 3:11], trial.inputs["cos"], trial.inputs["sin"], dy[..., 3:11])
        wanted[..., 3:11] = rounded_sums(terms["dx"], dy[..., 3:11])
        assert_same_values(golden, wanted)
        assert trial.run().verdict().outcome == "pass"


def test_a_large_call_may_flush_the_subnormals_of_a_narrower_table():
    trial = Trial(partial_grad((1, 300, 1, 128), {"shape": (1, 300, 1, 128), "dtype": "float16"}, (0, 128), "float32"))
    trial.inputs["cos"][...], trial.inputs["sin"][...] = 2.0**-20, 0
    trial.run().got["dy"][...] = 0
    assert trial.verdict().outcome == "pass"
    trial.got["dy"][0, 7, 0, 7] = np.nan
    assert trial.verdict().message.startswith("dy: 1 of 38,400 elements")


def test_a_table_is_flushed_only_where_it_is_subnormal_in_its_own_dtype():
    trial = Trial(partial_grad((1, 1, 1, 2), {"shape": (1, 1, 1, 2), "dtype": "float32"}, (0, 2)))
    trial.inputs["dy"][...], trial.inputs["cos"][...], trial.inputs["sin"][...] = 1024, 2.0**-20, 0
    trial.run().got["dy"][...] = 0
    assert trial.verdict().failure == "values"


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("recipe", ["uniform", "ties", "cancel", "wide", "exact-sum"])
def test_the_golden_of_a_dense_matrix_is_exact_too(name, recipe):
    trial = Trial(with_matrix((1, 3, 2, 6), (1, 3, 1, 6), name), "a2", recipe)
    exact = np.vectorize(Fraction, otypes=[object])
    x, cos, sin, matrix = (exact(trial.inputs[each].astype(np.float64)) for each in ("x", "cos", "sin", "rotate"))
    y = x * cos + np.dot(x, matrix) * sin
    golden = goldens(trial.call, trial.inputs)["out"]
    assert_same_values(golden, np.vectorize(lambda value: nearest(value, name))(y))


@pytest.mark.parametrize("mode", [0, 1])
def test_the_matrix_of_the_recipe_rotation_gives_the_mode(mode):
    trial = Trial(with_matrix((1, 3, 2, 12), (1, 3, 1, 12), mode=mode), "a2", "rotation")
    plain = rpe((1, 3, 2, 12), (1, 3, 1, 12), mode=mode)
    assert_same_values(goldens(trial.call, trial.inputs)["out"], goldens(plain, trial.inputs)["out"])


@pytest.mark.parametrize("mode", MODES)
def test_gradients_agree_with_autograd(mode, monkeypatch):
    monkeypatch.setenv("TORCH_DEVICE_BACKEND_AUTOLOAD", "0")  # torch_npu cannot load without CANN
    torch = pytest.importorskip("torch")
    for table in TABLES:
        trial = Trial(rpe_grad((2, 3, 2, 8), table, "float32", mode))
        dy, cos, sin, x = (torch.tensor(trial.inputs[each], dtype=torch.float64) for each in ("dy", "cos", "sin", "x"))
        own, partner = (torch.tensor(each) for each in rotated(np.eye(8), mode))
        leaves = [each.requires_grad_() for each in (x, cos, sin)]
        wanted = torch.autograd.grad((x @ own) * cos + (x @ partner) * sin, leaves, dy)
        for golden, gradient in zip(goldens(trial.call, trial.inputs).values(), wanted, strict=True):
            np.testing.assert_allclose(golden, gradient.numpy(), rtol=2**-24, atol=1e-15)


def test_the_results_of_the_vendors_kernel_conform():
    """The a2 kernels of cann/ops-transformer c29bc10 gave these on a CPU emulation of Ascend C, not on hardware."""
    stored = np.load(Path(__file__).with_name("stock_gradients.npz"))
    numbers = sorted({key.split("/")[0] for key in stored})
    assert len(numbers) == 12
    for number in numbers:
        arrays = {key.split("/")[1]: stored[key] for key in stored if key.startswith(number)}
        call = json.loads(str(arrays.pop("call")))
        arrays = {name: array.view(DTYPES[call["dtype"]].numpy) for name, array in arrays.items()}
        results = {name.removeprefix("result_"): array for name, array in arrays.items() if "result" in name}
        inputs = {name: arrays.get(name) for name in ("dy", "cos", "sin", "x")}
        ropecheck.assert_conforms("rpe_grad", "a2", results, **inputs, **call["attributes"])
        with pytest.raises(AssertionError, match="outside the bound"):
            ropecheck.assert_conforms(
                "rpe_grad", "a2", results, **inputs | {"sin": inputs["cos"]}, **call["attributes"]
            )
