"""The direction of imports, and that only `ropegen.operators` knows an operator by name."""

import ast
import re

import pytest

from helpers import ROOT

PACKAGES = {"ropegen": ROOT / "gen", "ropecheck": ROOT / "conformance", "ropereport": ROOT / "reports"}


def imports(folder):
    for file in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("gen/ropegen", r"ropecheck|ropereport"),
        ("reports/ropereport", r"ropecheck|ropegen|numpy"),
        ("gen/ropegen/contract", r"ropegen\.(casefiles|data|bundles|selection)"),
        ("gen/ropegen/data", r"ropegen\.(casefiles|bundles|selection|operators)"),
        ("conformance/ropecheck/judge", r"ropecheck\.(targets|runner|commands|examiner)|ropegen\.operators"),
        ("conformance/ropecheck/targets", r"ropecheck\.(judge|runner|commands|examiner)|ropegen\.operators"),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    found = set(imports(ROOT / folder))
    assert found
    assert [name for name in found if re.match(forbidden, name)] == []


@pytest.mark.parametrize(
    "folder",
    [
        "gen/ropegen/data",
        "gen/ropegen/bundles",
        "conformance/ropecheck/judge",
        "conformance/ropecheck/runner",
        "reports",
    ],
)
def test_no_operator_is_known_by_name(folder):
    named = re.compile(r"RotaryPos|apply_v\d|\"rpe\"|\"query\"")
    assert [file.name for file in (ROOT / folder).rglob("*.py") if named.search(file.read_text("utf-8"))] == []
