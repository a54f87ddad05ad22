"""What a run claims: which cases, judged how, on which build.

Every command that resumes, reruns, merges or compares runs uses this one record. Devices, hosts and paths are kept
for people and for reruns, and are never compared.
"""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct

from ropereport.text import listed

Source = Literal["cases", "random", "bundles", "saved"]  # of `run`, `fuzz`, `verify DIR` and `verify CASE.yaml`


class Subset(Struct, frozen=True, kw_only=True):
    """The part of a selection that a kernel claims with --supports."""

    covered: int  # cases
    total: int
    added: int  # seeded cases, which fill a narrow claim
    left_out: tuple[tuple[str, ...], ...]  # each a chip's id and an operator, perhaps with a dtype, layout and mode
    assumptions: dict[str, str]  # what else the claim spares the kernel: keys, each with its words
    untested_items: tuple[int, ...] = ()  # the numbers of those items of `calls` that no selected case matches

    @property
    def sentence(self) -> str:
        text = f"This holds only for the subset that --supports claims: {self.covered:,} of {self.total:,} cases"
        if self.added:
            text += f", and {self.added:,} more made to fit it"
        operators = sorted({place[1] for place in self.left_out if len(place) == 2})
        limits = list(self.assumptions.values())
        if operators:
            limits.append(f"it leaves out {listed(operators, limit=3)}")
        if self.untested_items:
            noun = "item" if len(self.untested_items) == 1 else "items"
            limits.append(f"no case has tested {noun} {listed(self.untested_items, limit=5)} of its `calls`")
        return "; ".join([text, *limits]) + "."


class SelectionRecord(Struct, frozen=True, kw_only=True):
    """Which cases."""

    source: Source = "cases"
    paths: tuple[str, ...] = ()  # where a rerun finds them; none for the built-in cases
    description: str = ""  # for people; it leaves the chips out
    digest: str = ""  # of the cases and their tensor files, by content, before sharding
    shard: tuple[int, int] | None = None  # K of N, with K from 1
    shard_stands_alone: bool = True  # its own verdict does not wait for the other shards
    built_in: bool = True  # ropecheck made the cases, and no user's file did
    extensions: dict[str, str] = {}  # each file of ROPECHECK_EXTEND, with its hash
    supports: str | None = None  # the file of --supports
    supports_digest: str = ""
    subset: Subset | None = None

    def changes(self, other: SelectionRecord) -> list[str]:
        changed = []
        if sorted(self.extensions.values()) != sorted(other.extensions.values()):
            changed.append("the extensions")
        if self.supports_digest != other.supports_digest:
            changed.append("the --supports file")
        if (self.digest, self.shard) != (other.digest, other.shard):
            changed.append("the cases")
        return changed


class Judging(Struct, frozen=True, kw_only=True):
    """What decides whether a case passes."""

    seed: int = 0
    tolerance: str = "bound"
    strict_codes: bool = False
    waivers: tuple[str, ...] = ()  # as they were named
    waivers_digest: str = ""  # of what they excuse
    kernel_time: bool = False
    trust_package: bool = False
    timeout: float | None = None  # never compared, so that a slow machine may be given longer

    def changes(self, other: Judging) -> list[str]:
        compared = {
            "the seed": (self.seed, other.seed),
            "the tolerance": (self.tolerance, other.tolerance),
            "--strict-codes": (self.strict_codes, other.strict_codes),
            "the waivers": (self.waivers_digest, other.waivers_digest),
            "--kernel-time": (self.kernel_time, other.kernel_time),
            "--trust-package": (self.trust_package, other.trust_package),
        }
        return [name for name, (own, theirs) in compared.items() if own != theirs]


CODE_FOLDER = "code folder"  # the detail of a target that gives the home of its files


