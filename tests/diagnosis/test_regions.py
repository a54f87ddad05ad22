"""Where the bad elements lie, in words and in the map."""

import numpy as np
import pytest

from diagnosis.wrong_kernels import diagnosed, rope, wrong_in

at = np.s_


@pytest.mark.parametrize(
    ("index", "fields", "words"),
    [
        (at[:, :, 32:], {"N": 40}, "heads 32 to 39 of every token"),
        (at[:, 48:], {"B": 1, "S": 60, "chip": "Ascend910B1"}, "from token 48 on, which is the core count"),
        (at[:, 50:], {"B": 1, "S": 60}, "from token 50 on"),
        (at[..., -6:], {}, "the last 6 columns"),
        (at[..., 1::2], {}, "1 of every 2 columns from 1 on"),
        (at[:, 32:], {"N": 40, "layout": "BNSD"}, "heads 32 to 39 of every token"),
        (at[-1, -1, -1], {}, "the last row (47)"),
        (at[1, 2, 3, 4], {}, "one element, at [1, 2, 3, 4]"),
        (at[:, :], {}, "everywhere"),
    ],
)
def test_wording(index, fields, words):
    result = diagnosed(wrong_in(*index), **fields)
    assert result.region == f"out: {words}"
    assert result.message.endswith(f"\nWhere: out: {words}")


def test_a_right_output_is_named():
    assert diagnosed(wrong_in(*at[:, :, 2:]), "apply_v2", Nk=2).region == (
        "query: heads 2 to 3 of every token; key is right"
    )


def test_scattered_errors_get_a_share_and_no_place():
    def every_fifth_at_random(x, cos, sin):
        return rope(x, cos, sin) + (np.random.default_rng(0).permutation(x.size).reshape(x.shape) % 5 == 0)

    assert diagnosed(every_fifth_at_random).region == "out: 20% of the elements, scattered"


def test_the_map_has_tokens_down_and_heads_across():
    assert diagnosed(wrong_in(*at[1, 1:, 2:]), S=3).map == {
        "rows": "B × S of out (6)",
        "columns": "N (4)",
        "cells": ["0000"] * 4 + ["0099"] * 2,
    }


def test_the_map_shows_columns_where_only_they_differ():
    assert diagnosed(wrong_in(*at[..., -6:])).map["cells"] == ["0" * 29 + "999"]


def test_a_large_map_is_binned_and_keeps_a_lone_error():
    cells = diagnosed(wrong_in(0, 159, 63, 0), B=1, S=160, N=64).map["cells"]
    assert cells == ["0" * 32] * 15 + ["0" * 31 + "1"]
