"""Each way into ropecheck, on small and on large inputs.

`aclnn`, `driver` and `exec:` run on the tests' stand-in CANN, so their target times say nothing about hardware.
"""

import json
import sys
import time
from collections.abc import Iterator
from shutil import rmtree

from measure import EXAMPLES, HERE, ROPECHECK, fresh_path, header, measure, measure_run, megabytes, row
from workload import BROADCAST, BULK, SMALL, Workload

import ropecheck

CHIP = "950"


def targets() -> Iterator[str]:
    """`run` from start to exit through each target."""
    sys.path.insert(0, str(HERE.parent / "tests"))
    import standin

    cann = standin.install(fresh_path(), soc=CHIP)
    cache = fresh_path()
    env = cann.env | {"XDG_CACHE_HOME": str(cache)}
    measure_run(["--suite", "smoke", "-k", "apply_v2/basic/float16-BSND-half"], "driver", env)  # builds it
    binary = next(file for file in cache.rglob("*driver*") if file.is_file() and file.stat().st_mode & 0o100)
    named = {
        "reference": "reference",
        "Python": EXAMPLES / "kernel.py",
        "aclnn": "aclnn",
        "driver": "driver",
    }
    yield header("Target", "Input", "Cases", "Whole s", "Target s", "Ours s", "Plain s", "Cases a second", "MB")
    for load in (SMALL, BROADCAST):
        plain = load.plain()
        for name, target in (named | {"exec:": f"exec:{binary}"}).items():
            measured, seconds = measure_run(load.words, target, env)
            times = (measured.seconds, seconds["target"], measured.seconds - seconds["target"], plain.seconds)
            rate = f"{len(load.cases) / measured.seconds:,.0f}"
            yield row(name, load.name, len(load.cases), *times, rate, megabytes(measured.peak))


def files() -> Iterator[str]:
    """`gen` plus `verify` from start to exit, against the plain script with files."""
    yield header("Input", "gen s", "verify s", "Plain s", "Times faster", "MB")
    for load in (BULK, SMALL):
        folder = fresh_path()
        folder.mkdir()
        plain = load.plain(folder)
        rmtree(folder)
        gen = measure([*ROPECHECK, "gen", *load.words, "--out", folder / "bundles"])
        for manifest in (folder / "bundles").rglob("case.json"):  # play a binary whose output is the golden
            stated = json.loads(manifest.read_text())
            manifest.with_name("status.txt").write_text("0")
            for name, golden in stated["goldens"].items():
                manifest.with_name(f"result_{stated['tensors'][name]['file']}").hardlink_to(manifest.with_name(golden))
        verify = measure([*ROPECHECK, "verify", folder / "bundles", "--out", folder / "run"])
        rmtree(folder)
        ratio = plain.seconds / (gen.seconds + verify.seconds)
        yield row(load.name, gen.seconds, verify.seconds, plain.seconds, ratio, megabytes(max(gen.peak, verify.peak)))


def library() -> Iterator[str]:
    """The library API: arguments, a golden and an assertion for each case."""
    yield header("Input", "arguments s", "golden s", "assert_conforms s", "Plain s", "Times faster")
    for load in (SMALL, BROADCAST):
        spent = [0.0, 0.0, 0.0]
        for sample in ropecheck.cases(load.path, chip=CHIP, keyword=load.keyword):
            marks = [time.perf_counter()]
            arguments = sample.arguments()
            marks.append(time.perf_counter())
            golden = ropecheck.golden(sample.op, **arguments)
            marks.append(time.perf_counter())
            ropecheck.assert_conforms(sample.op, CHIP, golden, **arguments)
            marks.append(time.perf_counter())
            spent = [total + end - start for total, start, end in zip(spent, marks, marks[1:], strict=False)]
        plain = load.plain().seconds
        yield row(load.name, *spent, plain, plain / sum(spent))


def failing() -> Iterator[str]:
    """A run in which every case fails, against the same run with the right kernel."""
    yield header("Input", "Cases", "Passing s", "Failing s", "Times as long")
    for load in (Workload("small", "rpe/count-3/"), BROADCAST):
        passed, _ = measure_run(load.words, EXAMPLES / "kernel.py")
        failed, _ = measure_run(load.words, HERE / "wrong_kernel.py", {"PYTHONPATH": str(EXAMPLES)}, status=1)
        yield row(load.name, len(load.cases), passed.seconds, failed.seconds, failed.seconds / passed.seconds)


def commands() -> Iterator[str]:
    """Commands that call no kernel."""
    yield header("Command", "Seconds", "MB")
    for words in ("--help", "run --help", "list --suite smoke", "list --op all --chip a2"):
        measured = measure([*ROPECHECK, *words.split()])
        yield row(words, measured.seconds, megabytes(measured.peak))
