"""What the targets share that call CANN in their own process."""

from __future__ import annotations

from functools import cached_property

from ropecheck.cann.device import Device, Stopwatch
from ropecheck.cann.environment import environment
from ropecheck.cann.libraries import Phases
from ropecheck.cann.origin import describe_build, record_origin, require_operator
from ropecheck.cann.witness import Witness, kind_of
from ropecheck.protocol.backend import Backend, Job, Setup
from ropegen.catalog import Catalog


class OnCann(Backend):
    @staticmethod
    def environment(setup: Setup) -> dict[str, str]:
        return environment(setup.argument)

    def start(self, device: Device, catalog: Catalog) -> None:
        """The last step of a constructor, once the device is open."""
        self.device, self.acl = device, device.acl
        self.vendor = self.acl.install.vendor
        facts = device.facts()
        self.description = describe_build(self.acl.install, facts, catalog)
        self.description.operators = self.acl.entry_points(catalog.operators)
        kernels = self.vendor.all_kernels(catalog.operators, catalog.chip(facts.soc)) if self.vendor else []
        self.witness = Witness(self.acl, kernels)
        self._proven: set[tuple[str, ...]] = set()  # kinds of call; CANN never chooses another kernel for them

    @cached_property
    def stopwatch(self) -> Stopwatch:
        return Stopwatch(self.device)

    def prepare(self, job: Job) -> Phases:
        """Find the operator in the build under test, and limit the time of its kernel."""
        op = job.case.op
        phases = self.acl.phases(op)
        require_operator(self.vendor, op, job.case.chip)
        self.description.details[f"library of {op.name}"] = str(phases.file)
        for caveat in self.acl.skipped.values():
            self.description.warn(caveat)
        self.device.limit(job.timeout)
        return phases

    def unproven(self, job: Job) -> str:
        """After an accepted call: what doubt is left that the build under test served it."""
        call = job.step.call
        kind = kind_of(call)
        if kind in self._proven:
            return ""
        doubt = record_origin(self.description, job.case, job.step, self.witness.evidence(call))
        if not doubt and job.step.expect.kind == "accept" and all(tensor.size for tensor in call.present.values()):
            self._proven.add(kind)
        return doubt
