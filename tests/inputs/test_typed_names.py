"""Names as people type them."""

import pytest

from helpers import CATALOG, cases_of, one_case
from inputs.support import entry, refusal
from ropegen.errors import InputError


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


def test_a_case_file_takes_a_chips_everyday_name():
    text = entry("dtype: fp16, D: 64, chips: [910B]")
    assert [case.chip.id for case in cases_of(text, "all")] == ["a2"]


@pytest.mark.parametrize(
    ("fields", "advice"),
    [("H: 8", "'N'"), ("kv_heads: 8", "'Nk'"), ("mode: neox", "'half'"), ("mode: gptj", "'interleave'")],
)
def test_another_tools_word_points_to_ours(fields, advice):
    assert f"did you mean {advice}?" in refusal(entry(f"dtype: fp16, D: 64, {fields}"))


def test_an_axis_of_plain_numbers_can_be_used_in_sizes():
    cases = cases_of(entry("dtype: fp16, D: 64, N: 64 // tp, Nk: 'max(1, 4 // tp)', matrix: {tp: [2, 8]}"))
    heads = {case.id: [case.steps[0].call.tensor(name).shape[2] for name in ("query", "key")] for case in cases}
    assert heads == {"apply_v2/t/tp2": [32, 2], "apply_v2/t/tp8": [8, 1]}


def test_an_axis_of_numbers_that_nothing_uses_is_a_mistyped_key():
    assert "did you mean 'N'?" in refusal(entry("dtype: fp16, D: 64, matrix: {heads: [2, 8]}"))


def test_an_error_names_a_chip_that_was_selected():
    with pytest.raises(InputError, match="apply_v2/t on a2: query has a negative size"):
        cases_of(entry("dtype: fp16, D: 64, N: -1"), "a2")


def test_a_call_that_another_chip_cannot_make_is_no_mistake():
    (case,) = cases_of(entry("dtype: fp16, D: 64, S: cores - 20"), "a2")
    assert case.steps[0].call.tensor("query").shape[1] == 28
