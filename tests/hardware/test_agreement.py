"""Every way to reach CANN gives the same results on the smoke suite.

Each chip takes a tenth of the suite, in one library layout. The slow tests cross everything.
"""

import shutil
import subprocess
from itertools import cycle, product

import pytest

import standin
from hardware.rig import by_hand, case, driver_program, gen, live, outcomes, verify
from helpers import CATALOG
from ropecheck.cann.compiler import SOURCE
from ropegen.selection import Selection

MACHINES = [
    pytest.param(chip, layout, slice(number, None, 2 * len(standin.CHIPS)), id=f"{chip}-part")
    for number, (chip, layout) in enumerate(zip(standin.CHIPS, cycle(standin.LAYOUTS)))
]
MACHINES += [
    pytest.param(chip, layout, slice(None), id=f"{chip}-{layout}", marks=pytest.mark.slow)
    for chip, layout in product(standin.CHIPS, standin.LAYOUTS)
]


def essence(results):
    return {r.id: (r.soc, r.outcome, r.status, r.digest, r.unchecked) for r in results}


@pytest.mark.parametrize(("chip", "layout", "part"), MACHINES)
def test_all_targets_agree(machine, tmp_path, chip, layout, part):
    cann = machine(soc=chip, layout=layout)
    cases = list(Selection(chips=(cann.soc.name,), suite="smoke", catalog=CATALOG).cases())[part]
    single = [each for each in cases if len(each.steps) == 1]
    results, description = live("aclnn", cases)
    assert [r.message for r in results if r.outcome != "pass"] == []
    assert {result.expected for result in results} >= {"accept", "reject"}
    assert (description.hardware, description.details["CANN"]) == (False, standin.LAYOUTS[layout][2])

    expected = essence(results)
    assert essence(live("driver", cases)[0]) == expected
    assert essence(live(f"exec:{driver_program()}", single)[0]) == {each.id: expected[each.id] for each in single}
    gen(tmp_path / "bundles", cases)
    assert by_hand(tmp_path / "bundles").returncode == 0
    assert essence(verify(tmp_path / "bundles", cases)[0]) == expected
    assert all(process.finalized for process in cann.counters())  # which is when leaks are counted


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cmake"), reason="needs cmake")
def test_the_driver_builds_with_cmake(machine, tmp_path):
    machine()
    subprocess.run(["cmake", "-S", SOURCE, "-B", "build", "-DCMAKE_CXX_FLAGS=-Werror"], check=True)
    subprocess.run(["cmake", "--build", "build"], check=True)
    gen(tmp_path / "bundles", cases := [case("plain")])
    subprocess.run(["build/ropecheck-driver", "bundles"], check=True)
    assert outcomes(verify(tmp_path / "bundles", cases)[0]) == ["pass"]
