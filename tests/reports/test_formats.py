"""The terminal, Markdown, JUnit and CSV reports: what they hold, and that users' text stays text."""

import csv
import io
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from reports.builders import (
    APPLY,
    CAVEAT,
    CHIPS,
    MARKUP,
    RPE,
    built,
    failed,
    marked_up_run,
    passed,
    population,
    refused,
    run_of,
    skipped,
)
from ropereport.analysis.summary import Summary
from ropereport.formats.junit import junit
from ropereport.formats.markdown import markdown
from ropereport.formats.report_files import write_reports
from ropereport.formats.spreadsheet import spreadsheet
from ropereport.formats.terminal import show
from ropereport.model.settings import Subset

CONTROL = re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\u202e]")


class Terminal(io.StringIO):
    def isatty(self):
        return True


def printed(*runs, file=None):
    file = file or io.StringIO()
    show(Summary(runs), file)
    return file.getvalue()


def test_every_report_has_the_selection_the_tolerance_and_the_caveat(tmp_path):
    run = built(run_of([passed(outside_bound=True)], tmp_path, tolerance="torch"), label="nightly-42")
    write_reports([run], tmp_path)
    texts = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert texts.pop("report.css") in texts["report.html"]
    assert set(texts) == {"report.html", "matrix.md", "junit.xml", "results.csv"}
    for text in [*texts.values(), printed(run)]:
        assert all(words in text for words in ("the standard suite", "torch", "nightly-42", CAVEAT))


def test_the_terminal_leads_with_findings_and_ends_with_the_verdict():
    long_id = "x" * 90
    accepted = {"outcome": "fail", "failure": "accepted", "status": 0, "stock": "stock-cann"}
    results = [refused(f"{long_id}{number}", [f"rule{number}"], **accepted) for number in range(1, 13)]
    results += [passed("e", outcome="error", message="needs 12 GB"), passed("f", outcome="error", message="needs 9 GB")]
    results += [skipped(), refused(status=561002, undocumented=True)]
    results += [passed(unchecked=("guard bands",), outside_bound=True, timing={"us": 2, "noise_us": 0, "bytes": 8000})]
    text = printed(run_of(results, unused_waivers=["old.yaml:3"]))
    assert f"\n    ropecheck run --target stand-in --chip a2 --id {long_id}1\n" in text
    in_order = [
        "Findings 1. Invalid call accepted (breaks rule1)",
        "and 2 more findings (2 cases)",
        "2 cases, such as e: needs 12 GB",
        "cannot express a null tensor",
        "float16 12 of 17 failed",
        "Not checked in 1 case: guard bands",
        "explain 12 of 12 failures. To waive them, pass --waivers stock-cann.",
        "matched no failure: old.yaml:3",
        "The default bound would fail 1 case",
        "undocumented status code (561002)",
        "median 2.0 us, longest 2.0 us, best 4.0 GB/s",
        "FAIL: 12 failed, 2 ended in error, 1 computed right, 1 rightly refused, 1 skipped.",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), " ".join(text.split()))


def test_the_summary_is_a_short_verdict_and_then_one_fact_a_line():
    waived = failed("w", outcome="waived", waiver={"set": "ours", "reason": "known", "link": ""})
    assert printed(built(run_of([passed(), waived]), label="abc123")).splitlines()[-8:] == [
        "PASS with 1 waived: 1 computed right, 1 waived.",
        "  Build: abc123",
        "  Date: 2026-01-01 01:00",
        "  Target: stand-in",
        "  Tolerance: bound",
        "  CANN: 8.5",
        "  Selection: the standard suite; chip a2",
        f"  {CAVEAT}",
    ]


def test_a_wide_matrix_is_split_to_fit_a_log():
    socs = [f"Ascend910_93{number}" for number in range(60, 69)]
    matrix = printed(run_of([passed(soc=soc) for soc in socs])).partition("PASS")[0]
    assert max(map(len, matrix.splitlines())) <= 100
    assert re.findall(r"Ascend\w+", matrix) == socs


def test_many_operators_unfold_by_dtype_only_where_they_fail():
    dtypes = ("float16", "bfloat16", "float32")
    results = [
        passed(f"{op}{dtype}", op=f"op{op}", traits={"dtype": dtype}) for op in "abcdefghijk" for dtype in dtypes
    ]
    matrix = printed(run_of([*results, failed(op="opc")])).partition("Matrix")[2].partition("FAIL")[0]
    assert [line.split()[0] for line in matrix.strip().splitlines()[1:]] == [
        *("opa", "opb", "opc", "float16"),
        *(f"op{op}" for op in "defghijk"),
    ]


def test_notes_on_absent_operators_expired_waivers_and_other_tolerances():
    results = [passed("a", by_bound=True), failed(within_bound=True), passed("sequence", undocumented=True)]
    text = " ".join(printed(run_of(results, absent=["aclnnOther"], expired_waivers=["w.yaml:3"])).split())
    for words in (
        "aclnnOther not in the target",
        "Not tested on a2, because the target does not have them: aclnnOther.",
        "expired, and excuses nothing: w.yaml:3",
        "The default bound passed 1 case on extreme data",
        "The default bound passes these cases",
        "1 right refusal used an undocumented status code;",
    ):
        assert words in text


