"""Time every interface against the plain script, in one run:  python benchmarks [SECTION ...]

`aclnn`, `driver` and `exec:` run on the tests' stand-in CANN, so their target times say nothing about hardware.
"""

import json
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from shutil import rmtree
from typing import Any

import psutil
from measure import Measured, measure

import ropecheck
from ropegen.catalog import LIBRARY
from ropegen.model.case import Case, labels
from ropegen.selection import Selection

HERE = Path(__file__).parent
ROPECHECK = [sys.executable, "-m", "ropecheck"]
CHIP = "950"


@dataclass
class Workload:
    """Some cases on one chip, with the plain script's time on the same calls."""

    name: str
    keyword: str
    paths: tuple[str, ...] = (str(HERE / "workloads.yaml"),)

    @property
    def words(self) -> list[str]:
        return [*self.paths, "--suite", "full", "--chip", CHIP, "-k", self.keyword]

    @cached_property
    def cases(self) -> list[Case]:
        return list(Selection(self.paths, (CHIP,), "full", keyword=self.keyword).cases())

    @cached_property
    def calls(self) -> list[dict[str, Any]]:
        calls = [case.steps[0].call for case in self.cases]
        values = [[t.shape for n, t in c.present.items() if c.op.operands[n].role == "value"] for c in calls]
        return [{**labels(c), "table": c.tensor("cos").shape, "values": v} for c, v in zip(calls, values, strict=True)]

    @property
    def elements(self) -> int:
        calls = (case.steps[0].call for case in self.cases)
        return sum(
            tensor.size for call in calls for name, tensor in call.present.items() if call.op.operands[name].written
        )

    def plain(self, *folder: Path) -> Measured:
        """Without its start-up."""
        (file := fresh()).write_text(json.dumps(self.calls))
        measured = measure([sys.executable, HERE / "plain.py", file, *folder])
        return measured._replace(seconds=float(measured.output))


BULK = Workload("bulk", "apply_v2/bulk/", (str(LIBRARY / "suites/large.yaml"),))
SMALL, DENSE, BROADCAST, STRIDED = (
    Workload(name, f"rpe/{name}/") for name in ("small", "dense", "broadcast", "strided")
)

_scratch = tempfile.TemporaryDirectory(prefix="ropecheck-benchmark-")
_numbers = count()


def fresh() -> Path:
    return Path(_scratch.name, str(next(_numbers)))


def run(
    words: Sequence[object], target: object, env: dict[str, str] | None = None
) -> tuple[Measured, dict[str, float]]:
    out = fresh()
    measured = measure([*ROPECHECK, "run", *words, "--target", target, "--out", out], env)
    return measured, json.loads((out / "run.json").read_text())["seconds"]


def row(*cells: object) -> str:
    return f"| {' | '.join(f'{cell:.2f}' if isinstance(cell, float) else str(cell) for cell in cells)} |"


def header(*cells: str) -> str:
    return f"{row(*cells)}\n{'|---' * len(cells)}|"


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f}"


def large() -> Iterator[str]:
    """Data and judging in `run`, with a Python target, whose own time is left out."""
    yield header("Input", "Elements", "Plain ns", "Data ns", "Judge ns", "Times faster", "Plain MB", "Our MB")
    kinds = (
        "/float16",
        "bfloat16",
        "float32",
        "-half and not interleave",
        "interleave and not half",
        "quarter",
        "interleave-half",
    )
    names = ("float16", "bfloat16", "float32", "half", "interleave", "quarter", "interleave-half")
    slices = [Workload(n, f"(dense or broadcast or strided) and {kind}") for n, kind in zip(names, kinds, strict=True)]
    for load in (BULK, DENSE, BROADCAST, STRIDED, *slices):
        plain, each = load.plain(), 1e9 / load.elements
        measured, seconds = run(load.words, HERE.parent / "examples/kernel.py")
        times = (plain.seconds * each, seconds["data"] * each, seconds["judge"] * each)
        ratio = plain.seconds / (seconds["data"] + seconds["judge"])
        yield row(
            load.name, f"{load.elements / 1e6:.0f} M", *times, ratio, megabytes(plain.peak), megabytes(measured.peak)
        )


