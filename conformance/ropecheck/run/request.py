"""What a user asked of `run`, `fuzz` or `verify`, and the record that a run keeps of it."""

from __future__ import annotations

import os
import platform
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from ropecheck.judge.tolerances import BOUND, standard_named
from ropecheck.judge.verdict import Criteria
from ropecheck.judge.waiver_files import load_waivers
from ropecheck.run.examiner import Policy
from ropegen.catalog import Catalog, catalog_of
from ropegen.selection import Selection
from ropereport.model.settings import Build, Judging, RunSettings, target_kind

_BIN = "--bin="


@dataclass(frozen=True)
class Request:
    """An option that was not given is None, false or empty."""

    selection: Selection
    shard: tuple[int, int] | None = None
    failed: str | None = None  # a run whose failures are the cases

    seed: int | None = None
    tolerance: str | None = None
    strict_codes: bool = False
    waivers: Sequence[str] = ()
    trust_package: bool = False
    kernel_time: bool = False
    timeout: float | None = None

    target: str | None = None
    bin_files: Sequence[str] = ()
    label: str | None = None
    devices: Sequence[int] = (0,)
    tx: Sequence[str] = ()  # gateways to workers on other hosts

    out: Path | None = None
    resume: bool = False
    force: bool = False
    again: bool = False

    @classmethod
    def of(cls, options: object, catalog: Catalog) -> Request:
        """From an object, such as parsed arguments, that has some of these fields and of a selection's."""
        values: dict[str, Any] = {field.name: getattr(options, field.name, None) for field in fields(cls)}
        values["selection"] = Selection.of(options, catalog)
        return cls(**{name: value for name, value in values.items() if value is not None})

    @property
    def catalog(self) -> Catalog:
        return self.selection.catalog

    def with_extensions_of(self, earlier: RunSettings) -> Request:
        return replace(self, selection=replace(self.selection, catalog=catalog_like(earlier, self.catalog)))

    def like(self, earlier: RunSettings) -> Request:
        """With an earlier run's settings wherever this request is silent."""
        judging, selection, home = earlier.judging, self.selection, earlier.build.folder
        seed = self.seed
        if seed is None and earlier.selection.source != "random":  # a saved random case holds its own seed
            seed = judging.seed
        if not selection.paths and earlier.selection.source != "bundles":
            selection = replace(selection, paths=tuple(_located(path, home) for path in earlier.selection.paths))
        if earlier.selection.supports and not selection.supports:
            selection = replace(selection, supports=_located(earlier.selection.supports, home))
        live_target = _located(earlier.build.target, home) if earlier.selection.source in ("cases", "random") else None
        is_binary = (self.target or live_target or "").startswith("exec:")
        bin_files = [word.removeprefix(_BIN) for word in earlier.build.options] if is_binary else []
        return replace(
            self,
            selection=replace(selection, seed=seed or 0),
            seed=seed,
            tolerance=self.tolerance or judging.tolerance,
            strict_codes=self.strict_codes or judging.strict_codes,
            waivers=self.waivers or [_located(name, home) for name in judging.waivers],
            trust_package=self.trust_package or judging.trust_package,
            kernel_time=self.kernel_time or judging.kernel_time,
            timeout=self.timeout or judging.timeout,
            target=self.target or live_target,
            bin_files=self.bin_files or bin_files,
        )

    def policy(self, built_in: bool) -> Policy:
        """`built_in` says that ropecheck made the cases, and no user's file did."""
        criteria = Criteria(
            standard_named(self.tolerance or BOUND),
            self.strict_codes,
            built_in=built_in,
            trust_package=self.trust_package,
        )
        return Policy(self.catalog, criteria, load_waivers(self.waivers, self.catalog), claim=self.selection.claim)

    def judging(self, policy: Policy) -> Judging:
        standard = policy.criteria.standard
        return Judging(
            seed=self.selection.seed,
            tolerance=standard.name if standard else BOUND,
            strict_codes=self.strict_codes,
            waivers=tuple(self.waivers),
            waivers_digest=policy.waivers.digest,
            trust_package=self.trust_package,
            kernel_time=self.kernel_time,
            timeout=self.timeout,
        )

    def build(self) -> Build:
        """All but its fingerprints, which the target gives."""
        target = self.target or "bundles"
        kind = target_kind(target)
        return Build(
            target=target,
            kind=kind,
            package=kind.endswith(":package"),
            label=self.label or "",
            host=platform.node(),
            devices=tuple(self.devices) if self.target else (),
            folder=os.getcwd(),
            options=tuple(_BIN + file for file in sorted(self.bin_files)),
        )


def catalog_like(earlier: RunSettings, given: Catalog) -> Catalog:
    """With an earlier run's extensions, unless the user has given some."""
    if given.extensions:
        return given
    return catalog_of(*[_located(path, earlier.build.folder) for path in earlier.selection.extensions])


def _located(name: str, home: str) -> str:
    """A path that an earlier run was given, from the folder `home`. Any other name stays as it is."""
    there = os.path.join(home, name)
    return there if not os.path.exists(name) and os.path.exists(there) else name