def test_what_a_kernel_does_not_claim_is_not_supported():
    run = run_of([passed(), passed(chip="950"), passed("b", "950", {"dtype": "bfloat16"})])
    left_out = [("a2", APPLY, dtype, "BSND", "half") for dtype in ("float16", "bfloat16", "int8")] + [("a2", RPE)]
    subset = Subset(covered=3, total=9, added=0, left_out=tuple(left_out), assumptions=())
    run.info["settings"] = replace(run.settings, selection=replace(run.settings.selection, subset=subset))
    assert {row.path: [cell.text for cell in row.cells] for row in Summary([run]).rows if len(row.path) < 3} == {
        (APPLY,): ["1 passed", "2 passed"],
        (APPLY, "bfloat16"): ["not supported", "1 passed"],
        (APPLY, "float16"): ["1 passed", "1 passed"],
        (RPE,): ["not supported", "no case"],
    }


def test_a_terminal_gets_our_colours_and_none_of_the_users(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    text = printed(marked_up_run(), file=Terminal())
    assert "\x1b[1" in text
    assert "[bold]" in text
    assert "\\x1b[2J" in text
    assert not CONTROL.search(re.sub(r"\x1b\[[\d;]*m", "", text))


def test_junit_counts_outcomes_and_shows_an_incomplete_run_as_an_error():
    waived = failed("w", outcome="waived", waiver={"set": "ours", "reason": "known", "link": "https://example.com/1"})
    results = [passed(), refused(), failed(), failed("c", outcome="crash", failure="crash"), skipped(), waived]
    root = ElementTree.fromstring("".join(junit(Summary([run_of(results, planned=9)], run_of([failed()])))))
    assert root.attrib == {"name": "ropecheck", "tests": "7", "failures": "2", "errors": "1", "skipped": "2"}
    assert [(each.get("type"), each.get("message")[:7]) for each in root.iter("failure")] == [
        ("values", "[known]"),
        ("crash", "[new] 3"),
    ]
    assert root.find(".//failure").text.endswith("--chip a2 --id broken")
    assert "6 of 9 results" in root.find(".//error").get("message")
    assert root.find(".//testcase[@name='w']/skipped").get("message") == "waived by ours: known https://example.com/1"


def test_csv_has_a_row_for_each_result():
    results = [result for chip in CHIPS for result in population(4, chip)] + [refused(status=-1)]
    rows = list(csv.DictReader("".join(spreadsheet(Summary([run_of(results)]))).splitlines()))
    assert [(row["id"], row["chip"], row["dtype"], int(row["status"]), row["pass"]) for row in rows] == [
        (each.id, each.chip, each.traits["dtype"], each.status, "refusal" if each.rules else "computed")
        for each in results
    ]


def test_a_run_without_results_still_gets_reports(tmp_path):
    write_reports([run_of([], planned=5, complete=False)], tmp_path)
    assert "0 of 5 results" in next(csv.DictReader((tmp_path / "results.csv").read_text().splitlines()))["verdict"]


def markdown_elements(text):
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)
    return {each.type for token in tokens for each in [token, *(token.children or [])]}, text.count("\n|")


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text(st.characters() | st.sampled_from("<>&\"'`|*_[]()=+-@#\\\n\r\t ,"), min_size=1, max_size=20))
@example(MARKUP)
@example("1. x")
@example("\n```\n# x")
@example(" =1+1")
@example("\ud800\uffff")
def test_users_text_stays_text(text):
    summary = Summary([marked_up_run(text)])
    md, xml, sheet = ("".join(render(summary)) for render in (markdown, junit, spreadsheet))
    assert not CONTROL.search(md + xml + sheet + printed(marked_up_run(text)))

    elements, table_rows = markdown_elements(md)
    plain_elements, plain_rows = markdown_elements("".join(markdown(Summary([marked_up_run("plain")]))))
    assert (elements, table_rows) == (plain_elements, plain_rows)

    root = ElementTree.fromstring(xml.encode())
    assert len(root.findall(".//testcase")) == 4
    rows = list(csv.reader(io.StringIO(sheet, newline="")))
    assert [len(row) for row in rows] == [len(rows[0])] * 5
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for row in rows for cell in row)
    if text.isprintable():
        assert root.find(".//failure").get("message") == text
        assert rows[1][0] in (text, f"'{text}")


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("storage.store", ["jinja2", "rich", "ropereport.analysis.findings"]),
        ("formats.report_files", ["rich", "numpy"]),
    ],
)
def test_imports_stay_light(module, unwanted):
    code = f"import sys, ropereport.{module}; sys.exit(any(name in sys.modules for name in {unwanted}))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
