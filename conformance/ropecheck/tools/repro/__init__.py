"""From a failure in a run to a bug report: find it, shrink it against the live target, and package it."""
