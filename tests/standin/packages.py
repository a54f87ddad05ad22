"""Writes the kernel files of an operator package, and the JSON files that describe them."""

import hashlib
import json
import platform
import re
import shutil
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from .build import libraries
from .operators import CORE, ENTRY_POINTS, IN_OLD_STOCK, OperatorType, kernel_type, table_dtypes
from .socs import Soc

DTYPES = {"float16": 1, "bfloat16": 27, "float32": 0}
_DTYPE_NUMBERS = DTYPES | {"int64": 9}
BEHAVIOURS = ("contract", "stock", "stock-2025")
_BUG = re.compile(
    "(sign|truncate|nondeterministic|past-output|past-workspace|stale-address|stale-offset|refuse|launch-error"
    "|fault|die|hang|freeze|segfault|slow|lost-term|narrow-sum|wrong-position|one-section|lost-tail"
    "|transposed-matrix|slice-at-zero|past-input|past-table)"
    rf"( (D|L|tokens|heads|layout|call|device)[=<>]\d+| by=\d+| op=({'|'.join(ENTRY_POINTS)})"
    rf"| dtype=({'|'.join(DTYPES)})| mode=(half|interleave|quarter|interleave-half))*"
)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@dataclass
class Build:
    """What a package holds. The module `standin` describes each field."""

    ops: Collection[str] = CORE
    dtypes: Collection[str] = tuple(DTYPES)
    behaviour: str = "contract"
    bugs: Collection[str] = ()
    kernels: bool = True
    tiling: bool = True

    def __post_init__(self) -> None:
        if isinstance(self.bugs, str):
            self.bugs = [self.bugs]
        if self.ops == "all":
            self.ops = IN_OLD_STOCK if self.behaviour == "stock-2025" else tuple(ENTRY_POINTS)
        unknown = [bug for bug in self.bugs if not _BUG.fullmatch(bug)]
        unknown += {*self.ops} - {*ENTRY_POINTS} | {*self.dtypes} - {*DTYPES} | {self.behaviour} - {*BEHAVIOURS}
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
        types = {kernel_type(op, soc.chip, self.behaviour) for op in self.ops} - {None}
        index = {each.name: self._write_kernels(tbe / "kernel", soc, group, each) for each in sorted(types)}
        write(tbe / "kernel/config" / soc.folder / group / "binary_info_config.json", json.dumps(index))

    def _write_kernels(self, root: Path, soc: Soc, group: str, op_type: OperatorType) -> dict:
        """Writes one operator's files, and returns its entry of binary_info_config.json."""
        binaries, variants = [], []
        folder = op_type.folder + ("_apt" if soc.chip == "950" else "")
        for dtype in self.dtypes:
            if dtype == "bfloat16" and soc.chip in ("310p", "kirin"):
                continue
            # As in a real package, only the JSON files tell a kernel's dtype.
            name = f"{op_type.name}_{hashlib.sha256(dtype.encode()).hexdigest()[:32]}"
            stem, listed = root / soc.folder / group / folder / name, f"{soc.folder}/{folder}/{name}"
            paths = {"binPath": f"{listed}.o", "jsonPath": f"{listed}.json"}
            supports = [_support(op_type, dtype, table_dtype) for table_dtype in table_dtypes(op_type, dtype)]
            about = {"binFileName": name, "binFileSuffix": ".o", "kernelName": name, "supportInfo": supports[0]}
            write(stem.with_suffix(".o"), "\n".join(["stand-in kernel", dtype, self.behaviour, *self.bugs, ""]))
            write(stem.with_suffix(".json"), json.dumps(about))
            for support in supports:
                binaries.append({"coreType": 2, "simplifiedKey": support["simplifiedKey"], **paths})
                variants.append({**support, "binInfo": {"jsonFilePath": paths["jsonPath"]}})
        write(root / "config" / soc.folder / group / f"{folder}.json", json.dumps({"binList": variants}))
        return {"dynamicRankSupport": True, "simplifiedKeyMode": 0, "binaryList": binaries}


def _support(op_type: OperatorType, dtype: str, table_dtype: str) -> dict:
    """The tensors that one kernel takes."""
    own_dtypes = {"positions": "int64", "cos": table_dtype, "sin": table_dtype}

    def described(names: str) -> list[dict]:
        fixed = {"format": "ND", "paramType": "required", "shape": [-2]}
        return [
            {"name": name, "index": index, "dtype": own_dtypes.get(name, dtype), **fixed}
            for index, name in enumerate(names.split())
        ]

    inputs, outputs = described(op_type.inputs), described(op_type.outputs)
    types = "".join(f"/{_DTYPE_NUMBERS[tensor['dtype']]},2" for tensor in inputs + outputs)
    keys = [f"{op_type.name}/d={deterministic},p=0{types}" for deterministic in (0, 1)]
    return {"simplifiedKey": keys, "inputs": inputs, "outputs": outputs}
