"""`report --waivers` gives what a run with those waivers would have given."""

import pytest

from helpers import results, ropecheck, write
from inputs.support import command

KERNEL = """
    def rotary_position_embedding(x, cos, sin, mode, out):
        out[...] = 0
        if x.shape[1] == 2:
            cos[...] = 0
"""
CASES = """
    op: rpe
    defaults: {dtype: float16, D: 64}
    cases: [{name: values, S: 1}, {name: also-memory, S: 2}, {name: sequence, S: 3, repeat: 2}]
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("night")
    write(folder / "mine.py", KERNEL)
    write(folder / "cases.yaml", CASES)
    ropecheck("run", "cases.yaml", "--target", "mine.py", "--chip", "a2", "--out", "run", cwd=folder)

    def waived_by(keys, out):
        waivers = write(folder / "w.yaml", f"waivers: [{{reason: known, link: none, {keys}}}]")
        done = command("report", folder / "run", "--waivers", waivers, "--out", folder / out)
        assert {result["outcome"] for result in results(folder / "run")} == {"fail"}
        done.waived = [result["id"] for result in results(folder / out) if result["outcome"] == "waived"]
        done.output = " ".join(done.output.split())
        return done

    return waived_by


def test_only_failures_that_are_known_whole_are_waived(report):
    done = report("failure: values, when: cos_rank == 4", "some")
    assert (done.status, done.waived) == (1, ["rpe/values"])
    assert "1 stored failure cannot be waived" in done.output
    assert report("failure: [values, memory]", "more").waived == ["rpe/values", "rpe/also-memory"]


def test_an_expired_waiver_is_reported(report):
    done = report("failure: values, expires: 2020-01-31", "expired")
    assert not done.waived and "2020-01-31" in done.output


def test_the_run_itself_is_left_as_it_is(report):
    assert report("failure: values", "run").status == 2
