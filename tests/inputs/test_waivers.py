"""Waiver files: what they match, and their mistakes."""

import json

import pytest
from hypothesis import given

from helpers import one_case, write
from inputs.support import QUICK, RANDOMS, mutated
from ropecheck.judge.verdict import Verdict
from ropecheck.judge.waivers import load_waivers, matching, shipped
from ropegen.errors import InputError

INTERLEAVED = "dtype: fp16, S: 3, N: 2, D: 64, mode: interleave, view: padded, data: wide"  # a2 must refuse the mode


def waiver_file(path, *waivers):
    return write(path, "waivers:\n" + "".join(f"  - {{reason: r, link: l, {each}}}\n" for each in waivers))


def excuses(waivers, failure, fields=INTERLEAVED, chip="Ascend910B4", op="apply_v2"):
    case = one_case(op, fields, chip)
    return bool(matching(waivers, case, Verdict(case.steps[0], "fail", failure)))


@pytest.mark.parametrize(
    ("key", "hit", "miss"),
    [
        ("op", "[rpe, aclnnApplyRotaryPosEmbV2]", "apply_v1"),
        ("chip", "A2", "950"),
        ("chip", "ascend910b4", "Ascend910B3"),
        ("id", "apply_v2/te*", "apply_v2/te"),
        ("rule", "mode", "layout"),
        ("expected", "reject", "accept"),
        ("dtype", "FP16", "bf16"),
        ("layout", "1", "tnd"),
        ("mode", "interleave", "half"),
        ("table", "s", "BS"),
        ("view", "Padded", "query.padded"),
        ("data", "wide", "uniform"),
        ("when", "tokens == 3 and not query_dense", "heads > 4"),
        ("when", "'min(D, L) == 64'", "x_size > 0"),
        ("when", "D // Nk", "D // (Nk - 2)"),
    ],
)
def test_each_key_narrows(tmp_path, key, hit, miss):
    for value, wanted in ((hit, True), (miss, False)):
        waivers = load_waivers([str(waiver_file(tmp_path / "w.yaml", f"failure: accepted, {key}: {value}"))])
        assert excuses(waivers, "accepted") is wanted


def test_a_waiver_for_a_missing_refusal_hides_nothing_else(tmp_path):
    waivers = load_waivers([str(waiver_file(tmp_path / "w.yaml", "rule: [mode, pattern]"))])
    assert excuses(waivers, "accepted")
    assert not any(excuses(waivers, failure) for failure in ("values", "memory", "code", "crash", "timeout"))
    assert not excuses(waivers, "values", "dtype: fp16, x: [2, 3, 4, 64], cos: [64]", op="rpe")


def test_every_rule_that_rejects_a_call_must_be_waived(tmp_path):
    fields = f"{INTERLEAVED}, layout: BNSD"
    one, both = (waiver_file(tmp_path / f"{n}.yaml", *["rule: mode", "rule: layout"][:n]) for n in (1, 2))
    assert not excuses(load_waivers([str(one)]), "accepted", fields)
    assert excuses(load_waivers([str(both)]), "accepted", fields)


def test_the_shipped_sets():
    sets = {name: load_waivers([name]) for name in shipped()}
    new, old = sets["stock-cann"], sets["stock-cann-2025"]
    assert {each.place for each in new} < {each.place for each in old} and all(each.shipped for each in old)
    assert excuses(new, "accepted") and not excuses(new, "values")
    assert [excuses(each, "refused", "dtype: fp16, D: 64") for each in (new, old)] == [False, True]


def test_includes_are_relative_and_read_once(tmp_path):
    waiver_file(tmp_path / "team/w.yaml", "rule: mode")
    own = waiver_file(tmp_path / "w.yaml", "rule: ub")
    write(tmp_path / "team/all.yaml", "include: [w.yaml, ../top.yaml]")
    top = write(tmp_path / "top.yaml", "include: [team/all.yaml, w.yaml]")
    places = [each.place for each in load_waivers([str(top), str(own)])]
    assert places == [f"{tmp_path}/team/w.yaml:2", f"{own}:2"]


def test_includes_have_a_limit(tmp_path):
    for number in range(40):
        write(tmp_path / f"{number}.yaml", f"include: {number + 1}.yaml")
    with pytest.raises(InputError, match=r"32\.yaml:1: .*limit of 32"):
        load_waivers([str(tmp_path / "0.yaml")])


def test_a_users_file_is_not_shipped_whatever_its_name(tmp_path):
    (waiver,) = load_waivers([str(waiver_file(tmp_path / "stock-cann.yaml", "rule: mode"))])
    assert not waiver.shipped


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("include: stock-can", "did you mean 'stock-cann'?"),
        ("waiver: []", "did you mean 'waivers'?"),
        ("waivers: [{link: l, rule: mode}]", "'reason' is missing"),
        ("waivers: [{reason: '', link: l, rule: mode}]", "needs a reason"),
        *(
            (f"waivers: [{{reason: r, link: l, {keys}}}]", cause)
            for keys, cause in {
                "op: rpe": "which kind of failure",
                "rule: head-dims": "did you mean 'head-dim'?",
                "failure: value": "did you mean 'values'?",
                "rule: ub, chips: a2": "did you mean 'chip'?",
                "rule: ub, chip: []": "empty",
                "rule: ub, chip: Ascend910X": "unknown chip",
                "rule: ub, dtype: fp61": "unknown dtype",
                "rule: ub, mode: halve": "did you mean 'half'?",
                "rule: ub, view: paded": "did you mean 'padded'?",
                "rule: ub, data: norml": "did you mean 'normal'?",
                "rule: ub, table: B1SD": "no table",
                "rule: ub, when: head > 1": "did you mean 'heads'?",
                "rule: ub, when: D = 64": "cannot read",
                "rule: ub, rule: mode": "repeated",
            }.items()
        ),
    ],
)
def test_a_mistake_names_its_line_and_cause(tmp_path, line, cause):
    with pytest.raises(InputError, match=r"w\.yaml:2: ") as caught:
        load_waivers([str(write(tmp_path / "w.yaml", f"format: 1\n{line}\n"))])
    assert cause in str(caught.value)


FULL = {
    "format": 1,
    "include": [],
    "waivers": [
        {"reason": "r", "link": "l", "op": "apply_v2", "chip": ["a2"], "id": "*", "rule": "mode", "when": "D > 1"},
        {"reason": "r", "link": "l", "failure": ["accepted"], "dtype": "fp16", "layout": 1, "mode": 1, "table": "S"},
    ],
}


@QUICK
@given(RANDOMS)
def test_wild_values_give_waivers_or_a_placed_message(tmp_path, random):
    path = write(tmp_path / "w.yaml", json.dumps(mutated(random, FULL), ensure_ascii=False))
    try:
        waivers = load_waivers([str(path)])
    except InputError as error:
        assert str(error).startswith(str(tmp_path))
    else:
        assert not excuses(waivers, "values")
        assert waivers or not excuses(waivers, "accepted")
