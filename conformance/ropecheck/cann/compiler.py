"""Builds the C++ driver, once for each state of its source and of CANN's headers."""

from __future__ import annotations

import os
import platform
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import xxhash

from ropecheck.cann.install import Install
from ropecheck.protocol.cannot_start import CannotStart

_PACKAGE = Path(__file__).parents[1]
SOURCE = _PACKAGE / "driver" if (_PACKAGE / "driver").is_dir() else _PACKAGE.parent / "driver"  # wheel or clone


def compiler() -> list[str]:
    name, *flags = shlex.split(os.environ.get("CXX", "")) or ["g++"]
    found = shutil.which(name)
    if not found:
        raise CannotStart(f"there is no compiler {name}. Install g++ 7.3 or later, set CXX, or use --target aclnn")
    return [found, *flags]


def built_driver(install: Install) -> Path:
    files, include = sorted((*SOURCE.glob("*.h"), *SOURCE.glob("*.cpp"))), install.home / "include"
    key = repr(([file.read_bytes() for file in files], platform.machine(), platform.libc_ver()))
    headers = b"".join(file.read_bytes() for file in sorted([*include.glob("acl/acl*.h"), *include.glob("aclnn/*.h")]))
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ropecheck")
    program = cache / f"driver-{xxhash.xxh3_64_hexdigest(key.encode() + headers)}"
    if program.exists():
        return program
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            _compile([file for file in files if file.suffix == ".cpp"], include, Path(scratch, "driver"))
            os.replace(Path(scratch, "driver"), program)  # workers may build at the same time
    except OSError as error:
        raise CannotStart(f"the driver cannot be built in {cache}: {error.strerror}. Set XDG_CACHE_HOME") from None
    return program


def _compile(files: list[Path], include: Path, program: Path) -> None:
    """As one unit, since reading the standard headers is most of the work."""
    flags = ["-std=c++14", "-O1", f"-I{SOURCE}", "-isystem", str(include), "-o", str(program)]
    unit = "".join(f'#include "{file.name}"\n' for file in files)
    command = [*compiler(), *flags, "-x", "c++", "-", "-ldl"]
    done = subprocess.run(command, input=unit, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise CannotStart(
            f"the driver does not compile against {include}. It needs g++ 7.3 or later and the toolkit's headers; "
            f"--target aclnn needs neither.\n{done.stderr[:2000]}"
        )
