"""report.html in a real browser."""

import subprocess
from itertools import product

import pytest
from msgspec.structs import replace

from reports.browsing import A4, LAPTOP, PHONE, served_as_by_jenkins
from reports.builders import (
    APPLY,
    CAVEAT,
    break_where,
    built,
    failed,
    marked_up_run,
    passed,
    population,
    refused,
    run_of,
    skipped,
    target,
)
from ropereport.formats.report_files import write_reports

SOCS = {"310p": "Ascend310P3", "a2": "Ascend910B4", "a3": "Ascend910_9391", "950": "Ascend950PR_9599", "kirin": None}
OPERATORS = [f"aclnnInplacePartialRotaryMulGra{letter}" for letter in "abcdefghijk"]  # as long as the longest
LINES = "((range) => (range.selectNodeContents(node), range.getClientRects().length))(new Range())"
ERROR_MAP = {"rows": "tokens", "columns": "heads", "cells": ["009", "000"]}


def waived(id, link="", reason="a known bug", **fields):
    return failed(id, outcome="waived", waiver={"set": "ours", "reason": reason, "link": link}, **fields)


@pytest.fixture
def report(page, tmp_path_factory):
    def open_report(*runs, baseline=None):
        folder = tmp_path_factory.mktemp("report")
        page.status = write_reports(runs, folder, baseline).verdict.status
        return page.open((folder / "report.html").as_uri())

    return open_report


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """Five chips and eleven operators, with ten findings on 950, waivers, skips, many hashes and two CANN versions."""
    runs = []
    for chip, soc in SOCS.items():
        results = [
            passed(f"{op}/{dtype}", chip, {"dtype": dtype}, op=op, soc=soc, share=0.5)
            for op, dtype in product(OPERATORS, ("float16", "bfloat16", "float32"))
        ]
        place = {"chip": chip, "soc": soc, "op": OPERATORS[0]}
        results += [waived(f"waived{n}", reason=f"{n} " + "a long reason " * 20, **place) for n in range(6)]
        results += [skipped(f"skipped/{word}", f"cannot express {word}", **place) for word in ("this", "that", "it")]
        if chip == "950":
            results.append(failed("wrong", map=ERROR_MAP, **place))
            for number, op in enumerate(OPERATORS[:9]):
                accepted = {"outcome": "fail", "failure": "accepted", "status": 0}
                results.append(refused(f"accepted{number}", [f"rule{number}"], **accepted, **place | {"op": op}))
        record = target() | {"details": {"CANN": "8.3" if chip == "310p" else "8.5"}}
        record["libraries"] |= {f"kernels/{chip}/{op}.o": f"{hash(chip) % 16**16:016x}" for op in OPERATORS}
        runs.append(built(run_of(results, chip, target=record), label="3f9c2ab"))
    folder = tmp_path_factory.mktemp("night")
    write_reports(runs, folder)
    return folder


def test_the_first_screen_has_the_build_and_says_how_many_findings(page, night):
    page.open((night / "report.html").as_uri())
    text = page.text("#verdict")
    for words in ("3f9c2ab", "8.3 on Ascend310P3", "2026-01-01", "CANN versions differ: 8.3 and 8.5", "10 findings"):
        assert words in text
    assert page.boxes("#verdict")[0]["bottom"] < LAPTOP[1]
    assert page.texts("#matrix .depth-1 th") == OPERATORS
    assert set(page.each("#matrix th", LINES)) == {1}


def test_cells_are_plain_words_and_waivers_are_not_plain_green(report):
    results = [passed(), refused(), refused("b", traits={"dtype": "bfloat16"}), passed("c", "950")]
    page = report(run_of([*results, *(waived(str(number)) for number in range(53))]))
    assert (page.text("h1").startswith("PASS with 53 waived"), page.status) == (True, 0)
    assert page.texts("#matrix .depth-2 td") == ["1 rightly refused", "no case", "2 passed, 53 waived", "1 passed"]
    assert page.colour("#matrix .waived") != page.colour("#matrix .computed")
    assert page.colour("h1", "color") != page.colour("#matrix .computed", "color")


def test_a_baseline_shows_what_is_new_fixed_still_failing_and_vanished(report):
    old = run_of([failed("fixed"), failed("still"), passed("new"), passed("gone", "950")])
    page = report(run_of([passed("fixed"), failed("still"), failed("new")]), baseline=old)
    assert "1 newly failing, 1 vanished, 1 fixed, 1 still failing" in page.text("#verdict")
    assert page.texts("#changes h3") == [
        f"{name}: 1 case" for name in ("Newly failing", "Vanished", "Fixed", "Still failing")
    ]
    page = report(run_of([passed()]), baseline=run_of([passed(), passed("gone", "950")]))
    assert page.text("h1").startswith("PASS, but REGRESSED")
    assert page.colour("h1", "color") != page.colour("#matrix .computed", "color")
    assert f"1 case of {APPLY} on 950" in page.text("#changes")


