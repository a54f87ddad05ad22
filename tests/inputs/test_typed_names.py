"""Names as people type them."""

import pytest

from helpers import one_case
from ropegen.catalog import Catalog
from ropegen.errors import InputError

CATALOG = Catalog()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "a2") for typed in ("910B", "910b", "Ascend 910B", "atlas-a2", "Atlas 800T A2")],
        *[(typed, "a3") for typed in ("910C", "Ascend910C", "ascend910_93", "Atlas A3")],
        *[(typed, "950") for typed in ("950PR", "Ascend950")],
        ("Ascend310P", "310p"),
        ("Ascend 910B3", "Ascend910B3"),
    ],
)
def test_a_chips_everyday_name(typed, meant):
    assert CATALOG.chip(typed).name == meant


@pytest.mark.parametrize("typed", ["Ascend910B", "910A", "910", "310B", "310"])
def test_another_chip_is_neither_taken_for_one_of_ours_nor_pointed_to_one(typed):
    with pytest.raises(InputError, match=r"a2 \(Atlas A2, 910B\)") as caught:
        CATALOG.chip(typed)
    assert "did you mean" not in str(caught.value)


@pytest.mark.parametrize("typed", ["apply-v2", "ApplyRotaryPosEmbV2", "aclnnApplyRotaryPosEmbV2GetWorkspaceSize"])
def test_an_operators_other_spellings(typed):
    assert CATALOG.operator(typed).short == "apply_v2"


def test_a_name_of_two_entry_points_is_not_guessed():
    with pytest.raises(InputError, match=r"may mean apply_v2 .* or apply_v1"):
        CATALOG.operator("apply_rotary_pos_emb")


@pytest.mark.parametrize(("typed", "meant"), [("BHSD", "BNSD"), ("bshd", "BSND"), ("SBHD", "SBND"), ("thd", "TND")])
def test_h_stands_for_the_heads(typed, meant):
    assert one_case("rpe", f"dtype: fp16, layout: {typed}, S: 2, N: 3, D: 64").steps[0].call.layout == meant
