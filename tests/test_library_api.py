"""The functions that people call from their own tests."""

import ml_dtypes
import numpy as np
import pytest

import ropecheck
from ropegen.errors import InputError

X = np.array([[[[1, 2, 3, 4]]]], np.float16)
COS = np.array([[[[1, 2, 3, 4]]]], np.float16) / 4
SIN = np.array([[[[5, 6, 7, 8]]]], np.float16) / 8
HALF = [1 * 1 / 4 - 3 * 5 / 8, 2 * 2 / 4 - 4 * 6 / 8, 3 * 3 / 4 + 1 * 7 / 8, 4 * 4 / 4 + 2 * 8 / 8]


def test_golden_by_hand_with_a_tail():
    assert ropecheck.golden("rpe", x=X, cos=COS, sin=SIN, mode="half")["out"].ravel().tolist() == HALF
    wide = np.concatenate((X, -X), axis=-1)
    golden = ropecheck.golden("aclnnApplyRotaryPosEmb", query=wide, key=wide.copy(), cos=COS, sin=SIN)
    assert golden["key"].ravel().tolist() == [*HALF, -1, -2, -3, -4]


def test_expectation_sees_chips_nulls_and_shared_memory():
    x = np.zeros((1, 2, 3, 128), ml_dtypes.bfloat16)
    call = {"x": x, "cos": x[:, :, :1].copy(), "sin": x[:, :, :1].copy(), "mode": 0}
    assert ropecheck.expectation("rpe", "Ascend910B4", **call).kind == "accept"
    assert ropecheck.expectation("rpe", "310p", **call)[:2] == ("reject", ("dtype",))
    assert ropecheck.expectation("rpe", "a2", **call, out=x)[:2] == ("either", ("out-view",))
    assert ropecheck.expectation("rpe", "a2", **call, out=x.copy()).kind == "accept"
    assert ropecheck.expectation("rpe", "a2", **call | {"sin": None}).documented == (161001,)


def test_assert_conforms_names_the_bad_element():
    y = np.array(HALF, np.float16).reshape(X.shape)
    ropecheck.assert_conforms("rpe", "a2", y, x=X, cos=COS, sin=SIN)
    y[..., 2] += 2**-7
    with pytest.raises(AssertionError, match=r"out\[0, 0, 0, 2\] is 3.13.*expected 3.125"):
        ropecheck.assert_conforms("rpe", "a2", y, x=X, cos=COS, sin=SIN)
    ropecheck.assert_conforms("rpe", "a2", y, tolerance="atol=0.01", x=X, cos=COS, sin=SIN)


@pytest.mark.parametrize(
    ("change", "words"),
    [({"sine": SIN}, "did you mean 'sin'"), ({"cos": COS[..., :3]}, "no result"), ({"mode": "hlaf"}, "'half'")],
)
def test_mistakes_are_named(change, words):
    with pytest.raises(InputError, match=words):
        ropecheck.golden("rpe", **{"x": X, "cos": COS, "sin": SIN} | change)


def test_a_result_that_overwrote_its_input_is_a_mistake_of_the_test():
    with pytest.raises(InputError, match="copies"):
        ropecheck.assert_conforms("apply_v2", "950", (X, X), query=X, key=X, cos=COS, sin=SIN)


def test_cases_agree_with_the_other_functions():
    samples = ropecheck.cases(suite="smoke", chip="950", op=["apply_v2", "rpe"])
    assert {sample.expect.kind for sample in samples} >= {"accept", "reject"}
    for sample in samples:
        arguments = sample.arguments()
        assert ropecheck.expectation(sample.op, sample.chip, **arguments) == sample.expect, sample
        if sample.expect.kind == "accept":
            ropecheck.assert_conforms(sample.op, sample.chip, ropecheck.golden(sample.op, **arguments), **arguments)


def test_torch_tensors_are_taken_too():
    torch = pytest.importorskip("torch")
    x, cos, sin, y = (torch.tensor(each, dtype=torch.bfloat16).reshape(X.shape) for each in (X, COS, SIN, HALF))
    ropecheck.assert_conforms("rpe", "950", y, x=x, cos=cos, sin=sin)
    with pytest.raises(AssertionError):
        ropecheck.assert_conforms("rpe", "950", -y, x=x, cos=cos, sin=sin)