def test_the_address_holds_the_view(report):
    page = report(run_of([passed(name, chip) for name in ("one", "two", "other") for chip in ("a2", "950")]))

    def view():
        return page.ids(), page.each("#search, [name=column]", "node.value"), page.texts("#list [open] .id")

    views = [view()]
    page.one("#search").send_keys("TWO")
    views.append(view())
    page.choose("column", "950")
    views.append(view())
    page.one("#list summary").click()
    assert view() == (["two"], ["TWO", "950"], ["two"])
    page.browser.refresh()
    assert view() == (["two"], ["TWO", "950"], ["two"])
    assert "--chip 950 --id two" in page.text("#list dl")
    for earlier in reversed(views):
        page.browser.back()
        assert view() == earlier


def test_a_link_to_a_case_far_down_the_list_shows_it(report):
    results = population(400)
    count = break_where(results, lambda traits: traits["dtype"] == "bfloat16")
    page = report(run_of(results))
    page.one("#findings [data-query]").click()
    assert (len(page.ids()), page.text("#count")) == (25, f"{count} of 400")
    page.one("#more").click()
    page.all("#list summary")[99].click()
    chosen, link = page.ids()[99], page.browser.current_url
    page.open("about:blank").open(link)
    assert page.texts("#list [open] .id") == [chosen]
    assert 0 < page.boxes("#list [open]")[0]["top"] < LAPTOP[1]


def test_the_printed_first_sheet_is_whole_and_the_rest_has_every_failure(page, night):
    page.open((night / "report.html").as_uri(), A4, media="print")
    assert page.boxes("#signature")[0]["bottom"] < A4[1]
    assert page.texts("#matrix thead th")[1:] == [soc or chip for chip, soc in SOCS.items()]
    assert page.fits("th, td, pre, dd", A4[0])
    assert set(page.each("#matrix th", LINES)) == {1}  # no name is broken
    for words in ("ab12 libopapi.so", "cannot express this", "5 cases, by ours", "not on hardware"):
        assert words in page.text("#scope")
    assert page.texts("#findings .failing code") == ["wrong", *(f"accepted{number}" for number in range(9))]
    assert page.each("#findings .map rect", "getComputedStyle(node).fillOpacity") == list("001000")
    assert page.texts("nav, button") == []


def test_jenkins_shows_colours_and_failing_cases_and_no_dead_control(page, night):
    with served_as_by_jenkins(night) as address:
        page.open(f"{address}/report.html")
        assert page.colour("#matrix .fail") == "rgb(253, 233, 231)"
        assert len(page.texts("#findings .failing code")) == 10
        assert page.colour("#findings .map rect", "fill") == "rgb(168, 28, 28)"
        assert page.texts("button, input, select") == []
        page.all("#matrix .depth-1 .fail a")[1].click()
        assert "breaks rule1" in page.text(":target h3")
    page.open("about:blank").browser.get_log("browser")  # it names the style and the script that the policy blocked


def test_a_copy_of_the_page_alone_keeps_its_look(page, night, tmp_path):
    (tmp_path / "alone.html").write_bytes((night / "report.html").read_bytes())
    page.open((tmp_path / "alone.html").as_uri(), scheme="dark")
    assert page.colour("#matrix .fail") == "rgb(61, 27, 27)"
    assert all("report.css" in entry["message"] for entry in page.browser.get_log("browser"))


def test_a_phone_shows_each_cell_with_its_row_and_its_chip(page, night):
    page.open((night / "report.html").as_uri(), PHONE)
    assert page.fits("html, #matrix th, #matrix td", PHONE[0])
    assert max(box["height"] for box in page.boxes("#matrix tr")) < PHONE[1] / 4
    assert max(box["height"] for box in page.boxes("#matrix tbody th")) < 30  # no name is broken
    assert page.each("#matrix .fail", "getComputedStyle(node, '::before').content")[0] == '"Ascend950PR_9599"'


def test_a_failure_shows_its_call_message_map_and_command(report, tmp_path):
    (tmp_path / "it's here").mkdir()
    result = failed("it's", region="the last head", map=ERROR_MAP, share=16740000.0, soc="Ascend910B4")
    run = run_of([result], rerun=["printf", "%s;"])
    page = report(built(run, folder=str(tmp_path / "it's here")))
    page.one("#list summary").click()
    text = page.text("#list dl")
    for words in ("dtype=float16", "3 of 128 elements", "the last head", "Down: tokens", "16,740,000 times the bound"):
        assert words in text
    assert "Not checked" not in text and "Evidence" not in text
    assert page.each("#list .map rect", "node.getAttribute('fill-opacity')") == list("001000")
    page.browser.execute_script("window.setTimeout = (action) => (window.later = action)")
    page.one("#list .command button").click()
    assert page.texts("#list .command button") in (["Copied"], ["Selected"])
    command = page.browser.execute_script("later(); return String(getSelection())")
    assert page.texts("#list .command button") == ["Copy"]
    done = subprocess.run(f"{command.strip()} && pwd", shell=True, capture_output=True, text=True, check=True)
    assert done.stdout == f"--chip;Ascend910B4;--id;it's;{tmp_path}/it's here\n"


