"""The programs of a bug report. They are copied into its folder, and run there without ropecheck."""
