"""Fill the docs' generated blocks from the code:  python docs/generate.py"""

import json
import re
from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path

from ropecheck.cli.main import COMMANDS
from ropecheck.judge.waiver_files import load_waivers, shipped
from ropegen.casefiles.views import VIEWS
from ropegen.catalog import Catalog
from ropegen.data.recipes import RECIPES
from ropegen.model.chip import Chip
from ropegen.model.operator import Operator
from ropegen.model.parameter import Operand, Parameter
from ropegen.model.rule import Rule
from ropereport.model.cause_names import CAUSES

BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
CATALOG = Catalog()


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    cells = [[str(cell).replace("|", "\\|") for cell in line] for line in lines]
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def chips_with(op: Operator) -> list[Chip]:
    return [chip for chip in CATALOG.chips.values() if chip.has(op)]


def argument(parameter: Parameter) -> str:
    return parameter.name if isinstance(parameter, Operand) else parameter.field


def operators() -> str:
    rows = []
    for op in CATALOG.operators:
        arguments = ", ".join(f"{argument(each)}?" if each.optional else argument(each) for each in op.signature)
        torch = f"`{op.torch.function}`" if op.torch else ""
        rows.append((f"`{op.short}`", f"`{op.name}`", arguments, code(chip.id for chip in chips_with(op)), torch))
    return table(("Id", "Entry point", "Arguments", "Chips", "In torch_npu"), rows)


def functions() -> str:
    served: dict[str, list[str]] = {}
    for op in CATALOG.operators:
        served.setdefault(f"`{op.function}({', '.join(map(argument, op.parameters))})`", []).append(op.short)
    return table(("Function", "Operators"), ((function, code(ops)) for function, ops in served.items()))


def fields() -> str:
    rows = []
    for op in CATALOG.operators:
        sizes = ", ".join(f"`{name}` (`{default}`)" for name, default in op.sizes.items())
        attributes = []
        for each in op.attributes:
            default = "from the sizes" if each.from_sizes else each.labels.get(each.default, json.dumps(each.default))
            if not each.fixed:
                attributes.append(f"`{each.field}` ({default})")
        others = (", ".join(op.layouts), op.table, code(op.variants), code(op.symbols))
        rows.append((f"`{op.short}`", sizes, ", ".join(attributes), *others))
    return table(
        ("Operator", "Sizes (default)", "Attributes (default)", "Layouts", "Table", "Variants", "Symbols"), rows
    )


def chips() -> str:
    rows = []
    for chip in CATALOG.chips.values():
        socs = ", ".join(f"`{soc}` ({cores})" for soc, cores in chip.socs.items())
        dtypes = ", ".join(dtype.name for dtype in chip.dtypes)
        rows.append((f"`{chip.id}`", chip.product, socs, f"{chip.ub:,}", dtypes, chip.overflow))
    return table(("Chip", "Product", "SoCs (cores)", "UB bytes", "dtypes", "Overflow"), rows)


def sections() -> str:
    rows = {}
    for op in CATALOG.operators:
        limits = list(getattr(chips_with(op)[0].support(op).limits, "_fields", ()))
        limits += [key for section in op.chips.values() for key in section.get("limits", ())]
        optional = code(rule.id for rule in op.rules if rule.optional)
        rows[op.section] = (f"`{op.section}`", op.base_section, optional, code(dict.fromkeys(limits)))
    return table(("Section", "Starts from", "Optional rules", "Keys of `limits`"), rows.values())


def rule_row(op: Operator, rule: Rule) -> tuple[str, ...]:
    on = [chip.id for chip in chips_with(op) if rule in chip.support(op).rules]
    otherwise = "either" if rule.either else "reject"
    if callable(rule.either):
        otherwise = "reject or either"
    where = "all" if len(on) == len(chips_with(op)) else ", ".join(on)
    return f"`{rule.id}`", where, rule.text, otherwise, *(", ".join(map(str, codes)) for codes in rule.codes)


def rules() -> str:
    """Operators with the same rules share a table."""
    header = ("Rule", "Chips", "It holds when", "If not", "Documented codes", "Stock also gives")
    sharing: dict[str, list[str]] = {}
    for op in CATALOG.operators:
        sharing.setdefault(table(header, (rule_row(op, rule) for rule in op.rules)), []).append(op.short)
    return "\n".join(f"### {code(ops)}\n\n{text}" for text, ops in sharing.items())


def stock() -> str:
    rows: dict[tuple[str, str], dict[str, None]] = {}
    for waiver in load_waivers(shipped(), CATALOG):
        ops = rows.setdefault((waiver.set, waiver.reason), {})
        ops.update(dict.fromkeys(op.short for op in CATALOG.operators if op.name in waiver.pattern.wanted["op"]))
    return table(
        ("Set", "Operators", "What stock does"), ((f"`{n}`", code(ops), why) for (n, why), ops in rows.items())
    )


def options() -> str:
    """Each option once, with the commands that take it."""
    taken_by: dict[tuple[str, str], list[str]] = {}
    for command in COMMANDS:
        for action in actions_of(command):
            words = [", ".join(action.option_strings), action.metavar]
            taken_by.setdefault((" ".join(filter(None, words)), action.help), []).append(command)
    rows = sorted(taken_by.items(), key=lambda row: (row[0][0].startswith("-"), row[0][0].lstrip("-")))
    commands = table(("Command", "What it does"), ((f"`{name}`", text) for name, text in COMMANDS.items()))
    arguments = ((f"`{option}`", ", ".join(names), text) for (option, text), names in rows)
    return f"{commands}\n{table(('Argument', 'Commands', 'Meaning'), arguments)}"


def actions_of(command: str) -> list:
    parser, actions = ArgumentParser(), []
    module = import_module(f"ropecheck.cli.commands.{command}")
    module.configure(lambda *flags, **settings: actions.append(parser.add_argument(*flags, **settings)))
    return actions


def views() -> str:
    return table(("View", "Memory"), ((f"`{name}`", view.text) for name, view in VIEWS.items()))


def recipes() -> str:
    rows = ((f"`{name}`", recipe.text, ", ".join(recipe.args)) for name, recipe in RECIPES.items())
    return table(("Recipe", "Values", "Arguments"), rows)


def causes() -> str:
    return table(("`cause_key`", "Cause"), ((f"`{key}`", phrase) for key, phrase in CAUSES.items()))


TABLES = (operators, functions, fields, chips, sections, rules, stock, options, views, recipes, causes)


def filled(text: str) -> str:
    makers = {make.__name__: make for make in TABLES}
    return BLOCK.sub(lambda match: match[1] + makers[match[2]]() + match[3], text)


if __name__ == "__main__":
    for page in Path(__file__).parent.glob("*.md"):
        page.write_text(filled(page.read_text("utf-8")), "utf-8")
