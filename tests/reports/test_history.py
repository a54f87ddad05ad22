"""Findings and slowdowns over many nights."""

import gzip
import json
import random
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import ropecheck
from reports.browsing import A4, PHONE, served_as_by_jenkins
from reports.builders import (
    MARKUP,
    break_where,
    built,
    failed,
    marked_up_run,
    passed,
    population,
    run_of,
    saved,
    skipped,
)
from ropereport.formats.history_files import history_text, write_history
from ropereport.history.folder import build_history, refuse_to_lose_nights
from ropereport.history.nights import History
from ropereport.history.tracking import add_night
from ropereport.model.records import RunError

TRUNCATES, SIGN = "a cast truncates", "a sign is wrong"
WAIVER = {"set": "ours", "reason": "known", "link": ""}
BY_LETTER = {
    "P": [passed("a")],
    "F": [failed("a")],
    "W": [failed("a", outcome="waived", waiver=WAIVER)],
    "S": [skipped("a")],
    "E": [passed("a", outcome="error")],
    "-": [],
}


def night(number, results, folder="run", **fields):
    return built(run_of([passed("steady"), *results], folder, **fields), label=f"b{number}")


def history_of(*nights):
    history = History()
    for number, results in enumerate(nights, 1):
        add_night(history, night(number, results))
    return history


def stories(history, trends=None):
    """Each finding's state, last good, first bad and last bad night."""
    return [
        (trend.state, *map(history.label, (trend.last_good, trend.bad_nights[0], trend.bad_nights[-1])))
        for trend in (history.findings if trends is None else trends)
    ]


def with_bug(trigger, chips=("a2",), **fields):
    results = [result for chip in chips for result in population(300, chip)]
    break_where(results, trigger, **fields)
    return results


def bfloat16(traits):
    return traits["dtype"] == "bfloat16"


def timed(us, id="a", chip="a2"):
    return passed(id, chip, timing={"us": us, "noise_us": 0.5, "bytes": 4096})


@pytest.mark.parametrize(
    ("letters", "story"),
    [
        ("PPF", ("new", "b2", "b3", "b3")),
        ("F", ("new", None, "b1", "b1")),
        ("PFF", ("standing", "b1", "b2", "b3")),
        ("PFFP", ("fixed", "b1", "b2", "b3")),
        ("FPF", ("flaky", None, "b1", "b3")),
        ("FPFP", ("flaky", None, "b1", "b3")),
        ("F-F", ("standing", None, "b1", "b3")),
        ("FSEF", ("standing", None, "b1", "b4")),
        ("PF-", ("standing", "b1", "b2", "b2")),
        ("FP-", ("fixed", None, "b1", "b1")),
        ("P-SF", ("new", "b1", "b4", "b4")),
        ("FWW", ("standing", None, "b1", "b3")),
        ("FWP", ("fixed", None, "b1", "b2")),
    ],
)
def test_the_story_of_one_case(letters, story):
    assert stories(history_of(*(BY_LETTER[letter] for letter in letters))) == [story]


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.text("PFSE-", min_size=1, max_size=6), st.integers(1, 5))
def test_untested_nights_say_nothing_and_extending_changes_nothing(tmp_path_factory, letters, cut):
    folder = tmp_path_factory.mktemp("nights")
    runs = [saved(night(n, BY_LETTER[letter], folder / str(n))) for n, letter in enumerate(letters, 1)]
    write_history(build_history(runs[:cut]), folder)
    whole = build_history(runs)
    assert build_history([folder, *runs[cut:]]) == whole
    tested = "".join(letter for letter in letters if letter in "PF").lstrip("P")
    if "PF" in tested:
        expected = ["flaky"]
    elif tested:
        expected = ["fixed" if "P" in tested else "new" if letters.index("F") == len(letters) - 1 else "standing"]
    else:
        expected = []
    assert [trend.state for trend in whole.findings] == expected


def test_a_finding_is_not_fixed_until_every_chip_that_showed_it_is_tested():
    nights = [with_bug(bfloat16, ("a2", "950")), population(300, "a2"), population(300, "950")]
    assert stories(history_of(*nights[:2])) == [("standing", None, "b1", "b1")]
    assert stories(history_of(*nights)) == [("fixed", None, "b1", "b1")]


