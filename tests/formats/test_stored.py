"""Files that a release stored must open in every later one. Each folder here holds one format's, and never changes.

The bundles' results come from the stand-in CANN, and the run is of `reference`.
"""

import shutil
from pathlib import Path

import pytest

from helpers import results, ropecheck
from ropereport.history.folder import build_history
from ropereport.storage.store import Run

FORMATS = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())
each_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


@each_format
def test_cases_and_waivers_give_the_stored_run(folder, tmp_path):
    options = ["--target", "reference", "--chip", "950", "--waivers", folder / "waivers.yaml", "--out", "run"]
    assert ropecheck("run", folder / "cases.yaml", *options, cwd=tmp_path).returncode == 0
    old, new = ({r["id"]: (r["failure"], r.get("digest")) for r in results(at / "run")} for at in (folder, tmp_path))
    assert old == new and len(old) == 3


@each_format
def test_a_run_and_its_evidence_open(folder, tmp_path):
    for command in (["report", folder / "run", "--out", "report"], ["verify", folder / "run/evidence"]):
        done = ropecheck(*command, cwd=tmp_path)
        assert done.returncode == 1 and "Invalid call accepted" in done.stdout


@each_format
def test_bundles_verify(folder, tmp_path):
    shutil.copytree(folder / "bundles", tmp_path / "bundles")  # verify marks the results that it has judged
    done = ropecheck("verify", "bundles", cwd=tmp_path)
    assert done.returncode == 0 and "PASS: 2 computed right." in done.stdout


def test_a_history_can_be_extended():
    """Its two nights are made up: the second has a new bug and a slowdown."""
    history = build_history([Path(__file__).with_name("history-1"), FORMATS[0] / "run"])
    assert [night.label for night in history.nights[:2]] == ["b1", "b2"]
    old = history.findings[0], history.slowdowns[0]
    assert [(trend.state, history.label(trend.last_good)) for trend in old] == [("standing", "b1")] * 2
    assert [trend.state for trend in history.findings[1:]] == ["new"]


def test_a_claim_keeps_its_meaning_and_its_run_can_be_resumed(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "2", tmp_path / "copy"))
    options = ["--target", "reference", "--chip", "950", "--supports", "supports.yaml", "--waivers", "waivers.yaml"]
    done = ropecheck("run", "cases.yaml", *options, "--out", "claimed", "--resume", cwd=".")
    assert done.returncode == 0 and "PASS with 1 waived" in done.stdout
    assert Run.load("run").settings.build.label == "first"


def test_a_saved_result_verifies(tmp_path):
    done = ropecheck("verify", Path(__file__).parent / "2/saved.yaml", "--chip", "950", cwd=tmp_path)
    assert done.returncode == 0


def test_the_record_of_gen_still_notices_a_missing_bundle(tmp_path):
    shutil.copytree(Path(__file__).parent / "2/bundles/950", tmp_path / "950")
    shutil.rmtree(tmp_path / "950/rpe__fenced__rotation")
    done = ropecheck("verify", "950", cwd=tmp_path)
    assert done.returncode == 3 and "only for the subset" in " ".join(done.stdout.split())
