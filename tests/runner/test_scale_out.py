"""Workers, gateways and shards give the results of one process."""

import socket
import subprocess
import sys
import threading

import execnet
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import cases_of
from ropecheck.protocol import headroom
from ropegen.selection import shard


def verdicts(project, out):
    return {name: (r["outcome"], r["message"], r.get("digest")) for name, r in project.results(out).items()}


def test_workers_and_a_gateway_with_its_own_folder_match_one_process(project, tmp_path_factory):
    project.kernel("if S == 4: out[0] = 0")
    assert project.run().returncode == 1
    assert project.run("-n", "2", out="workers").returncode == 1
    assert verdicts(project, "workers") == verdicts(project, "run")

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    script = [sys.executable, "-u", f"{execnet.__path__[0]}/script/socketserver.py", address]
    with subprocess.Popen(script, cwd=tmp_path_factory.mktemp("host"), stdout=subprocess.PIPE) as server:
        try:
            while b"Entering Accept loop" not in (line := server.stdout.readline()):
                assert line
            done = project.run("--tx", f"socket={address}//chdir=own", out="remote")
        finally:
            server.kill()
    assert done.returncode == 1, done.output
    assert verdicts(project, "remote") == verdicts(project, "run")
    assert project.command("verify", "remote/evidence").returncode == 1


def test_shards_merge_into_the_whole_and_a_missing_one_shows(project):
    project.run()
    for number in (1, 2):
        assert project.run("--shard", f"{number}/2", out=f"shard{number}").returncode == 0
    assert verdicts(project, "shard1") | verdicts(project, "shard2") == verdicts(project, "run")
    assert project.command("report", "shard1", "shard2", "--out", "both").returncode == 0
    assert project.command("report", "shard1", "--out", "one").returncode == 3


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.lists(st.integers(1, 30), min_size=1, max_size=4), st.integers(1, 7))
def test_shards_are_an_even_partition_that_a_new_entry_does_not_move(sizes, count):
    entries = [f"{{name: e{n}, matrix: {{S: {{from: 1, to: {size}}}}}}}" for n, size in enumerate(sizes)]

    def shards(chosen):
        cases = cases_of(f"{{op: rpe, defaults: {{dtype: fp16, D: 2}}, cases: [{', '.join(chosen)}]}}", "a2")
        return [[case.id for case in shard(cases, number + 1, count)] for number in range(count)]

    parts = shards(entries)
    assert len({name for part in parts for name in part}) == sum(map(len, parts)) == sum(sizes)
    assert max(map(len, parts)) - min(map(len, parts)) <= len(sizes)
    assert [[name for name in part if name != "rpe/new"] for part in shards(["{name: new}", *entries])] == parts


def test_large_cases_take_turns():
    entered = threading.Event()

    def other_worker():
        with headroom.large_case_lock():
            entered.set()

    with headroom.large_case_lock():
        threading.Thread(target=other_worker).start()
        assert not entered.wait(0.2)
    assert entered.wait(60)


def test_a_gateway_that_cannot_start_gives_no_verdict(project):
    done = project.run("--tx", "popen//python=no-such-python")
    assert (done.returncode, "the workers cannot start" in done.stdout) == (3, True), done.output


def test_a_gateway_may_have_a_name(project):
    assert project.run("--tx", "popen//id=board").returncode == 0
