"""Shows the failure that README.md describes.

    python repro.py [KERNEL.py, a module, or a binary's COMMAND]

It needs NumPy, and ml_dtypes for bfloat16. It exits with 0 if the kernel conforms, and with 1 if it does not.
data/manifest.json describes the calls, and lib/ holds the files with which ropecheck itself makes them.
"""

from __future__ import annotations

import faulthandler
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE / "lib"))

import ropecheck  # noqa: E402
from ropecheck.protocol.statuses import AclnnError  # noqa: E402
from ropecheck.targets import bin_files, calling  # noqa: E402
from ropecheck.targets.protected_page import before_protected_page  # noqa: E402
from ropecheck.targets.tensor_adapters import Memory, View  # noqa: E402

Entry = dict[str, Any]  # a part of the manifest

LIMIT = np.dtype([("element", "<i8"), ("low", "<f8"), ("high", "<f8")])
MOST_SHOWN = 5  # wrong elements of one output


class Failure(Exception):
    """The kernel gave nothing that can be checked."""


def views_of(call: Entry) -> dict[str, View]:
    return {name: View(*view) for name, view in call["plain"]["views"].items()}


class Functions:
    """A Python kernel. It gets the two names that a kernel may take from ropecheck."""

    def __init__(self, name: str, device: int) -> None:
        self.expectation = SimpleNamespace()
        vars(ropecheck).update(AclnnError=AclnnError, expectation=lambda *_, **__: self.expectation)
        self.module = calling.load_module(name)
        self.adapter = calling.adapter_for(self.module, device)

    def call(self, call: Entry, memory: Memory) -> int:
        self.expectation = SimpleNamespace(**call["expectation"])
        views, attributes = views_of(call), call["plain"]["attributes"]
        attributes = {name: tuple(value) if isinstance(value, list) else value for name, value in attributes.items()}
        plain = calling.PlainCall(**call["plain"])._replace(views=views, attributes=attributes)
        function = calling.UserFunction(getattr(self.module, call["function"]), self.adapter)
        before = {name: views[name].of(memory).tobytes() for name in plain.outputs if name in views}
        faulthandler.dump_traceback_later(call["seconds"], exit=True)  # a hang
        try:
            with before_protected_page(memory) if call["fenced"] else nullcontext(memory) as exposed:
                answer = function.call(plain, exposed)
        except calling.FunctionRaised as raised:
            raise raised.error from None
        finally:
            faulthandler.cancel_dump_traceback_later()
        for name, array in answer.returned.items():
            if views[name].of(memory).tobytes() not in (array.tobytes(), before[name]):
                raise Failure(f"it returned a new array for {name}, and left other values in the caller's {name}")
        calling.store_outputs(answer.returned, views, memory)
        return answer.status


class BundleBinary:
    """A binary that takes a bundle."""

    def __init__(self, command: str) -> None:
        self.words = shlex.split(command)

    def call(self, call: Entry, memory: Memory) -> int:
        with tempfile.TemporaryDirectory() as scratch:
            bundle = Path(scratch, "bundle")
            old_results = shutil.ignore_patterns("result_*", "status.txt", "report.txt")
            shutil.copytree(HERE / "bundle", bundle, ignore=old_results)
            code = subprocess.run([*self.words, bundle], timeout=call["seconds"], check=False).returncode
            report = bundle / "report.txt"
            reported = report.read_text(errors="replace") if report.exists() else ""
            for line in reported.splitlines():
                if line.startswith(("damage ", "ended ", "fence_fault ")):
                    raise Failure(f"the binary reports `{line}`")
            if not (bundle / "status.txt").exists():
                raise Failure(f"the binary left no status.txt, and ended with {code}")
            status = int((bundle / "status.txt").read_text("utf-8-sig"))
            if code < 0 or (code and not status):
                raise Failure(f"the binary gave status {status}, and then ended with {code}")
            for name, (start, size) in call["buffers"].items():
                if (bundle / f"result_{name}.bin").exists():
                    memory[start : start + size] = np.fromfile(bundle / f"result_{name}.bin", np.uint8, size)
            return status


