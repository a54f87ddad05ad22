"""Compiles the stand-in's libraries, once for each state of its sources."""

import fcntl
import functools
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .operators import ENTRY_POINTS

SOURCES = Path(__file__).parent
_FLAGS = ["-std=c++17", "-fPIC", "-Wall", "-Wextra", "-ffp-contract=off", f"-I{SOURCES}", f"-I{SOURCES / 'include'}"]
_VECTORISE = ["-O3", "-march=native", "-fno-trapping-math"]


@functools.cache
def libraries() -> Path:
    """The folder of compiled libraries. When several processes ask at once, one builds and the others wait."""
    files = [Path(__file__), *sorted(SOURCES.rglob("*.cpp")), *sorted(SOURCES.rglob("*.h"))]
    digest = hashlib.sha256(b"\0".join(file.read_bytes() for file in files)).hexdigest()[:16]
    cache = Path(tempfile.gettempdir(), f"ropecheck-standin-{os.getuid()}")
    cache.mkdir(mode=0o700, exist_ok=True)
    built, building = cache / digest, cache / f"{digest}.partial"
    with (cache / f"{digest}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not built.exists():
            shutil.rmtree(building, ignore_errors=True)
            building.mkdir()
            _compile(building)
            _link(building)
            building.rename(built)
    return built


def operator_library(operators: Collection[str]) -> Path:
    """The library that exports exactly these operators. It is linked when it is first asked for."""
    library = libraries() / ("-".join(["opapi", *sorted(operators)]) + ".so")
    if library.exists():
        return library
    symbols = [ENTRY_POINTS[name].symbol for name in operators]
    both_phases = "".join(f"{symbol}; {symbol}GetWorkspaceSize; " for symbol in symbols)
    exported = f"global: {both_phases}" if symbols else ""
    with tempfile.TemporaryDirectory(dir=libraries()) as scratch:
        script, linked = Path(scratch, "exports"), Path(scratch, library.name)
        script.write_text(f"{{ {exported}local: *; }};")
        _link_library(libraries(), str(linked), "opapi.o", "-lnnopbase", f"-Wl,--version-script={script}")
        linked.rename(library)
    return library


def _compile(folder: Path) -> None:
    """Each library's files form one unit, since reading the standard headers is most of the work."""
    kernels, version = SOURCES / "nnopbase/kernels.cpp", SOURCES / "acl/version.cpp"
    units = {
        name: (sorted(set((SOURCES / name).glob("*.cpp")) - {kernels, version}), ["-Og"])
        for name in ("nnopbase", "acl", "runtime", "opapi")
    }
    units |= {"kernels": ([kernels], _VECTORISE), "version": ([version], [])}

    def compile_unit(name: str) -> None:
        files, flags = units[name]
        (folder / f"{name}.cpp").write_text("".join(f'#include "{file}"\n' for file in files))
        subprocess.run(["g++", *_FLAGS, *flags, "-c", f"{name}.cpp"], cwd=folder, check=True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(compile_unit, units))


def _link_library(folder: Path, name: str, *inputs: str) -> None:
    """No library has a search path of its own: as in a real install, they find each other by LD_LIBRARY_PATH."""
    subprocess.run(["g++", "-shared", "-s", "-L.", "-o", name, *inputs], cwd=folder, check=True)


def _link(folder: Path) -> None:
    for name, *inputs in (
        ("empty.so", "-xc++", os.devnull),
        ("libruntime.so", "runtime.o"),
        ("libascendcl.so", "acl.o", "-lruntime"),
        ("libacl_rt.so", "acl.o", "version.o", "-lruntime"),
        ("libnnopbase.so", "nnopbase.o", "kernels.o", "-lruntime", "-ldl"),
    ):
        _link_library(folder, name, f"-Wl,-soname,{name}", *inputs)
