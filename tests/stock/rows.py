"""Turns the recorded calls of the vendor's code into cases."""

import csv
import json
from functools import cache
from pathlib import Path

from helpers import cases_of

HERE = Path(__file__).parent
_TENSORS = {"apply_v1": "query key cos sin", "apply_v2": "query key cos sin", "rpe": "x cos sin out"}


def read_rows(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def _for_each_tensor(cell):
    """A cell holds one value for all four tensors, or one for each."""
    values = cell.split()
    return values if len(values) == 4 else values * 4


def _core_fields(row):
    fields = {}
    columns = (_for_each_tensor(row[name]) for name in ("shapes", "dtype", "formats"))
    for name, shape, dtype, tensor_format in zip(_TENSORS[row["op"]].split(), *columns, strict=True):
        if dtype == "null":
            fields[name] = None
            continue
        sizes = [int(size) for size in shape.split("x") if size.isdigit()]
        fields[name] = {"shape": sizes, "dtype": dtype, "format": tensor_format}
        fields.setdefault("dtype", dtype)
    if row["op"] == "rpe":
        return fields | {"mode": int(row["mode"])}
    fields["layout"] = int(row["layout"])
    return fields | {"mode": {"raw": row["mode"]}} if row["op"] == "apply_v2" else fields


def _family_fields(row):
    return {"dtype": row["dtype"], **json.loads(row["attributes"]), **json.loads(row["shapes"])}


def case_of(row, name):
    fields = _family_fields(row) if "attributes" in row else _core_fields(row)
    if row["expected"] == "reject":
        fields["expect"] = "reject"
    (case,) = cases_of(json.dumps({"op": row["op"], "cases": [{"name": name, **fields}]}), row["soc"])
    return case


@cache
def recorded_calls():
    """Each row of both files of verdicts, with its case."""
    rows = read_rows(HERE / "verdicts-2025.csv") + read_rows(HERE / "family-verdicts-2025.csv")
    return [(row, case_of(row, f"row-{number}")) for number, row in enumerate(rows)]
