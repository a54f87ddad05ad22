"""The rules, the waivers, the arithmetic and the stand-in against the vendor's executed code. See README.md here."""

from collections import defaultdict

import numpy as np
import pytest
import xxhash

import standin
from helpers import CATALOG
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.process.target import Target
from ropecheck.run.examiner import Examiner, Policy
from ropegen.data.memory import views
from ropegen.numerics.expected import expected_outputs
from ropegen.selection import Selection
from stock.rows import HERE, read_rows, recorded_calls

SOCS = ["Ascend910B1", "Ascend910B4", "Ascend310P3"]


@pytest.fixture
def old_stock(tmp_path, monkeypatch):
    def install(soc):
        cann = standin.install(tmp_path / "cann", soc=soc, behaviour="stock-2025", ops="all")
        for name, value in cann.env.items():
            monkeypatch.setenv(name, value)
        return Target("aclnn", CATALOG)

    return install


def test_the_rules_expect_what_the_contract_does():
    assert len(recorded_calls()) > 500
    assert [row for row, case in recorded_calls() if case.steps[0].expect.kind != row["expected"]] == []


@pytest.mark.parametrize("soc", SOCS)
def test_the_stand_in_gives_the_same_verdicts_and_the_waivers_cover_them(old_stock, soc):
    calls = [(row, case) for row, case in recorded_calls() if row["soc"] == soc and case.bytes < 1 << 20]
    with old_stock(soc) as target:
        examiner = Examiner(target, Policy(CATALOG, waivers=load_waivers(["stock-cann-2025"], CATALOG)))
        results = [(row, examiner.examine(case)[-1]) for row, case in calls]
    assert [row for row, result in results if (result.status == 0) != (row["accepted"] == "1")] == []
    assert [row for row, result in results if "status" in row and result.status != int(row["status"])] == []
    assert [(row, result.message) for row, result in results if result.outcome not in ("pass", "waived")] == []
    departures = {("accept", "0"), ("reject", "1")}
    assert {result.outcome for row, result in results if (row["expected"], row["accepted"]) in departures} == {"waived"}


def digest_of(array):
    return xxhash.xxh3_64_hexdigest(np.ascontiguousarray(array).tobytes())


def modelled(case, expected, inputs):
    arithmetic = case.chip.arithmetic(case.op, expected.dtype)
    loaded, output = expected.load(inputs), np.empty(expected.shape, inputs[expected.name].dtype)
    with np.errstate(all="ignore"):
        for block in expected.blocks:
            output[block.slices] = expected.model(loaded, block, arithmetic)
    return output


def test_the_chips_arithmetic_and_the_stand_in_give_the_same_bits(old_stock):
    recorded = defaultdict(dict)
    for row in read_rows(HERE / "digests-2025.csv"):
        recorded[row["id"]][row["output"]] = row["xxh3"]
    by_model, by_stand_in = {}, {}
    with old_stock("Ascend910B1") as target:
        for case in Selection(chips=("Ascend910B1",), ids=tuple(recorded), catalog=CATALOG).cases():
            seen = next(iter(target.observe(case)))
            before, after = views(seen.step.call, seen.before), views(seen.step.call, seen.after)
            outputs = [each for each in expected_outputs(seen.step.call) if each.name in recorded[case.id]]
            by_model[case.id] = {each.name: digest_of(modelled(case, each, before)) for each in outputs}
            by_stand_in[case.id] = {name: digest_of(after[name]) for name in recorded[case.id]}
    assert len(recorded) > 150
    assert by_model == recorded
    assert by_stand_in == recorded
