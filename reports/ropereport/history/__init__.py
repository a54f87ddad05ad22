"""Many nights in a row: when each finding and slowdown came, when it went, and whether it is flaky."""
