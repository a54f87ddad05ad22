"""The JSON Schema of case files, and the YAML in the manual."""

import json
import re

import jsonschema
import pytest
import yaml

from helpers import CATALOG, ROOT, write
from inputs import test_import_kits as kits
from inputs import test_import_models as models
from inputs.support import entry, load, refusal
from inputs.test_case_files import EXAMPLE
from inputs.test_mistakes import RICH
from ropecheck.judge.waiver_files import load_waivers
from ropegen.casefiles.library import built_in_files
from ropegen.casefiles.schema import schema

SHIPPED = json.loads((ROOT / "gen/ropegen/cases.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SHIPPED)


def faults(text):
    """As an editor sees the file: with YAML's own guesses at types."""
    tree = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [f"{list(error.absolute_path)}: {error.message}" for error in VALIDATOR.iter_errors(tree)]


def test_the_shipped_schema_is_current():
    jsonschema.Draft7Validator.check_schema(SHIPPED)
    assert schema(CATALOG) == SHIPPED, "run: python -m ropegen.casefiles.schema > gen/ropegen/cases.schema.json"


@pytest.mark.parametrize("path", built_in_files(CATALOG.operators), ids=lambda path: path.name)
def test_it_accepts_the_built_in_cases(path):
    assert not faults(path.read_text("utf-8"))


def test_it_accepts_other_valid_files(tmp_path):
    typed = entry("dtype: ACL_BF16, layout: bsnd, mode: 1, D: 64, data: {uniform: [-1e-3, .5]}, matrix: {S: cores}")
    texts = [EXAMPLE, json.dumps(RICH), typed]
    for content, name in (
        (kits.CLEAN, "in.csv"),
        (json.dumps(kits.ATK), "in.json"),
        (json.dumps(models.LATENT), "c.json"),
    ):
        assert kits.convert(tmp_path, content, name).status == 0
        texts.append((tmp_path / "out.yaml").read_text("utf-8"))
    assert not [fault for text in texts for fault in faults(text)]


@pytest.mark.parametrize(
    "mistake",
    [
        *("layuot: BSND", "layout: BSDN", "mode: halve", "suite: quick", "view: paded", "data: norml", "chips: a4"),
        *("S: [1, 2]", "S: C + 1", "S: 1.5", "S: -1", "expect: refuse", "repeat: 0", "data: {uniform: [1]}"),
        *("cos: 64", "cos: {shap: [1]}", "cos: {dtype: fp61}", "cos: {buffer: ../x}", "sequence: [{repeat: 2}]"),
        *("matrix: {layuot: [BSND]}", "matrix: {layout: [BSDN]}", "matrix: {S: []}", "matrix: {k: {a: {s: 1}}}"),
    ],
)
def test_it_rejects_what_the_reader_rejects(mistake):
    text = entry(f"dtype: fp16, D: 64, {mistake}")
    assert refusal(text) and faults(text)


@pytest.mark.parametrize("page", ["case-files", "waivers"])
def test_the_manuals_examples_are_whole_files(tmp_path, page):
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8"), re.DOTALL)
    assert examples
    for text in examples:
        path = write(tmp_path / "example.yaml", text)
        assert load_waivers([str(path)], CATALOG) if page == "waivers" else load(path, "all") and not faults(text)