class Fingerprint(Struct, frozen=True, kw_only=True):
    """What tells one chip's build from another."""

    cann: str = ""  # its version
    hashes: dict[str, str] = {}  # by path
    home: str = ""  # of a Python target: the folder from which its files are told apart

    def changes(self, other: Fingerprint) -> list[str]:
        """A run hashes a file when it first needs it, so only the files that both have can be compared."""
        changed = []
        if self.cann and other.cann and self.cann != other.cann:
            changed.append("the CANN version")
        for own, theirs in self._shared_files(other):
            if self.hashes[own] != other.hashes[theirs]:
                changed.append(PurePosixPath(own).name)
        return list(dict.fromkeys(changed))

    def joined(self, other: Fingerprint) -> Fingerprint:
        """With the files that only the other has."""
        hashes = other.hashes
        if self.home and other.home:
            hashes = {other._moved(path, self.home): digest for path, digest in hashes.items()}
        return Fingerprint(cann=self.cann or other.cann, hashes=hashes | self.hashes, home=self.home or other.home)

    def _shared_files(self, other: Fingerprint) -> list[tuple[str, str]]:
        """Around a home, two files of one name may be quite different ones, as each folder's __init__.py is."""
        if not (self.home and other.home):
            return _same_files(self.hashes, other.hashes)
        pairs = [(own, theirs) for own in self.hashes for theirs in (self._moved(own, other.home), own)]
        return [(own, theirs) for own, theirs in pairs if theirs in other.hashes]

    def _moved(self, path: str, home: str) -> str:
        """Where one of its files would lie, if the build had that home."""
        return os.path.normpath(os.path.join(home, os.path.relpath(path, self.home)))


class Build(Struct, frozen=True, kw_only=True):
    """What was tested."""

    target: str  # as --target gave it, or `bundles`
    kind: str  # the target without its paths
    package: bool = False  # a vendor package, and not all of CANN
    label: str = ""
    fingerprints: dict[str, Fingerprint] = {}  # by column
    host: str = ""
    devices: tuple[int, ...] = ()
    folder: str = ""  # the working folder, in which relative paths hold
    options: tuple[str, ...] = ()  # what the target needs besides its name, such as --bin

    def changes(self, other: Build, column: str) -> list[str]:
        """How the two differ on one chip."""
        changed = []
        if (self.kind, self.options) != (other.kind, other.options):
            changed.append("the target")
        if self.label and other.label and self.label != other.label:
            changed.append("the label")
        if column in self.fingerprints and column in other.fingerprints:
            changed += self.fingerprints[column].changes(other.fingerprints[column])
        return changed


class RunSettings(Struct, frozen=True):
    selection: SelectionRecord
    judging: Judging
    build: Build

    def rerun(self) -> list[str]:
        """The command that runs and judges one case as this run did, once --chip and --id are added."""
        selection, judging = self.selection, self.judging
        words = []
        if selection.extensions:
            words += ["env", f"ROPECHECK_EXTEND={':'.join(selection.extensions)}"]
        if selection.source in ("bundles", "saved"):
            words += ["ropecheck", "verify", *selection.paths, "--again"]
        else:
            words += ["ropecheck", "run", *selection.paths, "--target", self.build.target, *self.build.options]
        if selection.supports and selection.source != "bundles":
            words += ["--supports", selection.supports]
        if judging.seed and selection.source == "cases":  # saved cases and bundles hold their own
            words += ["--seed", str(judging.seed)]
        if judging.timeout:
            words += ["--timeout", f"{judging.timeout:g}"]
        if judging.tolerance != "bound":
            words += ["--tolerance", judging.tolerance]
        if judging.strict_codes:
            words.append("--strict-codes")
        for name in judging.waivers:
            words += ["--waivers", name]
        if judging.kernel_time:
            words.append("--kernel-time")
        if judging.trust_package:
            words.append("--trust-package")
        return words


def target_kind(target: str) -> str:
    """A target without the folders in its name, which differ from one machine to the next."""
    route, _, argument = target.partition(":")
    if route == "exec":
        return "exec:" + " ".join(PurePosixPath(word).name for word in argument.split())
    if argument and not target.endswith(".py"):
        return f"{route}:package"
    return PurePosixPath(target).name


def _same_files(own: Iterable[str], theirs: Iterable[str], depth: int = 1) -> list[tuple[str, str]]:
    """Pair the paths of two installs that may lie in different folders, by as much of their ends as that takes."""
    ours_by_end, theirs_by_end = _by_end(own, depth), _by_end(theirs, depth)
    pairs = []
    for end, ours in ours_by_end.items():
        others = theirs_by_end.get(end, [])
        if len(ours) == len(others) == 1:
            pairs.append((ours[0], others[0]))
        elif others:
            pairs += _same_files(ours, others, depth + 1)
    return pairs


def _by_end(paths: Iterable[str], depth: int) -> dict[tuple[str, ...], list[str]]:
    groups = defaultdict(list)
    for path in paths:
        groups[tuple(path.split("/")[-depth:])].append(path)
    return groups
