"""Run a binary in the style of Ascend's samples: it has a raw file for each tensor, and takes sizes as arguments.

The programs that `repro` writes use a copy of this file. So it imports only files that are copied with it.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ropecheck.targets.tensor_adapters import Memory, View

FIELD = re.compile(r"(?<!\$)\{(\w+)\}")  # a shell's ${NAME} is left alone


class BadOutput(Exception):
    """An output's file is missing, or has the wrong size."""


class BinFile(NamedTuple):
    """Where one tensor lies within the binary's working folder. A path is empty where there is no such file."""

    name: str
    input: str
    output: str


def command_words(command: str, files: Sequence[BinFile]) -> list[str]:
    """The command, with its program and the files that it names made absolute, but for those of the tensors."""
    program, *arguments = shlex.split(command)
    of_tensors = {os.path.normpath(path) for file in files for path in (file.input, file.output)}
    words = [os.path.abspath(shutil.which(os.path.expanduser(program)) or program)]
    for word in arguments:
        is_own_file = os.path.isfile(word) and os.path.normpath(word) not in of_tensors
        words.append(os.path.abspath(word) if is_own_file else word)
    return words


def filled(words: Sequence[str], fields: Mapping[str, str]) -> list[str]:
    return [FIELD.sub(lambda match: fields[match[1]], word) for word in words]


def run_on_files(
    words: Sequence[str],
    files: Sequence[BinFile],
    views: Mapping[str, View],
    memory: Memory,
    scratch: Path,
    timeout: float | None = None,
) -> int:
    """Returns the exit code. If that is 0, the memory holds the outputs. `scratch` is an empty folder."""
    paths = [path for file in files for path in (file.input, file.output) if path]
    depth = max(Path(path).parts.count("..") for path in paths)  # some samples read ../input/input_x.bin
    folder = scratch / ("work/" * depth)
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
    for file in files:
        if file.input:
            _bits(views[file.name], memory).tofile(folder / file.input)
    code = subprocess.run(words, cwd=folder, timeout=timeout, check=False).returncode
    for file in files:
        if file.output and code == 0:
            _read_output(folder, file, _bits(views[file.name], memory))
    return code


def _read_output(folder: Path, file: BinFile, bits: Memory) -> None:
    path = folder / file.output
    if not path.is_file():
        raise BadOutput(f"the binary exited with 0, but did not write {file.output}")
    size = path.stat().st_size
    if size != bits.nbytes:
        raise BadOutput(f"{file.output} holds {size:,} bytes, but {file.name} has {bits.nbytes:,}")
    bits[...] = np.fromfile(path, bits.dtype).reshape(bits.shape)


def _bits(view: View, memory: Memory) -> Memory:
    values = view.of(memory)
    return values.view(f"u{values.itemsize}")
