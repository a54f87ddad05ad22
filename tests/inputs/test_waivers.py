"""Waiver files: what they match, and their mistakes."""

import json
from datetime import date
from math import inf

import pytest
from hypothesis import given

from helpers import CATALOG, one_case, write
from inputs.support import QUICK, RANDOMS, mutated
from ropecheck.judge import waiver_files
from ropecheck.judge.verdict import Verdict
from ropecheck.judge.waivers import FailedCall, Waivers
from ropecheck.run.examiner import result_of
from ropegen.errors import InputError

INTERLEAVED = "dtype: fp16, S: 3, N: 2, D: 64, mode: interleave, view: padded, data: wide"  # a2 must refuse the mode


def waiver_file(path, *waivers):
    return write(path, "waivers:\n" + "".join(f"  - {{reason: r, link: l, {each}}}\n" for each in waivers))


def load_waivers(names):
    return waiver_files.load_waivers(names, CATALOG)


def loaded(folder, *waivers):
    return load_waivers([str(waiver_file(folder / "w.yaml", *waivers))])


def excuses(waivers, kinds, fields=INTERLEAVED, chip="Ascend910B4", op="apply_v2", **more):
    """The same must come of a live verdict and of its stored result."""
    case = one_case(op, fields, chip)
    first, *others = kinds.split()
    verdict = Verdict(case.steps[0], "fail", first, other_kinds=tuple(others), **more)
    found = waivers.excusing(FailedCall.of_verdict(case, verdict))
    assert found == waivers.excusing(FailedCall.of_result(result_of(case, verdict)))
    return bool(found)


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
        ("when", "cos_rank == 4", "query_rank == 3"),
        ("id", "[rpe/test, apply_v2/test]", "rpe/test"),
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


def test_every_kind_of_a_failure_must_be_waived(tmp_path):
    assert not excuses(loaded(tmp_path, "rule: mode"), "accepted memory")
    assert not excuses(loaded(tmp_path, "failure: memory"), "accepted memory")
    assert not excuses(loaded(tmp_path, "rule: mode", "failure: memory, op: rpe"), "accepted memory")
    assert excuses(loaded(tmp_path, "rule: mode", "failure: memory"), "accepted memory")


@QUICK
@given(RANDOMS)
def test_random_waivers_excuse_a_failure_only_if_they_leave_no_kind_over(tmp_path, random):
    every_kind = ["values", "memory", "nondeterministic", "crash"]
    keys = {"op: apply_v2": True, "op: rpe": False, "id: apply_v2/test": True, "expires: 2001-01-01": False}
    written = [(random.sample(every_kind, 2), random.choice(list(keys))) for _ in range(random.randint(1, 4))]
    waivers = loaded(tmp_path, *(f"failure: {kinds}, {key}" for kinds, key in written))
    covered = {kind for kinds, key in written if keys[key] for kind in kinds}
    kinds = random.sample(every_kind, random.randint(1, 3))
    assert excuses(waivers, " ".join(kinds)) == covered.issuperset(kinds)


def test_max_error_limits_wrong_values(tmp_path):
    waivers = loaded(tmp_path, "max_error: 4")
    excused = [excuses(waivers, "values", share=share) for share in (1.5, 4, 4.01, inf, 0)]
    assert excused == [True, True, False, False, False]  # 0: it returned nothing that could be measured


def test_status_narrows(tmp_path):
    waivers = loaded(tmp_path, "failure: code, status: [361001, 561103]")
    assert [excuses(waivers, "code", status=status) for status in (361001, 561002)] == [True, False]


def test_a_waiver_holds_through_its_last_day(tmp_path):
    written = list(loaded(tmp_path, "rule: mode, expires: 2999-03-31"))
    last_day, day_after = (Waivers(written, date(2999, *day)) for day in ((3, 31), (4, 1)))
    assert excuses(last_day, "accepted") and not last_day.expired
    assert not excuses(day_after, "accepted") and "its last day was 2999-03-31" in day_after.expired[0]
    assert last_day.digest != day_after.digest


def test_the_digest_follows_the_meaning_and_not_the_wording(tmp_path):
    digest = loaded(tmp_path, "rule: mode, dtype: [fp16, bf16]", "max_error: 2").digest
    assert digest == loaded(tmp_path, "max_error: 2.0", "dtype: [bfloat16, float16], rule: mode").digest
    assert digest != loaded(tmp_path, "rule: mode, dtype: [fp16, bf16]", "max_error: 3").digest


def test_unused_waivers_are_told_apart_though_they_share_a_reason(tmp_path):
    waivers = loaded(tmp_path, "rule: mode", "id: apply_v2/test, failure: crash", "id: rpe/gone, failure: crash")
    case = one_case("apply_v2", INTERLEAVED, "a2")
    result = result_of(case, Verdict(case.steps[0], "fail", "accepted", waiver=next(iter(waivers)).note))
    unused = waivers.unused(waivers.used_by([result]), [case])
    assert [each.partition("w.yaml")[2] for each in unused] == [":3 (r)", ":4 (r): no case of this run is about it"]


def test_every_rule_that_rejects_a_call_must_be_waived(tmp_path):
    fields = f"{INTERLEAVED}, layout: BNSD"
    one, both = (waiver_file(tmp_path / f"{n}.yaml", *["rule: mode", "rule: layout"][:n]) for n in (1, 2))
    assert not excuses(load_waivers([str(one)]), "accepted", fields)
    assert excuses(load_waivers([str(both)]), "accepted", fields)


def test_the_shipped_sets():
    sets = {name: load_waivers([name]) for name in waiver_files.shipped()}
    new, old = sets["stock-cann"], sets["stock-cann-2025"]
    assert {each.place for each in new} < {each.place for each in old} and all(each.shipped for each in old)
    assert excuses(new, "accepted") and not excuses(new, "values")
    assert [excuses(each, "refused", "dtype: fp16, D: 64", status=561002) for each in (new, old)] == [False, True]
    assert not excuses(old, "refused", "dtype: fp16, D: 64", status=161001)


@pytest.mark.parametrize(
    ("op", "when", "hit", "miss"),
    [
        ("rpe_v2", "not rotate_given", "mode: half", "rotate: {}"),
        ("rpe", "x_gap == 16", "view: x.padded", "view: x.ragged"),
        ("rpe", "x_step == 2", "view: x.columns", "view: x.padded"),
        ("rpe", "S > cores and itemsize == 2", "S: 57", "S: 56"),
        ("partial_grad", "slice_size == 2 and slice_0 == 8", "slice: [8, 16]", "slice: [0, 8]"),
    ],
)
def test_a_condition_sees_nulls_strides_arrays_and_the_chip(tmp_path, op, when, hit, miss):
    waivers = loaded(tmp_path, f"failure: values, when: {when}")
    found = [
        excuses(waivers, "values", f"dtype: fp16, N: 2, D: 64, {fields}", "Ascend950PR_9579", op)
        for fields in (hit, miss)
    ]
    assert found == [True, False]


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
                "rule: ub, expires: 01/02/2027": "year-month-day",
                "rule: ub, expires: 2027-02-30": "there is no day",
                "failure: crash, max_error: 2": "must include values",
                "max_error: nan": "above 0",
                "rule: ub, status: 161002": "has status 0",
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
