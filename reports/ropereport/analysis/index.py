"""Moved to `ropereport.analysis.case_sets`."""

from ropereport.analysis.case_sets import *  # noqa: F403
