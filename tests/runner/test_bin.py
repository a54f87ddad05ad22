"""--bin: a binary that reads and writes raw files, qualified with no change to it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import CATALOG, ROOT, cases_of, one_case, results, ropecheck, write
from inputs.support import command
from ropecheck.process.target import Target
from ropecheck.run.bin_cases import BinCases
from ropecheck.run.examiner import Examiner, Policy
from ropegen.errors import InputError
from ropegen.selection import Selection

FILES = ["x=input/input_x.bin", "cos=input/input_cos.bin", "sin=input/input_sin.bin", "out=output/output_y.bin"]
SIZES = "exec:./main {B} {S} {N} {D}"


def test_the_example_passes_and_its_planted_bug_is_found_and_shrunk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ["--chip", "a2", "--suite", "smoke", "--supports", ROOT / "examples/sample_binary.yaml"]
    options += [f"--bin={file}" for file in FILES]
    for name, flags, status in (("right", [], 0), ("wrong", ["-DPLANTED_BUG"], 1)):
        subprocess.run(["g++", *flags, ROOT / "examples/sample_binary.cpp", "-o", name], check=True)
        done = ropecheck("run", "--target", SIZES.replace("main", name), *options, "--out", f"{name}-run", cwd=tmp_path)
        assert done.returncode == status and "guard bands are not checked" in " ".join(done.output.split())
    subset = json.loads(Path("wrong-run/run.json").read_text())["settings"]["selection"]["subset"]
    assert subset["covered"] + subset["added"] == len(results("wrong-run"))
    failed = next(result["id"] for result in results("wrong-run") if result["failure"])
    assert command("repro", "wrong-run", failed, "--out", "bug").status == 0
    assert "x float32[1,33,1,2]" in (tmp_path / "bug/README.md").read_text()
    for arguments, status in (([], 1), (["./right {B} {S} {N} {D}"], 0)):
        assert subprocess.run([sys.executable, "bug/repro.py", *arguments], check=False).returncode == status


def select(matrix, target=SIZES, files=FILES, op="rpe"):
    usual = {"dtype": "fp32", "S": 2, "D": 64}
    fields = "".join(f"{key}: {value}, " for key, value in usual.items() if f"{key}: [" not in matrix)
    text = f"{{op: {op}, cases: [{{name: c, {fields}matrix: {{{matrix}}}}}]}}"
    return BinCases(target, files, CATALOG).select(cases_of(text, "950"))


def test_only_single_valid_dense_calls_are_sent():
    kinds = "plain: {}, view: {view: padded}, twice: {repeat: 2}, bad: {sin: null, expect: reject}, in: {view: aliased}"
    assert [case.id for case in select(f"kind: {{{kinds}}}")] == ["rpe/c/plain"]


@pytest.mark.parametrize(
    ("matrix", "target", "varying"),
    [
        ("dtype: [fp16, bf16]", SIZES, "dtype"),
        ("mode: [half, quarter], layout: [BSND, BNSD]", SIZES, "layout, mode"),
        ("layout: [TND, BSND]", SIZES + " {layout}", "layout"),
        ("B: [2], table: [S, BS]", SIZES, "table"),
        ("B: [1, 3], N: [4, 5]", "exec:./main {S} {D}", "B, N"),
    ],
)
def test_what_varies_untold_is_refused(matrix, target, varying):
    with pytest.raises(InputError, match=f"the calls vary in {varying}, and"):
        select(matrix, target)


@pytest.mark.parametrize(
    ("op", "target", "files"),
    [
        ((), "exec:./main {S} {D} {layout}", FILES),
        ((), "exec:./main {tokens} {N} {D} {dtype}", ["query=q", "key=k", "cos=c", "sin=s"]),
        (
            ("cache_v2",),
            "exec:./main {T} {N} {head_size} {section}",
            ["positions=p", "query=q", "key=k", "cache=c", "query_out=a", "key_out=b"],
        ),
    ],
)
def test_the_line_in_the_message_fixes_it(tmp_path, op, target, files):
    bin_cases = BinCases(target, files, CATALOG)
    with pytest.raises(InputError) as caught:
        bin_cases.select(Selection(chips=("a2",), suite="smoke", ops=op, catalog=CATALOG).cases())
    supports = write(tmp_path / "claim.yaml", str(caught.value).splitlines()[-1])
    assert (
        len(bin_cases.select(Selection(chips=("a2",), suite="smoke", supports=str(supports), catalog=CATALOG).cases()))
        >= 30
    )


def test_what_follows_from_the_told_sizes_may_vary():
    assert len(select("S: [1, 2, 3], N: [1, 2]")) == 6  # with S = 1, the table varies on no axis
    files = ["query=q.bin:q_out.bin", "key=k.bin", "cos=c.bin", "sin=s.bin"]
    assert len(select("D: [64, 128], N: [1, 2]", "exec:./main {tokens} {N} {D}", files, "apply_v2")) == 4  # L and Nk


@pytest.mark.parametrize(
    ("target", "files", "cause"),
    [
        ("kernel.py", FILES, "needs --target 'exec:COMMAND'"),
        ("exec:./main {b}", FILES, "did you mean 'B'"),
        (SIZES, FILES[:3], "no file for out"),
        (SIZES, [*FILES, "sine=s.bin"], "did you mean 'sin'"),
        (SIZES, [*FILES, "x=again.bin"], "twice"),
        (SIZES, [*FILES[:3], "out=input/./input_x.bin"], "the same file"),
        (SIZES, [*FILES[:3], "out=/tmp/y.bin"], "new working folder"),
        (SIZES, [*FILES[:3], "out="], "TENSOR=FILE"),
        (SIZES, [*FILES[:3], "out=a:b"], "not updated in place"),
    ],
)
def test_a_mistake_names_its_cause(target, files, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        select("N: [1]", target, files)


def test_only_whole_outputs_and_exit_code_0_pass(tmp_path):
    script = """
        test "$2" = float16 || exit 9
        case $1 in
            1|5) cp ../in/q.bin ../out/q.bin;;
            3) head -c 10 ../in/q.bin > ../out/q.bin;;
            4) echo out of tiles; exit 2;;
        esac
    """
    files = ["query=../in/q.bin:../out/q.bin", "key=k.bin", "cos=c.bin", "sin=s.bin"]
    with Target(f"exec:sh {write(tmp_path / 'main.sh', script)} {{S}} {{dtype}}", CATALOG, bin_files=files) as target:
        examiner, found = Examiner(target, Policy(CATALOG)), []
        for tokens in (1, 2, 3, 4, 5):
            sin = "{data: {constant: 0}}" if tokens < 5 else "{}"
            case = one_case("apply_v2", f"dtype: fp16, S: {tokens}, D: 64, cos: {{data: constant}}, sin: {sin}")
            found.append(examiner.examine(case)[-1])
    assert [result.outcome for result in found] == ["pass", "error", "error", "crash", "fail"]
    assert "holds 10 bytes" in found[2].message and "out of tiles" in found[3].message
