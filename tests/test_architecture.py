"""The shape of the source: imports point one way, names are distinct, and only its module names an operator."""

import ast
import re
from collections import Counter, defaultdict
from functools import cache
from graphlib import CycleError, TopologicalSorter

import pytest

from helpers import CATALOG, ROOT

PACKAGES = (ROOT / "gen/ropegen", ROOT / "conformance/ropecheck", ROOT / "reports/ropereport")
OPERATORS = ROOT / "gen/ropegen/operators"
MODULES = {
    ".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"): file
    for package in PACKAGES
    for file in package.rglob("*.py")
}

# From the lowest layer to the highest. A part may import its own layer and those below it.
LAYERS = {
    "ropegen": [
        "errors",
        "syntax model",
        "numerics digests",
        "operators data chipfile",
        "catalog",
        "casefiles",
        "bundles importers supports",
        "selection",
        "size_coverage",
    ],
    "ropecheck": [
        "protocol",
        "cann",
        "binaries",
        "targets",
        "process",
        "judge",
        "diagnosis",
        "run",
        "tools",
        "api cli __main__",
    ],
    "ropereport": ["text", "model", "storage", "analysis", "history", "formats"],
}
ENTRY_POINTS = r"ropecheck\.(cli\.|api$|tools\.recording$)|ropegen\.(casefiles\.schema|size_coverage\.fill)$"


@cache
def tree(module):
    return ast.parse(MODULES[module].read_text("utf-8"))


@cache
def imports(module):
    """All that it imports, also inside functions and for type checking. Our own modules come by their full names."""
    found = set()
    for node in ast.walk(tree(module)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import, which these tests cannot follow"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in MODULES else node.module for name in names}
    return found


def cycle_in(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def between_siblings(pairs):
    """For each import, an edge between the two files or folders at which the paths of its ends part."""
    graph = defaultdict(set)
    for importer, imported in pairs:
        own, other = importer.split("."), imported.split(".")
        for depth, (one, two) in enumerate(zip(own, other, strict=False), 1):
            if one != two:
                graph[".".join(own[:depth])].add(".".join(other[:depth]))
                break
    return graph


def test_a_cycle_between_folders_is_seen_where_files_have_none():
    assert cycle_in(between_siblings([("top.a.one", "top.b.one"), ("top.b.two", "top.a.two")]))
    assert not cycle_in(between_siblings([("top.a.one", "top.b.one"), ("top.a.two", "top.b.two")]))


def test_no_cycle_joins_files_or_folders():
    pairs = [(module, name) for module in MODULES for name in imports(module) if name in MODULES]
    assert len(pairs) > len(MODULES)
    assert cycle_in(between_siblings(pairs)) is None


@pytest.mark.parametrize(
    ("part", "forbidden"),
    [
        ("ropegen", r"ropecheck|ropereport|_pytest"),
        ("ropereport", r"ropecheck|ropegen|numpy"),
        ("ropecheck", r"ropegen\.operators|_pytest"),
        ("ropegen.model", r"yaml|ropegen\.syntax\.yamlfile"),
        ("ropegen.data", r"ropegen\.operators"),
        ("ropecheck.cann", r"ropecheck\.targets"),
        ("ropecheck.judge", r"ropecheck\.(targets|process)"),
    ],
)
def test_a_part_does_not_import(part, forbidden):
    modules = [module for module in MODULES if f"{module}.".startswith(f"{part}.")]
    assert modules
    assert [(module, name) for module in modules for name in imports(module) if re.match(forbidden, name)] == []


@pytest.mark.parametrize("package", LAYERS)
def test_no_part_imports_a_higher_layer(package):
    heights = {}
    for height, parts in enumerate(LAYERS[package]):
        heights |= dict.fromkeys(parts.split(), height)
    own = {module: heights[module.split(".")[1]] for module in MODULES if module.startswith(f"{package}.")}
    assert [(module, name) for module in own for name in imports(module) if own.get(name, 0) > own[module]] == []


def test_only_entry_points_make_a_catalog_from_the_environment():
    makers = [module for module, file in MODULES.items() if ".from_environment" in file.read_text("utf-8")]
    assert "ropecheck.api" in makers
    assert [module for module in makers if not re.match(ENTRY_POINTS, module)] == []


def test_no_two_classes_have_one_name():
    names = Counter(node.name for module in MODULES for node in tree(module).body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_two_files_have_one_name():
    """A command's module has the name that users type."""
    names = Counter(file.name for file in MODULES.values() if file.parent.name != "commands")
    assert [name for name, count in names.items() if count > 1] == ["__init__.py"]


@pytest.mark.parametrize("package", PACKAGES, ids=lambda package: package.name)
def test_few_modules_lie_loose(package):
    assert len(list(package.glob("[a-z]*.py"))) <= 5


def test_no_operator_is_named_outside_its_module():
    """By its entry point, kernel or function anywhere; by its id where that is no ordinary word, such as `partial`."""
    operators = CATALOG.operators
    names = {name for op in operators for name in (op.name, op.kernel, op.function) if name}
    names |= {op.short for op in operators} - {"partial", "interleave"}
    named = re.compile(rf"\b({'|'.join(names)})(?![a-z])|\bnpu_(?!smi)[a-z_]*(rope|rotary)")
    sources = [file for folder in (*PACKAGES, ROOT / "conformance/driver") for file in folder.rglob("*")]
    sources = [file for file in sources if file.suffix in (".py", ".cpp", ".h", ".js", ".html", ".jinja", ".sh")]
    found = {file: named.findall(file.read_text("utf-8")) for file in sources}
    assert found[OPERATORS / "rpe.py"]
    assert [str(file.relative_to(ROOT)) for file in found if found[file] and OPERATORS not in file.parents] == []
