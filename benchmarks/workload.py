"""Some cases on one chip, and the plain script's time on the same calls."""

import json
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from measure import HERE, Measured, fresh_path, measure

from ropegen.catalog import LIBRARY, catalog_of
from ropegen.model.case import Case, labels
from ropegen.model.operator import Call
from ropegen.selection import Selection


@dataclass
class Workload:
    name: str
    keyword: str
    chip: str = "950"
    path: str = str(HERE / "workloads.yaml")

    @property
    def words(self) -> list[str]:
        return [self.path, "--suite", "full", "--chip", self.chip, "-k", self.keyword]

    @cached_property
    def cases(self) -> list[Case]:
        return list(Selection((self.path,), (self.chip,), "full", keyword=self.keyword, catalog=catalog_of()).cases())

    @property
    def calls(self) -> list[Call]:
        return [case.steps[0].call for case in self.cases]

    @property
    def elements(self) -> int:
        """Of all outputs."""
        return sum(t.size for call in self.calls for name, t in call.present.items() if call.op.operands[name].written)

    @property
    def largest_bytes(self) -> int:
        return max(case.bytes for case in self.cases)

    def plain(self, *folder: Path) -> Measured:
        """Without its start-up."""
        described = []
        for call in self.calls:
            inputs = {name: t.shape for name, t in call.present.items() if call.op.operands[name].role != "out"}
            described.append({**labels(call), "op": call.op.short, "inputs": inputs, "attrs": call.attrs})
        file = fresh_path()
        file.write_text(json.dumps(described))
        measured = measure([sys.executable, HERE / "plain.py", file, *folder])
        return measured._replace(seconds=float(measured.output))


BULK = Workload("bulk", "apply_v2/bulk/", path=str(LIBRARY / "suites/large.yaml"))
DOZEN = Workload("dozen", "/dozen/")
SMALL = Workload("small", "rpe/small/")
DENSE = Workload("dense", "rpe/dense/")
BROADCAST = Workload("broadcast", "rpe/broadcast/")
STRIDED = Workload("strided", "rpe/strided/")
