"""The forms that say where a tensor's values come from: recipes and files."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass

from ropegen.casefiles import schema_parts as parts
from ropegen.casefiles.forms import Form
from ropegen.casefiles.schema_parts import Schema
from ropegen.data.recipes import RECIPES
from ropegen.model.case import Data
from ropegen.syntax.yamlfile import Node

MAX_ARGUMENT = 1e300  # of a data recipe


class RecipeForm(Form):
    """`NAME` or `{NAME: ARGUMENTS}`."""

    def read(self, node: Node) -> Data:
        if not isinstance(node.value, dict):
            return Data(node.choice("data recipe", RECIPES))
        if len(node.mapping(RECIPES)) != 1:
            raise node.error("name one recipe, as in {uniform: [-5, 5]}")
        ((name, given),) = node.value.items()
        args = tuple(item.number() for item in given.items())
        wanted = RECIPES[name].args
        if len(args) != len(wanted):
            raise node.error(f"{name} takes {', '.join(wanted) or 'no arguments'}")
        mistake = _mistake_in(dict(zip(wanted, args, strict=True)))
        if mistake:
            raise node.error(f"{name} takes {', '.join(wanted)}, but {mistake}")
        return Data(name, args)

    def write(self, value: Data) -> object:
        return {value.recipe: list(value.args)} if value.args else value.recipe

    def label(self, value: Data) -> str:
        return "_".join([value.recipe, *(f"{arg:g}" for arg in value.args)])

    def schema(self) -> Schema:
        arguments = {
            name: parts.several(parts.NUMBER, minItems=len(recipe.args), maxItems=len(recipe.args))
            for name, recipe in RECIPES.items()
            if recipe.args
        }
        return parts.either(parts.word(RECIPES), parts.mapping(arguments, minProperties=1, maxProperties=1))


def _mistake_in(args: dict[str, float]) -> str | None:
    """What is wrong with a recipe's arguments. Only a constant may be NaN or Inf."""
    for name, value in args.items():
        if not (abs(value) <= MAX_ARGUMENT or (name == "value" and not math.isfinite(value))):
            return f"{name} is not a number within the limit of ±{MAX_ARGUMENT:g}; for NaN and Inf, use nonfinite"
    if args.get("low", -math.inf) > args.get("high", math.inf):
        return "low is above high"
    return "std is negative" if args.get("std", 0) < 0 else None


class FileForm(Form):
    """A path from the case file's folder."""

    def read(self, node: Node) -> Data:
        return Data("file", file=(node.file.parent / node.text()).absolute())

    def write(self, value: Data) -> str:
        return str(value.file)

    def schema(self) -> Schema:
        return {"type": "string"}


class KeyForm(Form):
    """The name of a tensor in a file that holds several."""

    def read(self, node: Node) -> str:
        return node.text()

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}


@dataclass
class ResultForm(Form):
    """For each output, `FILE` or `{file: FILE, key: KEY}`."""

    outputs: Collection[str]

    def read(self, node: Node) -> tuple[tuple[str, Data], ...]:
        if not node.mapping(self.outputs):
            raise node.error(f"this names no output. Give the file of {' and of '.join(self.outputs)}")
        found = []
        for name, saved in node.mapping().items():
            keys = saved.mapping(("file", "key"), ["file"]) if isinstance(saved.value, dict) else {"file": saved}
            key = keys["key"].text() if "key" in keys else ""
            found.append((name, FileForm().read(keys["file"])._replace(key=key)))
        return tuple(found)

    def schema(self) -> Schema:
        in_file = parts.mapping({"file": FileForm().schema(), "key": KeyForm().schema()}, required=["file"])
        saved = parts.either(FileForm().schema(), in_file)
        return {"type": "object", "additionalProperties": saved, "minProperties": 1}