def test_a_finding_stays_one_when_its_wording_would_change():
    only_its_own = [result for result in with_bug(bfloat16, cause=TRUNCATES) if result.failure]
    history = history_of(with_bug(bfloat16, cause=TRUNCATES), only_its_own, with_bug(bfloat16, ("a2", "a3")))
    assert stories(history) == [("standing", None, "b1", "b3")]
    assert history.findings[0].title == f"Wrong values: {TRUNCATES} (bfloat16)"


@pytest.mark.parametrize("second", [{"cause": SIGN}, {}, {"outcome": "crash", "failure": "crash"}])
def test_another_bug_in_the_same_cases_does_not_make_a_fixed_one_flaky(second):
    history = history_of(with_bug(bfloat16, cause=TRUNCATES), population(300), with_bug(bfloat16, **second))
    assert stories(history) == [("fixed", None, "b1", "b1"), ("new", "b2", "b3", "b3")]


def test_a_crash_hides_wrong_values_and_another_cause_replaces_them():
    first = with_bug(bfloat16, cause=TRUNCATES)
    assert stories(history_of(first, with_bug(bfloat16, outcome="crash", failure="crash")))[0][0] == "standing"
    assert stories(history_of(first, with_bug(bfloat16, cause=SIGN)))[0][0] == "fixed"


def test_other_failures_that_are_always_waived_do_not_keep_a_finding_standing():
    waived = failed("w", traits={"dtype": "bfloat16"}, outcome="waived", waiver=WAIVER)
    history = history_of([*with_bug(bfloat16), waived], [*with_bug(bfloat16), waived], [*population(300), waived])
    assert stories(history) == [("fixed", None, "b1", "b2")]


def test_unrelated_single_failures_are_two_findings():
    history = history_of([failed("a"), passed("b")], [passed("a"), passed("b")], [passed("a"), failed("b")])
    assert [(trend.state, trend.title) for trend in history.findings] == [
        ("fixed", "Wrong values, in a"),
        ("new", "Wrong values, in b"),
    ]


@pytest.mark.parametrize("trigger", [bfloat16, lambda traits: True])
def test_a_race_that_strikes_other_cases_each_night_is_one_finding(trigger):
    chance = random.Random(1).random
    nights = [with_bug(lambda traits: trigger(traits) and chance() < 0.5) for _ in range(3)]
    assert stories(history_of(*nights, population(300), nights[0])) == [("flaky", None, "b1", "b5")]


def test_a_control_that_no_longer_fails_is_fixed():
    control = failed("apply_v2/control/float16", failure="refused", status=561002)
    assert stories(history_of([control], [])) == [("fixed", None, "b1", "b1")]


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        ([100, 101, 99, 103], []),
        ([100, 200, 200, 200], [("standing", "b1", "b2", "b4")]),
        ([100, 200, None, 200, 100], [("fixed", "b1", "b2", "b4")]),
        ([100, None, 200, None], [("standing", "b1", "b3", "b3")]),
        ([100, 103, 106, 109], [("standing", "b2", "b3", "b4")]),  # too slowly for any diff to see
        ([100, 50, 100, 100], []),  # one lucky night
        ([100, 50, 50, 100], [("new", "b3", "b4", "b4")]),
    ],
)
def test_a_slowdown_is_marked_for_as_long_as_it_lasts(times, expected):
    history = history_of(*([timed(us) if us else passed("a")] for us in times))
    assert stories(history, history.slowdowns) == expected
    assert history.findings == []


def test_the_kernel_time_of_a_chip_does_not_move_with_its_selection():
    history = history_of([timed(10)], [timed(10), timed(5000, "large")], [timed(20), timed(10000, "large")])
    assert [night.chips["a2"].relative_time for night in history.nights] == pytest.approx([1, 1, 2])


