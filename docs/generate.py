"""Fill the docs' generated blocks from the code:  python docs/generate.py"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ropegen.casefiles.views import VIEWS
from ropegen.catalog import chips, operator_named, operators
from ropegen.data.recipes import RECIPES
from ropegen.model.operator import Operator
from ropegen.model.rule import Rule

BLOCK = re.compile(r"(<!-- generated: ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def chip_table() -> str:
    rows = [
        (
            f"`{chip.id}`",
            chip.product,
            ", ".join(f"`{soc}` ({cores})" for soc, cores in chip.socs.items()),
            f"{chip.ub:,}",
            ", ".join(dtype.name for dtype in chip.dtypes),
            chip.overflow,
            ", ".join(op.short for op in operators() if chip.has(op)),
        )
        for chip in chips().values()
    ]
    return table(("Chip", "Product", "SoCs (cores)", "UB bytes", "dtypes", "Overflow", "Operators"), rows)


def rule_table(op: Operator) -> str:
    having = [chip for chip in chips().values() if chip.has(op)]

    def row(rule: Rule) -> tuple[str, ...]:
        on = [chip.id for chip in having if rule in chip.support(op).rules]
        otherwise = "reject or either" if callable(rule.either) else "either" if rule.either else "reject"
        codes = (", ".join(map(str, each)) for each in rule.codes)
        return f"`{rule.id}`", "all" if len(on) == len(having) else ", ".join(on), rule.text, otherwise, *codes

    return table(("Rule", "Chips", "Holds when", "If not", "Documented", "Stock also"), map(row, op.rules))


def block(name: str) -> str:
    if name == "chips":
        return chip_table()
    if name == "views":
        return table(("View", "Memory"), ((f"`{view}`", each.text) for view, each in VIEWS.items()))
    if name == "recipes":
        rows = ((f"`{recipe}`", each.text, ", ".join(each.args)) for recipe, each in RECIPES.items())
        return table(("Recipe", "Values", "Arguments"), rows)
    return rule_table(operator_named(name.removeprefix("rules-")))


def filled(text: str) -> str:
    return BLOCK.sub(lambda match: match[1] + block(match[2]) + match[3], text)


if __name__ == "__main__":
    for page in Path(__file__).parent.glob("*.md"):
        page.write_text(filled(page.read_text("utf-8")), "utf-8")