def test_a_random_case_that_passed_is_rerun_by_its_whole_run(report):
    run = run_of([passed()], command=["ropecheck", "fuzz", "--seed", "7", "--out", "taken"])
    run.info["settings"] = replace(run.settings, selection=replace(run.settings.selection, source="random"))
    page = report(run)
    page.one("#list summary").click()
    assert page.texts("#list .command pre") == ["ropecheck fuzz --seed 7"]


def test_no_figure_where_nothing_was_computed(report):
    results = [passed("a", share=0.25), passed("b", share=0.75), refused(status=561002, undocumented=True)]
    results += [refused("c", chip="310p"), passed("sequence", undocumented=True)]
    page = report(run_of([*results, waived("d", "https://example.com/1"), waived("e", "javascript:alert(1)")]))
    assert page.texts("#precision td") == ["75%", "no figure"]
    assert "status code (561002)" in page.text("#notes")
    assert f"{APPLY} gave 561002 for dtype" in page.text("#codes")
    assert "gave 0" not in page.text("#codes")
    assert page.each("a:not([href^='#'])", "node.href") == ["https://example.com/1"]
    assert "javascript:alert(1)" in page.text("#waivers")


def test_the_column_of_a_run_that_was_cut_short_is_unfinished(report):
    whole = run_of([passed("a"), passed("b", traits={"dtype": "bfloat16"})])
    page = report(whole, run_of([passed("a", "950")], planned=2, complete=False))
    assert page.texts("#matrix thead th")[1:] == ["a2", "950 (unfinished)"]
    assert page.texts("#matrix .depth-2 td") == ["1 passed", "not run yet", "1 passed", "1 passed so far"]


def test_many_warnings_do_not_push_a_caveat_from_the_header(report):
    page = report(*(run_of([passed(str(number))], str(number), complete=False) for number in range(9)))
    assert CAVEAT in page.text("#verdict")
    assert "5 more warnings" in page.text("#verdict")
    assert "The run in 8 is incomplete" in page.text("#notes")


def test_with_only_errors_the_cause_comes_first(report):
    page = report(run_of([passed(str(n), outcome="error", message="libopapi.so lacks the operator") for n in range(9)]))
    assert "9 cases ended in error" in page.text("#verdict")
    assert page.texts("#verdict li") == ["libopapi.so lacks the operator (9 cases)"]


def test_a_cell_opens_its_cases(report):
    results = [passed("a"), passed("b", "950"), failed("c", chip="950"), failed("d", chip="950", traits={"mode": "x"})]
    page = report(run_of([*results, refused()]))
    page.one("#matrix .depth-2 .fail a").click()
    assert page.ids() == ["c", "d", "b"]
    page.one("nav [href='#matrix']").click()
    assert page.ids() == ["c", "d", "b"]
    page.one("#paths summary").click()
    page.all(".depth-4 .fail a")[1].click()
    assert page.ids() == ["d"]
    page.one("#rules summary").click()
    page.one("#rules a").click()
    assert page.ids() == ["negative"]


def test_search_and_filters(report):
    results = [passed("a", op="aclnnOther"), refused("b", ["rank", "null"]), failed("d", message="A Stray byte")]
    page = report(run_of([*results, refused("c"), failed("e", failure="memory")]), baseline=run_of([failed("d")]))
    for name, value, ids in [("outcome", "refusal", "bc"), ("rules", "null", "b"), ("failure", "memory", "e")]:
        page.choose(name, value)
        assert page.ids() == list(ids)
        page.one("#clear").click()
        assert len(page.ids()) == 5
    page.one("#search").send_keys("aclnnOther")
    assert page.ids() == ["a"]
    page.one("#clear").click()
    page.settle()
    page.one("#search").send_keys("stray BYTE")
    assert page.ids() == ["d"]
    page.choose("novelty", "new")
    assert page.text("#count") == "0 of 5"


def test_users_text_stays_text(report):
    page = report(marked_up_run(), baseline=marked_up_run("<img src=x>"))
    page.one("#matrix .depth-2 .fail a").click()
    (shown,) = page.ids()
    page.one("#list summary").click()
    assert shown.startswith("=1+1 </script><!--<img src=x")
    assert shown.endswith("&lt; \\x1b[2J\\x00\\u202e")
    assert shown in page.text("#verdict")
    assert (page.browser.title, page.all("img")) == ("ropecheck: FAIL", [])
