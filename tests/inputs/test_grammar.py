"""Specs, and the keys that let one entry serve every operator."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import CATALOG, ROOT, cases_of, one_case, write
from inputs.support import QUICK, entry, refusal
from ropegen.casefiles.build import build
from ropegen.casefiles.fields import grammar_of, spec_of, write_spec
from ropegen.casefiles.spec import CallSpec, NamedView, TensorSpec
from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.model.case import labels
from ropegen.model.dtype import BFLOAT16
from ropegen.selection import Selection
from ropegen.syntax.expressions import Expression


def names(cases):
    return [case.id.split("/", 2)[2] for case in cases]


def test_a_spec_builds_the_call_of_its_text():
    spec = CallSpec(
        dtype=BFLOAT16,
        sizes={"S": Expression("cores + 1"), "D": 64},
        attributes={"mode": 1},
        tensors={"cos": TensorSpec(sizes={"S": 1})},
        views=(NamedView("padded", ("x",)),),
        seed=5,
    )
    text = "dtype: bf16, S: cores + 1, D: 64, mode: interleave, cos: {S: 1}, view: x.padded, seed: 5"
    (built,), (read,) = build(CATALOG.operator("rpe"), spec, CATALOG.chip("a2")), one_case("rpe", text, "a2").steps
    assert built[1:] == read[1:] and str(built.call) == str(read.call)
    assert built.call.tensor("x").strides == (49 * 80, 80, 80, 1)


FIELDS = {
    "dtype": ["float16", "int8"],
    "T": [0, 3, "2 * cores"],
    "section": [None, [16, 24, 24], ["L // 2", 0, 0]],
    "head_size": [64, "D + 1"],
    "neox": [True, False],
    "cache_mode": ["interleave", {"raw": 7}],
    "view": [["fused"], ["query+key.tail", "cache.padded"]],
    "data": ["ties", {"uniform": [-2.0, 0.5]}],
    "key": [None, [2, "D"], {"N": 3, "buffer": "b", "offset": 16, "format": "NCL", "data": "wide"}],
    "expect": ["either", ["reject", 161002]],
    "sequence": [[{}, {"T": 2, "junk": "finite"}]],
    "variant": ["half-woven"],
}


@settings(QUICK, max_examples=60)
@given(st.fixed_dictionaries({}, optional={key: st.sampled_from(values) for key, values in FIELDS.items()}))
def test_what_is_read_is_written_back(fields):
    op = CATALOG.operator("cache_v2")
    assert write_spec(grammar_of(op), spec_of(op, fields)) == fields


def test_a_mistake_in_plain_data_names_no_file():
    with pytest.raises(InputError, match=r"^unknown view 'paded'"):
        spec_of(CATALOG.operator("rpe"), {"view": "paded"})


def test_supported_paths_are_those_that_the_chip_computes():
    text = entry(
        "path: supported, matrix: {dtype: all, layout: all, mode: all, variant: all}", "[apply_v2, interleave]"
    )
    assert names(cases_of(text, "310p")) == [
        f"{d}-{layout}-half" for d in ("float16", "float32") for layout in ("BSND", "TND")
    ]
    found = names(case for case in cases_of(text, "a2") if case.op.short == "interleave")
    assert found == [f"{dtype}-BNSD-{table}" for dtype in ("float16", "bfloat16") for table in ("B1SD", "B11D")]


def test_an_open_path_is_picked_by_the_id_and_not_by_the_seed():
    text = entry("path: supported, dtype: bf16, matrix: {S: {from: 1, to: 60}}", "rpe")
    picked, again = ([tuple(labels(c.steps[0].call).values()) for c in cases_of(text, "a2", seed)] for seed in (0, 1))
    assert picked == again and len(set(picked)) == 8 and {path[0] for path in picked} == {"bfloat16"}
    assert cases_of(text, "310p") == []


def test_each_tensor_in_turn():
    views = cases_of(entry("dtype: fp16, S: 2, D: 64, matrix: {view: each.expanded}", "rpe"), "950")
    assert names(views) == ["x.expanded", "cos.expanded", "sin.expanded"]
    nulls = cases_of(entry("path: supported, matrix: {each: [null]}, rules_decide: yes", "rpe_v2"), "950")
    assert names(nulls) == ["x.null", "cos.null", "sin.null", "out.null"]  # no path of 950 has the matrix


def test_what_people_write_for_the_cache():
    (step,) = one_case("cache_v2", "dtype: bf16, head_size: 64, neox: 0").steps
    assert (labels(step.call)["mode"], step.call.tensor("cache").shape) == ("interleave", (3, 64))
    for fields in ("mode: interleave", "matrix: {mode: [half]}", "sequence: {mode: half}"):
        assert "takes no mode" in refusal(entry(f"dtype: bf16, D: 64, {fields}", "cache_v2"))
    assert "`dtype: all` under `matrix`" in refusal(entry("dtype: all, D: 64", "cache_v2"))


def test_the_newer_keys_can_still_name_an_axis_of_ones_own():
    axes = ", ".join(f"{name}: {{{name}1: {{}}}}" for name in ("path", "variant", "each", "rows"))
    assert names(cases_of(entry(f"dtype: fp16, D: 64, matrix: {{{axes}}}"), "a2")) == ["path1-variant1-each1-rows1"]


ROWS = """
op: rpe
cases:
  - name: t
    matrix: {dtype: [fp16, fp32]}
    rows: |
      S        D   table
      cores+1  64  -    # the default table

      2        32  BSN
