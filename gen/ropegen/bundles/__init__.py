"""Bundles: a case as .bin files, for a binary on another machine. docs/targets.md has the format."""