def test_the_command_extends_its_own_folder_and_exits_as_the_latest_night(tmp_path):
    for number, letter in enumerate("PFP", 1):
        saved(night(number, BY_LETTER[letter], tmp_path / f"n{number}"))
    assert ropecheck("history", "n1", "n2", "--out", "h", cwd=tmp_path).returncode == 1
    done = ropecheck("history", "h", "n3", "--out", "h", cwd=tmp_path)
    assert done.returncode == 0
    assert "fixed: Wrong values, in a\n    Last good: b1; First bad: b2; Gone since: b3" in done.stdout
    (finding,) = json.loads((tmp_path / "h/history.json").read_text())["findings"]
    assert [finding[key] for key in ("state", "first", "last", "last_good", "nights")] == [
        "fixed",
        "b2",
        "b2",
        "b1",
        [0, 1, 0],
    ]


def test_no_night_is_lost_or_counted_twice(tmp_path):
    first, second = (saved(night(number, [], tmp_path / str(number))) for number in (1, 2))
    out = tmp_path / "history"
    out.mkdir()
    (out / "history.html").write_text("mine")
    with pytest.raises(RunError, match=r"already holds history\.html"):
        refuse_to_lose_nights(build_history([first]), out)
    write_history(build_history([first]), out)
    refuse_to_lose_nights(build_history([first, second]), out)
    with pytest.raises(RunError, match="nights that would be lost, such as b1"):
        refuse_to_lose_nights(build_history([second]), out)
    assert [each.label for each in build_history([out / "history.json", first, second]).nights] == ["b1", "b2"]
    with pytest.raises(RunError, match="is a history"):
        build_history([second, out])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-9], "damaged"),
        (lambda data: b"text", "damaged"),
        (lambda data: gzip.compress(b'{"format": 1, "nights": 3}'), "damaged"),
        (lambda data: gzip.compress(b'{"format": 1}'), "do not fit"),
        (lambda data: gzip.compress(b'{"format": 2}'), "format 2"),
        (None, "keep its whole folder"),
    ],
)
def test_a_damaged_history_is_refused(tmp_path, damage, cause):
    write_history(history_of([failed()]), tmp_path)
    state = tmp_path / "history-state.gz"
    if damage:
        state.write_bytes(damage(state.read_bytes()))
    else:
        state.unlink()
    with pytest.raises(RunError, match=rf"history-state\.gz.*{cause}"):
        build_history([tmp_path])


def test_users_text_stays_text(page, tmp_path):
    history = History()
    add_night(history, built(marked_up_run(MARKUP + "\udcff"), label=MARKUP))
    write_history(history, tmp_path)
    assert build_history([tmp_path]) == history
    assert "\x1b" not in history_text(history)
    page.open((tmp_path / "history.html").as_uri())
    assert (page.browser.title, page.all("img")) == ("ropecheck history: FAIL", [])
    assert "<img src=x" in page.text("#findings")


def test_the_page_shows_findings_by_nights_and_marks_a_slowdown(page, tmp_path):
    numbers = count(1)

    def results(letter):
        slow = 35 <= next(numbers) <= 38
        return [*BY_LETTER[letter], timed(200 if slow else 100, "timed", "950")]

    write_history(history_of(*map(results, "P" * 34 + "FF-FFF")), tmp_path)
    with served_as_by_jenkins(tmp_path) as address:
        page.open(f"{address}/history.html")
        assert "".join(page.texts("#findings article .strip span")) == "✓" * 25 + "××·×××"
        assert "standing Wrong values, in a Last good b34 First bad b35" in page.text("#findings article")
        assert "fixed Kernel time is 2.00 times as long" in page.text("#slowdowns")
        assert page.texts(".chart .slow") == [f"b{number}: a slowdown" for number in range(35, 39)]
        assert page.colour(".strip .fail") != page.colour(".strip .computed")
        heights = page.each(".charts > :first-child circle", "node.cy.baseVal.value")
        assert heights[0] == heights[27] < heights[-1]
    page.open("about:blank").browser.get_log("browser")  # it names the style that the policy blocked
    for size, media in ((PHONE, "screen"), (A4, "print")):
        assert page.open((tmp_path / "history.html").as_uri(), size, media).fits("html, .trend, td", size[0])
