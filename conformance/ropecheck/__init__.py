"""Conformance of Ascend CANN's rotary position embedding operators. docs/library.md describes these names."""

from ropecheck.statuses import AclnnError

__all__ = ["AclnnError"]
