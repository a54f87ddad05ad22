"""Verdicts to reports: the run folder, findings, the matrix by chip, JUnit, CSV, HTML and diffs."""
