"""A refusal is explained in numbers."""

import pytest

from helpers import CATALOG, one_case, write
from inputs.support import command, entry
from ropegen.model.derivation import reasons
from ropegen.selection import Selection

TOO_WIDE = entry("dtype: fp16, D: 2048")


@pytest.mark.parametrize(
    ("op", "fields", "rule", "reason"),
    [
        (
            "apply_v2",
            "dtype: bf16, S: 99, N: 72, Nk: 8, D: 128",
            "ub",
            "N + Nk is 80, and a2 takes at most 76 in bfloat16",
        ),
        ("apply_v2", "dtype: fp16, D: 96", "head-dim", "D is 96 and L is 96, and a2 takes 64 or 128"),
        ("apply_v2", "dtype: fp16, D: 64, layout: BNSD", "layout", "the layout is BNSD, and a2 takes BSND or TND"),
        (
            "apply_v2",
            "dtype: fp16, D: 64, key: {S: 3}",
            "key-tokens",
            "query is [1, 1, 1, 64], key is [1, 3, 1, 64]",
        ),
        ("rpe", "dtype: fp16, D: 1000", "head-dim", "D is 1000, and a2 takes at most 895"),
        ("rpe", "dtype: fp16, D: 7", "divisible", "D is 7, which is no multiple of 2"),
        ("rpe", "dtype: fp16, D: 64, mode: quarter", "mode", "the mode is quarter, and a2 takes half or interleave"),
        (
            "rpe",
            "dtype: fp16, D: 64, sin: {dtype: int8}",
            "dtype",
            "sin is int8, and a2 takes float16, bfloat16 or float32",
        ),
        ("rpe", "dtype: fp16, D: 64, S: 2, N: 1000", "pattern", "a2 takes as BSND only if B < 1000 and N < 1000"),
    ],
)
def test_the_reason_has_the_calls_numbers_and_the_chips(op, fields, rule, reason):
    case = one_case(op, f"{fields}, expect: reject", "a2")
    assert reason in reasons(case.steps[0].call, case.chip)[rule]


def test_every_broken_rule_of_smoke_has_a_reason():
    for case in Selection(suite="smoke", ops=("all",), chips=("a2", "950"), catalog=CATALOG).cases():
        for step in case.steps:
            found = reasons(step.call, case.chip)
            assert tuple(found) == step.expect.rules and all(found.values()), case


def test_list_shows_a_call_that_every_chip_refuses_and_gen_asks_for_expect(tmp_path):
    file = write(tmp_path / "wide.yaml", TOO_WIDE)
    listed = command("list", file, "--chip", "950")
    assert listed.status == 0 and "`expect: reject`" in listed.output
    assert (
        "950: reject 161002|561002 (head-dim)  # D is 2048 and L is 2048, and 950 takes at most 1024" in listed.output
    )
    made = command("gen", file, "--chip", "950", "--out", tmp_path / "bundles")
    assert made.status == 2 and "950 takes at most 1024" in made.output and "`expect: reject`" in made.output
