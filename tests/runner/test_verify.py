"""`verify` knows what `gen` selected, and counts a result once."""

import os
import shutil
from pathlib import Path

import pytest

from helpers import write
from runner.in_process import Kernel, run_binary


@pytest.fixture
def bundles(commands):
    assert commands("gen c.yaml --chip a2,950 --out b") == 0
    run_binary("b")


def test_a_missing_chip_gives_no_verdict(commands, bundles):
    shutil.rmtree("b/950")
    assert commands("verify b") == 3 and "950, which `gen` wrote, is missing" in commands.output
    Path("b/950.txt").unlink()
    assert commands("verify b --again") == commands("verify b --again --chip a2,a3") == 3
    assert commands("verify b --again --chip a2") == commands("verify b/a2 --again") == 0


def test_one_chips_folder_knows_its_bundles(commands, bundles):
    shutil.copytree("b/a2", "back/board")
    shutil.rmtree("back/board/rpe__c__float16-S1")
    assert commands("verify back/board") == commands("verify back --again --chip a2") == 3
    assert commands("verify back/board --again --id rpe/c/float16-S2") == 0
    assert commands("verify back/board --again --id rpe/c/float16-S2,rpe/no/such") == 2


def test_a_chip_with_only_skips_gives_no_verdict(commands, bundles):
    for report in Path("b/950").glob("*/report.txt"):
        report.write_text("ended skip\n")
    assert commands("verify b") == 3 and "No case was tested on 950" in commands.output


def test_shards_of_bundles_merge_and_an_empty_one_counts(commands):
    for number in range(1, 6):
        commands(f"gen c.yaml --chip a2 --shard {number}/5 --out b{number}")
        run_binary(f"b{number}")
        assert commands(f"verify b{number} --shard {number}/5 --out r{number}") == 0
    assert commands("verify b1 --again") == commands("report r1 r2 r3 r4 --out part") == 3
    assert commands("verify b1 --again --shard 2/5") == 2
    assert commands("report r1 r2 r3 r4 r5 --out whole") == 0


def test_results_of_two_builds_with_one_name_give_no_verdict(commands):
    def say(digest, reports):
        for report in reports:
            report.write_text(f"cann 8.5\nhash {digest} /my package/kernel.o\n")

    for number in (1, 2):
        commands(f"gen c.yaml --chip a2 --shard {number}/2 --out b{number}")
        run_binary(f"b{number}")
        say(number, Path(f"b{number}").rglob("report.txt"))
        assert commands(f"verify b{number} --shard {number}/2 --out r{number}") == 0
    assert commands("report r1 r2 --out m") == 3 and "differ in kernel.o" in commands.output
    first, second = Path("b1").glob("a2/rpe__c__*/report.txt")
    say(3, [first])
    assert commands("verify b1 --again --shard 1/2") == 3 and "differ in kernel.o" in commands.output
    say(3, [second])  # only the controls are older now
    assert commands("verify b1 --again --shard 1/2") == 0


def test_shards_may_share_a_folder(commands):
    for number, count, status in ((1, 3, 3), (2, 3, 3), (3, 3, 0)):
        assert commands(f"gen c.yaml --chip a2 --shard {number}/{count} --out b") == 0
        run_binary("b")
        assert commands("verify b") == status


def test_results_count_once_however_they_are_copied(commands, bundles):
    shutil.copytree("b", "board")  # it keeps the times
    assert commands("verify b") == 0
    shutil.copytree("b", "copy", copy_function=shutil.copy)
    shutil.copytree("board", "b", dirs_exist_ok=True)
    assert commands("verify b") == commands("verify copy") == 3 and "--again" in commands.output
    assert commands("verify b --again") == 0
    run_binary("copy")
    assert commands("verify copy") == 0


def test_a_new_status_does_not_make_old_outputs_count_again(commands, bundles):
    assert commands("verify b") == 0
    for status in Path("b").rglob("status.txt"):  # tonight's binary dies before it writes its outputs
        status.write_text("0\n")
    assert commands("verify b --out r") == commands("verify b") == 3
    assert "result_out.bin" in Path("r/results.jsonl").read_text()
    run_binary("b")
    assert commands("verify b") == 0


def test_evidence_may_be_judged_again_and_again(commands):
    commands.kernel = Kernel(wrong_in="float16")
    assert commands("run c.yaml --target k.py --chip a2 --out r") == 1
    assert commands("verify r/evidence") == commands("verify r/evidence") == 1


def test_gen_keeps_a_users_file_and_results_that_were_not_judged(commands, bundles):
    assert commands("gen c.yaml --chip a2 --out b") == 2 and "has not judged" in commands.output
    assert commands("verify b") == commands("gen c.yaml --chip a2 --out b") == 0
    notes = write(Path("d/a2.txt"), "notes on the a2 board")
    assert commands("gen c.yaml --chip a2 --out d") == 2 and notes.read_text() == "notes on the a2 board"
    assert commands("gen c.yaml --chip a2 --out d --force") == 0


def test_gen_writes_any_name_in_an_ascii_locale(project):
    project.cases("{op: rpe, cases: [{name: 解码, dtype: float16, D: 32}]}")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert project.command("gen", "cases.yaml", "--chip", "a2", "--out", "b", env=ascii_only).returncode == 0
    assert "rpe__解码".encode() in os.listdir(os.fsencode(project.folder / "b/a2"))
