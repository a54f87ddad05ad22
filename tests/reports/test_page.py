"""report.html in a real browser."""

import os
import shutil

import pytest

from reports.builders import APPLY, break_where, failed, marked_up_run, passed, population, refused, run_of
from ropereport.formats.write import write_reports
from ropereport.records import rerun_command

webdriver = pytest.importorskip("selenium.webdriver")
FLAGS = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
FLAGS += "--disable-component-update --disable-sync --window-size=1300,1000"


class Page:
    def __init__(self, browser):
        self.browser = browser

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def one(self, selector):
        return self.browser.find_element("css selector", selector)

    def choose(self, name, value):
        self.one(f"select[name={name}] option[value='{value}']").click()

    def ids(self):
        return [each.text for each in self.all("#list .id")]


@pytest.fixture(scope="module")
def browser():
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    for flag in FLAGS.split() + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    with webdriver.Chrome(options=options, service=webdriver.ChromeService(driver)) as chrome:
        yield chrome


@pytest.fixture
def open_report(browser, tmp_path):
    def open_(run, baseline=None):
        write_reports([run], tmp_path, baseline)
        browser.get((tmp_path / "report.html").as_uri())
        return Page(browser)

    yield open_
    assert browser.get_log("browser") == []  # no script error, and no attempt to load anything


def test_a_cell_opens_its_cases(open_report):
    results = [passed("a"), passed("b", "950"), failed("c", chip="950"), failed("d", chip="950", traits={"mode": "x"})]
    page = open_report(run_of(results))
    assert page.one("h1").text.startswith("FAIL 2 failed")
    page.one(".depth-2 .fail a").click()
    assert page.ids() == ["c", "d", "b"]
    page.one("nav [href='#matrix']").click()
    page.one(".depth-2 button").click()
    page.all(".depth-4 .fail a")[1].click()
    assert page.ids() == ["d"]


def test_search_and_filters(open_report):
    results = [passed("a"), refused("b", ["rank", "null"]), refused("c"), failed("d", message="A Stray byte")]
    page = open_report(run_of([*results, failed("e", failure="memory")]), baseline=run_of([failed("d")]))
    for name, value, ids in [("outcome", "refusal", "bc"), ("rules", "null", "b"), ("failure", "memory", "e")]:
        page.choose(name, value)
        assert page.ids() == list(ids)
        page.one("#clear").click()
    page.one("#search").send_keys("stray BYTE")
    assert page.ids() == ["d"]
    page.choose("novelty", "new")
    assert page.one("#count").text == "0 of 5"


def test_a_failure_shows_its_call_message_map_and_command(open_report):
    error_map = {"rows": "tokens", "columns": "heads", "cells": ["009", "000"]}
    run = run_of([failed("it's", region="the last head", map=error_map)])
    page = open_report(run)
    page.one("#list summary").click()
    text = page.one("#list dl").text
    assert all(words in text for words in ("dtype=float16", "3 of 128 elements", "the last head", "Down: tokens"))
    assert [bool(cell.get_dom_attribute("style")) for cell in page.all("#list .map td")] == [0, 0, 1, 0, 0, 0]
    page.one("#list .command button").click()
    assert page.browser.execute_script("return String(getSelection())").strip() == rerun_command(
        run.info, run.results[0]
    )


def test_many_cases_are_drawn_a_page_at_a_time(open_report):
    results = population(3000)
    count = break_where(results, lambda traits: traits["dtype"] == "bfloat16")
    page = open_report(run_of(results))
    page.one("#findings [data-filter]").click()
    assert page.one("#count").text == f"{count:,} of 3,000"
    assert len(page.all("#list details")) == 25
    page.one("#more").click()
    assert len(page.all("#list details")) == 125


def test_the_tables_beside_the_cases(open_report):
    def waived(link):
        return failed(link, outcome="waived", waiver={"set": "ours", "reason": "a known bug", "link": link})

    results = [passed("a", share=0.25), passed("b", share=0.75), refused(status=561002, undocumented=True)]
    page = open_report(run_of([*results, waived("https://example.com/1"), waived("javascript:alert(1)")]))
    assert [link.get_attribute("href") for link in page.all("a:not([href^='#'])")] == ["https://example.com/1"]
    text = page.one("main").text
    for words in ("javascript:alert(1)", f"{APPLY} gave 561002 for dtype", "75%", "lib/libopapi.so ab12"):
        assert words in text
    page.one("#rules summary").click()
    page.one("#rules a").click()
    assert page.ids() == ["negative"]


def test_users_text_stays_text(open_report):
    page = open_report(marked_up_run())
    page.one(".depth-2 .fail a").click()
    page.one("#list summary").click()
    (shown,) = page.ids()
    assert shown.startswith("=1+1 </script><!--<img src=x")
    assert shown.endswith("&lt; \\x1b[2J\\x00\\u202e")
    assert shown in page.one("#verdict").text
    assert (page.browser.title, page.all("img")) == ("ropecheck: FAIL", [])
