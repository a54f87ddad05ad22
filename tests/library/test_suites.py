"""What the built-in suites hold."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product

import pytest

from helpers import CATALOG, ROOT, ropecheck, write
from library.depth import CHIPS, some
from ropecheck.tools.audit.scoring import Place, rule_sides
from ropegen.casefiles.library import built_in_files, load_entries
from ropegen.casefiles.paths import supported_paths
from ropegen.casefiles.views import VIEWS
from ropegen.model.case import SUITES, labels
from ropegen.model.derivation import derive
from ropegen.model.traits import traits
from ropegen.numerics.expected import has_result
from ropegen.selection import Selection

DTYPES = ["float16", "float32", "bfloat16"]
LAYOUTS = ["BSND", "TND", "SBND", "BNSD"]
MODES = ["half", "interleave", "quarter", "interleave-half"]
RECIPES = ["uniform", "normal", "wide", "rotation", "cancel", "ties", "subnormal", "overflow", "nonfinite", "zeros"]
PLACES = [(op, chip) for op in ("apply_v2", "apply_v1", "rpe") for chip in CHIPS if (op, chip) != ("rpe", "kirin")]


def paths(op, chip):
    """The dtypes, layouts and modes that the vendor documents."""
    dtypes = DTYPES[: 2 if chip in ("310p", "kirin") else 3]
    if op == "rpe":
        return dtypes, LAYOUTS, MODES[: {"310p": 1, "950": 4}.get(chip, 2)]
    return dtypes, LAYOUTS[: 4 if chip == "950" else 2], MODES[: 3 if (op, chip) == ("apply_v2", "950") else 1]


@cache
def entries_in(folder):
    return load_entries([ROOT / "cases" / folder], CATALOG)


@cache
def cases_at(name, op, chip, folder="suites"):
    suites = SUITES[: SUITES.index(name) + 1]
    entries = [entry for entry in entries_in(folder) if entry.op.short == op and entry.suite in suites]
    return [case for entry in entries for case in entry.cases([CATALOG.chip(chip)], 0)]


def sliced(places, count):
    """A few by default, and the others among the slow tests."""
    quick = some(places, count)
    return [pytest.param(*place, marks=[] if place in quick else pytest.mark.slow) for place in places]


def path_of(call):
    return tuple(labels(call).values())


@pytest.mark.parametrize(("op", "chip"), PLACES)
def test_smoke_reaches_every_rule_and_path_with_a_view_and_many_cores(op, chip):
    cases = cases_at("smoke", op, chip)
    sides = rule_sides(Place(cases[0].op, cases[0].chip), cases)
    assert len(sides) >= 13
    assert [rule for rule, kinds in sides.items() if "accept" not in kinds or len(kinds) < 2] == []
    valid = [case.steps[0] for case in cases if case.valid]
    assert {path_of(step.call) for step in valid} == set(product(*paths(op, chip)))
    assert any(traits(step)["strided"] != "none" for step in valid)
    assert any(traits(step).get("tokens", 0) > cases[0].chip.cores for step in valid)


FAMILY = [
    (op.short, chip) for op in CATALOG.operators for chip in ("a2", "950") if not op.core and CATALOG.chip(chip).has(op)
]


def kernel_of(call):
    named = labels(call)
    return named["dtype"], named["mode"], call.op.takes_layout and named["layout"], *call.present


@pytest.mark.parametrize(("op", "chip"), FAMILY)
def test_smoke_breaks_every_rule_and_takes_every_path_of_the_other_operators(op, chip):
    cases = cases_at("smoke", op, chip, "operators")
    place = Place(cases[0].op, cases[0].chip)
    unbroken = {rule for rule, kinds in rule_sides(place, cases).items() if kinds <= {"accept"}}
    assert unbroken <= ({"matrix-shape", "matrix-rank", "matrix-view"} if chip == "950" else set())  # it has no matrix
    computed = [case.steps[0].call for case in cases if case.steps[0].expect.kind != "reject"]
    taken = set(map(kernel_of, computed))
    plainest = [path.plainest.call for path in supported_paths(*place)]
    assert set(map(kernel_of, plainest)) <= taken


@pytest.mark.parametrize(("op", "chip"), sliced([*FAMILY, ("rpe", "310p")], 3))
def test_the_common_cases_put_every_view_on_every_tensor(op, chip):
    steps = [step for case in cases_at("standard", op, chip, "common") for step in case.steps]
    computed = [step for step in steps if step.expect.kind != "reject"]
    assert all(has_result(step.call) for step in computed)
    shared_or_huge = {"dense", "stacked", "fused", "packed", "aliased", "distant"}
    wanted = {
        f"{name}.{view}"
        for step in computed
        for name in step.call.present
        for view in VIEWS.keys() - shared_or_huge
        if not (VIEWS[view].repeats and step.call.op.operands[name].written)
    }
    assert len(wanted) > 50 and wanted - {step.view for step in computed} == set()


def slips(entry, count):
    """The ids whose expectation, written or left out, the rules contradict.

    `Entry.cases` hides both kinds: it lets the rules win in built-in files, and drops rows under `valid_only`.
    """
    able = [chip for chip in CATALOG.chips.values() if chip.has(entry.op)]
    for case_id in some(list(entry.rows), count):
        made = list(entry.calls(case_id, able, 0))
        if any(step.overrules for _, steps, _ in made for step in steps):
            yield case_id
        unwritten = [[step.call for step, written in plan.steps if not written] for _, _, plan in made]
        for calls in zip(*unwritten, strict=True):
            expectations = [derive(call, chip) for call in calls for chip in able]
            if all(each.kind == "reject" for each in expectations) and not has_no_quarters(entry, calls[0]):
                yield case_id


def has_no_quarters(entry, call):
    """A sweep of D is crossed with every mode, and leaves these rows out."""
    widths = [tensor.shape[-1] for tensor in call.present.values()]
    return "valid_only" in entry.keys and labels(call)["mode"] == "quarter" and any(size % 4 == 2 for size in widths)


@pytest.mark.parametrize(("entries", "rows"), [(120, 8), pytest.param(10_000, 100_000, marks=pytest.mark.slow)])
def test_the_rules_agree_with_what_each_case_was_written_for(entries, rows):
    assert [case_id for entry in some(entries_in("suites"), entries) for case_id in slips(entry, rows)] == []
    for entry in some(entries_in("operators"), entries):
        for case_id in some(entry.rows, rows):
            steps = [step for made in entry.calls(case_id, CATALOG.chips.values(), 0) for step in made.steps]
            assert not any(step.overrules for step in steps), case_id
            assert all(step.expect.kind == "reject" or has_result(step.call) for step in steps), case_id


def test_every_entry_passes_the_check_that_a_users_file_gets():
    """The test above takes a slice, and `rules_decide` spares the built-in files this check."""
    for entry in (*entries_in("suites"), *entries_in("operators")):
        assert entry.refused_everywhere(list(CATALOG.chips.values())) is None


@pytest.mark.slow
def test_no_common_case_is_left_out_for_a_built_in_operator():
    """`Entry.cases` leaves out a combination that is an error, where the entry is for all operators."""
    for entry in entries_in("common"):
        for case_id in entry.rows:
            list(entry.calls(case_id, CATALOG.chips.values(), 0))


def test_a_built_in_file_spells_the_names_and_suites_by_which_it_is_skipped():
    for entry in (*entries_in("suites"), *entries_in("operators"), *entries_in("common")):
        assert entry.name == entry.keys["name"].text()
        assert entry.suite != "smoke" or entry.keys["suite"].text() == "smoke"


def test_a_large_selection_that_holds_nothing_is_refused(tmp_path):
    done = ropecheck("list", "-k", "nowhere", cwd=tmp_path)
    assert done.returncode == 2 and "nothing is selected" in done.stderr


def test_a_slip_in_one_row_is_found(tmp_path):
    text = """
        op: rpe
        defaults: {dtype: float16}
        cases:
          - {name: meant-valid, valid_only: true, matrix: {D: [64, 63]}}
          - {name: meant-invalid, expect: reject, matrix: {D: [64, 63]}}
    """
    found = [
        case_id for entry in load_entries([write(tmp_path / "a.yaml", text)], CATALOG) for case_id in slips(entry, 2)
    ]
    assert found == ["rpe/meant-valid/D63", "rpe/meant-invalid/D64"]


@pytest.mark.parametrize(("op", "chip"), [("apply_v1", "kirin"), *sliced([("all", chip) for chip in CHIPS], 0)])
def test_hardly_two_cases_make_the_same_calls(op, chip):
    """Another seed does not make another call. A view that is written for all operators may change nothing on one."""
    calls = [
        (
            case.op,
            *(
                (*s.call.tensors.values(), *s.call.attrs.values(), *s.data.values(), s.shift, s.fence)
                for s in case.steps
            ),
        )
        for case in Selection(chips=(chip,), ops=(op,), catalog=CATALOG).cases()
    ]
    assert len(set(calls)) > 0.99 * len(calls)


def features(case):
    """What the first call of a case has, by the group in which two features exclude or need not meet each other."""
    step, cores = case.steps[0], case.chip.cores
    found, (first, *_), cos = traits(step), step.call.present.values(), step.call.tensor("cos")
    tokens, table = found.get("tokens", 0), found.get("table", "")
    steps = [stride for stride, size in zip(first.strides, first.shape, strict=True) if size > 1]
    groups = {
        "edge": {"one token": tokens == 1, "cores": tokens == cores, "cores + 1": tokens == cores + 1}
        | {"2 cores + 1": tokens == 2 * cores + 1, "past a tile": first.size > cores * case.chip.ub // 20},
        "view": {"dense": found["view"] == "dense", "offset": first.offset, "strided": not first.contiguous}
        | {"strided cos": not cos.contiguous, "strided sin": "sin" in found["strided"]}
        | {"transposed": steps != sorted(steps, reverse=True), "stride 0": 0 in cos.strides},
        "data": {recipe: found["data"] == recipe for recipe in RECIPES},
        "state": {"repeat": any(step.repeats(later) for later in case.steps[1:]), "moved": case.steps[-1].shift},
        "heads": {"8 or more": found.get("N", 0) >= 8, "under 8": found.get("N", 8) < 8},
        "width": {"D 64": found["D"] == 64, "D 128": found["D"] == 128, "partial": found.get("partial") == "yes"},
        "table": {"batched": "B" in table, "shared": table == "S" and found["B"] > 1, "by head": "N" in table},
    }
    own = [(group, name) for group, names in groups.items() for name, holds in names.items() if holds]
    return [*labels(step.call).items(), *own]


@pytest.mark.parametrize(("op", "chip"), sliced(PLACES, 1))
def test_standard_crosses_its_features_in_pairs(op, chip):
    valid = [features(case) for case in cases_at("standard", op, chip) if case.valid and case.bytes]
    every = sorted({feature for found in valid for feature in found} - {("layout", "none")})
    assert len(every) >= 34
    met = {pair for found in valid for pair in combinations(sorted(found), 2)}
    unmet = {(a[1], b[1]) for a, b in combinations(every, 2) if a[0] != b[0] and (a, b) not in met}
    one_token = ["one token", "cores"] if chip == "kirin" else ["one token"]
    one_batch = [*one_token, "TND", "cores + 1", "2 cores + 1"]  # these counts may be prime
    assert unmet <= {*product(one_token, ["transposed", "stride 0"]), *product(one_batch, ["batched", "shared"])}


@pytest.mark.parametrize(("op", "chip"), sliced(PLACES, 1))
def test_standard_breaks_each_rule_of_shape_alone_on_every_path(op, chip):
    broken = defaultdict(set)
    for step in (case.steps[0] for case in cases_at("standard", op, chip)):
        if step.expect.kind == "reject" and len(step.expect.rules) == 1:
            broken[step.expect.rules[0]].add(path_of(step.call))
    own = ["out-shape", "broadcast"] if op == "rpe" else ["key-tokens", "key-dim", "table-heads", "table-tokens"]
    for rule in ["null", "table-shape", *own]:
        assert set(product(*paths(op, chip))) - broken[rule] == set(), rule


def test_every_file_says_what_it_holds():
    files = built_in_files(CATALOG.operators)
    assert len(files) > 40 and [path.name for path in files if not path.read_text("utf-8").startswith("# ")] == []


@pytest.mark.slow
@pytest.mark.parametrize(("op", "chip"), PLACES)
def test_full_has_every_legal_head_size_and_a_tensor_past_31_bits(op, chip):
    firsts = [next(iter(case.steps[0].call.present.values())) for case in cases_at("full", op, chip) if case.valid]
    classic = {"310p": range(32, 129, 32)}.get(chip, range(2, 896, 2)) if op == "rpe" else [64, 128]
    assert {t.shape[-1] for t in firsts if t.size} == set(range(2, 1025, 2) if chip == "950" else classic)
    assert max(tensor.size for tensor in firsts) > 2**31


@pytest.mark.slow
@pytest.mark.parametrize("chip", ["a2", "a3", "950"])
def test_full_has_30000_valid_cases(chip):
    assert sum(case.valid for op in ("apply_v2", "apply_v1", "rpe") for case in cases_at("full", op, chip)) >= 30_000
