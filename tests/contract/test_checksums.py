"""The same seed gives the same bytes on every platform and NumPy version.

After changing a recipe on purpose, pin again: PYTHONPATH=tests python -m contract.test_checksums
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import xxhash

from contract.making import NAMES, apply, step_of
from helpers import CATALOG
from ropegen.bundles.write import write_bundle
from ropegen.data.recipes import RECIPES
from ropegen.model.case import Case

PINNED = Path(__file__).with_name("checksums.json")


def checksums(recipe, name):
    """Of a bundle's input files, and of its goldens."""
    query = {"shape": (2, 9, 3, 128), "strides": (4608, 512, 128, 1)}
    step = step_of(apply(query, (2, 9, 1, 128), (2, 9, 1, 64), dtype=name), "a2", recipe, seed=20)
    with TemporaryDirectory() as folder:
        write_bundle(Path(folder), Case("apply_v2/pinned", CATALOG.chip("a2"), (step,)), 0)
        groups = ("query", "key", "cos", "sin"), ("golden_query", "golden_key")
        contents = [b"".join(Path(folder, f"{file}.bin").read_bytes() for file in group) for group in groups]
    return " ".join(map(xxhash.xxh3_64_hexdigest, contents))


def of_recipe(recipe):
    return {name: checksums(recipe, name) for name in NAMES}


@pytest.mark.parametrize("recipe", json.loads(PINNED.read_text()))
def test_bundles_keep_their_bytes(recipe):
    assert of_recipe(recipe) == json.loads(PINNED.read_text()).get(recipe), __doc__


if __name__ == "__main__":
    PINNED.write_text(json.dumps({recipe: of_recipe(recipe) for recipe in RECIPES}, indent=2) + "\n")
