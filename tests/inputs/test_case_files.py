"""What valid case files mean."""

import re
import shlex

import pytest
from _pytest.mark.expression import Expression as Keyword
from hypothesis import given
from hypothesis import strategies as st

from helpers import cases_of, one_case, write
from inputs.support import QUICK, command, entry, load
from ropegen.errors import InputError
from ropegen.model.case import Data

EXAMPLE = """\
op: aclnnApplyRotaryPosEmbV2
cases:
  - name: gqa-decode            # axes: the layout orders them into shapes
    suite: smoke                # smoke, standard (default) or full; each suite includes the one before
    matrix:                     # any field may be crossed
      dtype: [float16, bfloat16, float32]
      layout: [BSND, TND]
      S: [1, cores, cores + 1]
    mode: half
    B: 1
    N: 32
    Nk: 8
    D: 128
  - name: from-a-log            # or explicit shapes; sin defaults to cos, out to x
    dtype: bfloat16
    layout: BSND                # a name or a number
    mode: half
    query: {shape: [1, 7, 32, 128], strides: [43008, 6144, 128, 1], buffer: qkv}
    key: {shape: [1, 7, 8, 128], strides: [43008, 6144, 128, 1], offset: 4096, buffer: qkv}
    cos: [1, 7, 1, 128]
  - name: null-sin
    dtype: float16
    layout: BSND
    mode: half
    query: [1, 1, 1, 128]
    key: [1, 1, 1, 128]
    cos: [1, 1, 1, 128]
    sin: null
    expect: 161001              # accept, either, reject, or status codes; needed only if every chip rejects
"""


def step_of(fields, op="apply_v2", chip="950"):
    return one_case(op, fields, chip).steps[0]


def shapes(step):
    return [tensor and tensor.shape for tensor in step.call.tensors.values()]


def test_the_example_has_its_ids_on_every_chip():
    matrix = [
        f"apply_v2/gqa-decode/{dtype}-{layout}-S{size}"
        for dtype in ("float16", "bfloat16", "float32")
        for layout in ("BSND", "TND")
        for size in ("1", "cores", "cores+1")
    ]
    for chip in ("310p", "a2", "950", "Ascend910B4"):
        assert [case.id for case in cases_of(EXAMPLE, chip)] == [*matrix, "apply_v2/from-a-log", "apply_v2/null-sin"]


@pytest.mark.parametrize(
    ("chip", "tokens", "kind"), [("a2", 49, "accept"), ("Ascend910B4", 41, "accept"), ("310p", 11, "reject")]
)
def test_the_example_means_its_calls(chip, tokens, kind):
    steps = {case.id: case.steps[0] for case in cases_of(EXAMPLE, chip)}
    decode = steps["apply_v2/gqa-decode/bfloat16-TND-Scores+1"]
    assert shapes(decode) == [(tokens, 32, 128), (tokens, 8, 128), (tokens, 1, 128), (tokens, 1, 128)]
    assert (decode.call.attrs, decode.expect.kind) == ({"layout": 4, "rotaryMode": "half"}, kind)
    logged = steps["apply_v2/from-a-log"].call.tensors
    assert (logged["key"].buffer, logged["key"].offset, logged["key"].strides) == ("qkv", 4096, (43008, 6144, 128, 1))
    assert logged["sin"].shape == (1, 7, 1, 128)
    null = steps["apply_v2/null-sin"]
    assert (null.call.tensors["sin"], null.expect.codes, null.overrules) == (None, (161001,), None)


def test_other_entries_and_values_change_no_id_and_no_data():
    before = {case.id: case.steps for case in cases_of(EXAMPLE, "a2")}
    grown = EXAMPLE.replace("cases:\n", "cases:\n  - {name: new, dtype: fp16, D: 64}\n").replace("S: [1,", "S: [5, 1,")
    after = {case.id: case.steps for case in cases_of(grown, "a2")}
    assert before.items() <= after.items()
    assert len({steps[0].seed for steps in after.values()}) == len(after) == len(before) + 7


def test_a_case_with_its_own_seed_ignores_the_runs():
    seeds = [
        cases_of(entry(f"dtype: fp16, D: 64{own}"), "a2", seed)[0].steps[0].seed
        for own in ("", ", seed: 5")
        for seed in (0, 1)
    ]
    assert seeds[0] != seeds[1] and seeds[2:] == [5, 5]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"---\n# 旋转\n{text}...\n".encode(),
        lambda text: (
            text.replace("bfloat16", "ACL_BF16").replace("float16", "FP16").replace("float32", "torch.float").encode()
        ),
        lambda text: text.replace("layout: BSND", "layout: 1").replace("BSND, TND", "bsnd, 4").encode(),
        lambda text: text.replace("half", "'HALF'").replace("D: 128", "D: '128'").replace("N: 32", "N: 32.0").encode(),
        lambda text: text.replace("expect: 161001", "expect: [161001]").replace("sin: null", "sin: ~").encode(),
    ],
)
def test_files_as_people_save_and_spell_them(tmp_path, resave):
    (tmp_path / "a.yaml").write_bytes(resave(EXAMPLE))
    assert list(load(tmp_path / "a.yaml", "a2").values()) == cases_of(EXAMPLE, "a2")


def test_anchors_merge_keys_and_defaults():
    first, second = cases_of(
        """
        op: rpe
        anchors: [&small {S: 3, D: 64}, &wide {D: 128, N: 5}]
        defaults: {dtype: fp16, B: 2}
        cases:
          - {<<: [*small, *wide], name: no}
          - {B: 4, <<: *wide, name: 旋转 位置, N: 7, matrix: {dtype: bf16}}
        """,
        "950",
    )
    assert (first.id, shapes(first.steps[0])[0]) == ("rpe/no", (2, 3, 5, 64))
    assert (second.id, shapes(second.steps[0])[0]) == ("rpe/旋转-位置/bfloat16", (4, 1, 7, 128))