def targets() -> Iterator[str]:
    """`run` from start to exit through each target."""
    sys.path.insert(0, str(HERE.parent / "tests"))
    import standin

    cann = standin.install(fresh(), soc=CHIP)
    env = cann.env | {"XDG_CACHE_HOME": str(cache := fresh())}
    run(["--suite", "smoke", "-k", "apply_v2/basic/float16-BSND-half"], "driver", env)  # builds it
    binary = next(file for file in cache.rglob("*driver*") if file.is_file() and file.stat().st_mode & 0o100)
    named = {
        "reference": "reference",
        "Python": HERE.parent / "examples/kernel.py",
        "aclnn": "aclnn",
        "driver": "driver",
    }
    yield header("Target", "Input", "Cases", "Whole s", "Target s", "Ours s", "Plain s", "Cases a second", "MB")
    for load in (SMALL, BROADCAST):
        plain = load.plain()
        for name, target in (named | {"exec:": f"exec:{binary}"}).items():
            measured, seconds = run(load.words, target, env)
            times = (measured.seconds, seconds["target"], measured.seconds - seconds["target"], plain.seconds)
            rate = f"{len(load.cases) / measured.seconds:,.0f}"
            yield row(name, load.name, len(load.cases), *times, rate, megabytes(measured.peak))


def files() -> Iterator[str]:
    """`gen` plus `verify` from start to exit, against the plain script with files."""
    yield header("Input", "gen s", "verify s", "Plain s", "Times faster", "MB")
    for load in (BULK, STRIDED, SMALL):
        (folder := fresh()).mkdir()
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
        for sample in ropecheck.cases(*load.paths, chip=CHIP, keyword=load.keyword):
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


def commands() -> Iterator[str]:
    """Whole commands. `report` and `diff` read a real run's results, repeated under other ids."""
    small = fresh()
    measure(
        [*ROPECHECK, "run", "--suite", "smoke", "--target", HERE.parent / "examples/buggy_kernel.py", "--out", small],
        status=1,
    )
    lines, info = (small / "results.jsonl").read_text().splitlines(), json.loads((small / "run.json").read_text())
    (big := fresh()).mkdir()
    (big / "run.json").write_text(json.dumps(info | {"planned": 200_000}))
    copies = (lines[n % len(lines)].replace('","op"', f'-{n // len(lines)}","op"', 1) + "\n" for n in range(200_000))
    (big / "results.jsonl").write_text("".join(copies))
    one = ["run", "--target", "reference", "--chip", CHIP, "--id", "rpe/basic/float16-BSND-half", "--out", fresh()]
    timed: dict[str, tuple[list[Any], int]] = {
        "--help": (["--help"], 0),
        "run --help": (["run", "--help"], 0),
        "list, smoke": (["list", "--suite", "smoke"], 0),
        "list, full, one chip": (["list", "--suite", "full", "--chip", "a2"], 0),
        "list, full, all chips": (["list", "--suite", "full"], 0),
        "run, one case by --id": (one, 0),
        f"report, {len(lines):,} results": (["report", small, "--out", fresh()], 1),
        "report, 200,000 results": (["report", big, "--out", fresh()], 1),
        f"diff, {len(lines):,} results": (["diff", small, small], 0),
        "diff, 200,000 results": (["diff", big, big], 0),
    }
    yield header("Command", "Seconds", "MB")
    for name, (words, status) in timed.items():
        measured = measure([*ROPECHECK, *words], status=status)
        yield row(name, measured.seconds, megabytes(measured.peak))


def growth() -> Iterator[str]:
    """Ten times the tensor and ten times the cases, against `reference`. The limit: 2.5 times the buffers + 300 MB."""
    yield header("Input", "Cases", "Largest case's buffers MB", "Whole s", "Cases a second", "MB", "Limit MB")
    for name in ("size-1", "size-10", "count-1", "count-10"):
        load = Workload(name, f"rpe/{name}/")
        measured, _ = run(load.words, "reference")
        size = max(case.bytes for case in load.cases)
        limit = megabytes(int(2.5 * size + 300e6))
        rate = f"{len(load.cases) / measured.seconds:,.1f}"
        yield row(name, len(load.cases), megabytes(size), measured.seconds, rate, megabytes(measured.peak), limit)


def suites() -> Iterator[str]:
    """The built-in suites from start to exit, against `reference`. `full` needs 17 GiB of memory."""
    yield header("Suite", "Chip", "Whole s", "MB")
    for suite, chip in (("smoke", CHIP), ("smoke", "all"), ("standard", CHIP), ("full", CHIP)):
        measured, _ = run(["--suite", suite, "--chip", chip], "reference")
        yield row(suite, chip, measured.seconds, megabytes(measured.peak))


SECTIONS: dict[str, Callable[[], Iterator[str]]] = {
    section.__name__: section for section in (large, targets, files, library, commands, growth, suites)
}

if __name__ == "__main__":
    parser = ArgumentParser("python benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"of {', '.join(SECTIONS)} (default: all)")
    chosen = parser.parse_args().sections or list(SECTIONS)
    if not SECTIONS.keys() >= set(chosen):
        parser.error(f"the sections are {', '.join(SECTIONS)}")
    print(f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total >> 30} GiB, Python {sys.version.split()[0]}")
    for name in chosen:
        print(f"\n{SECTIONS[name].__doc__}\n")
        for line in SECTIONS[name]():
            print(line, flush=True)
