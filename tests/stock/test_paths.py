"""The built-in suites reach every path of the vendor's A2 kernels."""

from collections import Counter

import pytest

from helpers import CATALOG
from ropegen.selection import Selection
from stock.rows import recorded_calls
from stock.tiling import tiling_key

# Tiling keys times dtypes, as the vendor's source has them.
PATHS = {"apply_v1": 8, "apply_v2": 8, "rpe": 36, "rpe_grad": 48, "cache_v1": 3, "interleave": 8}


def test_the_restated_tiling_gives_the_vendors_keys():
    tiled = [(row, case) for row, case in recorded_calls() if row["expected"] == "accept" and row["tiling_key"]]
    keys = [(row, tiling_key(case.steps[0].call, row["soc"])) for row, case in tiled if "910B" in row["soc"]]
    for op in PATHS.keys() - {"apply_v1"}:
        assert len({(row["dtype"], key) for row, key in keys if row["op"] == op}) == PATHS[op]
    assert [row for row, key in keys if key != int(row["tiling_key"])] == []


@pytest.mark.parametrize("soc", ["Ascend910B1", "Ascend910B4"])
def test_smoke_reaches_every_path(soc):
    cases = Selection(chips=(soc,), suite="smoke", ops=tuple(PATHS), catalog=CATALOG).cases()
    calls = [case.steps[0].call for case in cases if case.valid]
    paths = Counter((call.op.short, call.dtype.name, tiling_key(call, soc)) for call in calls)
    assert Counter(op for op, _, key in paths if key is not None) == PATHS
    assert sum(count for (op, _, key), count in paths.items() if op == "apply_v2" and key is not None) >= 30
