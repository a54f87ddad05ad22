"""The chips' names, sizes and arithmetic."""

import pytest

from contract.making import CHIPS, NAMES
from helpers import CATALOG
from ropegen.errors import InputError
from ropegen.model.dtype import DTYPES, dtype_named

SOCS = [
    ("310p", "Ascend310", {"P1": 10, "P3 P5 P7": 8}),
    ("a2", "Ascend910", {"B1 B2 B2C": 48, "B3 B4 B4-1": 40}),
    ("a3", "Ascend910_", {"9381 9382 9391 9392": 48, "9362 9363 9372": 40}),
    ("950", "Ascend950PR_", {"9579 957b 957bx": 56, "9589": 64, "9599 95A1": 72, "950x 950y": 16, "950z": 8}),
    ("950", "Ascend950DT_", {"9572": 56, "9581": 64, "9591 95A2": 72, "950x 950y": 16, "950z": 8}),
    ("kirin", "Kirin", {"X90 9030": 1}),
]


@pytest.mark.parametrize(("chip", "prefix", "cores"), SOCS)
def test_socs(chip, prefix, cores):
    for endings, count in cores.items():
        for soc in (prefix + ending for ending in endings.split()):
            found = CATALOG.chip(soc)
            assert (found.id, found.name, found.cores, found.most_cores) == (chip, soc, count, max(cores.values()))
            assert [each for each in CHIPS if CATALOG.chip(each).includes(soc)] == [chip]
            assert CATALOG.chip(soc.upper()).cores == count
    assert CATALOG.chip(chip).cores == max(cores.values())


@pytest.mark.parametrize(
    "name",
    [
        *("Ascend910B", "Ascend910A", "Ascend910ProB", "Ascend910PremiumA", "Ascend310B1", "Ascend310B4", "310B"),
        *("mc62", "", "Ascend950PR", "Ascend950PT_9579", "Ascend950PR_9569", "Ascend910B5"),
    ],
)
def test_other_socs_are_unknown(name):
    with pytest.raises(InputError, match="write a chip file"):
        CATALOG.chip(name)
    assert not any(chip.includes(name) for chip in CATALOG.chips.values())


def test_all_names_each_chip_once():
    assert sorted(chip.name for chip in CATALOG.chips_named(["a2", "all", "A2"])) == sorted(CHIPS)


def test_ub_and_overflow():
    assert {chip.id: (chip.ub, chip.overflow) for chip in CATALOG.chips.values()} == {
        "310p": (262144, "saturate"),
        "a2": (196608, "inf"),
        "a3": (196608, "inf"),
        "950": (253952, "inf"),
        "kirin": (131072, "unknown"),
    }


@pytest.mark.parametrize("short", ["apply_v1", "apply_v2", "rpe"])
def test_arithmetic(short):
    op = CATALOG.operator(short)
    for chip in filter(lambda chip: chip.has(op), CATALOG.chips.values()):
        classic_apply = short != "rpe" and chip.id != "950"
        for dtype in chip.dtypes:
            found = chip.arithmetic(op, dtype)
            assert found.inside.name == ("float16" if classic_apply and dtype.name == "float16" else "float32")
            assert found.ties_away == (classic_apply and dtype.name == "bfloat16")


def test_the_limits_of_each_dtype():
    assert [(d.roundoff, d.tiny, d.largest, d.overflow) for d in map(DTYPES.get, NAMES)] == [
        (2**-11, 2**-14, 65504, 65520),
        (2**-8, 2**-126, 2**128 - 2**120, 2**128 - 2**119),
        (2**-24, 2**-126, 2**128 - 2**104, 2**128 - 2**103),
    ]


def test_spellings_of_dtypes():
    spelt = ["fp16", "FLOAT16", "torch.half", "bf16", "ACL_BF16", "DT_FLOAT", "fp32"]
    assert [dtype_named(text).name for text in spelt] == 3 * ["float16"] + 2 * ["bfloat16"] + 2 * ["float32"]
    with pytest.raises(InputError, match="float16"):
        dtype_named("flaot16")


def test_a_soc_may_be_named_as_npu_smi_shows_it():
    assert [CATALOG.chip(name).name for name in ("910b4", "310P3", "950PR_9579")] == [
        "Ascend910B4",
        "Ascend310P3",
        "Ascend950PR_9579",
    ]
