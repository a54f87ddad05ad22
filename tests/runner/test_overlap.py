"""The target makes one case's call while the case before it is judged. That must change no verdict and no order."""

from pathlib import Path

from helpers import results, write
from runner.in_process import Kernel

MIXED = """
    op: rpe
    cases:
      - {name: a, D: 32, matrix: {S: [1, 2], dtype: [float16, bfloat16]}}
      - {name: refused, D: 32, dtype: float16, sin: null, expect: reject, matrix: {S: [1, 2]}}
      - {name: twice, D: 32, dtype: float16, repeat: 2}
      - {name: large, D: 128, S: 4096, dtype: float16}
      - {name: b, D: 64, matrix: {S: [1, 2], dtype: [float16, bfloat16]}}
"""


def test_results_and_calls_are_those_of_one_case_at_a_time(commands, monkeypatch):
    write(Path("c.yaml"), MIXED)
    commands.kernel = Kernel(wrong_in="bfloat16")
    assert commands("run c.yaml --target k.py --chip a2 --out overlapped") == 1
    calls = list(commands.calls)
    monkeypatch.setattr("ropecheck.process.target._MOST_OVERLAPPED", 0)
    assert commands("run c.yaml --target k.py --chip a2 --out in-turn") == 1
    assert results("overlapped") == results("in-turn") and calls == commands.calls
    assert commands("verify overlapped/evidence") == 1


def test_the_next_call_begins_before_a_case_is_recorded(commands):
    commands("run c.yaml --target k.py --chip a2 --out r", killed_after=1)
    assert (len(results("r")), len(commands.calls)) == (1, 2)


def test_a_binary_that_is_rebuilt_during_a_run_gives_no_verdict(project):
    write(
        project.folder / "t.sh",
        'echo "# rebuilt" >> t.sh; cd "$1"; echo 0 > status.txt; cp golden_out.bin result_out.bin\n',
    )
    done = project.command("run", "cases.yaml", "--target", "exec:sh t.sh", "--chip", "a2")
    assert done.returncode == 3 and "t.sh changed during the run" in " ".join(done.stdout.split())
