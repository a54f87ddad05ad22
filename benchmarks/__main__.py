"""Time ropecheck against a plain script and against a release, in one run. Use a machine that does nothing else."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil
from against_release import runs
from interfaces import commands, failing, files, library, targets
from large_cases import family, growth, large, whole
from nights import history, reports

ALONE = (whole, large, family, growth, failing, targets, files, library, commands, history)
WITH_RELEASE: tuple[Callable[[Path], Iterator[str]], ...] = (runs, reports)


def main() -> None:
    alone = {section.__name__: section for section in ALONE}
    with_release = {section.__name__: section for section in WITH_RELEASE}
    names = ", ".join([*alone, *with_release])
    parser = ArgumentParser("python benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"The tables to print, of {names}.")
    parser.add_argument("--release", type=Path, help="The ropecheck program of a release, in its virtual environment.")
    arguments = parser.parse_args()
    chosen = arguments.sections or [*alone, *(with_release if arguments.release else ())]
    for name in chosen:
        if name in with_release and not arguments.release:
            parser.error(f"the section {name} needs --release")
        if name not in alone and name not in with_release:
            parser.error(f"the sections are {names}")

    print(f"{psutil.cpu_count()} cores, {psutil.virtual_memory().total >> 30} GiB, Python {sys.version.split()[0]}")
    for name in chosen:
        print(f"\n{(alone | with_release)[name].__doc__}\n")
        for line in alone[name]() if name in alone else with_release[name](arguments.release):
            print(line, flush=True)


main()
