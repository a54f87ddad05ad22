"""Hashes that a real Ascend 910B4 gave, from OminiX-ai/OminiX-Ascend, docs/v2_rope_reopen_verdict.md."""

import numpy as np
import pytest

from contract.making import Trial, apply, rpe

QUERY, KEY, TABLE = (1, 1, 16, 128), (1, 1, 8, 128), (1, 1, 1, 128)


def fnv(array):
    digest = 0xCBF29CE484222325
    for byte in array.tobytes():
        digest = (digest ^ byte) * 0x100000001B3 % 2**64
    return f"{digest:016x}"


def truncated(values):
    single = values.astype(np.float32)
    half = single.astype(np.float16)
    return np.where(abs(half) > abs(single), np.nextafter(half, np.float16(0)), half)


def heads(shape):
    angles = np.arange(shape[2] * 128, dtype=np.float32) * np.float32(0.017)
    return truncated(np.sin(angles.astype(np.float64)) / 2).reshape(shape)


def table(function):
    powers = (1e6 ** (np.arange(64) / 64)).astype(np.float32)
    angles = np.float32(5) * (np.float32(1) / powers)
    return truncated(np.tile(function(angles.astype(np.float64)), 2))


def computed(call, **values):
    trial = Trial(call, "Ascend910B4")
    for name, array in (values | {"cos": table(np.cos), "sin": table(np.sin)}).items():
        trial.inputs[name][...] = array
    assert trial.run().verdict().outcome == "pass"
    return trial.got


def test_the_inputs():
    hashes = [fnv(array) for array in (heads(QUERY), heads(KEY), table(np.cos))]
    assert hashes == ["054954427263bbcd", "be13385cae322253", "7625022a0d3f176d"]


def test_apply():
    got = computed(apply(QUERY, KEY, TABLE), query=heads(QUERY), key=heads(KEY))
    assert (fnv(got["query"]), fnv(got["key"])) == ("b995e57f7f32e54a", "b40259536686e722")


@pytest.mark.parametrize(("shape", "expected"), [(QUERY, "9d9f96762325fada"), (KEY, "3538a0abe7ea4d54")])
def test_rpe(shape, expected):
    assert fnv(computed(rpe(shape, TABLE), x=heads(shape))["out"]) == expected
