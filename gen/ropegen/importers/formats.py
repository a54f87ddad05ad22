"""Hand a file to the importer of its format."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ropegen.catalog import Catalog
from ropegen.errors import InputError
from ropegen.importers.atk import read_atk
from ropegen.importers.cann_bench import SHAPE_COLUMN, read_bench_table, read_bench_yaml
from ropegen.importers.drafts import Reading
from ropegen.importers.huggingface import TP_SIZES, read_model
from ropegen.importers.tables import read_table
from ropegen.importers.ttk import API_COLUMN, KERNEL_COLUMN, read_ttk
from ropegen.syntax import yamlfile
from ropegen.syntax.yamlfile import MAX_DEPTH, TOO_DEEP, read_input


def read_foreign(
    catalog: Catalog, path: Path, model_name: str, tp_sizes: Sequence[int] | None = None, mode: str | None = None
) -> Reading:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".json", ".yaml", ".yml"):
        raise InputError(
            f"{path}: give a .csv file of TTK, a .json file of ATK, a .csv or .yaml file of cann-bench, "
            "or a model's config.json"
        )
    content = _json(path) if suffix == ".json" else None
    if isinstance(content, dict) and "aclnn_name" not in content:
        try:
            return read_model(catalog, content, model_name, tp_sizes or TP_SIZES, mode)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    if tp_sizes or mode:
        option = "--tp" if tp_sizes else "--mode"
        raise InputError(f"{path} holds cases, and {option} is only for a model's config.json")
    if suffix == ".json":
        return read_atk(catalog, content if isinstance(content, list) else [content])
    if suffix in (".yaml", ".yml"):
        return read_bench_yaml(catalog, yamlfile.load(path))
    table = read_table(path, (API_COLUMN, KERNEL_COLUMN, SHAPE_COLUMN))
    if API_COLUMN in table.header or KERNEL_COLUMN in table.header:
        return read_ttk(catalog, table)
    return read_bench_table(catalog, table)


def _json(path: Path) -> Any:
    try:
        content = json.loads(read_input(path), object_pairs_hook=_unrepeated)
    except json.JSONDecodeError as error:
        cause = f"{error.msg}, at column {error.colno} (JSON has no comments, and no comma before a closing bracket)"
        cause = cause if error.doc.strip() else "the file is empty"
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {cause}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save the file as UTF-8") from None
    except RecursionError:
        raise InputError(f"{path}: {TOO_DEEP}") from None
    except ValueError as error:
        raise InputError(f"{path}: {error}") from None
    if _is_too_deep(content):
        raise InputError(f"{path}: {TOO_DEEP}")
    return content


def _unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        counts = Counter(key for key, _ in pairs)
        repeated = max(counts, key=lambda key: counts[key])
        raise ValueError(f"the key {repeated!r} is repeated in one object")
    return found


def _is_too_deep(content: Any) -> bool:
    level = [content]
    for _ in range(MAX_DEPTH + 1):
        children: list[Any] = []
        for value in level:
            if isinstance(value, dict):
                children += value.values()
            elif isinstance(value, list):
                children += value
        level = children
    return bool(level)
