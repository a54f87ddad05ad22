"""The classes of sizes, the measure of their coverage, and the cases that fill the space."""

from itertools import combinations

import pytest

from helpers import CATALOG, cases_of, write
from inputs.support import command, entry
from ropecheck.tools.audit.size_text import size_coverage
from ropegen.model.traits import traits
from ropegen.selection import Selection
from ropegen.size_coverage.classes import count_class, part_class, width_class
from ropegen.size_coverage.covering import Coverer
from ropegen.size_coverage.goals import FULL, STANDARD, tallies_of
from ropegen.size_coverage.space import SizeSpace

PAIRS = STANDARD[0]


def space_of(op, chip):
    return SizeSpace(CATALOG.operator(op), CATALOG.chip(chip))


def test_the_classes_part_at_the_limits():
    counts = [1, 2, 15, 16, 46, 47, 49, 50, 64, 254, 255, 65534, 65535, 524280, 524281]
    names = [count_class(count, 48) for count in counts]
    changes = [count for count, name, before in zip(counts[1:], names[1:], names, strict=False) if name != before]
    assert changes == [2, 16, 47, 50, 64, 255, 65535, 524281]
    assert len({width_class(width) for width in (62, 64, 128, 130, 192, 1024)}) == 6
    assert [part_class(part, 128) for part in (128, 64, 62)] == ["all of D", "half of D or more", "under half of D"]


def test_only_what_a_valid_call_can_have_is_a_hole():
    space = space_of("apply_v2", "a2")
    (tally,) = tallies_of(space, [PAIRS], [])
    holes = [dict(hole.goal) for hole in tally.holes(space.paths[:1])]
    assert len(space.paths) == 6
    assert {hole["D"] for hole in holes if "D" in hole} == {"up to 64, aligned", "65 to 128, aligned"}
    assert {"D": "65 to 128, aligned", "L": "half of D or more"} in holes
    assert {"D": "up to 64, aligned", "L": "half of D or more"} not in holes  # L would be 32
    assert {"B": "1", "table": "BS"} not in holes and {"B": "2 to 15", "table": "S"} not in holes


def test_a_call_counts_by_what_the_kernel_sees():
    space = space_of("rpe", "a2")
    text = entry("dtype: fp16, B: 2, N: 3, S: 70, D: 64, layout: BNSD, matrix: {D: [64, 63], S: [70, 0]}", "rpe")
    found = [space.locate(case.steps[0]) for case in cases_of(text.replace("S: 70, D: 64, ", ""), "a2")]
    assert found[1:] == [None] * 3
    assert (str(found[0][0]), found[0][1]) == ("float16 BSND half", {"B": 2, "S": 3, "N": 70, "D": 64, "table": "N"})


def test_the_rows_that_fill_a_space_are_valid_and_leave_no_hole():
    space = space_of("apply_v1", "kirin")
    coverer = Coverer(space, tallies_of(space, [PAIRS], []))
    rows = [dict(path.labels) | row for path, row in coverer.rows(coverer.tallies[0], space.paths[:1])]
    table = "".join(f"      {' '.join(line)}\n" for line in (rows[0], *(row.values() for row in rows)))
    cases = cases_of(f"op: apply_v1\ncases:\n  - name: t\n    rows: |\n{table}", "kirin")
    (tally,) = tallies_of(space, [PAIRS], cases)
    assert all(case.valid for case in cases) and 20 < len(cases) < tally.count / 3
    assert list(tally.holes(space.paths[:1])) == []


def test_the_audit_names_a_hole(tmp_path):
    path = write(tmp_path / "one.yaml", entry("dtype: fp16, D: 64", "interleave"))
    done = command("audit", path, "--chip", "a2", "--sizes")
    assert done.status == 0 and "interleave    a2" in done.output and " 10/" in done.output
    assert "No case of interleave on a2 has: B " in done.output and "faults" not in done.output


def test_standard_has_the_corners_that_real_faults_lay_in():
    """Checked on the calls themselves, apart from the classes."""
    selection = Selection(chips=("950",), ops=("apply_v1",), keyword="sizes or huge", catalog=CATALOG)
    found = [traits(case.steps[0]) for case in selection.cases() if case.valid]
    assert len({(t["dtype"], t["layout"]) for t in found if 128 < t["D"] < 256 and t["N"] >= 64}) == 12
    assert any(t["tokens"] > 524_280 and t["rows"] * t["D"] >= 1 << 27 for t in found)
    for one, other in combinations(("B", "S", "N", "Nk"), 2):
        assert any(min(t.get(one, 0), t.get(other, 0)) >= 255 for t in found)


def holes_in(suite, measures, **selectors):
    found = size_coverage(Selection(suite=suite, **selectors, catalog=CATALOG).cases(), measures)
    return [hole for shares in found.values() for share in shares for hole in share.holes]


def test_standard_leaves_no_hole_in_one_operator():
    assert holes_in("standard", STANDARD, chips=("a2",), ops=("interleave",)) == []


@pytest.mark.slow
@pytest.mark.parametrize("op", [op.short for op in CATALOG.operators])
def test_no_suite_leaves_a_hole(op):
    hint = f"run: python -m ropegen.size_coverage.fill {op} >> cases/sizes/{op}.yaml"
    assert holes_in("standard", STANDARD, ops=(op,)) == [], hint
    assert holes_in("full", [FULL], ops=(op,)) == [], hint


@pytest.mark.slow
@pytest.mark.parametrize("chip", ["a2", "950"])
def test_standard_keeps_its_budget(chip):
    sizes = [case.bytes for case in Selection(chips=(chip,), ops=("all",), catalog=CATALOG).cases()]
    assert len(sizes) <= 60_000 and sum(size > 100e6 for size in sizes) <= 15
