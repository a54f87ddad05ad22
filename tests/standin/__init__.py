"""A stand-in CANN: the real file names and symbols, on the CPU. Its results say nothing about hardware.

    cann = standin.install(tmp_path / "cann", soc="950", layout="8.3")
    package = cann.vendor(tmp_path / "mine", bugs="sign dtype=bfloat16 tokens>40")
    subprocess.run([...], env=os.environ | cann.env)  # the loader reads LD_LIBRARY_PATH only at a process's start
    assert cann.misuses() == []

By hand: `eval "$(PYTHONPATH=tests python -m standin DIR soc=950 bugs=sign)"`. It needs g++ 11 or later.

The machine, for `install`:
    soc        a chip id (310p, a2, a3, 950, kirin) or a SoC name. An unknown name has no kernels
    layout     "8.5": libacl_rt.so, libopapi_transformer.so; "8.3": libascendcl.so, libopapi.so
    devices    how many; 0 for none. ASCEND_RT_VISIBLE_DEVICES renumbers them
    dead       the devices that are dead, in every process, while `cann.death_marker(device)` exists
    memory     bytes of device memory for each process
    either     calls that may go either way: "mixed" (by a hash of the call), "accept" or "refuse"
    saturate   whether a2 and a3 start in saturating mode. 310p and kirin always saturate, and 950 never
    mapping    False: the calls for virtual memory fail, as they always do on kirin
    torch      True: with what the real torch_npu wheel needs, which must be installed. Only in layout 8.5
    wording    False: no log line names the kernel. Otherwise `bin path is` does, at level 1, once for each tiling;
               but for RPE in layout 8.5 `Register Kernel succ` does, at level 0, once for each kernel

The build, for `install` (the built-in package) and `Cann.vendor`:
    ops        the entry points that it has, by ropecheck's ids: apply_v1, apply_v2 and rpe unless others are named.
               "all" is all eleven, or with "stock-2025" the six that old stock had
    dtypes     which of "float16", "bfloat16" and "float32" it has kernels for
    kernels    False: none for the SoC. With no other package, every call gives 161001
    tiling     False: no tiling library. The next package's serves; with none, every call gives 561002
    behaviour  "contract"; or "stock" or "stock-2025", which deviate as the vendor's kernels do and give their codes
    bugs       one or a list of "KIND [CONDITION...]"; a bug strikes the accepted calls that meet all its conditions

Kinds of bug:
    sign              the sine's term has the wrong sign
    truncate          the final cast truncates (float32 has none)
    nondeterministic  every other run uses another permitted arithmetic. Many bits change in float32 and in classic
                      Apply's float16; elsewhere only ties do
    past-output       changes `by=4` bytes after the last element of the last output
    past-workspace    the same after the workspace
    past-input        reads `by=4` bytes after the first tensor of values, and uses none of them
    past-table        the same after cos, or the cache
    stale-address     uses the addresses of the first call that differed in nothing else
    stale-offset      the same with the offsets
    refuse            phase one refuses
    launch-error      phase two gives 361001, and leaves its work queued
    fault             synchronize gives 507015, once; later kernels silently do nothing
    die               a fault, and the device stays dead
    hang              until the operator's timeout (507014) or the stream's (507046)
    freeze            a hang that heeds no timeout
    segfault          at synchronize
    lost-term         dcos and dsin lack one row of each sum
    narrow-sum        they are added up in their own dtype
    wrong-position    each token takes the next one's position
    one-section       every column takes the first row of positions
    lost-tail         Cache leaves the part of a head that does not rotate unwritten
    transposed-matrix RPE V2 multiplies by the matrix's transpose
    slice-at-zero     Partial and its gradient start their slice at 0
    slow              events show `by=4` times the time. Their clock is simulated, with 1% of jitter
Conditions: `op=`, `dtype=`, `mode=` with a name; and `=`, `<` or `>` with a number on D, L, tokens, heads (query's plus
key's; RPE's x is read as BSND or TND), layout, device, and call (the process's phase ones, from 1).

Kinds of misuse: uninitialized, thread, fork, late-option, global-library, zero-bytes, bad-pointer, bad-range,
bad-handle, unaligned, negative-view, outside-storage, unsynchronized, short-lived, spent-executor, small-workspace,
needless-workspace, shared-workspace, after-fault, undefined-call; and at aclFinalize leaked-block, -tensor, -array,
-executor, -stream, -event.

A process uses one device, from one thread at a time.
"""

import os
import platform
import shlex
import shutil
from array import array
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .build import SOURCES, libraries, operator_library
from .operators import ENTRY_POINTS
from .packages import Build, write
from .pytorch import support_torch
from .socs import USUAL, Soc, find_soc

CHIPS = tuple(USUAL)
# the runtime, the built-in operators, the version
LAYOUTS = {
    "8.3": ("libascendcl.so", "libopapi.so", "8.3.RC1-stand-in"),
    "8.5": ("libacl_rt.so", "libopapi_transformer.so", "8.5.0-stand-in"),
}


