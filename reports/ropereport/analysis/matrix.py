"""Moved to `ropereport.analysis.chip_matrix`."""

from ropereport.analysis.chip_matrix import *  # noqa: F403
