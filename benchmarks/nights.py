"""`report`, `diff` and `history` on large nights, which repeat the results of a real run under other ids."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from measure import EXAMPLES, ROPECHECK, fresh_path, header, measure, megabytes, row

RESULTS = 200_000
NIGHTS = 30


def reports(release: Path) -> Iterator[str]:
    """`report` and `diff` on 200,000 results of the release, a tenth of them failures. The limits: 3 times, 400 MB."""
    bad, good = (_night([release], kernel) for kernel in ("buggy_kernel.py", "kernel.py"))
    commands = {
        "report": (["report", bad, "--out"], 1),
        "diff, no change": (["diff", bad, bad], 0),
        "diff, a tenth newly failing": (["diff", good, bad], 1),
    }
    yield header("Command", "Release s", "Now s", "Times as fast", "By processor time", "Release MB", "Now MB")
    for name, (words, status) in commands.items():
        outs = [[fresh_path()] if "--out" in words else [] for _ in range(2)]
        old = measure([release, *words, *outs[0]], status=status)
        new = measure([*ROPECHECK, *words, *outs[1]], status=status)
        ratios = old.seconds / new.seconds, old.processor_seconds / new.processor_seconds
        yield row(name, old.seconds, new.seconds, *ratios, megabytes(old.peak), megabytes(new.peak))


def history() -> Iterator[str]:
    """`history` on nights of 200,000 timed results, with a bug that comes and goes. The limits: 60 s, 1,000 MB."""
    good, bad = _night(ROPECHECK, "kernel.py", timed=True), _night(ROPECHECK, "buggy_kernel.py", timed=True)
    nights = [bad if number % 10 >= 7 else good for number in range(NIGHTS)]
    out = fresh_path()
    yield header("Nights", "Seconds", "Processor seconds", "MB", "Folder MB")
    for name, runs, status in ((NIGHTS, nights, 1), ("1 more", [out, good], 0)):
        measured = measure([*ROPECHECK, "history", *runs, "--out", out], status=status)
        size = sum(file.stat().st_size for file in out.iterdir())
        yield row(name, measured.seconds, measured.processor_seconds, megabytes(measured.peak), size / 1e6)
    for night in (good, bad):
        shutil.rmtree(night)


def _night(program: Sequence[object], kernel: str, timed: bool = False) -> Path:
    folder = fresh_path()
    words = ["run", "--suite", "smoke", "--target", EXAMPLES / kernel, "--out", folder]
    measure([*program, *words], status=int(kernel != "kernel.py"))
    info = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps(info | {"planned": RESULTS}))
    results = [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]
    results.sort(key=lambda result: (result["id"], result["chip"]))
    for number, result in enumerate(results):
        if timed and result["outcome"] == "pass" and result["status"] == 0:
            result["timing"] = {"us": 10 + number / 7, "noise_us": 0.25, "bytes": 4096}
    lines = [json.dumps(result | {"id": f"{result['id']}-COPY"}, separators=(",", ":")) for result in results]
    with (folder / "results.jsonl").open("w") as file:
        for number in range(RESULTS):
            copy, place = divmod(number, len(lines))
            print(lines[place].replace("-COPY", f"-{copy}", 1), file=file)
    return folder
