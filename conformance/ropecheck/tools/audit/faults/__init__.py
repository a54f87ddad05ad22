"""The faulty kernels, by the kinds of bug that real RoPE kernels have had. Most sit on one path only."""

from dataclasses import replace

from ropecheck.tools.audit.faults import (
    formula_faults,
    gradient_faults,
    interface_faults,
    memory_faults,
    position_faults,
    size_faults,
    view_faults,
)

_MODULES = (view_faults, size_faults, formula_faults, gradient_faults, position_faults, memory_faults, interface_faults)

FAULTS = {
    fault.name: replace(fault, kind=kind)
    for module in _MODULES
    for kind, faults in module.KINDS.items()
    for fault in faults
}