class FileBinary:
    """A binary that reads and writes a file for each tensor."""

    def __init__(self, command: str) -> None:
        self.command = command

    def call(self, call: Entry, memory: Memory) -> int:
        files = [bin_files.BinFile(*each) for each in call["files"]]
        words = bin_files.filled(bin_files.command_words(self.command, files), call["fields"])
        with tempfile.TemporaryDirectory() as scratch:
            code = bin_files.run_on_files(words, files, views_of(call), memory, Path(scratch), call["seconds"])
        if code:
            raise Failure(f"the binary ended with {code}")
        return 0


def wrong_elements(output: Entry, memory: Memory) -> Iterator[str]:
    values = View(*output["view"]).of(memory)
    flat = values.ravel()
    if output["is_copy"]:
        bits = f"<u{values.itemsize}"
        for element in np.flatnonzero(flat.view(bits) != np.fromfile(HERE / output["file"], bits))[:MOST_SHOWN]:
            yield f"{element_name(output, element)} is {float(flat[element]):.9g}, and not a copy of the input's bits"
        return
    limits = np.fromfile(HERE / output["file"], LIMIT)
    low, high, got = limits["low"], limits["high"], flat[limits["element"]].astype(np.float64)
    # Where NaN, overflow or subnormals allow several results, low is NaN and high is one that is wrong.
    known_wrong = (got == high) | (np.isnan(got) & np.isnan(high))
    outside = ~((low <= got) & (got <= high))
    for at in np.flatnonzero(np.where(np.isnan(low), known_wrong, outside))[:MOST_SHOWN]:
        wanted = "" if np.isnan(low[at]) else f", not {low[at]:.9g} to {high[at]:.9g}"
        yield f"{element_name(output, limits['element'][at])} is {got[at]:.9g}{wanted}"


def element_name(output: Entry, element: int | np.integer) -> str:
    index = np.unravel_index(element, View(*output["view"]).shape)
    return f"{output['label']}{[int(each) for each in index]}"


def problems(kernel: Functions | BundleBinary | FileBinary, calls: list[Entry], arena: Memory) -> Iterator[str]:
    """Make each call at the same addresses, and say what is wrong."""
    bits_of: dict[int, list[bytes]] = {}
    for call in calls:
        before = np.fromfile(HERE / call["memory"], np.uint8)
        after = arena[: before.size]
        after[:] = before
        status = kernel.call(call, after)
        if not call["statuses"]:  # an earlier call, which only prepares the failure
            continue
        if status not in call["statuses"]:
            yield f"the status is {status}, not one of {call['statuses']}"
            return
        bits_of[call["number"]] = []
        if status == 0:
            for output in call["outputs"]:
                yield from wrong_elements(output, after)
                bits_of[call["number"]].append(View(*output["view"]).of(after).tobytes())
            for view in call["writable"]:
                View(*view).of(before)[...] = View(*view).of(after)
        strays = np.flatnonzero(before != after)
        if strays.size:
            yield f"{strays.size} bytes changed that are no output's, from byte {strays[0]} on"
            yield f"the first byte and the size of each buffer are {call['buffers']}"
        if call["repeats"] and bits_of[call["repeats"]] != bits_of[call["number"]]:
            yield f"call {call['number']} gave other bits than call {call['repeats']}"


def main() -> None:
    manifest = json.loads((HERE / "data/manifest.json").read_bytes())
    target = sys.argv[1] if len(sys.argv) > 1 else manifest["target"]
    faulthandler.enable()
    np.seterr(all="ignore")
    kernel: Functions | BundleBinary | FileBinary
    if manifest["kind"] == "functions":
        kernel = Functions(target, manifest["device"])
    else:
        kernel = BundleBinary(target) if manifest["kind"] == "bundle" else FileBinary(target)
    arena = np.empty(max((HERE / call["memory"]).stat().st_size for call in manifest["calls"]), np.uint8)
    for _ in range(manifest["rounds"]):
        try:
            found = list(problems(kernel, manifest["calls"], arena))
        except (Failure, calling.WrongReturn, bin_files.BadOutput, subprocess.TimeoutExpired) as failure:
            found = [str(failure)]
        if found:
            sys.exit("\n".join(f"FAIL: {problem}" for problem in found))
    print("PASS")


if __name__ == "__main__":
    main()
