"""Why an output is wrong, and where. Nothing here is imported until a case has wrong values."""
