"""Score a selection of cases: which faulty kernels it catches, and whether it passes every permitted one."""
