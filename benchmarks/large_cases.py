"""Large cases against the plain script, and their memory."""

from collections.abc import Iterator

from measure import EXAMPLES, HERE, header, measure_run, megabytes, row
from workload import BROADCAST, BULK, DENSE, DOZEN, STRIDED, Workload

_ELEMENT_WISE = "(rpe/dense/ or rpe/broadcast/ or rpe/strided/)"
_FAMILY = {
    "rpe_v2": "a2",
    "rpe_grad": "950",
    "cache_v1": "a2",
    "cache_v2": "a2",
    "interleave": "950",
    "partial": "950",
    "apply_grad": "950",
    "partial_grad": "950",
}


def memory_limit(load: Workload) -> float:
    """1.25 times the buffers of a case over 1 GiB; else 2.5 times them, and 300 MB."""
    return 1.25 * load.largest_bytes if load.largest_bytes > 1 << 30 else 2.5 * load.largest_bytes + 300e6


def whole() -> Iterator[str]:
    """A whole run of large cases, less the time of its one-threaded target, but at least half of our processor time."""
    yield header("Input", "Elements", "Plain s", "Run less target s", "Our processor s", "Times faster")
    for load in (BULK, DOZEN):
        plain = load.plain().seconds
        measured, seconds = measure_run(load.words, EXAMPLES / "kernel.py")
        wall, processor = measured.seconds - seconds["target"], measured.processor_seconds - seconds["target"]
        yield row(load.name, f"{load.elements / 1e6:.0f} M", plain, wall, processor, plain / max(wall, processor / 2))


def large() -> Iterator[str]:
    """Data and judging in `run`, in nanoseconds for each element of an output. The target is `reference`."""
    dtypes = {"float16": "/float16", "bfloat16": "bfloat16", "float32": "float32"}
    by_dtype = [Workload(name, f"{_ELEMENT_WISE} and {word}") for name, word in dtypes.items()]
    yield from _data_and_judging([DENSE, BROADCAST, STRIDED, *by_dtype])


def family() -> Iterator[str]:
    """The same for the other operators. The call of `rpe_v2` has a dense matrix."""
    yield from _data_and_judging(
        [Workload(op, f"{op}/", chip, str(HERE / "family.yaml")) for op, chip in _FAMILY.items()]
    )


def _data_and_judging(loads: list[Workload]) -> Iterator[str]:
    yield header("Input", "Elements", "Plain ns", "Data ns", "Judge ns", "Times faster", "MB", "Limit MB")
    for load in loads:
        plain = load.plain().seconds
        measured, seconds = measure_run(load.words, "reference")
        each = [part * 1e9 / load.elements for part in (plain, seconds["data"], seconds["judge"])]
        ratio = plain / (seconds["data"] + seconds["judge"])
        memory = megabytes(measured.peak), megabytes(memory_limit(load))
        yield row(load.name, f"{load.elements / 1e6:.0f} M", *each, ratio, *memory)


def growth() -> Iterator[str]:
    """Ten times the tensor and ten times the cases, against `reference`."""
    yield header("Input", "Cases", "Largest case's buffers MB", "Whole s", "Cases a second", "MB", "Limit MB")
    for name in ("size-1", "size-10", "size-10-in-place", "count-1", "count-10"):
        load = Workload(name, f"/{name}/")
        measured, _ = measure_run(load.words, "reference")
        rate = f"{len(load.cases) / measured.seconds:,.1f}"
        memory = megabytes(measured.peak), megabytes(memory_limit(load))
        yield row(name, len(load.cases), megabytes(load.largest_bytes), measured.seconds, rate, *memory)