class Counters(NamedTuple):
    """One process, as it is now or as it ended."""

    pid: int
    device: int  # the physical id, or -1
    blocks: int  # these six count what is live
    bytes: int
    tensors: int
    executors: int
    streams: int
    events: int
    allocations: int  # these three count from the start
    calls: int  # phase ones, refused or not
    kernels: int
    finalized: int
    kernel_limit_s: int  # the operator timeout that was set last, or 0
    log_lines: int
    arrays: int  # those that are live


@dataclass
class Cann:
    """An install. `env` holds what set_env.sh would set, and the machine's switches."""

    home: Path
    soc: Soc
    env: dict[str, str]

    @property
    def state(self) -> Path:
        return self.home / "stand-in"

    def vendor(self, folder: Path | str, *, soc: str | None = None, **build) -> Path:
        """Lays out a custom operator package, for this install's SoC or another. Nothing points at it yet."""
        package, content = Path(folder).absolute(), Build(**build)
        content.lay_out(package, find_soc(soc) if soc else self.soc)
        write(package / "version.info", "custom_opp_compiler_version=stand-in\n")
        (package / "op_api/lib").mkdir(parents=True, exist_ok=True)
        shutil.copy(operator_library(content.ops), package / "op_api/lib/libcust_opapi.so")
        return package

    def installed_vendor(self, name: str, **build) -> Path:
        """Lays out a package under opp/vendors, and puts it first in config.ini."""
        config = self.home / "opp/vendors/config.ini"
        others = config.read_text().strip().removeprefix("load_priority=")
        write(config, f"load_priority={name},{others}".rstrip(",") + "\n")
        return self.vendor(config.parent / name, **build)

    def death_marker(self, device: int = 0) -> Path:
        return self.state / f"dead-{device}"

    def misuses(self) -> list[str]:
        """Every misuse by any process so far, as "kind: detail"."""
        return (self.state / "misuses").read_text().splitlines()

    def counters(self) -> list[Counters]:
        """Those of every process that has called in, by pid."""
        contents = (file.read_bytes() for file in self.state.glob("counters-*"))
        return sorted(Counters(*array("q", content)) for content in contents if content)

    def exports(self) -> str:
        return "".join(f"export {name}={shlex.quote(value)}\n" for name, value in self.env.items())


def install(
    folder: Path | str,
    *,
    soc: str = "a2",
    layout: str = "8.5",
    devices: int = 1,
    dead: Collection[int] = (),
    memory: int = 32 << 30,
    either: str = "mixed",
    saturate: bool = False,
    wording: bool = True,
    mapping: bool = True,
    torch: bool = False,
    **build,
) -> Cann:
    """Lays out an install whose ASCEND_HOME_PATH is `folder`, which must be new or empty."""
    home, played, content = Path(folder).absolute(), find_soc(soc), Build(**build)
    runtime, operators, version = LAYOUTS[layout]
    if either not in ("mixed", "accept", "refuse"):
        raise ValueError(f"either must be mixed, accept or refuse, not {either!r}")
    (home / "lib64").mkdir(parents=True)
    for name in ("libruntime.so", "libnnopbase.so", runtime):
        shutil.copy(libraries() / name, home / "lib64")
    shutil.copy(operator_library(content.ops), home / "lib64" / operators)
    shutil.copytree(SOURCES / "include", home / "include")
    for op in ENTRY_POINTS.keys() - {*content.ops}:
        if op not in ("apply_v1", "rpe"):  # every release has the headers of these two
            (home / "include" / ENTRY_POINTS[op].header).unlink()
    info = f"package_name=Ascend-cann-toolkit\nversion={version}\narch={platform.machine()}\nos=linux\npath={home}\n"
    write(home / f"{platform.machine()}-linux/ascend_toolkit_install.info", info)
    write(home / "opp/version.info", f"Version={version}\n")
    write(home / "opp/vendors/config.ini", "load_priority=\n")
    content.lay_out(home / "opp/built-in", played, "ops_transformer" if layout == "8.5" else "")
    if torch:
        support_torch(home)

    cann = Cann(home, played, {})
    cann.env = {
        "ASCEND_HOME_PATH": str(home),
        "ASCEND_OPP_PATH": str(home / "opp"),
        "LD_LIBRARY_PATH": f"{home / 'lib64'}:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":"),
        "STANDIN_STATE": str(cann.state),
        "STANDIN_SOC": ",".join(map(str, played)),
        "STANDIN_DEVICES": str(devices),
        "STANDIN_MEMORY": str(memory),
        "STANDIN_MAPPING": str(int(mapping and played.chip != "kirin")),
        "STANDIN_EITHER": either,
        "STANDIN_SATURATE": str(int(played.chip in ("310p", "kirin") or (saturate and played.chip != "950"))),
        "STANDIN_WORDING": "none" if not wording else "new" if layout == "8.5" else "old",
    }
    write(home / "set_env.sh", cann.exports())
    write(cann.state / "misuses", "")
    for device in dead:
        cann.death_marker(device).touch()
    return cann
