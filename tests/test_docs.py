"""The manual cannot drift: its `sh` blocks run, its links lead somewhere, and its tables come from the code."""

import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import standin
from helpers import ROOT, write

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def named(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@named([page for page in PAGES if blocks(page, "sh")])
def test_its_commands_work(page, tmp_path):
    """A stand-in plays the NPU, on a few cases."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    script, env = ["set -e"], os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    if any("--target aclnn" in line for line in lines):
        cann = standin.install(tmp_path / "cann")
        cann.vendor(tmp_path / "VENDOR_DIR")
        env |= cann.env
    for line in filter(None, lines):
        command, _, remark = line.partition(" # ")
        if command.startswith("ropecheck run --target aclnn"):
            command += " --suite smoke -k basic"
        if not command.startswith("source "):
            script += [f"status=0; {command} || status=$?", f"[ $status = {int(remark.startswith('exits 1'))} ]"]
    done = subprocess.run(["bash", "-xc", "\n".join(script)], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]


def test_the_librarys_example_passes(tmp_path):
    (example,) = blocks(ROOT / "docs/library.md", "python")
    write(tmp_path / "test_mine.py", example)
    env = os.environ | {"PYTHONPATH": str(ROOT / "examples")}
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:]


@named(PAGES)
def test_its_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_tables_are_those_of_the_code():
    filled = runpy.run_path(str(ROOT / "docs/generate.py"))["filled"]
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    assert [name for name, text in texts.items() if filled(text) != text] == [], "run python docs/generate.py"
    assert "| `table-heads` |" in texts["rules.md"]


@pytest.mark.parametrize("name", ["README", "docs/walkthrough"])
def test_a_translation_gives_the_same_commands_and_output(name):
    def code(file):
        text = (ROOT / file).read_text("utf-8")
        found = re.findall(r"^```\w*\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
        return [re.sub(r" +# .*", "", block) for block in found]

    assert code(f"{name}.md") == code(f"{name}.zh-CN.md") != []


@pytest.mark.parametrize(
    ("readme", "left_out"), [("README.md", "walkthrough.zh-CN.md"), ("README.zh-CN.md", "walkthrough.md")]
)
def test_a_readme_links_to_every_page(readme, left_out):
    linked = set(re.findall(r"docs/([\w.-]+\.md)", (ROOT / readme).read_text("utf-8")))
    assert linked == {page.name for page in ROOT.glob("docs/*.md")} - {left_out}
