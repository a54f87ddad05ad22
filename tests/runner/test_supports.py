"""--supports: a narrow claim is kept to, tested hard, and never passes for the whole contract."""

import json
from pathlib import Path

import pytest

from helpers import CATALOG, ROOT, results, ropecheck, write
from ropegen.data.inputs import generate
from ropegen.data.memory import views
from ropegen.errors import InputError
from ropegen.selection import Selection
from runner.in_process import Kernel, run_binary

NARROW = """
    calls:
      - {op: rpe, dtype: [float16, bfloat16], layout: BSND, mode: half, table: S, view: dense, when: D % 192 == 0}
    refusals: false
    tables: rotation
"""
SMOKE = "--chip a2 --suite smoke --supports s.yaml"


def selected(tmp_path, text, **selectors):
    file = write(tmp_path / "s.yaml", text)
    return list(
        Selection(**{"chips": ("a2",), "suite": "smoke", **selectors}, supports=str(file), catalog=CATALOG).cases()
    )


def test_a_narrow_claim_is_filled_with_distinct_cases_that_keep_to_it(tmp_path):
    cases = selected(tmp_path, NARROW, suite="standard")
    assert len({case.id for case in cases}) == len(cases) >= 2000
    for case in cases:
        for step in case.steps:
            x, cos = step.call.tensor("x"), step.call.tensor("cos")
            assert x.dtype.name in ("float16", "bfloat16") and x.contiguous and x.shape[-1] % 192 == 0
            assert cos.shape == (1, x.shape[1], 1, x.shape[3]) and step.call.attrs["mode"] == 0
            assert step.expect.kind == "accept"
    assert {case.id for case in selected(tmp_path, NARROW, seed=1)} < {case.id for case in cases}
    assert selected(tmp_path, NARROW, suite=None, ids=(cases[-1].id,)) == [cases[-1]]


def test_a_claim_of_one_shape_gets_each_kind_of_data(tmp_path):
    when = "B == 3 and S == 77 and N * D == 40 and N == 5"
    item = f"{{op: rpe, dtype: fp32, layout: BSND, mode: half, table: S, view: dense, when: {when}}}"
    cases = selected(tmp_path, f"calls: [{item}]")
    assert {case.steps[0].call.tensor("x").shape for case in cases} == {(3, 77, 5, 8)}
    assert {"uniform", "cancel", "ties"} <= {case.steps[0].data["x"].recipe for case in cases}


def test_rotation_tables_drop_no_case_and_give_both_members_of_a_pair_one_angle(tmp_path):
    plain = list(Selection(chips=("950",), suite="smoke", ops=("rpe",), catalog=CATALOG).cases())
    cases = selected(tmp_path, "tables: rotation", chips=("950",), ops=("rpe",))
    assert [case.id for case in cases] == [f"{case.id}/rotation" for case in plain]
    pairs = {0: lambda table: table.reshape(*table.shape[:-1], 2, -1), 1: lambda table: table.reshape(-1, 2, 1)}
    steps = [case.steps[0] for case in cases if case.valid and case.steps[0].call.attrs["mode"] in pairs]
    steps = [step for step in steps if step.call.tensor("cos").size]
    assert len(steps) > 10
    for step in steps:
        for name in ("cos", "sin"):
            paired = pairs[step.call.attrs["mode"]](views(step.call, generate(step))[name])
            assert (paired[..., 0, :] == paired[..., 1, :]).all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("calls:\n  - {dtpye: float16}", r"s\.yaml:2.*did you mean 'dtype'"),
        ("tables: half", r"s\.yaml:1.*rotation"),
        ("inside: {float16: bfloat16}", r"s\.yaml:1.*either in itself or in float32"),
        ("calls: [{op: rpe, when: D < 0}]", "nothing is selected"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        selected(tmp_path, text)


def test_the_verdict_names_the_subset_and_diff_counts_a_narrower_claim(commands):
    def night(name, text):
        write(Path("s.yaml"), f"refusals: false\n{text}")
        assert commands(f"run --target k.py {SMOKE} --out {name}") == 0
        assert "only for the subset" in commands.output

    night("wide", "calls: [{op: rpe, layout: BSND, dtype: [float16, bfloat16]}]")
    night("narrow", "calls: [{op: rpe, layout: BSND, dtype: bfloat16}]")
    night("looser", "calls: [{op: rpe, layout: BSND, dtype: bfloat16}]\ninside: {bfloat16: bfloat16}")
    left_out = json.loads(Path("narrow/run.json").read_text())["settings"]["selection"]["subset"]["left_out"]
    assert ["a2", "aclnnApplyRotaryPosEmb"] in left_out
    assert ["a2", "aclnnRotaryPositionEmbedding", "float16", "BSND", "half"] in left_out
    assert commands("diff wide narrow") == commands("diff narrow looser") == 1
    assert commands("diff narrow wide") == commands("diff looser narrow") == 0


def test_fuzz_gen_and_failed_keep_to_the_claim(commands, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    write(Path("s.yaml"), NARROW)
    commands.kernel = Kernel(wrong_in="bfloat16")
    assert commands("fuzz --target k.py --chip a2 --supports s.yaml --count 6 --out f") == 1
    assert all(result["traits"]["D"] % 192 == 0 for result in results("f"))
    assert commands("run --failed f --out again") == 1
    assert {(r["id"], r["digest"]) for r in results("again")} == {
        (r["id"], r["digest"]) for r in results("f") if r["failure"]
    }
    assert commands(f"gen {SMOKE} -k B1 --out b") == 0
    shapes = [json.loads(file.read_text())["tensors"]["x"]["shape"] for file in Path("b").rglob("case.json")]
    assert shapes and all(shape[-1] % 192 == 0 for shape in shapes)
    run_binary("b")
    assert commands("verify b") == 0 and "only for the subset" in commands.output


@pytest.mark.parametrize("suite", ["smoke", pytest.param("standard", marks=pytest.mark.slow)])
def test_the_example_passes_and_fails_with_a_planted_bug(tmp_path, suite):
    example = ROOT / "examples/hf_style.py"
    buggy = write(tmp_path / "buggy.py", example.read_text().replace("cos + first * sin", "cos + first * abs(sin)"))
    words = ["--supports", example.with_suffix(".yaml"), "--chip", "a2", "--suite", suite]
    assert ropecheck("run", "--target", example, *words, cwd=tmp_path).returncode == 0
    assert ropecheck("run", "--target", buggy, *words, cwd=tmp_path).returncode == 1


def test_the_verdict_names_an_item_that_no_case_has_tested(commands):
    write(Path("s.yaml"), "calls: [{dtype: float16}, {when: D == 36}, {dtype: bfloat16}]")
    assert commands("run c.yaml --target k.py --chip a2 --supports s.yaml") == 0
    assert "no case has tested item 2 of its `calls`" in commands.output