def test_a_name_is_the_same_however_its_accents_are_stored():
    files = (f"{{op: rpe, cases: {{name: caf{letter}, dtype: fp16, D: 64}}}}" for letter in ("\u00e9", "e\u0301"))
    assert [cases_of(text)[0].id for text in files] == ["rpe/caf\u00e9"] * 2


def test_numbers_that_yaml_takes_for_text():
    assert step_of("dtype: fp16, D: 64, data: {uniform: [-1e-3, 1E2]}").data["key"] == Data("uniform", (-0.001, 100))
    assert step_of("dtype: fp16, D: 64, data: {constant: -.inf}").data["key"].args == (float("-inf"),)


def test_min_and_max_serve_several_sizes_of_one_call():
    step = step_of("dtype: fp16, B: 3, S: 'min(B, 2)', N: 'min(S, 9) + min(B, 9)', Nk: 'max(N, 1)', D: 64")
    assert shapes(step)[:2] == [(3, 2, 5, 64)] * 2


def test_wrong_attributes_on_purpose():
    step = step_of("dtype: fp16, D: 64, mode: {raw: 'Half '}, layout: 7, expect: reject")
    assert (step.call.attrs, step.expect.rules) == ({"layout": 7, "rotaryMode": "Half "}, ("layout", "mode"))


def test_a_written_expectation_wins_and_list_shows_the_difference(tmp_path):
    text = entry("dtype: fp16, D: 64, mode: interleave, expect: accept")
    on_a2, on_950 = (cases_of(text, chip)[0].steps[0] for chip in ("a2", "950"))
    assert (on_a2.expect.kind, on_a2.overrules.kind, on_a2.overrules.rules) == ("accept", "reject", ("mode",))
    assert (on_950.expect.kind, on_950.overrules) == ("accept", None)
    line = command("list", write(tmp_path / "a.yaml", text), "--chip", "a2,950").output.splitlines()[0]
    assert "a2: accept (mode) [written; the rules say reject 161002|561002 (mode)]" in line
    assert line.count("written") == 1


@pytest.mark.parametrize(
    ("written", "kind", "codes"),
    [("[561002, 7]", "reject", (561002, 7)), ("[either, 9]", "either", (9,)), ("0", "accept", ())],
)
def test_written_codes(written, kind, codes):
    expect = step_of(f"dtype: fp16, D: 64, expect: {written}").expect
    assert (expect.kind, expect.codes) == (kind, codes)


def test_one_valid_call_on_one_chip_is_enough():
    kinds = [case.steps[0].expect.kind for case in cases_of(entry("dtype: fp16, matrix: {D: [63, 32]}"), "a2")]
    assert kinds == ["reject", "reject"]


def test_a_sequence_is_one_case():
    case = one_case("apply_v2", "dtype: fp16, D: 64, repeat: 2, sequence: [{S: 3}, {sin: null, expect: reject}]")
    assert case.id == "apply_v2/test"
    assert [(shapes(step)[0][1], step.expect.kind) for step in case.steps] == [(3, "accept"), (1, "reject")] * 2
    assert case.steps[2].repeats(case.steps[0]) and case.steps[2].junk != case.steps[0].junk


def test_ranges_labels_exclusions_and_conditions():
    fields = """dtype: fp16, D: 64, where: S != 5, exclude: {S: [1, 3], heads: gqa},
        matrix: {S: {from: 1, to: 8, step: 2}, heads: {mha: {N: 2}, gqa: {N: 4, Nk: 1}}}"""
    ids = [case.id.split("/")[2] for case in cases_of(entry(fields), "950")]
    assert ids == ["S1-mha", "S3-mha", "S7-mha", "S7-gqa"]


def test_pairwise_meets_every_pair_that_is_not_excluded():
    fields = "dtype: fp16, D: 64, pairwise: {B: [1, 2, 3], S: [1, 2, 3], N: [1, 2, 3]}, exclude: {B: 1, S: 1}"
    rows = [shapes(case.steps[0])[0][:3] for case in cases_of(entry(fields), "950")]
    pairs = [{(row[a], row[b]) for row in rows} for a, b in ((0, 1), (0, 2), (1, 2))]
    assert [len(each) for each in pairs] == [8, 9, 9] and (1, 1) not in pairs[0] and len(rows) < 16


def test_a_folder_is_read_without_its_hidden_parts(tmp_path):
    write(tmp_path / "deep/a.YML", entry("dtype: fp16, D: 64"))
    write(tmp_path / ".github/workflow.yaml", "on: push")
    assert list(load(tmp_path)) == ["apply_v2/t"]


@QUICK
@given(*[st.text(st.sampled_from("ab1 _-./\\*?$`;&|()<>[]{}!#~=,:+%旋é\t"), min_size=1, max_size=8)] * 3)
def test_ids_need_no_quoting_and_stay_in_their_folder(name, label, mode):
    matrix = f"{{k: {{'{label}': {{}}}}, mode: [{{raw: '{mode}'}}], S: ['(cores * 2) // 3 % 5', 'max(1, B)']}}"
    try:
        cases = cases_of(
            f"{{op: apply_v2, cases: {{name: '{name}', dtype: fp16, D: 64, expect: reject, matrix: {matrix}}}}}", "a2"
        )
    except InputError as error:
        assert "a name needs a letter" in str(error) or "printable" in str(error)
        return
    for case in cases:
        plain = re.sub("[旋é]", "x", case.id)
        assert shlex.quote(plain) == plain and case.id.count("/") == 2 and ".." not in case.id
        assert Keyword.compile(case.id).evaluate(lambda word, /, own=case.id, **_: word == own)
