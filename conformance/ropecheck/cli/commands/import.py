"""Turn the cases of TTK, ATK or cann-bench, or a model's config.json, into a case file."""

from __future__ import annotations

import re
import shlex
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from ropecheck.cli import options


def _tp_sizes(text: str) -> list[int]:
    if not re.fullmatch(r" *[1-9][0-9]{0,3} *(, *[1-9][0-9]{0,3} *)*", text):
        raise ArgumentTypeError(f"{text!r} is not a list of sizes. Write it as 1,2,4,8")
    return [int(size) for size in text.split(",")]


def configure(add: options.Add) -> None:
    add("file", metavar="FILE", type=Path, help="Read this file of TTK, ATK or cann-bench, or a model's config.json.")
    add("--out", metavar="YAML", type=Path, required=True, help="Write this case file. A model's cases take its name.")
    text = "Use these tensor-parallel sizes. The default is 1,2,4,8."
    add("--tp", metavar="LIST", action="extend", type=_tp_sizes, help=text)
    add("--mode", metavar="MODE", help="Give the model's rotation mode, such as half or interleave.")
    add("--force", action="store_true", help="Replace the case file if it exists.")


def main(args: Namespace) -> int:
    from ropegen.casefiles.patterns import label_named
    from ropegen.catalog import Catalog
    from ropegen.errors import InputError
    from ropegen.importers.casefile import case_file
    from ropegen.importers.formats import read_foreign
    from ropereport.storage.files import write_atomically

    if args.out.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(f"--out {args.out}: a case file's name ends in .yaml")
    if args.out.resolve() == args.file.resolve():
        raise InputError(f"--out {args.out} is the file to import; choose another name")
    catalog = Catalog.from_environment()
    mode = label_named("mode", args.mode, catalog) if args.mode else None
    reading = read_foreign(catalog, args.file, args.out.stem, args.tp, mode)
    made = case_file(catalog, reading, args.file)
    _show("Left out", reading.left_out)
    if not made.entries:
        raise InputError(f"{args.file} holds nothing that can be converted, so no file was written")
    if args.out.exists() and not args.force:
        raise InputError(f"{args.out} exists; choose another name, or replace it with --force")
    args.out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(args.out, [made.text])
    _show("Converted, but no chip must accept", made.unaccepted)
    for remark in reading.remarks:
        print(remark)
    print(f"Wrote {made.cases:,} cases to {args.out}, and left out {len(reading.left_out):,}.")
    print(f"What each chip must do with them: ropecheck list {shlex.quote(str(args.out))}")
    return 0


def _show(title: str, rows: list[str]) -> None:
    if rows:
        print(f"{title} ({len(rows):,}):")
    for row in rows:
        print("  " + "".join(letter if letter.isprintable() else " " for letter in row))
