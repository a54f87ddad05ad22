"""The C++ program of a bug report, on the stand-in: it fails on a package, and passes on the built-in operators."""

import shutil

import pytest

import standin
from repro.support import NO_SHRINKING, alone, failing_run, report_of

BUGS = [
    "sign op=apply_v2 tokens>48 heads>8",
    "past-workspace op=apply_v2 D=128 tokens=1",
    "past-table op=rpe by=256",
    "lost-tail",
    "slice-at-zero",
    "lost-term",
    "sign op=rpe_grad dtype=bfloat16",
]
CASES = """
    defaults: {dtype: float16}
    cases:
      - {name: model, op: apply_v2, B: 2, S: 200, N: 32, Nk: 8, D: 64, view: fused}
      - {name: workspace, op: apply_v2, S: 1, D: 128}
      - {name: fenced, op: rpe, S: 3, D: 64, fence: cos}
      - {name: tail, op: cache_v2, T: 9, N: 4, D: 256, L: 128}
      - {name: slice, op: partial, S: 5, D: 128, slice: [64, 128], table: BS}
      - {name: sum, op: rpe_grad, S: 5, N: 6, D: 64}
      - {name: no-x, op: rpe_grad, dtype: bfloat16, S: 5, D: 64, x: null}
"""


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    folder = tmp_path_factory.mktemp("night")
    cann = standin.install(folder / "cann", ops="all")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, value in cann.env.items():
            patch.setenv(name, value)
        failing_run(folder, CASES, f"aclnn:{cann.vendor('new build', ops='all', bugs=BUGS)}")
        yield folder, cann


def shown(report, *arguments):
    """The programs are the same in every folder, so they are compiled once."""
    built = report.parent / "build"
    if built.exists():
        shutil.copytree(built, report / "build", dirs_exist_ok=True)
    status, output = alone(report, "sh", "run.sh", *arguments)
    if not built.exists():
        shutil.copytree(f"{report}-moved/build", built, ignore=shutil.ignore_patterns("rounds"))
    return status, output


@pytest.mark.parametrize(
    ("case_id", "smallest", "words"),
    [
        ("apply_v2/model", {"tokens": 49, "heads": 9}, "FAIL: query[0, 0, 0, 0] is"),
        ("apply_v2/workspace", {}, "wrote past the 16777216 bytes of workspace"),
        ("rpe/fenced", {}, "unmapped memory"),
        (
            "cache_v2/tail",
            {"tokens": 1, "N": 1, "D": 64},
            "(query_out, in heads of 64, from column 32)[0, 0, 0] is not",
        ),
        ("partial/slice", {"D": 4}, "(x, from column 2)"),
        ("rpe_grad/sum", {}, "FAIL: dcos"),
        ("rpe_grad/no-x", {}, "FAIL: dx"),
    ],
)
def test_every_form_of_output_and_of_failure(night, case_id, smallest, words):
    folder, cann = night
    report, (found,) = report_of(folder, case_id, *(() if smallest else NO_SHRINKING))
    assert {key: found[key] for key in smallest} == smallest
    assert "stand-in" in (report / "README.md").read_text()
    status, output = shown(report)
    assert status == 1 and words in output
    assert shown(report, "") == (0, "PASS\n")
    assert cann.misuses() == []


def test_a_package_whose_kernel_did_not_run_gets_no_pass(night):
    folder, cann = night
    shutil.rmtree(folder / "apply_v2-workspace", ignore_errors=True)
    report, _ = report_of(folder, "apply_v2/workspace", *NO_SHRINKING)
    assert shown(report, cann.vendor("right")) == (0, "PASS\n")
    status, output = shown(report, cann.vendor("narrow", dtypes=["float32"]))
    assert status == 3 and "and not by" in output
