"""Each stated limit is refused in a process with caps on its memory and its processor time."""

import json
import subprocess
import sys

import pytest

from helpers import write
from inputs.support import command, entry

# Forks for each command, so that the imports are paid once and lie outside the caps.
CAPPED = """
import json, os, resource, signal, sys
import psutil
import ropecheck.protocol.backend, ropecheck.judge.waivers, ropegen.importers.formats
from ropecheck.cli.main import main

for name, arguments in json.load(sys.stdin).items():
    if not os.fork():
        sys.stderr = open(name + ".txt", "w", buffering=1)
        resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + (200 << 20),) * 2)
        signal.setitimer(signal.ITIMER_PROF, 2)
        sys.exit(main(arguments))
    print(name, os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


def call(fields):
    return entry(f"dtype: fp16, {fields}")


def span(last):
    return f"{{from: 1, to: {last}}}"


def switches(count):
    return ", ".join(f"k{number}: {{a: {{}}, b: {{}}}}" for number in range(count))


def bomb(item):
    levels = [f"- &a{n + 1} " + item.replace("*", ", ".join([f"*a{n}"] * 9)) for n in range(12)]
    return "\n".join(["anchors:", "- &a0 {S: 1}", *levels])


FILES = {
    "size.yaml": ("#" * (9 << 20), "8 MiB"),
    "size.csv": ("," * (9 << 20), "8 MiB"),
    "size.json": (" " * (9 << 20), "8 MiB"),
    "depth.yaml": ("[" * 100_000, "32 levels"),
    "depth.json": ("[" * 100_000, "32 levels"),
    "less-depth.json": ("[" * 40 + "]" * 40, "32 levels"),
    "alias-depth.yaml": ("- &a0 []\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(99)), "32 levels"),
    "values.yaml": ("[" + "1," * 1_000_000 + "]", "200,000 values"),
    "aliases.yaml": (bomb("[*]"), "200,000 values"),
    "merges.yaml": (bomb("{<<: [*]}"), "200,000 values"),
    "product.yaml": (call(f"matrix: {{B: {span(1000)}, S: {span(1000)}, D: {span(1000)}}}"), "1,000,000 cases"),
    "empty-axis.yaml": (call(f"matrix: {{B: {span(99999)}, S: {span(99999)}, D: []}}"), "1,000,000 cases"),
    "range.yaml": (call(f"matrix: {{D: {span(10**18)}}}"), "100,000 values"),
    "ranges.yaml": (call(f"matrix: {{D: [{', '.join([span(99999)] * 999)}]}}"), "1,000,000 cases"),
    "pairs.yaml": (call(f"pairwise: {{B: {span(900)}, S: {span(900)}, D: {span(900)}}}"), "100,000 pairs"),
    "axes.yaml": (call(f"pairwise: {{{switches(2000)}}}"), "32 axes"),
    "dead-ends.yaml": (call(f"pairwise: {{{switches(30)}}}, exclude: {{k29: [a, b]}}"), "50,000 excluded rows"),
    "tensor.yaml": (call("B: 4096, S: 4096, N: 4096, D: 128"), "64 GiB"),
    "empty-tensor.yaml": (call("B: 0, S: 4000000000, N: 4000000000, D: 128"), "64 GiB"),
    "strides.yaml": (call("S: 9, D: 64, cos: {strides: [0, 10000000000, 0, 1]}"), "64 GiB"),
    "offset.yaml": (call("D: 64, cos: {offset: 1e15}"), "68,719,476,736"),
    "rank.yaml": (call(f"D: 64, cos: {[1] * 9}"), "8 dimensions"),
    "powers.yaml": (
        call("D: 1e18, N: D*D*D*D*D*D*D*D, S: N*N*N*N*N*N*N*N, B: S*S*S*S*S*S*S"),
        "9,223,372,036,854,775,807",
    ),
    "expression.yaml": (call("D: " + "1+" * 100_000 + "1"), "200 characters"),
    "sequence.yaml": (call(f"D: 64, sequence: {[{}] * 1001}"), "1000 calls"),
    "repeats.yaml": (call("D: 64, sequence: [{}, {}], repeat: 1000"), "1000 calls"),
    "shift.yaml": (call("D: 64, shift: 10000000000"), "1,073,741,824"),
    "cell.csv": ("api_name,tensor_view_shapes,tensor_dtypes\nrpe," + "(" * 200_000 + ",fp16", "field limit"),
}


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for name, (text, _) in FILES.items():
        (folder / name).write_text(text)
    commands = {
        name: ["list", name] if name.endswith(".yaml") else ["import", name, "--out", "out.yaml"] for name in FILES
    }
    done = subprocess.run(
        [sys.executable, "-c", CAPPED],
        input=json.dumps(commands),
        cwd=folder,
        capture_output=True,
        text=True,
        check=True,
    )
    statuses = dict(line.split() for line in done.stdout.splitlines())
    return {name: (int(statuses[name]), (folder / f"{name}.txt").read_text()) for name in FILES}


@pytest.mark.parametrize("name", FILES)
def test_a_limit_is_refused_under_caps(refused, name):
    status, message = refused[name]
    assert status == 2, message
    assert message.startswith(f"ropecheck: {name}:") and "limit" in message and FILES[name][1] in message


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_names_cannot_leave_the_output_folder(tmp_path):
    text = f"""
        op: apply_v2
        defaults: {{dtype: fp16, D: 64}}
        cases:
          - name: ../../../up
          - name: {tmp_path}/absolute
          - name: {"长" * 300}
          - {{name: '..\\..\\win', matrix: {{k: {{../../label: {{}}, .: {{}}}}, mode: [half, {{raw: ../../mode}}]}}}}
    """
    source, out = write(tmp_path / "cases.yaml", text), tmp_path / "a/b/c/out"
    assert command("gen", source, "--chip", "kirin", "--out", out).status == 0
    assert {path.parent.parent for path in tmp_path.rglob("*.bin")} == {out / "kirin"}
    assert len(list(out.glob("kirin/*/case.json"))) == 7 + 2  # with the controls
    assert all(path == source or out in path.parents for path in files_under(tmp_path))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"cos.bin"', '"../../../secret.bin"'),
        ('"cos.bin"', '"TMP/secret.bin"'),
        ('"format": 1', '"format": 1, "calls": ["../../.."]'),
        ('"chip": "kirin"', '"chip": "../../up"'),
        ('"apply_v2/t"', '"../../../../up"'),
        ('"apply_v2/t"', '"TMP/up"'),
    ],
)
def test_an_edited_bundle_cannot_lead_outside(tmp_path, old, new):
    source, out, run = write(tmp_path / "cases.yaml", call("D: 64")), tmp_path / "out", tmp_path / "a/b/c/run"
    assert command("gen", source, "--chip", "kirin", "--out", out).status == 0
    bundle = out / "kirin/apply_v2__t"
    (tmp_path / "secret.bin").write_bytes((bundle / "cos.bin").read_bytes())
    (bundle / "status.txt").write_text("0")
    for name in ("query.bin", "key.bin"):  # never rotated: a failure, whose evidence is saved
        (bundle / f"result_{name}").write_bytes(bytes(128))
    manifest = (bundle / "case.json").read_text()
    assert old in manifest
    (bundle / "case.json").write_text(manifest.replace(old, new.replace("TMP", str(tmp_path))))
    before = files_under(tmp_path)
    done = command("verify", bundle, "--out", run)
    assert done.status in ((1, 2) if old == '"apply_v2/t"' else (2,)), done.output
    after = {path: data for path, data in files_under(tmp_path).items() if run not in path.parents}
    for mark in (bundle / "status.txt", bundle / "judged.txt"):  # by which `verify` knows what it has judged
        before.pop(mark, None)
        after.pop(mark, None)
    assert after == before
