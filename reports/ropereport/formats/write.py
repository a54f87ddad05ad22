"""Moved to `ropereport.formats.report_files`."""

from ropereport.formats.report_files import *  # noqa: F403