"""


def test_rows_are_crossed_with_the_matrix():
    cases = cases_of(ROWS, "a2")
    assert names(cases)[:2] == ["float16-Scores+1-D64", "float16-S2-D32-tableBSN"]
    assert [case.steps[0].call.tensor("x").shape[1] for case in cases] == [49, 2, 49, 2]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cores+1", "cores + 1", "cases.yaml:8: this row has 5 values for 3 keys"),
        ("BSN", "XYZ", "cases.yaml:10: 'XYZ' is no table pattern"),
        ("table\n", "tabel\n", "did you mean 'table'"),
        ("table\n", "dtype\n", "dtype is given twice"),
        (ROWS.partition("rows:")[2], " S D\n", "write `rows: |`"),
    ],
)
def test_a_mistake_in_rows_names_its_line(old, new, cause):
    assert cause in refusal(ROWS.replace(old, new, 1))


def test_a_case_file_means_the_same_wherever_it_lies(tmp_path):
    chip = write(
        tmp_path / "x.yaml", "id: x\nlike: 950\nsocs: {X: 8}\noperators: {rpe: {limits: {max_head_dim: 2048}}}"
    )
    original = ROOT / "cases/suites/limits.yaml"
    here, there = (
        list(Selection((str(path),), ("x",), ops=("rpe",), keyword="D1028", catalog=catalog).cases())
        for catalog in [Catalog([chip])]
        for path in (original, shutil.copy(original, tmp_path))
    )
    assert here == there and {case.steps[0].expect.kind for case in here} == {"accept"}


def test_built_in_cases_cover_the_core_unless_more_is_asked_for():
    def covered(**selectors):
        return {each.op.short for each in Selection(suite="smoke", **selectors, catalog=CATALOG).entries()}

    assert covered() == {"apply_v2", "apply_v1", "rpe"}
    assert covered(ops=("partial",)) == {"partial"}
    assert covered(ids=("cache_v1/repeated",)) == {"cache_v1"}
    assert len(covered(ops=("all",))) == 11


@pytest.mark.parametrize("spelling", ["All", "[all]"])
def test_any_spelling_of_all_leaves_out_the_operators_that_cannot_have_a_view(spelling):
    cases = "cases: [{name: a, rules_decide: true, dtype: fp16, S: 2, D: 64, view: aliased}]"
    usual = [case.id for case in cases_of(f"op: all\n{cases}", "950")]
    assert "rpe/a" in usual and "rpe_grad/a" not in usual
    assert [case.id for case in cases_of(f"op: {spelling}\n{cases}", "950")] == usual
