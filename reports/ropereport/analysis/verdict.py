"""Moved to `ropereport.analysis.run_verdict`."""

from ropereport.analysis.run_verdict import *  # noqa: F403
