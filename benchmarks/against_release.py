"""Whole runs, side by side with an earlier release."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from measure import HERE, ROPECHECK, header, measure, measure_run, row

_REPEATS = 3  # of a run that takes about a second; the best counts


def _seconds(program: Sequence[object], words: Sequence[object], repeats: int = 1) -> float:
    return min(measure_run([*words, "--chip", "950"], "reference", program=program)[0].seconds for _ in range(repeats))


def _suites_of(release: Path) -> Path:
    """The built-in case files of the release, which is installed beside its Python."""
    found = measure([release.with_name("python"), "-c", "import ropegen; print(ropegen.__path__[0])"])
    return Path(found.output.strip(), "library", "suites")


def runs(release: Path) -> Iterator[str]:
    """`run` from start to exit on 950, against `reference`."""
    yield header("Work", "Release s", "Now s", "Times faster")
    standard = [_suites_of(release), "--suite", "standard"]
    release_standard, same_cases = _seconds([release], standard), _seconds(ROPECHECK, standard)
    yield row("The release's standard cases", release_standard, same_cases, release_standard / same_cases)
    everything = _seconds(ROPECHECK, ["--suite", "standard", "--op", "all"])
    yield row("Standard with --op all, against the same", release_standard, everything, release_standard / everything)
    others = [
        ("6,000 small cases", [str(HERE / "workloads.yaml"), "-k", "rpe/count-3/"], 1),
        ("One case by --id", ["--id", "rpe/basic/float16-BSND-half"], _REPEATS),
        ("The core's smoke", ["--suite", "smoke", "--op", "apply_v2,apply_v1,rpe"], _REPEATS),
    ]
    for name, words, repeats in others:
        old, new = _seconds([release], words, repeats), _seconds(ROPECHECK, words, repeats)
        yield row(name, old, new, old / new)
