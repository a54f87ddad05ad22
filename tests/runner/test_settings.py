"""A run knows what it tested, and loses nothing: resume, --failed, shards, and the folders that commands write to."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from helpers import ROOT, results, write
from reports.builders import passed
from ropecheck.run.resume import gives_the_same
from ropereport.model.settings import Fingerprint
from ropereport.storage.files import sole_writer, write_atomically
from ropereport.storage.store import Run
from runner.in_process import Kernel

RUN = "run c.yaml --target k.py --chip a2"
GRADIENT = "aclnnRotaryPositionEmbeddingGrad"


def test_resume_repeats_a_few_cases_and_runs_the_rest(commands):
    commands(f"{RUN} --out r --label monday", killed_after=2)
    assert commands(f"{RUN} --out r --resume --devices 3 --timeout 99") == 0
    assert commands.calls == ["rpe/c/float16-S2", "rpe/c/bfloat16-S1", "rpe/c/bfloat16-S2"]
    assert [result["device"] for result in results("r")] == [0, 0, 3, 3]
    assert Run.load("r").settings.build.label == "monday"


@pytest.mark.parametrize(
    ("kernel", "options", "cause"),
    [
        (Kernel("2"), "--waivers w.yaml", "the build changed (it differs in kernel.so)"),
        (Kernel("1", wrong_in="float16"), "--waivers w.yaml", "no longer gives the result"),
        (Kernel("1"), "", "the waivers changed"),
        (Kernel("1"), "--waivers w.yaml --label other", "the label"),
        (Kernel("1"), "--waivers w.yaml --dtype float16", "the cases changed"),
    ],
)
def test_resume_refuses_a_change_and_keeps_the_results(commands, kernel, options, cause):
    commands(f"{RUN} --out r --waivers w.yaml --label own", killed_after=1)
    before = {file: file.read_bytes() for file in Path("r").iterdir()}
    commands.kernel = kernel
    assert commands(f"{RUN} --out r --resume {options}") == 2 and cause in commands.output
    assert {file: file.read_bytes() for file in Path("r").iterdir()} == before


def test_a_kernel_whose_bits_vary_can_be_resumed():
    varying = (passed(digest=digest) for digest in "bcd")
    assert gives_the_same(passed(digest="a"), lambda: next(varying))
    assert not gives_the_same(passed(digest="a"), lambda: passed(digest="b"))


def test_tensor_files_count_by_their_content_and_not_their_place(commands):
    text = "{op: rpe, cases: [{name: f, dtype: float16, S: 1, N: 1, D: 4, x: {file: x.npy}, matrix: {draw: [1, 2]}}]}"
    write(Path("one/c.yaml"), text)
    np.save("one/x.npy", np.ones((1, 1, 1, 4), np.float16))
    shutil.copytree("one", "two")
    for number, folder in enumerate(("one", "two"), 1):
        assert commands(f"run {folder}/c.yaml --target {folder}/k.py --chip a2 --shard {number}/2 --out s{number}") == 0
    assert commands("report s1 s2 --out m") == 0
    np.save("one/x.npy", np.zeros((1, 1, 1, 4), np.float16))
    assert commands("run one/c.yaml --target one/k.py --chip a2 --shard 1/2 --out s1 --resume") == 2


def test_an_empty_shard_passes_and_completes_a_merge(commands):
    for number in range(1, 6):
        assert commands(f"{RUN} --shard {number}/5 --out s{number}") == 0
    full = [f"s{number}" for number in range(1, 6) if results(f"s{number}")]
    assert len(full) == 4 and commands(f"report {' '.join(full)} --out part") == 3
    assert commands("report s1 s2 s3 s4 s5 --out whole") == 0


def test_failed_takes_the_settings_of_its_run_and_accepts_a_new_build(commands, monkeypatch):
    commands.kernel = Kernel("1", wrong_in="bfloat16")
    assert commands(f"{RUN} --out r --seed 4 --tolerance torch --strict-codes") == 1
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    commands.kernel = Kernel("2")
    assert commands("run --failed ../r --out again") == 0
    assert [result["id"] for result in results("again")] == ["rpe/c/bfloat16-S1", "rpe/c/bfloat16-S2"]
    assert Run.load("again").settings.judging == Run.load("../r").settings.judging
    assert commands("run --failed ../r --seed 0 --tolerance bound --out own") == 0
    judging = Run.load("own").settings.judging
    assert (judging.seed, judging.tolerance, judging.strict_codes) == (0, "bound", True)


@pytest.mark.parametrize("words", ["--target aclnn:", "--out ''", "--waivers ' '", "--op rpe,", "-k ''", "''"])
def test_an_empty_value_is_bad_usage(commands, words):
    assert commands(f"{RUN} {words}") == 2 and "check that the variable is set" in commands.output


@pytest.mark.parametrize("name", ["report.html", "results.jsonl", "run.json"])
def test_a_users_file_is_replaced_only_with_force(commands, name):
    assert commands(f"{RUN} --out r") == 0
    for line, folder in ((RUN, "one"), ("report r", "two")):
        mine = write(Path(folder, name), "mine")
        assert commands(f"{line} --out {folder}") == 2 and mine.read_text() == "mine"
        assert commands(f"{line} --out {folder} --force") == 0 and mine.read_text() != "mine"


def test_a_killed_run_leaves_no_report_of_the_run_that_it_replaced(commands):
    assert commands(f"{RUN} --out r") == 0
    commands(f"{RUN} --out r --force", killed_after=1)
    assert sorted(file.name for file in Path("r").iterdir()) == ["results.jsonl", "run.json"]


def test_a_merge_keeps_the_only_copy_of_a_run(commands):
    commands(f"{RUN} --out monday")
    commands(f"{RUN} --out tuesday")
    assert commands("report monday --out kept") == commands("report monday tuesday --out kept") == 0
    shutil.rmtree("monday")
    assert commands("report tuesday --out kept") == 2 and "only copy" in commands.output
    assert commands("report kept tuesday --out kept") == 0
    assert commands("report tuesday --out kept --force") == 0 and len(results("kept")) == 4


def test_a_folder_has_one_writer(commands):
    commands(f"{RUN} --out r", killed_after=1)
    with sole_writer(Path("r")):
        for line in (f"{RUN} --out r --resume", f"{RUN} --out r --force", "report r --out r"):
            assert commands(line) == 2 and "another ropecheck is writing" in commands.output
    assert len(results("r")) == 1


def test_a_failed_write_leaves_the_file_as_it_was(tmp_path):
    def pieces():
        yield "half"
        raise OSError(28, "No space left on device")

    mine = write(tmp_path / "mine.yaml", "whole")
    with pytest.raises(OSError, match=r"mine\.yaml"):
        write_atomically(mine, pieces())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]


def test_a_build_that_changes_during_a_run_never_gets_a_verdict(project):
    project.kernel("""
        if S == 4 and not os.path.exists("rebuilt"):
            open("rebuilt", "w"), open(__file__, "a").write("# rebuilt"), os.kill(os.getpid(), signal.SIGKILL)
    """)
    done = project.run()
    assert done.returncode == 3 and "mine.py changed during the run" in " ".join(done.stdout.split())


def test_modules_of_one_name_in_two_folders_are_not_two_builds(project):
    for name in ("float16", "float32"):
        write(project.folder / f"for_{name}/__init__.py", f"DTYPE = {name!r}")
    project.kernel("__import__(f'for_{x.dtype}')")
    for name in ("float16", "float32"):
        assert project.run("--dtype", name, "--valid-only", out=name).returncode == 0
    half, single = (Run.load(project.folder / name).settings.build for name in ("float16", "float32"))
    assert len(half.fingerprints["a2"].hashes) == 2 and not half.changes(single, "a2")


def test_shards_notice_a_change_of_what_a_wrapper_imports_from_elsewhere(project):
    write(project.folder / "tests/wrapper.py", "from mine import rotary_position_embedding")
    for number in (1, 2):
        project.kernel(f"pass  # build {number}")
        options = ["--target", "tests/wrapper.py", "--shard", f"{number}/2"]
        assert project.run(*options, out=f"s{number}", env={"PYTHONPATH": "."}).returncode == 0
    done = project.command("report", "s1", "s2", "--out", "merge")
    assert done.returncode == 3 and "differ in mine.py" in " ".join(done.stdout.split())


def test_a_build_in_another_folder_is_compared_file_by_file():
    own = Fingerprint(hashes={"/a/k.py": "1", "/a/x/impl.py": "2"}, home="/a")
    moved = Fingerprint(hashes={"/b/k.py": "1", "/b/y/impl.py": "3"}, home="/b")
    changed = Fingerprint(hashes={"/c/k.py": "1", "/c/y/impl.py": "4"}, home="/c")
    assert own.changes(moved) == own.changes(changed) == []
    assert own.joined(moved).changes(changed) == ["impl.py"]


def test_linked_folders_are_read_once_each(commands):
    write(Path("shared/more.yaml"), "{op: rpe, cases: [{name: linked, dtype: float16, D: 32}]}")
    Path("own").mkdir()
    Path("own/shared").symlink_to("../shared")
    Path("shared/loop").symlink_to("../own")
    assert commands("run own c.yaml --target k.py --chip a2 --out r") == 0
    assert commands.calls.count("rpe/linked") == 1
    shutil.rmtree("shared")
    shutil.copy("c.yaml", "own")
    assert commands("run own --target k.py --chip a2") == 2 and "which does not exist" in commands.output


def test_a_run_covers_the_core_and_what_the_target_shows(commands):
    commands.kernel = Kernel(operators=frozenset([GRADIENT]))
    line = "run --target k.py --chip a2 --suite smoke --dtype float16 --layout BSND --mode half --valid-only"
    assert commands(f"{line} --out r") == 0
    assert {name.split("/")[0] for name in commands.calls} == {"apply_v1", "apply_v2", "rpe", "rpe_grad"}
    absent = json.loads(Path("r/run.json").read_text())["absent"]
    assert "aclnnInterleaveRope" in absent and GRADIENT not in absent


def test_the_failures_of_a_released_run_can_be_run_again(commands):
    stored = ROOT / "tests/formats/1"
    assert commands(f"run {stored}/cases.yaml --failed {stored}/run --waivers w.yaml --target k.py --out r") == 1
    assert [result["failure"] for result in results("r")] == ["accepted"]


def test_a_target_that_cannot_be_timed_says_so(commands):
    assert commands(f"{RUN} --kernel-time") == 0 and "gave no kernel time on a2" in commands.output
