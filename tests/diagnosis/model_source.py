"""One of the audit's kernels as the source of an examiner."""

from dataclasses import dataclass, field

from ropecheck.protocol.backend import TargetInfo
from ropecheck.tools.audit.kernels import Kernel, launches, observations


@dataclass
class ModelSource:
    """It remembers nothing from one case to the next."""

    kernel: Kernel
    description: TargetInfo = field(default_factory=lambda: TargetInfo(any_chip=True, fences=True))
    restart_count: int = 0

    def observe(self, case):
        return observations(self.kernel, launches(case))
