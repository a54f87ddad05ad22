"""Conformance of Ascend CANN's rotary position embedding operators. docs/library.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from ropecheck.protocol.statuses import AclnnError

__all__ = ["AclnnError", "Sample", "assert_conforms", "cases", "expectation", "golden", "record"]

if TYPE_CHECKING:
    from ropecheck.api import Sample, assert_conforms, cases, expectation, golden
    from ropecheck.tools.recording import record
else:

    def __getattr__(name):
        """The library needs NumPy, which the pytest plugin must not load into every project."""
        if name not in __all__:
            raise AttributeError(f"module 'ropecheck' has no attribute {name!r}")
        module = "ropecheck.tools.recording" if name == "record" else "ropecheck.api"
        return getattr(import_module(module), name)
