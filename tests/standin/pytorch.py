"""Adds to an install what the real torch_npu wheel needs beyond ropecheck's own calls."""

import functools
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from .build import SOURCES, libraries

_EMPTY_LIBRARIES = ("hccl", "ge_runner", "graph", "acl_tdt_channel")
_LOOKED_UP_LATER = ("aclSetCompileopt", "aclrtSetStreamOverflowSwitch")


def support_torch(home: Path) -> None:
    """The install must have the layout of 8.5, where the older libraries only link the newer ones."""
    for name in ("runtime", "compiler"):
        (home / name).mkdir()
    for name in _EMPTY_LIBRARIES:
        shutil.copy(libraries() / "empty.so", home / f"lib64/lib{name}.so")
    _link(home, "libascendcl.so", _runtime_source(), "-lacl_rt", "-lruntime")
    _link(home, "libacl_op_compiler.so", "", "-lascendcl")
    _link(home, "libopapi.so", (SOURCES / "torch/copy.cpp").read_text(), "-lopapi_transformer", "-lnnopbase")


@functools.cache
def _runtime_source() -> str:
    """torch/runtime.cpp, and a function that returns 0 for each other one of CANN's that the wheel links."""
    wheel = Path(find_spec("torch_npu").origin).parent
    linked = _symbols("--undefined-only", wheel / "lib/libtorch_npu.so", wheel / "lib/libtensorpipe.so")
    linked |= _symbols("--undefined-only", *wheel.glob("_C.*.so"), wheel / "lib/libnpu_profiler.so")
    source = (SOURCES / "torch/runtime.cpp").read_text()
    served = _symbols("--defined-only", libraries() / "libacl_rt.so") | set(re.findall(r"(\w+)\(", source))
    idle = sorted({*linked, *_LOOKED_UP_LATER} - served)
    return source + "".join(f'extern "C" int {name}() {{ return 0; }}\n' for name in idle)


def _symbols(which: str, *files: Path) -> set[str]:
    listing = subprocess.run(["nm", "-D", which, *files], capture_output=True, text=True, check=True).stdout
    return set(re.findall(r" ((?:acl|rt[A-Z]|Msprof|Hccl)\w+)$", listing, re.MULTILINE))


def _link(home: Path, name: str, source: str, *linked: str) -> None:
    flags = ["-std=c++17", "-shared", "-fPIC", f"-I{SOURCES}", f"-I{SOURCES / 'include'}", "-Wl,--no-as-needed"]
    command = ["g++", *flags, "-xc++", "-", "-L.", *linked, "-o", name]
    subprocess.run(command, input=source, text=True, cwd=home / "lib64", check=True)
