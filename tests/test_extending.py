"""A user's chip and a user's operator go through everything, with no edit to ropecheck."""

from helpers import ROOT, results, ropecheck, write
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropegen.catalog import Catalog
from ropegen.selection import Selection

CHIP = {"ROPECHECK_EXTEND": str(ROOT / "examples/my_chip.yaml")}
OPERATOR = {"ROPECHECK_EXTEND": str(ROOT / "examples/scale_shift.py")}
KERNEL = """
    import ropecheck

    def scale_shift(x, gain, bias, factor, out):
        if abs(factor) > 8 or bias.shape != x.shape:
            raise ropecheck.AclnnError(161002)
        out[...] = x.astype("f4") * gain.astype("f4") + bias.astype("f4") * FACTOR
"""


def test_a_chip_from_a_users_file(tmp_path):
    write(
        tmp_path / "cases.yaml",
        """
        op: [apply_v2, rpe]
        defaults: {dtype: float16, S: cores + 1}
        cases:
          - {name: wide, D: 256, chips: a2}
          - {name: many, op: apply_v2, D: 128, N: 70, Nk: 10}
        """,
    )
    arguments = ("cases.yaml", "--chip", "MyChip1-lite", "--target", "reference", "--out", "run", "-n", "2")
    done = ropecheck("run", *arguments, cwd=tmp_path, env=CHIP)
    found = {result["id"]: result for result in results(tmp_path / "run")}
    assert (done.returncode, "not on this chip" in done.stdout) == (0, True)
    assert found.keys() == {"apply_v2/wide", "apply_v2/many"}
    assert (found["apply_v2/wide"]["expected"], found["apply_v2/wide"]["traits"]["S"]) == ("accept", 7)
    assert found["apply_v2/many"]["rules"] == ["ub"]  # 5 · 80 · 128 · 2 bytes is more than its 98,304


def test_the_built_in_cases_follow_a_users_chip(tmp_path):
    write(tmp_path / "chip.yaml", "id: x\nlike: 950\nsocs: {X: 8}\noperators: {rpe: {limits: {max_head_dim: 2048}}}\n")
    done = ropecheck("list", "--chip", "x,950", "-k", "D1028", cwd=tmp_path, env={"ROPECHECK_EXTEND": "chip.yaml"})
    lines = [line for line in done.stdout.splitlines() if line.startswith("rpe/")]
    assert lines and all("x: accept; 950: reject" in line for line in lines)


def test_a_mistake_in_a_chip_file_names_its_line(tmp_path):
    write(tmp_path / "chip.yaml", "id: x\nlike: a2\nsocs: {X: 1}\noperators:\n  apply:\n    limits: {head_dim: 32}\n")
    done = ropecheck("list", "--suite", "smoke", "--chip", "x", cwd=tmp_path, env={"ROPECHECK_EXTEND": "chip.yaml"})
    assert (done.returncode, "chip.yaml:6: unknown key 'head_dim': did you mean 'head_dims'" in done.stderr) == (
        2,
        True,
    )


def test_an_operator_with_its_own_parameters(tmp_path):
    cases = ROOT / "examples/scale_shift.yaml"

    def run(name, factor):
        write(tmp_path / f"{name}.py", KERNEL.replace("FACTOR", factor))
        return ropecheck(
            "run", cases, "--target", f"{name}.py", "--chip", "a2", "--out", name, cwd=tmp_path, env=OPERATOR
        )

    assert run("right", "factor").returncode == 0
    assert [result["status"] for result in results(tmp_path / "right")] == [0] * 12 + [161002] * 2
    wrong = run("wrong", "abs(factor)")
    failed = {result["id"] for result in results(tmp_path / "wrong") if result["outcome"] == "fail"}
    assert (wrong.returncode, len(failed), all("factor:-3" in name for name in failed)) == (1, 6, True)
    assert "aclnnScaleShift" in (tmp_path / "wrong/matrix.md").read_text()
    assert ropecheck("verify", "wrong/evidence", cwd=tmp_path, env=OPERATOR).returncode == 1
    assert ropecheck("gen", cases, "--out", "bundles", cwd=tmp_path, env=OPERATOR).returncode == 0
    assert "int factor -3" in (tmp_path / "bundles/a2/scale_shift__basic__float16-factor:-3-dense/call.txt").read_text()


def test_the_catalog_reaches_the_targets_process_without_the_environment(monkeypatch):
    monkeypatch.delenv("ROPECHECK_EXTEND", raising=False)
    catalog = Catalog([ROOT / "examples/scale_shift.py", ROOT / "examples/my_chip.yaml"])
    case = next(Selection((str(ROOT / "examples/scale_shift.yaml"),), ("mychip",), catalog=catalog).cases())
    with Target("reference", catalog) as target:
        (result,) = Examiner(target, Policy(catalog)).examine(case)
    assert (result.op, result.chip, result.outcome) == (case.op.name, "mychip", "pass")
