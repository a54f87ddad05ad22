"""The direction of imports."""

import ast
import re

import pytest

from helpers import ROOT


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
        ("gen/ropegen/model", r"ropegen\.(casefiles|data|bundles|selection)"),
        ("gen/ropegen/data", r"ropegen\.(casefiles|bundles|selection|operators)"),
        ("conformance/ropecheck/cann", r"ropecheck\.(targets|judge|run|tools|cli)"),
        ("conformance/ropecheck/judge", r"ropecheck\.(targets|run|tools|cli)|ropegen\.operators"),
        ("conformance/ropecheck/targets", r"ropecheck\.(judge|run|tools|cli)|ropegen\.operators"),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    found = set(imports(ROOT / folder))
    assert found
    assert [name for name in found if re.match(forbidden, name)] == []
