"""Writes the kernel files of an operator package, and the JSON files that describe them."""

import hashlib
import json
import platform
import re
import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .build import OPERATORS, libraries
from .socs import Soc

DTYPES = {"float16": 1, "bfloat16": 27, "float32": 0}
BEHAVIOURS = ("contract", "stock", "stock-2025")
_BUG = re.compile(
    "(sign|truncate|nondeterministic|past-output|past-workspace|stale-address|stale-offset|refuse|launch-error"
    "|fault|die|hang|freeze|segfault|slow)"
    rf"( (D|L|tokens|heads|layout|call|device)[=<>]\d+| by=\d+| op=({'|'.join(OPERATORS)})"
    rf"| dtype=({'|'.join(DTYPES)})| mode=(half|interleave|quarter|interleave-half))*"
)
# type, folder, inputs, outputs
_APPLY = ("ApplyRotaryPosEmb", "apply_rotary_pos_emb", ("query", "key", "cos", "sin"), ("query", "key"))
_RPE = ("RotaryPositionEmbedding", "rotary_position_embedding", ("x", "cos", "sin"), ("y",))


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@dataclass
class Build:
    """What a package holds. The module `standin` describes each field."""

    ops: Collection[str] = OPERATORS
    dtypes: Collection[str] = tuple(DTYPES)
    behaviour: str = "contract"
    bugs: Collection[str] = ()
    kernels: bool = True
    tiling: bool = True

    def __post_init__(self) -> None:
        if isinstance(self.bugs, str):
            self.bugs = [self.bugs]
        unknown = [bug for bug in self.bugs if not _BUG.fullmatch(bug)]
        unknown += {*self.ops} - {*OPERATORS} | {*self.dtypes} - {*DTYPES} | {self.behaviour} - {*BEHAVIOURS}
        if unknown:
            raise ValueError(f"the stand-in does not know {unknown}: see help(standin)")

    def lay_out(self, package: Path, soc: Soc, group: str = "") -> None:
        """`group` is the subfolder that built-in kernels have from 8.5 on."""
        tbe = package / "op_impl/ai_core/tbe"
        if self.tiling:
            name = "libopmaster_rt2.0.so" if package.name == "built-in" else "libcust_opmaster_rt2.0.so"
            folder = tbe / "op_tiling/lib/linux" / platform.machine()
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(libraries() / "empty.so", folder / name)
        if not self.kernels or soc.chip == "none":
            return
        operators = [_APPLY] if {"apply_v1", "apply_v2"} & {*self.ops} else []
        operators += [_RPE] if "rpe" in self.ops and soc.chip != "kirin" else []
        index = {operator[0]: self._write_kernels(tbe / "kernel", soc, group, *operator) for operator in operators}
        write(tbe / "kernel/config" / soc.folder / group / "binary_info_config.json", json.dumps(index))

    def _write_kernels(self, root, soc, group, op_type, folder, inputs, outputs):
        """Writes one operator's files, and returns its entry of binary_info_config.json."""
        binaries, variants = [], []
        if soc.chip == "950":
            folder += "_apt"
        for dtype in self.dtypes:
            if dtype == "bfloat16" and soc.chip in ("310p", "kirin"):
                continue
            # As in a real package, only the JSON files tell a kernel's dtype.
            name = f"{op_type}_{hashlib.sha256(dtype.encode()).hexdigest()[:32]}"
            keys = [f"{op_type}/d={d},p=0" + f"/{DTYPES[dtype]},2" * len(inputs + outputs) for d in (0, 1)]
            support = {
                "simplifiedKey": keys,
                "inputs": _described(inputs, dtype),
                "outputs": _described(outputs, dtype),
            }
            about = {"binFileName": name, "binFileSuffix": ".o", "kernelName": name, "supportInfo": support}
            stem, listed = root / soc.folder / group / folder / name, f"{soc.folder}/{folder}/{name}"
            write(stem.with_suffix(".o"), "\n".join(["stand-in kernel", dtype, self.behaviour, *self.bugs, ""]))
            write(stem.with_suffix(".json"), json.dumps(about))
            paths = {"binPath": f"{listed}.o", "jsonPath": f"{listed}.json"}
            binaries.append({"coreType": 2, "simplifiedKey": keys, **paths})
            variants.append({**support, "binInfo": {"jsonFilePath": paths["jsonPath"]}})
        write(root / "config" / soc.folder / group / f"{folder}.json", json.dumps({"binList": variants}))
        return {"dynamicRankSupport": True, "simplifiedKeyMode": 0, "binaryList": binaries}


def _described(names, dtype):
    return [
        {"name": name, "index": index, "dtype": dtype, "format": "ND", "paramType": "required", "shape": [-2]}
        for index, name in enumerate(names)
    ]
