"""Findings name a planted bug's trigger, and invent none."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reports.builders import CHIPS, RPE, break_where, diagnose, failed, passed, population, refused
from ropereport.analysis.conditions import with_derived
from ropereport.analysis.findings import find
from ropereport.model.cause_names import NOT_DIAGNOSED

SWAPPED = "cos and sin are swapped"
STRIDES = "strides were ignored"
MEANINGS = {
    "is": lambda value, other: value == other,
    "is not": lambda value, other: value != other,
    "in": lambda value, others: value in others,
    "includes": lambda value, items: bool(set(value.split("+")) & set(items)),
    "more than": lambda value, limit: value > limit,
    "at most": lambda value, limit: value <= limit,
    "multiple of": lambda value, divisor: value % divisor == 0,
    "not multiple of": lambda value, divisor: value % divisor != 0,
}
TAIL = {("dtype", "is", "bfloat16"), ("mode", "is", "interleave"), ("D", "not multiple of", 16)}
SECOND_TILE = {("tokens", "more than", 48), ("N", "more than", 8)}


def meets(conditions):
    def test(traits):
        known = with_derived(traits)
        return all(MEANINGS[relation](known[trait], value) for trait, relation, value in conditions)

    return test


def triggers(results):
    return [set(finding.conditions) for finding in find(results)]


def test_one_bug_is_one_finding_in_plain_words():
    results = population(1500)
    count = break_where(results, meets(TAIL), cause=SWAPPED)
    (finding,) = find(results)
    assert finding.title == f"Wrong values: {SWAPPED}"
    assert finding.text == f"{count} cases: bfloat16 and interleave, when D is not a multiple of 16"
    assert set(finding.conditions) == TAIL
    assert sorted(finding.members) == [place for place, result in enumerate(results) if result.outcome == "fail"]


@pytest.mark.parametrize(
    "planted",
    [
        SECOND_TILE,
        {("D", "is", 128), ("layout", "is", "TND")},
        {("D", "at most", 32)},
        {("S", "multiple of", 16), ("view", "is", "fused")},
        {("dtype", "in", ("bfloat16", "float16")), ("tokens", "not multiple of", 48)},
    ],
)
def test_each_kind_of_condition_is_found(planted):
    results = population(1500)
    break_where(results, meets(planted))
    assert triggers(results) == [planted]


def test_two_bugs_with_one_cause_are_two_findings():
    results = population(2000)
    break_where(results, meets(TAIL), cause=SWAPPED)
    break_where(results, meets(SECOND_TILE), cause=SWAPPED)
    assert triggers(results) == [SECOND_TILE, TAIL]


@pytest.mark.parametrize("diagnosed", [0.05, 0.5, 0.9])
def test_unexplained_cases_and_lucky_passes_do_not_split_a_bug(diagnosed):
    results, chance = population(2000), random.Random(1).random
    count = break_where(results, lambda traits: meets(SECOND_TILE)(traits) and chance() > 0.05)
    for result in results:
        diagnose(result, SWAPPED if chance() < diagnosed else "unexplained")
    (finding,) = find(results)
    assert (set(finding.conditions), len(finding.members), finding.cause) == (SECOND_TILE, count, SWAPPED)
    assert f"({finding.passing} such cases pass)" in finding.text
    assert results[finding.example].cause == SWAPPED


@pytest.mark.parametrize("seed", range(4))
def test_random_failures_get_no_conditions(seed):
    results, chance = population(1000, seed=seed), random.Random(seed + 100).random
    count = break_where(results, lambda traits: chance() < 0.09)
    assert [finding.text for finding in find(results)] == [
        f"{count} cases: no simple trigger, against {1000 - count} passes"
    ]


@pytest.mark.parametrize("luck", [0.003, 0.03, 0.1])
def test_a_bug_in_every_call_is_one_finding_despite_lucky_passes(luck):
    results, chance = population(1000), random.Random(2).random
    count = break_where(results, lambda traits: chance() > luck)
    for result in results[::2]:
        diagnose(result, SWAPPED)
    assert [(each.cause, each.conditions, len(each.members)) for each in find(results)] == [(SWAPPED, (), count)]


def test_no_condition_without_a_passing_case_that_speaks_for_it():
    results = [result for result in population(600) if result.traits["dtype"] == "bfloat16"]
    break_where(results, lambda traits: traits["mode"] == "half")
    assert triggers([*results, refused(traits={"dtype": "float32"})]) == [{("mode", "is", "half")}]
    break_where(results, lambda traits: True)
    assert [finding.text for finding in find(results)] == [f"{len(results)} cases: no comparable case passes"]


def test_a_handful_of_cases_shows_no_trigger():
    results = [passed("a"), passed("b"), *(failed(name, traits={"dtype": "bfloat16"}) for name in "cd")]
    assert [finding.text for finding in find(results)] == [
        "2 cases: too few to show a trigger. One call is dtype=bfloat16 layout=BSND mode=half"
    ]


@pytest.mark.parametrize("failures", [1, 3, 10, 40])
def test_failures_that_two_triggers_fit_alike_get_neither(failures):
    """As when a run stops early, in the one entry so far that has either trait."""
    results = [*population(500), *population(failures, seed=1)]
    for number, result in enumerate(results):
        result.id = f"entry{number // 500}/{number}"
        result.traits["partial"] = "no" if number < 500 else "yes"
    for result in results[500:]:
        result.traits["data"] = "nonfinite"
    break_where(results, lambda traits: traits["partial"] == "yes")
    assert triggers(results) == [set()]
    for result in population(300, seed=2):
        results.append(passed(f"later/{result.id}", traits={**result.traits, "partial": "no", "data": "nonfinite"}))
    assert triggers(results) == [{("partial", "is", "yes")} if failures >= 10 else set()]


@pytest.mark.parametrize("seed", range(6))
def test_the_first_failures_of_a_bug_name_no_other_trait(seed):
    results = population(1500, seed=seed)
    break_where(results, meets(TAIL))
    stop = [place for place, result in enumerate(results) if result.failure][seed]
    for trigger in triggers(results[: stop + 1]):
        assert {condition.trait for condition in trigger} <= {"dtype", "mode", "D"}


def test_one_case_on_five_chips_is_one_piece_of_evidence():
    results = [result for chip in CHIPS for result in population(300, chip)]
    break_where(results, lambda traits: traits == results[7].traits)
    assert triggers(results) == [set()]


def test_a_status_of_its_own_in_each_failure_does_not_give_a_finding_each():
    results, chance = population(2000), random.Random(1).random
    break_where(results, lambda traits: chance() < 0.5, failure="refused")
    for number, result in enumerate(results):
        result.status = 700_000 + number if result.failure else 0
    findings = find(results)
    assert len(findings) < 10
    assert max(len(finding.title) for finding in findings) < 250


def test_passes_beyond_the_learners_sample_are_counted(monkeypatch):
    monkeypatch.setattr("ropereport.analysis.findings._MAX_COMPARED", 400)
    results, chance = population(2000), random.Random(1).random
    break_where(results, lambda traits: traits["layout"] == "TND" and chance() > 0.1)
    (finding,) = find(results)
    assert set(finding.conditions) == {("layout", "is", "TND")}
    assert finding.passing == sum(each.outcome == "pass" and each.traits["layout"] == "TND" for each in results)


def test_the_further_kinds_of_a_failure_are_in_its_title():
    (finding,) = find([failed(kinds=("values", "memory"))])
    assert finding.title == "Wrong values. Also: Memory written or read where it must not be (1)"


def test_a_bug_spans_chips_and_operators_unless_their_passes_say_otherwise():
    a2, a3 = population(300, "a2"), population(300, "a3")
    count = break_where(a2, lambda traits: traits["layout"] == "TND")
    assert [finding.text for finding in find(a2 + a3)] == [f"{count} cases: TND on a2"]
    break_where(a3, lambda traits: traits["layout"] == "TND")
    assert [finding.text for finding in find(a2 + a3)] == [f"{2 * count} cases: TND"]


def test_refusals_group_by_status_and_acceptances_by_rule():
    accepted = {"outcome": "fail", "failure": "accepted", "status": 0}
    results = [
        refused("a", ["mode"], **accepted),
        refused("b", ["mode"], op=RPE, **accepted),
        refused("c", ["mode", "rank"], **accepted),
        *(refused(f"d{number}", ["key-dim"], traits={"layout": "TND"}, **accepted) for number in range(12)),
        *(refused(f"e{number}", ["key-dim"]) for number in range(36)),
        failed("h", failure="refused", status=161002),
        failed("i", failure="refused", status=561002),
    ]
    assert [(finding.title, finding.text) for finding in find(results)] == [
        ("Valid call refused with status 161002", "1 case: no comparable case passes"),
        ("Valid call refused with status 561002", "1 case: no comparable case passes"),
        ("Invalid call accepted (breaks key-dim)", "12 cases: TND"),
        ("Invalid call accepted (breaks mode)", "3 cases: no comparable case passes"),
    ]


def texts(results):
    return [(finding.title, finding.text.partition(": ")[2]) for finding in find(results)]


def test_one_diagnosis_in_hundreds_does_not_head_a_finding():
    results = population(1000)
    break_where(results, lambda traits: traits["layout"] == "TND")
    diagnose(next(result for result in results if result.failure), SWAPPED)
    assert texts(results) == [("Wrong values", "TND")]


def test_a_run_that_diagnoses_a_sample_still_tells_two_bugs_apart():
    results = population(6000)
    outer = break_where(
        results, lambda traits: traits["dtype"] == "bfloat16" and traits["layout"] != "TND", cause=SWAPPED
    )
    inner = break_where(results, lambda traits: traits["dtype"] == "bfloat16", cause=STRIDES)
    for number, result in enumerate(result for result in results if result.failure):
        if number % 20:
            diagnose(result, NOT_DIAGNOSED)
    findings = find(results)
    assert [(each.cause, each.text) for each in findings] == [
        (SWAPPED, f"{outer:,} cases: bfloat16"),
        (STRIDES, f"{inner:,} cases: bfloat16 and TND"),
    ]
    assert f"(diagnosed in {findings[0].diagnosed} of a sample of {findings[0].diagnosed})" in findings[0].title


def test_tensors_are_named_one_by_one():
    results, choice = population(600), random.Random(3).choice
    for result in results:
        result.traits["strided"] = choice(["none", "cos", "key", "query+key", "key+sin", "query", "query+key+cos"])
    break_where(results, lambda traits: "key" in traits["strided"])
    assert texts(results) == [("Wrong values", "when key is strided")]


@pytest.mark.parametrize(
    ("bug", "text"),
    [
        (lambda traits: traits["S"] == traits["N"] > 1, "when N equals S"),
        (lambda traits: traits["D"] not in (2, 4, 8, 16), "when D is not a power of two"),
    ],
)
def test_relations_of_sizes_are_named(bug, text):
    sizes = random.Random(4).randint
    results = [passed(str(n), traits={"S": sizes(1, 9), "N": sizes(1, 9), "D": 2 * sizes(1, 8)}) for n in range(600)]
    break_where(results, bug)
    assert texts(results) == [("Wrong values", text)]


def test_empty_calls_are_no_evidence_against_wrong_values():
    results = [*population(300), *(passed(str(n), traits={"rows": 0, "D": 64}) for n in range(20))]
    break_where(results, lambda traits: traits.get("rows") != 0)
    assert texts(results) == [("Wrong values", "no comparable case passes")]


def test_a_trigger_that_no_condition_states_is_still_one_finding():
    sizes = random.Random(5).randint
    results = [passed(str(n), traits={"N": sizes(1, 40), "mode": ("half", "quarter")[n % 2]}) for n in range(2000)]
    break_where(results, lambda traits: traits["mode"] == "quarter" and traits["N"] % 7 in (1, 3))
    (finding,) = find(results)
    assert ("mode", "is", "quarter") in finding.conditions


@pytest.mark.parametrize(
    ("main", "other", "title"),
    [
        ({"cause": STRIDES}, {"cause": "the result was never written"}, f"Wrong values: {STRIDES} (diagnosed in"),
        ({"cause": STRIDES}, {"failure": "memory"}, "Also: Memory written"),
        ({"failure": "refused", "status": 161002}, {"failure": "refused", "status": 561002}, "with status 561002 ("),
    ],
)
def test_a_bug_that_shows_in_two_ways_is_one_finding(main, other, title):
    results = population(1500)
    break_where(results, lambda traits: traits["layout"] == "TND" and traits["dtype"] != "float16", **main)
    break_where(results, lambda traits: traits["layout"] == "TND" and traits["dtype"] == "float16", **other)
    (finding,) = find(results)
    assert finding.text.endswith(": TND")
    assert title in finding.title


@pytest.mark.parametrize("inner", [{"cause": STRIDES}, {"failure": "memory"}, {"failure": "crash"}])
def test_a_second_bug_within_the_first_ones_trigger_gets_its_own(inner):
    results = population(1500)
    break_where(results, lambda traits: traits["dtype"] == "bfloat16" and traits["layout"] != "TND", cause=SWAPPED)
    break_where(results, lambda traits: traits["dtype"] == "bfloat16" and traits["layout"] == "TND", **inner)
    assert sorted(text for _, text in texts(results)) == ["bfloat16", "bfloat16 and TND"]


CASES = st.tuples(
    st.sampled_from([None, None, "values", "values", "crash", "accepted"]),
    st.sampled_from(["unexplained", SWAPPED, "never written"]),
    st.dictionaries(st.sampled_from(["D", "N", "view"]), st.sampled_from([-1, 0, 2, 16, 64, 2**70, "dense"])),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(CASES, max_size=40))
def test_every_failure_is_in_one_finding_whose_conditions_it_meets(cases):
    results = [
        failed(str(number), traits=traits, failure=failure, cause=cause) if failure else passed(traits=traits)
        for number, (failure, cause, traits) in enumerate(cases)
    ]
    findings = find(results)
    members = sorted(member for finding in findings for member in finding.members)
    assert members == [number for number, case in enumerate(cases) if case[0]]
    for finding in findings:
        assert all(meets(finding.conditions)(results[member].traits) for member in finding.members)
    assert sorted(each.text for each in find(results[::-1])) == sorted(each.text for each in findings)


def test_a_limit_on_a_size_is_named_although_a_related_size_fits_less_well():
    results = population(60, seed=9)
    count = break_where(results, lambda traits: traits["tokens"] > 128)
    assert count < 20 and triggers(results) == [{("tokens", "more than", 128)}]
